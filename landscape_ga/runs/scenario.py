"""All that is needed to start a run, in the window or without it."""

from dataclasses import dataclass, field

from landscape_ga.core import Algorithm
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.catalogue import DEFAULT_ALGORITHM
from landscape_ga.runs.run import Run, budget_for
from landscape_ga.settings import EVALUATIONS, SEED, fresh_seed


@dataclass(frozen=True)
class Scenario:
    landscape: Landscape = field(default_factory=Landscape.fractal)
    algorithms: tuple[Algorithm, ...] = (DEFAULT_ALGORITHM,)  # two make a race
    seed: int = field(default_factory=fresh_seed)
    budget: int | None = None

    def __post_init__(self) -> None:
        SEED.check("seed", self.seed)
        for algorithm in self.algorithms:
            budget_for(self.landscape, algorithm, self.budget)

    @property
    def size(self) -> int | None:
        """The population of the first algorithm that has one to speak of."""
        return next((each.population for each in self.algorithms if not each.baseline), None)

    def budget_of(self, side: int) -> int:
        """In a race, a baseline goes on for as long as the other search does."""
        algorithm = self.algorithms[side]
        if algorithm.baseline and not all(each.baseline for each in self.algorithms):
            return EVALUATIONS.high
        return budget_for(self.landscape, algorithm, self.budget)

    def start(self, side: int = 0, scatter: bool = True) -> Run:
        algorithm, budget = self.algorithms[side], self.budget_of(side)
        return Run(self.landscape, algorithm, self.seed, budget, scatter=scatter)
