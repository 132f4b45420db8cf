"""The population as a matrix of genes, best bug on top; and under it, the strings of one step."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from landscape_ga.core import Array, Batch, Bug, tr
from landscape_ga.core.events import EARLY, PARENTS, Roles, phase
from landscape_ga.problems.displays.colours import SHADES, ramp_of
from landscape_ga.state import parts_of
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.sheets.paper import (
    BLANK,
    INK,
    featured_name,
    line_height,
    paint_cells,
    write,
)
from landscape_ga.ui.widgets.shapes import (
    CHILD,
    RING,
    ROLE_STYLES,
    SKY,
    VICTIM,
    WEDGE,
    Style,
    draw_line,
    draw_mark,
)

MOST_MARKS, STRIP_ROWS = 40, 3
DARK = 22, 27, 48
PLAIN, FIRST, SECOND, UNUSED = (
    ramp_of({0: dark, 1: light})
    for dark, light in [
        (DARK, (223, 232, 255)),
        ((96, 48, 6), (255, 170, 90)),
        ((84, 30, 96), (246, 160, 255)),
        ((20, 22, 30), (66, 70, 84)),
    ]
)
REAL = ramp_of(
    {0: (150, 215, 255), 0.4: (20, 80, 190), 0.5: DARK, 0.6: (170, 80, 10), 1: (255, 220, 150)}
)
PARENT = Style(RING, "white")


class Row(NamedTuple):
    title: str
    pixels: Array
    flipped: Array | None = None


def matrix_box(frame: QRectF) -> QRectF:
    line = line_height(frame)
    return frame.adjusted(4.4 * line, 1.3 * line, -1.6 * line, -(STRIP_ROWS + 1.1) * line)


def bug_at(place: QPointF, picture: Picture, frame: QRectF) -> Bug | None:
    """The bug that a click means. The other sheets have only their large one to click."""
    if picture.display.sheet != "genes":
        return picture.featured and picture.featured[0]
    box, bugs = matrix_box(frame), picture.bugs
    if not (bugs and box.top() <= place.y() < box.bottom()):
        return None
    return bugs[-1 - int((place.y() - box.top()) / box.height() * len(bugs))]


def paint_genes(painter: QPainter, picture: Picture, frame: QRectF) -> None:
    GenePainter(painter, picture, frame).paint()


class GenePainter:
    """Paints the matrix, the step's marks beside it, and the strip of strings under it."""

    def __init__(self, painter: QPainter, picture: Picture, frame: QRectF) -> None:
        self._painter, self._picture, self._frame = painter, picture, frame
        self._box, self._line = matrix_box(frame), line_height(frame)
        self._roles = [part.roles() for part in parts_of(picture.event)[:MOST_MARKS]]
        self._space = picture.display.problem.space
        self._is_real = not picture.bits and self._space.bits > 1

    def paint(self) -> None:
        painter, box, bugs = self._painter, self._box, self._picture.bugs
        painter.fillRect(box, QColor(BLANK))
        heading = QRectF(box.left(), box.top() - 1.1 * self._line, box.width(), self._line)
        write(painter, heading, " ".join(self._heading()))
        if not bugs:
            return
        self._bugs = bugs
        paint_cells(painter, box, self._pixels(bugs[::-1]))
        for share in np.linspace(0, 1, min(5, len(bugs))):
            bug = bugs[round((1 - share) * (len(bugs) - 1))]
            y = np.clip(self._y_of(bug), box.top() + self._line / 2, box.bottom() - self._line / 2)
            self._name(y - self._line / 2, self._picture.display.value(bug.fitness))
        self._step()
        if chosen := self._picture.chosen:
            self._outline(chosen, SKY)
        self._strip()

    def _heading(self) -> Iterator[str]:
        if not self._picture.bugs:
            yield tr("Each bug will be a row of genes, with the best on top.")
        elif self._is_real:
            yield tr("A row for each bug, best on top. Blue is low, orange high.")
        elif self._picture.bugs.genes.dtype == float:
            yield tr("A row for each bug, best on top. Light is 1; grey is weak.")
        else:
            yield tr("A row of bits for each bug, best on top. Light is 1.")
        if target := self._picture.display.target:
            yield tr("The target is {weight}.", weight=target)
        if any(roles.copies for roles in self._roles):
            yield tr("Yellow bars are copies.")

    def _pixels(self, bugs: Batch) -> Array:
        if self._is_real:
            low, high = self._space.low, self._space.high
            return _shaded((bugs.values - low) / (high - low), REAL)
        return _shaded(bugs.genes if bugs.genes.size else bugs.values, PLAIN)

    def _y_of(self, bug: Bug) -> float:
        """The middle of its row or, if it has none, of the one that it ranks next to."""
        bugs = self._bugs
        keys = list(zip(bugs.fitness.tolist(), bugs.ids.tolist(), strict=True))
        above = min(len(bugs) - bisect(keys, bug[:2]), len(bugs) - 1)
        return self._box.top() + self._box.height() * (above + 0.5) / len(bugs)

    def _name(self, top: float, text: str) -> None:
        left = self._frame.left()
        box = QRectF(left + 4, top, self._box.left() - left - 12, self._line)
        write(self._painter, box, text, INK, Qt.AlignmentFlag.AlignRight)

    def _step(self) -> None:
        grown, beat = phase(self._picture.progress, EARLY), self._picture.beat
        if beat and beat.couple and not self._roles:  # the step itself is still to come
            for bug, role in zip(beat.couple.parents, PARENTS, strict=True):
                self._mark([bug], ROLE_STYLES[role], 1)
        for roles in [] if self._picture.hurried else self._roles:
            self._mark(roles.parents, PARENT, grown)
            self._mark(roles.newcomers, CHILD, 0 if self._picture.unborn else grown)
            self._mark(roles.victims, VICTIM, grown)
            self._mark(roles.last_chosen, Style(WEDGE, "white"), grown)
            if roles.copies:
                self._copies(roles.copies, grown)

    def _copies(self, copies: Mapping[int, int], grown: float) -> None:
        """A bar beside each row, as long as its bug has copies."""
        box, shown = self._box, self._bugs.ids
        height, unit = box.height() / len(shown), 1.3 * self._line * grown / max(copies.values())
        for row, number in enumerate(shown[::-1].tolist()):
            length = unit * copies.get(number, 0)
            bar = QRectF(box.right() + 3, box.top() + row * height, length, height)
            self._painter.fillRect(bar, QColor(CHILD.colour))

    def _mark(self, bugs: Sequence[Bug], style: Style, grown: float) -> None:
        lowest = self._bugs.fitness[0]
        for bug in bugs[:MOST_MARKS] if grown else []:
            place = QPointF(self._box.right() + 0.8 * self._line, self._y_of(bug))
            draw_mark(self._painter, style, place, 0.8 * self._line * grown, outline=0.8)
            if len(bugs) <= 2 and style is not VICTIM and bug.fitness >= lowest:  # it has a row
                self._outline(bug, style.colour)

    def _outline(self, bug: Bug, colour: str) -> None:
        box, path = self._box, QPainterPath()
        height = box.height() / len(self._bugs)
        path.addRect(box.left(), self._y_of(bug) - height / 2 - 1, box.width(), height + 2)
        draw_line(self._painter, path, colour, 1.2)

    def _strip(self) -> None:
        painter, box, line = self._painter, self._box, self._line
        for index, row in enumerate(self._rows()):
            cells = QRectF(box.left(), box.bottom() + (index + 0.7) * line, box.width(), 0.8 * line)
            self._name(cells.top() - 0.1 * line, row.title)
            paint_cells(painter, cells, row.pixels.reshape(1, -1))
            for place in [] if row.flipped is None else np.flatnonzero(row.flipped)[:MOST_MARKS]:
                x = cells.left() + cells.width() * (place + 0.5) / row.pixels.size
                draw_mark(painter, CHILD, QPointF(x, cells.center().y()), 0.7 * line, outline=1)

    def _rows(self) -> list[Row]:
        picture, roles = self._picture, self._roles[0] if self._roles else Roles()
        parent, child = tr("parent"), tr("child")
        if lineage := picture.lineage:
            mother, father, mask, crossed, born, *_ = lineage
            mixed = np.where(mask, _shaded(born, SECOND), _shaded(born, FIRST))
            return [
                Row(parent, np.where(mask, _shaded(mother, UNUSED), _shaded(mother, FIRST))),
                Row(parent, np.where(mask, _shaded(father, SECOND), _shaded(father, UNUSED))),
                Row(child, mixed, born != crossed),
            ]
        if roles.parents and roles.newcomers:
            family = self._pixels(Batch.of([*roles.parents, *roles.newcomers]))
            return list(map(Row, [parent, parent, child], family, strict=True))
        if roles.before:
            before, after = roles.before[:1], Batch.of(roles.newcomers[:1])
            return [
                Row(tr("before"), self._pixels(before)),
                Row(tr("after"), self._pixels(after), before.genes != after.genes),
            ]
        assert picture.featured
        name = featured_name(picture).rpartition(":")[0]
        rows = [Row(name, self._pixels(Batch.of(picture.featured[:1])))]
        if target := picture.display.target:
            bits = target >> np.arange(self._space.variables) & 1
            rows.append(Row(tr("target {weight}", weight=target), _shaded(bits, SECOND)))
        return rows


def _shaded(shares: Array, ramp: Array) -> Array:
    if shares.dtype == bool:
        return ramp[[0, -1]].take(shares.view(np.uint8))
    return ramp.take((shares * (SHADES - 1)).astype(np.intp), mode="clip")
