"""Keeps the translation files in step with the source: `python3 -m tools.catalogue`.

Qt's pylupdate files a bare tr() under the wrong context, so the strings are collected here.
"""

from __future__ import annotations

import ast
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("es", "pt")
# The calls that mark text for translation, and which of their arguments hold it.
TEMPLATES = {"tr": slice(0, 1), "plural": slice(1, 3), "Translatable": slice(0, 1), "option": slice(1, 3)}
HEADER = '<?xml version="1.0" encoding="utf-8"?>\n<!-- Machine-made translation, not reviewed by a person. -->\n'


def path_of(language: str) -> Path:
    return ROOT / "i18n" / f"geosilhouettes_{language}.ts"


def source_texts() -> dict[str, str]:
    """Find each text that is marked for translation, with the first file that uses it."""
    texts: dict[str, str] = {}
    for path in sorted((ROOT / "geosilhouettes_plugin").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in TEMPLATES:
                for template in node.args[TEMPLATES[node.func.id]]:
                    # `option` hands its own arguments on.
                    if node.func.id == "Translatable" and isinstance(template, ast.Name):
                        continue
                    texts.setdefault(ast.literal_eval(template), path.relative_to(ROOT).as_posix())
    return dict(sorted(texts.items(), key=lambda item: item[::-1]))


def translations(language: str) -> dict[str, str]:
    messages = ElementTree.parse(path_of(language)).iter("message") if path_of(language).exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def render(language: str, known: dict[str, str]) -> str:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Geosilhouettes"
    for text, file in source_texts().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../{file}")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    return HEADER + ElementTree.tostring(root, encoding="unicode") + "\n"


if __name__ == "__main__":
    for code in LANGUAGES:
        path_of(code).write_text(render(code, translations(code)), encoding="utf-8")
