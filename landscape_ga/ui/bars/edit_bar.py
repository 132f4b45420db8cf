"""The tools for editing terrain. They show only while a click on the map edits it."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QSlider

from landscape_ga.core import tr
from landscape_ga.ui.widgets import CommandButton, button, control, hbox, label, with_key
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class EditBar(QFrame):
    """Raise and Dig, the pyramid's size, Undo and Redo."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("edit_bar")
        self._controller, self._editor = controller, controller.state.editor
        self._tools = {
            False: button("raise", tr("Raise"), partial(self._set, "digging", False), "Q"),
            True: button("dig", tr("Dig"), partial(self._set, "digging", True), "W"),
        }
        self._reach = self._slider("reach", tr("Width of the pyramid"))
        self._height = self._slider("height", tr("Height of the pyramid"))
        self._width_text, self._height_text = label(quiet=True), label(quiet=True)

        row = hbox(on=self, margins=(4, 4, 4, 4), spacing=4)
        for tool in self._tools.values():
            tool.setCheckable(True)
            row.addWidget(tool)
        for text, slider in (self._width_text, self._reach), (self._height_text, self._height):
            text.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            text.setMinimumWidth(112)
            row.addWidget(text)
            row.addWidget(slider, 9)
        row.addStretch(1)
        row.addWidget(CommandButton(commands.undo, "undo"))
        row.addWidget(CommandButton(commands.redo, "redo"))
        done = button("done_editing", tr("Done"), commands.edit.trigger)
        done.setToolTip(with_key(done.text(), commands.edit.shortcut()))
        row.addWidget(done)
        self.hide()
        controller.changed.connect(self._refresh)

    def _slider(self, name: str, title: str) -> QSlider:
        slider = control(QSlider(Qt.Orientation.Horizontal), f"pyramid_{name}", title, title)
        slider.setMaximumWidth(260)
        slider.valueChanged.connect(partial(self._set, name))
        return slider

    def _set(self, name: str, value: object) -> None:
        self._controller.do(setattr, self._editor, name, value)

    def _refresh(self) -> None:
        self.setVisible(self._editor.active)
        if not self._editor.active:
            return
        for digging, tool in self._tools.items():
            tool.setChecked(digging == self._editor.digging)
        for slider, most, value in [
            (self._reach, self._editor.widest, self._editor.reach),
            (self._height, self._editor.tallest, self._editor.height),
        ]:
            with QSignalBlocker(slider):
                slider.setRange(1, most)
                slider.setPageStep(max(most // 20, 1))
                slider.setValue(value)
        self._width_text.setText(tr("Width {width}", width=2 * self._editor.reach - 1))
        self._height_text.setText(tr("Height {height}", height=self._editor.height))
