"""Building regions."""
