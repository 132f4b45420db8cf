"""What the algorithms share whose population is a table of genes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.operators.encodings import Bits, array_stream, random_founders
from landscape_ga.core import (
    HOPELESS,
    Array,
    Batch,
    Bug,
    Coding,
    Founding,
    InputError,
    Problem,
    World,
    fill,
    fitness_of,
    tr,
    tr_noop,
)
from landscape_ga.core.algorithm import Search
from landscape_ga.core.events import Context, Event, Turn
from landscape_ga.settings import Whole, population_setting, setting


@dataclass(kw_only=True, eq=False)
class Renewed(Turn):
    """A new generation took the place of the old. A subclass may say `how` it was made."""

    generation: int
    elites: int  # that stayed, in place of the lowest children
    label = tr_noop("Step: Generation")

    def how(self, context: Context) -> str:
        return ""

    def caption(self, context: Context) -> str:
        fitness, wording = fitness_of(context.bugs), context.wording
        finite = fitness[fitness > HOPELESS]
        mean = wording.problem.value(float(finite.mean()) if len(finite) else -inf)
        text = tr("Generation {number} stands at {mean} on average.")
        standing = fill(text, number=self.generation, mean=wording.average(mean))
        sentences = [self.how(context), standing]
        if elites := sum(each.elites for each in context.parts):
            sentences.append(tr("Elites kept: {elites}.", elites=elites))
        return " ".join(filter(None, sentences))


class Patience:
    """Counts generations, and how long ago the best ever was found."""

    def __init__(self, world: World, age: float = 0) -> None:
        self.age = self._improved = age
        self._best = world.best.id

    def wait(self, generations: float, world: World) -> None:
        self.age += generations
        if world.best.id != self._best:
            self._best, self._improved = world.best.id, self.age

    def is_over(self, limit: int) -> bool:
        return limit > 0 and self.age - self._improved >= limit - 1e-9


class Generations(Search):
    """A search on a table of genes. Its `step` ends a generation by calling `renew`."""

    birth = None

    def __init__(self, founders: Sequence[Bug], rules: Any, world: World) -> None:
        self.population = Batch.of(founders)
        self.rules, self.coding = rules, rules.coding(world.problem)
        self.random = array_stream(world)
        self.patience = Patience(world)
        self.latest: Turn | None = None  # the step before, within a generation

    def measure(self, genes: Array, world: World) -> Batch:
        return world.measure_all(genes, self.coding.values(genes))

    def renew(self, children: Batch, world: World, kind: Any = Renewed, **fields: Any) -> Turn:
        """The children take over, but the elites overwrite the lowest of them.

        Returns the event: a `Renewed`, or your own `kind` of it with its further `fields`.
        """
        before, elites = self.population, getattr(self.rules, "elites", 0)
        after = children.on_island(before.islands[0])
        if elites:
            after = after.with_rows(children.lowest_rows(elites), before.best(elites))
        self.population, self.latest = after, None
        self.patience.wait(1, world)
        age = round(self.patience.age)
        return kind(
            went=before, came=after, measured=children, generation=age, elites=elites, **fields
        )

    @property
    def bugs(self) -> Batch:
        return self.population.ranked

    @property
    def cost(self) -> int:
        return len(self.population)

    def reason_to_stop(self, world: World) -> str | None:
        return "stall" if self.patience.is_over(self.rules.patience) else None

    def next_event(self) -> type[Event]:
        return Renewed

    def adopt(self, rules: Any, world: World) -> None:
        self.rules, self.patience = rules, Patience(world, self.patience.age)

    def reseed(self, world: World) -> None:
        self.random = array_stream(world)

    def remeasure(self, world: World) -> None:
        self.replace(np.arange(len(self.population)), self.measure(self.population.genes, world))

    def replace(self, rows: Array, others: Batch) -> None:
        self.population = self.population.with_rows(rows, others)


def patience_setting(default: int) -> Any:
    text = "Generations to wait for a new best; 0 waits for ever."
    return setting(default, Whole(0, 10**9), "Patience", text, examples="10, 30, 100")


def elites_setting(default: int) -> Any:
    text = "So many of the best stay, in place of the worst children."
    return setting(default, Whole(0, 99_999), "Elites", text, examples="0, 1, 5")


@dataclass(frozen=True)
class Generational(Algorithm):
    """Settings. A subclass names itself and its search, and may add or change fields."""

    usual_speed = 200

    population: int = population_setting(50)
    patience: int = patience_setting(30)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (elites := getattr(self, "elites", 0)) >= self.population:
            raise InputError(tr("{0} bugs have no room for {1} elites", self.population, elites))

    def coding(self, problem: Problem) -> Coding:
        return Bits(problem, getattr(self, "encoding", "binary"))

    def founding(self, world: World) -> Founding:
        return random_founders(self.coding(world.problem), self.population, world)
