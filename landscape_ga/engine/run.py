"""One search of one problem. Window, command line and Python all drive these same steps."""

import pickle
import random
from collections.abc import Iterable, Sequence
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple, cast

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.births import Born
from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.algorithms.operators.ascent import Climbed
from landscape_ga.core import (
    PIECE,
    Array,
    Batch,
    Bug,
    Genome,
    InputError,
    Problem,
    Work,
    complete,
    tr,
)
from landscape_ga.core.events import Event, Moved
from landscape_ga.engine.founders import checked_start, sized_for
from landscape_ga.engine.moments import NEVER, moment_of
from landscape_ga.engine.pairings import (
    budget_for,
    can_take_over,
    check_kinds,
    check_pairing,
    warn_of_idle_settings,
)
from landscape_ga.settings import SEED, fresh_seed

STEPS_AT_A_TIME = 200  # of one evaluation each
NOBODY = Bug(float("-inf"), 0, None)


class SavedPopulation(NamedTuple):
    """A population at one moment, without its past."""

    steps: int
    evaluations: int
    bugs: Sequence[tuple[float, int, Genome]]  # lowest first
    best: tuple[float, int, Genome]
    parent_ids: tuple[int, ...]  # of the youngest bug, if its selection is still to come
    moves: int = 0  # how often the problem has changed

    @property
    def moment(self) -> int:
        return moment_of(self.evaluations, bool(self.parent_ids))


