"""Who becomes a parent. Each rule has a draw, which gives an index, and the odds of that draw."""

from collections.abc import Callable
from math import floor, sqrt
from typing import NamedTuple, Protocol

import numpy as np

from landscape_ga.algorithms.operators.wheel import HIGH_END, draw_weighted, weighted_odds
from landscape_ga.core import Array, Bug, Random


class Pressure(Protocol):
    @property
    def bias(self) -> float: ...

    @property
    def tournament_size(self) -> int: ...


def best_of(size: int, count: int) -> Array:
    """The odds of being the highest of so many uniform draws: the lowest r have (r / N)^count."""
    return np.diff((np.arange(size + 1) / size) ** count)


def by_rank(bugs: list[Bug], pressure: Pressure, random: Random) -> int:
    """Whitley's linear ranking. At bias 2, rank r has (2r - 1) / N²; less blends in pure chance."""
    if pressure.bias < 2.0 and random() < 2 - pressure.bias:
        return uniformly(bugs, pressure, random)
    return floor(len(bugs) * sqrt(random()))  # solves (r / N)² = random() for r


def rank_odds(fitnesses: Array, pressure: Pressure) -> Array:
    size = len(fitnesses)
    return (2 - pressure.bias) * best_of(size, 1) + (pressure.bias - 1) * best_of(size, 2)


def roulette_weight(fitness: float) -> float:
    """Height 0 counts as 1, or a lone bug above ground might never find a mate."""
    return fitness if fitness > 1 else 1


def by_roulette(bugs: list[Bug], pressure: Pressure, random: Random) -> int:
    return draw_weighted(bugs, roulette_weight, HIGH_END, random)


def by_tournament(bugs: list[Bug], pressure: Pressure, random: Random) -> int:
    return floor(len(bugs) * max([random() for _ in range(pressure.tournament_size)]))


def uniformly(bugs: list[Bug], pressure: Pressure, random: Random) -> int:
    return floor(len(bugs) * random())


class ParentRule(NamedTuple):
    draw: Callable[[list[Bug], Pressure, Random], int]
    odds: Callable[[Array, Pressure], Array]
    help: str


PARENT_RULES = {
    "rank": ParentRule(by_rank, rank_odds, "The higher a bug's rank, the better its chance."),
    "roulette": ParentRule(
        by_roulette,
        lambda fitnesses, _: weighted_odds(fitnesses, roulette_weight),
        "A bug's chance is proportional to its height.",
    ),
    "tournament": ParentRule(
        by_tournament,
        lambda fitnesses, pressure: best_of(len(fitnesses), pressure.tournament_size),
        "The highest of a few bugs drawn at random.",
    ),
    "uniform": ParentRule(
        uniformly, lambda fitnesses, _: best_of(len(fitnesses), 1), "Every bug has the same chance."
    ),
}
