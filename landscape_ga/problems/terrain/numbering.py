"""Whether a first row or column of numbers holds heights, or only numbers the others."""

import numpy as np

from landscape_ga.core import Array, InputError

SURE_COUNT, SURE_SPACING = 5, 8  # heights hardly ever count, or rise evenly, for so long


def is_numbering(values: Array, line: str) -> bool:
    """Of the first row; pass the transpose for the first column, with `line` to name it."""
    counts, spaced = _counts(values[0]), len(values[0]) >= SURE_SPACING and _is_even(values[0])
    if len(values) < 3 or len(values[0]) < 3 or not (counts or spaced) or not _off_slope(values):
        return False
    like_next = _is_even(values[1]) or _off_slope(values) <= abs(values[0, 1] - values[0, 0])
    if counts and (like_next or len(values[0]) < SURE_COUNT):
        raise _unclear(f"its first {line}", values[0])
    return not like_next


def has_axes(values: Array) -> bool:
    """For a table whose corner is empty or text: do both its edges hold coordinates?"""
    top, left = values[0, 1:], values[1:, 0]
    if _counts(top) and _counts(left):
        return True
    if len(values) > 2 and _off_slope(values[:, 1:]) <= 1:
        return False
    if _counts(top) or (_counts(left) and len(left) >= SURE_COUNT):
        return True
    if min(len(top), len(left)) > 2 and _is_even(top) and _is_even(left):
        return True
    if min(len(top), len(left)) > 2 and _is_sorted(top) and _is_sorted(left):
        raise _unclear("with an empty corner, its first row", top)
    return False


def is_list_of_points(values: Array) -> bool:
    """A row x, y, height for each point of a grid."""
    if values.shape[1] != 3 or len(values) < 6:
        return False
    across, down = (len(np.unique(column)) for column in values.T[:2])
    pairs = len(np.unique(values[:, :2], axis=0))
    return min(across, down) > 1 and across * down == pairs == len(values)


def _counts(line: Array) -> bool:
    return bool(len(line) > 1 and line[0] in (0, 1) and (np.diff(line) == 1).all())


def _is_even(line: Array) -> bool:
    steps = np.diff(line)
    return bool(steps[0] and np.allclose(steps, steps[0], rtol=0.02, atol=0))


def _is_sorted(line: Array) -> bool:
    return bool((np.diff(line) > 0).all() or (np.diff(line) < 0).all())


def _off_slope(values: Array) -> float:
    """How far the first row is from where the slope of the next two leads; NaN with gaps."""
    return round(float(np.abs(values[0] - 2 * values[1] + values[2]).max()), 9)


def _unclear(what: str, line: Array) -> InputError:
    start = ", ".join(f"{value:g}" for value in line[:3])
    return InputError(
        f"{what} ({start}…) could be heights or a numbering; delete a numbering, "
        "or put a header such as V1, V2, V3… above the heights"
    )
