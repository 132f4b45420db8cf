"""What every reader hands over, and how that becomes a map's whole heights."""

from typing import NamedTuple

import numpy as np
lazy from PIL import Image

from landscape_ga.core import Array, InputError, fill, tr
from landscape_ga.problems.terrain.voids import void_marks

LONGEST_SIDE = 2000
HIGHEST = 65_535
SCALED_TOP = 1000
MOST_CELLS = 100_000_000


class Grid(NamedTuple):
    """`notes` tell the user all that was done to the file's numbers."""

    values: Array
    notes: list[str]
    missing: Array | None = None  # where a value stands for "no data"; NaN always does


def check_size(rows: int, columns: int) -> None:
    """Refuse a grid that is too large or too small. Readers ask before they decode."""
    if rows * columns > MOST_CELLS:
        raise too_large()
    if min(rows, columns) < 2:
        raise InputError(
            tr("it has {0} × {1} points, and a map needs at least 2 × 2", columns, rows)
        )


def too_large() -> InputError:
    return InputError(
        tr(
            "it has over {0} megapixels, which is the limit; crop or shrink it first",
            MOST_CELLS // 10**6,
        )
    )


def brightness(red: Array, green: Array, blue: Array) -> Array:
    """The grey of a colour. It is a whole number if the colours are."""
    thousandths = sum(
        band * np.int32(share) for band, share in [(red, 299), (green, 587), (blue, 114)]
    )
    return np.asarray(thousandths / 1000 if red.dtype.kind == "f" else (thousandths + 500) // 1000)


def fitted(grid: Grid) -> Grid:
    """Gaps filled, no side too long, and whole heights from 0 up."""
    values, notes = _filled(grid)
    low, high = float(values.min()) + 0, float(values.max()) + 0  # which is never -0.0
    whole = values.dtype.kind != "f" or np.array_equal(values, np.rint(values))
    kept = whole and low >= 0 and high <= HIGHEST
    exact, values = values, values if kept else _scaled(values)
    if max(values.shape) > LONGEST_SIDE:
        # Measured from the top, the highest points stay apart even in the 32 bits of an average.
        before, single = values.shape, values.astype(np.float32)
        averages = _reduced(single)
        exact = _reduced(np.subtract(values, float(values.max()), out=single))
        values = averages
        sizes = [fill("{} × {}", columns, rows) for rows, columns in (before, values.shape)]
        notes.append(tr("{0} points were averaged down to {1}.", *sizes))
        values = values if kept else _scaled(values)
    heights = np.rint(values).astype(np.int32)
    if top := heights.max():  # rounding must not make summits of the points near one
        heights = np.where(exact == exact.max(), top, np.minimum(heights, top - 1))
    if kept:
        note = tr("Heights from {0} to {1} were kept.", low, high)
    else:
        note = tr("Heights from {0:,g} to {1:,g} were mapped to 0 to {2}.", low, high, int(top))
    return Grid(heights, [*notes, note])


def _filled(grid: Grid) -> tuple[Array, list[str]]:
    values, notes = grid.values, [*grid.notes]
    missing = ~np.isfinite(values)
    if grid.missing is not None:
        missing |= grid.missing
    for mark in void_marks(values, missing):
        missing |= values == mark
        notes.append(tr("{0} was taken to mean that a cell is missing.", float(mark)))
    if not (count := int(missing.sum())):
        return values, notes
    if count == values.size:
        raise InputError(tr("every cell is missing, so it holds no heights"))
    notes.append(tr("Missing cells, made the lowest ground: {}.", count))
    return np.where(missing, values[~missing].min(), values), notes


def _scaled(values: Array) -> Array:
    halves = np.multiply(values, 0.5, dtype=float)  # or the span of huge numbers would overflow
    halves -= halves.min()
    halves /= halves.max() or 1
    halves *= SCALED_TOP
    return halves


def _reduced(values: Array) -> Array:
    longest = max(values.shape)
    rows, columns = (max(round(side * LONGEST_SIDE / longest), 2) for side in values.shape)
    picture = Image.fromarray(values)
    return np.asarray(picture.resize((columns, rows), Image.Resampling.BOX))
