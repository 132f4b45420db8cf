"""The bar that shows while a Python file is in use, or own code has failed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from landscape_ga.core import printable, tr
from landscape_ga.ui.widgets import CommandButton, announce, button, hbox, label, restyle
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class CodeBar(QFrame):
    """The file's name or its mistake, Reload and Close."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("code_bar")
        self._experiment, self._code = controller.state.experiment, controller.state.code
        self._present = commands.present
        self._text = label(name="code_message", wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setMinimumWidth(1)
        close = button(
            "close_code", tr("Close"), partial(controller.do, self._code.adopt, ()), "Ctrl+Shift+R"
        )
        self._buttons = CommandButton(commands.reload, "reload"), close
        hbox((self._text, 1), *self._buttons, on=self, margins=(12, 4, 4, 4), spacing=4)
        self.hide()
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        files, error = self._code.files, self._experiment.error
        names = ", ".join(printable(each.path.name) for each in files)
        text = error or tr("Edit {0} in any editor and save it. Then press Reload.", names)
        if text != self._text.text():
            self._text.setText(text)
            restyle(self._text, "complaint", bool(error))
            announce(self._text, error)
        for each in self._buttons:
            each.setVisible(bool(files))
        self.setVisible(bool(error or (files and not self._present.isChecked())))
