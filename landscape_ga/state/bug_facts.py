"""What there is to tell of one bug: its chances, and its ancestors."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.core import Bug, Point
from landscape_ga.engine import Run
from landscape_ga.replay import History

GENERATIONS = 3


@dataclass(frozen=True)
class BugOdds:
    """A living bug's place among the others."""

    rank: int
    size: int
    parent_chance: float | None = None  # of being either of the two
    removal_chance: float | None = None
    birth_decides: bool = False  # whether it is removed next


class ParentLink(NamedTuple):
    """A line in a family tree, between two points of the map."""

    child: Point
    parent: Point
    generation: int  # 1 for a bug's own parents


_latest = WeakKeyDictionary[object, tuple[object, BugOdds]]()


def odds_of(bug: Bug, run: Run) -> BugOdds | None:
    """Its chances if the draw were made among the bugs now alive; None if it is not one."""
    bugs, rules = run.search.bugs, run.algorithm
    index = bisect_left(bugs, bug)
    if bug not in bugs[index : index + 1]:
        return None
    if not isinstance(rules, Genitor):
        return BugOdds(index + 1, len(bugs))
    question, known = (bug, run.steps, rules), _latest.get(run.search)
    if not known or known[0] != question:  # caption and panel both ask, at every change
        known = _latest[run.search] = question, _odds_under(rules, bug, bugs, index + 1)
    return known[1]


def _odds_under(rules: Genitor, bug: Bug, bugs: Sequence[Bug], rank: int) -> BugOdds:
    standing, either = rules.standing(bugs), None
    heights, index = standing.fitness, standing.place(bug)
    if (first := rules.parent_odds(heights)) is not None and not rules.mating_radius:
        # To be drawn second, some other bug must be drawn first, and is then out of the draw.
        either = float(first[index] * (1 + np.delete(first / (1 - first), index).sum()))
    removed = None if (removal := rules.removal_odds(heights)) is None else float(removal[index])
    return BugOdds(rank, len(bugs), either, removed, rules.removal_rule.follows_from_birth)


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
