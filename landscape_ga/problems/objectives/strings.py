"""The problems on bit strings with which Kubalík tested GALCO and GARB."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from landscape_ga.core import Array, Space
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import Whole, setting

DF3 = np.array([10, 25, 26, 5, 27, 5, 5, 0, 28, 5, 5, 0, 5, 0, 0, 30])  # for 0000 to 1111
TARGETS = 12643, 2837  # of the knapsack; they differ in 9 bits


@dataclass(frozen=True)
class Deceptive(Objective):
    """DF3: in each block of four bits, all hints lead away from the best, which is 1111."""

    name, title = "deceptive", "Deceptive (DF3)"

    blocks: int = setting(50, Whole(1, 1000), "Blocks", "How many, of four bits each.")

    @cached_property
    def space(self) -> Space:
        return Space.of(4 * self.blocks)

    @cached_property
    def optimum(self) -> float:
        return 30 * self.blocks

    def evaluate(self, bits: Array) -> Array:
        codes = 8 * bits[:, 0::4] + 4 * bits[:, 1::4] + 2 * bits[:, 2::4] + bits[:, 3::4]
        return DF3.take(codes).sum(axis=1)


@dataclass(frozen=True)
class Hiff(Objective):
    """H-IFF: each block of 1, 2, 4, 8 or more bits scores its size if they are all equal."""

    name, title = "hiff", "H-IFF"

    levels: int = setting(8, Whole(2, 12), "Levels", "Each one doubles the string; 8 is 256 bits.")

    @cached_property
    def space(self) -> Space:
        return Space.of(1 << self.levels)

    @cached_property
    def optimum(self) -> float:
        return self.space.variables * (self.levels + 1)

    def evaluate(self, bits: Array) -> Array:
        starts, sizes = self._blocks
        ones = np.zeros((len(bits), self.space.variables + 1), np.int16)  # before each place
        bits.cumsum(axis=1, out=ones[:, 1:])
        equal = (ones.take(starts + sizes, axis=1) - ones.take(starts, axis=1)) & (sizes - 1) == 0
        return self.space.variables + (equal * sizes).sum(axis=1)

    @cached_property
    def _blocks(self) -> tuple[Array, Array]:
        """Start and size of those with several bits."""
        sizes = (2 << level for level in range(self.levels))
        blocks = [(start, size) for size in sizes for start in range(0, self.space.variables, size)]
        starts, lengths = np.array(blocks, np.int16).T
        return starts, lengths


@dataclass(frozen=True)
class RoyalRoad(Objective):
    """A block scores its length if it is all ones, and nothing until then."""

    name, title = "royal-road", "Royal Road"

    blocks: int = setting(8, Whole(2, 100), "Blocks", "How many.")
    block: int = setting(8, Whole(2, 32), "Block length", "Bits in each; 16 is the hard variant.")

    @cached_property
    def space(self) -> Space:
        return Space.of(self.blocks * self.block)

    @cached_property
    def optimum(self) -> float:
        return self.space.variables

    def evaluate(self, bits: Array) -> Array:
        return self.block * bits.reshape(len(bits), -1, self.block).all(axis=2).sum(axis=1)


@dataclass(frozen=True)
class F101(Objective):
    """The mean of a rugged function over pairs of whole numbers, to be minimised."""

    name, title = "f101", "F101"
    sign, tolerance, rounds = -1, 1e-7, True

    pairs: int = setting(7, Whole(1, 250), "Pairs", "How many pairs of variables.")

    @cached_property
    def space(self) -> Space:
        return Space.of(2 * self.pairs, -512, 512, bits=10)

    @cached_property
    def optimum(self) -> float:
        return float(self.evaluate(np.array([[511, 403] * self.pairs]))[0])

    def evaluate(self, values: Array) -> Array:
        x, y = values[:, 0::2], values[:, 1::2] + 47
        terms = -x * np.sin(np.sqrt(np.abs(x - y))) - y * np.sin(np.sqrt(np.abs(y + x / 2)))
        return terms.sum(axis=1) / self.pairs


@dataclass(frozen=True)
class Load(Objective):
    """The knapsack while it has one target. Its 14 items weigh 1, 2, 4 and so on."""

    name, title = "knapsack", "Oscillating knapsack"
    space, optimum = Space.of(14), 1
    target = TARGETS[0]

    def evaluate(self, packed: Array) -> Array:
        return 1 / (1 + np.abs(self.target - packed @ 2 ** np.arange(self.space.variables)))


class SecondLoad(Load):
    target = TARGETS[1]


@dataclass(frozen=True)
class Knapsack(Load):
    """Pack a target weight exactly. Every so often the target jumps to another, and back."""

    usual_speed = 2000
    states = Load(), SecondLoad()

    period: int = setting(
        10_100,
        Whole(10, 10**8),
        "Period",
        "Evaluations between jumps; 10,100 allows 100 bugs 100 generations.",
    )

    def usual_budget(self, population: int) -> int:
        return max(10 * self.period, 10 * population)
