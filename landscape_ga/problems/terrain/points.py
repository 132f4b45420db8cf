"""Whether a table lists points, as x, y and height, and whether those make a grid."""

import re

import numpy as np

from landscape_ga.core import Array, InputError, fill, tr

WIDEST = 8  # a list may have a few more columns, such as flags
AXES = re.compile(r"x$|lon|east"), re.compile(r"y$|lat|north")  # the names of their columns


def is_list_of_points(values: Array, names: list[str], mixed: bool) -> bool:
    """`names` are the header's, in lower case; `mixed` says that they are not like V1, V2, V3."""
    count, width = values.shape
    tall = count > 3 * width and width <= WIDEST
    if names[:2] == ["x", "y"] or (width == 3 and _named_axes(names)) or (mixed and tall):
        return True
    could_be = (width == 3 and count >= 6) or (width > 3 and tall and not names)
    if not could_be or names[:1] == ["x0"]:  # which is how this program writes a grid
        return False
    across, down, places = _counts(values)
    fills_a_grid = min(across, down) > 1 and 0.7 * across * down <= places == count
    # Neighbouring heights are alike, while coordinates and heights each keep to their own range.
    apart = np.abs(np.diff(values.mean(axis=0))).max() > 10 * np.ptp(values, axis=0).max()
    return bool(fills_a_grid or (tall and apart and not names))


def checked_points(values: Array, names: list[str]) -> Array:
    """The points as x, y and height, if they lie on a grid."""
    if values.shape[1] != 3:
        fault = tr("it lists points in {0} columns; keep just three: x, y and height")
        raise InputError(fill(fault, values.shape[1]))
    axes = _named_axes(names) or [0, 1]
    values = values[:, [*axes, 3 - sum(axes)]]
    if not np.isfinite(values[:, :2]).all():
        raise InputError(tr("it lists a point that has no x or no y; delete that line"))
    across, down, places = _counts(values)
    is_dense = places >= max(2 * across, 2 * down, across * down / 10)
    if not (is_dense and places == len(values)):
        raise InputError(
            tr("it lists points that are scattered or repeated; resample them to an even grid")
        )
    return values


def _named_axes(names: list[str]) -> list[int]:
    """The columns of x and y, if the header names both."""
    found = [[at for at, name in enumerate(names) if axis.match(name)] for axis in AXES]
    return [at for (at,) in found] if all(len(each) == 1 for each in found) else []


def _counts(values: Array) -> tuple[int, int, int]:
    """How many different xs, ys and pairs of them there are."""
    (xs, columns), (ys, rows) = (np.unique(each, return_inverse=True) for each in values.T[:2])
    return len(xs), len(ys), len(np.unique(rows * len(xs) + columns))
