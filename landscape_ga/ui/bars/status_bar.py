"""The applet's three status parts: the map, the population, and what to do next."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from landscape_ga.core import NOTHING, Point, number, tr
from landscape_ga.engine import LEFT
from landscape_ga.state import Mode
from landscape_ga.ui.widgets import hbox, label, restyle
from landscape_ga.ui.window.controller import Controller


class StatusBar(QFrame):
    """Three labels along the bottom of the window."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("status")
        self._controller = controller
        self._experiment, self._layers = controller.state.experiment, controller.state.layers
        self._editor = controller.state.editor
        self._pointer: Point | None = None
        self._pointer_side = 0
        self._landscape = label(name="status_landscape")
        self._landscape.setToolTip(
            tr("The point under the pointer, its height h, and the height of the summit")
        )
        self._population = label(name="status_population")
        self._population.setToolTip(
            tr("Bugs alive, the highest of them, and Gen: bugs ever born, founders included")
        )
        self._hint = label(name="status_hint")
        row = hbox(on=self, spacing=0)
        for part, share in (self._landscape, 26), (self._population, 33), (self._hint, 41):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(part, share)
        controller.changed.connect(self._refresh)

    def point_at(self, side: int, point: Point | None) -> None:
        self._pointer, self._pointer_side = point, side
        self._show_landscape()

    def _refresh(self) -> None:
        self._show_landscape()
        self._show_population()
        self._hint.setText(self._controller.news or self._next_move())
        restyle(self._hint, "news", bool(self._controller.news))

    def _show_landscape(self) -> None:
        display, pointer = self._experiment.display, self._pointer
        if pointer and (pointer >= display.map.space.high).any():  # a smaller map has just come
            pointer = None
        height = self._layers.known_height(pointer, self._pointer_side) if pointer else None
        self._landscape.setText(display.status(pointer, height, self._layers.foggy))

    def _show_population(self) -> None:
        timeline, display = self._experiment.timeline, self._experiment.display
        text = tr("N {alive}   best {highest}   evaluations {born}")
        if self._experiment.counts_births:  # or else Gen would mislead
            text = display.pick(tr("N {alive}   max {highest}   Gen {born}"), text)
        if not timeline:
            self._population.setText(text.format(alive=0, highest=NOTHING, born=0))
        elif self._experiment.mode is not Mode.SEEKING:
            run = timeline.run
            highest = display.pick(run.final_value, number(run.final_value))
            text = text.format(alive=len(run.search.bugs), highest=highest, born=run.evaluations)
            self._population.setText(text)

    def _next_move(self) -> str:
        if self._editor.active:
            return tr("Click to edit. Population tries the map.")
        if self._experiment.placing:
            return tr("Click or drag to place founders. Population starts from them.")
        if self._experiment.waits_for_search:
            return tr("The search is being recorded. Stop cuts it short.")
        if self._controller.guided:
            return tr("Try anything. Next goes on with the lesson.")
        if name := self._controller.state.close_up.next_name:
            return tr("Step goes on to the next beat: {name}.", name=name)
        if self._experiment.mode is Mode.PAUSED and (playback := self._experiment.playback):
            return playback.next_event().hint_after(playback.timelines[LEFT].event)
        if self._experiment.mode is Mode.EMPTY and self._layers.foggy:
            return tr("Click to guess. Population lets the bugs try.")
        return {
            Mode.BUILDING: tr("Building the map. Cancel keeps what is there."),
            Mode.EMPTY: tr(self._experiment.display.ready_hint),
            Mode.SCATTERING: tr("Scattering the bugs…"),
            Mode.SEEKING: tr("Replaying the run to that moment…"),
            Mode.GOING: tr("Running. Stop pauses."),
            Mode.ENDED: tr("Finished. Population starts a new run."),
        }[self._experiment.mode]
