"""Who becomes a parent. Each rule has a draw, which gives an index, and the odds of that draw."""

from collections.abc import Callable
from functools import lru_cache
from math import floor, sqrt
from typing import Any, NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.wheel import HIGH_END, draw_weighted, weighted_odds
from landscape_ga.core import Array, Bug, Random, tr_noop


@lru_cache(maxsize=4)
def best_of(size: int, count: int) -> Array:
    """The odds of being the highest of so many uniform draws: the lowest r have (r / N)^count."""
    odds = np.diff((np.arange(size + 1) / size) ** count)
    odds.flags.writeable = False
    return odds


def by_rank(bugs: list[Bug], rules: Any, random: Random) -> int:
    """Whitley's linear ranking. At bias 2, rank r has (2r - 1) / N²; less blends in pure chance."""
    if rules.bias < 2.0 and random() < 2 - rules.bias:
        return uniformly(bugs, rules, random)
    return floor(len(bugs) * sqrt(random()))  # solves (r / N)² = random() for r


def rank_odds(fitnesses: Array, rules: Any) -> Array:
    size = len(fitnesses)
    return (2 - rules.bias) * best_of(size, 1) + (rules.bias - 1) * best_of(size, 2)


def roulette_weight(fitness: float) -> float:
    """Height 0 counts as 1, or a lone bug above ground might never find a mate."""
    return fitness if fitness > 1 else 1


def by_roulette(bugs: list[Bug], rules: Any, random: Random) -> int:
    return draw_weighted(bugs, roulette_weight, HIGH_END, random)


def by_tournament(bugs: list[Bug], rules: Any, random: Random) -> int:
    return floor(len(bugs) * max([random() for _ in range(rules.tournament_size)]))


def uniformly(bugs: list[Bug], rules: Any, random: Random) -> int:
    return floor(len(bugs) * random())


class ParentRule(NamedTuple):
    """A way to draw a parent. `choose` must be able to give at least two different bugs.

    On a map, its `sentence` begins the caption of a birth, and that of recombination ends it. Both
    may hold {a}, {b}, {rank_a}, {rank_b}, the child's {height}, and any setting by its name.
    """

    choose: Callable[[list[Bug], Any, Random], int]  # (bugs, Genitor's settings, random) → index
    help: str
    sentence: str = tr_noop("Parents at heights {a} and {b}")
    odds: Callable[[Array, Any], Array] | None = None  # (heights, settings) → each chance
    # For the close-up, if it has odds. It may hold the chances of the {best} and the {worst} bug.
    explanation: str = tr_noop("As a parent, the best has a chance of {best}, the worst {worst}.")


PARENT_RULES = {
    "rank": ParentRule(
        by_rank,
        "The higher a bug's rank, the better its chance.",
        tr_noop("Parents of rank {rank_a} and {rank_b} (1 is the lowest), at heights {a} and {b},"),
        rank_odds,
        tr_noop(
            "Rank alone sets the chance to be drawn as a parent: {best} at the top, {worst} at "
            "the bottom."
        ),
    ),
    "roulette": ParentRule(
        by_roulette,
        "A bug's chance is proportional to its height.",
        tr_noop("Parents drawn by their heights, {a} and {b},"),
        lambda fitnesses, _: weighted_odds(fitnesses, roulette_weight),
        tr_noop(
            "The chance to be drawn as a parent is in proportion to that: {best} at the top, "
            "{worst} at the bottom."
        ),
    ),
    "tournament": ParentRule(
        by_tournament,
        "The highest of a few bugs drawn at random.",
        tr_noop("Two tournament winners, ranked {rank_a} and {rank_b}, at heights {a} and {b},"),
        lambda fitnesses, rules: best_of(len(fitnesses), rules.tournament_size),
        tr_noop(
            "A parent is the best of {tournament_size} picked at random, which gives the top bug "
            "{best} and the bottom one {worst}."
        ),
    ),
    "uniform": ParentRule(
        uniformly,
        "Every bug has the same chance.",
        tr_noop("Parents picked by pure chance, at heights {a} and {b},"),
        lambda fitnesses, _: best_of(len(fitnesses), 1),
    ),
}
