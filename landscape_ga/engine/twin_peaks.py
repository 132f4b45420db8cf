"""Ordinary fractal maps on which two camps really compete. `tests/twin_peaks.py` found them."""

import secrets

from landscape_ga.core import Problem
from landscape_ga.problems.duel import Duel
from landscape_ga.problems.landscape import Landscape

CONTEST_BUGS = 200
TWIN_PEAKS = (
    12246, 19770, 23485, 34199, 36361, 39594, 40709, 51789, 55478, 57255, 57368, 61756, 68456,
    71957, 75244, 79568, 86655, 88095, 107169, 117468, 119825, 123414, 124860, 140816, 145187,
    150767, 151981, 153594, 156586, 159678, 160054, 168762, 171015, 175282, 181211, 189946,
)  # fmt: skip


def twin_peaks(other_than: Problem | None = None) -> Landscape:
    others = [each for each in TWIN_PEAKS if not other_than or each != other_than.name]
    return Landscape.fractal(secrets.choice(others))


def is_twin_peaks(problem: Problem) -> bool:
    return isinstance(problem, Landscape) and problem.built_in and problem.name in TWIN_PEAKS


def is_made_for_contest(problem: Problem) -> bool:
    return isinstance(problem, Duel) or is_twin_peaks(problem)
