"""The bar that shows while the user places founders."""

from functools import partial

from PySide6.QtWidgets import QFrame

from landscape_ga.core import tr
from landscape_ga.ui.widgets import button, hbox, label, with_key
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class FoundersBar(QFrame):
    """How many there are, Clear and Done."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("founders_bar")
        self._experiment, self._founders = controller.state.experiment, controller.state.founders
        self._count = label(name="founders_count")
        clear = button(
            "clear_founders", tr("Clear"), partial(controller.do, self._founders.clear), "Del"
        )
        done = button("done_placing", tr("Done"), commands.place_founders.trigger)
        done.setToolTip(with_key(done.text(), commands.place_founders.shortcut()))
        hbox(self._count, 1, clear, done, on=self, margins=(12, 4, 4, 4), spacing=4)
        self.hide()
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setVisible(self._experiment.placing)
        text = tr("Your own founders: {0}.", len(self._founders.points))
        if not self._experiment.scenario.founders:
            text += " " + tr("It takes at least two.")
        self._count.setText(text)
