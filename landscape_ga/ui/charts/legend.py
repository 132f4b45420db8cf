"""A chart's legend: samples of lines or marks with their names, wrapped to fit."""

from math import ceil

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import Style, draw_mark, smooth_painter

Entry = tuple[QPen | Style, str]
LINE_HEIGHT = 19


class Legend(QWidget):
    """Samples and their names, in columns."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._places: list[QPointF] = []
        self.setFixedHeight(0)

    def show_entries(self, entries: list[Entry]) -> None:
        if entries != self.entries:
            self.entries = entries
            self.setAccessibleName(", ".join(text for _, text in entries))
            self._arrange()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for (sample, text), place in zip(self.entries, self._places, strict=True):
                zoom = theme.now.zoom
                if isinstance(sample, Style):
                    draw_mark(painter, sample, place + QPointF(8, 0) * zoom, 11 * zoom, outline=0.8)
                else:
                    pen = QPen(sample)
                    pen.setCosmetic(False)
                    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
                    painter.setPen(pen)
                    painter.drawLine(place, place + QPointF(16, 0) * zoom)
                painter.setPen(QColor(theme.now.quiet))
                painter.drawText(place + QPointF(20, 4.5) * zoom, text)

    def _arrange(self) -> None:
        """Columns of one width, so that entries stay put while their numbers change."""
        count, line = len(self.entries), theme.now.size(LINE_HEIGHT)
        widths = [self.fontMetrics().horizontalAdvance(text) for _, text in self.entries]
        fitting = self.width() // (max(widths, default=0) + theme.now.size(26))
        rows = ceil(count / max(fitting, 1))
        columns = ceil(count / max(rows, 1))  # no more than those rows need
        self._places = [
            QPointF(index % columns * self.width() // columns, (index // columns + 0.5) * line)
            for index in range(count)
        ]
        self.setFixedHeight(rows * line)
