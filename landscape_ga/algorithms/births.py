"""Genitor's two steps, a birth and a removal, as the window presents them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import dist
from operator import ne
from typing import TYPE_CHECKING

import numpy as np

from landscape_ga.algorithms.beats.birth import BirthBeats, removal_beat
from landscape_ga.core import Bug, Coded, Genome, fill, ids_of, percent, tr, tr_noop
from landscape_ga.core.events import (
    Beat,
    Context,
    Event,
    Lineage,
    Mark,
    Odds,
    Painter,
    Roles,
    Standing,
    phase,
)
from landscape_ga.settings import values_of

if TYPE_CHECKING:
    from landscape_ga.algorithms.genitor import Genitor

RINGS_CLOSE, OUTLINE_GROWS, CHILD_APPEARS = (0.0, 0.25), (0.32, 0.62), (0.72, 1.0)
ANY_CHILD: str = tr_noop("had a child at height {height}.")


@dataclass(slots=True)
class Born(Event):
    """Two parents had a child."""

    child: Bug
    parents: tuple[Bug, Bug]  # in the order drawn
    ranks: tuple[int, int]  # theirs before the birth; 1 is the lowest
    rules: Genitor
    unmutated: Genome | None  # where the child would have been, if it mutated
    window: Sequence[Bug] = ()  # those that a removal picked its rival from
    label = tr_noop("Step: Recombination")
    charts, seconds, mid_cycle = ("strings", "odds"), 1.3, True
    has_beats = True

    @classmethod
    def hint_after(cls, previous: Event | None) -> str:
        if isinstance(previous, Removed):
            return tr("A bug was removed. Step breeds the next; Go runs.")
        return tr("Ready. Go runs; Step shows one birth.")

    @property
    def subject(self) -> Bug:
        return self.child

    def caption(self, context: Context) -> str:
        is_plain = self.unmutated is None and not isinstance(self.child.genome, Coded)
        where = self.rules.recombination_rule.sentence if is_plain else ANY_CHILD
        text = context.wording.pick(
            f"{tr(self.rules.parent_rule.sentence)} {tr(where)}",
            tr("Parents at {a} and {b} had a child at {height}."),
        )
        a, b, height = (context.wording.value(bug.fitness) for bug in (*self.parents, self.child))
        rank_a, rank_b = self.ranks
        blanks = {"a": a, "b": b, "height": height, "rank_a": rank_a, "rank_b": rank_b}
        first = fill(text, **values_of(self.rules) | blanks)
        return " ".join(filter(None, [first, self._mutation(context), *self.remarks(context)]))

    def remarks(self, context: Context) -> list[str]:
        """On the part that distance had in the draw of the parents."""
        remarks, radius, (mother, father) = [], self.rules.mating_radius, self.parents
        if self.rules.sharing:
            standing = context.standing
            shared = (standing.fitness.item(standing.place(bug)) for bug in self.parents)
            remarks.append(tr("The draw went by their shared heights, {0} and {1}.", *shared))
        if radius and dist(mother.genome, father.genome) > radius:
            remarks.append(
                tr("Nobody was within {0} of the first, so it took the nearest.", radius)
            )
        elif radius:
            remarks.append(tr("The second was drawn among those within {0} of the first.", radius))
        return remarks

    def standing(self, context: Context) -> Standing:
        return self.rules.standing(context.bugs, without=self.child)

    def draw_reach(self, painter: Painter) -> None:
        """Who counted as near."""
        if self.rules.mating_radius:
            painter.reach(self.parents[0].genome, self.rules.mating_radius)
        elif self.rules.sharing:
            for parent in self.parents:
                painter.reach(parent.genome, self.rules.sharing)

    def _mutation(self, context: Context) -> str:
        if self.unmutated is None:
            return ""
        if isinstance(self.unmutated, Coded):
            flips = sum(map(ne, self.unmutated.genes, self.child.genome.genes, strict=True))
            return tr("Bits flipped: {count}.", count=flips)
        dx, dy, *_ = [f"{each:+}" for each in np.subtract(self.child.genome, self.unmutated)] * 2
        text = tr("A mutation shifted it by {dx} in x and {dy} in y.")
        return fill(context.wording.pick(text, tr("A mutation shifted it.")), dx=dx, dy=dy)

    def hills_caption(self, hill_of: Callable[[Bug], str]) -> str:
        one, other, child = map(hill_of, (*self.parents, self.child))
        if one == other:
            return tr("A local mating, on hill {hill}.", hill=one)
        crossing = tr("A cross-hill mating, {one} with {other}: the child is on {child}.")
        return fill(crossing, one=one, other=other, child=child)

    def draw(self, painter: Painter) -> None:
        self.draw_reach(painter)
        mother, father = (parent.genome for parent in self.parents)
        rule, grown = self.rules.recombination_rule, phase(painter.progress, OUTLINE_GROWS)
        if grown and rule.draw and not isinstance(mother, Coded):
            rule.draw(painter, mother, father, grown, **rule.keywords(self.rules))
        elif grown:  # the child can be far from both, so each parent gets a line to it
            for genome in mother, father:
                painter.dashes(genome, self.unmutated or self.child.genome, grown)
        for parent in self.parents:
            painter.ring(parent, tr("parent"), phase(painter.progress, RINGS_CLOSE))
        appeared = phase(painter.progress, CHILD_APPEARS)
        if appeared and self.unmutated is not None:
            painter.jump(self.unmutated, self.child.genome, appeared)
            painter.star(self.child, tr("mutant"), appeared)
        elif appeared:
            painter.star(self.child, tr("child"), appeared)

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        return BirthBeats(self, context).all()

    def unborn(self, progress: float) -> Bug | None:
        return None if phase(progress, CHILD_APPEARS) else self.child

    def odds(self, context: Context) -> Odds | None:
        standing = context.standing
        if (chances := self.rules.parent_odds(standing.fitness)) is None:
            return None
        title = tr_noop("Chance of being the first parent, by rank")
        if self.rules.sharing:
            title = tr_noop("Chance of being the first parent, by rank of shared height")
        return Odds(title, standing.fitness, chances, list(map(standing.place, self.parents)))

    def roles(self) -> Roles:
        return Roles(self.parents, [self.child])

    def featured(self) -> tuple[Bug, str]:
        return self.child, tr("The child: {value}")

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        return Lineage.of(chosen or self.child)


@dataclass(slots=True)
class Removed(Event):
    """A bug was taken out of the population."""

    bug: Bug
    rank: int  # before the removal; 1 is the lowest
    rules: Genitor
    rival: Bug | None  # who it lost to, if it had to compete with one bug
    birth: Born  # that made one too many
    label = tr_noop("Step: Selection")
    hint = tr_noop("A child was born. Step removes one bug.")
    charts, has_beats = ("odds",), True

    @property
    def subject(self) -> Bug:
        return self.bug

    def caption(self, context: Context) -> str:
        return self.told(context)

    def told(self, context: Context, sentence: str = "") -> str:
        """In the words of its rule, unless there is another `sentence`."""
        rule, wording, count = self.rules.removal_rule, context.wording, len(context.bugs) + 1
        was_child = rule.child_sentence and self.bug.id > ids_of(context.bugs).max()
        blanks = {
            "at": wording.at(self.bug.fitness),
            "height": wording.value(self.bug.fitness),
            "rival": self.rival and wording.value(self.rival.fitness),
            "worst": wording.pick(tr("The lowest"), tr("The worst")),
            "rank": self.rank,
            "count": count,
            "chance": percent(context.odds.chances[context.odds.chosen[0]])
            if context.odds
            else "?",
            "even": percent(1 / count),
        }
        text = sentence or (rule.child_sentence if was_child else rule.sentence)
        if not self.rules.sharing:
            return tr(text, **values_of(self.rules) | blanks)
        standing = context.standing
        shared = standing.fitness.item(standing.place(self.bug))
        remark = tr(
            "What counts is its shared height, {shared}: its height over a crowd of {crowd:.1f}.",
            shared=shared,
            crowd=max(self.bug.fitness, 1) / shared,
        )
        blanks["worst"] = tr("By shared height, the lowest")
        return f"{tr(text, **values_of(self.rules) | blanks)} {remark}"

    def standing(self, context: Context) -> Standing:
        return self.rules.standing(context.bugs, also=self.bug)

    def draw_rivals(self, painter: Painter) -> None:
        """Those that had a part in its removal."""
        if self.rules.sharing:
            painter.reach(self.bug.genome, self.rules.sharing)
        painter.marks(np.array([bug.genome for bug in self.birth.window]), Mark.PICKED, 2)
        if self.rival:
            painter.dashes(self.bug.genome, self.rival.genome)

    def draw(self, painter: Painter) -> None:
        self.draw_rivals(painter)
        if self.rival:
            painter.ring(self.rival, tr("stays"))
        painter.cross_out(self.bug, tr("removed"))

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        return [removal_beat(self, context)]

    def odds(self, context: Context) -> Odds | None:
        standing = context.standing
        heights, place = standing.fitness, standing.place(self.bug)
        chances = self.rules.removal_odds(heights)
        if self.rules.removal_rule.follows_from_birth:
            chances = np.eye(1, len(heights), place)[0]
        if chances is None:
            return None
        title, by_height = context.wording.pick(
            (tr_noop("Each bug's chance of being removed, by height"), True),
            (tr_noop("Each bug's chance of being removed, by rank"), False),
        )
        if self.rules.sharing:
            title, by_height = tr_noop("Chance of being removed, by rank of shared height"), False
        return Odds(title, heights, chances, [place], Mark.LOST, by_height)

    def roles(self) -> Roles:
        return Roles(victims=[self.bug])
