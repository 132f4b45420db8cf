"""A checkerboard with its clashes; beside it, the boards of one step, or some of the others."""

from typing import cast

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from landscape_ga.core import Array, fill, tr
from landscape_ga.problems.objectives.checkerboard import Checkerboard
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.sheets.paper import (
    BLANK,
    INK,
    PAPER,
    featured_name,
    line_height,
    paint_cells,
    square_and_side,
    write,
)
from landscape_ga.ui.widgets.shapes import CHILD, VICTIM, draw_line, draw_mark, polyline

# They differ in lightness too, for the colour-blind.
COLOURS = np.array([0xFF16337F, 0xFF1E9A78, 0xFFF0B040, 0xFFEEF1F8], np.uint32)
Small = tuple[str, Array, Array | None, Array | None]  # name, colours, region, mutated cells


def paint_board(painter: QPainter, picture: Picture, frame: QRectF) -> None:
    board = cast(Checkerboard, picture.display.problem)
    heading, square, side = square_and_side(frame)
    painter.fillRect(square, QColor(BLANK))
    if bug := picture.featured and picture.featured[0]:
        text = tr("{name} of {most}. Clashes, marked by crosses: {count}.")
        if not (clashes := int(board.optimum - bug.fitness)):
            text = tr("{name} of {most}. No neighbours clash.")
        text = fill(text, name=featured_name(picture), most=board.optimum, count=clashes)
        write(painter, heading, text, INK)
        paint_cells(painter, square, COLOURS.take(bug.genome).reshape(board.size, -1))
    corner, cell = square.topLeft(), square.width() / board.size
    painter.setPen(QPen(QColor(PAPER), min(cell / 16, 3)))
    for offset in cell * np.arange(1, board.size):
        right, down = QPointF(offset, 0), QPointF(0, offset)
        painter.drawLine(corner + right, square.bottomLeft() + right)
        painter.drawLine(corner + down, square.topRight() + down)
    if bug:
        edges = (1, 0.5), (0.5, 1)  # the middles of a cell's right and lower sides
        for clashing, edge in zip(board.clashes(np.array(bug.genome)), edges, strict=True):
            for x, y in (np.argwhere(clashing[0])[:, ::-1] + edge) * cell:
                draw_mark(painter, VICTIM, corner + QPointF(x, y), 0.45 * cell, min(cell / 20, 1.5))

    line = line_height(frame)
    size = min(side.width(), side.height() / 3 - 1.2 * line)
    for index, (name, colours, region, mutated) in enumerate(_small_boards(picture)):
        top = side.top() + index * side.height() / 3
        write(painter, QRectF(side.left(), top, side.width(), line), name)
        box = QRectF(side.left(), top + 1.2 * line, size, size)
        paint_cells(painter, box, COLOURS.take(colours).reshape(board.size, -1))
        if region is not None:
            draw_line(painter, _outline(region.reshape(board.size, -1), box), "#ff7ad9", 2.5)
        for place in [] if mutated is None else np.flatnonzero(mutated):
            y, x = (np.array(divmod(place, board.size)) + 0.5) * size / board.size
            draw_mark(painter, CHILD, box.topLeft() + QPointF(x, y), size / board.size, 1)


def _small_boards(picture: Picture) -> list[Small]:
    if picture.lineage and picture.bits:
        first, second, before, after = picture.bits.values(picture.lineage.stations)
        mask = picture.lineage.mask
        return [
            (tr("first parent"), first, None, None),
            (tr("second parent"), second, mask[::2], None),
            (tr("child"), after, mask[::2], before != after),
        ]
    bugs = picture.bugs
    if not bugs or len(bugs) < 4:
        return []
    texts = {
        len(bugs) - 2: tr("runner-up: {value}"),
        (len(bugs) - 1) // 2: tr("middle: {value}"),
        0: tr("worst: {value}"),
    }
    return [
        (fill(text, value=picture.display.value(bugs.fitness[row])), bugs.values[row], None, None)
        for row, text in texts.items()
    ]


def _outline(region: Array, box: QRectF) -> QPainterPath:
    padded, cell, path = np.pad(region, 1), box.width() / len(region), QPainterPath()
    edges = (
        (padded[1:-1, 1:] != padded[1:-1, :-1], (0, cell)),
        (padded[1:, 1:-1] != padded[:-1, 1:-1], (cell, 0)),
    )
    for borders, way in edges:
        for y, x in np.argwhere(borders) * cell:
            start = box.topLeft() + QPointF(x, y)
            path.addPath(polyline(start, start + QPointF(*way)))
    return path
