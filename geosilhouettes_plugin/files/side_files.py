"""Which files belong to which dataset, where several share a name: roads.shp, roads.csv and roads.prj."""

from __future__ import annotations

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
NOT_DATA = {
    *(".qml", ".qmd", ".sld", ".qlr", ".qgs", ".qgz", ".model3", ".html", ".htm", ".gal", ".gwt", ".md", ".log"),
    *(suffix for suffixes in DESCRIPTIONS.values() for suffix in suffixes),
    *("", ".shx", ".id", ".map", ".mid", ".xsd"),
}


def is_known_format(path: Path) -> bool:
    """Tell whether the lists above cover every file that is read together with this one."""
    return path.suffix.lower() in (*PARTS, *DESCRIPTIONS, *SELF_CONTAINED)


def namesakes(path: Path) -> list[Path]:
    """The existing files that differ from this one in their extension at most."""
    if not path.parent.is_dir():
        return []
    stem = path.stem.casefold()
    similar = (file for file in path.parent.iterdir() if file.stem.casefold() == stem)
    # Whether Roads.prj goes with roads.shp is the file system's decision.
    return sorted(file for file in similar if same_file(file, path.with_suffix(file.suffix)))


def same_file(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)


def as_spelled(path: Path) -> Path:
    """GDAL takes T.shp and T.SHP for one dataset on every system. This is its name on disk, or GDAL's."""
    if path.suffix.lower() not in PARTS:
        return path
    existing = (file for file in namesakes(path) if file.suffix.lower() == path.suffix.lower())
    return next(existing, path.with_suffix(path.suffix.lower()))


def dataset(path: Path) -> list[Path]:
    """The existing files that are read together with this one, itself included."""
    suffix = path.suffix.lower()
    main = next((main for main, parts in PARTS.items() if suffix in parts), suffix)
    sides = (*PARTS.get(main, ()), *DESCRIPTIONS.get(main, ()))
    together = {main, *sides} if main in PARTS else set(sides)
    return [file for file in namesakes(path) if file.suffix.lower() in together or same_file(file, path)]


def other_data(side_file: Path, path: Path) -> list[Path]:
    """The datasets, but for the one at `path`, that have this side file's name."""
    own = dataset(path)
    return [file for file in namesakes(side_file) if file not in own and file.suffix.lower() not in NOT_DATA]


def is_shared(side_file: Path, path: Path) -> bool:
    """Whether another dataset would read this side file too. An unknown format is taken to read a .prj."""
    suffix = side_file.suffix.lower()
    for other in other_data(path.with_name(side_file.name), path):
        kind = other.suffix.lower()
        if suffix in DESCRIPTIONS.get(kind, ()) or (suffix == ".prj" and kind not in SELF_CONTAINED):
            return True
    return False


def replaceable(path: Path) -> list[Path]:
    """The existing files that a new dataset at this path may replace: its earlier self, and nothing else."""
    files = dataset(path)
    parts = [file for file in files if file.suffix.lower() in PARTS.get(path.suffix.lower(), ())]
    alone = parts if len(parts) == 1 and not path.exists() else []
    return [file for file in files if file not in alone and not is_shared(file, path)]


def taken(side_file: Path, path: Path) -> InputError:
    return InputError(
        tr(
            "Writing “{file}” would replace “{other}”, which belongs to other data. Choose another name.",
            file=path.name,
            other=side_file.name,
        )
    )
