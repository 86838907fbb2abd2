"""Writes the signatures of `frames` as a stub file. Editors read source, and so miss what a decorator adds."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.folders import ROOT

PATH = ROOT / "geosilhouettes_plugin" / "frames" / "__init__.pyi"
HEADER = """# Written by `make generate` from the options in settings.py, for editors. Do not edit.
# fmt: off
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

from numpy.typing import ArrayLike
from pandas import DataFrame

from .results import Report as Report
from .results import plot as plot
from .results import regions as regions

__version__: str
"""


def stub() -> str:
    functions = [value for _, value in inspect.getmembers(frames, inspect.isfunction)]
    return HEADER + "".join(_signature(function) for function in functions if hasattr(function, "__signature__"))


def _signature(function: Callable[..., Any]) -> str:
    signature = inspect.signature(function)
    lines = []
    for parameter in signature.parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in lines:
            lines.append("*")
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        lines.append(f"{parameter.name}: {parameter.annotation}{default}")
    parameters = "".join(f"    {line},\n" for line in lines)
    return f"\ndef {function.__name__}(\n{parameters}) -> {signature.return_annotation}: ...\n"
