"""The Processing provider: parameters, one run, and the algorithms."""
