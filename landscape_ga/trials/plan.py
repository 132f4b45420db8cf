"""What is to be tried, and with which seeds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import Array, InputError, Problem, tr
from landscape_ga.engine import (
    Run,
    Scenario,
    algorithm_for,
    check_kinds,
    checked_start,
    fitted,
    own_settings,
    sized_for,
    unusual,
    with_own_settings,
)
from landscape_ga.problems.displays.display import NO_MAP
from landscape_ga.problems.duel import Duel, name_of_duel
from landscape_ga.problems.landscape import Landscape
from landscape_ga.settings import SEED, Whole, assignments, departures, values_of, with_settings

TRIALS = Whole(1, 100_000)
MOST_CONFIGURATIONS, MOST_RUNS = 64, 1_000_000

Watch = Callable[[Run], Any]  # takes a run to its end, and returns what it noted on the way


@dataclass(frozen=True)
class Configuration:
    algorithm: Algorithm
    partner: int | None = None  # a baseline gets as many evaluations as this configuration used
    variant: int = 0  # which of the plan's variants of a duel it runs on


class Plan:
    """A trial runs every configuration once, with the same map and seed, so they pair up."""

    def __init__(
        self,
        problem: Problem | None,  # None: a fresh fractal for each trial
        algorithms: Sequence[Algorithm],
        trials: int,
        seed: int,
        budget: int | None = None,
        watch: Watch | None = None,
        *,
        start: Any = None,
        variants: Sequence[Problem] = (),
    ) -> None:
        """With `variants`, which are duels, every algorithm runs on each, and not on `problem`."""
        check_kinds(NO_MAP if problem is None else problem, *algorithms)
        if start is not None and len(start) and problem is None:
            raise InputError(tr("own founders belong to one map, and cannot start on fresh ones"))
        self.start = checked_start(problem, start) if problem else ()
        algorithms = [fitted(problem or NO_MAP, sized_for(self.start, each)) for each in algorithms]
        if not all(isinstance(each, Duel) for each in variants):
            raise InputError("several problems in one set of trials must all be duels")
        if len(distinct(algorithms)) < len(algorithms):
            raise InputError(tr("two of the algorithms differ in nothing that has an effect"))
        self.problem, self.watch, self.variants = problem, watch, variants
        self.trials = TRIALS.check("trials", trials)
        self.seed = SEED.check("seed", seed)
        self.budget, self.algorithms = budget, algorithms
        paired = _pair_up(list(algorithms), budget, problem or NO_MAP)
        self.configurations = [
            Configuration(
                own.algorithm,
                None if own.partner is None else own.partner + variant * len(paired),
                variant,
            )
            for variant in range(len(variants) or 1)
            for own in paired
        ]
        self.searches = [
            each.algorithm for each in self.configurations if not each.algorithm.baseline
        ]
        count = len(self.configurations)
        if not 1 <= count <= MOST_CONFIGURATIONS or count * trials > MOST_RUNS:
            raise InputError(
                tr(
                    "{0} configurations of {1} trials cannot be run; there must be 1 to {2} "
                    "configurations, and at most {3} runs in all",
                    count,
                    trials,
                    MOST_CONFIGURATIONS,
                    MOST_RUNS,
                )
            )
        if self.start and "founders_a" in self.varied(0):
            raise InputError(tr("own founders start where you put them, whatever the share on A"))
        Scenario(self.problem_of(0), tuple(algorithms), seed, budget)  # refuses a bad budget

    def seed_of[Numbers: (int, Array)](self, trial: Numbers) -> Numbers:
        """Seed 7 gives 700001, 700002 and so on: short, and shared with no neighbouring seed."""
        return (self.seed * TRIALS.high + trial + 1) % (SEED.high + 1)

    @property
    def on_landscapes(self) -> bool:
        return self.problem is None or isinstance(self.problem, Landscape)

    @property
    def owners(self) -> list[Problem | Algorithm]:
        """All that can bring own code."""
        return [self.problem or NO_MAP, *self.algorithms]

    @property
    def sign(self) -> int:
        return self.problem.sign if self.problem else 1

    def unusual(self, algorithm: Algorithm, others: Sequence[Algorithm] = ()) -> dict[str, Any]:
        return unusual(self.problem or NO_MAP, algorithm, others)

    def problem_of(self, trial: int, index: int = 0) -> Problem:
        if self.variants:
            return self.variants[self.configurations[index].variant]
        return self.problem or Landscape.fractal(self.seed_of(trial))

    def varied(self, index: int) -> dict[str, Any]:
        """A configuration's values of those settings in which the variants differ."""
        all_values = [values_of(each) for each in map(own_settings, self.variants) if each]
        own = all_values[self.configurations[index].variant] if all_values else {}
        return {key: own[key] for key in own if any(each[key] != own[key] for each in all_values)}

    @property
    def map_name(self) -> str:
        """That of the one map; of several duels, with the settings that they share."""
        first, varied = self.problem_of(0), self.varied(0)
        if isinstance(first, Duel):
            return name_of_duel(first.settings, without=varied)
        return str(first.name)

    def scenario_of(self, trial: int, index: int) -> Scenario:
        """A baseline comes as a race against its partner, which gives it the same evaluations."""
        own = self.configurations[index]
        partners = [] if own.partner is None else [self.configurations[own.partner].algorithm]
        algorithms = (*partners, own.algorithm)
        return Scenario(
            self.problem_of(trial, index), algorithms, self.seed_of(trial), self.budget, self.start
        )

    def label_of(self, index: int) -> str:
        """Its name, with the settings that differ from the defaults or among the configurations."""
        own = self.configurations[index]
        if own.partner is not None and len(self.searches) > 1:
            return f"{own.algorithm.name} (paired with {own.partner + 1})"
        settings = assignments(self.unusual(own.algorithm, self.searches) | self.varied(index))
        return " ".join([own.algorithm.name, *settings])


