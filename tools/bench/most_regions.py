"""The most regions above a floor, beside GeoDa's and spopt's max-p, on one graph and the same z-scores."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import geopandas
import libpysal
import numpy as np
import pandas
import pygeoda
from spopt.region import MaxPHeuristic

from geosilhouettes_plugin import frames
from geosilhouettes_plugin.core.analysis.study import Study
from geosilhouettes_plugin.core.arrays import Floats

from .regions import figures, geoda_weights, joined_study
from .timing import heading, row

# On 4,000 units, spopt had not finished after several minutes.
MOST_FOR_SPOPT = 2_000


@dataclass(frozen=True)
class Floor:
    """A layer, the fields to fit, and the least that each region must hold of the field `amount`."""

    path: Path
    fields: list[str]
    amount: str
    least: int


def beside_peers(cases: list[Floor]) -> None:
    heading("Most regions", "Layer, floor", "Upper bound", "Ours", "GeoDa", "spopt")
    for case in cases:
        frame = geopandas.read_file(case.path)
        study = joined_study(frame, case.fields)
        frame = frame.iloc[study.units.rows]
        amounts = frame[case.amount].to_numpy(dtype=float)
        methods = [
            partial(_ours, frame, study, case),
            partial(_geoda, study, geoda_weights(study), amounts, case.least),
        ]
        if len(frame) <= MOST_FOR_SPOPT:
            methods.append(partial(_spopt, study, amounts, case.least))
        cells = [figures(study, method, with_count=True) for method in methods]
        most = int(np.minimum(amounts, case.least).sum() // case.least)
        row(f"{case.path.stem}, {case.least:,}", most, *cells, *["–"] * (3 - len(cells)))


def _ours(frame: Any, study: Study, case: Floor) -> Any:
    limit = f"{case.amount}>={case.least}"
    built = frames.most_regions(frame, case.fields, limits=limit, weights=study.graph.matrix)
    return built.iloc[:, -1].to_numpy(dtype=int)


def _geoda(study: Study, weights: Any, amounts: Floats, least: int) -> Any:
    values = study.scaled.T.tolist()
    return pygeoda.maxp_greedy(weights, values, amounts.tolist(), least, scale_method="raw")["Clusters"]


def _spopt(study: Study, amounts: Floats, least: int) -> Any:
    table = pandas.DataFrame(study.scaled).add_prefix("x")
    fields = list(table.columns)
    # It draws from NumPy's global generator.
    np.random.seed(0)
    weights = libpysal.weights.W.from_sparse(study.graph.matrix)
    model = MaxPHeuristic(table.assign(amount=amounts), weights, fields, "amount", least)
    model.solve()
    return model.labels_
