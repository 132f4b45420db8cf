"""The close-up's axes beside the map: a family's x and y, and the values that the child can get."""

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from landscape_ga.core import tr
from landscape_ga.core.events import Member, Role, Span, phase
from landscape_ga.ui.canvas.family import grown
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import set_font_size, theme
from landscape_ga.ui.widgets.shapes import ROLE_STYLES, draw_line, draw_mark, polyline

X, Y = 0, 1
GAP, TYPE = 14, 21  # pixels from the map to an axis, and of its numbers
SPAN_GROWS = 0.0, 0.35


def axes_margins(picture: Picture) -> QMarginsF:
    """The room that they need around the map."""
    if not picture.has_axes:
        return QMarginsF()
    zoom = min(theme.now.zoom, 1.5)
    return QMarginsF(70 if picture.display.terrain else 104, 8, 8, 52) * zoom


def paint_guides(painter: QPainter, picture: Picture, view: MapView) -> None:
    """From each member to the axes. A child with only its x is somewhere along that line."""
    frame = view.frame
    for member in _members(picture):
        place, colour = view.place(picture.display.place(member.genome)), _colour(member)
        is_child = member.role is Role.CHILD
        style = (2.4, Qt.PenStyle.SolidLine) if is_child else (1.6, Qt.PenStyle.DotLine)
        ends = QPointF(place.x(), frame.bottom()), QPointF(frame.left(), place.y())
        for gene in (gene for gene in (X, Y) if _share(member, gene, picture)):
            is_placed = member.known == 2 and _share(member, Y, picture)
            start = place if is_placed else QPointF(place.x(), frame.top())
            draw_line(painter, polyline(start, ends[gene]), colour, *style)


def paint_axes(painter: QPainter, picture: Picture, view: MapView) -> None:
    for gene in X, Y:
        Axis(painter, picture, view, gene).paint()


def _members(picture: Picture) -> list[Member]:
    """A removal is not about genes."""
    beat = picture.beat if picture.has_axes else None
    return list(beat.members or []) if beat and Role.VICTIM not in beat.news else []


def _colour(member: Member) -> str:
    return ROLE_STYLES[member.role].colour


def _share(member: Member, gene: int, picture: Picture) -> float:
    """How far that gene of the member has appeared."""
    assert picture.beat
    if gene >= member.known:
        return 0
    is_old = member.role is Role.CHILD and gene not in picture.beat.table.news
    return 1 if is_old else grown(member, picture)


