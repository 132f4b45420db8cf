"""Lists of bugs as bytes, for checkpoints."""

import marshal
from collections.abc import Iterator
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

from landscape_ga.core import Bug, Coded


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
