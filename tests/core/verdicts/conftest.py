from functools import cache

import pytest
import shapely
from in_frames import frame_of
from made_up import country

from geosilhouettes_plugin.core.verdicts import null_model
from tools.calibrate import layers
from tools.calibrate.subjects import Subject


@pytest.fixture(scope="session")
def grid():
    """Sixteen equal squares of 36 cells."""
    return Subject(layers.grid(24, 4), "region")


@pytest.fixture(scope="session")
def counties():
    return Subject(layers.counties(900, 4, 4), "region")


@pytest.fixture(scope="session")
def towns():
    return Subject(layers.towns(900, 20), "region")


@pytest.fixture(scope="session")
def small():
    points, _, labels, _ = country(150, regions=4)
    return Subject(frame_of(shapely.points(points), region=labels), "region")


@pytest.fixture(scope="session")
def scales_by_layout():
    return {}


@pytest.fixture
def quick(monkeypatch, scales_by_layout):
    """A layout's scales do not depend on the values, so the many trials on one layer can share them."""
    make = null_model.Scales

    def shared(layout, progress):
        if id(layout) not in scales_by_layout:
            scales = make(layout, progress)
            scales.expected_roughness = cache(scales.expected_roughness)
            scales_by_layout[id(layout)] = layout, scales
        return scales_by_layout[id(layout)][1]

    monkeypatch.setattr(null_model, "Scales", shared)
