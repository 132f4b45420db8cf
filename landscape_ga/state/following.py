"""Which part of the map the close-up shows: the view follows a family that is close together."""

from collections.abc import Sequence

import numpy as np

from landscape_ga.core import Array
from landscape_ga.core.events import Beat, phase
from landscape_ga.problems.displays.display import Display
from landscape_ga.state.view import FEWEST_CELLS, Zoom

CROWDED = 0.125  # of the map's width and height: a family that takes less is enlarged
FILLED = 0.45  # of the view, which it then takes
GLIDE = 0.0, 0.4  # the stretch of a beat's progress in which the view moves


def zoom_for_beat(
    beats: Sequence[Beat], progress: float, display: Display, everyone: Array
) -> Zoom:
    """For the last of a step's beats so far, after the one before. `everyone` spans all bugs."""
    zooms = [
        _around(display.places(np.array(each.focus)) if each.focus else everyone, display)
        for each in beats[-2:]
    ]
    before, share = np.array(zooms[0]), phase(progress, GLIDE)
    return zooms[-1] if share == 1 else Zoom(*(before + share * (zooms[-1] - before)).tolist())


def _around(points: Array, display: Display) -> Zoom:
    size = np.array([display.map.columns, display.map.rows])
    low, high = points.min(axis=0), points.max(axis=0) + 1
    taken = ((high - low) / size).max()
    share = min(max(taken / FILLED if taken < CROWDED else 1, FEWEST_CELLS / size.max()), 1)
    left, top = np.clip((low + high - share * size) / 2, 0, (1 - share) * size).tolist()
    return Zoom(left, top, float(share * size[0]))
