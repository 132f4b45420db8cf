"""A black screen, for when the class should look at the speaker."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

WAKING = QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress


class BlankScreen(QWidget):
    """It covers the window until any key or click, which does nothing else."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("blank")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet("background: black")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.hide()

    def cover(self) -> None:
        self.window().installEventFilter(self)
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        self.setFocus()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() in WAKING:
            self.window().removeEventFilter(self)
            self.window().setFocus()
            self.hide()
        elif event.type() != QEvent.Type.ShortcutOverride:
            return super().event(event)
        event.accept()
        return True
