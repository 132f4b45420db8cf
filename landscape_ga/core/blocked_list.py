"""A long, sorted list of bugs in blocks, so that a birth or a death shifts only one block."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from itertools import chain
from operator import itemgetter
from typing import Any, cast

import numpy as np

from landscape_ga.core.bugs import Array, Bug

BLOCK = 4000  # bugs in each, when they are dealt out
MANY = 25_000  # from here on, shifting a whole list takes longer than finding a block
FITNESS = itemgetter(0)


class BlockedList(Sequence[Bug]):
    """Reads like a list, and has those of a list's methods that a ranking needs."""

    __slots__ = "_blocks", "_columns", "_fences", "_size", "_starts"

    def __init__(self, bugs: Iterable[Bug] = ()) -> None:
        self._deal(list(bugs))

    def _deal(self, bugs: list[Bug]) -> None:
        self._size = len(bugs)
        self._starts = list(range(0, len(bugs) or 1, BLOCK))  # only their differences count
        self._blocks = [bugs[start : start + BLOCK] for start in self._starts]
        self._fences = list(map(FITNESS, bugs[BLOCK::BLOCK]))  # no bug in a block before is fitter
        self._columns: list[Any] = [None] * len(self._blocks)  # what has been read from each

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: Any) -> Any:
        try:
            if index > 0:
                starts = self._starts
                place = index + starts[0]
                number = bisect(starts, place) - 1
                return self._blocks[number][place - starts[number]]
        except TypeError:  # it is a slice; asking each time would take longer
            return [self[each] for each in range(self._size)[index]]
        return self._blocks[index][index] if index >= -1 else self[range(self._size)[index]]

    def __iter__(self) -> Iterator[Bug]:
        return chain.from_iterable(self._blocks)

    def __reversed__(self) -> Iterator[Bug]:
        return chain.from_iterable(map(reversed, reversed(self._blocks)))

    def add(self, bug: Bug) -> None:
        """The youngest bug, which goes behind all that are as fit."""
        number = bisect(self._fences, bug.fitness)
        block = self._blocks[number]
        index = bisect(block, bug.fitness, key=FITNESS)
        block[index:index] = (bug,)
        self._note_growth(number, 1)
        if len(block) > 2 * BLOCK:
            self._deal(list(self))

    def bisect(self, key: tuple[Any, ...]) -> int:
        """As the function of that name does with a list."""
        number = max(bisect(self._blocks, key, key=itemgetter(0)) - 1, 0)
        return self._starts[number] - self._starts[0] + bisect(self._blocks[number], key)

    def pop(self, index: int) -> Bug:
        starts = self._starts
        place = index + starts[0]
        number = bisect(starts, place) - 1
        block = self._blocks[number]
        bug = block.pop(place - starts[number])
        self._note_growth(number, -1)
        if not block:
            self._deal(list(self))
        return bug

    def _note_growth(self, number: int, by: int) -> None:
        """Of one block. Those on its shorter side make way."""
        starts = self._starts
        self._size += by
        self._columns[number] = None
        if 2 * number < len(starts):
            for each in range(number + 1):
                starts[each] -= by
        else:
            for each in range(number + 1, len(starts)):
                starts[each] += by

    def _known_columns(self) -> list[dict[object, Array]]:
        """What has been read from each block since it last changed."""
        self._columns = [{} if known is None else known for known in self._columns]
        return self._columns

    def column(self, read: Callable[[Sequence[Bug]], Array]) -> Array:
        """`read(self)`. Only the blocks that have changed since the last time are read again."""
        for block, known in zip(self._blocks, self._known_columns(), strict=True):
            if read not in known:
                known[read] = read(block)
        return np.concatenate([known[read] for known in self._columns])

    def copy(self) -> BlockedList:
        """The two share what either reads from a block, until one of them changes it."""
        other = copy(self)
        other._blocks = [block.copy() for block in self._blocks]
        other._columns = self._known_columns().copy()
        other._starts = self._starts.copy()
        return other

    def clear(self) -> None:
        self._deal([])

    def extend(self, bugs: Iterable[Bug]) -> None:
        self._deal([*self, *bugs])


def list_for(bugs: Sequence[Bug]) -> list[Bug]:
    """The same bugs, which are in order: in blocks if they are many, and else as they are."""
    are_many = isinstance(bugs, list) and len(bugs) >= MANY
    return cast(list[Bug], BlockedList(bugs) if are_many else bugs)
