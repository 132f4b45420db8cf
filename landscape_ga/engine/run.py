"""One search of one problem. Window, command line and Python all drive these same steps."""

import random
from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.operators.ascent import Climbed
from landscape_ga.algorithms.optimiser import Optimiser
from landscape_ga.algorithms.recording_search import recording_of
from landscape_ga.core import (
    Array,
    Batch,
    Bug,
    Genome,
    InputError,
    OwnCode,
    Problem,
    Recorder,
    Recording,
    Work,
    complete,
    tr,
)
from landscape_ga.core.blocked_list import BlockedList, list_for
from landscape_ga.core.events import Event, Moved
from landscape_ga.core.snapshot import Snapshot
from landscape_ga.engine.founders import checked_start, sized_for
from landscape_ga.engine.moments import NEVER, moment_of
from landscape_ga.engine.pairings import (
    budget_for,
    can_take_over,
    check_kinds,
    check_pairing,
    fitted,
    warn_of_idle_settings,
)
from landscape_ga.engine.saved_population import SavedPopulation
from landscape_ga.settings import SEED, fresh_seed
lazy from landscape_ga.engine import notebook
lazy from landscape_ga.engine.births import birth_table

STEPS_AT_A_TIME = 200  # of one evaluation each; an even number, so that they are whole births
NOBODY = Bug(float("-inf"), 0, None)

_CHANGING = (  # from step to step
    "algorithm", "search", "recorder", "steps", "evaluations", "mid_cycle", "moment", "previous",
    "moves", "_next_move", "best", "records", "changed_at", "incremental", "stopped",
)  # fmt: skip
_LASTING = (
    "problem", "start", "changes", "seed", "budget", "budget_since", "origin", "founders", "_goal",
    "_changing", "_stream", "_stream_at_start", "last_step", "failure", "is_stop_wanted",
)  # fmt: skip


