"""The beats in which genes mix, where they are the variables themselves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import TYPE_CHECKING

import numpy as np

from landscape_ga.algorithms.beats.family import Family
from landscape_ga.core import Array, Bug, Genome, Recorder, Recording, fill, tr
from landscape_ga.core.events import REVEALED, Beat, Context, Painter, Role, Span, phase
from landscape_ga.settings import values_of
lazy from landscape_ga.algorithms.operators.own_rules import OwnRules

if TYPE_CHECKING:
    from landscape_ga.algorithms.births import Born

OUTLINE_GROWS = 0.2, 0.55


class PointFamily(Family):
    """Mix x, mix y, and perhaps mutate."""

    def __init__(self, context: Context, birth: Born, parents: Sequence[Bug]) -> None:
        super().__init__(context, parents, birth.child)
        self.rules, self.rule = birth.rules, birth.rules.recombination_rule
        self.mutated = birth.unmutated is not None
        self.crossed = birth.unmutated or birth.child.genome
        self.genes = [(parents[0].genome[gene], parents[1].genome[gene]) for gene in self._shown]
        span, settings = self.rule.mixing.span, self.rule.keywords(self.rules)
        self.spans = [span and span(*values, **settings) for values in self.genes]

    @property
    def _shown(self) -> range:
        return range(len(self.columns.names))

    def mixing_names(self) -> list[str]:
        names = [tr("Mix {gene}", gene=name) for name in self.columns.names]
        return [*names, tr("Mutate")] if self.rules.mutation_rate else names

    def mixing(self) -> list[Beat]:
        beats = [self._mixed(gene) for gene in self._shown]
        return [*beats, self._mutation()] if self.rules.mutation_rate else beats

    def genes_of_parents(self) -> str:
        one, other = (
            ",\N{NO-BREAK SPACE}".join(map(self.columns.gene, bug.genome[:2]))
            for bug in self.parents
        )
        if self.wording.problem.space.variables > 2:
            one, other = f"{one}, …", f"{other}, …"
        return tr("Their genes are ({one}) and ({other}).", one=one, other=other)

    def children(self, count: int) -> Array:
        problem, rules, (mother, father) = self.wording.problem, self.rules, self.parents
        world = SimpleNamespace(problem=problem, random=Random(self.child.id).random)
        own = OwnRules(rules, problem.space, Recorder(Recording(problem, self.child.id)))
        cross, mutate = rules.breeding(problem, own)
        children = [cross(mother.genome, father.genome, world.random) for _ in range(count)]
        return np.array([mutate(child, rules, world) or child for child in children])

    def focus(self) -> list[Genome]:
        """The parents, and the corners of where their child can be."""
        ends = [
            span[:2] if span else pair for span, pair in zip(self.spans, self.genes, strict=True)
        ]
        return [*super().focus(), *zip(*ends, strict=True)]

    def imagined(self, sentence: str) -> Beat:
        return replace(super().imagined(sentence), spans=self.spans, draw=self._outline)

    def measured(self) -> Beat:
        return replace(super().measured(), spans=self.spans, draw=self._outline_and_jump)

    def _mixed(self, gene: int) -> Beat:
        known = gene + 1
        rows = [*self.parent_rows(), self.child_row(self.crossed[:known])]
        beat = Beat(
            name=self.mixing_names()[gene],
            caption=" ".join(filter(None, self._sentences(gene))),
            table=self.columns.table(rows, news=[gene]),
            members=self.members(self.crossed, known),
            news=[Role.CHILD],
            spans=self.spans[:known],
            focus=[*self.focus(), self.crossed],
        )
        return replace(beat, draw=partial(self._outline, grows=True)) if gene else beat

    def _sentences(self, gene: int) -> list[str]:
        (a, b), value, written = self.genes[gene], self.crossed[gene], self.columns.gene
        span, name = self.spans[gene] or Span(a, b), self.columns.names[gene]
        if a == b == value:
            return [tr("Both parents have {0} = {1}, and so has the child.", name, written(a))]
        figures = {"a": a, "b": b, "low": span.low, "high": span.high, "value": value}
        blanks = {key: written(figure) for key, figure in figures.items()} | {"gene": name}
        sentences = [tr(self.rule.mixing.sentence, **values_of(self.rules) | blanks)]
        space = self.wording.problem.space
        first, last = space.low[gene], space.high[gene] - space.whole
        if value in (first, last) and not self.rule.stays_inside:
            sentences.append(tr("That is the edge, onto which every draw beyond it is moved."))
        elif span.low < first or span.high > last:
            sentences.append(tr("A draw beyond the edge would be moved onto it."))
        if gene and self.wording.has_map:
            sentences.append(tr(self.rule.mixing.outcome))
        elif gene and space.variables > 2:
            sentences.append(tr("So it goes with every other gene."))
        return sentences

    def _mutation(self) -> Beat:
        text = tr("A child mutates with a chance of {rate:.3g}%. This one does not.")
        if self.mutated:
            text = tr("A child mutates with a chance of {rate:.3g}%. This one does: {shifts}.")
        if callable(self.rules.mutation):
            unchanged = tr("This child's genes stay as they are.")
            text = tr("{rule} changes the child: {shifts}.") if self.mutated else unchanged
        shifts = [
            tr("{gene} from {0} to {1}", *map(self.columns.gene, values), gene=name)
            for name, *values in zip(
                self.columns.names, self.crossed, self.child.genome, strict=False
            )
        ]
        rows = [*self.parent_rows(), self.child_row(self.child.genome)]
        return Beat(
            name=tr("Mutate"),
            caption=fill(
                text,
                rate=100 * self.rules.mutation_rate,
                rule=self.rules.mutation,
                shifts=", ".join(shifts),
            ),
            table=self.columns.table(rows, news=self._shown if self.mutated else ()),
            members=self.members(self.child.genome),
            news=[Role.CHILD] if self.mutated else [],
            spans=self.spans,
            focus=[*self.focus(), self.crossed, self.child.genome],
            draw=partial(self._outline_and_jump, grows=True),
        )

    def _outline(self, painter: Painter, grows: bool = False) -> None:
        grown = phase(painter.progress, OUTLINE_GROWS) if grows else 1
        if self.rule.draw and grown:
            mother, father = (bug.genome for bug in self.parents)
            self.rule.draw(painter, mother, father, grown, **self.rule.keywords(self.rules))

    def _outline_and_jump(self, painter: Painter, grows: bool = False) -> None:
        self._outline(painter)
        if self.mutated:
            grown = phase(painter.progress, (0.2, REVEALED[0])) if grows else 1
            painter.jump(self.crossed, self.child.genome, grown)
