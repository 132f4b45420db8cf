"""Kubalík's GALCO. No column of bits may stray far from half ones, so it can never converge."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import batched

import numpy as np

from landscape_ga.algorithms.beats.bits import BitFamily
from landscape_ga.algorithms.canonical import Crossing
from landscape_ga.algorithms.generations import Generational, Generations
from landscape_ga.algorithms.operators.crossover import Crossed, masks_for
from landscape_ga.algorithms.operators.encodings import array_stream
from landscape_ga.core import (
    Array,
    Batch,
    Bug,
    Founding,
    World,
    fill,
    fitness_of,
    genes_in,
    tr,
    tr_noop,
)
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


class Mated(Turn):
    """Two parents had two children, which are measured but not yet in the population.

    GALCO's steps are many and small, so they make their arrays only when somebody looks.
    """

    label, cycle, charts, mid_cycle = CYCLE[0], CYCLE, ("strings",), True

    def __init__(self, parents: Batch, mask: Array, pair: list[Bug], rules: Galco) -> None:
        self.parents, self.mask, self.pair, self.rules = parents, mask, pair, rules

    @cached_property
    def measured(self) -> Batch:  # type: ignore[override]
        return Batch.of(self.pair)

    @cached_property
    def parent_ids(self) -> Array:  # type: ignore[override]
        return self.crossed.couples

    @cached_property
    def crossed(self) -> Crossed:
        mates, masks, genes = np.array([1, 0]), np.array([self.mask] * 2), self.measured.genes
        return Crossed(selected=None, parents=self.parents, mates=mates, masks=masks, genes=genes)

    def caption(self, context: Context) -> str:
        text = tr("Two tournament winners, at {0} and {1}, had children at {2} and {3}.")
        family = *self.parents.fitness, *self.measured.fitness
        return fill(text, *map(context.wording.value, family))

    def draw(self, painter: Painter) -> None:
        painter.marks(self.measured.values, Mark.NEW, 1.7 * painter.grown)
        painter.lineage()

    def roles(self) -> Roles:
        return Roles(parents=self.parents)

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        """The table has the first child. The second got the bits that it did not."""
        parents, child = list(self.parents), self.pair[0]
        family = BitFamily(context, parents, child, self.lineage(child), self.rules)
        members = [*family.members(child.genome), Member(Role.CHILD, self.pair[1].genome)]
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
        return self.crossed.lineage(chosen, self.measured)


class Replaced(Turn):
    """The children took their parents' places."""

    label, cycle, charts = CYCLE[1], CYCLE, ("columns",)

    def __init__(self, mated: Mated) -> None:
        self.mated = mated

    @cached_property
    def went(self) -> Batch:  # type: ignore[override]
        return self.mated.parents

    @cached_property
    def came(self) -> Batch:  # type: ignore[override]
        return self.mated.measured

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


class Merged(Replaced):
    """Instead, each child gave the lowest bug as many of its bits as the limit allowed."""

    def __init__(self, mated: Mated, lowest: list[Bug], results: list[Bug]) -> None:
        self.mated, self.lowest, self.results = mated, lowest, results

    @cached_property
    def went(self) -> Batch:  # type: ignore[override]
        return Batch.of(self.lowest)

    @cached_property
    def came(self) -> Batch:  # type: ignore[override]
        return Batch.of(self.results)

    @cached_property
    def measured(self) -> Batch:  # type: ignore[override]
        return self.came

    @cached_property
    def parent_ids(self) -> Array:  # type: ignore[override]
        return np.column_stack([self.mated.measured.ids, self.went.ids])

    @property
    def merges(self) -> list[tuple[Array, ...]]:
        """The bits of child, lowest bug and result."""
        return list(zip(self.mated.measured.genes, self.went.genes, self.came.genes, strict=True))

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
    children: Array  # their children's genes

    def __init__(self, founders: Sequence[Bug], rules: Galco, world: World) -> None:
        super().__init__(founders, rules, world)
        self.is_lent = True  # whether anybody else has the population's arrays
        self.ones = np.count_nonzero(self.population.genes, axis=0)  # in each column
        low, high = rules.band()
        counts = np.arange(rules.population + 1)
        self.is_allowed = (low <= counts) & (counts <= high)  # for each number of ones

    def step(self, world: World) -> Turn:
        """Two steps take turns: a mating, and finding room for its two children."""
        if not isinstance(mated := self.latest, Mated):
            self.latest = self.mate(world)
            return self.latest
        self.latest = None
        if max(mated.pair).fitness > max(mated.parents.fitness.tolist()):
            for child in 0, 1:  # crossover leaves each column's count as it was
                self.put(self.couple.item(child), self.children[child], mated.pair[child])
            event = Replaced(mated)
        else:
            event = self.merge(mated, world)
        self.patience.wait(2 / len(self.population), world)
        return event

    def mate(self, world: World) -> Mated:
        first, second = self.tournaments(2)
        while second == first:
            (second,) = self.tournaments(1)
        self.couple = np.array([first, second])
        parents = self.population[self.couple]
        (mask,) = masks_for(1, self.rules.crossover, self.coding, self.random)
        self.random.random_sample()  # whether they cross, which they always do; seeds rely on it
        self.children = children = np.where(mask, parents.genes[::-1], parents.genes)
        pair = [self.measure_one(children[0], world), self.measure_one(children[1], world)]
        return Mated(parents, mask, pair, self.rules)

    def tournaments(self, count: int) -> list[int]:
        """The winners' rows."""
        fitness, size = self.population.fitness, self.rules.tournament_size
        rows = self.random.randint(len(fitness), size=count * size).tolist()
        return [max(group, key=fitness.item) for group in batched(rows, size, strict=True)]

    def merge(self, mated: Mated, world: World) -> Merged:
        """Each child in turn gives the lowest bug all the bits that the limit allows."""
        went, came = [], []
        for child in self.children[0], self.children[1]:
            row = self.lowest()
            went.append(self.population[row])
            old = self.population.genes[row]
            others = self.ones - old
            merged = np.where(self.is_allowed[others + child], child, old)
            self.ones = others + merged
            came.append(self.measure_one(merged, world))
            self.put(row, merged, came[-1])
        return Merged(mated, went, came)

    def lowest(self) -> int:
        """Of several equally low bugs, one at random."""
        fitness = self.population.fitness
        (rows,) = (fitness == fitness[fitness.argmin()]).nonzero()
        return rows.item(self.random.randint(len(rows)) if len(rows) > 1 else 0)

    def measure_one(self, genes: Array, world: World) -> Bug:
        return world.measure(self.coding.genome_of(genes_in(genes)))

    def put(self, row: int, genes: Array, bug: Bug) -> None:
        """In place, since a copy for each child would cost more than all the rest."""
        if self.is_lent:
            self.population, self.is_lent = self.population.copy(), False
        bugs = self.population
        bugs.genes[row] = genes
        bugs.fitness[row], bugs.ids[row], bugs.values[row] = bug

    @property
    def bugs(self) -> Batch:
        self.is_lent = True
        return self.population.ranked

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
