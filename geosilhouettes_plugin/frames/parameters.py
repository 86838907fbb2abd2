"""The descriptions of the parameters that the functions share."""

from ..docstrings import with_parameters

documented = with_parameters(
    data="""frame : GeoDataFrame
        Each row is a unit. A plain DataFrame serves where no shapes are needed. It is not changed.
    fields : list of str
        The columns to compare units by: numbers, or numbers stored as text. A row with a missing
        value is left out, but still returned.""",
    label="""label : str
        The column of region labels.""",
    values="""scaling : str, default="zscore"
        "zscore", "range", "robust" or "none".
    metric : str, default="euclidean"
        "euclidean", "manhattan", "sqeuclidean", "cosine" or "chebyshev".
    categories : list of str, optional
        Columns of classes. Two classes differ by 1, as in one scaled field. `fields` may then be empty.
    field_weights : dict, optional
        A factor for any of the scaled fields. The default is 1.
    no_data : list, optional
        Values that mean missing, beside the usual codes. "none" turns the guessing of those off.
    label_case : str, default="refuse"
        For labels or classes that differ only in case: "refuse", "merge" or "distinct".""",
    graph="""contiguity : str, default="rook"
        "rook", "queen", "knn" or "distance"; for `path_silhouette`, also "complete".
    tolerance : float, optional
        Shapes this close meet, in the units of the CRS.
    k : int, default=6
        The number of neighbours for "knn".
    distance : float, optional
        The band for "distance", in metres where the CRS is geographic.
    weights : libpysal W or Graph, SciPy sparse matrix or path, optional
        Links to use instead of the contiguity. A graph with ids of its own is matched to `id_field`
        or to the index, unless that is 0 to N-1. Otherwise it is in the order of the rows.
    link_table : DataFrame, optional
        Links to use instead: a row for each, with `focal`, `neighbour` and optionally `weight`.
    id_field : str, optional
        The column that names the units.
    connect : bool, default=False
        Join separate parts of the graph across their shortest gaps.""",
    path="""linkage : str, default="mean"
        The cost to another region: the "mean" over its units, or to its "closest" unit.
    link_weight : str, default="binary"
        Multiplies a link's cost: "binary", centroid "distance", or the value in `weights` ("file").
    directed : bool, default=False
        Follow links only in their own direction.""",
    chance="""permutations : int, optional
        The draws of random regions. By default it follows from the number of units, and 0 skips them.
    seed : int, default=0
        The same seed gives the same result.""",
    search="""compactness : float, default=1
        The price on each link across a border. 0 ignores shape.
    population : str, optional
        A region's size is its sum of this column, or else its count of units.
    min_size, max_size : float, optional
        Bounds on each region's size.""",
    report="""report : path, optional
        An .html file to write the page to. It needs matplotlib.
    title : str, optional
        The page's title.""",
)
