"""Sub-populations that breed apart, and now and then exchange a few bugs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from landscape_ga.algorithms.canonical import Canonical
from landscape_ga.algorithms.generations import Generational, Patience
from landscape_ga.algorithms.operators.encodings import array_stream
from landscape_ga.algorithms.pmbga import Pmbga
from landscape_ga.core import (
    Batch,
    Bug,
    Coding,
    Founding,
    InputError,
    Problem,
    World,
    fill,
    tr,
    tr_noop,
)
from landscape_ga.core.algorithm import Search
from landscape_ga.core.events import (
    MOST_LABELS,
    Beat,
    Context,
    Event,
    Lineage,
    Mark,
    Odds,
    Painter,
    Roles,
    Turn,
)
from landscape_ga.settings import (
    Choice,
    Whole,
    Words,
    borrowed,
    inner_rules,
    of_inner,
    population_setting,
    setting,
    settings_of,
    with_settings,
)

KINDS: dict[str, Any] = {"canonical": Canonical, "pmbga": Pmbga}


@dataclass(kw_only=True, eq=False)
class IslandSteps(Turn):
    """Each island took the same kind of step. The first speaks for all."""

    turns: Sequence[Turn]

    @property
    def parts(self) -> Sequence[Turn]:
        return self.turns

    def caption(self, context: Context) -> str:
        return self.turns[0].caption(context)

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        return self.turns[0].beats(context, chosen)

    def odds(self, context: Context) -> Odds | None:
        return self.turns[0].odds(context)

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        return next(filter(None, (each.lineage(chosen) for each in self.turns)), None)


@dataclass(kw_only=True, eq=False)
class Migrated(Turn):
    """Copies of some bugs took the places of the lowest on other islands."""

    went: Batch
    came: Batch
    migrants: Batch  # on their old islands
    label = tr_noop("Step: Migration")

    def caption(self, context: Context) -> str:
        text = tr("Migration: {count} bugs are copied over the worst of another island.")
        return fill(text, count=len(self.migrants))

    def draw(self, painter: Painter) -> None:
        painter.lines(self.came.values, self.went.values, Mark.PICKED)
        painter.marks(self.went.values, Mark.LOST, 0.9 * painter.grown)
        painter.marks(self.came.values, Mark.PICKED, 2 + 3 * (1 - painter.grown))
        for before, after in zip(self.migrants[:MOST_LABELS], self.came, strict=False):
            home, host = before.genome.island + 1, after.genome.island + 1
            text = tr("island {home} → {host}", home=home, host=host)
            painter.label(text, after.genome, needed=False)

    def roles(self) -> Roles:
        return Roles(newcomers=self.came)

    def cast(self) -> list[tuple[str, Bug]]:
        return [(tr("A migrant"), self.came[0]), (tr("It replaces"), self.went[0])]


class IslandSearch(Search):
    """A search on each island, all in step."""

    birth, shares_arrays = None, True

    def __init__(self, founders: Sequence[Bug], rules: Islands, world: World) -> None:
        everyone, self.rules = Batch.of(founders), rules
        self.islands: list[Any] = [
            own.start(everyone[everyone.islands == number], world)
            for number, own in enumerate(rules.each_island)
        ]
        self.random, self.patience = array_stream(world), Patience(world)
        self.apart = 0  # generations since the last migration

    def step(self, world: World) -> Turn:
        vars(self).pop("bugs", None)
        if self.next_event() is Migrated:
            return self.migrate()
        turns = [island.step(world) for island in self.islands]
        if turns[0].mid_cycle:
            return IslandSteps(turns=turns, mid_cycle=True)
        self.apart += 1
        self.patience.wait(1, world)
        went, came, measured = (
            Batch.joined([getattr(turn, name) for turn in turns])
            for name in ("went", "came", "measured")
        )
        couples = [turn.parent_ids for turn in turns if turn.parent_ids is not None]
        parent_ids = np.concatenate(couples) if couples else None
        return IslandSteps(
            turns=turns, went=went, came=came, measured=measured, parent_ids=parent_ids
        )

    def migrate(self) -> Migrated:
        """Around a fresh random ring, each island copies random bugs over the next one's lowest."""
        self.apart, count = 0, self.rules.migrants
        ring = [self.islands[number] for number in self.random.permutation(len(self.islands))]
        sent = [
            each.population[self.random.permutation(len(each.population))[:count]] for each in ring
        ]
        went, came = [], []
        for migrants, host in zip(sent, ring[1:] + ring[:1], strict=True):
            rows = host.population.lowest_rows(count)
            went.append(host.population[rows])
            host.replace(rows, migrants)
            came.append(host.population[rows])
        gone, new = Batch.joined(went), Batch.joined(came)
        return Migrated(migrants=Batch.joined(sent), went=gone, came=new, mid_cycle=True)

    @cached_property
    def bugs(self) -> Batch:
        return Batch.joined([island.population for island in self.islands]).ranked

    @property
    def cost(self) -> int:
        return self.rules.population

    def reason_to_stop(self, world: World) -> str | None:
        return "stall" if self.patience.is_over(self.rules.patience) else None

    def next_event(self) -> type[Event]:
        rules, first = self.rules, self.islands[0]
        due = rules.migrants and self.apart >= rules.interval and not first.latest
        return Migrated if due else first.next_event()

    def adopt(self, rules: Islands, world: World) -> None:
        self.rules, self.patience = rules, Patience(world, self.patience.age)
        for island, own in zip(self.islands, rules.each_island, strict=True):
            island.adopt(own, world)

    def reseed(self, world: World) -> None:
        self.random = array_stream(world)
        for island in self.islands:
            island.reseed(world)

    def remeasure(self, world: World) -> None:
        vars(self).pop("bugs", None)
        for island in self.islands:
            island.remeasure(world)


