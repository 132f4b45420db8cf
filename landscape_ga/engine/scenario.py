"""All that is needed to start a run, in the window or without it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import InputError, Problem
from landscape_ga.engine.catalogue import DEFAULT_ALGORITHM, algorithm_for, kind_of, unusual
from landscape_ga.engine.founders import Start, checked_start, sized_for
from landscape_ga.engine.pairings import budget_for, check_pairing, fitted
from landscape_ga.engine.run import Run
from landscape_ga.engine.students import Student
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import EVALUATIONS, SEED, fresh_seed

LEFT, RIGHT = 0, 1  # the sides of a race; a lone run is on the left
SIDES = "left", "right"


@dataclass(frozen=True)
class Scenario:
    """A problem, one algorithm or two, a seed and a budget."""

    problem: Problem = field(default_factory=Landscape.fractal)
    algorithms: tuple[Algorithm, ...] = (DEFAULT_ALGORITHM,)  # two make a race
    seed: int = field(default_factory=fresh_seed)
    budget: int | None = None
    founders: Start = ()  # the user's own
    student: Student | None = None  # whose work it is

    def __post_init__(self) -> None:
        SEED.check("seed", self.seed)
        object.__setattr__(self, "founders", start := checked_start(self.problem, self.founders))
        sized = tuple(fitted(self.problem, sized_for(start, each)) for each in self.algorithms)
        object.__setattr__(self, "algorithms", sized)
        for algorithm in self.algorithms:
            check_pairing(self.problem, algorithm)
            budget_for(self.problem, algorithm, self.budget)

    @property
    def usual_speed(self) -> float:
        return display_of(self.problem).usual_speed(self.algorithms[0].usual_speed)

    @property
    def size(self) -> int | None:
        """The population of the first algorithm that has one to speak of."""
        return next((each.population for each in self.algorithms if each.is_sized), None)

    def on(self, problem: Problem) -> Scenario:
        """A problem of another kind brings its own rules. Otherwise the user's changes stay.

        Own founders stay only on their map, and so does a recording. Own code goes along.
        """
        if problem.is_same_as(self.problem):
            return replace(self, problem=problem)
        algorithms = [
            each if all(code.function for code in each.own_code) else algorithm_for(problem)
            for each in self.algorithms
        ]
        if kind_of(problem) != kind_of(self.problem):
            plain = Scenario(problem, (algorithm_for(problem),), self.seed, student=self.student)
            own = tuple(each for each in algorithms if each.own_code)
            with suppress(InputError):
                return replace(plain, algorithms=own or plain.algorithms)
            return plain
        if isinstance(problem, Objective) and not problem.own_code:
            algorithms = [  # a usual mutation rate follows the length of the string
                each
                if each.own_code
                else algorithm_for(problem, each.name, **unusual(self.problem, each))
                for each in algorithms
            ]
        return replace(self, problem=problem, algorithms=tuple(algorithms), founders=())

    def sized(self, size: int | None) -> Scenario:
        """In a race, equal sizes stay equal. Another size does away with own founders."""
        algorithms = tuple(
            replace(each, population=size)
            if size and each.is_sized and each.population == self.size
            else each
            for each in self.algorithms
        )
        founders = self.founders if size in (None, self.size) else ()
        return replace(self, algorithms=algorithms, founders=founders)

    @property
    def has_search(self) -> bool:
        """Whether any of its algorithms is more than a baseline."""
        return not all(each.baseline for each in self.algorithms)

    @property
    def has_own_code(self) -> bool:
        return bool(self.problem.own_code) or any(each.own_code for each in self.algorithms)

    def budget_of(self, side: int) -> int:
        """In a race, a baseline goes on for as long as the other search does."""
        algorithm = self.algorithms[side]
        if algorithm.baseline and self.has_search:
            return EVALUATIONS.high
        return budget_for(self.problem, algorithm, self.budget)

    def start(self, side: int = 0, scatter: bool = True) -> Run:
        algorithm, budget = self.algorithms[side], self.budget_of(side)
        run = Run(self.problem, algorithm, self.seed, budget, start=self.founders, scatter=False)
        return run.scatter() if scatter else run
