"""Kubalík's GALCO. No column of bits may stray far from half ones, so it can never converge."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from landscape_ga.algorithms.beats.bits import BitFamily
from landscape_ga.algorithms.canonical import Crossing
from landscape_ga.algorithms.generations import Generational, Generations
from landscape_ga.algorithms.operators.crossover import Crossed, cross
from landscape_ga.algorithms.operators.encodings import array_stream
from landscape_ga.core import Array, Batch, Bug, Founding, World, fill, fitness_of, tr, tr_noop
from landscape_ga.core.events import (
    PARENTS,
    Beat,
    BitRow,
    BitStyle,
    BitTable,
    Context,
    Couple,
    Event,
    Lineage,
    Mark,
    Member,
    Painter,
    Role,
    Roles,
    Turn,
)
from landscape_ga.core.events.cards import ladder_of
from landscape_ga.core.events.plain_beat import plain_beat
from landscape_ga.settings import Whole, borrowed, setting

CYCLE = tr_noop("Step: Recombination"), tr_noop("Step: Replacement")


@dataclass(kw_only=True, eq=False)
class Mated(Turn):
    """Two parents had two children, which are measured but not yet in the population."""

    crossed: Crossed
    children: Batch
    rules: Galco
    label, cycle, charts = CYCLE[0], CYCLE, ("strings",)

    def caption(self, context: Context) -> str:
        text = tr("Two tournament winners, at {0} and {1}, had children at {2} and {3}.")
        family = *self.crossed.parents.fitness, *self.children.fitness
        return fill(text, *map(context.wording.value, family))

    def draw(self, painter: Painter) -> None:
        painter.marks(self.children.values, Mark.NEW, 1.7 * painter.grown)
        painter.lineage()

    def roles(self) -> Roles:
        return Roles(parents=self.crossed.parents)

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        """The table has the first child. The second got the bits that it did not."""
        parents, child = list(self.crossed.parents), self.children[0]
        family = BitFamily(context, parents, child, self.lineage(child), self.rules)
        members = [*family.members(child.genome), Member(Role.CHILD, self.children[1].genome)]
        ranks = [bisect_left(context.bugs, parent) for parent in parents]
        beat = replace(
            plain_beat(context),
            ladder=ladder_of(
                context.wording, fitness_of(context.bugs), zip(ranks, PARENTS, strict=True)
            ),
            table=family.full_table(),
            members=members,
            focus=[each.genome for each in members],
            couple=Couple(parents, family.children),
        )
        return [beat]

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        return self.crossed.lineage(chosen, self.children)


@dataclass(kw_only=True, eq=False)
class Replaced(Turn):
    """The children took their parents' places."""

    went: Batch
    came: Batch
    mated: Mated
    label, cycle, charts = CYCLE[1], CYCLE, ("columns",)

    def caption(self, context: Context) -> str:
        return tr(
            "A child beats both parents, so the children replace them. "
            "Each column keeps its number of ones."
        )

    def draw(self, painter: Painter) -> None:
        painter.marks(self.went.values, Mark.LOST, 1.3)
        painter.lines(self.went.values, self.came.values, Mark.NEW)
        painter.marks(self.came.values, Mark.NEW, 1.7 * painter.grown)

    def roles(self) -> Roles:
        return Roles(newcomers=self.came)

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        return self.mated.lineage(chosen)


@dataclass(kw_only=True, eq=False)
class Merged(Replaced):
    """Instead, each child gave the lowest bug as many of its bits as the limit allowed."""

    merges: tuple[tuple[Array, Array, Array], ...]  # the bits of child, lowest bug and result

    def caption(self, context: Context) -> str:
        text = tr(
            "Neither child beats its parents, so each is merged into the worst bug. "
            "Bits copied: {copied}; blocked by the limit: {blocked}."
        )
        copied = sum(int((merged != old).sum()) for _, old, merged in self.merges)
        blocked = sum(int((merged != child).sum()) for child, _, merged in self.merges)
        return fill(text, copied=copied, blocked=blocked)

    def bit_table(self, chosen: Bug | None) -> BitTable | None:
        """The one of the two merges that the limit held back more."""
        if chosen and chosen not in self.came:
            return None
        child, old, merged = max(self.merges, key=lambda each: (each[0] != each[2]).sum())
        rows = [
            BitRow.of(tr("child"), child, child != merged, BitStyle.BLOCKED),
            BitRow.of(tr("lowest"), old, old != merged, BitStyle.FAINT),
            BitRow.of(tr("merged"), merged, old != merged, BitStyle.MARKED),
        ]
        note = tr("A struck bit would have taken its column past the limit.")
        return BitTable(tr("The masked replacement"), rows, note)


