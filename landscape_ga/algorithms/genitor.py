"""Whitley's Genitor, as in Glauser's applet: one birth, one death, and again.

The search below is the whole algorithm. The settings after it say which rule does each part.
Each rule is a small function, and these are the applet's, in `operators/`:

    draw_parent    by_rank      in parents.py
    cross          rectangle    in recombination.py
    draw_victim    inverse      in removal.py
    has_ended      Ending.level in ending.py
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.births import Born, Removed
from landscape_ga.algorithms.operators.crossover import CROSSOVERS
from landscape_ga.algorithms.operators.encodings import ENCODINGS, Bits
from landscape_ga.algorithms.operators.ending import ENDS, Ending
from landscape_ga.algorithms.operators.mutation import jumped
from landscape_ga.algorithms.operators.neighbourhood import Neighbourhood
from landscape_ga.algorithms.operators.niches import shared_standing
from landscape_ga.algorithms.operators.own_rules import (
    OWN_PARENTS,
    OWN_RECOMBINATION,
    OWN_REMOVAL,
    OwnRules,
)
from landscape_ga.algorithms.operators.parents import PARENT_RULES, ParentRule
from landscape_ga.algorithms.operators.ranking import Ranking
from landscape_ga.algorithms.operators.recombination import RECOMBINATION_RULES, RecombinationRule
from landscape_ga.algorithms.operators.removal import REMOVAL_RULES, RemovalRule
from landscape_ga.algorithms.operators.strings import Strings
from landscape_ga.core import (
    Array,
    Bug,
    Genome,
    InputError,
    Problem,
    Random,
    World,
    fitness_of,
    genomes_of,
    ids_of,
    tr,
)
from landscape_ga.core.events import Event, Standing
from landscape_ga.settings import EVALUATIONS, Choice, Real, Whole, population_setting, setting

RADIUS = Real(0, 10_000)
type Rule = str | Callable[..., Any]  # its name, or a user's function

MOST_DRAWS = 100_000  # of the same parent, before its rule is suspected


class GenitorSearch(Ranking):
    """`self.bugs` is kept in order, lowest first."""

    def __init__(self, founders: Sequence[Bug], rules: Genitor, world: World) -> None:
        super().__init__(founders)
        self.birth: Born | None = None  # while there are N + 1 bugs
        self.adopt(rules, world)

    def step(self, world: World) -> Event:
        """The two steps take turns."""
        if self.birth:
            return self.select(self.birth, world)
        return self.recombine(world)

    def hurry(self, world: World, births: int, goal: float) -> None:
        for _ in range(births):
            self.select(self.recombine(world), world)
            if self.has_ended(self.ending, self.bugs, world) or world.best.fitness >= goal:
                break

    def recombine(self, world: World) -> Born:
        """Two different parents have a child. That makes N + 1 bugs.

        In the applet they are picked by rank, and the child is born anywhere in their rectangle.
        """
        bugs, rules, random = self.bugs, self.rules, world.random
        first = self.draw_parent(bugs, rules, random)
        if (second := self.draw_mate(bugs, rules, random)) == first:
            second = self.draw_another(first, random)
        mother, father = bugs[first], bugs[second]

        genome = self.cross(mother.genome, father.genome, random)
        mutant = self.mutate(genome, rules, world) if rules.mutation_rate else None
        child = world.measure(mutant or genome)
        self.add(child)

        ranks = first + 1, second + 1
        self.birth = Born(child, (mother, father), ranks, rules, genome if mutant else None)
        return self.birth

    def draw_another(self, first: int, random: Random) -> int:
        """Until it is another bug. By roulette that can take a million draws, but it does come."""
        if callable(self.rules.parents):  # a user's rule may have a bug mate with itself
            return first
        for draws in count():
            if (second := self.draw_mate(self.bugs, self.rules, random)) != first:
                break
            if draws == MOST_DRAWS and not self.can_draw_two():
                raise InputError(tr("the rule for parents draws only one bug, and it takes two"))
        return second

    def can_draw_two(self) -> bool:
        odds = self.rules.parent_odds(fitness_of(self.bugs))
        return odds is not None and bool((odds > 0).sum() > 1)

    def select(self, birth: Born, world: World) -> Removed:
        """One bug goes, in the applet more likely a low one. That leaves N."""
        victim, rival = self.draw_victim(self.bugs, birth, world)
        self.birth = None
        return Removed(self.bugs.pop(victim), victim + 1, self.rules, rival, birth)

    def reason_to_stop(self, world: World) -> str | None:
        """In the applet, the run ends when all bugs stand at the same height."""
        return self.end if self.has_ended(self.ending, self.bugs, world) else None

    def next_event(self) -> type[Event]:
        return Removed if self.birth else Born

    def adopt(self, rules: Genitor, world: World) -> None:
        """Look up the function for each part."""
        problem = world.problem
        self.rules = rules
        self.own = OwnRules(rules, problem.space, world.recorder) if rules.own_code else None
        self.look_up_draws()

        self.cross: Callable[[Genome, Genome, Random], Genome]
        self.mutate: Callable[[Genome, Genitor, World], Genome | None]
        if coding := rules.coding(problem):
            strings = Strings(coding, rules.crossover)
            self.cross = strings.cross
            self.mutate = strings.mutate
        else:
            self.cross, self.mutate = rules.breeding(problem, self.own)

        self.end = rules.end_in_force()
        self.has_ended = ENDS[self.end].test
        target = problem.goal if rules.target is None else problem.sign * rules.target
        patience = rules.patience or 20 * rules.population
        self.ending = Ending(target=target, patience=patience, since=world.evaluations)

    def look_up_draws(self) -> None:
        rules = self.rules
        self.draw_parent = self.draw_mate = rules.parent_rule.choose
        self.draw_victim = rules.removal_rule.choose
        if rules.sharing or rules.mating_radius:
            near: Any = Neighbourhood(self.bugs, rules)
            self.draw_parent, self.draw_mate = near.draw_parent, near.draw_mate
            self.draw_victim = near.draw_victim
        if self.own and callable(rules.parents):
            self.draw_parent, self.draw_mate = self.own.draw_parent, self.own.draw_mate
        if self.own and callable(rules.removal):
            self.draw_victim = self.own.draw_victim

    def remeasure(self, world: World) -> None:
        super().remeasure(world)
        self.look_up_draws()


@dataclass(frozen=True)
class Genitor(Algorithm):
    """One birth and one death at a time. On a map, its defaults are the applet's rules."""

    name = "genitor"
    title = "Genitor"
    search = GenitorSearch

    population: int = population_setting(100)
    parents: Rule = setting("rank", Choice.of(PARENT_RULES), "Parents", parameters=("bugs", "rng"))
    bias: float = setting(
        2.0,
        Real(1, 2),
        "Bias",
        "The top bug's chance over the middle one's: 1 to 2.",
        applies=lambda rules: rules.parents == "rank",
        examples="1, 1.25, 1.5, 2",
    )
    tournament_size: int = setting(
        3,
        Whole(2, 10),
        "Tournament",
        "How many bugs are drawn for one tournament.",
        applies=lambda rules: rules.parents == "tournament",
        examples="2, 3, 5, 10",
    )
    encoding: str = setting(
        "point",
        Choice(
            {
                "point": "The genes are the variables themselves, such as x and y.",
                **ENCODINGS.options,
            }
        ),
        "Genes",
        restarts=True,
    )
    recombination: Rule = setting(
        "rectangle",
        Choice.of(RECOMBINATION_RULES),
        "Recombination",
        applies=lambda rules: rules.encoding == "point",
        parameters=("a", "b", "rng"),
    )
    alpha: float = setting(
        0.5,
        Real(0, 2),
        "Alpha",
        "How much wider each gene's interval is on each side, as a share of its length.",
        applies=lambda rules: rules.recombination == "blx" and rules.encoding == "point",
        examples="0, 0.25, 0.5, 1",
        kw_only=True,
    )
    eta: float = setting(
        2.0,
        Real(0, 100),
        "Eta",
        "The larger it is, the nearer a child's gene stays to a parent's.",
        applies=lambda rules: rules.recombination == "sbx" and rules.encoding == "point",
        examples="0.5, 2, 5, 20",
        kw_only=True,
    )
    crossover: str = setting(
        "one-point",
        Choice.of(CROSSOVERS),
        "Crossover",
        applies=lambda rules: rules.encoding != "point",
    )
    mutation: Rule = setting(
        "random",
        Choice({"random": "The child lands somewhere nearby; on bits, some flip."}),
        "Mutation",
        applies=lambda rules: callable(rules.mutation),
        parameters=("genes", "rng"),
        kw_only=True,
    )
    mutation_rate: float = setting(
        0.0,
        Real(0, 1),
        "Mutation rate",
        "The chance, 0 to 1, that a child lands elsewhere; on bits, that a bit flips.",
        examples="0, 0.01, 0.1, 0.5",
    )
    mutation_reach: int = setting(
        20,
        Whole(1, 10_000),
        "Mutation reach",
        "How far off it can land, along x and along y.",
        applies=lambda rules: (
            rules.mutation_rate > 0 and (rules.encoding, rules.mutation) == ("point", "random")
        ),
        examples="2, 10, 50, 200",
    )
    removal: Rule = setting(
        "inverse", Choice.of(REMOVAL_RULES), "Removal", parameters=("bugs", "child", "rng")
    )
    window_size: int = setting(
        20,
        Whole(1, 1000),
        "Window",
        "Of how many random bugs the nearest is the child's rival.",
        applies=lambda rules: rules.removal == "nearest",
        examples="2, 5, 20, 50",
        kw_only=True,
    )
    sharing: float = setting(
        0.0,
        RADIUS,
        "Sharing",
        "Within this radius, bugs share their height. At 0 they do not.",
        examples="0, 30, 60, 120",
        kw_only=True,
    )
    mating_radius: float = setting(
        0.0,
        RADIUS,
        "Mating radius",
        "The second parent is so near to the first. At 0 it can be anywhere.",
        examples="0, 20, 60, 120",
        kw_only=True,
    )
    end: str = setting(
        "auto",
        Choice(
            {
                "auto": "A target; stall if rules keep variety, or with patience; else level.",
                **Choice.of(ENDS).options,
            }
        ),
        "End",
    )
    target: float | None = setting(
        None,
        Real(-1e9, 1e9),
        "Target",
        "The height or value to reach; auto is the optimum.",
        applies=lambda rules: rules.end_in_force() == "target",
        examples="150, 200, auto",
    )
    patience: int | None = setting(
        None,
        EVALUATIONS,
        "Patience",
        "Births to wait for a new best; auto is 20 N.",
        applies=lambda rules: rules.end_in_force() == "stall",
        examples="500, 2000, 8000",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.encoding != "point" and (callable(self.recombination) or callable(self.mutation)):
            text = tr(
                "an own recombination or mutation gets the variables; it needs encoding=point"
            )
            raise InputError(text)
        if callable(self.mutation) and not self.mutation_rate:  # it is there to be called
            object.__setattr__(self, "mutation_rate", 1.0)
        is_local = self.sharing or self.mating_radius
        if is_local and (callable(self.parents) or callable(self.removal)):
            raise InputError(tr("sharing and a mating radius need built-in parents and removal"))

    def recorded_numbers(self, problem: Problem) -> int:
        genomes = callable(self.recombination) + callable(self.mutation)
        places = 2 * callable(self.parents) + callable(self.removal)
        return genomes * problem.space.variables + places

    def breeding(self, problem: Problem, own: OwnRules | None) -> tuple[Any, Any]:
        """The functions that cross and mutate, where the genes are the variables."""
        mutate = own.mutate if own and callable(self.mutation) else jumped
        if own and callable(self.recombination):
            return own.cross, mutate
        return self.recombination_rule.function(self, problem.space), mutate

    def coding(self, problem: Problem) -> Bits | None:
        return None if self.encoding == "point" else Bits(problem, self.encoding)

    def end_in_force(self) -> str:
        if self.end != "auto":
            return self.end
        if self.target is not None:
            return "target"
        # With mutation, level bugs mean nothing; under some removals, they never come.
        restless = self.mutation_rate or self.sharing or self.mating_radius
        restless = restless or self.removal_rule.keeps_variety
        return "stall" if restless or self.patience else "level"

    @property
    def parent_rule(self) -> ParentRule:
        return OWN_PARENTS if callable(self.parents) else PARENT_RULES[self.parents]

    @property
    def recombination_rule(self) -> RecombinationRule:
        rule = self.recombination
        return OWN_RECOMBINATION if callable(rule) else RECOMBINATION_RULES[rule]

    @property
    def removal_rule(self) -> RemovalRule:
        return OWN_REMOVAL if callable(self.removal) else REMOVAL_RULES[self.removal]

    def standing(
        self, bugs: Sequence[Bug], without: Bug | None = None, also: Bug | None = None
    ) -> Standing:
        """The bugs, given lowest first, as the draws see them; perhaps one fewer or one more."""

        def column(read: Callable[[Sequence[Bug]], Array]) -> Array:
            if also:
                return np.insert(read(bugs), bisect_left(bugs, also), read([also]), axis=0)
            return np.delete(read(bugs), bisect_left(bugs, without) if without else [], axis=0)

        plain = Standing(column(fitness_of), column(ids_of))
        return shared_standing(plain, column(genomes_of), self.sharing) if self.sharing else plain

    def parent_odds(self, fitnesses: Array) -> Array | None:
        """Each bug's chance in one draw of a parent, given the fitnesses from lowest up."""
        return odds(self._scaled(fitnesses), self) if (odds := self.parent_rule.odds) else None

    def removal_odds(self, fitnesses: Array) -> Array | None:
        """Each bug's chance in one removal, if fitness alone tells."""
        return odds(self._scaled(fitnesses), self) if (odds := self.removal_rule.odds) else None

    def _scaled(self, fitnesses: Array) -> Array:
        """As a `Neighbourhood` hands shared heights to the draws."""
        return fitnesses * len(fitnesses) if self.sharing else fitnesses
