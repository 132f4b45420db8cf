"""Steepest ascent on bits: of all strings one flip away, take the best, while that is better."""

from dataclasses import dataclass
from math import inf, sqrt

import numpy as np

from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import HOPELESS, Array, Batch, Bug, World, fill, tr, tr_noop
from landscape_ga.core.events import Context, Mark, Painter, Roles, Turn

MOST_CLIMBERS, MOST_BITS = 500, 2_000_000  # in one step; further climbers wait for the next


@dataclass(kw_only=True, eq=False)
class Climbed(Turn):
    """Each climber measured all strings one flip away, and took the best if that was better."""

    paths: tuple[Array, ...]  # where all the climbers stood, before each step and after the last
    ends: Batch  # the climbers now
    gain: float  # on average, since they set out
    over: bool
    label, lingers = tr_noop("Step: Climb"), True

    def caption(self, context: Context) -> str:
        if len(self.ends) > 1:
            text = tr(
                "Strings measured, each one flip away: {measured}. Bugs that improved: {risen}. "
                "So far the climbers have gained {gain} on average."
            )
        elif self.came:
            text = tr(
                "Of the {measured} strings one flip away, the climber takes the best, at {top}."
            )
        elif context.is_baseline:
            text = tr(
                "None of the {measured} strings one flip away is better, so the climber is stuck "
                "at {top}."
            )
        else:
            text = tr(
                "None of the {measured} strings one flip away is better. The child has gained "
                "{gain}, and passes its new genes on."
            )
        return fill(
            text,
            measured=len(self.measured or ()),
            risen=len(self.came or ()),
            gain=context.wording.average(inf if self.gain > sqrt(-HOPELESS) else self.gain),
            top=context.wording.value(self.ends[0].fitness),
        )

    def draw(self, painter: Painter) -> None:
        if self.measured and not painter.hurried:
            painter.marks(self.measured.values, Mark.PROBED, 0.45)
        painter.trails(self.paths)
        painter.marks(self.paths[0], Mark.UNBORN, 1.1)
        painter.marks(self.ends.values, Mark.NEW, 1.7 * painter.grown)
        if len(self.ends) == 1:
            painter.name(self.ends[0], tr("climber"))

    def cast(self) -> list[tuple[str, Bug]]:
        if self.went and self.came:
            return [(tr("A climber"), self.went[0]), (tr("After its step"), self.came[0])]
        return [(tr("A climber"), self.ends[0])]

    def roles(self) -> Roles:
        return Roles(newcomers=self.came or (), before=self.went)

    def featured(self) -> tuple[Bug, str]:
        return self.ends.best(1)[0], tr("The climber: {value}")


class Ascent:
    """Some bugs on their way up."""

    def __init__(self, climbers: Batch, coding: Bits, steps: int | None = None) -> None:
        self.start = self.now = climbers
        self.coding = coding
        self.paths: tuple[Array, ...] = (climbers.values[:MOST_CLIMBERS],)  # of the first few
        self.steps_left = np.full(len(climbers), steps or np.inf)

    @property
    def rows(self) -> Array:
        """The rows of the climbers that take the next step."""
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
        best_flips = around.fitness.reshape(-1, count).argmax(axis=1)
        best = around[best_flips + count * np.arange(len(rows))]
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
