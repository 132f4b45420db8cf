"""A population that stays in order, so that a bug's index is its rank."""

import marshal
from bisect import bisect
from collections.abc import Sequence
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

from landscape_ga.core import Bug, Founding, World


def scattering(count: int, world: World) -> Founding:
    """Founders at random places."""
    founders = []
    for number in range(1, count + 1):
        founders.append(world.measure(world.problem.random_genome(world.random)))
        if number % 5000 == 0:
            yield
    return founders


class Ranking:
    cost = 0

    def __init__(self, founders: Sequence[Bug]) -> None:
        # Founders come oldest first and the sort is stable, so fitness alone is enough here.
        self.bugs = sorted(founders, key=attrgetter("fitness"))

    def add(self, bug: Bug) -> None:
        index = bisect(self.bugs, bug)
        self.bugs[index:index] = (bug,)  # on long lists, faster than insert()

    def exchange(self, old: Bug, new: Bug) -> None:
        del self.bugs[bisect(self.bugs, old) - 1]
        self.add(new)

    def remeasure(self, world: World) -> None:
        self.bugs[:] = sorted(world.measure(bug.genome) for bug in self.bugs)

    def __getstate__(self) -> dict[str, Any]:
        """Pickling 100,000 bugs one by one would stall the window; short flat lists do not."""
        if type(self.bugs[0].genome) is not tuple:  # marshal knows only the built-in types
            return vars(self)
        parts = (self.bugs[start : start + 500] for start in range(0, len(self.bugs), 500))
        packed = [marshal.dumps(list(chain.from_iterable(part)), 2) for part in parts]
        return vars(self) | {"bugs": packed}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        if isinstance(self.bugs[0], Bug):
            return
        flat = chain.from_iterable(map(marshal.loads, state["bugs"]))
        self.bugs = list(map(tuple.__new__, repeat(Bug), zip(flat, flat, flat, strict=True)))
