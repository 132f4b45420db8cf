"""One search of one problem. Window, command line and Python all drive these same steps."""

import pickle
import random
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from landscape_ga.core import Algorithm, Born, Bug, Event, Genome, InputError, Problem, Rules
from landscape_ga.settings import EVALUATIONS, SEED, fresh_seed

NOBODY = Bug(float("-inf"), 0, None)
BATCH = 5000


class Still(NamedTuple):
    """A population at one moment, without its past."""

    steps: int
    evaluations: int
    bugs: Sequence[tuple[float, int, Genome]]  # lowest first
    best: tuple[float, int, Genome]
    parent_ids: tuple[int, ...]  # of the youngest bug, if its selection is still to come

    @property
    def moment(self) -> int:
        return 2 * self.evaluations - bool(self.parent_ids)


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
        origin: Still | None = None,
    ) -> None:
        """With `scatter=False` the caller must go through `scattering()` before anything else.

        With an `origin`, the run goes on from that population instead of from new founders.
        """
        self.problem = problem
        self.algorithm = algorithm  # the settings in force
        self.changes = {0: algorithm}  # all that ever were, by their first step
        self.seed = fresh_seed() if seed is None else SEED.check("seed", seed)
        self.budget = budget_for(problem, algorithm, budget)
        self.origin = origin
        self.stopped: str | None = None  # why it has ended
        self.steps = 0
        self.evaluations = 0
        self.mid_cycle = False  # a child is born, and its selection is still to come
        self.best = NOBODY  # the first bug to reach the best fitness ever measured
        self.records: list[Bug] = []  # each bug that was the best in its time
        self.founders: list[Bug] = []  # in order of birth
        self._fitness = problem.fitness_function()
        self._stream = random.Random(self.seed)
        self.random = self._stream.random  # the one method that Python promises never to change
        for _ in self.scattering() if scatter else ():
            pass

    def scattering(self) -> Iterator[None]:
        """Founders start at random places. In batches, so that a window can breathe between."""
        if self.origin:
            yield from self._taking_up(self.origin)
            return
        while missing := self.algorithm.population - len(self.founders):
            for _ in range(min(missing, BATCH)):
                self.founders.append(self.measure(self.problem.random_genome(self.random)))
            yield
        self.search = self.algorithm.start(self.founders, self)
        self._test_for_end()

    def _taking_up(self, origin: Still) -> Iterator[None]:
        """Fitness is measured again, so that it is true whatever a file says."""
        for count, (_, number, genome) in enumerate(sorted(origin.bugs, key=itemgetter(1))):
            if count % BATCH == 0:
                yield
            self.founders.append(Bug(self._fitness(genome), number, genome))
        self.evaluations, (_, number, genome) = origin.evaluations, origin.best
        self.search = self.algorithm.start(self.founders, self)
        self.best = max(Bug(self._fitness(genome), number, genome), self.final, key=itemgetter(0))
        self.records = [self.best]
        self.mid_cycle = bool(origin.parent_ids)
        if self.mid_cycle and isinstance(self.algorithm, Rules):
            ids = [bug.id for bug in self.search.bugs]
            one, other = map(ids.index, origin.parent_ids)
            parents, child = (self.search.bugs[one], self.search.bugs[other]), self.founders[-1]
            self.search.birth = Born(child, parents, (one + 1, other + 1), self.algorithm, None)
        else:
            self._test_for_end()

    def still(self) -> Still:
        birth = self.search.birth
        parent_ids = tuple(parent.id for parent in birth.parents) if birth else ()
        return Still(self.steps, self.evaluations, self.bugs, self.best, parent_ids)

    @property
    def bugs(self) -> list[Bug]:
        """The living bugs, lowest first."""
        return self.search.bugs.copy()

    @property
    def final(self) -> Bug:
        """The best bug alive."""
        return self.search.bugs[-1]

    @property
    def moment(self) -> int:
        """Time in half evaluations: a clock that different algorithms have in common."""
        return 2 * self.evaluations - self.mid_cycle

    @property
    def changed_midway(self) -> bool:
        """Whether its rules and seed alone would give another run."""
        return len(self.changes) > 1 or self.origin is not None

    def step(self) -> Event | None:
        """Take the next step and say what happened; None once the run has stopped."""
        if self.stopped:
            return None
        event = self.search.step(self)
        self.steps += 1
        self.mid_cycle = type(event) is Born
        if self.steps in self.changes:
            self._adopt(self.changes[self.steps])
        if not self.mid_cycle:
            self._test_for_end()
        return event

    def finish(self) -> "Run":
        while self.step():
            pass
        return self

    def change(self, algorithm: Algorithm) -> None:
        """Go on under other rules, even from the end. Changes that lay ahead are forgotten."""
        if not can_take_over(algorithm, self.algorithm):
            raise InputError("another algorithm or population needs a new run")
        self.changes[self.steps] = algorithm
        self._adopt(algorithm)
        self.go_on_with(self.budget)

    def go_on_with(self, budget: int) -> None:
        """Like `change`, for the budget."""
        self.budget = budget
        self.changes = {step: each for step, each in self.changes.items() if step <= self.steps}
        if not self.mid_cycle:
            self._test_for_end()

    def measure(self, genome: Genome) -> Bug:
        """Every evaluation passes through here, so none goes uncounted."""
        self.evaluations += 1
        fitness = self._fitness(genome)
        bug = _new_tuple(Bug, (fitness, self.evaluations, genome))  # Bug(...), but faster
        if fitness > self.best.fitness:
            self.best = bug
            self.records.append(bug)
        return bug

    def snapshot(self) -> bytes:
        """This moment, for `restore`. Snapshots stay in memory; they are no file format."""
        state = [getattr(self, name) for name in _CHANGING]
        return pickle.dumps((state, self._stream.getstate()))

    def restore(self, snapshot: bytes) -> None:
        state, stream = pickle.loads(snapshot)
        for name, value in zip(_CHANGING, state, strict=True):
            setattr(self, name, value)
        self._stream.setstate(stream)

    def anew(self) -> "Run":
        """The same run, before its scattering."""
        first = self.changes[0]
        other = Run(self.problem, first, self.seed, self.budget, scatter=False, origin=self.origin)
        other.changes = self.changes.copy()
        return other

    def fork(self) -> "Run":
        """An independent run with the same past."""
        other = self.anew()
        other.founders = self.founders
        other.restore(self.snapshot())
        other.go_on_with(self.budget)
        return other

    def _adopt(self, algorithm: Algorithm) -> None:
        self.algorithm = algorithm
        self.search.adopt(algorithm, self)

    def _test_for_end(self) -> None:
        self.stopped = self.search.reason_to_stop(self)
        if self.evaluations >= self.budget and not self.stopped:
            self.stopped = "budget"


_new_tuple = tuple.__new__
_CHANGING = (
    "algorithm",
    "search",
    "steps",
    "evaluations",
    "mid_cycle",
    "best",
    "records",
    "stopped",
)


def can_take_over(algorithm: Algorithm, before: Algorithm) -> bool:
    return (algorithm.name, algorithm.population) == (before.name, before.population)


def budget_for(problem: Problem, algorithm: Algorithm, wanted: int | None) -> int:
    """Two hills of equal height can stall a run for ever, so there always is a budget."""
    if wanted is None:
        return max(problem.points, 100 * algorithm.population)
    if EVALUATIONS.check("budget", wanted) < algorithm.population:
        raise InputError(
            f"a budget of {wanted:,} evaluations cannot even measure {algorithm.population:,} "
            "founders: raise the budget or lower the population"
        )
    return int(wanted)
