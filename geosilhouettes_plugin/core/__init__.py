"""Classic, path and boundary silhouettes. QGIS is never imported."""

from .. import __version__
from .functions import (
    boundary_silhouette,
    nearest_label,
    path_silhouette,
    silhouette_alist,
    silhouette_samples,
)

__all__ = [
    "__version__",
    "boundary_silhouette",
    "nearest_label",
    "path_silhouette",
    "silhouette_alist",
    "silhouette_samples",
]
