"""A job's settings as plain values, with their defaults and limits. Each has its parameter's name, in lower case."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import Field, dataclass, field
from dataclasses import fields as declared
from typing import Any, TypeVar, cast

from . import choices
from .limits import MOST_CANDIDATES, MOST_FIELDS, MOST_PERMUTATIONS
from .messages import InputError, tr
from .typed_lists import read_field_weights, read_list

LARGEST_INTEGER = 2**31 - 1


def choice(options: Sequence[str]) -> Any:
    return field(default=options[0], metadata={"options": options})


def integer(default: int | None, least: int, most: int = LARGEST_INTEGER) -> Any:
    return field(default=default, metadata={"range": (least, most), "whole": True})


def real(default: float | None, least: float = 0, most: float = math.inf) -> Any:
    return field(default=default, metadata={"range": (least, most), "whole": False})


def field_names() -> Any:
    return field(default=(), metadata={"names": True})


def unknown_choice(value: object, parameter: str, options: Sequence[str]) -> InputError:
    return InputError(
        tr(
            "“{value}” is not a choice for {parameter}. Use one of: {choices}.",
            value=value,
            parameter=parameter,
            choices=", ".join(options),
        )
    )


@dataclass
class Group:
    """Settings that belong together. They are checked as they are made, and None means the default."""

    def __post_init__(self) -> None:
        for setting in declared(self):
            value = getattr(self, setting.name)
            setattr(self, setting.name, setting.default if value is None else _checked(value, setting))

    @property
    def columns(self) -> Sequence[str]:
        """The fields that these settings name."""
        return ()

    def items(self) -> Iterator[tuple[str, Any]]:
        return ((setting.name, getattr(self, setting.name)) for setting in declared(self))


AnyGroup = TypeVar("AnyGroup", bound=Group)


def _checked(value: Any, setting: Field[Any]) -> Any:
    parameter, rules = setting.name.upper(), setting.metadata
    if "options" in rules and value not in rules["options"]:
        raise unknown_choice(value, parameter, rules["options"])
    if "range" in rules:
        least, most = rules["range"]
        return _number(value, parameter, least, most, rules["whole"])
    if "names" in rules:
        value = (value,) if isinstance(value, (str, int)) else tuple(dict.fromkeys(value))
        if len(value) > MOST_FIELDS:
            raise InputError(
                tr("Choose at most {limit:,} fields for {parameter}.", limit=MOST_FIELDS, parameter=parameter)
            )
    return value


def _number(value: Any, parameter: str, least: float, most: float, whole: bool) -> float:
    try:
        if least <= float(value) <= most and math.isfinite(float(value)):
            return round(float(value)) if whole else float(value)
    except (TypeError, ValueError):
        value = repr(value)
    raise InputError(tr("{value} is not a valid number for {parameter}.", value=value, parameter=parameter))


def _require_some(names: Sequence[str], parameter: str) -> None:
    if not names:
        raise InputError(tr("Choose at least one field for {parameter}.", parameter=parameter))


@dataclass
class ValueSettings(Group):
    fields: Sequence[str] = field_names()
    scaling: str = choice(choices.SCALINGS)
    metric: str = choice(choices.METRICS)
    categories: Sequence[str] = field_names()
    # Each of these two is text with semicolons, or a list or a dict, until it is checked.
    field_weights: Any = ""
    no_data: Any = ""
    decimal_mark: str = choice(choices.DECIMAL_MARKS)
    label_case: str = choice(choices.LABEL_CASES)

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_some(self.columns, "FIELDS")
        for name in set(self.fields) & set(self.categories):
            raise InputError(tr("“{field}” is under both FIELDS and CATEGORIES. Choose one.", field=name))
        require_angles(self.metric, len(self.fields) + 2 * len(self.categories))
        self.field_weights = read_field_weights(self.field_weights, self.columns)
        self.no_data = read_list(self.no_data)

    @property
    def columns(self) -> Sequence[str]:
        return (*self.fields, *self.categories)


def require_angles(metric: str, columns: int) -> None:
    if metric == "cosine" and columns < 2:
        raise InputError(tr("The cosine metric needs two fields or more. Add a field or change the metric."))


@dataclass
class LabelSettings(Group):
    """One `label`, or the `labels` of several plans."""

    label: str | None = None
    labels: Sequence[str] = field_names()

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_some(self.columns, "LABELS")

    @property
    def columns(self) -> Sequence[str]:
        return self.labels if self.label is None else (self.label,)


@dataclass
class GraphSettings(Group):
    """`weights` is the path of a file, a libpysal graph or a sparse matrix. `link_table` is a Source."""

    contiguity: str = choice(choices.PATH_CONTIGUITIES)
    tolerance: float | None = real(None)
    k: int = integer(6, 1)
    distance: float | None = real(None)
    weights: Any = None
    id_field: str | None = None
    connect: bool = False
    link_table: Any = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.weights is not None and self.link_table is not None:
            raise InputError(tr("Give either WEIGHTS or LINK_TABLE, not both."))
        if not self.is_given and self.contiguity == "distance" and self.distance is None:
            raise InputError(tr("The distance contiguity needs DISTANCE, which is under the advanced parameters."))

    @property
    def columns(self) -> Sequence[str]:
        return () if self.id_field is None else (self.id_field,)

    @property
    def is_given(self) -> bool:
        """Whether the links come from the user, and not from the shapes."""
        return self.weights is not None or self.link_table is not None

    @property
    def is_complete(self) -> bool:
        """Whether every unit is every other's neighbour, so that there is no graph."""
        return not self.is_given and self.contiguity == "complete"


