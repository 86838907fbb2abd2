"""From shapes, a file or a matrix to the links between units."""
