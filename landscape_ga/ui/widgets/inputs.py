"""The small widgets through which values are entered."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut, QWheelEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QProgressBar, QPushButton, QWidget

from landscape_ga.core import InputError, fill, tr
from landscape_ga.settings import Setting, as_text
from landscape_ga.ui.widgets.text import key_sequences, with_key
from landscape_ga.ui.widgets.theme import restyle


class Field(QLineEdit):
    """Shows a value until the user types another; Escape brings it back."""

    def __init__(self, name: str, title: str, tip: str, value: object = "") -> None:
        super().__init__()
        named(self, name, title, tip)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(200)
        self._value: str | None = None
        self._touched = False
        self.textEdited.connect(self._touch)
        self.show_value(value)

    @property
    def typed(self) -> bool:
        return self._touched or self.text() != self._value

    def show_value(self, value: object) -> None:
        if (text := value if isinstance(value, str) else as_text(value)) != self._value:
            self._value = text
            self.reset()

    def fit_to_text(self) -> None:
        self.setFixedWidth(max(72, self.fontMetrics().horizontalAdvance(self._value or "") + 24))

    def reset(self) -> None:
        self._touched = False
        self.setText(self._value)
        restyle(self, "state", "")

    def read(self, setting: Setting, text: str | None = None) -> Any:
        """What was typed, or a part of it. An error gives the rule in the user's language."""
        text = self.text() if text is None else text
        try:
            return setting.parse(self.objectName(), text)
        except InputError:
            refusal = tr("{title} must be {rule}, not “{text}”.")
            rule = fill(refusal, title=self.accessibleName(), rule=setting.allowed, text=text[:30])
            raise self.refusal(rule) from None

    def refusal(self, reason: str) -> InputError:
        restyle(self, "state", "wrong")
        return InputError(reason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not isinstance(self.window(), QDialog):
            self.reset()
            self.window().setFocus()
        else:
            super().keyPressEvent(event)

    def _touch(self) -> None:
        self._touched = True
        restyle(self, "state", "typed")


class Chooser(QComboBox):
    """One of several values, each shown by a title."""

    def __init__(self, name: str, title: str, options: Mapping[str, str]) -> None:
        super().__init__()
        control(self, name, title)
        self._options: Mapping[str, str] = {}
        self.offer(options)

    def offer(self, options: Mapping[str, str]) -> None:
        if options == self._options:
            return
        self._options = options
        self.clear()
        for value, text in options.items():
            self.addItem(text, value)

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(self.findData(value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a rule


def button(
    name: str, text: str, action: Callable[[], object], key: str = "", tip: str = ""
) -> QPushButton:
    """The key works while the button can be seen."""
    made = control(QPushButton(text), name)
    if key:
        QShortcut(QKeySequence(), made, made.click).setKeys(key_sequences(key))
        made.setToolTip(with_key(tip or text, QKeySequence(key)))
    made.clicked.connect(lambda: action())  # Qt would pass `checked`
    return made


def on(action: QAction, handler: Callable[[], object]) -> None:
    action.triggered.connect(lambda: handler())  # Qt would pass `checked`


class CommandButton(QPushButton):
    """A push button that follows a `QAction`."""

    def __init__(self, action: QAction, name: str) -> None:
        super().__init__()
        self.action = action
        control(self, name)
        self.setCheckable(action.isCheckable())
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self.hasFocus() and not self.action.isEnabled():
            self.window().setFocus()  # Qt would move on to a text field, which swallows the keys
        self.setText(self.action.text())
        self.setToolTip(self.action.toolTip())
        self.setEnabled(self.action.isEnabled())
        self.setChecked(self.action.isChecked())


def named[Widget: QWidget](widget: Widget, name: str, title: str = "", tip: str = "") -> Widget:
    """`name` is for tests and style sheets, and `title` for screen readers."""
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    widget.setToolTip(tip)
    return widget


def control[Widget: QWidget](widget: Widget, name: str, title: str = "", tip: str = "") -> Widget:
    """Like `named`. A click does not take the focus, so that the window's keys go on working."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return named(widget, name, title, tip)


def progress_bar(name: str) -> QProgressBar:
    return named(QProgressBar(textVisible=False), name)
