"""Rasters as square cells. GDAL does the reading and the warping."""
