"""The Python packages that a run needs, and what to tell a user who lacks one."""

from __future__ import annotations

import importlib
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
    problems, wanted = [], []
    for module in modules:
        package, oldest = PACKAGES[module]
        try:
            version = importlib.import_module(module).__version__
        except ImportError as error:
            problems.append(tr("{package} cannot be imported ({error}).", package=package, error=error))
        else:
            if tuple(map(int, re.findall(r"\d+", version)[:2])) >= oldest:
                continue
            problems.append(tr("{package} {version} is too old.", package=package, version=version))
        wanted.append(f'"{package}>={oldest[0]}.{oldest[1]}"')
    if problems:
        command = f"{'python' if sys.platform == 'win32' else 'python3'} -m pip install --user {' '.join(wanted)}"
        advice = tr(
            "Run this with the Python of QGIS (on Windows, in the OSGeo4W Shell), then restart QGIS: {command}",
            command=command,
        )
        raise InputError(" ".join([*problems, advice]))
