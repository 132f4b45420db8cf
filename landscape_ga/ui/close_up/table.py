"""The table of genes and heights. On bits, each bug has a line of large digits as well."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from landscape_ga.core.events import UNKNOWN, BitStyle, Role, Row, Table
from landscape_ga.ui.close_up.writing import RIGHT, write, write_wrapped
from landscape_ga.ui.genes.bit_rows import paint_bit
from landscape_ga.ui.widgets import set_font_size, theme
from landscape_ga.ui.widgets.shapes import ROLE_STYLES, draw_mark

HEADING, LINE, NAME_LINE, DIGITS, MASK, NOTE = 28, 50, 33, 40, 22, 24  # in units of the card
NAMES = 0.36  # of the width


def table_height(table: Table) -> float:
    """In units of the card."""
    note = NOTE * (1 + len(table.note) // 48) if table.note else 0
    return HEADING * bool(table.headings) + sum(map(_height_of, table.rows)) + note


def _height_of(row: Row) -> float:
    if not row.bits:
        return LINE
    return NAME_LINE + (DIGITS if row.bits.signs.strip() else MASK)


def paint_table(painter: QPainter, box: QRectF, table: Table, unit: float, veiled: bool) -> None:
    """While it is `veiled`, what this beat reveals of the last row is still unknown."""
    top = box.top()
    if table.headings:
        line = QRectF(box.left(), top, box.width(), HEADING * unit)
        for cell, heading in zip(_cells(line, table), table.headings, strict=True):
            write(painter, cell, heading, 18 * unit, theme.now.quiet, RIGHT)
        top = line.bottom()
    for row in table.rows:
        is_last = row is table.rows[-1]
        line = QRectF(box.left(), top, box.width(), (NAME_LINE if row.bits else LINE) * unit)
        if row.role is Role.CHILD and not row.bits:
            painter.setPen(QPen(QColor(theme.now.disabled), 1))
            painter.drawLine(QLineF(line.topLeft(), line.topRight()))
        _paint_row(painter, line, table, row, unit, veiled and is_last)
        top += _height_of(row) * unit
        if row.bits:
            digits = QRectF(line.bottomLeft(), QPointF(box.right(), top))
            _paint_bits(painter, digits, table, row, veiled and is_last and not table.news)
    note = QRectF(QPointF(box.left(), top), box.bottomRight())
    write_wrapped(painter, note, table.note, 16 * unit, theme.now.quiet)


def _cells(line: QRectF, table: Table) -> list[QRectF]:
    width = (1 - NAMES) * line.width() / max(len(table.headings), 2)
    lefts = (line.right() - width * (count + 1) for count in reversed(range(len(table.headings))))
    return [QRectF(left + 0.1 * width, line.top(), 0.84 * width, line.height()) for left in lefts]


def _paint_row(
    painter: QPainter, line: QRectF, table: Table, row: Row, unit: float, veiled: bool
) -> None:
    name = QRectF(line.left(), line.top(), NAMES * line.width(), line.height())
    colour, size = theme.now.text, (24 if row.bits else 30) * unit
    if row.role:
        style = ROLE_STYLES[row.role]
        colour = theme.now.ink(style.colour)
        draw_mark(painter, style, QPointF(name.left() + 10 * unit, name.center().y()), 19 * unit)
        name.adjust(28 * unit, 0, 0, 0)
    write(painter, name, row.name, 0.84 * size, colour)
    news = table.news if row is table.rows[-1] else ()
    for column, (cell, text) in enumerate(zip(_cells(line, table), row.cells, strict=False)):
        text = UNKNOWN if veiled and column in news else text
        write(painter, cell, text, size, colour, RIGHT)
        if column in news:
            painter.setPen(QPen(QColor(theme.now.accent), 2.5 * unit))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(cell.adjusted(-3 * unit, 3 * unit, 6 * unit, -2 * unit))


def _paint_bits(painter: QPainter, line: QRectF, table: Table, row: Row, veiled: bool) -> None:
    assert row.bits
    count, gap = len(row.bits.signs), 0.03 * line.width() * table.halved
    width = min((line.width() - gap) / count, 0.1 * line.width())

    def left_of(place: int) -> float:
        return line.left() + place * width + (gap if 2 * place >= count else 0)

    set_font_size(painter, min(1.2 * width, 0.74 * line.height()), bold=True)
    for place, (sign, style) in enumerate(zip(row.bits.signs, row.bits.styles, strict=True)):
        cell = QRectF(left_of(place), line.top(), width, line.height()).adjusted(0.7, 2, -0.7, -2)
        paint_bit(painter, cell, *(UNKNOWN, BitStyle.FAINT) if veiled else (sign, style))
    painter.setPen(QPen(QColor(theme.now.text), 0.16 * width))
    for cut in table.cuts:
        x = left_of(cut) - (gap / 2 if 2 * cut == count else 0)
        painter.drawLine(QLineF(x, line.top(), x, line.bottom()))
