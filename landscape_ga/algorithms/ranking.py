"""A population that stays in order, so that a bug's index is its rank."""

import marshal
from bisect import bisect
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

from landscape_ga.core import Bug


class Ranking:
    def __init__(self, founders: list[Bug]) -> None:
        # Founders come oldest first and the sort is stable, so fitness alone is enough here.
        self.bugs = sorted(founders, key=attrgetter("fitness"))

    def add(self, bug: Bug) -> None:
        index = bisect(self.bugs, bug)
        self.bugs[index:index] = (bug,)  # on long lists, faster than insert()

    def __getstate__(self) -> dict[str, Any]:
        """Pickling 100,000 bugs one by one would stall the window; short flat lists do not."""
        parts = (self.bugs[start : start + 500] for start in range(0, len(self.bugs), 500))
        packed = [marshal.dumps(list(chain.from_iterable(part)), 2) for part in parts]
        return vars(self) | {"bugs": packed}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        flat = chain.from_iterable(map(marshal.loads, state["bugs"]))
        self.bugs = list(map(tuple.__new__, repeat(Bug), zip(flat, flat, flat, strict=True)))
