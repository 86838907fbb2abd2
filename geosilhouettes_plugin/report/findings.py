"""What a report found and what to do about it, for a reader who has never heard of a silhouette."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..core.analysis import reasons
from ..core.analysis.summaries import explained_variance
from ..core.arrays import Ints
from ..core.jobs.report import Assessment
from ..measures import Measure
from ..messages import plural, tr
from .wording import Wording

# Below this, a score's misfit is too slight to send anyone to look.
CLEAR_MISFIT = -0.25


class Finding(NamedTuple):
    headline: str
    detail: str


def to_do(advice: str) -> Finding:
    return Finding(tr("What to do:"), advice)


def differences(words: Wording) -> Finding:
    """How much the regions explain, and where the field that they explain best is highest."""
    plan, profile = words.plan, words.profile
    share = explained_variance(plan.study.scaled, plan.regions)
    if np.isnan(share):
        return Finding(tr("All units have the same values."), tr("Choose fields that vary."))
    headline = tr("The regions account for {share:.0%} of the differences between units.", share=share)
    field, details = int(np.nanargmax(profile.explained)), []
    name = words.fields[field]
    if len(words.fields) > 1:
        details.append(tr("They say most about {field} ({share:.0%}).", field=name, share=profile.explained[field]))
    if not words.is_category(field):
        means = profile.means[:, field]
        high, low = (words.value(field, mean) for mean in (means.max(), means.min()))
        top, bottom = words.regions[means.argmax()], words.regions[means.argmin()]
        ends = tr(
            "On average, {field} is highest in “{top}” ({high}) and lowest in “{bottom}” ({low}).",
            field=name,
            top=top,
            high=high,
            bottom=bottom,
            low=low,
        )
        details += [ends] * (high != low)
    return Finding(headline, " ".join(details))


class Findings:
    def __init__(self, result: Assessment) -> None:
        self.result, self.plan = result, result.plan
        self.words = Wording(result.job, result.plan)

    @cached_property
    def real_borders(self) -> Ints:
        """From the largest step down."""
        borders = self.result.borders
        order = np.argsort(-borders["step"], kind="stable")
        return order[borders["real"][order] == 1]

    def misfits(self, measure: Measure) -> Ints:
        """The units that score below 0, from the worst up."""
        score = self.plan.scores(measure).score
        below = np.flatnonzero(score < 0)
        return below[np.argsort(score[below], kind="stable")]

    def reasons(self, measure: Measure, units: Ints) -> list[str]:
        nearest = self.plan.scores(measure).nearest.region[units]
        fields = reasons.leading_fields(self.plan, units, nearest)
        return [self.words.unit_reason(*each, measure is Measure.BOUNDARY) for each in zip(units, nearest, fields)]

    @property
    def named_regions(self) -> list[int]:
        """Those that the findings speak of."""
        plan, profile = self.plan, self.words.profile
        borders, units = self.real_borders[:1], self.misfits(Measure.BOUNDARY)[:1]
        means = profile.means[:, np.nan_to_num(profile.explained).argmax()]
        sides = [*plan.borders.a.region[borders], *plan.borders.b.region[borders]]
        moves = [*plan.regions.codes[units], *plan.scores(Measure.BOUNDARY).nearest.region[units]]
        return list(dict.fromkeys(map(int, [*sides, *moves, means.argmax(), means.argmin()])))

    @property
    def all(self) -> list[Finding]:
        if not len(self.plan.borders):
            untouched = Finding(tr("No two regions touch."), tr("So their borders cannot be judged."))
            advice = tr(
                "If the shapes have gaps between them, set a gap to close, or choose another kind of neighbour."
            )
            return [untouched, differences(self.words), self._chance(), to_do(advice)]
        return [self._borders(), self._misfits(), differences(self.words), self._chance(), self._advice()]

    def _borders(self) -> Finding:
        count, real = len(self.plan.borders), self.real_borders
        if self.plan.is_fitted:
            built = tr(
                "These regions were built from these same fields, so their borders would show steps even on noise."
            )
            return Finding(tr("There is no verdict on the borders."), built)
        if not len(real):
            nowhere = tr("Nowhere does the data jump by more than its own variation would explain.")
            return Finding(tr("No border is real."), nowhere)
        headline = plural(
            len(real), "1 of {all:,} borders is real.", "{count:,} of {all:,} borders are real.", all=count
        )
        a, b = self.words.sides(real[0])
        detail = tr(
            "At a real border, the data jumps by more than its own variation would explain. The largest step is "
            "from “{a}” to “{b}”, where {reason}.",
            a=a,
            b=b,
            reason=self.words.border_reason(real[0]),
        )
        return Finding(headline if count > 1 else tr("The one border is real."), detail)

    def _misfits(self) -> Finding:
        scores, misfits, words = self.plan.scores(Measure.BOUNDARY), self.misfits(Measure.BOUNDARY), self.words
        if not len(misfits):
            return Finding(tr("No unit on a border would fit better next door."), "")
        headline = plural(
            len(misfits),
            "1 of the {all:,} units on a border would fit better next door.",
            "{count:,} of the {all:,} units on a border would fit better next door.",
            all=scores.count,
        )
        worst = misfits[:1]
        clearest = tr(
            "The clearest case is {unit}, in “{home}”, which is more like “{other}” ({reason}).",
            unit=words.names(worst)[0],
            home=words.regions[self.plan.regions.codes[worst[0]]],
            other=words.regions[scores.nearest.region[worst[0]]],
            reason=self.reasons(Measure.BOUNDARY, worst)[0],
        )
        clear = int((scores.score < CLEAR_MISFIT).sum())
        margin = plural(clear, "The difference is large for 1 unit.", "The difference is large for {count:,} units.")
        return Finding(headline, f"{margin if clear else tr('The difference is nowhere large.')} {clearest}")

    @property
    def _passes(self) -> list[bool]:
        return [chance.is_better for chance in self.result.chances.values() if chance.has_verdict]

    def _chance(self) -> Finding:
        passes = self._passes
        if not passes:
            why = tr("Regions built from these same fields can beat chance even on noise.")
            too_few = tr("Too few random regions were drawn to compare with.")
            return Finding(tr("There is no verdict against chance."), why if self.plan.is_fitted else too_few)
        if all(passes):
            beaten = tr("They follow the data more closely than compact regions drawn at random, by every test.")
            return Finding(tr("The regions fit better than chance."), beaten)
        if not any(passes):
            matched = tr("In no test do they beat compact regions drawn at random.")
            return Finding(tr("The regions fit no better than chance."), matched)
        mixed = tr(
            "The regions beat compact ones drawn at random in {count} of {all} tests.",
            count=sum(passes),
            all=len(passes),
        )
        return Finding(tr("Against chance, the evidence is mixed."), mixed)

    def _advice(self) -> Finding:
        real, steps = len(self.real_borders), []
        if self.plan.is_fitted:
            steps.append(
                tr("To learn whether these regions are real, report on fields that were not used to build them.")
            )
        elif not real and self._passes and not any(self._passes):
            steps.append(
                tr(
                    "These fields give no reason for these borders, though there may be others. For regions that "
                    "follow the data, use “Build regions”."
                )
            )
        elif 0 < real < len(self.plan.borders):
            steps.append(
                tr(
                    "The data supports the real borders. The others show no clear step, or are too short to "
                    "tell: question those first."
                )
            )
        elif real:
            steps.append(tr("The data supports these borders."))
        else:
            steps.append(tr("Do not read any one border as a break in the data."))
        if len(self.misfits(Measure.BOUNDARY)):
            steps.append(
                tr(
                    "Moving all the units that fit next door could split regions or upset their sizes: “Improve "
                    "regions” finds the moves that keep them whole."
                )
            )
        return to_do(" ".join(steps))
