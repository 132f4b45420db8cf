"""What every reader hands over, and how that becomes a map's whole heights."""

from typing import NamedTuple

import numpy as np

from landscape_ga.core import Array, InputError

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
    """Readers ask before they decode."""
    if rows * columns > MOST_CELLS:
        raise too_large(f"{columns:,} × {rows:,} points")
    if min(rows, columns) < 2:
        raise InputError(f"it has {columns:,} × {rows:,} points, and a map needs at least 2 × 2")


def too_large(size: str) -> InputError:
    return InputError(
        f"it has {size}, and the limit is {MOST_CELLS // 10**6} megapixels; crop or shrink it first"
    )


def fitted(grid: Grid) -> Grid:
    """Gaps filled, no side too long, and whole heights from 0 up."""
    values, notes = _filled(grid)
    low, high = float(values.min()), float(values.max())
    whole = values.dtype.kind != "f" or np.array_equal(values, np.rint(values))
    kept = whole and low >= 0 and high <= HIGHEST
    if not kept:
        values = _scaled(values)
    if max(values.shape) > LONGEST_SIDE:
        before, values = values.shape, _reduced(values)
        sizes = [f"{columns:,} × {rows:,}" for rows, columns in (before, values.shape)]
        notes.append(f"{sizes[0]} points were averaged down to {sizes[1]}.")
        values = values if kept else _scaled(values)
    heights = np.rint(values).astype(np.int32)
    if kept:
        notes.append(f"Heights from {low:,.0f} to {high:,.0f} were kept.")
    else:
        notes.append(f"Heights from {low:,g} to {high:,g} were mapped to 0 to {heights.max():,}.")
    return Grid(heights, notes)


def _filled(grid: Grid) -> tuple[Array, list[str]]:
    values = grid.values
    missing = ~np.isfinite(values)
    if grid.missing is not None:
        missing |= grid.missing
    if not (count := int(missing.sum())):
        return values, [*grid.notes]
    if count == values.size:
        raise InputError("every cell is missing, so it holds no heights")
    note = f"{counted(count, 'missing cell')} became the lowest ground."
    return np.where(missing, values[~missing].min(), values), [*grid.notes, note]


def _scaled(values: Array) -> Array:
    halves = np.multiply(values, 0.5, dtype=float)  # or the span of huge numbers would overflow
    halves -= halves.min()
    halves /= halves.max() or 1
    halves *= SCALED_TOP
    return halves


def _reduced(values: Array) -> Array:
    from PIL import Image

    rows, columns = (
        max(round(side * LONGEST_SIDE / max(values.shape)), 2) for side in values.shape
    )
    picture = Image.fromarray(values.astype(np.float32))
    return np.asarray(picture.resize((columns, rows), Image.Resampling.BOX))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