class GalcoSearch(Generations):
    """A population that takes in two children at a time, and counts its columns' ones."""

    couple: Array  # the parents' rows

    def __init__(self, founders: Sequence[Bug], rules: Galco, world: World) -> None:
        super().__init__(founders, rules, world)
        self.population = Batch(*map(np.copy, self.population.columns))
        self.ones = np.count_nonzero(self.population.genes, axis=0)  # in each column

    def step(self, world: World) -> Turn:
        """Two steps take turns: a mating, and finding room for its two children."""
        if not isinstance(mated := self.latest, Mated):
            self.latest = self.mate(world)
            return self.latest
        self.latest, parents, children = None, mated.crossed.parents, mated.children
        if children.fitness.max() > parents.fitness.max():
            self.replace(self.couple, children)  # crossover leaves each column's count as it was
            event = Replaced(mated=mated, went=parents, came=children)
        else:
            event = self.merge(mated, children, world)
        self.patience.wait(2 / len(self.population), world)
        return event

    def mate(self, world: World) -> Mated:
        first = second = self.tournament()
        while second == first:
            second = self.tournament()
        self.couple = np.array([first, second])
        parents = self.population[self.couple]
        crossed = cross(parents, self.rules.crossover, 1, self.coding, self.random)
        children = self.measure(crossed.genes, world)
        return Mated(
            crossed=crossed,
            children=children,
            rules=self.rules,
            measured=children,
            parent_ids=crossed.couples,
            mid_cycle=True,
        )

    def tournament(self) -> int:
        rows = self.random.randint(len(self.population), size=self.rules.tournament_size)
        return int(rows[self.population.fitness[rows].argmax()])

    def merge(self, mated: Mated, children: Batch, world: World) -> Merged:
        """Each child in turn gives the lowest bug all the bits that the limit allows."""
        low, high = self.rules.band()
        went, came, merges = [], [], []
        for child in children.genes:
            fitness = self.population.fitness
            lowest = (fitness == fitness.min()).nonzero()[0]
            row = lowest[self.random.randint(len(lowest)), None]
            went.append(self.population[row])
            old = went[-1].genes[0]
            ones = self.ones - old + child
            merged = np.where((low <= ones) & (ones <= high), child, old)
            came.append(self.measure(merged[None], world))
            self.replace(row, came[-1])
            self.ones = self.ones - old + merged
            merges.append((child, old, merged))
        gone, new = Batch.joined(went), Batch.joined(came)
        parent_ids = np.array([children.ids, gone.ids]).T
        return Merged(
            mated=mated, went=gone, came=new, measured=new, parent_ids=parent_ids, merges=(*merges,)
        )

    def replace(self, rows: Array, others: Batch) -> None:
        """In place, since a copy for each child would cost more than all the rest."""
        for column, new in zip(self.population.columns, others.columns, strict=True):
            column[rows] = new
        self.population = Batch(*self.population.columns)  # without what was cached

    @property
    def cost(self) -> int:
        return 2 if self.latest else 4

    def next_event(self) -> type[Event]:
        return Replaced if self.latest else Mated


@dataclass(frozen=True)
class Galco(Generational):
    """Limited convergence: each column of bits stays near half ones."""

    name = "galco"
    title = "GALCO"
    search = GalcoSearch

    encoding: str = borrowed(Crossing, "encoding")
    tournament_size: int = borrowed(Crossing, "tournament_size", applies=lambda _: True)
    crossover: str = borrowed(Crossing, "crossover", default="two-point")
    limit: int | None = setting(
        None,
        Whole(0, 50_000),
        "Limit",
        "How far a column's ones may be from half the bugs; auto is N / 10.",
        examples="0, 2, 5, 25",
        restarts=True,
    )

    def band(self) -> tuple[int, int]:
        """The fewest and the most ones that a column may have."""
        size = self.population
        limit = max(size // 10, 1) if self.limit is None else self.limit
        return max(size // 2 - limit, 0), min((size + 1) // 2 + limit, size)

    def founding(self, world: World) -> Founding:
        """Each column is a shuffle of half ones and half zeros."""
        coding, size = self.coding(world.problem), self.population
        random, genes = array_stream(world), np.zeros((size, coding.length), bool)
        for column in genes.T:
            column[:] = random.random_sample(size).argsort(kind="stable") < size // 2
            yield None
        return world.measure_all(genes, coding.values(genes))