class Run:
    """The same problem, algorithm and seed give the same run on every machine."""

    __slots__ = (
        *_CHANGING,
        *_LASTING,
        "random",
        "_fitness",
        "__dict__",
        "__weakref__",
    )  # for speed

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
        algorithm = fitted(problem, sized_for(self.start, algorithm))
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
        self.recorder = Recorder(Recording(problem, f"{self.seed} 0"))
        self.last_step: int | None = None  # if own code fails after it, or its recording ends
        self.failure = ""  # the message, if it does fail
        self.is_stop_wanted = False  # by the user, while an optimiser is being recorded
        self._goal = problem.goal if problem.ends_at_goal else inf
        self._changing, self._next_move = bool(problem.states), 0
        self._set_moves(0)
        self._stream = random.Random(self.seed)
        self.random = self._stream.random  # the one method that Python promises never to change
        if scatter:
            warn_of_idle_settings(problem, algorithm)
            self.scatter()

    def scatter(self) -> Run:
        complete(self.scattering(blocking=True))
        return self

    def scattering(self, blocking: bool = False) -> Work[None]:
        """Make the founders, a piece at a time. Unless `blocking`, a window stays alive."""
        if isinstance(self.algorithm, Optimiser) and not (self.recording.ending or self.origin):
            task = self.algorithm.code, self.problem, self.seed, self.budget
            here = blocking or self.algorithm.is_quick(self.problem)
            self.recorder.recording = yield from recording_of(
                *task, None if here else lambda: self.is_stop_wanted
            )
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
        if not self.algorithm.is_sized:
            return ()
        return self.start or self.problem.starting_points(count, self.random)

    def _taking_up(self, origin: SavedPopulation) -> Work[None]:
        self._set_moves(origin.moves)
        self.founders, self.best = yield from origin.measuring(self.ground.fitness_function())
        self.evaluations, self.mid_cycle = origin.evaluations, bool(origin.parent_ids)
        self.records = [(self.best.id, self.best.fitness)]

    def _start_search(self) -> None:
        self._stream.setstate(self._stream_at_start)
        self.search = self.algorithm.start(self.founders, self)
        if self.origin:
            self.origin.resume_birth(self.search, self.founders[-1])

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
    def size(self) -> int:
        """Its population. An optimiser's is known only once it has begun."""
        return self.algorithm.population if self.algorithm.is_sized else len(self.founders)

    @property
    def recording(self) -> Recording:
        return self.recorder.recording

    @property
    def clipped(self) -> int:
        """How many of the points that own code has made so far lay outside the bounds."""
        return self.recorder.clipped

    @property
    def is_clipped(self) -> bool:
        """Whether the latest point was one of them."""
        return self.recorder.answers in self.recording.clipped[self.clipped - 1 : self.clipped]

    @property
    def error(self) -> str:
        """How its own code has failed, now or later in the run."""
        return self.failure or self.recording.error

    @property
    def own_code(self) -> list[OwnCode]:
        """All that has had a part in it, or will have."""
        of_rules = (code for rules in self.changes.values() for code in rules.own_code)
        return [*self.problem.own_code, *of_rules]

    @property
    def is_absent(self) -> bool:
        """Whether it is a recording, whose code is not here."""
        return not all(code.function for code in self.own_code)

    def births(self) -> list[dict[str, Any]]:
        """A row for each bug measured so far, as `pandas.DataFrame` takes them."""
        return birth_table(self)

    def __repr__(self) -> str:
        return notebook.run_text(self)

    def _repr_png_(self) -> bytes:
        return notebook.run_png(self)

    def _repr_html_(self) -> str:
        return notebook.run_html(self)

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
    def beats_optimum(self) -> bool:
        """Whether an own function has given a better value than its stated optimum."""
        problem = self.problem
        return bool(problem.own_code) and self.best.fitness > problem.goal + 2 * problem.tolerance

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
        if not mid_cycle or self.search.cost or self.last_step:
            self._test_for_end()
        return event

    def hurry(self, births: int) -> None:
        """Up to so many births without a look at each, where nothing can come between them."""
        before, is_in_step = self.evaluations, self.moment == 2 * self.evaluations
        if self.stopped or self.mid_cycle or self._changing or self.own_code or not is_in_step:
            return
        to_changes = ((step - self.steps - 1) // 2 for step in self.changes if step > self.steps)
        try:
            self.search.hurry(self, min(births, self.budget - before, *to_changes), self._goal)
        finally:  # also after Ctrl-C
            if self.evaluations > before:
                self.mid_cycle = bool(self.search.birth)
                self.steps += 2 * (self.evaluations - before) - self.mid_cycle
                self.moment = moment_of(self.evaluations, self.mid_cycle)
                self.previous = self.moment - 1
                self._test_for_end()

    def finish(self) -> Run:
        complete(self.stepping())
        return self

    def stepping(self, last_step: int = NEVER) -> Work[None]:
        """Take steps up to `last_step`, or to the end."""
        while self.steps < last_step and not self.stopped:
            count = max(STEPS_AT_A_TIME // (self.search.cost or 1), 1)
            until = min(self.steps + count - (self.mid_cycle and count > 1), last_step)
            if count == STEPS_AT_A_TIME:
                self.hurry((until - self.steps) // 2)
            while self.steps < until and self.step():
                pass
            yield None

    def change(self, algorithm: Algorithm) -> None:
        """Go on under other rules, even from the end. Changes that lay ahead are forgotten."""
        check_kinds(self.problem, algorithm)
        self.take_up(fitted(self.problem, sized_for(self.start, algorithm)))
        warn_of_idle_settings(self.problem, algorithm)

    def take_up(self, algorithm: Algorithm) -> None:
        """Like `change`, for a form, which hides the settings that have no effect."""
        if not can_take_over(algorithm, self.algorithm):
            raise InputError(tr("another algorithm, population or encoding needs a new run"))
        check_pairing(self.problem, algorithm)
        self.changes[self.steps] = algorithm
        self._branch()
        self._adopt(algorithm)
        self.go_on_with(self.budget)

    def go_on_with(self, budget: int) -> None:
        """Like `change`, for the budget."""
        if budget != self.budget or self.budget_since > self.steps:
            self.budget, self.budget_since = budget, self.steps
        if max(self.changes) > self.steps:
            self.changes = {step: each for step, each in self.changes.items() if step <= self.steps}
            self._branch()
        self._test_for_end()

    def end_at(self, step: int | None, failure: str = "") -> None:
        """Own code has nothing to say after this step. Without a `failure`, it is absent."""
        self.last_step, self.failure = step, failure

    def _branch(self) -> None:
        """What own code did after this step holds no longer; an optimiser's rules never change."""
        if not isinstance(self.algorithm, Optimiser):
            self.recorder.branch(f"{self.seed} {self.steps}")
            self.end_at(None)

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
        if self._records_values:
            fitness = self.recorder.fitness_of(self.ground, values)
        elif around is not None and (near := self.ground.fitness_around(around)) is not None:
            fitness = near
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
        state = {key: getattr(self, key) for key in (*_CHANGING, *_LASTING) if hasattr(self, key)}
        return vars(self) | state | {"recording": self.recording}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state["recorder"].recording = state.pop("recording")
        for name, value in state.items():
            setattr(self, name, value)
        self.random = self._stream.random
        self._look_up_fitness()

    def snapshot(self) -> tuple[Snapshot, Sequence[Bug]]:
        """This moment, for `restore`. A list of bugs stays apart: pickling it takes too long."""
        bugs = self.search.bugs if isinstance(self.search.bugs, list | BlockedList) else []
        state = [getattr(self, name) for name in _CHANGING], self._stream.getstate()
        return Snapshot(state, apart=bugs, shares=self.search.shares_arrays), bugs.copy()

    def restore(self, snapshot: Snapshot, bugs: Sequence[Bug]) -> None:
        """The list of bugs becomes its own."""
        (state, stream), recording = snapshot.value(apart=list_for(bugs)), self.recording
        for name, value in zip(_CHANGING, state, strict=True):
            setattr(self, name, value)
        self._stream.setstate(stream)
        self.recorder.recording = recording
        self._look_up_fitness()
        if self.last_step == self.steps:
            self._test_for_end()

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
        other.recorder.recording = self.recording
        other.end_at(self.last_step, self.failure)
        return other

    def fork(self, keep_changes: bool = False) -> Run:
        """An independent run with the same past and, if wanted, the changes that lie ahead."""
        other = self.anew()
        other.founders, other._stream_at_start = self.founders, self._stream_at_start
        other.restore(*self.snapshot())
        if not keep_changes:
            other.go_on_with(self.budget)
        return other

    def other_future(self, seed: str) -> Run:
        """A fork that goes on with other random numbers."""
        other = self.fork()
        other._stream.seed(seed)
        other.recorder.branch(seed)
        other.end_at(None)
        other._test_for_end()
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
        self._next_move = (moves + 1) * self.problem.period
        self._look_up_fitness()

    @property
    def _records_values(self) -> bool:
        return bool(self.problem.own_code) or isinstance(self.algorithm, Optimiser)

    def _look_up_fitness(self) -> None:
        measure = self.ground.fitness_function()
        self._fitness = partial(self.recorder.fitness, measure) if self._records_values else measure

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
        if self.last_step == self.steps and not self.stopped:
            self.stopped = "error" if self.failure else "recording"


_new_tuple = tuple.__new__
