"""Runs Windows Python under Wine, and installs it on first use: `python3 -m tools.windows -m pytest`."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from .environment import ENVIRONMENTS, TOOLS, from_conda_forge, with_packages

# From 3.12, Python asks Windows for its version in a way that Wine 8 lacks.
VERSION = "3.11"


def windows_python() -> Path:
    prefix = from_conda_forge("windows", [f"python={VERSION}"], "win-64")
    wanted = TOOLS / "requirements" / "windows.txt"
    installed = prefix / wanted.name
    if not installed.exists() or installed.read_text() != wanted.read_text():
        packages = prefix / "Lib" / "site-packages"
        shutil.rmtree(packages, ignore_errors=True)
        wheels = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:", "--no-compile"]
        with_packages(Path(sys.executable), "installer", "--target", str(packages), *wheels, "-r", str(wanted))
        shutil.copy(wanted, installed)
    return prefix / "python.exe"


def main(*arguments: str) -> int:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"WINEPREFIX": str(ENVIRONMENTS / "wine"), "WINEDEBUG": "-all"}
    environment["WINEDLLOVERRIDES"] = "winedbg.exe=d"  # a crash must end the run, not wait for a debugger
    # Under Wine, Python cannot start with a plain file as one of its standard streams.
    with subprocess.Popen(
        ["wine", str(windows_python()), "-u", *arguments],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
