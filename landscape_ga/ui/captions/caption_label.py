"""A caption's place. It keeps its height, so that the map never jumps."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from landscape_ga.ui.theme import restyle

SMALLEST = 10  # pixels


class CaptionLabel(QLabel):
    def __init__(self, name: str, height: int, largest: int = 18) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_room(height, largest)

    def set_room(self, height: int, largest: int = 18) -> None:
        """`largest` is the type's size, if the text is short enough for it."""
        self._sizes = range(largest, SMALLEST - 1, -1)
        self.setFixedHeight(height)

    def say(self, text: str, complaint: bool = False) -> None:
        restyle(self, "complaint", complaint)
        if text != self.text():
            self.setText(text)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def hasHeightForWidth(self) -> bool:
        return False

    def _fit(self) -> None:
        """Use the largest type in which the whole text has room."""
        font, room = self.font(), self.contentsRect()
        for size in self._sizes:
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
            if needed.height() <= room.height():
                break
        if self.styleSheet() != (style := f"font-size: {size}px"):
            self.setStyleSheet(style)
