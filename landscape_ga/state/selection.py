"""Answers to "why?": the odds behind a step, and the story of one bug."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from landscape_ga.core import Array, Bug, Event, Point, Turn
from landscape_ga.core.bugs import fitness_of
from landscape_ga.core.events import Born, Removed, Rules
from landscape_ga.engine.contest import cells_of
from landscape_ga.engine.run import Run
from landscape_ga.replay.history import History
from landscape_ga.replay.timeline import Timeline

GENERATIONS = 3
MOST_ON_POINT = 1000  # that clicks turn through


@dataclass(frozen=True)
class Odds:
    """The bugs that a draw was made among, lowest first."""

    heights: Array
    chances: Array
    chosen: list[int]  # indices


@dataclass(frozen=True)
class BugOdds:
    """A living bug's place among the others."""

    rank: int
    size: int
    parent_chance: float | None = None  # of being either of the two
    removal_chance: float | None = None


class ParentLink(NamedTuple):
    child: Point
    parent: Point
    generation: int  # 1 for a bug's own parents


def odds_behind(event: Event | None, run: Run) -> Odds | None:
    """The odds as they stood when the run's latest step was drawn, if it drew among bugs."""
    if isinstance(event, Born):
        heights = np.delete(fitness_of(run.search.bugs), bisect_left(run.search.bugs, event.child))
        return Odds(heights, event.rules.parent_odds(heights), [rank - 1 for rank in event.ranks])
    if isinstance(event, Removed):
        heights = np.insert(fitness_of(run.search.bugs), event.rank - 1, event.bug.fitness)
        chances = event.rules.removal_odds(heights)
        if chances is None:  # the birth had already decided it
            chances = np.eye(1, len(heights), event.rank - 1)[0]
        return Odds(heights, chances, [event.rank - 1])
    return None


_latest: WeakKeyDictionary[Timeline, tuple[Event | None, Odds | None]] = WeakKeyDictionary()


def latest_odds(timeline: Timeline) -> Odds | None:
    """Worked out once a step, although caption and chart both ask, and in every frame."""
    if timeline not in _latest or _latest[timeline][0] is not timeline.event:
        _latest[timeline] = timeline.event, odds_behind(timeline.event, timeline.run)
    return _latest[timeline][1]


def odds_of(bug: Bug, run: Run) -> BugOdds | None:
    """Its chances if the draw were made among the bugs now alive; None if it is not one."""
    bugs, rules = run.search.bugs, run.algorithm
    index = bisect_left(bugs, bug)
    if bug not in bugs[index : index + 1]:
        return None
    if not isinstance(rules, Rules):
        return BugOdds(index + 1, len(bugs))
    heights = fitness_of(run.search.bugs)
    first, removal = rules.parent_odds(heights), rules.removal_odds(heights)
    # To be drawn second, some other bug must be drawn first, and is then out of the draw.
    either = first[index] * (1 + np.delete(first / (1 - first), index).sum())
    removed = None if removal is None else float(removal[index])
    return BugOdds(index + 1, len(bugs), float(either), removed)


def marked_bugs(timeline: Timeline) -> list[Bug]:
    """Those that the picture points out, alive or not."""
    event, run = timeline.event, timeline.run
    latest = []
    if event and not isinstance(event, Turn):
        latest = [event.child if isinstance(event, Born) else event.bug]
    return [*latest, run.best] if run.stopped else latest


def bugs_at(point: Point, timeline: Timeline) -> list[Bug]:
    """The marked ones first, then the living from the best and youngest."""
    run = timeline.run
    problem, bugs, (x, y) = run.problem, run.search.bugs, point
    rows = np.flatnonzero(cells_of(bugs, problem) == y * problem.map.columns + x)
    marked = (bug for bug in marked_bugs(timeline) if problem.place(bug.genome) == point)
    return list(
        dict.fromkeys([*marked, *(bugs[row] for row in rows[::-1][:MOST_ON_POINT].tolist())])
    )


def ancestry(bug: Bug, history: History) -> list[ParentLink]:
    descents = []
    children = {bug.id}
    for generation in range(1, GENERATIONS + 1):
        births = list(filter(None, map(history.birth_of, sorted(children))))
        for birth in births:
            parents = filter(None, map(history.birth_of, birth.parent_ids))
            descents += [ParentLink(birth.point, parent.point, generation) for parent in parents]
        children = {parent_id for birth in births for parent_id in birth.parent_ids}
    return descents
