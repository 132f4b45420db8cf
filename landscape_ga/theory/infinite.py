"""The infinite-population model of Vose and Liepins: the share of every string, exactly.

Their mixing matrix for 18 bits would fill 550 GB. But one-point crossover joins one parent's
head to another's tail, and each bit mutates by itself, so the shares can be mixed directly.
"""

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.canonical import Canonical
from landscape_ga.core import Array, Problem, Work
from landscape_ga.theory.strings import can_list


def is_modelled(rules: Algorithm, problem: Problem) -> bool:
    """Proportional selection, one-point crossover and no elites, on a problem that stands still."""
    return (
        isinstance(rules, Canonical)
        and rules.selection in ("roulette", "remainder")
        and (rules.crossover == "one-point" or not rules.crossover_rate)
        and not (rules.elites or problem.states)
        and can_list(rules.coding(problem))
    )


def next_shares(
    shares: Array, fitness: Array, crossover_rate: float, mutation_rate: float
) -> Work[Array]:
    """One generation, in pieces."""
    length = len(shares).bit_length() - 1
    weights = shares * fitness
    selected = weights / total if (total := weights.sum()) else shares

    heads, tails = [selected], [selected]  # by how many bits they leave out
    for _ in range(length - 1):
        heads.append(heads[-1][0::2] + heads[-1][1::2])
        tails.append(np.add(*tails[-1].reshape(2, -1)))
    mixed = (1 - crossover_rate) * selected
    for cut in range(1, length):
        head = heads[length - cut] * (crossover_rate / (length - 1))
        mixed += np.multiply.outer(head, tails[cut]).ravel()
        yield None

    for _ in range(length if mutation_rate else 0):
        zeros, ones = mixed.reshape(2, -1)
        flow = mutation_rate * (ones - zeros)
        # The first bit moves to the end, so that each bit has its turn at the front.
        mixed = np.stack([zeros + flow, ones - flow], axis=1).ravel()
        yield None
    mixed /= mixed.sum()  # crossover squares the sum, and would double any rounding error
    return mixed
