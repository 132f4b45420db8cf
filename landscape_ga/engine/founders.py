"""Founders that the user has placed."""

from dataclasses import replace
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import Genome, InputError, Problem, fill, tr
from landscape_ga.settings import POPULATION

type Start = tuple[Genome, ...]  # their points; none, if they are to be scattered


class Checked(tuple[Genome, ...]):
    """Points that need no second look: that takes long if they are many."""

    bounds: tuple[Any, ...]


def checked_start(problem: Problem, start: Any) -> Start:
    """As plain numbers, from any table of them."""
    space = problem.space
    bounds = space.low.tolist(), space.high.tolist(), space.whole
    if start is None or (isinstance(start, tuple) and not start):
        return ()
    if isinstance(start, Checked) and start.bounds == bounds:
        return start
    try:
        points = np.array(start, float)
    except TypeError, ValueError:
        points = np.zeros(0)
    if points.ndim != 2 or points.shape[1] != space.variables:
        raise InputError(f"start must be a list of points, each of {space.variables} numbers")
    if not POPULATION.low <= len(points) <= POPULATION.high:
        text = tr("there can be {0} to {1} founders, not {2}")
        raise InputError(fill(text, POPULATION.low, POPULATION.high, len(points)))
    inside = (points >= space.low) & (points <= space.high - space.whole)
    if not (
        good := (inside & ((np.floor(points) == points) | (not space.whole))).all(axis=1)
    ).all():
        point = ", ".join(f"{each:g}" for each in points[good.argmin()])
        rule = "whole numbers on the map" if space.whole else "within the bounds"
        raise InputError(f"start has the point ({point}); its points must be {rule}")
    checked = Checked(map(tuple, (points.astype(int) if space.whole else points).tolist()))
    checked.bounds = bounds
    return checked


def sized_for(start: Start, algorithm: Algorithm) -> Algorithm:
    """The number of founders sets the population. Some algorithms have none, and ignore them."""
    if not (start and algorithm.is_sized):
        return algorithm
    if algorithm.band():
        raise InputError(
            tr("GALCO needs founders with balanced bits, so it cannot start from yours")
        )
    return replace(algorithm, population=len(start))
