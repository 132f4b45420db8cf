"""A population that stays in order, so that a bug's index is its rank."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from landscape_ga.core import Batch, Bug, World
from landscape_ga.core.algorithm import Search
from landscape_ga.core.blocked_list import list_for


class Ranking(Search):
    """A search whose bugs stay in order."""

    bugs: list[Bug]  # or what passes for one
    cost: int

    def __init__(self, founders: Sequence[Bug]) -> None:
        # Founders come oldest first and the sort is stable, so fitness alone is enough here.
        self.bugs = list_for(sorted(founders, key=attrgetter("fitness")))
        self.cost = 0  # no step takes more than one evaluation

    def add(self, bug: Bug) -> None:
        """One that is younger than all the others."""
        bugs: Any = self.bugs
        if type(bugs) is list:
            index = bisect(bugs, bug)
            bugs[index:index] = (bug,)  # on long lists, faster than insert()
        else:
            bugs.add(bug)

    def exchange(self, went: Batch, came: Batch) -> None:
        bugs: Any = self.bugs
        place_after = partial(bisect, bugs) if type(bugs) is list else bugs.bisect
        for fitness, number in zip(went.fitness.tolist(), went.ids.tolist(), strict=True):
            bugs.pop(place_after((fitness, number + 1)) - 1)
        for bug in came:
            self.add(bug)

    def remeasure(self, world: World) -> None:
        self.put_in_place(world.measure(bug.genome) for bug in self.bugs)

    def put_in_place(self, others: Iterable[Bug]) -> None:
        """These bugs instead of the present ones, in the same list, since others may hold it."""
        ranked = sorted(others)
        self.bugs.clear()
        self.bugs.extend(ranked)
