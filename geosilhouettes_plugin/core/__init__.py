"""Classic, path and boundary silhouettes. QGIS is never imported."""

from .functions import (
    boundary_silhouette,
    nearest_label,
    path_silhouette,
    silhouette_alist,
    silhouette_samples,
)

__all__ = [
    "boundary_silhouette",
    "nearest_label",
    "path_silhouette",
    "silhouette_alist",
    "silhouette_samples",
]
