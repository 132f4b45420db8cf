"""Raising and digging pyramids, with undo. Each edit makes a new map; none ever changes."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from landscape_ga.core import Point
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.terrain.grid import HIGHEST

UNDO_BYTES = 320_000_000  # 20 steps on the largest map
EDITED = " edited"


class UnsavedEdits(Exception):
    """The command would discard them. It has done nothing, and may be repeated with consent."""


class TerrainEditor:
    """The edits to one map, and the tool that makes the next."""

    def __init__(self, original: Landscape) -> None:
        self.reset(original)

    def reset(self, original: Landscape) -> None:
        self.landscape = original
        self.active = False  # whether a click on the map edits it
        self.digging = False
        self.widest = max(original.columns, original.rows, 4) // 2
        self.tallest = max(original.optimum, 250)
        self.reach = max(self.widest // 5, 1)  # from the pyramid's top to its foot
        self.height = self.tallest // 5
        self._earlier: deque[Landscape] = deque(maxlen=UNDO_BYTES // original.heights.nbytes)
        self._later: list[Landscape] = []
        self.original = self._saved = original
        self._given_up = False

    def add_pyramid(self, centre: Point, digging: bool) -> None:
        x, y = centre
        heights = self.landscape.heights.copy()
        left, top = max(x - self.reach, 0), max(y - self.reach, 0)
        ground = heights[top : y + self.reach, left : x + self.reach]
        ys, xs = np.ogrid[top : top + len(ground), left : left + ground.shape[1]]
        across, down = (
            (self.height * (self.reach - np.abs(offsets)) // self.reach).astype(np.int32)
            for offsets in (xs - x, ys - y)
        )
        pyramid = np.minimum(across, down)
        changed = np.clip(ground - pyramid if digging else ground + pyramid, 0, HIGHEST)
        if not np.array_equal(changed, ground):
            ground[:] = changed
            self._earlier.append(self.landscape)
            self._later.clear()
            name = str(self.original.name).removesuffix(EDITED) + EDITED
            self.landscape = Landscape(heights, name)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def undo(self) -> None:
        if self._earlier:
            self._later.append(self.landscape)
            self.landscape = self._earlier.pop()

    def redo(self) -> None:
        if self._later:
            self._earlier.append(self.landscape)
            self.landscape = self._later.pop()

    @property
    def unsaved(self) -> bool:
        return self.landscape not in (self.original, self._saved)

    def note_saved(self, landscape: Landscape) -> None:
        self._saved = landscape

    def check_kept(self) -> None:
        if self.unsaved and not self._given_up:
            raise UnsavedEdits

    @contextmanager
    def given_up(self) -> Iterator[None]:
        """For one command only: if that keeps the map after all, the edits still count."""
        self._given_up = True
        try:
            yield
        finally:
            self._given_up = False
