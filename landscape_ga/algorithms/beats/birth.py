"""Genitor's beats: rank, draw parents, mix their genes, measure the child, and remove one bug."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from landscape_ga.algorithms.beats.bits import BitFamily
from landscape_ga.algorithms.beats.family import Family
from landscape_ga.algorithms.beats.points import PointFamily
from landscape_ga.core import Array, Bug, Genome, fill, fitness_of, percent, tr
from landscape_ga.core.events import PARENTS, Beat, Context, Couple, Ladder, Lineage, Role
from landscape_ga.core.events.cards import Marked, ladder_of

if TYPE_CHECKING:
    from landscape_ga.algorithms.births import Born, Removed
    from landscape_ga.algorithms.genitor import Genitor


class BirthBeats:
    """All the beats but the last, which is the removal's."""

    def __init__(self, birth: Born, context: Context) -> None:
        self.birth, self.context, self.wording = birth, context, context.wording
        self.family = _family(birth, context, birth.parents)
        self.everyone = fitness_of(context.bugs)
        self.before = context.standing.fitness
        self.drawn = list(zip(map(context.standing.place, birth.parents), PARENTS, strict=True))

    def all(self) -> list[Beat]:
        family, chances = self.family, self.birth.rules.parent_odds(self.before)
        ranked = replace(
            family.unknown(),
            name=tr("Rank"),
            caption=self._ranked(chances),
            ladder=self._ladder(self.before, chances, []),
        )
        how = tr("A lottery with these chances picks two parents. Any bug could have won.")
        if chances is None or not chances.all():
            how = tr("Two different bugs are picked as parents.")
        if callable(rule := self.birth.rules.parents):
            how = tr("{rule} picks the parents.", rule=rule)
        if remarks := self.birth.remarks(self.context):
            how = " ".join([tr("A lottery picks two parents."), *remarks])
        drawn = replace(family.drawn(tr("Draw parents"), how), draw=self.birth.draw_reach)
        before = self._ladder(self.before, chances, self.drawn)
        after = ladder_of(self.wording, self.everyone, _marked(self.birth, self.context.bugs))
        beats = [replace(beat, ladder=before) for beat in (drawn, *family.mixing())]
        beats.append(replace(family.measured(), ladder=after))
        cycle, couple = _cycle(family), self._couple(family)
        return [
            replace(ranked, cycle=cycle),
            *(replace(each, cycle=cycle, couple=couple) for each in beats),
        ]

    def _couple(self, family: Family) -> Couple:
        """Under sharing, a moved parent would change every bug's chance."""
        moved = None if self.birth.rules.sharing else partial(self._imagined, family)
        return Couple(family.parents, family.children, moved)

    def _ladder(self, fitness: Array, chances: Array | None, marked: Marked) -> Ladder:
        title, rules = tr("Chance in a draw of a parent"), self.birth.rules
        if rules.mating_radius:
            title = tr("Chance to be parent 1")
        return _named(ladder_of(self.wording, fitness, marked, title, chances), rules)

    def _ranked(self, chances: Array | None) -> str:
        text = self.wording.pick(
            tr("The {count} bugs line up by height."), tr("The {count} bugs line up by value.")
        )
        if self.birth.rules.sharing:
            text = tr("The {count} bugs line up by shared height: height over the crowd nearby.")
        if chances is None:
            return fill(text, count=len(self.before))
        if np.allclose(chances, chances[0], atol=0):
            text += " " + tr("Each has the same chance to be drawn as a parent: {best}.")
        else:
            text += " " + tr(self.birth.rules.parent_rule.explanation)
        best, worst = percent(chances[-1]), percent(chances[0])
        rules = vars(self.birth.rules)
        return fill(text, **rules, count=len(self.before), best=best, worst=worst)

    def _imagined(self, family: Family, moved: int, genome: Genome) -> Beat:
        """With one of the parents elsewhere, and so at another rank."""
        parents = list(family.parents)
        parents[moved] = family.bug_at(genome, parents[moved].id)
        fitness, rows = self.before.copy(), [row for row, _ in self.drawn]
        fitness[rows] = [parent.fitness for parent in parents]
        order = fitness.argsort(kind="stable")
        marked = zip(order.argsort()[rows].tolist(), PARENTS, strict=True)
        ladder = self._ladder(fitness[order], self.birth.rules.parent_odds(fitness[order]), marked)
        text = tr("What if parent {number} stood here, {at}? The run itself stays as it is.")
        caption = fill(text, number=moved + 1, at=self.wording.at(parents[moved].fitness))
        family = _family(self.birth, self.context, parents)
        return replace(family.imagined(caption), ladder=ladder, couple=self._couple(family))


def removal_beat(removal: Removed, context: Context) -> Beat:
    birth, victim, wording = removal.birth, removal.bug, context.wording
    family, standing = _family(birth, context, birth.parents), context.standing
    marked = zip(map(standing.place, (*birth.parents, birth.child, victim)), Role, strict=True)
    chances = context.odds.chances if context.odds else None
    ladder = ladder_of(wording, standing.fitness, marked, tr("Chance of removal"), chances)
    rule = removal.rules.removal_rule
    return Beat(
        cycle=_cycle(family),
        name=tr("Remove one"),
        caption=removal.told(context, rule.explanation),
        ladder=_named(ladder, removal.rules),
        table=family.full_table(),
        members=[*family.members(birth.child.genome), family.with_height(Role.VICTIM, victim)],
        news=[Role.VICTIM],
        focus=[*family.focus(), birth.child.genome, victim.genome],
        draw=removal.draw_rivals,
    )


def _named(ladder: Ladder, rules: Genitor) -> Ladder:
    return ladder._replace(quantity=tr("Shared height")) if rules.sharing else ladder


def _family(birth: Born, context: Context, parents: Sequence[Bug]) -> Family:
    if context.coding:
        return BitFamily(context, parents, birth.child, Lineage.of(birth.child), birth.rules)
    return PointFamily(context, birth, parents)


def _cycle(family: Family) -> list[str]:
    mixing = family.mixing_names()
    return [tr("Rank"), tr("Draw parents"), *mixing, tr("Measure"), tr("Remove one")]


def _marked(birth: Born, bugs: Sequence[Bug]) -> Marked:
    """The family's places among the bugs."""
    family = zip((*birth.parents, birth.child), (*PARENTS, Role.CHILD), strict=True)
    return [(bisect_left(bugs, bug), role) for bug, role in family]