def distinct(algorithms: Sequence[Algorithm]) -> list[Algorithm]:
    """The algorithms, without those that would only repeat an earlier one."""
    firsts: dict[object, Algorithm] = {}
    for each in algorithms:
        firsts.setdefault((each.name, *each.own_code, *departures(each).items()), each)
    return list(firsts.values())


def sweep(algorithm: Algorithm, values: dict[str, list[str]]) -> list[Algorithm]:
    """Every combination of the values typed for some settings."""
    return [with_settings(algorithm, texts) for texts in _combinations(values)]


def sweep_duel(duel: Problem, values: dict[str, list[str]]) -> list[Problem]:
    """The same for a duel's settings, without repeats."""
    variants = (with_own_settings(duel, texts) for texts in _combinations(values))
    return list({each.name: each for each in variants}.values())


def _combinations(values: dict[str, list[str]]) -> list[dict[str, str]]:
    if prod(map(len, values.values())) > MOST_CONFIGURATIONS:
        raise InputError(tr("a sweep can have at most {0} configurations", MOST_CONFIGURATIONS))
    return [dict(zip(values, texts, strict=True)) for texts in product(*values.values())]


def _pair_up(
    algorithms: list[Algorithm], budget: int | None, problem: Problem
) -> list[Configuration]:
    """Each baseline once for each search. With no search and no budget, the usual one is added."""
    if algorithms and budget is None and all(each.baseline for each in algorithms):
        algorithms.append(algorithm_for(problem))
    searches = [each for each in algorithms if not each.baseline]
    pairs: list[tuple[Algorithm, Algorithm | None]] = []
    for each in algorithms:
        if each.baseline and searches:
            pairs += [(each, search) for search in searches]
        else:
            pairs.append((each, None))
    order = [algorithm for algorithm, _ in pairs]
    return [Configuration(each, order.index(other) if other else None) for each, other in pairs]
