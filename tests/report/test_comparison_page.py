import numpy as np
from in_frames import RIVERLAND, Page, riverland

from geosilhouettes_plugin import frames


def test_each_plan_is_mapped_and_the_best_leads(tmp_path):
    frame = riverland().assign(scattered=np.arange(300) % 3)
    options = {"report": tmp_path / "page.html", "title": "Two plans", "permutations": 0}
    frames.compare(frame, RIVERLAND["fields"], ["scattered", "region"], **options)
    front, _, rest = (tmp_path / "page.html").read_text("utf-8").partition("</header>")
    assert "<h1>Two plans</h1>" in front
    assert all(text in Page(front).text for text in ("The best plan is “region”", "Highlands", "scattered and region"))
    assert 'alt="scattered"' in rest
    assert 'alt="region (the best)"' in rest
    frames.compare(frame, RIVERLAND["fields"], ["scattered"], **options)
    assert "Do not use any of these plans" in Page(tmp_path / "page.html").text
