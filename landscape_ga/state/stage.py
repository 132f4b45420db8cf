"""A problem with its map, and what people have found out about it so far."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from landscape_ga.core import Algorithm, Point
from landscape_ga.problems.hills import Hill, Hills, find_hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import AnyProblem
from landscape_ga.replay.timeline import Timeline


class Zoom(NamedTuple):
    """Of a map, in its own shape."""

    left: float
    top: float
    width: float


def hills_for(problem: AnyProblem) -> Hills:
    """Only a landscape's hills are told apart; any other map counts as one."""
    if isinstance(problem, Landscape):
        return find_hills(problem)
    return Hills([Hill("A", (0, 0), 0, 0)], np.zeros(problem.map.heights.shape, np.uint8))


class Stage:
    def __init__(self, problem: AnyProblem, contest: bool = False) -> None:
        self.problem, self.landscape = problem, problem.map
        self.contest = contest and len(self.hills.all) > 1  # it was picked for its twin peaks
        self.guesses: dict[Point, int] = {}  # points measured by clicking in the fog
        self.part: Zoom | None = None  # that is zoomed into
        self._later_hills: dict[Landscape, Hills] = {}
        self._winners: dict[Algorithm, dict[int, int]] = defaultdict(dict)

    @cached_property
    def hills(self) -> Hills:
        return hills_for(self.problem)

    def hills_of(self, ground: Landscape) -> Hills:
        """Of one of the states of a map that changes."""
        if ground not in self._later_hills:
            self._later_hills[ground] = (
                self.hills if ground is self.landscape else find_hills(ground)
            )
        return self._later_hills[ground]

    def guess(self, point: Point) -> None:
        self.guesses.pop(point, None)  # the latest guess stays last
        self.guesses[point] = self.landscape.height_at(point)

    def note_winner(self, timeline: Timeline) -> None:
        """By seed, so that a replay counts once. A run whose rules changed counts for neither."""
        run = timeline.run
        if timeline.winner is not None and not run.changed_midway:
            self._winners[run.algorithm][run.seed] = timeline.winner

    def tally(self, algorithm: Algorithm) -> list[int]:
        """Wins for each hill."""
        wins = Counter(self._winners[algorithm].values())
        return [wins[hill] for hill in range(len(self.hills.all))]
