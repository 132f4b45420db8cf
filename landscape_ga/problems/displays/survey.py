"""Measuring a function of two variables on a grid, for its map. That counts for no run."""

from contextlib import suppress
from time import perf_counter

import numpy as np

from landscape_ga.core import Array, Problem, Space, Work
from landscape_ga.problems.objectives.own import Function

COARSEST, FINEST = 8, 256  # points a side
SECONDS = 0.8  # a slow function gets a coarser grid
MOST_SECONDS = 5  # what is not measured by then counts as the lowest ground


def is_surface(problem: Problem) -> bool:
    space = problem.space
    return space.variables == 2 and bool((space.high > space.low).all())


def variables_at(shares: Array, space: Space) -> Array:
    """Of points that are given as shares of a map's width and height, from its top left."""
    values = space.low + (shares * [1, -1] + [0, 1]) * (space.high - space.low)
    return np.minimum(np.floor(values), space.high - 1).astype(int) if space.whole else values


def grid_of(side: int, space: Space) -> Array:
    """A row of variables for each point, in reading order."""
    return variables_at(np.indices((side, side))[::-1].reshape(2, -1).T / side, space)


def surveying(problem: Problem) -> Work[None]:
    """Gives an own function its `survey`. Where it fails, only a run has reason to say so."""
    if not (isinstance(problem, Function) and is_surface(problem)) or problem.survey is not None:
        return
    side = COARSEST
    fitness, seconds = yield from _measuring(problem, side)
    while side < FINEST and 4 * seconds < SECONDS:
        side, seconds = 2 * side, 4 * seconds
    problem.survey = fitness if side == COARSEST else (yield from _measuring(problem, side))[0]


def _measuring(function: Function, side: int) -> Work[tuple[Array, float]]:
    fitness, seconds = np.full((side, side), function.worst), 0.0
    measure = function.fitness_function()
    for row, points in enumerate(grid_of(side, function.space).reshape(side, side, 2)):
        began = perf_counter()
        with np.errstate(all="ignore"):
            try:
                fitness[row] = function.fitness_of(points)
            except Exception:
                for column, point in enumerate(points):
                    if perf_counter() - began < MOST_SECONDS:
                        with suppress(Exception):
                            fitness[row, column] = measure(point)
        if (seconds := seconds + perf_counter() - began) > MOST_SECONDS:
            break
        yield row / side
    return fitness, seconds
