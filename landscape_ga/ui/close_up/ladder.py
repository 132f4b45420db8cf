"""The ladder: bugs in order of height, each with a bar for its chance."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import number, tr
from landscape_ga.core.events import Ladder, Role, Rung
from landscape_ga.ui.close_up.writing import RIGHT, write
from landscape_ga.ui.widgets import set_font_size, theme
from landscape_ga.ui.widgets.shapes import ROLE_STYLES, draw_mark

HEADING, TALLEST_RUNG = 30, 46  # in units of the card
BAR = "#5b6170"


def paint_ladder(
    painter: QPainter,
    box: QRectF,
    ladder: Ladder,
    unit: float,
    hidden: Sequence[Role],
    grown: float,
) -> None:
    """The `hidden` roles are not revealed yet. The bars are `grown` from 0 to 1."""
    rungs, is_sample, quiet = ladder.rungs, ladder.size > len(ladder.rungs), theme.now.quiet
    head = QRectF(box.left(), box.top(), box.width(), HEADING * unit)
    foot = 0.8 * head.height() * is_sample
    height = min((box.height() - head.height() - foot) / len(rungs), TALLEST_RUNG * unit)
    size, left = min(24 * unit, 0.74 * height), box.left()
    columns = [(ladder.quantity, [rung.value for rung in rungs], size, theme.now.text)]
    if is_sample:
        columns.insert(0, (tr("Rank"), [number(rung.rank) for rung in rungs], 0.75 * size, quiet))
        text = tr("{shown} of the {count} bugs", shown=len(rungs), count=ladder.size)
        write(painter, QRectF(left, box.bottom() - foot, box.width(), foot), text, 16 * unit, quiet)
    for title, texts, its_size, colour in columns:
        width = max(map(set_font_size(painter, its_size).horizontalAdvance, texts))
        width = max(width, set_font_size(painter, 17 * unit).horizontalAdvance(title))
        cell = QRectF(left, head.top(), min(width, 0.27 * box.width()), head.height())
        write(painter, cell, title, 17 * unit, quiet, RIGHT)
        for row, text in enumerate(texts):
            line = QRectF(left, head.bottom() + row * height, cell.width(), height)
            write(painter, line, text, its_size, colour, RIGHT)
        left = cell.right() + 14 * unit
    head.setLeft(left)
    write(painter, head, ladder.title, 18 * unit, theme.now.text)
    figures = set_font_size(painter, 0.85 * size).horizontalAdvance
    longest = head.width() - max(figures(rung.figure) for rung in rungs) - 8 * unit
    for row, rung in enumerate(rungs):
        line = QRectF(left, head.bottom() + row * height, head.width(), height)
        roles = [role for role in rung.roles if role not in hidden]
        _paint_bar(painter, line, rung._replace(roles=roles), longest * rung.length * grown, size)


def _paint_bar(painter: QPainter, line: QRectF, rung: Rung, length: float, size: float) -> None:
    """Its bug's name stands in it or, if it is too short, after its figure."""
    bar = QRectF(line.left(), line.top() + 0.12 * line.height(), length, 0.76 * line.height())
    colour = ROLE_STYLES[rung.roles[-1]].colour if rung.roles else BAR
    painter.fillRect(bar.adjusted(0, 0, max(2 - length, 0), 0), QColor(colour))
    after = line.adjusted(length + 0.3 * size, 0, size, 0)
    ink = theme.now.text if rung.roles else theme.now.quiet
    after.adjust(write(painter, after, rung.figure, 0.85 * size, ink) + 0.4 * size, 0, -size, 0)
    if not rung.roles:
        return
    name = ", ".join(tr(role.value) for role in rung.roles)
    is_inside = length > after.width()
    room = bar.adjusted(0.3 * size, 0, -0.2 * size, 0) if is_inside else after
    ink = theme.DARK.well if is_inside else theme.now.ink(colour)
    for role in rung.roles:
        middle = QPointF(room.left() + 0.4 * size, line.center().y())
        draw_mark(painter, ROLE_STYLES[role]._replace(colour=ink), middle, 0.66 * size, outline=0)
        room.adjust(size, 0, 0, 0)
    write(painter, room, name, 0.85 * size, ink, Qt.AlignmentFlag.AlignLeft, bold=True)
