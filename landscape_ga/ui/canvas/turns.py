"""The steps of a whole generation as pictures. Of very many lines, only the first are drawn."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from landscape_ga.core import Array, Batch, fill, tr, turns
from landscape_ga.state.genetics import parts_of
from landscape_ga.ui.canvas.animation import MARKED, beat, paint_star, ring_radius
from landscape_ga.ui.canvas.bugs import bug_size
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.stamps import stamp
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import (
    CHILD,
    CIRCLE,
    RING,
    SKY,
    VICTIM,
    Style,
    draw_line,
    draw_ring,
    hill_style,
)

MOST_LINES, MOST_TAGS, MOST_MARKS = 50, 12, 10_000
GROWS = 0.15, 0.75  # the stretch of a step's progress in which lines are drawn
PICKED, UNBORN, LOST, NEW, PROBED = range(5)
_STYLES = Style(RING, "white"), Style(RING, CHILD.colour), VICTIM, CHILD, Style(CIRCLE, "white")


class TurnPainter:
    def __init__(self, painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
        self._painter, self._picture, self._view, self._labels = painter, picture, view, labels
        self._size, self._radius = bug_size(picture, view), ring_radius(picture, view)
        self._grown = beat(picture.progress, GROWS)

    def paint(self) -> None:
        parts = parts_of(self._picture.event)
        for island, part in enumerate(parts):
            colour = hill_style(island).colour if len(parts) > 1 else "white"
            self._paint(part, colour, MOST_LINES // len(parts))
        self._lineage()

    def _paint(self, turn: turns.Turn, colour: str, most: int) -> None:
        match turn:
            case turns.Selected():
                self._copies(turn)
            case turns.Crossed():
                children = self._picture.places(turn.genes)
                changed = (children != turn.parents.values).any(axis=1)
                self._lines(turn.parents.values[changed][:most], children[changed][:most], "white")
                self._marks(children[changed], UNBORN, 1.3 * self._grown)
            case turns.Mutated(measured=Batch() as children):
                origins = self._picture.places(turn.crossed.genes)
                moved = (origins != children.values).any(axis=1)
                self._lines(origins[moved][:most], children.values[moved][:most], CHILD.colour)
                if not self._picture.islanders:  # whose colours the stars would hide
                    self._marks(children.values[moved], NEW, 1.5 * self._grown)
            case turns.Chosen():
                self._marks(turn.best.values, PICKED, 2)
                if isinstance(turn, turns.Modelled):
                    self._ellipse(turn, colour, self._grown)
            case turns.Sampled():
                self._ellipse(turn.model, colour, 1)
            case turns.Climbed():
                self._climbs(turn)
            case turns.Migrated():
                self._migrants(turn)
            case turns.Mated():
                self._marks(turn.children.values, NEW, 1.7 * self._grown)
            case turns.Replaced(went=Batch() as went, came=Batch() as came):
                self._marks(went.values, LOST, 1.3)
                self._lines(went.values, came.values, CHILD.colour)
                self._marks(came.values, NEW, 1.7 * self._grown)

    def _copies(self, turn: turns.Selected) -> None:
        values, copies = turn.population.values, turn.copies
        self._marks(values[copies == 0], LOST, 1.3 * self._grown)
        self._marks(values[copies > 1], PICKED, 2 * self._grown)
        for row in np.argsort(-copies, kind="stable")[:MOST_TAGS] if self._grown == 1 else []:
            if copies[row] > 1:
                self._tag(f"×{copies[row]}", values[row], needed=False)

    def _ellipse(self, model: turns.Modelled, colour: str, grown: float) -> None:
        """Out to two standard deviations, which holds six in seven of the draws."""
        centre, axes = model.centre - 0.5, 2 * grown * model.axes
        angles = np.linspace(0, 2 * np.pi, 49)
        outline = centre + np.column_stack([np.cos(angles), np.sin(angles)]) @ axes
        draw_line(self._painter, self._view.path(outline.tolist()), colour)
        for axis in axes:
            line = self._view.path([centre - axis, centre + axis])
            draw_line(self._painter, line, colour, 1.4, Qt.PenStyle.DashLine)

    def _climbs(self, turn: turns.Climbed) -> None:
        if turn.measured and not self._picture.hurried:
            self._marks(turn.measured.values, PROBED, 0.45)
        *earlier, before, after = (each[:MOST_LINES] for each in turn.paths)
        path = QPainterPath()
        for stations in np.stack(
            [*earlier, before, before + (after - before) * self._grown], axis=1
        ):
            *way, end = map(tuple, stations.tolist())
            path.addPath(self._view.path([*dict.fromkeys(way), end]))  # most have long arrived
        draw_line(self._painter, path, CHILD.colour)
        self._marks(turn.paths[0], UNBORN, 1.1)
        self._marks(turn.ends.values, NEW, 1.7 * self._grown)
        if len(turn.ends) == 1:
            text = fill(
                tr("climber {height}"),
                height=self._picture.text(turn.ends[0].fitness),
            )
            self._tag(text, turn.ends.values[0])

    def _migrants(self, turn: turns.Migrated) -> None:
        if not (turn.went and turn.came):
            return
        self._lines(turn.came.values[:MOST_LINES], turn.went.values[:MOST_LINES], "white")
        self._marks(turn.went.values, LOST, 0.9 * self._grown)
        self._marks(turn.came.values, PICKED, 2 + 3 * (1 - self._grown))
        text = tr("island {home} → {host}")
        for row in range(min(len(turn.came), MOST_TAGS)):
            home, host = (int(each.islands[row]) + 1 for each in (turn.migrants, turn.came))
            self._tag(fill(text, home=home, host=host), turn.came.values[row], needed=False)

    def _lineage(self) -> None:
        """The child whose strings are on show."""
        picture, view = self._picture, self._view
        if not (picture.lineage and picture.bits) or isinstance(picture.event, turns.Replaced):
            return
        mother, father, crossed, child = map(
            tuple, picture.places(picture.lineage.stations).tolist()
        )
        closing = 3.5 - 2.5 * beat(picture.progress, MARKED)
        for parent in mother, father:
            draw_line(self._painter, view.path([parent, crossed]), SKY, 2, Qt.PenStyle.DashLine)
            draw_ring(self._painter, view.place(parent), self._radius * closing, SKY)
            self._labels.add(tr("parent"), parent, self._radius + 2)
        if child != crossed:
            draw_line(self._painter, view.path([crossed, child]), CHILD.colour, 3)
        paint_star(self._painter, view.place(child), self._radius, self._grown)
        text = tr("child") if child == crossed else tr("mutant")
        if child != crossed and isinstance(picture.event, turns.Adjusted):
            text = tr("adjusted")
        self._labels.add(text, child, self._radius + 2)

    def _marks(self, values: Array, kind: int, scale: float) -> None:
        if scale and len(values):
            values = values[:: -(-len(values) // MOST_MARKS)]
            size, kinds = scale * max(self._size, 3), np.full(len(values), kind)
            stamp(
                self._painter,
                self._view,
                values[:, 0],
                values[:, 1],
                _STYLES,
                kinds,
                size,
                min(size / 14, 1),
            )

    def _lines(self, starts: Array, ends: Array, colour: str) -> None:
        path = QPainterPath()
        for line in np.stack([starts, starts + (ends - starts) * self._grown], axis=1):
            path.addPath(self._view.path(line.tolist()))
        self._painter.setOpacity(0.75)
        draw_line(self._painter, path, colour, 1)
        self._painter.setOpacity(1)

    def _tag(self, text: str, point: Array, needed: bool = True) -> None:
        if not self._picture.hurried:
            self._labels.add(text, (int(point[0]), int(point[1])), self._radius, needed)
