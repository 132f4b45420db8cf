"""The population's genes as a picture: a row for each bug, the highest on top."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from landscape_ga.core import Array, Batch, tr
from landscape_ga.state import flipped_genes
from landscape_ga.ui.canvas.raster import draw_pixels
from landscape_ga.ui.widgets import label, theme, vbox
from landscape_ga.ui.widgets.shapes import CHILD, CIRCLE, Style, draw_mark
from landscape_ga.ui.window.controller import Controller

MOST_DOTS = 300
MOST_ROWS = 100  # of more bugs, evenly spaced ones are shown


class GeneImage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("gene_matrix")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(100)
        self.genes: Array = np.zeros((0, 0))
        self.halved = True  # into the bits of x and of y
        self.flipped: Array = np.zeros((0, 0), bool)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.genes.size:
            return
        rows, columns = self.genes.shape
        width, height = self.width() / columns, self.height() / rows
        greys = (30 + 215 * self.genes).astype(np.uint32, order="C")
        pixels = greys * 0x010101 | np.uint32(0xFF000000)
        with QPainter(self) as painter:
            draw_pixels(painter, QRectF(self.rect()), pixels)
            painter.setPen(QPen(QColor(theme.now.left), 2))
            if self.halved:
                painter.drawLine(self.width() // 2, 0, self.width() // 2, self.height())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            size = min(max(height, 4), 9)
            for row, column in np.argwhere(self.flipped)[:MOST_DOTS].tolist():
                middle = QPointF((column + 0.5) * width, (row + 0.5) * height)
                draw_mark(painter, Style(CIRCLE, CHILD.colour), middle, size, outline=0.8)


class GeneMatrix(QWidget):
    """The genes as an image, under a title that explains it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._experiment = controller.state.experiment
        self._title, self._image = label(wrap=True), GeneImage()
        vbox(self._title, (self._image, 1), on=self, spacing=4)

    def refresh(self) -> None:
        timeline, image = self._experiment.timeline, self._image
        image.genes, text = np.zeros((0, 0)), tr("All genes, best bug on top. White is 1.")
        if timeline and self._experiment.bits():
            image.halved = timeline.run.problem.space.variables == 2
            everyone = timeline.run.search.bugs
            bugs = Batch.of(everyone[:: -max(len(everyone) // MOST_ROWS, 1)])
            image.genes, image.flipped = bugs.genes, flipped_genes(timeline.event, bugs)
            if bugs.genes.dtype != bool:
                text = tr("Gene strengths, best bug on top. Grey is weak; dotted ones flipped.")
        self._title.setText(text)
        image.setAccessibleName(text)
        image.update()
