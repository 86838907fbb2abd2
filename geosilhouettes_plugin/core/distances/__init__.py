"""Mean distances from units to regions, by their values and along paths."""
