"""A long, sorted list of bugs in blocks, so that a birth or a death shifts only one block."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any

from landscape_ga.core import Bug

BLOCK = 6000  # bugs in each, when they are dealt out
FITNESS = itemgetter(0)


class BlockedList(Sequence[Bug]):
    """Reads like a list, and has those of a list's methods that a ranking needs."""

    __slots__ = "_blocks", "_fences", "_size", "_starts"

    def __init__(self, bugs: Iterable[Bug] = ()) -> None:
        self._deal(list(bugs))

    def _deal(self, bugs: list[Bug]) -> None:
        self._size = len(bugs)
        self._starts = list(range(0, len(bugs) or 1, BLOCK))  # the index at which each begins
        self._blocks = [bugs[start : start + BLOCK] for start in self._starts]
        self._fences = list(map(FITNESS, bugs[BLOCK::BLOCK]))  # no bug in a block before is fitter

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            return [self[each] for each in range(self._size)[index]]
        if index > 0:
            starts = self._starts
            number = bisect(starts, index) - 1
            return self._blocks[number][index - starts[number]]
        return self._blocks[index][index] if index >= -1 else self[range(self._size)[index]]

    def __iter__(self) -> Iterator[Bug]:
        return chain.from_iterable(self._blocks)

    def __reversed__(self) -> Iterator[Bug]:
        return chain.from_iterable(map(reversed, reversed(self._blocks)))

    def add(self, bug: Bug) -> None:
        """The youngest bug, which goes behind all that are as fit."""
        number, starts = bisect(self._fences, bug.fitness), self._starts
        block = self._blocks[number]
        index = bisect(block, bug.fitness, key=FITNESS)
        block[index:index] = (bug,)
        self._size += 1
        for later in range(number + 1, len(starts)):
            starts[later] += 1
        if len(block) > 2 * BLOCK:
            self._deal(self.copy())

    def bisect(self, key: tuple[Any, ...]) -> int:
        """As the function of that name does with a list."""
        number = max(bisect(self._blocks, key, key=itemgetter(0)) - 1, 0)
        return self._starts[number] + bisect(self._blocks[number], key)

    def pop(self, index: int) -> Bug:
        starts = self._starts
        number = bisect(starts, index) - 1
        block = self._blocks[number]
        bug = block.pop(index - starts[number])
        self._size -= 1
        for later in range(number + 1, len(starts)):
            starts[later] -= 1
        if not block:
            self._deal(self.copy())
        return bug

    def copy(self) -> list[Bug]:
        bugs: list[Bug] = []
        for block in self._blocks:
            bugs += block
        return bugs

    def clear(self) -> None:
        self._deal([])

    def extend(self, bugs: Iterable[Bug]) -> None:
        self._deal([*self, *bugs])
