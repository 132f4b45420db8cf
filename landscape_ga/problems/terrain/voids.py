"""Numbers that stand for "no data" in a file that does not say so."""

import numpy as np

from landscape_ga.core import Array

MARKS = -999, -9999, -32767, -32768, -99999, -999999, -(2**31) + 1, -(2**31)
# Of either sign, and often rounded: a round one, netCDF's, Surfer's, and the largest floats.
HUGE_MARKS = 1e20, 1e30, 9.97e36, 1.70e38, 3.40e38, 1.797e308


def void_marks(values: Array, missing: Array) -> list[float]:
    """Those of the usual marks that the ground around does not lead to, as a sea floor would."""
    with np.errstate(all="ignore"):
        marks = _usual_marks_in(values[~missing & ((values <= -999) | (values > np.float64(1e19)))])
        if not marks:
            return []
        ground = np.where(missing | np.isin(values, marks), np.nan, values)
        if np.isnan(ground).all():
            return marks
        steps = (np.abs(np.diff(ground, axis=axis)) for axis in (0, 1))
        steepest = max(np.nanmax(each, initial=0) for each in steps)
        cliff = min(2 * steepest, np.nanmax(ground) - np.nanmin(ground))
        return [
            each
            for each in marks
            if not (abs(_around(values == each, ground) - each) <= cliff).any()
        ]


def _usual_marks_in(values: Array) -> list[float]:
    usual = np.isin(values, MARKS)
    for size in HUGE_MARKS:
        usual |= abs(abs(values.astype(float)) / size - 1) < 0.005
    return np.unique(values[usual]).tolist()[: len(MARKS)]


def _around(cells: Array, ground: Array) -> Array:
    """The ground that touches these cells."""
    padded = np.pad(cells, 1)
    touching = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    return ground[touching]
