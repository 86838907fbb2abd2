"""Runs the four measures on Mexico's states, and leaves the layers and a picture in demo/.

The data ships inside libpysal: income per head for 1940 to 2000, and the regions in HANSON03, as used
by Rey and Sastré Gutiérrez (2010).
"""

from __future__ import annotations

import sys
from importlib.util import find_spec
from pathlib import Path

import processing
from qgis.core import QgsApplication, QgsVectorLayer

from . import headless, pictures

ALGORITHMS = ("silhouette", "pathsilhouette", "boundarysilhouette", "nearestlabel")


def mexico() -> str:
    # Found without importing libpysal, which is slow and looks for its remote examples.
    spec = find_spec("libpysal")
    return str(Path(str(spec and spec.origin)).parent / "examples" / "mexico" / "mexicojoin.shp")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    inputs = {"INPUT": mexico(), "FIELDS": [f"PCGDP{year}" for year in range(1940, 2001, 10)], "LABEL": "HANSON03"}
    regions = str(folder / "regions.gpkg")
    layers = []
    for name in ALGORITHMS:
        algorithm = QgsApplication.processingRegistry().algorithmById(f"geosilhouettes:{name}")
        results = processing.run(algorithm.id(), {**inputs, "OUTPUT": str(folder / f"{name}.gpkg"), "REGIONS": regions})
        layers.append(QgsVectorLayer(results["OUTPUT"], algorithm.displayName()))
        summary = "mean {MEAN:+.3f} over {COUNT} states, {NEGATIVE_SHARE:.0%} below 0, " if "MEAN" in results else ""
        print(f"{algorithm.displayName()}: {summary.format(**results)}in {results['OUTPUT']}")
    pictures.draw_sheet(layers, QgsVectorLayer(regions), folder / "maps.png")
    print(f"The maps are in {folder / 'maps.png'}")


if __name__ == "__main__":
    with headless.qgis():
        main(Path(sys.argv[1] if len(sys.argv) > 1 else "demo"))
