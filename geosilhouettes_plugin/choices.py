"""The names of every choice. Saved models store positions: only ever append. The first is the default."""

SCALINGS = ("zscore", "range", "robust", "none", "rank")
METRICS = ("euclidean", "manhattan", "sqeuclidean", "cosine", "chebyshev")
DECIMAL_MARKS = ("auto", "point", "comma")
LABEL_CASES = ("refuse", "merge", "distinct")
CONTIGUITIES = ("rook", "queen", "knn", "distance")
PATH_CONTIGUITIES = (*CONTIGUITIES, "complete")
LINKAGES = ("mean", "closest")
LINK_WEIGHTS = ("binary", "distance", "file")
ORIGINS = ("auto", "independent", "fitted")
METHODS = ("ward", "kmeans")

PAGE_EXTENSIONS = (".html", ".htm")
WEIGHTS_EXTENSIONS = (".gal", ".gwt")
READ_WEIGHTS_EXTENSIONS = (*WEIGHTS_EXTENSIONS, ".kwt", ".swm")
