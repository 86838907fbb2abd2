"""The styles of the results."""
