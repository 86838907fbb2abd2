"""The sources that a VRT names.

GDAL's own list of a VRT's files misses those of a union, and names no tables. So the XML is read here, with GDAL's
parser and by GDAL's rules: it accepts text that other parsers refuse, it ignores the case of names, and it takes an
attribute and a child element alike.
"""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from typing import Any

from osgeo import gdal

FALSE_WORDS = ("0", "no", "false", "off")
# A format's name before a path, as in CSV:a.txt. One letter would be a drive.
FORMAT_PREFIX = re.compile(r"(\w{2,}:(?!//))?")
# GDAL's parser gives each node as [kind, name or text, *children].
Node = list[Any]


class UnreadableVrtError(Exception):
    """The VRT's text cannot be read, or not as GDAL reads it."""


@dataclass(frozen=True)
class GdalSource:
    """A layer as GDAL opens it. `table` is its name or number, and `sql` any text that may name more tables."""

    address: str
    table: str | int = 0
    sql: str = ""


def vrt_sources(address: str) -> list[GdalSource]:
    """Return the source of every layer in a VRT. `address` is its file's, or the XML itself."""
    is_inline = address.lstrip().startswith("<")
    try:
        document = gdal.ParseXMLString(address if is_inline else _text_of(address))
    except RuntimeError as error:  # another plugin has turned GDAL's exceptions on
        raise UnreadableVrtError from error
    if document is None:
        raise UnreadableVrtError
    folder = "" if is_inline else os.path.dirname(address)
    return [_source_of(layer, folder) for layer in _descendants(document, "OGRVRTLayer")]


def _text_of(address: str) -> str:
    """Read a file through GDAL, which also reaches into archives."""
    status = gdal.VSIStatL(address)
    stream = gdal.VSIFOpenL(address, "rb")
    if status is None or stream is None:
        raise UnreadableVrtError
    try:
        return bytes(gdal.VSIFReadL(1, status.size, stream) or b"").decode(errors="replace")
    finally:
        gdal.VSIFCloseL(stream)


def _source_of(layer: Node, folder: str) -> GdalSource:
    source = _child(layer, "SrcDataSource")
    address = _text(source).strip()
    if "\N{REPLACEMENT CHARACTER}" in address:  # the name's bytes are not UTF-8
        raise UnreadableVrtError
    relative = _text(_child(source, "relativeToVRT")) or "0"
    if relative.lower() not in FALSE_WORDS:
        prefix, path = FORMAT_PREFIX.split(address, maxsplit=1)[1:]
        address = (prefix or "") + os.path.join(folder, path)
    table = _text(_child(layer, "SrcLayer")) or _text(_child(layer, "name"))
    # An open option may hold SQL too.
    statements = [_child(layer, "SrcSQL"), *_descendants(layer, "OOI")]
    return GdalSource(address, table, " ".join(map(_text, statements)))


def _children(node: Node) -> list[Node]:
    return node[2:]


def _is_named(node: Node, name: str) -> bool:
    return node[0] in (gdal.CXT_Element, gdal.CXT_Attribute) and node[1].lower() == name.lower()


def _child(node: Node, name: str) -> Node:
    """Return the first attribute or child element of this name, or an empty node."""
    return next((child for child in _children(node) if _is_named(child, name)), [])


def _descendants(node: Node, name: str) -> list[Node]:
    found = []
    for child in _children(node):
        if _is_named(child, name):
            found.append(child)
        found += _descendants(child, name)
    return found


def _text(node: Node) -> str:
    return "".join(child[1] for child in _children(node) if child[0] == gdal.CXT_Text)
