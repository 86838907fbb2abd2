"""Self-contained HTML pages. They need matplotlib, but not QGIS."""
