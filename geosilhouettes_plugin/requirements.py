"""The Python packages that a run needs, and what to tell a user who lacks one."""

from __future__ import annotations

import contextlib
import importlib
import os
import re
import sys

from .messages import InputError, tr

# Import name: (name to install, oldest version).
PACKAGES = {
    "numpy": ("numpy", (1, 23)),
    "scipy": ("scipy", (1, 9)),
    "shapely": ("shapely", (2, 0)),
    "matplotlib": ("matplotlib", (3, 6)),
    "libpysal": ("libpysal", (4, 6)),
    "sklearn": ("scikit-learn", (1, 0)),
}
ESSENTIAL = ("numpy", "scipy", "shapely")


def require(*modules: str) -> None:
    problems, lacking = [], []
    for module in modules:
        package, oldest = PACKAGES[module]
        try:
            version = importlib.import_module(module).__version__
        except ImportError as error:
            problems.append(tr("{package} cannot be imported ({error}).", package=package, error=error))
        else:
            if _numbers(version) >= oldest:
                continue
            problems.append(tr("{package} {version} is too old.", package=package, version=version))
        lacking.append(module)
    if problems:
        raise InputError(" ".join([*problems, _advice(lacking)]))


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def _advice(modules: list[str]) -> str:
    if "OSGEO4W_ROOT" in os.environ:
        return tr(
            "Close QGIS, run OSGeo4W Setup, choose Advanced Install, and add or update: {packages}",
            packages=", ".join(f"python3-{PACKAGES[module][0]}" for module in modules),
        )
    wanted = {module: "{0}>={1[0]}.{1[1]}".format(*PACKAGES[module]) for module in modules}
    with contextlib.suppress(ImportError):
        # Left free, pip would move numpy to its next major version, and QGIS might not start again.
        major = _numbers(importlib.import_module("numpy").__version__)[0]
        wanted["numpy"] = f"{wanted['numpy']},<{major + 1}" if "numpy" in modules else f"numpy=={major}.*"
    python = "python" if sys.platform == "win32" else "python3"
    return tr(
        "Run this with the Python of QGIS, then restart QGIS: {command}",
        command=f"{python} -m pip install --user " + " ".join(f'"{each}"' for each in wanted.values()),
    )
