"""A match: the model posed over the data lines, and which of them it takes for which."""

from typing import cast

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from landscape_ga.core import Array, Batch, tr
from landscape_ga.core.events import Roles
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.sheets.paper import (
    BLANK,
    INK,
    PAPER,
    featured_name,
    line_height,
    square_and_side,
    write,
)
from landscape_ga.ui.widgets.shapes import CHILD, CIRCLE, Style, draw_mark

UNMATCHED, CENTRED = "#7d8598", Qt.AlignmentFlag.AlignHCenter
SOLID = Qt.PenStyle.SolidLine


def paint_match(painter: QPainter, picture: Picture, frame: QRectF) -> None:
    problem = cast(Matching, picture.display.problem)
    heading, square, side = square_and_side(frame)
    model, data = problem.error.model, problem.error.data
    match = np.zeros((len(model), len(data)), bool)
    if bug := picture.featured and picture.featured[0]:
        match = np.reshape(bug.genome, match.shape) > 0
    posed = problem.error.posed_model(match.ravel())
    width = max(square.width() / 220, 1.5)
    colours = [_colour(index, len(model)) for index in range(len(model))]

    text = tr("The data. Where in it is the model?")
    if bug:
        note = tr("Its model is dashed.") if posed is not None else tr("It fixes no pose.")
        text = f"{featured_name(picture)}. {note}"
    write(painter, heading, text, INK)
    painter.fillRect(square, QColor(BLANK))
    painter.save()
    painter.setClipRect(square)
    for segment, owners in zip(_fitted(data, data, square), match.T, strict=True):
        if owners.any():
            _draw(painter, segment, colours[owners.argmax()], 2 * width)
        else:
            _draw(painter, segment, UNMATCHED, width)
    if posed is not None:
        for segment in _fitted(posed, data, square):
            _draw(painter, segment, INK, 0.7 * width, Qt.PenStyle.DashLine)
    painter.restore()

    line = line_height(frame)
    write(painter, QRectF(side.left(), side.top(), side.width(), line), tr("the model"))
    sketch = QRectF(side.left(), side.top() + line, side.width(), side.height() / 4)
    small = _fitted(model, model, sketch)
    for segment, colour in zip(small, colours, strict=True):
        _draw(painter, segment, colour, 1.3 * width)
    for index, (x, y) in enumerate(small.mean(axis=1).tolist()):
        tag = QRectF(x - 0.3 * line, y - 0.3 * line, 0.6 * line, 0.6 * line)
        draw_mark(painter, Style(CIRCLE, PAPER), tag.center(), 0.62 * line, 0)
        write(painter, tag, str(index + 1), colours[index], CENTRED)
    name = tr("a row for each data line")
    write(painter, QRectF(side.left(), sketch.bottom(), side.width(), line), name)
    table = side.adjusted(0, 2.8 * line + sketch.height(), 0, 0)
    _paint_pairs(painter, picture, table, match, line)


def _paint_pairs(
    painter: QPainter, picture: Picture, box: QRectF, match: Array, line: float
) -> None:
    """A row for each data segment, and a column for each model segment."""
    width, height = box.width() / match.shape[0], box.height() / match.shape[1]
    gap = min(height / 8, 1)

    def cell(segment: int, piece: int) -> QRectF:
        left, top = box.left() + segment * width, box.top() + piece * height
        return QRectF(left, top, width - 1, height - gap)

    for segment in range(len(match)):
        column = cell(segment, 0)
        heading = QRectF(column.left(), box.top() - 0.75 * line, width, 0.7 * line)
        write(painter, heading, str(segment + 1), _colour(segment, len(match)), CENTRED)
        column.setBottom(box.bottom())
        painter.fillRect(column, QColor(BLANK))
    for piece in range(1, match.shape[1]):
        divider = QRectF(box.left(), box.top() + piece * height - gap, box.width(), gap)
        painter.fillRect(divider, QColor(PAPER))
    for segment, piece in np.argwhere(match).tolist():
        painter.fillRect(cell(segment, piece), QColor(_colour(segment, len(match))))
    roles = picture.event.roles() if picture.event and not picture.hurried else Roles()
    if roles.before and picture.featured:
        after = Batch.of(roles.newcomers)
        flips = (roles.before.genes != after.genes)[after.ids == picture.featured[0].id]
        for segment, piece in np.argwhere(flips.any(axis=0).reshape(match.shape)).tolist():
            draw_mark(painter, CHILD, cell(segment, piece).center(), 0.7 * line, 1)


def _colour(segment: int, count: int) -> str:
    """Neighbours differ in lightness as well as in hue."""
    return QColor.fromHslF((0.1 + segment / count) % 1, 0.95, 0.58 + 0.18 * (segment % 2)).name()


def _fitted(segments: Array, whole: Array, box: QRectF) -> Array:
    """In pixels, so that `whole` fills the box. y grows upwards."""
    low, high = whole.min(axis=(0, 1)), whole.max(axis=(0, 1))
    scale = 0.88 * min(np.array([box.width(), box.height()]) / (high - low))
    return (segments - (low + high) / 2) * [scale, -scale] + box.center().toTuple()


def _draw(
    painter: QPainter, ends: Array, colour: str, width: float, dashes: Qt.PenStyle = SOLID
) -> None:
    start, end = ends.tolist()
    painter.setPen(QPen(QColor(colour), width, dashes, Qt.PenCapStyle.RoundCap))
    painter.drawLine(QPointF(*start), QPointF(*end))
