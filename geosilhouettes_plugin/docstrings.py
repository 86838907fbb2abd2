"""Parameters that several public functions share are described once."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


def with_parameters(**descriptions: str) -> Callable[[Function], Function]:
    """Make a decorator that fills in a docstring's {names}. Each description is indented as in a function's body."""
    texts = {name: text.replace("\n    ", "\n") for name, text in descriptions.items()}

    def fill(function: Function) -> Function:
        function.__doc__ = inspect.cleandoc(function.__doc__ or "").format(**texts)
        return function

    return fill
