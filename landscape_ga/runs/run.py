"""One search of one problem. Window, command line and Python all drive these same steps."""

import pickle
import random
from collections.abc import Iterator

from landscape_ga.core import Algorithm, Bug, Event, Genome, InputError, Problem
from landscape_ga.settings import BUDGET, SEED, fresh_seed

NOBODY = Bug(float("-inf"), 0, None)


class Run:
    """The same problem, algorithm and seed give the same run on every machine."""

    def __init__(
        self,
        problem: Problem,
        algorithm: Algorithm,
        seed: int | None = None,
        budget: int | None = None,
        *,
        scatter: bool = True,
    ) -> None:
        """With `scatter=False` the caller must go through `scattering()` before anything else."""
        self.problem = problem
        self.algorithm = algorithm
        self.seed = fresh_seed() if seed is None else SEED.check(seed)
        self.budget = budget_for(problem, algorithm, budget)
        self.steps = 0
        self.evaluations = 0
        self.best = NOBODY  # the first bug to reach the best fitness ever measured
        self._fitness = problem.fitness_function()
        self._stream = random.Random(self.seed)
        self.random = self._stream.random  # the one method that Python promises never to change
        self.founders: list[Bug] = []  # in order of birth
        for _ in self.scattering() if scatter else ():
            pass

    def scattering(self) -> Iterator[None]:
        """Founders start at random places. In batches, so that a window can breathe between."""
        while missing := self.algorithm.population - len(self.founders):
            genomes = self.problem.random_genomes(min(missing, 10_000), self.random)
            self.founders += map(self.measure, genomes)
            yield
        self.search = self.algorithm.start(self.founders)
        self.stopped = self._reason_to_stop()

    @property
    def bugs(self) -> list[Bug]:
        """The living bugs, lowest first."""
        return self.search.bugs.copy()

    @property
    def final(self) -> Bug:
        """The best bug alive."""
        return self.search.bugs[-1]

    def step(self) -> Event | None:
        """Take the next step and say what happened; None once the run has stopped."""
        if self.stopped:
            return None
        event = self.search.step(self)
        self.steps += 1
        if event.ends_cycle:
            self.stopped = self._reason_to_stop()
        return event

    def finish(self) -> "Run":
        while self.step():
            pass
        return self

    def measure(self, genome: Genome) -> Bug:
        """Every evaluation passes through here, so none goes uncounted."""
        self.evaluations += 1
        fitness = self._fitness(genome)
        bug = tuple.__new__(Bug, (fitness, self.evaluations, genome))  # Bug(...), but faster
        if fitness > self.best.fitness:
            self.best = bug
        return bug

    def snapshot(self) -> bytes:
        """This moment, for `restore`. Snapshots stay in memory; they are no file format."""
        counters = self.steps, self.evaluations, self.best, self.stopped
        return pickle.dumps((counters, self.search, self._stream.getstate()))

    def restore(self, snapshot: bytes) -> None:
        counters, self.search, stream = pickle.loads(snapshot)
        self.steps, self.evaluations, self.best, self.stopped = counters
        self._stream.setstate(stream)

    def _reason_to_stop(self) -> str | None:
        spent = "budget" if self.evaluations >= self.budget else None
        return self.search.reason_to_stop() or spent


def budget_for(problem: Problem, algorithm: Algorithm, wanted: int | None) -> int:
    """Two hills of equal height can stall a run for ever, so there always is a budget."""
    if wanted is None:
        return max(problem.points, 100 * algorithm.population)
    if BUDGET.check(wanted) < algorithm.population:
        raise InputError(
            f"a budget of {wanted:,} evaluations cannot even measure {algorithm.population:,} "
            "founders: raise the budget or lower the population"
        )
    return int(wanted)
