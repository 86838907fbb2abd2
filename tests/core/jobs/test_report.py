import numpy as np
import pytest
import shapely
from made_up import assert_close
from scipy.sparse.csgraph import connected_components

from geosilhouettes_plugin import frames


def test_the_report_agrees_with_the_single_measures(mexico):
    report = frames.report(*mexico.arguments, permutations=39)
    singles = {"sil": frames.silhouette, "path": frames.path_silhouette, "bnd": frames.boundary_silhouette}
    for prefix, function in singles.items():
        single = function(*mexico.arguments)
        assert report.output[single.columns].equals(single)
        assert getattr(report, f"{prefix}_mean") == single.attrs["mean"]
        assert round(getattr(report, f"{prefix}_p") * 40, 9) in range(1, 41)


def test_each_regions_figures_and_shape(mexico):
    report = frames.report(*mexico.arguments, permutations=0)
    assert report.regions["label"].tolist() == sorted(set(mexico.labels))
    for row in report.regions.to_dict("records"):
        inside = mexico.labels == row["label"]
        units = report.output[inside]
        expected = [inside.sum(), connected_components(mexico.links[inside][:, inside])[0], units["sil"].mean()]
        expected += [(units["sil"] < 0).mean(), units["bnd_sil"][units["on_border"] == 1].mean()]
        assert_close([row[name] for name in ("units", "pieces", "sil", "neg", "bnd_sil")], expected)
        assert row["near_label"] == np.bincount(units["sil_near"].astype(int)).argmax()
        assert row["geometry"].area == pytest.approx(shapely.area(units.geometry.to_numpy()).sum())
