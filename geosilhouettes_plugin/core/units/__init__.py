"""Values, labels and shapes, prepared once for every interface."""