class Axis:
    """One gene's axis. A place `along` it is a pixel of the canvas, from the left or the top."""

    def __init__(self, painter: QPainter, picture: Picture, view: MapView, gene: int) -> None:
        self._painter, self._picture, self._view, self._gene = painter, picture, view, gene
        self._zoom, frame = min(theme.now.zoom, 1.5), view.frame
        self._ends = [(frame.left(), frame.right()), (frame.top(), frame.bottom())][gene]
        self._across = [frame.bottom() + GAP * self._zoom, frame.left() - GAP * self._zoom][gene]

    def paint(self) -> None:
        painter, picture, gene = self._painter, self._picture, self._gene
        painter.setPen(QPen(QColor(theme.now.quiet), 2))
        painter.drawLine(*map(self._point, self._ends))
        spans = picture.beat.spans if picture.beat else []
        if gene < len(spans) and (span := spans[gene]):
            self._paint_span(span, is_new=gene == len(spans) - 1)
        self._paint_title(self._paint_members())

    def _paint_span(self, span: Span, is_new: bool) -> None:
        """A bar, which is thicker where the child is likelier."""
        assert self._picture.beat
        is_new &= [self._gene] == list(self._picture.beat.table.news)
        density = np.full(2, 0.55) if span.density is None else span.density
        low, high = self._along(float(span.low)), self._along(float(span.high))
        high = low + (high - low) * (phase(self._picture.progress, SPAN_GROWS) if is_new else 1)
        along = np.clip(np.linspace(low, high, len(density)), *self._ends).tolist()
        halves = (0.8 * GAP * self._zoom * density).tolist()
        side = list(zip(along, halves, strict=True))
        outline = [self._point(*each) for each in side]
        outline += [self._point(place, -half) for place, half in reversed(side)]
        self._painter.fillPath(polyline(*outline), QColor(theme.now.text))

    def _paint_members(self) -> list[QRectF]:
        """Returns where their numbers stand. These make way for each other."""
        painter, picture, gene = self._painter, self._picture, self._gene
        rows = {row.role: row for row in picture.beat.table.rows} if picture.beat else {}
        shown = [
            (along, member)
            for member in {each.role: each for each in reversed(_members(picture))}.values()
            if _share(member, gene, picture)
            and self._ends[0] <= (along := self._along(member.genome[gene])) <= self._ends[1]
        ]
        for role, size in (Role.SECOND, 19), (Role.FIRST, 17), (Role.CHILD, 21):
            for along in (along for along, member in shown if member.role is role):
                draw_mark(painter, ROLE_STYLES[role], self._point(along), size * self._zoom)
        shown.sort(key=lambda each: each[0])
        texts = [rows[member.role].cells[gene] for _, member in shown]
        boxes = self._boxes([along for along, _ in shown], texts)
        for box, text, (_, member) in zip(boxes, texts, shown, strict=True):
            painter.setPen(QColor(theme.now.ink(_colour(member))))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        return boxes

    def _boxes(self, places: list[float], texts: list[str]) -> list[QRectF]:
        """For texts at these places, in order: side by side, and as near to them as can be."""
        if not texts:
            return []
        room, size = axes_margins(self._picture).left() - 2 * GAP * self._zoom, TYPE * self._zoom
        width = max(map(set_font_size(self._painter, size, bold=True).horizontalAdvance, texts))
        metrics = set_font_size(self._painter, size * min(room / width, 1), bold=True)
        width, height = max(map(metrics.horizontalAdvance, texts)), metrics.height()
        step = [width + 10, height][self._gene]
        shifted = np.array(places) - step * np.arange(len(places))
        for _ in places * 4:  # neighbours that overlap meet halfway
            for first in np.flatnonzero(np.diff(shifted) < 0):
                shifted[first : first + 2] = shifted[first : first + 2].mean()
        start, end = self._ends[0] + step / 3, self._ends[1] - step * (len(places) - 0.6)
        spread = np.clip(shifted, start, max(start, end)) + step * np.arange(len(places))
        boxes = [QRectF(0, 0, width + 4, height) for _ in places]
        for box, along in zip(boxes, spread.tolist(), strict=True):
            box.moveCenter(
                self._point(along, GAP * self._zoom + [height, width][self._gene] / 2 - 2)
            )
        return boxes

    def _paint_title(self, taken: list[QRectF]) -> None:
        """At an end where no number stands."""
        name = "xy"[self._gene]
        text = name if self._picture.bits else tr("gene {0}", name)
        grows_down = self._along(1) > self._along(-1)
        text += [" →", "\n↓" if grows_down else "\n↑"][self._gene]
        box = QRectF(QPointF(), set_font_size(self._painter, 16 * self._zoom).size(0, text))
        length, depth = [(box.width(), box.height()), (box.height(), box.width())][self._gene]
        first, last = self._ends[0] + length / 2, self._ends[1] - length / 2
        for along in [(last, first), (first, last)][self._gene] + ((first + last) / 2,):
            box.moveCenter(self._point(along, 6 + depth / 2))
            box.moveLeft(max(box.left(), 0))
            if not any(box.adjusted(-8, -4, 8, 4).intersects(other) for other in taken):
                self._painter.setPen(QColor(theme.now.quiet))
                self._painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                return

    def _along(self, value: float) -> float:
        spot = self._picture.display.places(np.array([[value, value]]))[0]
        return float(self._view.pixels(*spot)[self._gene])

    def _point(self, along: float, outward: float = 0) -> QPointF:
        if self._gene == X:
            return QPointF(along, self._across + outward)
        return QPointF(self._across - outward, along)
