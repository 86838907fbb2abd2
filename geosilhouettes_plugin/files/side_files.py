"""Which files belong to which dataset, where several share a name: roads.shp, roads.csv and roads.prj."""

from __future__ import annotations

import os
from pathlib import Path

from ..messages import InputError, tr

# Files that hold data of their own. Alone, one of them is somebody's table or schema.
PARTS = {
    ".shp": (".shx", ".dbf"),
    ".tab": (".dat", ".id", ".map"),
    ".mif": (".mid",),
    ".gml": (".xsd",),
}
# Files that only describe the data. Left from an earlier dataset, they would describe it wrongly.
DESCRIPTIONS = {
    ".shp": (".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".tab": (".ind",),
    ".gml": (".gfs",),
    ".csv": (".csvt", ".prj"),
    ".tsv": (".csvt", ".prj"),
}
# Formats that keep their CRS inside, or have none.
SELF_CONTAINED = (
    *(".gpkg", ".sqlite", ".db", ".gdb", ".geojson", ".json", ".geojsonl", ".geojsons", ".fgb", ".parquet"),
    *(".kml", ".kmz", ".gml", ".tab", ".mif", ".xlsx", ".ods", ".shz", ".zip"),
)
# Files that are no dataset by themselves.
NOT_DATA = {
    *(".qml", ".qmd", ".sld", ".qlr", ".qgs", ".qgz", ".model3", ".html", ".htm", ".gal", ".gwt", ".md", ".log"),
    *(suffix for suffixes in DESCRIPTIONS.values() for suffix in suffixes),
    *("", ".shx", ".id", ".map", ".mid", ".xsd"),
}
# How every SQLite database begins, a GeoPackage too.
SQLITE_HEADER = b"SQLite format 3\0"


def side_suffixes(main_suffix: str) -> tuple[str, ...]:
    """Return the extensions of the files that go with a format's main file."""
    return (*PARTS.get(main_suffix, ()), *DESCRIPTIONS.get(main_suffix, ()))


def is_known_format(path: Path) -> bool:
    """Tell whether the lists above cover every file that is read together with this one."""
    return path.suffix.lower() in (*PARTS, *DESCRIPTIONS, *SELF_CONTAINED)


def is_sqlite(file: Path) -> bool:
    """Tell by its content whether this is an SQLite database, which may have any extension."""
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def journals(database: Path) -> list[Path]:
    """Return the paths at which SQLite keeps a database's unfinished changes."""
    return [Path(f"{database}-wal"), Path(f"{database}-journal")]


def working_files(database: Path) -> list[Path]:
    """Return the existing files that SQLite would apply to any database at this path: the journals, and their index."""
    return [file for file in (*journals(database), Path(f"{database}-shm")) if os.path.exists(file)]


def same_file(first: Path, second: Path) -> bool:
    """Tell whether both paths lead to one existing file."""
    # Path.exists raises on a name that is too long, where os.path.exists says no.
    return os.path.exists(first) and os.path.exists(second) and first.samefile(second)


def namesakes(path: Path) -> list[Path]:
    """Return the existing files that differ from this one in their extension at most."""
    if not os.path.isdir(path.parent):
        return []
    stem = path.stem.casefold()
    similar = [file for file in path.parent.iterdir() if file.stem.casefold() == stem]
    # Whether Roads.prj goes with roads.shp is the file system's decision.
    return sorted(file for file in similar if same_file(file, path.with_suffix(file.suffix)))


def as_spelled(path: Path) -> Path:
    """Return a dataset's name on disk, or the one that GDAL would give it. It takes T.shp and T.SHP for one dataset."""
    suffix = path.suffix.lower()
    if suffix not in PARTS:
        return path
    for file in namesakes(path):
        if file.suffix.lower() == suffix:
            return file
    return path.with_suffix(suffix)


def dataset(path: Path) -> list[Path]:
    """Return the existing files that are read together with this one, itself included."""
    main_suffix = _main_suffix(path.suffix.lower())
    suffixes = set(side_suffixes(main_suffix))
    if main_suffix in PARTS:
        suffixes.add(main_suffix)
    return [file for file in namesakes(path) if file.suffix.lower() in suffixes or same_file(file, path)]


def _main_suffix(suffix: str) -> str:
    """Return the extension of the main file that such a file is a part of, or else its own."""
    for main_suffix, parts in PARTS.items():
        if suffix in parts:
            return main_suffix
    return suffix


def other_data(side_file: Path, path: Path) -> list[Path]:
    """Return the datasets, but for the one at `path`, that have this side file's name."""
    own = dataset(path)
    return [file for file in namesakes(side_file) if file not in own and file.suffix.lower() not in NOT_DATA]


def is_shared(side_file: Path, path: Path) -> bool:
    """Tell whether a dataset besides the one at `path` would read this side file."""
    suffix = side_file.suffix.lower()
    for other in other_data(path.with_name(side_file.name), path):
        other_suffix = other.suffix.lower()
        if suffix in DESCRIPTIONS.get(other_suffix, ()):
            return True
        # An unknown format is taken to read a .prj.
        if suffix == ".prj" and other_suffix not in SELF_CONTAINED:
            return True
    return False


def replaceable(path: Path) -> list[Path]:
    """Return the existing files that a new dataset at this path may replace: its earlier self, and nothing else."""
    files = dataset(path)
    parts = _existing_parts(path)
    if len(parts) == 1 and not os.path.exists(path):
        # A lone .dbf is somebody's table, and no remnant of a shapefile.
        files.remove(parts[0])
    return [file for file in files if not is_shared(file, path)]


def require_own_parts(path: Path) -> None:
    """Fail if a part that a new dataset at this path needs is another dataset's file."""
    own = replaceable(path)
    for part in _existing_parts(path):
        if part not in own:
            raise belongs_to_other_data(part, path)


def _existing_parts(path: Path) -> list[Path]:
    suffixes = PARTS.get(path.suffix.lower(), ())
    return [file for file in dataset(path) if file.suffix.lower() in suffixes]


def belongs_to_other_data(side_file: Path, path: Path) -> InputError:
    """Return the error for a side file that writing `path` must not replace."""
    return InputError(
        tr(
            "Writing “{file}” would replace “{other}”, which belongs to other data. Choose another name.",
            file=path.name,
            other=side_file.name,
        )
    )
