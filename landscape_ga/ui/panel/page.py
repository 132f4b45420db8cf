"""A page of the side panel. It works only while it can be seen."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from landscape_ga.state import Mode
from landscape_ga.ui.widgets import theme, vbox
from landscape_ga.ui.window.controller import Controller


class Page(QWidget):
    """A column of parts, which it refreshes when what they show has changed."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.controller = controller
        self.experiment, self.layers = controller.state.experiment, controller.state.layers
        self.view = controller.state.view
        self.column = vbox(on=self, margins=(6, 10, 6, 6), spacing=10)
        self.parts: list[Callable[[], None]] = []  # each refreshes one part of the page
        self._shown: object = None
        self._turn = 0
        controller.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        for refresh in self.parts:
            refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._shown = None  # or it would keep an old run and all its history alive

    def _refresh(self) -> None:
        experiment, playback = self.experiment, self.experiment.playback
        if not self.isVisible() or experiment.mode is Mode.SEEKING:
            return
        shown = (
            theme.now,
            replace(self.view),
            self.controller.state.moving,
            (experiment.mode, experiment.display, experiment.timeline, experiment.scenario),
            playback and (playback.cursor, playback.lead, playback.furthest, playback.shows_steps),
        )
        if shown == self._shown:  # only an animation is moving
            return
        if playback and not playback.shows_steps:
            # Charts cost more than the map, so during a fast run they take turns.
            self._turn = (self._turn + 1) % len(self.parts)
            self._shown = None
            self.parts[self._turn]()
        else:
            self._shown = shown
            for refresh in self.parts:
                refresh()
