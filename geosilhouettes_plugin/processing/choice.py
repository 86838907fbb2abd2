"""A choice that is accepted by name (command lines) and by index (dialogs and models)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterEnum

from ..settings import unknown_choice


class Choice(QgsProcessingParameterEnum):
    def __init__(self, name: str, description: str, options: Sequence[str]) -> None:
        super().__init__(name, description, list(options), defaultValue=0)

    def clone(self) -> Choice:
        copy = Choice(self.name(), self.description(), self.options())
        copy.fromVariantMap(self.toVariantMap())
        return copy

    def _index(self, value: Any) -> Any:
        """The index that a name or a number means; any other value as it is."""
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        text = str(value).strip().lower()
        spellings = [*self.options(), *map(str, range(len(self.options())))]
        return spellings.index(text) % len(self.options()) if text in spellings else value

    def resolve(self, value: Any) -> str:
        index = self._index(self.defaultValue() if value in (None, "") else value)
        if type(index) is not int or not 0 <= index < len(self.options()):
            raise unknown_choice(value, self.name(), self.options())
        return str(self.options()[index])

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext | None = None) -> bool:
        # An unknown name gets through, to be refused by `resolve` with the list of choices.
        return isinstance(value, str) or bool(super().checkValueIsAcceptable(value, context))

    # The history reopens a dialog from these two, and its widget would read a name as the first choice.

    def valueAsPythonString(self, value: Any, context: QgsProcessingContext) -> str:
        index = self._index(value)
        return repr(index) if isinstance(index, str) else str(super().valueAsPythonString(index, context))

    def valueAsJsonObject(self, value: Any, context: QgsProcessingContext) -> Any:
        return super().valueAsJsonObject(self._index(value), context)

    def valueAsString(self, value: Any, context: QgsProcessingContext) -> tuple[str, bool]:
        index = self._index(value)
        if type(index) is int and 0 <= index < len(self.options()):
            return self.options()[index], True
        return super().valueAsString(value, context)
