import gc
import subprocess

import pytest
from qgis.core import QgsProcessingContext, QgsProject, QgsVectorLayer
from qgis.PyQt import sip

from geosilhouettes_plugin.plugin import Plugin
from tools import headless, package


@pytest.fixture(scope="session", autouse=True)
def plugin(qgis_app, qgis_processing):
    loaded = Plugin()
    loaded.initGui()
    yield loaded
    loaded.unload()
    # QGIS keeps the frames of every failed run's caller. Their layers must go before QGIS does.
    gc.collect()
    for each in gc.get_objects():
        if type(each) in (QgsProcessingContext, QgsVectorLayer) and not sip.isdeleted(each) and sip.ispyowned(each):
            sip.delete(each)


@pytest.fixture(autouse=True)
def empty_project():
    yield
    QgsProject.instance().clear()


@pytest.fixture(scope="session")
def plugin_zip(tmp_path_factory):
    path = tmp_path_factory.mktemp("dist") / "geosilhouettes.zip"
    package.build(path)
    return path


@pytest.fixture(scope="session")
def profile(tmp_path_factory, plugin_zip):
    return headless.Profile(tmp_path_factory.mktemp("profile"), plugin_zip)


@pytest.fixture
def qgis_process(profile, tmp_path):
    """Runs the real program in tmp_path. `without` names packages that then cannot be imported."""

    def call(algorithm, without=(), **parameters):
        hidden = tmp_path / "-".join(["without", *without])
        hidden.mkdir(exist_ok=True)
        for name in without:
            (hidden / f"{name}.py").write_text("raise ModuleNotFoundError('not installed')")
        environment = profile.environment | {"PYTHONPATH": f"{hidden}:{profile.environment.get('PYTHONPATH', '')}"}
        command = profile.command(algorithm, **parameters)
        return subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)

    return call
