"""Writes the plugin's zip: `python3 -m tools.package [FILE]`."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from .catalogue import LANGUAGES, ROOT, path_of
from .environment import with_packages, works

CONTENTS = (
    "__init__.py",
    "metadata.txt",
    "LICENSE",
    "README.md",
    "geosilhouettes_plugin/**/*.py",
    "geosilhouettes_plugin/**/*.css",
    "resources/**/*.*",
)


def lrelease() -> str:
    if works("lrelease", "-version"):
        return "lrelease"
    return str(with_packages(Path(sys.executable), "linguist", "PySide6-Essentials").with_name("pyside6-lrelease"))


def build(target: Path) -> None:
    files = {path.relative_to(ROOT).as_posix(): path for pattern in CONTENTS for path in ROOT.glob(pattern)}
    target.parent.mkdir(parents=True, exist_ok=True)
    compiler = lrelease()
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(target, "w") as archive:
        for source in map(path_of, LANGUAGES):
            compiled = files[f"i18n/{source.stem}.qm"] = Path(folder, f"{source.stem}.qm")
            subprocess.run([compiler, "-silent", str(source), "-qm", str(compiled)], check=True)
        for name, path in sorted(files.items()):
            # With a fixed date and mode, the same source gives the same zip.
            entry = zipfile.ZipInfo(f"geosilhouettes/{name}", (2000, 1, 1, 0, 0, 0))
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    zip_path = Path(sys.argv[1] if len(sys.argv) > 1 else "dist/geosilhouettes.zip")
    build(zip_path)
    print(f"Wrote {zip_path}")
