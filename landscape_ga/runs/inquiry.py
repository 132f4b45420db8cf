"""Answers to "why?": the odds behind a step, and the story of one bug."""

from bisect import bisect_left
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, Born, Bug, Event, Point
from landscape_ga.runs.history import History
from landscape_ga.runs.run import Run

GENERATIONS = 3


@dataclass(frozen=True)
class Odds:
    """The bugs that a draw was made among, lowest first."""

    heights: Array
    chances: Array
    chosen: list[int]  # indices


@dataclass(frozen=True)
class Standing:
    """A living bug's place among the others."""

    rank: int
    size: int
    parent_chance: float  # of being either of the two
    removal_chance: float


class Descent(NamedTuple):
    child: Point
    parent: Point
    generation: int  # 1 for a bug's own parents


def odds_behind(event: Event, run: Run) -> Odds:
    """The odds as they stood when the run's latest step was drawn."""
    heights = _heights(run)
    if isinstance(event, Born):
        heights = np.delete(heights, bisect_left(run.search.bugs, event.child))
        return Odds(heights, run.algorithm.parent_odds(heights), [rank - 1 for rank in event.ranks])
    heights = np.insert(heights, event.rank - 1, event.bug.fitness)
    return Odds(heights, run.algorithm.removal_odds(heights), [event.rank - 1])


def standing_of(bug: Bug, run: Run) -> Standing | None:
    """Its chances if the draw were made among the bugs now alive; None if it is not one."""
    bugs = run.search.bugs
    index = bisect_left(bugs, bug)
    if bugs[index : index + 1] != [bug]:
        return None
    heights = _heights(run)
    first = run.algorithm.parent_odds(heights)
    # To be drawn second, some other bug must be drawn first, and is then out of the draw.
    second = first[index] * np.delete(first / (1 - first), index).sum()
    removal = run.algorithm.removal_odds(heights)[index]
    return Standing(index + 1, len(bugs), float(first[index] + second), float(removal))


def bugs_at(point: Point, height: float, run: Run) -> list[Bug]:
    """Youngest first."""
    bugs, fitness = run.search.bugs, attrgetter("fitness")
    level = bugs[
        bisect_left(bugs, height, key=fitness) : bisect_left(bugs, height + 1, key=fitness)
    ]
    return [bug for bug in reversed(level) if bug.genome == point]


def ancestry(bug: Bug, history: History) -> list[Descent]:
    descents = []
    children = {bug.id}
    for generation in range(1, GENERATIONS + 1):
        births = list(filter(None, map(history.birth_of, sorted(children))))
        for birth in births:
            parents = filter(None, map(history.birth_of, birth.parent_ids))
            descents += [Descent(birth.point, parent.point, generation) for parent in parents]
        children = {parent_id for birth in births for parent_id in birth.parent_ids}
    return descents


def _heights(run: Run) -> Array:
    bugs = run.search.bugs
    return np.fromiter(map(attrgetter("fitness"), bugs), float, len(bugs))
