"""From shapes, or a weights file, to the neighbour graph."""
