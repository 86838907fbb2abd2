import sys

import pytest

from geosilhouettes_plugin.messages import InputError
from geosilhouettes_plugin.requirements import require


@pytest.fixture(autouse=True)
def old_shapely(monkeypatch):
    monkeypatch.setattr("shapely.__version__", "1.8.5")


@pytest.mark.parametrize(
    ("numpy", "pin"), [("1.26.4", '"numpy==1.*"'), ("2.4.0", '"numpy==2.*"'), ("1.20.1", '"numpy>=1.23,<2"')]
)
def test_the_advice_keeps_numpys_major_version(numpy, pin, monkeypatch):
    monkeypatch.setattr("numpy.__version__", numpy)
    with pytest.raises(InputError, match=r'shapely 1.8.5 is too old.*pip install.*"shapely[>=]=2.0') as error:
        require("numpy", "shapely")
    assert pin in str(error.value)


def test_osgeo4w_gets_its_own_packages(monkeypatch):
    monkeypatch.setenv("OSGEO4W_ROOT", "C:/OSGeo4W")
    with pytest.raises(InputError, match=r"OSGeo4W Setup.*: python3-shapely$"):
        require("numpy", "shapely")


@pytest.mark.parametrize("managed", [True, False])
def test_an_externally_managed_python_gets_pips_flag_and_an_older_shapely(managed, tmp_path, monkeypatch):
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(tmp_path))
    if managed:
        (tmp_path / "EXTERNALLY-MANAGED").touch()
    with pytest.raises(InputError, match="pip install --user") as error:
        require("shapely")
    assert ("--break-system-packages" in str(error.value)) == managed
    assert ('"shapely==2.0.*"' in str(error.value)) == managed


def test_a_python_without_pip_is_told_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(InputError, match=r"has no pip.*python3-pip"):
        require("shapely")
