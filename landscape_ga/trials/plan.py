"""What is to be tried, and with which seeds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import Array, InputError, Problem, tr
from landscape_ga.engine import Run, Scenario, algorithm_for, check_kinds, unusual
from landscape_ga.problems.displays.display import NO_MAP
from landscape_ga.problems.landscape import Landscape
from landscape_ga.settings import SEED, Whole, assignments, departures, with_settings

TRIALS = Whole(1, 100_000)
MOST_CONFIGURATIONS, MOST_RUNS = 64, 1_000_000

Watch = Callable[[Run], Any]  # takes a run to its end, and returns what it noted on the way


@dataclass(frozen=True)
class Configuration:
    algorithm: Algorithm
    partner: int | None = None  # a baseline gets as many evaluations as this configuration used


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
    ) -> None:
        check_kinds(NO_MAP if problem is None else problem, *algorithms)
        if len(distinct(algorithms)) < len(algorithms):
            raise InputError(tr("two of the algorithms differ in nothing that has an effect"))
        self.problem, self.watch = problem, watch
        self.trials = TRIALS.check("trials", trials)
        self.seed = SEED.check("seed", seed)
        self.budget = budget
        self.configurations = _pair_up(list(algorithms), budget, self.problem_of(0))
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
        Scenario(self.problem_of(0), tuple(algorithms), seed, budget)  # refuses a bad budget

    def seed_of[Numbers: (int, Array)](self, trial: Numbers) -> Numbers:
        """Seed 7 gives 700001, 700002 and so on: short, and shared with no neighbouring seed."""
        return (self.seed * TRIALS.high + trial + 1) % (SEED.high + 1)

    @property
    def on_landscapes(self) -> bool:
        return self.problem is None or isinstance(self.problem, Landscape)

    @property
    def sign(self) -> int:
        return self.problem.sign if self.problem else 1

    def unusual(self, algorithm: Algorithm, others: Sequence[Algorithm] = ()) -> dict[str, Any]:
        return unusual(self.problem or NO_MAP, algorithm, others)

    def problem_of(self, trial: int) -> Problem:
        return self.problem or Landscape.fractal(self.seed_of(trial))

    def scenario_of(self, trial: int, index: int) -> Scenario:
        """A baseline comes as a race against its partner, which gives it the same evaluations."""
        own = self.configurations[index]
        partners = [] if own.partner is None else [self.configurations[own.partner].algorithm]
        algorithms = (*partners, own.algorithm)
        return Scenario(self.problem_of(trial), algorithms, self.seed_of(trial), self.budget)

    def label_of(self, index: int) -> str:
        """Its name, with the settings that differ from the defaults or among the configurations."""
        own = self.configurations[index]
        if own.partner is not None and len(self.searches) > 1:
            return f"{own.algorithm.name} (paired with {own.partner + 1})"
        settings = assignments(self.unusual(own.algorithm, self.searches))
        return " ".join([own.algorithm.name, *settings])


def distinct(algorithms: Sequence[Algorithm]) -> list[Algorithm]:
    """The algorithms, without those that would only repeat an earlier one."""
    firsts: dict[object, Algorithm] = {}
    for each in algorithms:
        firsts.setdefault((each.name, *departures(each).items()), each)
    return list(firsts.values())


def sweep(algorithm: Algorithm, values: dict[str, list[str]]) -> list[Algorithm]:
    """Every combination of the values typed for some settings."""
    algorithms = []
    for texts in product(*values.values()):
        algorithms.append(with_settings(algorithm, dict(zip(values, texts, strict=True))))
        if len(algorithms) > MOST_CONFIGURATIONS:
            raise InputError(tr("a sweep can have at most {0} configurations", MOST_CONFIGURATIONS))
    return algorithms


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
