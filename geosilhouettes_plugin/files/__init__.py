"""Replacing files safely. Nothing here imports QGIS."""
