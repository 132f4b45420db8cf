"""Which part of the map is on show, and where: from grid points to pixels and back."""

from dataclasses import dataclass
from math import floor
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF

from landscape_ga.core import Array, Point

Coordinate = TypeVar("Coordinate", float, Array)


@dataclass(frozen=True)
class View:
    frame: QRectF  # the map's place on the canvas
    left: float  # the map's coordinates at the frame's top left corner
    top: float
    cell: float  # pixels for one grid point

    def pixels(self, x: Coordinate, y: Coordinate) -> tuple[Coordinate, Coordinate]:
        """The middle of a grid point's cell."""
        return (
            self.frame.left() + (x + 0.5 - self.left) * self.cell,
            self.frame.top() + (y + 0.5 - self.top) * self.cell,
        )

    def place(self, point: Point) -> QPointF:
        return QPointF(*self.pixels(*point))

    def around(self, one: Point, other: Point) -> QRectF:
        """The rectangle of cells that two points span, both included."""
        half = self.cell / 2
        between = QRectF(self.place(one), self.place(other)).normalized()
        return between.adjusted(-half, -half, half, half)

    def point_at(self, place: QPointF) -> Point | None:
        across, down = place.x() - self.frame.left(), place.y() - self.frame.top()
        if 0 <= across < self.frame.width() and 0 <= down < self.frame.height():
            return floor(self.left + across / self.cell), floor(self.top + down / self.cell)
        return None

    def shows(self, xs: Array, ys: Array) -> Array:
        """Which of these grid points are in the frame."""
        right = self.left + self.frame.width() / self.cell
        bottom = self.top + self.frame.height() / self.cell
        return (xs > self.left - 1) & (xs < right) & (ys > self.top - 1) & (ys < bottom)

    @property
    def mark_scale(self) -> float:
        """Marks and labels grow a little with the window."""
        return min(max((max(self.frame.width(), self.frame.height()) / 850) ** 0.6, 0.78), 2.0)
