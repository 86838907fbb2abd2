"""Building and improving regions."""
