"""Whether a first row or column of numbers holds heights, or only numbers the others."""

import numpy as np

from landscape_ga.core import Array, InputError, tr

SURE = 5  # heights hardly ever count, or rise evenly, for so long and unlike their neighbours


def is_numbering(values: Array, line: str) -> bool:
    """Whether the first row numbers the columns. `line` is "column" for a transposed table."""
    first = values[0]
    if min(values.shape) < 3 or not _is_sorted(first) or not _off_slope(values):
        return False
    gap, usual = _gaps(values)
    like_next = gap <= 2 * abs(first[-1] - first[0]) / (len(first) - 1)
    if _counts(first):
        if like_next or _is_even(values[1]) or len(first) < SURE:
            raise _unclear(line, first)
        return True
    if len(first) < SURE or like_next:
        return False
    stands_apart = gap > (3 if _is_sorted(values[1]) else 2) * usual
    if stands_apart and not _is_even(first):
        raise _unclear(line, first)
    return _is_even(first) and (stands_apart or not _is_sorted(values[1]))


def has_axes(values: Array, named_corner: bool) -> bool:
    """Do both edges hold coordinates? A corner that is empty or text makes that likely."""
    top, left = values[0, 1:], values[1:, 0]
    if not named_corner:
        long = min(len(top), len(left)) >= SURE
        rising = long and not _counts(values[0]) and _is_even(top) and _is_even(left)
        return (
            rising and is_numbering(values[:, 1:], "row") and is_numbering(values[1:].T, "column")
        )
    if _counts(top) and _counts(left):
        return True
    if len(values) > 2 and _off_slope(values[:, 1:]) <= min(_gaps(values[:, 1:])[1], 1):
        return False
    if _counts(top) or (_counts(left) and len(left) >= SURE):
        return True
    if min(len(top), len(left)) < 3 or not (_is_sorted(top) and _is_sorted(left)):
        return False
    if _is_even(top) and _is_even(left):
        return True
    raise _unclear("row", top)


def _counts(line: Array) -> bool:
    return bool(len(line) > 1 and line[0] in (0, 1) and (np.diff(line) == 1).all())


def _is_even(line: Array) -> bool:
    """Whether the numbers are evenly spaced, but for rounding."""
    straight, step = np.linspace(line[0], line[-1], len(line), retstep=True)
    return bool(np.abs(line - straight).max() < abs(step) / 4)


def _is_sorted(line: Array) -> bool:
    return bool((np.diff(line) > 0).all() or (np.diff(line) < 0).all())


def _gaps(values: Array) -> tuple[float, float]:
    """How far the first row is from the second, and the next few from each other."""
    steps = np.abs(np.diff(values[:6], axis=0))
    gaps = np.nansum(steps, axis=1) / np.isfinite(steps).sum(axis=1)
    return float(gaps[0]), float(gaps[1:].mean())


def _off_slope(values: Array) -> float:
    """How far the first row is from where the slope of the next two leads; NaN with gaps."""
    return round(float(np.abs(values[0] - 2 * values[1] + values[2]).max()), 9)


def _unclear(line: str, numbers: Array) -> InputError:
    start = ", ".join(f"{value:g}" for value in numbers[:3])
    return InputError(
        tr(
            "its first {0} ({1}…) could be heights or a numbering; delete a numbering, or "
            "put a header such as V1, V2, V3… above the heights",
            tr("row") if line == "row" else tr("column"),
            start,
        )
    )
