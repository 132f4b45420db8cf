"""The moments to which a timeline can return at once. Many bugs are packed a piece at a time."""

import marshal
from collections.abc import Iterator
from itertools import chain, repeat
from operator import attrgetter
from time import perf_counter
from typing import Any

from landscape_ga.core import Bug, Coded, Task, Work
from landscape_ga.engine import Run
from landscape_ga.replay.census import Census

MOST_BYTES = 80_000_000  # beyond this, every other checkpoint goes
PACKED_TOGETHER = 500
PACKING_SECONDS = 0.005  # at a time
HURRY = 1000  # moments from one such time to the next, at most


class Checkpoint:
    """A run and its census at one moment."""

    def __init__(self, run: Run, census: Census) -> None:
        self.moment, self._census = run.moment, census.snapshot()
        self._run, bugs = run.snapshot()
        self.loose = list(bugs)
        self._pieces: list[bytes] = []  # of the bugs that are no longer loose
        self.size = self._run.size() + len(self._census)

    def packing(self) -> Work[None]:
        while self.loose:
            self._pieces.append(packed(self.loose[:PACKED_TOGETHER]))
            self.size += len(self._pieces[-1])
            del self.loose[:PACKED_TOGETHER]
            yield None

    def restoring(self, run: Run, census: Census) -> Work[None]:
        """Nothing changes until all bugs are unpacked."""
        bugs: list[Bug] = []
        for piece in self._pieces:
            if bugs:
                yield None
            bugs += unpacked(piece)
        run.restore(self._run, bugs + self.loose)
        census.restore(self._census)


class Checkpoints:
    """A timeline's checkpoints. When they grow too large, every other one is dropped."""

    def __init__(self, spacing: int) -> None:
        self.kept: list[Checkpoint] = []
        self.near: Checkpoint | None = None  # just before the goal of a long replay; never packed
        self._spacing = spacing

    def keep_up(self, run: Run, census: Census, deadline: float) -> int:
        """Go on packing the last one, or else add one if it is due. Returns when to call again."""
        kept = self.kept
        if not kept or (run.moment >= kept[-1].moment + self._spacing and not kept[-1].loose):
            if len(kept) > 2 and sum(each.size for each in kept) + kept[-1].size > MOST_BYTES:
                del kept[1::2]
                self._spacing *= 2
            kept.append(Checkpoint(run, census))
        if kept[-1].loose:
            Task(kept[-1].packing()).run(min(deadline - perf_counter(), PACKING_SECONDS))
        soon = run.moment + HURRY
        return soon if kept[-1].loose else max(kept[-1].moment + self._spacing, run.moment + 1)

    def last_before(self, moment: int) -> Checkpoint | None:
        """Or else the first. A step must follow: checkpoints keep no event, which can be large."""
        earlier = (each for each in (*self.kept, self.near) if each and each.moment < moment)
        return max([*self.kept[:1], *earlier], key=attrgetter("moment"), default=None)

    def before(self, moment: int) -> Checkpoints:
        other = Checkpoints(self._spacing)
        other.kept = [each for each in self.kept if each.moment < moment]
        return other


def packed(bugs: list[Bug]) -> bytes:
    """marshal knows only the built-in types, so genes go beside their points."""
    flat: list[Any] = list(chain.from_iterable(bugs))
    genomes, extras = flat[2::3], {}
    if isinstance(genomes[0], Coded):
        extras = {name: list(map(attrgetter(name), genomes)) for name in ("genes", "descent")}
        flat[2::3] = map(tuple, genomes)
    return marshal.dumps((flat, extras), 2)


def unpacked(packed: bytes) -> Iterator[Bug]:
    flat, extras = marshal.loads(packed)
    if extras:
        flat[2::3] = genomes = list(map(Coded, flat[2::3]))
        for genome, genes, descent in zip(genomes, *extras.values(), strict=True):
            genome.genes, genome.descent = genes, descent
    fields = iter(flat)
    return map(tuple.__new__, repeat(Bug), zip(fields, fields, fields, strict=True))
