"""A genetic algorithm whose newcomers climb and, as Lamarck had it, pass on what they reach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.canonical import Canonical
from landscape_ga.algorithms.generations import Generational, Patience, Renewed, patience_setting
from landscape_ga.algorithms.genitor import Genitor, GenitorSearch
from landscape_ga.algorithms.operators.ascent import Ascent, Climbed
from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.algorithms.operators.removal import REMOVAL_RULES
from landscape_ga.core import Batch, Bug, Founding, World
from landscape_ga.core.algorithm import Search
from landscape_ga.core.events import Event
from landscape_ga.settings import (
    Choice,
    Whole,
    borrowed,
    inner_rules,
    of_inner,
    population_setting,
    setting,
)


class HybridSearch(Search):
    """Lets an inner search breed, and each of its newcomers climb."""

    shares_arrays = True

    def __init__(self, founders: Sequence[Bug], rules: Hybrid, world: World) -> None:
        self.settings, self.coding = rules, Bits(world.problem, rules.encoding)
        self.inner = rules.inner().start(founders, world)
        self.patience = Patience(world)
        self.climb: Ascent | None = self.ascent_of(founders)  # the founders climb too

    def step(self, world: World) -> Event:
        event = self.climb_on(self.climb, world) if self.climb else self.breed(world)
        if not event.mid_cycle:
            by_birth = isinstance(self.inner, GenitorSearch)
            self.patience.wait(1 / self.settings.population if by_birth else 1, world)
        return event

    def breed(self, world: World) -> Event:
        event: Event = self.inner.step(world)
        if isinstance(event, Born):
            self.climb = self.ascent_of([event.child])
        elif isinstance(event, Renewed) and event.came and event.measured:
            children = event.came[event.came.ids >= event.measured.ids[0]]  # not the elites
            self.climb, event.mid_cycle = self.ascent_of(children), True
        return event

    def ascent_of(self, bugs: Sequence[Bug]) -> Ascent:
        return Ascent(Batch.of(bugs), self.coding, self.settings.steps)

    def climb_on(self, climb: Ascent, world: World) -> Climbed:
        event = climb.step(world)
        if event.went and event.came:
            self.exchange(event.went, event.came)
        self.climb = None if event.over else climb
        event.mid_cycle = bool(self.climb or self.birth)
        return event

    def exchange(self, went: Batch, came: Batch) -> None:
        """What a bug has learnt takes the place of what it was born with."""
        inner = self.inner
        if not isinstance(inner, GenitorSearch):
            by_id = inner.population.ids.argsort()
            rows = by_id[np.searchsorted(inner.population.ids, went.ids, sorter=by_id)]
            inner.replace(rows, came)
            return
        inner.exchange(went, came)
        if birth := inner.birth:
            risen = dict(zip(went.ids.tolist(), came, strict=True))
            child, *parents = (risen.get(bug.id, bug) for bug in (birth.child, *birth.parents))
            inner.birth = replace(birth, child=child, parents=(parents[0], parents[1]))

    @property
    def bugs(self) -> Sequence[Bug]:
        return self.inner.bugs

    @property
    def rules(self) -> Any:
        return self.inner.rules

    @property
    def birth(self) -> Born | None:
        return self.inner.birth

    @birth.setter
    def birth(self, birth: Born) -> None:
        self.inner.birth, self.climb = birth, self.ascent_of([birth.child])

    @property
    def cost(self) -> int:
        return self.climb.cost if self.climb else int(self.inner.cost)

    def reason_to_stop(self, world: World) -> str | None:
        return "stall" if self.patience.is_over(self.settings.patience) else None

    def next_event(self) -> type[Event]:
        return Climbed if self.climb else self.inner.next_event()

    def adopt(self, rules: Hybrid, world: World) -> None:
        self.settings, self.patience = rules, Patience(world, self.patience.age)
        self.inner.adopt(rules.inner(), world)

    def reseed(self, world: World) -> None:
        self.inner.reseed(world)

    def remeasure(self, world: World) -> None:
        self.inner.remeasure(world)
        self.climb = None


@dataclass(frozen=True)
class Hybrid(Generational):
    """Genitor or the canonical GA on bits, where every newcomer climbs by steepest ascent."""

    name = "hybrid"
    title = "Hybrid"
    search = HybridSearch
    usual_speed = 250

    population: int = population_setting(10)
    patience: int = patience_setting(5)
    of: str = setting(
        "genitor",
        Choice(
            {
                "genitor": "Whitley's Genitor: parents by rank, and the worst bug goes.",
                "canonical": "The canonical GA: whole generations.",
            }
        ),
        "Breeds by",
        restarts=True,
    )
    steps: int | None = setting(
        None,
        Whole(1, 10_000),
        "Climb",
        "The most steps uphill; auto is to the top.",
        examples="1, 2, auto",
    )
    encoding: str = borrowed(Canonical, "encoding", default="gray")
    selection: str = of_inner(Canonical, "selection")
    bias: float = borrowed(
        Canonical, "bias", applies=lambda rules: rules.of == "genitor" or rules.selection == "rank"
    )
    tournament_size: int = of_inner(Canonical, "tournament_size")
    crossover: str = borrowed(Canonical, "crossover", default="uniform")
    crossover_rate: float = of_inner(Canonical, "crossover_rate")
    mutation_rate: float = borrowed(Canonical, "mutation_rate", default=0.05)
    elites: int = of_inner(Canonical, "elites")
    removal: str = borrowed(
        Genitor,
        "removal",
        lambda rules: rules.of == "genitor",
        default="worst",
        allowed=Choice.of({name: REMOVAL_RULES[name] for name in ("worst", "unique")}),
    )

    def founding(self, world: World) -> Founding:
        return self.inner().founding(world)

    def inner(self) -> Any:
        if self.of == "canonical":
            return inner_rules(Canonical, self)
        return inner_rules(Genitor, self, patience=None)
