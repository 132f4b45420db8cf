"""The label for captions. It keeps its height, so that the map never jumps."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.theme import restyle

SMALLEST, LARGEST = 10, 18  # sizes of type, in pixels


class CaptionLabel(QLabel):
    """A label of fixed height, whose type shrinks to fit its text."""

    def __init__(self, name: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._largest = LARGEST

    def set_room(self, height: int, largest: int = LARGEST) -> None:
        """`largest` is the type's size, if the text is short enough for it."""
        self._largest = theme.now.size(largest)
        self.setFixedHeight(theme.now.size(height))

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
        set_type_size(self, fitting_size([self], self.contentsRect().size(), self._largest))


def fitting_size(labels: list[QLabel], room: QSize, largest: int) -> int:
    """The largest type in which these labels have room, one above the other."""
    for size in range(largest, SMALLEST, -1):
        if sum(height_of(label, room.width(), size) for label in labels) <= room.height():
            return size
    return SMALLEST


def height_of(label: QLabel, width: int, size: int) -> int:
    font = label.font()
    font.setPixelSize(size)
    column, wrap = QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap
    return QFontMetrics(font).boundingRect(column, wrap, label.text()).height()


def set_type_size(label: QLabel, size: int) -> None:
    if label.styleSheet() != (style := f"font-size: {size}px"):
        label.setStyleSheet(style)
