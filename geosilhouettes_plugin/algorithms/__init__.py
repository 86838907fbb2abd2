"""The Processing algorithms.

Loading the plugin must stay light, and must work without numpy, scipy or shapely. So each algorithm
imports the core and the layer code inside `compute`.
"""

from .borders import Borders
from .boundary_silhouette import BoundarySilhouette
from .build_regions import BuildRegions
from .compare import Compare
from .nearest_label import NearestLabel
from .neighbours import Neighbours
from .path_silhouette import PathSilhouette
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
    Neighbours,
    Sample,
)