@dataclass
class PathSettings(Group):
    linkage: str = choice(choices.LINKAGES)
    link_weight: str = choice(choices.LINK_WEIGHTS)
    directed: bool = False

    @property
    def closest(self) -> bool:
        return self.linkage == "closest"


@dataclass
class NearestSettings(Group):
    keep_self: bool = False


@dataclass
class ChanceSettings(Group):
    permutations: int | None = integer(None, 0, MOST_PERMUTATIONS)
    seed: int = integer(0, 0)


@dataclass
class PageSettings(Group):
    title: str = ""


@dataclass
class BuildSettings(Group):
    method: str = choice(choices.METHODS)
    min_regions: int = integer(2, 2)
    max_regions: int = integer(10, 2)
    improve: bool = True
    seed: int = integer(0, 0)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < len(self.counts) <= MOST_CANDIDATES:
            raise InputError(
                tr("MAX_REGIONS must be at least MIN_REGIONS, and less than {limit} above it.", limit=MOST_CANDIDATES)
            )

    @property
    def counts(self) -> range:
        return range(self.min_regions, self.max_regions + 1)

    @property
    def is_searched(self) -> bool:
        return self.method == "ward" and self.improve


@dataclass
class SearchSettings(Group):
    compactness: float = real(1.0, 0, 1000)
    population: str | None = None
    min_size: float | None = real(None)
    max_size: float | None = real(None)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.bounds[0] > self.bounds[1]:
            raise InputError(tr("MAX_SIZE must be at least MIN_SIZE."))

    @property
    def columns(self) -> Sequence[str]:
        return () if self.population is None else (self.population,)

    @property
    def bounds(self) -> tuple[float, float]:
        return self.min_size or 0.0, math.inf if self.max_size is None else self.max_size


@dataclass
class ImproveSettings(Group):
    """`locked` is a condition that the source understands."""

    max_moves: int | None = integer(None, 0)
    size_change: float = real(10.0)
    locked: Any = None
    seed: int = integer(0, 0)


class Settings:
    """The groups that one job takes, by their type. Any other group has its defaults."""

    def __init__(self, *groups: Group) -> None:
        self.groups = {type(group): group for group in groups}
        if self.path.link_weight == "file" and not self.graph.is_given:
            raise InputError(
                tr("LINK_WEIGHT=file needs a WEIGHTS file or a LINK_TABLE. Give one, or choose another link weight.")
            )
        if not self[BuildSettings].is_searched and self[SearchSettings].bounds != (0, math.inf):
            raise InputError(tr("Size bounds need METHOD=ward with IMPROVE. Choose that, or leave them empty."))

    def __getitem__(self, kind: type[AnyGroup]) -> AnyGroup:
        return cast(AnyGroup, self.groups.get(kind) or kind())

    def __contains__(self, kind: type[Group]) -> bool:
        return kind in self.groups

    @property
    def graph(self) -> GraphSettings:
        return self[GraphSettings]

    @property
    def path(self) -> PathSettings:
        return self[PathSettings]

    @property
    def columns(self) -> list[str]:
        """Every field that the job reads."""
        names = [name for group in self.groups.values() for name in group.columns]
        return list(dict.fromkeys(names))
