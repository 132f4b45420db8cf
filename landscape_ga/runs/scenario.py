"""All that is needed to start a run, in the window or without it."""

from dataclasses import dataclass, field

from landscape_ga.core import Algorithm
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.catalogue import ALGORITHMS, DEFAULT_ALGORITHM
from landscape_ga.runs.run import Run, budget_for
from landscape_ga.settings import SEED, fresh_seed


@dataclass(frozen=True)
class Scenario:
    landscape: Landscape = field(default_factory=Landscape.fractal)
    algorithm: Algorithm = field(default_factory=ALGORITHMS[DEFAULT_ALGORITHM])
    seed: int = field(default_factory=fresh_seed)
    budget: int | None = None

    def __post_init__(self) -> None:
        SEED.check(self.seed)
        budget_for(self.landscape, self.algorithm, self.budget)

    def start(self, scatter: bool = True) -> Run:
        return Run(self.landscape, self.algorithm, self.seed, self.budget, scatter=scatter)