class Run:
    """The same problem, algorithm and seed give the same run on every machine."""

    def __init__(
        self,
        problem: Problem,
        algorithm: Algorithm,
        seed: int | None = None,
        budget: int | None = None,
        *,
        start: Sequence[Genome] | Array | None = None,
        scatter: bool = True,
        origin: SavedPopulation | None = None,
    ) -> None:
        """With `scatter=False` the caller must go through `scattering()` before anything else.

        `start` has a point for each founder, and so sets the population.
        With an `origin`, the run goes on from that population instead of from new founders.
        """
        check_kinds(problem, algorithm)
        self.problem, self.start = problem, checked_start(problem, start)
        algorithm = sized_for(self.start, algorithm)
        check_pairing(problem, algorithm)
        self.algorithm = algorithm  # the settings in force
        self.changes = {0: algorithm}  # all that ever were, by their first step
        self.seed = fresh_seed() if seed is None else SEED.check("seed", seed)
        self.budget = budget_for(problem, algorithm, budget)
        self.budget_since = 0  # the steps before this one were taken under another budget
        self.origin = origin
        self.stopped: str | None = None  # why it has ended
        self.steps = 0
        self.evaluations = 0
        self.mid_cycle = False  # a birth, or a generation, is under way
        # Time in half evaluations, which all algorithms have in common. Each step takes at least 1.
        self.moment, self.previous = 0, -1
        self.best = NOBODY  # the first bug to reach the best fitness ever measured
        self.changed_at: dict[int, int] = {}  # the evaluations at each change that was reached
        self.records: list[tuple[int, float]] = []  # id and fitness of each best in its time
        self.incremental = 0  # of the evaluations, those that a problem worked out from a neighbour
        self.founders: Sequence[Bug] = ()  # in order of birth
        self._goal = problem.goal if problem.ends_at_goal else inf
        self._changing, self._next_move = bool(problem.states), 0
        self._set_moves(0)
        self._stream = random.Random(self.seed)
        self.random = self._stream.random  # the one method that Python promises never to change
        if scatter:
            warn_of_idle_settings(problem, algorithm)
            self.scatter()

    def scatter(self) -> Run:
        complete(self.scattering())
        return self

    def scattering(self) -> Work[None]:
        """Make the founders, a piece at a time, so that a window stays alive."""
        if self.origin:
            yield from self._taking_up(self.origin)
        else:
            self.founders = yield from self.algorithm.founding(self)
        self._stream_at_start = self._stream.getstate()
        self._start_search()
        self.moment = moment_of(self.evaluations, self.mid_cycle)
        self._test_for_end()

    def starting_points(self, count: int) -> Iterable[Genome]:
        """Where the founders must stand, if anywhere."""
        if self.algorithm.baseline:
            return ()
        return self.start or self.problem.starting_points(count, self.random)

    def _taking_up(self, origin: SavedPopulation) -> Work[None]:
        """Fitness is measured again, so that it is true whatever a file says."""
        self.founders = founders = list[Bug]()
        self._set_moves(origin.moves)
        for count, (_, number, genome) in enumerate(sorted(origin.bugs, key=itemgetter(1))):
            if count % PIECE == 0:
                yield None
            founders.append(Bug(self._fitness(genome), number, genome))
        self.evaluations, (_, number, genome) = origin.evaluations, origin.best
        best = Bug(self._fitness(genome), number, genome), max(founders)
        self.best = max(best, key=itemgetter(0))
        self.records = [(self.best.id, self.best.fitness)]
        self.mid_cycle = bool(origin.parent_ids)

    def _start_search(self) -> None:
        self._stream.setstate(self._stream_at_start)
        self.search = search = self.algorithm.start(self.founders, self)
        rules = getattr(search, "rules", None)
        if self.origin and self.origin.parent_ids and isinstance(rules, Genitor):
            one, other = map([bug.id for bug in search.bugs].index, self.origin.parent_ids)
            parents = search.bugs[one], search.bugs[other]
            search.birth = Born(self.founders[-1], parents, (one + 1, other + 1), rules, None)

    def saved_population(self) -> SavedPopulation:
        birth = self.search.birth
        parent_ids = tuple(parent.id for parent in birth.parents) if birth else ()
        bugs = self.search.bugs if isinstance(self.search.bugs, Batch) else self.bugs
        return SavedPopulation(
            self.steps, self.evaluations, bugs, self.best, parent_ids, self.moves
        )

    @property
    def bugs(self) -> list[Bug]:
        """The living bugs, lowest first."""
        return list(self.search.bugs)

    @property
    def final(self) -> Bug:
        """The best bug alive."""
        return self.search.bugs[-1]

    @property
    def final_value(self) -> float:
        """Its true value: the fitness, or minus that where the problem is minimised."""
        return self.problem.value(self.final.fitness)

    @property
    def best_value(self) -> float:
        return self.problem.value(self.best.fitness)

    @property
    def found_at(self) -> int | None:
        """The evaluation that reached the optimum. On a problem that changes: the present one."""
        goal, found = self.problem.goal, None
        for number, fitness in reversed(self.records):
            if fitness < goal or (found and self._changing):
                break
            found = number
        return found

    @property
    def ground(self) -> Problem:
        """The problem as it is now."""
        return self.problem.state(self.moves)

    @property
    def moves_next(self) -> bool:
        """Not within a birth or a generation; but a whole population's climb can be long."""
        if not self._changing or self.evaluations < self._next_move:
            return False
        return not self.mid_cycle or (self.search.next_event() is Climbed and not self.search.birth)

    def next_event(self) -> type[Event]:
        return Moved if self.moves_next else self.search.next_event()

    @property
    def changed_midway(self) -> bool:
        """Whether its rules and seed alone would give another run."""
        return len(self.changes) > 1 or self.origin is not None

    def step(self) -> Event | None:
        """Take the next step and say what happened; None once the run has stopped."""
        if self.stopped:
            return None
        event = self._move() if self._changing and self.moves_next else self.search.step(self)
        self.steps += 1
        self.mid_cycle = mid_cycle = event.mid_cycle
        self.previous = previous = self.moment
        moment = 2 * self.evaluations - 1 if mid_cycle else 2 * self.evaluations  # inlined
        self.moment = moment if moment > previous else previous + 1
        if self.steps in self.changes:
            self._adopt(self.changes[self.steps])
        if not mid_cycle or self.search.cost:
            self._test_for_end()
        return event

    def finish(self) -> Run:
        while self.step():
            pass
        return self

    def stepping(self, last_step: int = NEVER) -> Work[None]:
        """Take steps up to `last_step`, or to the end."""
        while self.steps < last_step and not self.stopped:
            count = max(STEPS_AT_A_TIME // (self.search.cost or 1), 1)
            for _ in range(min(count, last_step - self.steps)):
                self.step()
            yield None

    def change(self, algorithm: Algorithm) -> None:
        """Go on under other rules, even from the end. Changes that lay ahead are forgotten."""
        check_kinds(self.problem, algorithm)
        self.take_up(sized_for(self.start, algorithm))
        warn_of_idle_settings(self.problem, algorithm)

    def take_up(self, algorithm: Algorithm) -> None:
        """Like `change`, for a form, which hides the settings that have no effect."""
        if not can_take_over(algorithm, self.algorithm):
            raise InputError(tr("another algorithm, population or encoding needs a new run"))
        check_pairing(self.problem, algorithm)
        self.changes[self.steps] = algorithm
        self._adopt(algorithm)
        self.go_on_with(self.budget)

    def go_on_with(self, budget: int) -> None:
        """Like `change`, for the budget."""
        if budget != self.budget or self.budget_since > self.steps:
            self.budget, self.budget_since = budget, self.steps
        self.changes = {step: each for step, each in self.changes.items() if step <= self.steps}
        self._test_for_end()

    def measure(self, genome: Genome) -> Bug:
        """Every evaluation passes through here, so none goes uncounted."""
        self.evaluations += 1
        fitness = self._fitness(genome)
        bug = _new_tuple(Bug, (fitness, self.evaluations, genome))  # Bug(...), but faster
        if fitness > self.best.fitness:
            self.best = bug
            self.records.append((self.evaluations, fitness))
        return bug

    def measure_all(self, genes: Array, values: Array, around: Array | None = None) -> Batch:
        """Like `measure`, for a row each. They may be all the neighbours `around` some strings."""
        if around is not None and (fitness := self.ground.fitness_around(around)) is not None:
            self.incremental += len(fitness)
        else:
            fitness = self.ground.fitness_of(values)
        ids = np.arange(self.evaluations + 1, self.evaluations + len(fitness) + 1)
        batch = Batch(genes, values, fitness, ids, np.zeros(len(ids), int))
        self.evaluations += len(ids)
        if fitness.max() > self.best.fitness:
            so_far = np.maximum.accumulate(np.concatenate([[self.best.fitness], fitness]))
            rows = np.flatnonzero(fitness > so_far[:-1])
            self.records += zip(ids[rows].tolist(), fitness[rows].tolist(), strict=True)
            self.best = batch[int(rows[-1])]
        return batch

    def __getstate__(self) -> dict[str, Any]:
        """Without the two functions that are kept at hand for speed, which cannot be copied."""
        return {
            key: value for key, value in vars(self).items() if key not in ("random", "_fitness")
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.random, self._fitness = self._stream.random, self.ground.fitness_function()

    def snapshot(self) -> tuple[bytes, list[Bug]]:
        """This moment, for `restore`. A list of bugs stays apart: pickling it takes too long."""
        bugs = self.search.bugs if isinstance(self.search.bugs, list) else []
        state, apart = [getattr(self, name) for name in _CHANGING], bugs.copy()
        bugs.clear()
        try:
            return pickle.dumps((state, self._stream.getstate()), pickle.HIGHEST_PROTOCOL), apart
        finally:
            bugs += apart

    def restore(self, snapshot: bytes, bugs: list[Bug]) -> None:
        state, stream = pickle.loads(snapshot)
        for name, value in zip(_CHANGING, state, strict=True):
            setattr(self, name, value)
        if bugs:
            cast(list[Bug], self.search.bugs).extend(bugs)
        self._stream.setstate(stream)
        self._fitness = self.ground.fitness_function()

    def anew(self) -> Run:
        """The same run, before its scattering."""
        first = self.changes[0]
        other = Run(
            self.problem,
            first,
            self.seed,
            self.budget,
            start=self.start,
            scatter=False,
            origin=self.origin,
        )
        other.changes, other.budget_since = self.changes.copy(), self.budget_since
        return other

    def fork(self) -> Run:
        """An independent run with the same past."""
        other = self.anew()
        other.founders, other._stream_at_start = self.founders, self._stream_at_start
        other.restore(*self.snapshot())
        other.go_on_with(self.budget)
        return other

    def other_future(self, seed: str) -> Run:
        """A fork that goes on with other random numbers."""
        other = self.fork()
        other._stream.seed(seed)
        other.search.reseed(other)
        return other

    def _adopt(self, algorithm: Algorithm) -> None:
        self.algorithm = algorithm
        if self.steps:
            self.changed_at[self.steps] = self.evaluations
            self.search.adopt(algorithm, self)
        else:  # these are the rules that it began with, as far as anyone can tell later
            self._start_search()

    def _move(self) -> Moved:
        """What was the best is forgotten, since it is the best no longer."""
        before, self.best = Batch.of(self.search.bugs), NOBODY
        self._set_moves(self.evaluations // self.problem.period)
        self.search.remeasure(self)
        self._next_move = max(self._next_move, self.evaluations + 1)  # the search gets its turn
        after = Batch.of(self.search.bugs)
        return Moved(went=before, came=after, measured=after[after.ids.argsort()])

    def _set_moves(self, moves: int) -> None:
        self.moves = moves
        self._fitness = self.ground.fitness_function()
        self._next_move = (moves + 1) * self.problem.period

    def _test_for_end(self) -> None:
        """A step that would overdraw the budget is not taken. Only that ends a changing problem."""
        search = self.search
        if self.mid_cycle or self._changing:
            self.stopped = None
        else:
            found = self.best.fitness >= self._goal
            self.stopped = "optimum" if found else search.reason_to_stop(self)
        cost = len(search.bugs) if self._changing and self.moves_next else search.cost
        if not cost and not self.mid_cycle:
            cost = 1
        if self.evaluations + cost > self.budget and not self.stopped:
            was_taken = self.steps < self.budget_since and self.evaluations <= self.budget
            self.stopped = None if was_taken else "budget"


_new_tuple = tuple.__new__
_CHANGING = (
    "algorithm",
    "search",
    "steps",
    "evaluations",
    "mid_cycle",
    "moment",
    "previous",
    "moves",
    "_next_move",
    "best",
    "records",
    "changed_at",
    "incremental",
    "stopped",
)