@dataclass(frozen=True)
class Islands(Generational):
    """Several sub-populations of the canonical GA or of model building, with migration."""

    name = "islands"
    title = "Islands"
    search = IslandSearch

    population: int = population_setting(90)
    of: str = setting(
        "canonical",
        Choice({name: str(kind.__doc__) for name, kind in KINDS.items()}),
        "Each runs",
        restarts=True,
    )
    islands: int = setting(
        6, Whole(2, 64), "Islands", "They share the population.", examples="2, 4, 8", restarts=True
    )
    interval: int = setting(
        15,
        Whole(1, 10**6),
        "Interval",
        "Generations between migrations.",
        applies=lambda rules: rules.migrants > 0,
        examples="1, 5, 20",
    )
    migrants: int = setting(
        1, Whole(0, 50_000), "Migrants", "How many bugs each island sends.", examples="0, 1, 5"
    )
    differ: str = setting(
        "none",
        Words(),
        "Differ in",
        "A setting and values that the islands take in turn, such as elites:0/2.",
        examples="none, mutation_rate:0/0.05",
    )
    encoding: str = of_inner(Canonical, "encoding")
    selection: str = of_inner(Canonical, "selection")
    bias: float = of_inner(Canonical, "bias")
    tournament_size: int = of_inner(Canonical, "tournament_size")
    crossover: str = of_inner(Canonical, "crossover")
    crossover_rate: float = of_inner(Canonical, "crossover_rate")
    pca: str = of_inner(Pmbga, "pca")
    sampling_rate: float = of_inner(Pmbga, "sampling_rate")
    amplification: float = of_inner(Pmbga, "amplification", default=2.0)
    archive: int = of_inner(Pmbga, "archive", default=100)
    mutation_rate: float = borrowed(
        Canonical, "mutation_rate", help="The chance that a gene mutates."
    )
    elites: int = borrowed(Canonical, "elites", default=1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (smallest := self.population // self.islands) < max(2, self.migrants, self.elites + 1):
            raise InputError(
                tr(
                    "{0} islands of {1} are too small; each needs 2 bugs, more than its "
                    "elites, and as many as its migrants",
                    self.islands,
                    smallest,
                )
            )
        self.each_island  # noqa: B018 (it refuses a bad `differ`)

    @cached_property
    def each_island(self) -> list[Generational]:
        sizes = [len(part) for part in np.array_split(np.empty(self.population), self.islands)]
        rules = [inner_rules(KINDS[self.of], self, population=size) for size in sizes]
        if self.differ == "none":
            return rules
        key, _, texts = self.differ.partition(":")
        settings = settings_of(rules[0]).items()
        free = [key for key, each in settings if each.applies(rules[0]) and not each.restarts]
        free.remove("patience")
        if key not in free or not texts:
            raise InputError(
                tr(
                    "differ cannot be {0!r}; give none, or SETTING:A/B with one that matters "
                    "to these islands of {1}: {2}",
                    self.differ,
                    self.of,
                    ", ".join(free),
                )
            )
        values = texts.split("/")
        return [with_settings(own, {key: values[n % len(values)]}) for n, own in enumerate(rules)]

    @property
    def repeats_everywhere(self) -> bool:
        return all(each.repeats_everywhere for each in self.each_island)

    def coding(self, problem: Problem) -> Coding:
        return self.each_island[0].coding(problem)

    def founding(self, world: World) -> Founding:
        founders = Batch.of((yield from super().founding(world)))
        sizes = [own.population for own in self.each_island]
        return replace(founders, islands=np.arange(self.islands).repeat(sizes))
