"""One run of an algorithm: its parameter values, its log and its progress."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProperty,
)
from qgis.PyQt.QtCore import QVariant

from ..core.work import Work, available_threads
from ..messages import InputError, tr
from .outputs import Delivered, Outputs
from .sources import Sources


class Run:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        sources: Sources,
    ) -> None:
        self.algorithm, self.parameters, self.context = algorithm, parameters, context
        self.feedback, self.sources = feedback, sources
        limits = (QgsApplication.maxThreads(), getattr(context, "maximumThreads", int)(), available_threads())
        self._remaining = Work(partial(_report, feedback), min(limit for limit in limits if limit > 0))
        self.outputs = Outputs(self)

    def perform(self, compute: Callable[[Run], dict[str, Any]]) -> tuple[dict[str, Any], list[Delivered]]:
        try:
            self.outputs.prepare()
            with np.errstate(all="ignore"):
                numbers = compute(self)
            results = self.outputs.deliver()
        finally:
            delivered = self.outputs.close()
            # Waiting for the garbage collector would keep the input and the context's layers open.
            self.sources.features = None
            del self.outputs
        self.feedback.setProgress(100)
        missing = {name for name, value in numbers.items() if isinstance(value, float) and math.isnan(value)}
        return {**results, **numbers, **dict.fromkeys(missing)}, delivered

    def check_cancel(self) -> None:
        _report(self.feedback, 0)

    def phase(self, text: str, share: float) -> Work:
        """The next phase, which gets this share of the progress bar that is left."""
        self.feedback.setProgressText(text)
        work, self._remaining = self._remaining.split(share, 1 - share)
        work.check()
        return work

    def info(self, text: str) -> None:
        self.feedback.pushInfo(text)

    def warn(self, text: str) -> None:
        self.feedback.pushWarning(text)

    def takes(self, name: str) -> bool:
        return self.algorithm.parameterDefinition(name) is not None

    def given(self, name: str) -> Any:
        """The value as it came, with an expression evaluated. None where it is empty."""
        value = self.parameters.get(name)
        if isinstance(value, QgsProperty):
            value = value.value(self.context.expressionContext())[0]
        return None if isinstance(value, QVariant) or (isinstance(value, str) and not value) else value

    def choice(self, name: str) -> str:
        return str(self.algorithm.parameterDefinition(name).resolve(self.given(name)))

    def flag(self, name: str) -> bool:
        return bool(self.algorithm.parameterAsBoolean(self.parameters, name, self.context))

    def text(self, name: str) -> str:
        return str(self.algorithm.parameterAsString(self.parameters, name, self.context) or "")

    def field_names(self, name: str) -> list[str]:
        read = getattr(self.algorithm, "parameterAsStrings", self.algorithm.parameterAsFields)
        names = [part for part in read(self.parameters, name, self.context) if part]
        if not names:
            raise InputError(tr("Choose at least one field for {parameter}.", parameter=name))
        return names

    def number(self, name: str) -> float | None:
        """Checked here, since a model does not check its children's values."""
        definition, value = self.algorithm.parameterDefinition(name), self.given(name)
        if value is None:
            return definition.defaultValue()
        try:
            if definition.minimum() <= float(value) <= definition.maximum():
                return float(value)
        except (TypeError, ValueError):
            value = repr(value)
        raise InputError(tr("{value} is not a valid number for {parameter}.", value=value, parameter=name))

    def integer(self, name: str, otherwise: int = 0) -> int:
        value = self.number(name)
        return otherwise if value is None else round(value)


def _report(feedback: QgsProcessingFeedback, share: float) -> None:
    if feedback.isCanceled():
        raise QgsProcessingException(tr("Cancelled. No result was written."))
    if 100 * share > feedback.progress():
        feedback.setProgress(100 * share)
