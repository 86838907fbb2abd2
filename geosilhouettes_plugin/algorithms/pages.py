"""Handing a run's results and settings to the HTML pages."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..core.assessment import Assessment
from ..core.baseline import default_draws
from ..core.study import Study
from ..layers.read.labels import as_text
from ..layers.score_columns import Plan, count_notes
from ..layers.write.output_layer import TEXT
from ..messages import listing, tr
from ..requirements import require
from .inputs import Inputs
from .run import Run


def require_charts(run: Run) -> None:
    if "REPORT" in run.outputs:
        require("matplotlib")


def draws(run: Run, units: int) -> int:
    count = run.integer("PERMUTATIONS", default_draws(units))
    run.info(tr("Draws of random regions for the chance baseline: {count}.", count=count))
    return count


def write_report(run: Run, inputs: Inputs, plan: Plan, study: Study, found: Assessment) -> None:
    from ..report.assessment_page import Subject, assessment_page
    from ..report.sections import Record

    facts = study.neighbourhood.facts + study.neighbourhood.warnings + _left_out(inputs, plan)
    record = Record(inputs.table.name, _settings(run, inputs, len(found.chance[0].draws)), facts)
    labels = [as_text(plan.labels.values[rank]) for rank in plan.ranks]
    subject = Subject(plan.labels.field.name(), labels, plan.ranks, _unit_names(inputs)[plan.rows])
    page = assessment_page(study, found, subject, record, run.phase(tr("Making the page"), 0.6))
    run.outputs.file("REPORT", lambda path, _: path.write_text(page, encoding="utf-8"))


def write_comparison(
    run: Run,
    inputs: Inputs,
    plans: list[Plan],
    found: list[Assessment],
    explained: list[float],
    facts: list[str],
) -> None:
    from ..report.comparison_page import comparison_page
    from ..report.sections import Record

    facts = list(dict.fromkeys(facts + [fact for plan in plans for fact in _left_out(inputs, plan)]))
    record = Record(inputs.table.name, _settings(run, inputs, len(found[0].chance[0].draws)), facts)
    run.phase(tr("Making the page"), 0.6)
    page = comparison_page([plan.labels.field.name() for plan in plans], found, explained, record)
    run.outputs.file("REPORT", lambda path, _: path.write_text(page, encoding="utf-8"))


def _settings(run: Run, inputs: Inputs, draws: int) -> list[tuple[str, str]]:
    """Names only: a page is passed around, and a source's full address may hold a password."""
    shown = {
        "INPUT": tr("{layer} ({count} rows)", layer=inputs.table.name, count=len(inputs.table.ids)),
        "FIELDS": ";".join(map(inputs.name, inputs.fields)),
        "LABELS": ";".join(map(inputs.name, inputs.label_fields)),
        "WEIGHTS": Path(inputs.weights).name,
        "PERMUTATIONS": draws,
    }
    readers = {"enum": run.choice, "number": run.number, "boolean": run.flag, "field": run.text}
    settings = []
    for definition in run.algorithm.parameterDefinitions():
        if not definition.isDestination():
            name = definition.name()
            value = shown[name] if name in shown else readers[definition.type()](name)
            settings.append((name, str(value).lower() if isinstance(value, bool) else as_text(value)))
    return [setting for setting in settings if setting[1]]


def _left_out(inputs: Inputs, plan: Plan) -> list[str]:
    ids = np.array(inputs.ids or inputs.table.ids, dtype=object)
    return inputs.constant_note(plan.rows) + [
        tr("{count} row(s) are left out: {reason}.", count=count, reason=reason)
        + " "
        + tr("Their ids: {ids}.", ids=listing(ids[plan.left_out == reason], 20))
        for reason, count in count_notes(plan.left_out).items()
    ]


def _unit_names(inputs: Inputs) -> np.ndarray:
    """Each row's id, after the first text field that tells most rows apart."""
    ids = inputs.ids or inputs.table.ids
    for index, field in enumerate(inputs.table.fields):
        if field.type() == TEXT and index not in (*inputs.fields, *inputs.label_fields, inputs.id_field):
            names = inputs.table.column(index)
            if 2 * len(set(names)) > len(names):
                return np.array([f"{as_text(name)[:60]} ({id_})" for name, id_ in zip(names, ids)], dtype=object)
    return np.array(list(map(str, ids)), dtype=object)
