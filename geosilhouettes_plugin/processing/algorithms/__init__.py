"""The Processing algorithms, one a file."""

from .borders import Borders
from .boundary_silhouette import BoundarySilhouette
from .build_regions import BuildRegions
from .build_zones import BuildZones
from .compare import Compare
from .improve import Improve
from .most_regions import MostRegions
from .nearest_label import NearestLabel
from .neighbours import Neighbours
from .path_silhouette import PathSilhouette
from .raster_cells import RasterCells
from .rebalance import Rebalance
from .report import Report
from .sample import Sample
from .silhouette import Silhouette

ALGORITHMS = (
    Silhouette,
    PathSilhouette,
    BoundarySilhouette,
    NearestLabel,
    Borders,
    Report,
    Compare,
    BuildRegions,
    MostRegions,
    Improve,
    Rebalance,
    RasterCells,
    BuildZones,
    Neighbours,
    Sample,
)
