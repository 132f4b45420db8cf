"""The infinite-population model on a map, worked out as far as a run has got."""

from typing import Any, NamedTuple

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import Array, Work
from landscape_ga.problems.landscape import Landscape
from landscape_ga.replay import Census
from landscape_ga.theory.infinite import next_shares
from landscape_ga.theory.strings import listing

MOST_GENERATIONS = 300  # each is kept, for going back
BLOCKS = 8  # a side, over which a population is compared with the model
FAINTEST = 1 / 300  # of the commonest string's share


class ModelGeneration(NamedTuple):
    """One generation of the model."""

    generation: int
    heat: Array  # [y, x], from 0 to 255: the logarithm of the share of a point's strings
    blocks: Array  # the share in each
    mean: float


class InfinitePopulation:
    """The model's generations under one set of rules, kept as they are worked out."""

    def __init__(self, rules: Any, landscape: Landscape) -> None:
        self._rules, self._landscape = rules, landscape
        self.generations: list[ModelGeneration] = []
        self._work = self._working()

    def is_for(self, rules: Algorithm, landscape: Landscape) -> bool:
        keys = "encoding", "crossover_rate", "mutation_rate"
        same = all(getattr(rules, key) == getattr(self._rules, key) for key in keys)
        return same and landscape is self._landscape

    def lags(self, generation: int) -> bool:
        return len(self.generations) <= min(generation, MOST_GENERATIONS)

    def reaching(self, generation: int) -> Work[None]:
        while self.lags(generation):
            next(self._work)
            yield len(self.generations) / (generation + 1)

    def at(self, generation: int) -> ModelGeneration | None:
        """That generation or, if it is not worked out yet, the latest that is."""
        latest = min(generation, len(self.generations) - 1)
        return self.generations[latest] if self.generations else None

    def mismatch(self, modelled: ModelGeneration, census: Census) -> float:
        """The share of the bugs that would have to change blocks to stand as the model says."""
        xs, ys, counts = census.occupied()
        real = np.bincount(self._block_of(xs, ys), counts, BLOCKS**2) / counts.sum()
        return float(np.abs(real - modelled.blocks).sum() / 2)

    def _block_of(self, xs: Array, ys: Array) -> Array:
        land = self._landscape
        return ys * BLOCKS // land.rows * BLOCKS + xs * BLOCKS // land.columns

    def _working(self) -> Work[None]:
        rules, land = self._rules, self._landscape
        values, fitness = listing(land, rules.coding(land))
        yield None
        cells, blocks = values[:, 1] * land.columns + values[:, 0], self._block_of(*values.T)
        strings = np.bincount(cells, minlength=land.points)
        shares = np.full(len(fitness), 1 / len(fitness))
        while True:
            density = np.bincount(cells, shares, land.points) / strings
            # While all strings are about equally common, none is hot.
            brightest = max(density.max(), 10 / len(fitness))
            heat = 1 - np.log(np.maximum(density / brightest, FAINTEST)) / np.log(FAINTEST)
            image = (255 * heat).astype(np.uint8).reshape(land.heights.shape)
            by_block, mean = np.bincount(blocks, shares, BLOCKS**2), float((shares * fitness).sum())
            self.generations.append(ModelGeneration(len(self.generations), image, by_block, mean))
            yield None
            shares = yield from next_shares(
                shares, fitness, rules.crossover_rate, rules.mutation_rate
            )
