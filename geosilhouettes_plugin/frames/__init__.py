"""The algorithms on data frames, without QGIS. Their options are the plugin's parameters, in lower case.

`regions(result)` gives the regions of any result, and `plot(result)` draws its map.

The examples use four squares in a row:

>>> import geopandas, shapely
>>> squares = geopandas.GeoDataFrame(
...     {"x": [0, 1, 3, 7], "region": ["a", "a", "b", "b"]}, geometry=[shapely.box(x, 0, x + 1, 1) for x in range(4)]
... )
"""

from importlib.util import find_spec

if find_spec("geopandas") is None:
    raise ImportError('Data frames need pandas and geopandas. Install them with: pip install "geopandas>=0.13"')

from .. import __version__
from .functions import (
    borders,
    boundary_silhouette,
    build_regions,
    build_zones,
    compare,
    improve,
    most_regions,
    nearest_label,
    neighbours,
    path_silhouette,
    rebalance,
    report,
    silhouette,
)
from .results import Report, plot, regions

__all__ = [
    "Report",
    "__version__",
    "borders",
    "boundary_silhouette",
    "build_regions",
    "build_zones",
    "compare",
    "improve",
    "most_regions",
    "nearest_label",
    "neighbours",
    "path_silhouette",
    "plot",
    "rebalance",
    "regions",
    "report",
    "silhouette",
]
