"""Holland's canonical genetic algorithm, as Whitley's tutorial describes it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from landscape_ga.algorithms.beats.family import Family
from landscape_ga.algorithms.beats.generation import MUTATION, generation_beats
from landscape_ga.algorithms.generations import Generational, Generations, Renewed, elites_setting
from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.algorithms.operators.crossover import CROSSOVERS, Crossed, cross, sample_of
from landscape_ga.algorithms.operators.encodings import ENCODINGS, array_stream
from landscape_ga.algorithms.operators.mutation import flipped
from landscape_ga.algorithms.operators.selection import SELECTIONS, Selected, select
from landscape_ga.core import Array, Batch, Bug, Founding, World, bits_of, tr, tr_noop
from landscape_ga.core.events import Beat, Context, Couple, Event, Lineage, Mark, Painter, Turn
from landscape_ga.settings import Choice, Real, borrowed, setting


@dataclass(kw_only=True, eq=False)
class Mutated(Renewed):
    """The children had some bits flipped, and became the new generation."""

    came: Batch
    measured: Batch
    crossed: Crossed
    rules: Any
    label, charts, has_beats = tr_noop("Step: Mutation"), ("strings",), True

    @property
    def flips(self) -> int:
        return int(np.count_nonzero(bits_of(self.measured.genes) != bits_of(self.crossed.genes)))

    def how(self, context: Context) -> str:
        if context.wording.problem.space.unit > 1:
            return tr("Mutation gives some cells another colour.")
        flips = sum(each.flips for each in context.parts)
        return tr("Mutation. Bits flipped: {flips}.", flips=flips)

    def draw(self, painter: Painter) -> None:
        some = sample_of(self.crossed.genes)
        origins, children = painter.decoded(self.crossed.genes[some]), self.measured.values[some]
        moved = (origins != children).any(axis=1)
        painter.lines(origins[moved], children[moved], Mark.NEW)
        if not painter.on_island:  # whose colours the stars would hide
            painter.marks(children[moved], Mark.NEW, 1.5 * painter.grown)
        painter.lineage()

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        return generation_beats(context, chosen, MUTATION)

    def change(self) -> tuple[str, str] | None:
        """The name of the beat in which bits flip, if any can; and why, unless by plain chance."""
        return (tr("Mutate"), "") if self.rules.mutation_rate else None

    def couple_of(self, family: Family) -> Couple | None:
        return Couple(family.parents, family.children)

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        return self.crossed.lineage(chosen, self.measured)


class CanonicalSearch(Generations):
    """A population of bit strings, renewed a whole generation at a time."""

    intermediate: Array  # the rows that were copied
    shares_arrays = True

    def step(self, world: World) -> Turn:
        """A generation is three steps: selection, crossover, mutation."""
        rules, latest = self.rules, self.latest
        if isinstance(latest, Crossed):
            return self.mutate(latest, world)
        if isinstance(latest, Selected):
            parents = self.population[self.intermediate]
            self.latest = cross(
                parents, rules.crossover, rules.crossover_rate, self.coding, self.random, latest
            )
        else:
            self.latest, self.intermediate = select(
                self.population, rules.selection, rules, self.random
            )
        return self.latest

    def mutate(self, crossed: Crossed, world: World) -> Turn:
        genes = flipped(crossed.genes, self.rules.mutation_rate, self.coding.unit, self.random)
        children = self.measure(genes, world)
        return self.renew(
            children, world, Mutated, crossed=crossed, rules=self.rules, parent_ids=crossed.couples
        )

    def next_event(self) -> type[Event]:
        if isinstance(self.latest, Crossed):
            return Mutated
        return Crossed if self.latest else Selected


@dataclass(frozen=True)
class Crossing(Generational):
    """The settings of selection and crossover."""

    encoding: str = setting("binary", ENCODINGS, "Genes", restarts=True)
    selection: str = setting("remainder", Choice.of(SELECTIONS), "Selection")
    bias: float = borrowed(
        Genitor, "bias", default=1.5, applies=lambda rules: rules.selection == "rank"
    )
    tournament_size: int = borrowed(
        Genitor, "tournament_size", applies=lambda rules: rules.selection == "tournament"
    )
    crossover: str = setting("one-point", Choice.of(CROSSOVERS), "Crossover")
    crossover_rate: float = setting(
        0.6, Real(0, 1), "Crossover rate", "The share of pairs that cross.", examples="0, 0.6, 1"
    )
    elites: int = elites_setting(0)
    founders: str = setting(
        "random",
        Choice(
            {
                "random": "Each founder has genes of its own.",
                "clones": "All founders are copies of one string, as if they had converged.",
            }
        ),
        "Founders",
        restarts=True,
    )

    def founding(self, world: World) -> Founding:
        if self.founders == "random":
            return (yield from super().founding(world))
        coding = self.coding(world.problem)
        if points := world.starting_points(self.population):
            one = coding.genes_for(np.array([next(iter(points))]))
        else:
            one = coding.random_genes(1, array_stream(world))
        genes = bits_of(one).astype(one.dtype).repeat(self.population, axis=0)
        return world.measure_all(genes, coding.values(genes))


@dataclass(frozen=True)
class Canonical(Crossing):
    """Whole generations of bit strings: selection, crossover, mutation."""

    name = "canonical"
    title = "Canonical GA"
    search = CanonicalSearch

    mutation_rate: float = setting(
        0.005,
        Real(0, 1),
        "Mutation rate",
        "The chance, 0 to 1, that a bit flips.",
        examples="0, 0.005, 0.02, 0.1",
    )
