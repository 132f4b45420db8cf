"""The caption's place under the map. It keeps its height, so that the map never jumps."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from landscape_ga.ui.captions import Captions
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.theme import restyle

HEIGHT = 50
FONT_SIZES = range(18, 10, -1)


class CaptionLabel(QLabel):
    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self._driver = driver
        self._captions = Captions(driver.bench, self)
        self.setObjectName("caption")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(HEIGHT)
        driver.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _refresh(self) -> None:
        restyle(self, "complaint", bool(self._driver.complaint))
        text = self._driver.complaint or self._captions.now()
        if text != self.text():
            self.setText(text)
            self._fit()

    def _fit(self) -> None:
        """Use the largest type in which the whole text has room."""
        font = self.font()
        for size in FONT_SIZES:
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(
                self.rect(), Qt.TextFlag.TextWordWrap, self.text()
            )
            if needed.height() <= HEIGHT:
                break
        if self.styleSheet() != (style := f"font-size: {size}px"):
            self.setStyleSheet(style)
