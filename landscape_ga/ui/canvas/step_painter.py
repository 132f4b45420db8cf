"""Paints what a step asks for, on the map. Of very many lines or marks, only some are drawn."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from landscape_ga.core import Array, Bug, Coded, Genome, Point, Wording, tr
from landscape_ga.core.events import EARLY, MIDDLE, Mark, phase
from landscape_ga.state import parts_of
from landscape_ga.ui.canvas.bugs import bug_size, bug_style, ring_radius
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.magnifier import paint_magnifier
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.stamps import stamp
from landscape_ga.ui.canvas.view import MapView, Spot
from landscape_ga.ui.widgets.shapes import (
    CHILD,
    CIRCLE,
    RING,
    SKY,
    VICTIM,
    Style,
    draw_line,
    draw_lines,
    draw_mark,
    draw_ring,
    hill_style,
)

MOST_LINES, MOST_MARKS = 50, 10_000
FADES = 0.45, 1.0  # the stretch of a step's progress in which a victim gives way to its cross
STYLES = {
    Mark.PICKED: Style(RING, "white"),
    Mark.UNBORN: Style(RING, CHILD.colour),
    Mark.LOST: VICTIM,
    Mark.NEW: CHILD,
    Mark.PROBED: Style(CIRCLE, "white"),
}
_SHEET = tuple(STYLES.values())
DASHED = Qt.PenStyle.DashLine


class StepPainter:
    """The `Painter` that `Event.draw` gets."""

    def __init__(self, painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
        self._painter, self._picture, self._view, self._labels = painter, picture, view, labels
        self._size, self._radius = bug_size(picture, view), ring_radius(picture, view)
        self.wording: Wording = picture.display
        self.progress, self.grown = picture.progress, phase(picture.progress, MIDDLE)
        self.hurried, self.on_island = picture.hurried, bool(picture.islanders)
        self._lineage = picture.lineage if picture.chosen or not self.on_island else None
        self._most_lines, self._most_marks = MOST_LINES, MOST_MARKS

    def paint(self) -> None:
        if self._picture.beat:
            self._picture.beat.draw(self)
            return
        parts = parts_of(self._picture.event)
        for island, part in enumerate(parts):
            self._colour = hill_style(island).colour if len(parts) > 1 else "white"
            self._most_lines, self._most_marks = MOST_LINES // len(parts), MOST_MARKS // len(parts)
            part.draw(self)

    def decoded(self, genes: Array) -> Array:
        assert self._picture.bits
        return self._picture.bits.values(genes)

    # Single bugs

    def ring(self, bug: Bug, label: str, closed: float = 1, colour: str = "white") -> None:
        radius = self._radius * (3.5 - 2.5 * closed)
        draw_ring(self._painter, self._place(bug.genome), radius, colour)
        self.name(bug, label)

    def star(self, bug: Bug, label: str, grown: float) -> None:
        swell = grown + 2.2 * grown * (1 - grown)
        draw_mark(self._painter, CHILD, self._place(bug.genome), 1.9 * self._radius * swell, 1.5)
        self.name(bug, label)

    def cross_out(self, bug: Bug, label: str) -> None:
        painter, place, faded = self._painter, self._place(bug.genome), phase(self.progress, FADES)
        painter.setOpacity(1 - faded)
        draw_mark(painter, bug_style(self._picture, self._point(bug.genome)), place, self._size)
        painter.setOpacity(faded)
        draw_mark(painter, VICTIM, place, self._radius)
        painter.setOpacity(1)
        self.ring(bug, label, phase(self.progress, EARLY), VICTIM.colour)

    def name(self, bug: Bug, label: str) -> None:
        """A bug with the id 0 is only a place."""
        if bug.id:
            label += f", {self.wording.named(bug.fitness)}\n{self._genes(bug.genome)}"
        self.label(label, bug.genome)

    def label(self, text: str, place: Genome, needed: bool = True) -> None:
        if not self.hurried:
            self._labels.add(text, self._point(place), self._radius + 2, needed)

    def magnifier(self, centre: Bug, around: Sequence[Bug], best: Bug | None) -> None:
        white, gap = self._picture.white, 1.6 * self._radius
        box = paint_magnifier(self._painter, centre, around, best, white, self._view, gap)
        self._labels.keep_clear(box)

    def lineage(self) -> None:
        """The child whose strings are on show; once, however many islands ask."""
        lineage, self._lineage = self._lineage, None
        if not lineage:
            return
        *parents, crossed, child = map(tuple, self.decoded(lineage.stations).tolist())
        for parent in parents:
            draw_line(self._painter, self._path(parent, crossed), SKY, 2, DASHED)
            self.ring(Bug(0, 0, parent), tr("parent"), phase(self.progress, EARLY), SKY)
        if child != crossed:
            draw_line(self._painter, self._path(crossed, child), CHILD.colour, 3)
        name = tr("child") if child == crossed else tr(lineage.changed)
        self.star(Bug(0, 0, child), name, self.grown)

    # Outlines

    def dashes(self, start: Genome, end: Genome, grown: float = 1) -> None:
        self._outline(self._path(start, end, grown))

    def box(self, corner: Genome, opposite: Genome, grown: float) -> None:
        outline = self._view.box(*self._ends(corner, opposite, grown))
        self._painter.fillPath(outline, QColor(255, 255, 255, 38))
        self._labels.avoid(outline.boundingRect())
        self._outline(outline)

    def circle(self, centre: Genome, pixels: float) -> None:
        outline = QPainterPath()
        outline.addEllipse(self._place(centre), pixels, pixels)
        self._outline(outline)

    def reach(self, centre: Genome, radius: float) -> None:
        outline = self._view.circle(centre, radius)
        self._painter.fillPath(outline, QColor(92, 194, 255, 30))
        draw_line(self._painter, outline, SKY, 1.8)

    def jump(self, start: Genome, end: Genome, grown: float) -> None:
        draw_line(self._painter, self._path(start, end, grown), CHILD.colour)
        draw_ring(self._painter, self._place(start), 0.4 * self._radius, CHILD.colour)

    def ellipse(self, centre: Array, axes: Array, grown: float) -> None:
        """Out to two standard deviations, which holds six in seven of the draws."""
        angles = np.linspace(0, 2 * np.pi, 49)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])

        def path(units: Array) -> QPainterPath:
            spots = self._picture.display.spots(centre + 2 * grown * units @ axes)
            return self._view.path((spots - 0.5).tolist())

        draw_line(self._painter, path(circle), self._colour)
        for unit in np.eye(2):
            draw_line(self._painter, path(np.array([-unit, unit])), self._colour, 1.4, DASHED)

    # Many bugs

    def marks(self, places: Array, mark: Mark, size: float) -> None:
        """`size` is relative to that of a bug."""
        if size and len(places):
            most = self._most_marks // (10 if self.hurried else 1)
            xs, ys = self._picture.display.places(places[:: -(-len(places) // most)]).T
            size, kinds = size * max(self._size, 3), np.full(len(xs), [*STYLES].index(mark))
            stamp(self._painter, self._view, xs, ys, _SHEET, kinds, size, min(size / 14, 1))

    def lines(self, starts: Array, ends: Array, colour: Mark) -> None:
        places, most = self._picture.display.places, self._most_lines
        if len(starts):
            starts, ends = places(starts[:most]), places(ends[:most])
            lines = self._view.lines(starts, starts + (ends - starts) * self.grown)
            self._painter.setOpacity(0.75)
            draw_lines(self._painter, lines, STYLES[colour].colour, 1)
            self._painter.setOpacity(1)

    def trails(self, stations: Sequence[Array]) -> None:
        """Where some bugs stood, time after time. The last leg grows."""
        places = self._picture.display.places
        most = max(self._most_lines // 4, 1) if self.hurried else self._most_lines
        *earlier, before, after = (places(each[:most]) for each in stations)
        starts = np.concatenate([*earlier, before])
        ends = np.concatenate([starts[len(before) :], before + (after - before) * self.grown])
        moved = (starts != ends).any(axis=1)  # most have long arrived
        draw_lines(self._painter, self._view.lines(starts[moved], ends[moved]), CHILD.colour)

    def _point(self, genome: Genome) -> Point:
        return self._picture.display.place(tuple(genome))

    def _place(self, genome: Genome) -> QPointF:
        return self._view.place(self._point(genome))

    def _ends(self, start: Genome, end: Genome, grown: float) -> tuple[Spot, Spot]:
        (x, y), (far_x, far_y) = self._point(start), self._point(end)
        return (x, y), (x + (far_x - x) * grown, y + (far_y - y) * grown)

    def _path(self, start: Genome, end: Genome, grown: float = 1) -> QPainterPath:
        return self._view.path(self._ends(start, end, grown))

    def _outline(self, path: QPainterPath) -> None:
        draw_line(self._painter, path, width=2.4 if self._picture.beat else 1.6, dashes=DASHED)

    def _genes(self, genome: Genome) -> str:
        genes = genome.genes if isinstance(genome, Coded) else None
        if isinstance(genes, str):
            return f"{genes[: len(genes) // 2]} {genes[len(genes) // 2 :]}"
        return self._picture.display.genome_text(genome)
