import pickle

import numpy as np
import pandas as pd
import pytest
import shapely
from in_frames import CHAIN, RIVERLAND, chain, frame_of, riverland
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from geosilhouettes_plugin import frames, palette

FIELDS = RIVERLAND["fields"]
CALLS = {
    "silhouette": lambda frame: frames.silhouette(frame, **RIVERLAND),
    "path_silhouette": lambda frame: frames.path_silhouette(frame, **RIVERLAND),
    "boundary_silhouette": lambda frame: frames.boundary_silhouette(frame, **RIVERLAND),
    "nearest_label": lambda frame: frames.nearest_label(frame, **RIVERLAND),
    "borders": lambda frame: frames.borders(frame, **RIVERLAND),
    "links": lambda frame: frames.borders(frame, **RIVERLAND, links=True),
    "report": lambda frame: frames.report(frame, **RIVERLAND, permutations=0),
    "compare": lambda frame: frames.compare(frame, FIELDS, ["region"], permutations=0),
    "build_regions": lambda frame: frames.build_regions(frame, FIELDS, min_regions=5, max_regions=5),
    "most_regions": lambda frame: frames.most_regions(frame, FIELDS, min_size=55),
    "build_zones": lambda frame: frames.build_zones(frame, FIELDS, zones=5, min_patch=20),
    "rebalance": lambda frame: frames.rebalance(frame, label="region", balance=10),
    "improve": lambda frame: frames.improve(frame, **RIVERLAND, max_moves=3),
}


def colour_at(axes, point):
    canvas = FigureCanvasAgg(axes.figure)
    canvas.draw()
    pixels = np.asarray(canvas.buffer_rgba())
    right, up = axes.transData.transform(point).astype(int)
    return to_hex(pixels[len(pixels) - up, right] / 255)


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_any_result_gives_its_regions_and_its_map(call):
    frame = riverland()
    result = call(frame)
    regions = frames.regions(result)
    assert (len(regions), regions["units"].sum(), regions.crs) == (5, 300, frame.crs)
    assert shapely.area(regions.geometry).sum() == pytest.approx(shapely.area(frame.geometry).sum())
    axes = Figure().subplots()
    assert frames.plot(result, axes) is axes
    inside = frame.geometry[0].centroid
    assert colour_at(axes, (inside.x, inside.y)) != "#ffffff"


def test_a_map_in_degrees_lies_in_the_frames_own_coordinates():
    boxes = [shapely.box(x, 60, x + 1, 61) for x in range(20, 24)]
    scored = frames.silhouette(frame_of(boxes, 4326, x=[0, 1, 3, 7], region=list("aabb")), **CHAIN)
    axes = frames.plot(scored, Figure().subplots())
    assert colour_at(axes, (20.5, 60.5)) == palette.DIVERGING[-1]
    assert colour_at(axes, (22.5, 60.5)) in palette.DIVERGING[: palette.ZERO]


def test_labels_on_axes_stay_text():
    labels = ["$\\frac$", "_b"]
    axes = frames.plot(frames.nearest_label(chain(region=np.repeat(labels, 2)), **CHAIN), Figure().subplots())
    FigureCanvasAgg(axes.figure).draw()
    assert [text.get_text() for text in axes.get_legend().get_texts()] == labels


def test_links_have_a_map_but_no_regions():
    links = frames.neighbours(chain())
    assert colour_at(frames.plot(links, Figure().subplots()), (1.5, 0.2)) == palette.STAYS
    with pytest.raises(ValueError, match="no regions"):
        frames.regions(links)


def test_a_table_has_regions_but_no_map():
    scored = frames.silhouette(pd.DataFrame(chain().drop(columns="geometry")), **CHAIN)
    assert frames.regions(scored)["x"].tolist() == [0.5, 5]
    with pytest.raises(ValueError, match="no geometry"):
        frames.plot(scored, Figure().subplots())


def test_a_result_is_a_plain_frame_whose_copies_are_refused():
    frame = chain()
    scored = frames.silhouette(frame, **CHAIN)
    frame["geometry"] = frame.translate(100)
    assert type(scored) is type(frame)
    assert frames.regions(scored).total_bounds.tolist() == [0, 0, 4, 1]
    assert b"geosilhouettes" not in pickle.dumps(scored)
    with pytest.raises(ValueError, match="not a copy"):
        frames.regions(scored[:2])
