"""Zones beside the usual recipe: k-means, a majority filter and a sieve. Then the time of whole runs on rasters."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

import geopandas
import numpy as np
import shapely
from osgeo import gdal
from scipy import ndimage
from scipy.sparse import csr_matrix, identity
from sklearn.cluster import KMeans

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.analysis.study import Study
from geosilhouettes_plugin.core.arrays import Floats, Ints

from .inputs import Layer
from .regions import figures, joined_study
from .timing import heading, row
from .whole_runs import Runner

ZONES = 4
SIDE = 150
FIELDS = ["crop", "ndvi", "soil"]
# By name: the width of the pattern in cells, and the noise as a share of its standard deviation.
GENERATED = {"smooth": (12, 0.1), "noisy": (8, 0.7), "very noisy": (12, 1.5), "fine-grained": (4, 0.4)}


def generated(side: int, width: float, noise: float) -> Floats:
    """Make a grid for each field. They share half of their pattern."""
    rng = np.random.default_rng(side + round(10 * noise))
    common, *own = ndimage.gaussian_filter(rng.normal(size=(len(FIELDS) + 1, side, side)), (0, width, width))
    patterns = common + np.array(own)
    return np.asarray(patterns / patterns.std() + noise * rng.normal(size=patterns.shape))


def beside_the_recipe(layers: list[Layer]) -> None:
    heading("Zones", "Layer", "Ours", "k-means, majority, sieve")
    down, across = np.divmod(np.arange(SIDE * SIDE), SIDE)
    cells = shapely.box(across, -down - 1, across + 1, -down)
    for name, (width, noise) in GENERATED.items():
        columns = dict(zip(FIELDS, generated(SIDE, width, noise).reshape(len(FIELDS), -1)))
        _compare(name, geopandas.GeoDataFrame(columns, geometry=cells), FIELDS, is_grid=True)
    for layer in layers:
        _compare(layer.path.stem, geopandas.read_file(layer.path), layer.fields.split(";"), is_grid=False)


def _compare(name: str, frame: Any, fields: list[str], is_grid: bool) -> None:
    study = joined_study(frame, fields)
    frame = frame.iloc[study.units.rows]

    def ours() -> Any:
        return frames.build_zones(frame, fields, zones=ZONES, weights=study.graph.matrix)["zone"].to_numpy(dtype=int)

    row(name, figures(study, ours), figures(study, partial(_recipe, study, is_grid)))


def _recipe(study: Study, is_grid: bool) -> Ints:
    """Filter over 5 x 5 cells, or off a grid, over the neighbours and theirs. Then sieve at a hundredth."""
    classes = KMeans(ZONES, n_init=4, random_state=0).fit_predict(study.scaled)
    members = np.eye(ZONES)[classes]
    if is_grid:
        votes = ndimage.uniform_filter(members.reshape(SIDE, SIDE, ZONES), (5, 5, 1), mode="constant")
    else:
        near = study.graph.matrix + identity(len(classes))
        votes = (near @ near > 0) @ members
    # A tie leaves a unit as it is.
    return _sieved(study, (votes.reshape(members.shape) + 1e-3 * members).argmax(axis=1), len(classes) / 100)


def _sieved(study: Study, classes: Ints, least: float) -> Ints:
    """Give the smallest patch to its largest neighbour until none is too small, as GDAL's sieve does."""
    graph = study.graph
    while True:
        patches = graph.piece_of(classes)
        sizes = np.bincount(patches)
        if sizes.min() >= least:
            return classes
        touching = csr_matrix((graph.weight, (patches[graph.focal], patches[graph.neighbour])))
        smallest = sizes.argmin()
        beside = np.setdiff1d(touching[smallest].indices, smallest)
        classes[patches == smallest] = classes[patches == beside[sizes[beside].argmax()]][0]


def whole_runs(runner: Runner, folder: Path) -> None:
    columns = ("Cells", "`rastercells`, one band", "Pixels to polygons", "`buildzones`", "A copy", "Memory")
    heading("From rasters to zones", *columns)
    for side in (316, 1000):
        rasters = []
        for name, values in zip(FIELDS, generated(side, side / 15, 0.7)):
            rasters.append(_written(folder / f"{name}.tif", values))
        cells = Layer(folder / f"cells_{side}.gpkg", ";".join(FIELDS), "")
        ours, _ = runner.time("rastercells", cells, RASTERS=rasters[0])
        theirs, _ = runner.time("native:pixelstopolygons", cells, INPUT_RASTER=rasters[0], RASTER_BAND=1)
        runner.run("rastercells", *(f"RASTERS={raster}" for raster in rasters), f"OUTPUT={cells.path}")
        zoning, peak = runner.time("buildzones", cells, REGIONS=True)
        copy, _ = runner.time("native:savefeatures", cells)
        times = [f"{ours:.1f} s, {ours / theirs:.1f}x", f"{theirs:.1f} s", f"{zoning:.1f} s, {zoning / copy:.1f}x"]
        row(f"{side * side:,}", *times, f"{copy:.1f} s", f"{peak:,.0f} MB")


def _written(path: Path, values: Floats) -> Path:
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), len(values), len(values), 1, gdal.GDT_Float64)
    dataset.SetGeoTransform((500_000, 2, 0, 5_000_000, 0, -2))
    dataset.SetProjection("EPSG:32632")
    dataset.WriteRaster(0, 0, len(values), len(values), values.tobytes())
    dataset.FlushCache()
    return path
