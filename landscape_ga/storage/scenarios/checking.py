"""Whether a replay has arrived at the saved population and, if not, whether it should have."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from typing import Any

import numpy as np

from landscape_ga.core import HOPELESS, PIECE, Array, Batch, Bug, Problem, Work, tr
from landscape_ga.engine import Run, SavedPopulation
from landscape_ga.storage.scenarios.contents import SavedRun, SavedScenario

TOLERANCE = 1e-9  # relative and absolute: far above rounding, and far below any printed digit
NOISE = 1e-11  # stands in for another machine's rounding


class Replay(Enum):
    """How a replay turned out, from best to worst."""

    SAME = auto()
    NOTHING_SAVED = auto()
    RECORDING = auto()
    PAST_NOT_SAVED = auto()
    OTHER_MACHINE = auto()
    DIFFERENT = auto()

    @property
    def replayed(self) -> bool | None:
        return {Replay.SAME: True, Replay.DIFFERENT: False}.get(self)

    @property
    def loses_past(self) -> bool:
        return self in (Replay.OTHER_MACHINE, Replay.DIFFERENT)

    @property
    def reason(self) -> str:
        return {
            Replay.SAME: "",
            Replay.NOTHING_SAVED: tr("There is no saved population to compare a replay with."),
            Replay.RECORDING: tr(
                "This is a recording of own code, which was not run. The recording does not show "
                "that the code did this."
            ),
            Replay.PAST_NOT_SAVED: tr(
                "This run was saved without its beginning, so its past is unavailable."
            ),
            Replay.OTHER_MACHINE: tr(
                "A run of this kind depends on how a computer rounds, and repeats only on the one "
                "that made it. So its past is unavailable here, which says nothing against it."
            ),
            Replay.DIFFERENT: tr(
                "A replay does not arrive at the saved population, so its past is unavailable."
            ),
        }[self]


def checking(saved: SavedScenario, side: int, run: Run) -> Work[Replay]:
    """`run` has been taken to the saved step, or as near as it gets."""
    saved_run = saved.runs[side]
    if not (population := saved_run.population):
        return Replay.PAST_NOT_SAVED if saved_run.origin else Replay.NOTHING_SAVED
    if not (yield from _has_its_founders(saved_run, population, run)):
        return Replay.DIFFERENT
    if (yield from _same(population, run.saved_population())):
        if saved_run.origin:
            return Replay.PAST_NOT_SAVED
        return Replay.RECORDING if saved_run.recording else Replay.SAME
    if run.problem.own_code or not (yield from _has_true_values(population, run.problem)):
        return Replay.DIFFERENT
    in_force = (rules for step, rules in saved_run.changes.items() if step < population.steps)
    repeats = all(each.repeats_everywhere for each in in_force)
    if not repeats or (yield from _turns_on_rounding(saved, side, run)):
        return Replay.OTHER_MACHINE
    return Replay.DIFFERENT


def close(one: Any, other: Any) -> bool:
    """Whether two numbers or arrays are equal, but for rounding."""
    return np.shape(one) == np.shape(other) and np.allclose(one, other, TOLERANCE, TOLERANCE)


def _has_its_founders(saved_run: SavedRun, population: SavedPopulation, run: Run) -> Work[bool]:
    """Whether the founders in the file are the run's. Founders are alike on every machine."""
    if saved_run.origin:
        return True
    marked = Batch.of([*filter(None, [saved_run.founder]), Bug(*population.best)])
    for bugs in marked, (yield from _as_batch(population.bugs)):
        survivors = bugs[bugs.ids <= len(run.founders)]
        for some in _pieces(survivors):
            rows = some.ids - 1
            founders = (
                run.founders[rows]
                if isinstance(run.founders, Batch)
                else Batch.of([run.founders[row] for row in rows])
            )
            if not (close(some.values, founders.values) and close(some.fitness, founders.fitness)):
                return False
            yield None
    return True


def _same(one: SavedPopulation, other: SavedPopulation) -> Work[bool]:
    """Rounding may swap two bugs of all but equal fitness, so they are matched by id."""
    blank: dict[str, Any] = {"bugs": (), "best": ()}
    if one._replace(**blank) != other._replace(**blank) or len(one.bugs) != len(other.bugs):
        return False
    ours, theirs = (yield from _as_batch(one.bugs)), (yield from _as_batch(other.bugs))
    our_rows, their_rows = (np.lexsort((each.islands, each.ids)) for each in (ours, theirs))
    for rows, other_rows in zip(_pieces(our_rows), _pieces(their_rows), strict=True):
        some, others = ours[rows], theirs[other_rows]
        if not (some.ids == others.ids).all():
            return False
        if not all(map(close, some.columns, others.columns, strict=True)):
            return False
        yield None
    (fitness, number, genome), best = one.best, other.best
    return number == best[1] and close([fitness, *genome], [best[0], *best[2]])


def _has_true_values(population: SavedPopulation, problem: Problem) -> Work[bool]:
    """Whatever the machine, each bug has the value of its point, and none beats the best ever."""
    ground = problem.state(population.moves)
    bugs, best = (yield from _as_batch(population.bugs)), Batch.of([Bug(*population.best)])
    for some in best, *_pieces(bugs):
        if not close(some.fitness, ground.fitness_of(some.values)):
            return False
        yield None
    return close(best.fitness[0], max(best.fitness[0], bugs.fitness.max()))


def _turns_on_rounding(saved: SavedScenario, side: int, run: Run) -> Work[bool]:
    """Whether it goes another way if its values are a trace off, one way or the other."""
    for noise in (NOISE, -NOISE) if run.problem.rounds else ():
        scenario = replace(saved.scenario, problem=_with_noise(run.problem, noise))
        other = yield from replace(saved, scenario=scenario).starting(side)
        yield from other.stepping(run.steps)
        if not (yield from _same(run.saved_population(), other.saved_population())):
            return True
    return False


def _with_noise(problem: Problem, noise: float) -> Problem:
    def fitness_of(values: Array) -> Array:
        exact = problem.fitness_of(values)
        way = np.sin((values * 1e3 * np.sqrt(np.arange(2, values.shape[1] + 2))).sum(axis=1))
        return np.where(exact > HOPELESS, exact + noise * way * (1 + abs(exact)), exact)

    noisy = copy(problem)
    vars(noisy).update(fitness_of=fitness_of, fitness_around=lambda _: None)
    return noisy


def _as_batch(bugs: Sequence[Any]) -> Work[Batch]:
    if isinstance(bugs, Batch):
        return bugs
    pieces = []
    for some in _pieces(bugs):
        pieces.append(Batch.of(some))
        yield None
    return Batch.joined(pieces)


def _pieces(rows: Any) -> Iterator[Any]:
    return (rows[start : start + PIECE] for start in range(0, len(rows), PIECE))
