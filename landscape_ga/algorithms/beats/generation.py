"""The canonical GA's beats. They follow one couple and one child through a whole generation."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from landscape_ga.algorithms.beats.bits import BitFamily
from landscape_ga.core import Array, Batch, Bug, tr
from landscape_ga.core.events import PARENTS, Beat, Context, Ladder, Painter, Role
from landscape_ga.core.events.cards import Marked, ladder_of, times
from landscape_ga.core.events.plain_beat import plain_beat

if TYPE_CHECKING:
    from landscape_ga.algorithms.canonical import Mutated

SELECTION, CROSSOVER, MUTATION = slice(0, 2), slice(2, 4), slice(4, None)  # the beats of each step


def generation_beats(context: Context, chosen: Bug | None, step: slice) -> list[Beat]:
    """Which child is worth following shows only at the generation's end, so this looks ahead."""
    end: Context | None = context
    for _ in range([MUTATION, CROSSOVER, SELECTION].index(step)):
        end = end and end.following()
    if not end:  # the budget is spent before that
        return [plain_beat(context)]
    return GenerationBeats(end.parts[0], end, chosen, context.followed).all()[step]


class GenerationBeats:
    """On islands, they are those of the first."""

    def __init__(
        self, renewed: Mutated, context: Context, chosen: Bug | None, followed: int
    ) -> None:
        crossed, children = renewed.crossed, renewed.measured
        assert crossed.selected
        self.context, self.wording, self.renewed = context, context.wording, renewed
        self.selected = crossed.selected
        if not chosen and followed in children.ids:
            chosen = children[followed - int(children.ids[0])]
        row = crossed.row_to_show(chosen, children)
        row = crossed.example(children) if row is None else row
        parents = [crossed.parents[row], crossed.parents[int(crossed.mates[row])]]
        lineage = renewed.lineage(children[row])
        self.family = BitFamily(context, parents, children[row], lineage, renewed.rules)

    def all(self) -> list[Beat]:
        selected, family = self.selected, self.family
        places = [_place(bug, selected.population) for bug in family.parents]
        copies = partial(self._ladder, tr("Copies that it got"), selected.copies)
        paired, couple = copies(zip(places, PARENTS, strict=True)), self.renewed.couple_of(family)
        expected = replace(
            family.unknown(),
            name=tr("Fitness"),
            caption=selected.explanation(self.context),
            ladder=self._ladder(tr("Copies that it can expect"), selected.expected, []),
        )
        copied = replace(expected, name=tr("Copy"), caption=self._copied(), ladder=copies([]))
        beats = [
            expected,
            replace(copied, draw=self._draw_copies),
            *(
                replace(beat, ladder=paired, couple=couple, draw=partial(self._draw_losers, beat))
                for beat in self._breeding()
            ),
            replace(self._measured(), couple=couple),
        ]
        cycle = [beat.name for beat in beats]
        where = f"{tr('On island 1:')} " if len(self.context.parts) > 1 else ""
        return [
            replace(beat, cycle=cycle, caption=where + beat.caption, followed=family.child.id)
            for beat in beats
        ]

    def _ladder(self, title: str, amounts: Array, marked: Marked) -> Ladder:
        bugs = self.selected.population
        fitness, amounts = bugs.fitness[bugs.order], amounts[bugs.order]
        return ladder_of(self.wording, fitness, marked, title, amounts, times)

    def _copied(self) -> str:
        none, one, more = np.bincount(np.minimum(self.selected.copies, 2), minlength=3).tolist()
        return tr(
            "The copies are drawn. Bugs with none, which leave no children: {none}; with one: "
            "{one}; with more: {more}.",
            none=none,
            one=one,
            more=more,
        )

    def _breeding(self) -> list[Beat]:
        family = self.family
        text = tr("The copies pair up at random. We follow one couple, and one of its children.")
        beats = [family.drawn(tr("Pair up"), text), family.crossing()]
        if change := self.renewed.change():
            beats.append(family.mutation(*change))
        return [*beats, family.decoding()] if self.wording.has_map else beats

    def _measured(self) -> Beat:
        beat, child, after = self.family.measured(), self.family.child, self.renewed.came
        sentences, marked = [beat.caption, tr("The children now replace the old generation.")], []
        if child.id in after.ids:
            marked.append((_place(child, after), Role.CHILD))
        else:
            sentences.append(tr("This one is so low that an elite takes its place."))
        ladder = ladder_of(self.wording, after.fitness[after.order], marked)
        return replace(beat, caption=" ".join(sentences), ladder=ladder)

    def _draw_copies(self, painter: Painter) -> None:
        for each in self.context.parts:
            each.crossed.selected.draw(painter)

    def _draw_losers(self, beat: Beat, painter: Painter) -> None:
        """A bug without a copy stays crossed out until its generation is replaced."""
        for each in self.context.parts:
            each.crossed.selected.cross_out(painter)
        beat.draw(painter)


def _place(bug: Bug, bugs: Batch) -> int:
    """Counted from the lowest."""
    return int((bugs.ids[bugs.order] == bug.id).argmax())
