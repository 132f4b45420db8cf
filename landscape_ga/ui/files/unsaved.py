"""Asking before work is lost."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from landscape_ga.core import tr

Then = Callable[[], object]


class Unsaved(NamedTuple):
    """A piece of work that exists only in the window."""

    text: str
    save_button: str = ""
    save: Callable[[Then], object] | None = None  # None if it cannot be saved yet


def ask_before_losing(parent: QWidget, work: Sequence[Unsaved], go_on: Then, discard: Then) -> None:
    """`go_on` follows the saving of one piece, or of none. It may ask again about the others."""
    if not work:
        go_on()
        return
    box, role = QMessageBox(parent), QMessageBox.ButtonRole
    box.setObjectName("unsaved_work")
    box.setWindowTitle(tr("Unsaved work"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n".join(each.text for each in work))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.addButton(tr("Discard them"), role.DestructiveRole).clicked.connect(lambda: discard())
    box.setDefaultButton(box.addButton(tr("Cancel"), role.RejectRole))
    if (first := next((each for each in work if each.save), None)) and (save := first.save):
        button = box.addButton(first.save_button, role.AcceptRole)
        button.clicked.connect(lambda: save(go_on))
        box.setDefaultButton(button)
    box.open()
