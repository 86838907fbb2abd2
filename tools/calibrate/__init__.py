"""How often the verdicts are wrong: `make calibrate`. docs/verdicts.md has the method and the results."""
