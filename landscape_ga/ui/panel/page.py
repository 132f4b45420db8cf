"""A page of the side panel. It works only while it can be seen."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from landscape_ga.state.experiment import Mode
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.window.controller import Controller


class Page(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.controller, self.bench = controller, controller.bench
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(6, 10, 6, 6)
        self.column.setSpacing(10)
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
        bench, playback = self.bench, self.bench.playback
        if not self.isVisible() or bench.mode is Mode.SEEKING:
            return
        state = (
            theme.now,
            bench.mode,
            bench.stage,
            bench.layers,
            bench.schema,
            bench.moving,
            bench.chosen,
            bench.timeline,
            bench.scenario,
        )
        moment = (
            state,
            bench.side,
            playback and (playback.cursor, playback.furthest, playback.shows_steps),
        )
        if moment == self._shown:  # only an animation is moving
            return
        if playback and not playback.shows_steps:
            # Charts cost more than the map, so during a fast run they take turns.
            self._turn = (self._turn + 1) % len(self.parts)
            self._shown = None
            self.parts[self._turn]()
        else:
            self._shown = moment
            for refresh in self.parts:
                refresh()
