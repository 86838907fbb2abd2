"""Runs a command with QGIS and a set of packages, and installs both on first use.

    python3 tools/environment.py test python -m pytest

The first argument names a file in tools/requirements. An installed QGIS is used if both its Python
bindings and qgis_process work; otherwise conda-forge's goes into .environments. QGIS_PYTHON overrides
that choice: the path of a Python that has QGIS, or "conda-forge".
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
ENVIRONMENTS = TOOLS.parent / ".environments"
CONDA_SPECS = ["qgis=3.44", "python=3.12", "pip"]
RATTLER = """
import asyncio, sys, rattler
async def main():
    prefix, platform, *specs = sys.argv[1:]
    platform = rattler.Platform(platform) if platform else rattler.Platform.current()
    records = await rattler.solve(
        ["conda-forge"], specs, platforms=[platform, "noarch"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, platform=platform, show_progress=False)
asyncio.run(main())
"""


def works(*command: object) -> bool:
    try:
        return subprocess.run(list(map(str, command)), capture_output=True, timeout=120).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def ask(python: Path, code: str) -> str:
    return subprocess.check_output([str(python), "-c", code], text=True).strip()


def with_packages(base: Path, name: str, *requirements: str) -> Path:
    """The Python of a virtual environment that sees `base`'s packages and has these too."""
    python = ENVIRONMENTS / name / "bin" / "python"
    if not python.exists():
        subprocess.run([str(base), "-m", "venv", "--system-site-packages", str(ENVIRONMENTS / name)], check=True)
    subprocess.run([str(python), "-m", "pip", "install", "--quiet", *requirements], check=True)
    return python


def installed_qgis() -> Path | None:
    if works("qgis_process", "--version"):
        beside = Path(str(shutil.which("qgis_process"))).with_name("python3")
        for python in (beside, Path(sys.executable)):
            if works(python, "-c", "import qgis.core, ensurepip"):
                return python
    return None


def from_conda_forge(name: str, specs: list[str], platform: str = "") -> Path:
    """The folder of an environment with these packages, for this platform or else the machine's own."""
    prefix = ENVIRONMENTS / name
    if not (prefix / "complete").exists():
        print(f"Installing {specs[0]} from conda-forge. This can take a few minutes, once.", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        if conda:
            command = [conda, "create", "-y", "-q", "--override-channels", "-c", "conda-forge", "-p", str(prefix)]
            command += ["--platform", platform] if platform else []
        else:
            installer = with_packages(Path(sys.executable), "installer", "py-rattler")
            command = [str(installer), "-c", RATTLER, str(prefix), platform]
        subprocess.run([*command, *specs], check=True)
        (prefix / "complete").touch()
    return prefix


def conda_forge_qgis() -> Path:
    prefix = from_conda_forge("qgis", CONDA_SPECS)
    os.environ.update(
        QGIS_PREFIX_PATH=str(prefix),
        QT_PLUGIN_PATH=str(prefix / "plugins"),
        PROJ_DATA=str(prefix / "share" / "proj"),
        GDAL_DATA=str(prefix / "share" / "gdal"),
        PYTHONPATH=str(prefix / "share" / "qgis" / "python"),
    )
    return prefix / "bin" / "python"


def prepend(variable: str, *folders: object) -> None:
    os.environ[variable] = os.pathsep.join([*map(str, folders), *filter(None, [os.environ.get(variable)])])


def main(requirements: str, *command: str) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    chosen = os.environ.get("QGIS_PYTHON")
    if chosen == "conda-forge":
        base = conda_forge_qgis()
    else:
        base = Path(chosen) if chosen else installed_qgis() or conda_forge_qgis()
    version = ask(base, "from qgis.core import Qgis; print(Qgis.QGIS_VERSION.split('-')[0])")
    origin = "conda-forge" if ENVIRONMENTS in base.parents else "installed"
    name = f"{origin}-{version}" + "-oldest" * (requirements == "oldest")
    python = with_packages(base, name, "-r", str(TOOLS / "requirements" / f"{requirements}.txt"))
    prefix = Path(ask(base, "import sys; print(sys.base_prefix)"))
    # qgis_process has its own interpreter, which must find the same packages.
    packages = ask(python, "import sysconfig; print(sysconfig.get_path('purelib'))")
    prepend("PYTHONPATH", packages, prefix / "share" / "qgis" / "python" / "plugins")
    prepend("PATH", python.parent, base.parent)
    print(f"QGIS {version} ({origin})", flush=True)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
