"""One run of an algorithm: read the settings, check the outputs, read the layer, compute, and deliver."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback
from qgis.PyQt.QtCore import QThread

from ..core.analysis.narration import long_step
from ..core.jobs.job import Job
from ..core.progress import Progress, available_threads
from ..layers.read.features import LayerSource
from ..messages import InputError, Log, tr
from ..settings import Settings
from .base import Algorithm
from .outputs import Outputs, WrittenLayer
from .sources import Sources
from .values import Values


def run(
    algorithm: Algorithm,
    parameters: dict[str, Any],
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
    sources: Sources,
) -> tuple[dict[str, Any], list[WrittenLayer]]:
    """Returns the results, and the layers that wait for their styles."""
    log = Log(feedback.pushInfo, feedback.pushWarning)
    progress = Progress(
        partial(_report, feedback), feedback.setProgressText, _thread_limit(context), partial(long_step, log)
    )
    layers = _opened(sources, progress, context)
    source, values = layers["INPUT"], Values(algorithm, parameters, context, layers)
    settings = Settings(*(group.read(values.read) for group in algorithm.groups()))
    source.require_fields(settings.columns)
    outputs = Outputs(values, source, sources.in_use)
    job = Job(source, settings, progress, log, draws_regions="REGIONS" in outputs)
    try:
        outputs.check(sources.origins, settings.graph.weights)
        source.read(settings.columns, job.needs_shapes)
        if settings.graph.link_table is not None:
            settings.graph.link_table.read((), shapes=False)
        with np.errstate(all="ignore"):
            numbers = algorithm.compute(job, outputs)
        addresses, written = outputs.deliver(job)
    finally:
        outputs.discard()
    feedback.setProgress(100)
    numbers = {
        name: None if isinstance(value, float) and math.isnan(value) else value for name, value in numbers.items()
    }
    return addresses | numbers, written


def _opened(sources: Sources, progress: Progress, context: QgsProcessingContext) -> dict[str, LayerSource]:
    """Only these hold the features from now on, so that they close as soon as the run ends."""
    features, sources.features = sources.features, {}
    for name in (name for name, source in features.items() if source is None):
        raise InputError(tr("The layer for {parameter} cannot be opened.", parameter=name))
    variables = context.expressionContext()
    return {
        name: LayerSource(source, progress, variables, sources.display * (name == "INPUT"))
        for name, source in features.items()
    }


def _thread_limit(context: QgsProcessingContext) -> int:
    limits = QgsApplication.maxThreads(), getattr(context, "maximumThreads", int)(), available_threads()
    return int(min(limit for limit in limits if limit > 0))


def _report(feedback: QgsProcessingFeedback, share: float) -> None:
    # qgis_process learns of Ctrl-C from its event loop, which it runs only when the bar moves.
    if QgsApplication.platform() == "qgis_process" and QThread.currentThread() == QgsApplication.instance().thread():
        QgsApplication.processEvents()
    if feedback.isCanceled():
        raise QgsProcessingException(tr("Cancelled. No result was written."))
    if 100 * share > feedback.progress():
        feedback.setProgress(100 * share)
