"""Building contiguous regions that meet the rules, for each count."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ...messages import listing, plural, sentences, tr
from ..analysis.study import Study
from ..arrays import Bools, Floats, Ints, pair_keys
from ..findings.names import unit_names
from ..progress import Phase
from ..regionalize.build import SMALLEST_SHARE, build_plans
from ..regionalize.most import most_regions_plan
from ..regionalize.problem import Bounds, Problem
from ..regionalize.ward import ward
from ..rules.checking import Break, described, find_breaks
from ..rules.islands import Islands
from ..rules.obstacles import Parts, find_obstacle
from ..rules.rules import NO_GROUP, SIZE, Rules
from .job import Job
from .rule_reading import search_problem

# Sizes that agree to this many digits are tied.
SIZE_DIGITS = 12


@dataclass(frozen=True)
class Attempt:
    """What came of one count. `codes` number the regions by falling size, and are None if no search was made.

    `failure` says why the rules are not met, and `breaks` where.
    """

    codes: Ints | None
    breaks: list[Break] = field(default_factory=list)
    failure: str = ""


def by_falling_size(codes: Ints, sizes: Floats) -> Ints:
    """Renumber regions from the largest down. Of equal ones, that with more units comes first."""
    shares = (np.bincount(codes, sizes) / (sizes.sum() or 1.0)).round(SIZE_DIGITS)
    order = np.lexsort((-np.bincount(codes), -shares))
    return np.argsort(order)[codes]


class ContiguousBuilder:
    """Builds regions on a study's units, whose scaled `values` are NaN where they lack one."""

    def __init__(self, job: Job, study: Study, values: Floats, rules: Rules) -> None:
        self._job = job
        self._study = study
        self._values = values
        self._rules = rules
        self._islands = Islands(study.graph, study.units.shapes, rules, job.progress)

    def attempts(self) -> dict[int, Attempt]:
        """Try every count. One that is shown to be impossible is searched only for its nearest plan."""
        settings = self._job.settings
        parts = Parts(self._islands.all_joined.parts, self._part_name)
        obstacles = {}
        for count in settings.region_counts:
            obstacle = find_obstacle(self._rules, count, parts, partial(unit_names, self._study))
            if obstacle:
                obstacles[count] = sentences(tr("A plan of {count:,} regions is impossible.", count=count), obstacle)
        counts = [count for count in settings.region_counts if count not in obstacles or settings.keep_nearest]
        found = self._searched(counts, may_retry=set(counts) - set(obstacles))
        attempts = {}
        for count in settings.region_counts:
            attempt = found.get(count, Attempt(None))
            if count in obstacles:
                attempt = replace(attempt, failure=obstacles[count])
            attempts[count] = attempt
        return attempts

    def most(self) -> tuple[Attempt, int]:
        """Try for as many regions as the floors allow. Return an upper bound on their count too."""
        islands = self._islands
        settings = self._job.settings
        parts = Parts(islands.all_joined.parts, self._part_name)
        obstacle = find_obstacle(self._rules, None, parts, partial(unit_names, self._study))
        failure = sentences(tr("The rules are impossible."), obstacle) if obstacle else ""
        if obstacle and not settings.keep_nearest:
            return Attempt(None, failure=failure), 0
        bridges = islands.every_bridge if settings.connect else islands.needed(self._bounds(1), None)
        attempt, most = self._most_with(bridges, may_retry=not obstacle)
        if attempt.breaks and not obstacle and not bridges.all():
            second, second_most = self._most_with(islands.every_bridge, may_retry=True)
            if not second.breaks:
                attempt, most = second, second_most
        if settings.keep_nearest or not attempt.breaks:
            self._tell_of_bridges(attempt)
        return replace(attempt, failure=failure or attempt.failure), most

    def _most_with(self, bridges: Bools, may_retry: bool) -> tuple[Attempt, int]:
        """Search on the graph with these bridges. If an upper bound is then missed, try ever fewer regions."""
        job = self._job
        graph = self._islands.joined(bridges)
        rules = _loosened(self._rules, graph.parts, 1)
        fewest, most = rules.count_range(graph.parts)
        problem = search_problem(self._study, graph, self._values, rules)
        codes = most_regions_plan(problem, self._bounds(1), most, job.settings.seed, job.progress)
        count = int(codes.max()) + 1
        first = self._checked(self._numbered(codes, problem), count)
        if not first.breaks or not may_retry:
            return first, most
        for fewer in _falling_counts(min(max(count, fewest), most), fewest):
            attempt = self._with_bridges({fewer: bridges})[fewer]
            if not attempt.breaks:
                return attempt, most
        return first, most

    def _searched(self, counts: list[int], may_retry: set[int]) -> dict[int, Attempt]:
        """Search with the fewest bridges, and where that fails, again with all."""
        islands = self._islands
        bridges = {count: self._bridges_for(count) for count in counts}
        found = self._with_bridges(bridges)
        failed = [count for count in may_retry if found[count].breaks and not bridges[count].all()]
        for count, second in self._with_bridges(dict.fromkeys(failed, islands.every_bridge)).items():
            if not second.breaks:
                found[count] = second
        for count in reversed(counts):
            if self._job.settings.keep_nearest or not found[count].breaks:
                self._tell_of_bridges(found[count])
        return found

    def _bridges_for(self, count: int) -> Bools:
        settings = self._job.settings
        if settings.connect:
            return self._islands.every_bridge
        if not settings.searches:
            # Ward's counts are all cut from one tree.
            count = settings.min_regions
        bounds = self._bounds(count)
        if self._wishes_smallest:
            low = bounds.low.copy()
            low[SIZE] = SMALLEST_SHARE * self._rules.amounts[:, SIZE].sum() / count
            bounds = Bounds(np.minimum(low, bounds.high), bounds.high)
        return self._islands.needed(bounds, count)

    @property
    def _wishes_smallest(self) -> bool:
        """Whether the user set no smallest size, so that the search sets its own."""
        settings = self._job.settings
        return settings.min_size is None and settings.balance is None and not self._bounds(1).low.any()

    def _bounds(self, count: int) -> Bounds:
        """Merge the bounds for a count. Of two that contradict each other, the upper one is aimed at."""
        bounds = self._rules.combined(self._rules.bounds(count))
        return Bounds(np.minimum(bounds.low, bounds.high), bounds.high)

    def _with_bridges(self, bridges: dict[int, Bools]) -> dict[int, Attempt]:
        """Search each count on the graph with its bridges. Counts on the same graph share one search."""
        counts_by_graph = defaultdict(list)
        for count, chosen in bridges.items():
            counts_by_graph[chosen.tobytes()].append(count)
        found: dict[int, Attempt] = {}
        for counts in counts_by_graph.values():
            plans = self._plans(bridges[counts[0]], counts)
            found |= {count: self._checked(codes, count) for count, codes in plans.items()}
        return found

    def _plans(self, bridges: Bools, counts: list[int]) -> dict[int, Ints]:
        """Run the search. For the nearest plan of an impossible request, the rules that block it give way."""
        job = self._job
        graph = self._islands.joined(bridges)
        too_few = [count for count in counts if count < graph.part_count]
        if too_few and self._rules.within:
            without_within = ContiguousBuilder(job, self._study, self._values, replace(self._rules, within=None))
            plans = without_within._plans(without_within._islands.every_bridge, too_few)
            return plans | self._plans(bridges, [count for count in counts if count not in too_few])
        counts = [count for count in counts if count not in too_few]
        if not counts:
            return {}
        rules = _loosened(self._rules, graph.parts, max(counts))
        problem = search_problem(self._study, graph, self._values, rules)
        if job.settings.searches:
            bounds = list(map(self._bounds, counts))
            found = build_plans(problem, counts, bounds, self._wishes_smallest, job.settings.seed, job.progress)
        else:
            job.progress.begin(Phase.CLUSTERING)
            found = ward(problem, counts, job.progress)
        return {count: self._numbered(codes, problem) for count, codes in zip(counts, found)}

    def _numbered(self, codes: Ints, problem: Problem) -> Ints:
        """Number a search's regions by falling size, in the order of the rows."""
        return self._study.layout.restored(by_falling_size(codes, problem.amounts[:, SIZE]))

    def _checked(self, codes: Ints, count: int) -> Attempt:
        names = [str(number) for number in range(1, count + 1)]
        breaks = find_breaks(self._rules, self._rules.bounds(count), codes, names)
        if not breaks:
            return Attempt(codes)
        not_found = tr(
            "No plan of {count:,} regions that meets the rules was found, though one may exist.", count=count
        )
        return Attempt(
            codes, breaks, sentences(not_found, tr("The nearest plan misses {rules}.", rules=described(breaks)))
        )

    def _part_name(self, part: int) -> str:
        """Name a part by its value of WITHIN, or else by one of its units."""
        within = self._rules.within
        parts = self._islands.all_joined.parts
        if not parts.any():
            return tr("the whole map")
        units = np.flatnonzero(parts == part)
        if within:
            return tr("“{value}” of “{field}”", value=within.names[within.codes[units[0]]], field=within.field)
        return tr("the separate part that holds {unit}", unit=unit_names(self._study, units[:1])[0])

    def _tell_of_bridges(self, attempt: Attempt) -> None:
        """Name the gaps that some region of a plan spans."""
        if attempt.codes is None:
            return
        bridges = self._islands.bridges
        used = bridges.take(attempt.codes[bridges.first] == attempt.codes[bridges.second])
        if not len(used.width):
            return
        these = unit_names(self._study, used.first[:11])
        those = unit_names(self._study, used.second[:11])
        self._job.log.info(
            plural(
                len(used.width),
                "1 link was added across the shortest gap, to join separate parts: {links}.",
                "{count:,} links were added across the shortest gaps, to join separate parts: {links}.",
                links=listing((f"{this} – {that}" for this, that in zip(these, those)), 10),
            )
        )


def _falling_counts(first: int, last: int) -> list[int]:
    """List counts from the first down to the last, in steps that double."""
    counts = []
    drop = 0
    while first - drop > last:
        counts.append(first - drop)
        drop = 2 * drop + 1
    return [*counts, last]


def _loosened(rules: Rules, parts: Ints, count: int) -> Rules:
    """Split TOGETHER's groups by part, and drop the rule if it leaves fewer blocks than regions."""
    if rules.together is None:
        return rules
    codes = rules.together.codes.copy()
    grouped = codes != NO_GROUP
    shares, codes[grouped] = np.unique(pair_keys(codes[grouped], parts[grouped], len(parts)), return_inverse=True)
    if len(shares) + np.count_nonzero(~grouped) < count:
        return replace(rules, together=None)
    return replace(rules, together=replace(rules.together, codes=codes))
