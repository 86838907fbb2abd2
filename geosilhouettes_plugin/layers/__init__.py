"""Features to arrays and back, and the styles of the results."""
