"""QGIS without its window, for scripts: in this process, or as qgis_process in a profile of its own."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qgis.analysis import QgsNativeAlgorithms
from qgis.core import QgsApplication

from geosilhouettes_plugin.plugin import Plugin


@contextmanager
def qgis() -> Iterator[None]:
    application = QgsApplication([], False)
    application.initQgis()
    QgsApplication.processingRegistry().addProvider(QgsNativeAlgorithms())
    plugin = Plugin()
    plugin.initProcessing()
    yield
    plugin.unload()
    # This closes the GeoPackages, which would otherwise leave their journals behind.
    application.exitQgis()


class Profile:
    """An empty QGIS profile with the plugin's zip installed and enabled."""

    def __init__(self, folder: Path, plugin_zip: Path) -> None:
        self.plugins = folder / "plugins"
        shutil.unpack_archive(plugin_zip, self.plugins)
        # Debian 12's qgis_process is a wrapper that fails on every call.
        wrapper = str(shutil.which("qgis_process"))
        self.program = shutil.which(f"{wrapper}.bin") or wrapper
        self.environment = os.environ | {"QGIS_CUSTOM_CONFIG_PATH": str(folder), "QGIS_PLUGINPATH": str(self.plugins)}
        subprocess.run(
            [self.program, "plugins", "enable", "geosilhouettes"], env=self.environment, check=True, capture_output=True
        )

    def command(self, algorithm: str, **parameters: object) -> list[str]:
        return [self.program, "run", algorithm, "--", *(f"{name}={value}" for name, value in parameters.items())]
