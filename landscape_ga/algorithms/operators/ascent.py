"""Steepest ascent on bits: of all strings one flip away, take the best, while that is better."""

import numpy as np

from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import Array, Batch, World
from landscape_ga.core.turns import Climbed

MOST_CLIMBERS, MOST_BITS = 500, 2_000_000  # in one step; further climbers wait for the next


class Ascent:
    """Some bugs on their way up."""

    def __init__(self, climbers: Batch, coding: Bits, steps: int | None = None) -> None:
        self.start = self.now = climbers
        self.coding = coding
        self.paths: tuple[Array, ...] = (climbers.values[:MOST_CLIMBERS],)  # of the first few
        self.steps_left = np.full(len(climbers), steps or np.inf)

    @property
    def rows(self) -> Array:
        """Of those that take the next step."""
        most = min(max(MOST_BITS // self.coding.flips.size, 1), MOST_CLIMBERS)
        return np.flatnonzero(self.steps_left > 0)[:most]

    @property
    def cost(self) -> int:
        return len(self.rows) * len(self.coding.flips)

    def step(self, world: World) -> Climbed:
        rows, coding, count = self.rows, self.coding, len(self.coding.flips)
        before = self.now[rows]
        genes = (before.genes[:, None, :] ^ coding.flips).reshape(-1, coding.length)
        around = world.measure_all(genes, coding.values(genes), around=before.genes)
        best = around[
            around.fitness.reshape(-1, count).argmax(axis=1) + count * np.arange(len(rows))
        ]
        rises = best.fitness > before.fitness
        self.now = self.now.with_rows(rows[rises], best[rises])
        self.steps_left[rows] = np.where(rises, self.steps_left[rows] - 1, 0)
        if self.now.values.shape[1] == 2:  # only a map can show them
            self.paths = (*self.paths[-50:], self.now.values[:MOST_CLIMBERS].copy())
        with np.errstate(over="ignore"):  # from an infinite value, the gain is infinite
            gain = float((self.now.fitness - self.start.fitness).mean())
        return Climbed(
            went=before[rises],
            came=best[rises],
            measured=around,
            parent_ids=np.column_stack([before.ids, 0 * before.ids]).repeat(count, axis=0),
            paths=self.paths,
            ends=self.now,
            gain=gain,
            over=not len(self.rows),
        )
