"""Classic, path and boundary silhouettes. Arrays in, arrays out; QGIS is never imported."""

from .interface import (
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
