"""What the actions do to the workbench, and when each one can act."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider, QComboBox, QTabBar, QWidget

from landscape_ga.core import tr
from landscape_ga.core.events import Born
from landscape_ga.engine.catalogue import ALGORITHMS
from landscape_ga.engine.pairings import objection
from landscape_ga.state.experiment import Mode
from landscape_ga.state.layers import Layer
from landscape_ga.state.playback import Playback
from landscape_ga.state.terrain_editor import TerrainEditor
from landscape_ga.ui.widgets.inputs import on
from landscape_ga.ui.window.actions import Actions
from landscape_ga.ui.window.controller import Controller

UNDER_FOG = Layer.SHADING, Layer.HILLS, Layer.BORDERS, Layer.MEASURED


class Commands(Actions):
    def __init__(self, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._controller = controller
        bench, do, play = controller.bench, controller.do, controller.play

        on(self.landscape, lambda: do(bench.cancel if bench.making_map else bench.build_map))
        on(self.edit, partial(do, bench.toggle_editing))
        on(self.undo, partial(do, bench.edit, TerrainEditor.undo))
        on(self.redo, partial(do, bench.edit, TerrainEditor.redo))
        on(self.whole_map, partial(do, bench.show_whole_map))
        on(self.higher, partial(do, bench.choose_by_rank, True))
        on(self.lower, partial(do, bench.choose_by_rank, False))
        on(self.twin, lambda: do(bench.find_twin_peaks))
        on(self.run_births, lambda: play(lambda playback: playback.go(bench.pace.births)))
        on(self.defaults, lambda: do(bench.set_rules, bench.usual_rules, None))
        for action, rival in zip(self.races, ["random", "climb"], strict=True):
            on(action, partial(do, bench.race, ALGORITHMS[rival]))
        for name, action in self.algorithms.items():
            action.setCheckable(True)
            on(action, partial(do, bench.set_algorithm, name))
        for name, action in self.problems.items():
            action.setCheckable(True)
            on(action, partial(do, bench.choose_problem, name))
        self.to_landscape.setCheckable(True)
        on(self.to_landscape, partial(do, bench.choose_problem, None))
        on(self.fork, partial(do, bench.fork))
        on(self.end_race, partial(do, bench.end_race))
        on(self.back, lambda: play(Playback.back))
        on(self.step, lambda: play(Playback.step))
        on(self.go, lambda: play(Playback.stop if bench.mode is Mode.GOING else Playback.go))
        for layer, action in self.layers.items():
            action.setCheckable(True)
            on(action, partial(do, bench.toggle_layer, layer))
        self.on_the_map = [
            self.landscape,
            self.twin,
            self.edit,
            self.population,
            self.rematch,
            self.back,
            self.step,
            self.go,
            self.run_births,
            self.end_race,
            *self.races,
            *self.algorithms.values(),
            *self.problems.values(),
            self.to_landscape,
        ]
        arrows = {self.back: "Left", self.step: "Right", self.higher: "Up", self.lower: "Down"}
        self._arrows = {
            action: (action.shortcuts(), QKeySequence(key)) for action, key in arrows.items()
        }
        self.share_arrows(None, None)
        controller.changed.connect(self._refresh)

    def share_arrows(self, _before: QWidget | None, focus: QWidget | None) -> None:
        """The arrow keys belong to a control that has the focus and a use for them."""
        free = not isinstance(focus, QAbstractSlider | QAbstractScrollArea | QComboBox | QTabBar)
        for action, (keys, arrow) in self._arrows.items():
            action.setShortcuts([*keys, arrow] if free else keys)

    def suggested(self) -> QAction | None:
        """What a newcomer should press next."""
        bench = self._controller.bench
        if self._controller.guided:
            return None
        if bench.mode in (Mode.EMPTY, Mode.ENDED):
            return self.population
        if bench.playback and not bench.making_map:
            return self.step if bench.playback.by_hand else self.go
        return None

    def _refresh(self) -> None:
        bench = self._controller.bench
        mode, playback = bench.mode, bench.playback
        self.landscape.setText(tr("Cancel") if bench.making_map else tr("Landscape"))
        for action in self.twin, self.population, self.rematch:
            action.setEnabled(not bench.making_map)
        for action in self.edit, self.data["terrain"]:
            action.setEnabled(bench.on_landscape and not bench.making_map)
        for action in self.save, self.copy, self.picture:
            action.setEnabled(bench.settled)
        for action in self.higher, self.lower, self.film, self.data["births"], self.data["series"]:
            action.setEnabled(bench.settled and playback is not None)
        self.leave_lesson.setEnabled(self._controller.guided)
        self.edit.setChecked(bench.edits.active)
        self.undo.setEnabled(bench.edits.can_undo and not bench.making_map)
        self.redo.setEnabled(bench.edits.can_redo and not bench.making_map)
        self.back.setEnabled(
            bool(playback and playback.cursor > playback.start) and not bench.making_map
        )
        self.step.setEnabled(mode in (Mode.PAUSED, Mode.SEEKING))
        self.go.setEnabled(mode in (Mode.PAUSED, Mode.GOING))
        self.go.setText(tr("Stop") if mode is Mode.GOING else tr("Go"))
        self.run_births.setEnabled(mode is Mode.PAUSED)
        if not playback or (playback.shows_steps and not playback.seeking):
            self.step.setText(self.step_labels()[playback.next_event() if playback else Born])
        is_usual = bench.algorithm == bench.usual_rules and not bench.scenario.budget
        usual = tr("Back to the applet's rules"), tr("Back to the paper's rules")
        self.defaults.setText(usual[not bench.on_landscape])
        self.defaults.setEnabled(bench.settled and not is_usual)
        for action in self.races:
            action.setEnabled(bench.has_room_for_rival)
        self.fork.setEnabled(bench.can_fork)
        keep = (
            tr("End the race, keeping the left side"),
            tr("End the race, keeping the right side"),
        )
        self.end_race.setText(keep[bench.side])
        self.end_race.setEnabled(bench.settled and bench.racing)
        for layer, action in self.layers.items():
            action.setChecked(layer in bench.layers)
            action.setEnabled(bench.offers(layer) and not (bench.foggy and layer in UNDER_FOG))
        problem = bench.stage.problem
        for name, action in self.algorithms.items():
            action.setChecked(name == bench.algorithm.name)
            action.setEnabled(bench.settled and not objection(problem, "algorithm", name))
        for name, action in self.problems.items():
            action.setChecked(not problem.is_map and name == problem.name)
        self.to_landscape.setChecked(problem.is_map)
