import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from geosilhouettes_plugin.folders import ROOT


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def test_no_modules_import_each_other_in_a_circle_even_late_or_for_types():
    paths = [path for path in (ROOT / "geosilhouettes_plugin").rglob("*.py") if path.stem != "__init__"]
    imports = {module_of(path): set() for path in paths}
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                source = resolve_name("." * node.level + (node.module or ""), module_of(path.parent))
                named = {source, *(f"{source}.{each.name}" for each in node.names)}
                imports[module_of(path)] |= named & imports.keys()
    assert imports["geosilhouettes_plugin.processing.base"] >= {"geosilhouettes_plugin.processing.run"}
    assert len(list(TopologicalSorter(imports).static_order())) == len(paths)
