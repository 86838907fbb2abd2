"""The Python packages that a run needs, and what to tell a user who lacks one."""

from __future__ import annotations

import importlib
import importlib.util
import os
import re
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

from .messages import InputError, tr


class Package(NamedTuple):
    """A package's name for installers, and the oldest version that works."""

    name: str
    oldest: tuple[int, int]


# By the name that imports them.
PACKAGES = {
    "numpy": Package("numpy", (1, 23)),
    "scipy": Package("scipy", (1, 9)),
    "shapely": Package("shapely", (2, 0)),
    "matplotlib": Package("matplotlib", (3, 6)),
    "libpysal": Package("libpysal", (4, 6)),
    "sklearn": Package("scikit-learn", (1, 0)),
}
ESSENTIAL = ("numpy", "scipy", "shapely")


def require(*modules: str) -> None:
    """Fail, with advice on installing them, if any of these modules is missing or too old."""
    problems = {}
    for module in modules:
        problem = _problem_with(module)
        if problem:
            problems[module] = problem
    if problems:
        raise InputError(" ".join([*problems.values(), _advice(list(problems))]))


def _problem_with(module: str) -> str:
    """Say why a module cannot be used, or return "" if it can."""
    package = PACKAGES[module]
    try:
        version = importlib.import_module(module).__version__
    except ImportError as error:
        return tr("{package} cannot be imported ({error}).", package=package.name, error=error)
    if _major_and_minor(version) < package.oldest:
        return tr("{package} {version} is too old.", package=package.name, version=version)
    return ""


def _major_and_minor(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"\d+", version)[:2])


def _advice(modules: list[str]) -> str:
    """Say how to install these modules on this system."""
    if "OSGEO4W_ROOT" in os.environ:
        return tr(
            "Close QGIS, run OSGeo4W Setup, choose Advanced Install, and add or update: {packages}",
            packages=", ".join(f"python3-{PACKAGES[module].name}" for module in modules),
        )
    advice = tr("Run this with the Python of QGIS, then restart QGIS: {command}", command=_pip_command(modules))
    if importlib.util.find_spec("pip") is None:
        first_step = tr(
            "The Python of QGIS has no pip. On Debian or Ubuntu, install python3-pip first. "
            "On macOS, use QGIS 4 or conda-forge's QGIS instead."
        )
        return f"{first_step} {advice}"
    return advice


def _pip_command(modules: list[str]) -> str:
    words = ["python" if sys.platform == "win32" else "python3", "-m pip install --user"]
    if _is_externally_managed():
        # With --user, the system's own files stay as they are.
        words.append("--break-system-packages")
    words += [f'"{requirement}"' for requirement in _pip_requirements(modules)]
    return " ".join(words)


def _is_externally_managed() -> bool:
    """Tell whether pip refuses to install for this Python unless it is told to (PEP 668), as on Debian 12."""
    return Path(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED").is_file()


def _pip_requirements(modules: list[str]) -> list[str]:
    """Return what to ask pip for. Left free, it would change numpy's major version, and QGIS might not start."""
    requirements = {}
    for module in modules:
        name, (major, minor) = PACKAGES[module]
        requirements[module] = f"{name}>={major}.{minor}"
    if "shapely" in requirements and _is_externally_managed():
        # A later wheel has a newer GEOS than Debian 12's QGIS. The two get mixed, which crashes it.
        requirements["shapely"] = "shapely==2.0.*"
    try:
        numpy_major = _major_and_minor(importlib.import_module("numpy").__version__)[0]
    except ImportError:
        return list(requirements.values())
    if "numpy" in requirements:
        requirements["numpy"] += f",<{numpy_major + 1}"
    else:
        requirements["numpy"] = f"numpy=={numpy_major}.*"
    return list(requirements.values())
