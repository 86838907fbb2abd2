"""Each algorithm's whole work, from a source and its settings to a typed result."""
