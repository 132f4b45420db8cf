"""How genes stand for a problem's variables: as bits, or as real numbers."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import floor
from typing import Any

import numpy as np
from numpy.random import RandomState

from landscape_ga.core import Array, Coded, Coding, Founding, Problem, World, bits_of
from landscape_ga.settings import Choice

ENCODINGS = Choice(
    {
        "binary": "Bits, read as ordinary binary numbers.",
        "gray": "Bits in Gray code, where neighbouring numbers differ in one bit.",
    }
)
_DIGITS = bytes.maketrans(b"01", bytes([0, 1]))


class Reals:
    """A gene for each variable."""

    unit = 1

    def __init__(self, problem: Problem) -> None:
        self.low, self.high = problem.space.low, problem.space.high
        self.span, self.whole = self.high - self.low, problem.space.whole
        self.length = len(self.low)

    def values(self, genes: Array) -> Array:
        return np.floor(genes).astype(int) if self.whole else genes

    def genes_for(self, values: Array) -> Array:
        return self.clipped(values + 0.5 * self.whole)

    def random_genes(self, count: int, random: RandomState) -> Array:
        return self.clipped(self.low + self.span * random.random_sample((count, self.length)))

    def clipped(self, genes: Array) -> Array:
        return np.clip(genes, self.low, np.nextafter(self.low + self.span, self.low))


class Bits:
    """So many bits for each variable, most significant first, scaled onto its range."""

    def __init__(self, problem: Problem, encoding: str) -> None:
        space = problem.space
        self.reals, self.each, self.gray = Reals(problem), space.bits, encoding == "gray"
        self.variables, self.unit, self.density = space.variables, space.unit, space.density
        self.length = self.each * self.variables
        self._ranges = list(zip(self.reals.low.tolist(), self.reals.span.tolist(), strict=True))
        # The code that stands for the upper bound. The others stay put, so one hits the middle.
        self._top = int(_shares(self.each, self.gray).argmax()) if space.reaches_high else None
        is_bit = (self.reals.low == 0) & (self.reals.span == 2)
        self.plain = self.each == 1 and space.whole and bool(is_bit.all())  # bits are variables

    def __eq__(self, other: object) -> bool:
        """So that what is worked out for one problem and coding can be cached."""
        return isinstance(other, Bits) and (self.gray, self._ranges) == (other.gray, other._ranges)

    def __hash__(self) -> int:
        return hash(self.gray)

    def values(self, genes: Array) -> Array:
        if self.plain:
            return genes.view(np.uint8)
        powers = 2 ** np.arange(self.each - 1, -1, -1, dtype=np.float32)
        codes = genes.reshape(-1, self.each).astype(np.float32) @ powers  # exact, and quick
        return self.decoded(codes.astype(np.intp).reshape(len(genes), self.variables))

    def values_of_one(self, bits: str) -> Iterable[Any]:
        if self.plain:
            return bits.encode().translate(_DIGITS)
        each, reals = self.each, self.reals
        shares = _shares(each, self.gray).data
        codes = [int(bits[start : start + each], 2) for start in range(0, self.length, each)]
        if self._top is not None and self._top in codes:
            return self.decoded(np.array(codes)).tolist()
        values = [
            low + span * shares[code] for code, (low, span) in zip(codes, self._ranges, strict=True)
        ]
        return map(floor, values) if reals.whole else values

    def genome_of(self, bits: str) -> Coded:
        return Coded.of(self.values_of_one(bits), bits)

    def decoded(self, codes: Array) -> Array:
        """The variables' values, from each one's bits read as a number."""
        reals = self.reals
        values = reals.values(reals.low + reals.span * _shares(self.each, self.gray).take(codes))
        return values if self._top is None else np.where(codes == self._top, reals.high, values)

    def genes_for(self, values: Array) -> Array:
        """The reverse of `values`: the first string that stands for each row, or the nearest."""
        steps = (values - self.reals.low) * 2**self.each / self.reals.span
        numbers = np.minimum(
            np.ceil(steps) if self.reals.whole else np.rint(steps), 2**self.each - 1
        ).astype(int)
        codes = numbers ^ numbers >> 1 if self.gray else numbers
        return (codes[:, :, None] >> np.arange(self.each)[::-1] & 1 == 1).reshape(len(values), -1)

    def table(self) -> Array:
        """[code, variable]: every value that a variable can take."""
        return self.decoded(np.arange(2**self.each)[:, None].repeat(self.variables, axis=1))

    @property
    def flips(self) -> Array:
        """A row for each way in which one unit can change."""
        return _flips(self.length, self.unit)

    def random_genes(self, count: int, random: RandomState) -> Array:
        if self.density != 0.5:
            return random.random_sample((count, self.length)) < self.density
        return random.randint(2, size=(count, self.length), dtype=bool)


class Strengths(Bits):
    """Genes from 0 to 1, which read as 1 above a half."""

    def values(self, genes: Array) -> Array:
        return super().values(bits_of(genes))

    def genes_for(self, values: Array) -> Array:
        return 0.25 + 0.5 * super().genes_for(values)  # as firm as random ones are on average

    def random_genes(self, count: int, random: RandomState) -> Array:
        return random.random_sample((count, self.length))


@cache
def _shares(bits: int, gray: bool) -> Array:
    """For each code, how far along a variable's range it lies, from 0 to 1."""
    numbers = np.arange(2**bits)
    return (np.argsort(numbers ^ numbers >> 1) if gray else numbers) / 2**bits


def changes_of(unit: int) -> Array:
    """The bits to flip for each other value of a unit."""
    return np.arange(1, 2**unit)[:, None] >> np.arange(unit) & 1 == 1


@lru_cache(maxsize=2)
def _flips(length: int, unit: int) -> Array:
    return np.kron(np.eye(length // unit, dtype=bool), changes_of(unit))


def array_stream(world: World) -> RandomState:
    """Random numbers by the array, from the run's own seed. numpy never changes this stream."""
    return RandomState(int(world.random() * 2**32))


def random_founders(coding: Coding, count: int, world: World) -> Founding:
    """At random, unless the world says where they start."""
    if points := world.starting_points(count):
        genes = coding.genes_for(np.array([*points]))
    else:
        genes = coding.random_genes(count, array_stream(world))
    yield None
    return world.measure_all(genes, coding.values(genes))
