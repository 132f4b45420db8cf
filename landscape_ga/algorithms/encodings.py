"""How genes stand for a problem's variables: as bits, or as real numbers."""

from functools import cache

import numpy as np
from numpy.random import RandomState

from landscape_ga.core import Array, Coding, Founding, Problem, World
from landscape_ga.settings import Choice

ENCODINGS = Choice(
    {
        "binary": "Bits, read as ordinary binary numbers.",
        "gray": "Bits in Gray code, where neighbouring numbers differ in one bit.",
    }
)


class Reals:
    """A gene for each variable."""

    def __init__(self, problem: Problem) -> None:
        self.low, high = problem.bounds
        self.span, self.whole = high - self.low, problem.whole
        self.length = len(self.low)

    def values(self, genes: Array) -> Array:
        return np.floor(genes).astype(int) if self.whole else genes

    def random_genes(self, count: int, random: RandomState) -> Array:
        return self.clipped(self.low + self.span * random.random_sample((count, self.length)))

    def clipped(self, genes: Array) -> Array:
        inside: Array = np.clip(genes, self.low, np.nextafter(self.low + self.span, -np.inf))
        return inside


class Bits:
    """So many bits for each variable, most significant first, scaled onto its range."""

    def __init__(self, problem: Problem, encoding: str) -> None:
        self.reals, self.each, self.gray = Reals(problem), problem.bits, encoding == "gray"
        self.variables = self.reals.length
        self.length = self.each * self.variables

    def values(self, genes: Array) -> Array:
        powers = 2 ** np.arange(self.each - 1, -1, -1, dtype=np.float32)
        codes = genes.reshape(-1, self.each).astype(np.float32) @ powers  # exact, and quick
        return self.decoded(codes.astype(np.intp).reshape(len(genes), self.variables))

    def decoded(self, codes: Array) -> Array:
        """From each variable's bits as one number."""
        reals = self.reals
        return reals.values(reals.low + reals.span * _shares(self.each, self.gray).take(codes))

    def table(self) -> Array:
        """[code, variable]: every value that a variable can take."""
        return self.decoded(np.arange(2**self.each)[:, None].repeat(self.variables, axis=1))

    def random_genes(self, count: int, random: RandomState) -> Array:
        return random.randint(2, size=(count, self.length), dtype=bool)


class Strengths(Bits):
    """Genes from 0 to 1, which read as 1 above a half."""

    def values(self, genes: Array) -> Array:
        return super().values(genes > 0.5)

    def random_genes(self, count: int, random: RandomState) -> Array:
        return random.random_sample((count, self.length))


@cache
def _shares(bits: int, gray: bool) -> Array:
    """Of a variable's range, for each code."""
    numbers = np.arange(2**bits)
    shares: Array = (np.argsort(numbers ^ numbers >> 1) if gray else numbers) / 2**bits
    return shares


def array_stream(world: World) -> RandomState:
    """Random numbers by the array, from the run's own seed. numpy never changes this stream."""
    return RandomState(int(world.random() * 2**32))


def random_founders(coding: Coding, count: int, world: World) -> Founding:
    genes = coding.random_genes(count, array_stream(world))
    yield
    return world.measure_all(genes, coding.values(genes))
