"""A handout as PDF, on A4. A section stays on one page if it can."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import fill
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from landscape_ga.core import tr
from landscape_ga.lessons.handout import Figure, Handout, Part, Section
from landscape_ga.ui.widgets.fonts import fixed_font

DOTS = 144  # to the inch
GAP, FIGURE_HEIGHT, LINE_SPACING, LINES = 12, 390, 44, 2
INK, QUIET, ACCENT, RULE = "#1b1d22", "#585d68", "#8a4b00", "#b8bcc6"
CODE_WIDTH = 90  # letters; Qt would break a command after a hyphen
WRAPPED = Qt.TextFlag.TextWordWrap


class Block(NamedTuple):
    """Something that is never split between pages."""

    height: float
    paint: Callable[[float], object]  # gets its top


class Paper:
    """Makes blocks of the page's width, and prints them one below the other."""

    def __init__(self, writer: QPdfWriter, painter: QPainter, title: str) -> None:
        self._writer, self._painter, self._title = writer, painter, title
        self._width, self._height = writer.width(), writer.height() - 3 * GAP
        self._font, self._top, self._number = painter.font(), 0.0, 1
        self._foot()

    def put(self, blocks: Sequence[Block]) -> None:
        whole = sum(block.height + GAP for block in blocks)
        for block in blocks:
            needed = whole if block is blocks[0] and whole <= self._height else block.height
            if self._top and self._top + needed > self._height:
                self._writer.newPage()
                self._top, self._number = 0, self._number + 1
                self._foot()
            block.paint(self._top)
            self._top += block.height + GAP
        self._top += 2 * GAP

    def text(
        self, text: str, size: int = 21, colour: str = INK, style: str = ""
    ) -> Iterator[Block]:
        """A block for each paragraph. `style` is bold, italic or code."""
        fixed = fixed_font()
        font = type(self._font)(fixed if style == "code" else self._font)
        font.setPixelSize(size)
        font.setBold(style == "bold")
        font.setItalic(style == "italic")

        def block(paragraph: str) -> Block:
            def paint(top: float) -> None:
                self._painter.setFont(font)
                self._painter.setPen(QColor(colour))
                self._painter.drawText(box.translated(0, top), WRAPPED, paragraph)

            self._painter.setFont(font)
            box = QRectF(0, 0, self._width, 0)
            box.setHeight(self._painter.boundingRect(box, WRAPPED, paragraph).height())
            return Block(box.height(), paint)

        return map(block, filter(str.strip, [text] if style == "code" else text.splitlines()))

    def figures(self, figures: Sequence[Figure]) -> Iterator[Block]:
        """Side by side, equally high."""
        shapes = [each.width / each.height for each in figures]

        def paint(top: float) -> None:
            left = 0.0
            for figure, shape in zip(figures, shapes, strict=True):
                box = QRectF(left, top, shape * height, height)
                self._painter.drawImage(box, QImage.fromData(figure.jpeg))
                left = box.right() + GAP

        if figures:
            height = min((self._width - GAP * (len(figures) - 1)) / sum(shapes), FIGURE_HEIGHT)
            yield Block(height, paint)

    def lines(self) -> Block:
        """To write an answer on."""

        def paint(top: float) -> None:
            self._painter.setPen(QColor(RULE))
            for y in (round(top) + LINE_SPACING * (line + 1) for line in range(LINES)):
                self._painter.drawLine(0, y, self._width, y)

        return Block(LINES * LINE_SPACING, paint)

    def _foot(self) -> None:
        for block in self.text(f"{self._number} · {' '.join(self._title.split())}", 15, QUIET):
            block.paint(self._height + GAP)


def pdf_bytes(handout: Handout) -> bytes:
    (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(DOTS)
    writer.setTitle(handout.title)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 14, 18, 10), QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        paper = Paper(writer, painter, handout.title)
        paper.put([*paper.text(handout.title, 36, style="bold"), *paper.text(handout.introduction)])
        for section in handout.sections:
            paper.put(list(_blocks(paper, section, handout.for_teacher)))
    return bytes(buffer.data().data())


def _blocks(paper: Paper, section: Section, for_teacher: bool) -> Iterator[Block]:
    def shown(part: Part) -> Iterator[Block]:
        yield from paper.text(part.text)
        lines = (fill(each, CODE_WIDTH, break_on_hyphens=False) for each in part.code.splitlines())
        yield from paper.text("\n".join(lines), 17, style="code")
        yield from paper.figures(part.figures)

    yield from paper.text(section.heading, 19, QUIET, "bold")
    yield from shown(section.part)
    yield from paper.text(section.question, colour=ACCENT, style="bold")
    if section.question and not for_teacher:
        yield paper.lines()
    if for_teacher and (answer := section.answer):
        code = "" if answer.code == section.part.code else answer.code
        yield from shown(answer._replace(text=tr("Answer: {0}", answer.text), code=code))
    for part in filter(None, (section.part, section.answer) if for_teacher else ()):
        yield from paper.text(part.notes and tr("Notes: {0}", part.notes), 19, QUIET, "italic")
