"""Writing a PostGIS table, and replacing the rows of one that exists."""
