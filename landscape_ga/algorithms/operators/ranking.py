"""A population that stays in order, so that a bug's index is its rank."""

from bisect import bisect
from collections.abc import Sequence
from operator import attrgetter

from landscape_ga.core import Bug, World
from landscape_ga.core.algorithm import Search


class Ranking(Search):
    """A search whose bugs stay in order."""

    bugs: list[Bug]
    cost: int

    def __init__(self, founders: Sequence[Bug]) -> None:
        # Founders come oldest first and the sort is stable, so fitness alone is enough here.
        self.bugs = sorted(founders, key=attrgetter("fitness"))
        self.cost = 0  # no step takes more than one evaluation

    def add(self, bug: Bug) -> None:
        index = bisect(self.bugs, bug)
        self.bugs[index:index] = (bug,)  # on long lists, faster than insert()

    def exchange(self, old: Bug, new: Bug) -> None:
        del self.bugs[bisect(self.bugs, old) - 1]
        self.add(new)

    def remeasure(self, world: World) -> None:
        self.bugs[:] = sorted(world.measure(bug.genome) for bug in self.bugs)
