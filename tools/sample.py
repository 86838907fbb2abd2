"""Generates Riverland, the sample layer: `python -m tools.sample`.

The two Vales are drawn from one distribution, so their border is false. Three districts are drawn
from a neighbouring region's.
"""

from __future__ import annotations

import json

import numpy as np
import shapely

from geosilhouettes_plugin.folders import SAMPLE

DISTRICTS = 300
KILOMETRES_PER_DEGREE = 111
LEAST_DENSITY = 10
# Centre on the map, and the means of income (thousands), median age and people per km².
REGIONS = {
    "Capital": ((-0.05, 0.05), (58, 34, 900)),
    "Coast": ((0.75, 0.2), (47, 49, 420)),
    "Highlands": ((-0.6, 0.4), (27, 47, 150)),
    "East Vale": ((0.35, -0.5), (36, 36, 300)),
    "West Vale": ((-0.5, -0.45), (36, 36, 300)),
}
SPREAD = (3.0, 1.8, 45.0)
# The name, the region that it is given, and the region that it is like.
MISFITS = (("Oakford", "Highlands", "Capital"), ("Saltby", "Capital", "Coast"), ("Thornfell", "West Vale", "Highlands"))


def cells(points: np.ndarray, land: shapely.Polygon) -> np.ndarray:
    polygons = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(points), extend_to=land))
    return shapely.intersection(polygons, land)


def riverland() -> dict[str, object]:
    random, angles = np.random.default_rng(7), np.linspace(0, 2 * np.pi, 60, endpoint=False)
    radius = 1 + 0.08 * np.sin(3 * angles + 1) + 0.05 * np.sin(5 * angles)
    land = shapely.Polygon(np.column_stack([1.15 * radius * np.cos(angles), 0.85 * radius * np.sin(angles)]))
    points = random.uniform(-1.3, 1.3, (4 * DISTRICTS, 2))
    points = points[shapely.contains_xy(land, *points.T)][:DISTRICTS]
    for _ in range(6):
        shapes = cells(points, land)
        points = shapely.get_coordinates(shapely.centroid(shapes))
    centres = {name: np.array(centre) for name, (centre, _) in REGIONS.items()}
    labels = [min(centres, key=lambda name: float(np.linalg.norm(point - centres[name]))) for point in points]
    names, likes = [f"District {number + 1}" for number in range(len(points))], list(labels)
    for name, home, like in MISFITS:
        members = np.flatnonzero(np.array(labels) == home)
        chosen = members[np.linalg.norm(points[members] - (centres[home] + centres[like]) / 2, axis=1).argmin()]
        names[chosen], likes[chosen] = name, like
    features = []
    for shape, name, label, like in zip(shapely.transform(shapes, lambda xy: xy.round(6)), names, labels, likes):
        income, age, density = random.normal(REGIONS[like][1], SPREAD)
        values = {"income": round(income, 1), "age": round(age, 1), "density": round(density)}
        # The map is in degrees, beside the equator. Noise takes a few densities below 0.
        values["population"] = round(max(values["density"], LEAST_DENSITY) * shape.area * KILOMETRES_PER_DEGREE**2)
        properties = {"name": name, "region": label, **values}
        features.append({"type": "Feature", "properties": properties, "geometry": shapely.geometry.mapping(shape)})
    return {"type": "FeatureCollection", "name": "riverland", "features": features}


if __name__ == "__main__":
    SAMPLE.write_text(
        json.dumps(riverland(), separators=(",", ":")).replace('{"type":"Feature"', '\n{"type":"Feature"')
    )
