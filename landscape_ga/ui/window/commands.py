"""All that a button, a menu or a key can ask for: its name, what it does, and when it can."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import tr, tr_noop
from landscape_ga.engine import (
    ALGORITHMS,
    DEFAULT_ALGORITHM,
    LANDSCAPE,
    PROBLEMS,
    algorithm_named,
    kind_of,
    objection,
    usual_rules,
)
from landscape_ga.problems.presets import preset
from landscape_ga.state import (
    Layer,
    MapLayers,
    MapMaker,
    Mode,
    Playback,
    Selection,
    TerrainEditor,
    ViewOptions,
    can_fork,
    can_race,
    end_race,
    fork,
    set_algorithm,
    set_rules,
    start_race,
)
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.ui.widgets import key_sequences, on, with_key
from landscape_ga.ui.window.controller import Controller

USUAL_STEP_LABEL = tr_noop("Step: Recombination")
Test = Callable[[], object]


class Commands(QObject):
    """The window's `QAction`s. Those without a `do` are connected by the widgets that they open."""

    def __init__(self, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._window = controller, window
        self._experiment, self._close_up = controller.state.experiment, controller.state.close_up
        self._updates: list[Callable[[], None]] = []
        self.births = 100  # that `run_births` asks for
        self._for_files()
        self._for_maps(controller.state.maps, controller.state.editor)
        self._for_runs()
        self._for_views(controller.state.view, controller.state.layers, controller.state.selection)
        self._for_experiments(controller.state.maps)
        self._for_lessons()
        self.on_the_map = [self.landscape, self.twin, self.duel, self.edit, self.population]
        self.on_the_map += self.rematch, self.place_founders, self.scatter_founders, self.contest
        self.on_the_map += (
            self.back,
            self.step,
            self.go,
            self.run_births,
            self.end_race,
            self.close_up,
        )
        self.on_the_map += (
            *self.races,
            *self.rivals,
            self.reload,
            *self.algorithms.values(),
            *self.problems.values(),
        )
        controller.changed.connect(self._refresh)

    def suggested(self) -> QAction | None:
        """What a newcomer should press next."""
        experiment = self._experiment
        if self._controller.guided:
            return None
        if experiment.mode in (Mode.EMPTY, Mode.ENDED):
            return self.population
        if experiment.playback and not experiment.making_map:
            return self.step if experiment.playback.by_hand else self.go
        return None

    def _for_files(self) -> None:
        add, settled, has_run = self._add, self._is_settled, self._has_run
        self.open = add(tr("Open…"), "Ctrl+O")
        self.open_terrain = add(tr("Open terrain…"), "Ctrl+T")
        self.save = add(tr("Save scenario…"), "Ctrl+S", when=settled)
        self.copy = add(tr("Copy the map"), "Ctrl+C", when=settled)
        self.picture = add(tr("Export picture…"), "Ctrl+P", when=settled)
        self.film = add(tr("Export GIF…"), "Ctrl+G", when=has_run)
        self.data = {
            "births": add(tr("A row for each bug…"), when=has_run),
            "series": add(tr("The numbers behind the charts…"), when=has_run),
            "terrain": add(tr("The terrain…"), when=self._has_terrain),
        }
        self.open_code = add(tr("Run a Python file…"))
        tip = tr("Run the edited file on the same map and seed, beside the version before")
        files = self._controller.state.code
        self.reload = add(tr("Reload"), "Ctrl+R", when=lambda: files.files, tip=tip)
        self.quit = add(tr("Quit"), "Ctrl+Q")

    def _for_maps(self, maps: MapMaker, editor: TerrainEditor) -> None:
        add, experiment, map_ready = self._add, self._experiment, self._is_map_ready
        self.landscape = add(
            lambda: tr("Landscape") if map_ready() else tr("Cancel"),
            "L",
            lambda: maps.build_map() if map_ready() else experiment.cancel(),
            tip=tr("Build a new map, level by level"),
        )
        tip = tr("A map on which two camps really compete")
        self.twin = add(tr("Twin peaks"), "T", maps.set_twin_peaks, map_ready, tip=tip)
        self.duel = add(tr("Duel"), "", lambda: maps.set_contest(preset("duel")), map_ready)
        founders = self._controller.state.founders
        self.place_founders = add(
            tr("Place founders"),
            "M",
            founders.toggle,
            self._has_terrain,
            lambda: experiment.placing,
        )
        self.scatter_founders = add(
            tr("Scatter founders again"),
            "",
            founders.scatter_again,
            lambda: experiment.scenario.founders,
        )
        self.edit = add(
            tr("Edit terrain"), "E", maps.toggle_editing, self._has_terrain, lambda: editor.active
        )
        undo, redo = (partial(maps.edit, each) for each in (TerrainEditor.undo, TerrainEditor.redo))
        self.undo = add(tr("Undo edit"), "Ctrl+Z", undo, lambda: editor.can_undo and map_ready())
        keys = "Ctrl+Shift+Z Ctrl+Y"
        self.redo = add(tr("Redo edit"), keys, redo, lambda: editor.can_redo and map_ready())

    def _for_runs(self) -> None:
        add, experiment, map_ready = self._add, self._experiment, self._is_map_ready

        def play(command: Callable[[Playback], object]) -> Test:
            return lambda: experiment.playback and command(experiment.playback)

        def mode(*modes: Mode) -> Test:
            return lambda: experiment.mode in modes

        def is_going() -> bool:
            return experiment.mode is Mode.GOING or experiment.waits_for_search

        go_or_stop = play(lambda playback: playback.stop() if playback.going else playback.go())
        tip = tr("Scatter a new population of this size")
        self.population = add(tr("Population"), "P", when=map_ready, tip=tip)
        tip = tr("Scatter a new population on the same map")
        self.rematch = add(tr("Rematch"), "R", when=map_ready, tip=tip)
        has_past = play(lambda it: (it.cursor > it.start or it.lead) and map_ready())
        self.back = add(tr("Back"), "B", self._close_up.back, has_past, tip=tr("Undo one step"))
        tip = tr("Show the next step, such as one birth or one death")
        self._label = USUAL_STEP_LABEL
        self.step = add(
            self._step_label, "S", self._close_up.step, mode(Mode.PAUSED, Mode.SEEKING), tip=tip
        )
        self.go = add(
            lambda: tr("Stop") if is_going() else tr("Go"),
            "G",
            lambda: experiment.stop_search() if experiment.waits_for_search else go_or_stop(),
            lambda: is_going() or experiment.mode is Mode.PAUSED,
            tip=tr("Let the run go on by itself, or stop it"),
        )
        tip = tr("Run exactly this many more births, at the speed of the slider")
        go = play(lambda playback: playback.go(self.births))
        self.run_births = add(tr("Run more births"), "N", go, mode(Mode.PAUSED), tip=tip)
        self.slower = add(tr("Slower"), "-")
        self.faster = add(tr("Faster"), "+ =")

    def _for_views(self, view: ViewOptions, layers: MapLayers, selection: Selection) -> None:
        add, choose, has_run = self._add, selection.choose_by_rank, self._has_run
        self.whole_map = add(tr("Whole map"), "0", view.show_whole_map)
        self.panel = add(tr("Details"), "D", tip=tr("Open or close the side panel"))
        self.help = add(tr("What am I looking at?"), "F1")
        self.higher = add(tr("Choose the next higher bug"), "", partial(choose, True), has_run)
        self.lower = add(tr("Choose the next lower bug"), "", partial(choose, False), has_run)
        self.present = add(tr("Present"), "F5 F11 Shift+F5")
        self.light = add(tr("Light theme"), "Ctrl+L")
        for action in self.panel, self.present, self.light:
            action.setCheckable(True)
        self.layers = {
            layer: add(
                tr(layer.title),
                layer.keys,
                partial(layers.toggle, layer),
                partial(layers.offers, layer),
                partial(lambda layer: layer in view.layers, layer),
            )
            for layer in Layer
        }
        self.switches: dict[str, QAction] = {}
        for option in (each for each in fields(view) if "title" in each.metadata):
            title, key = tr(option.metadata["title"]), option.metadata["key"]
            action = add(title, key, checked=partial(getattr, view, option.name))
            action.toggled.connect(partial(self._switch, option.name))
            self.switches[option.name] = action
        self.close_up, others = self.switches["close_up"], self.switches["other_children"]
        tip = tr("Step through a birth one beat at a time, gene by gene")
        self.close_up.setToolTip(with_key(tip, self.close_up.shortcut()))
        self._updates.append(lambda: others.setEnabled(view.close_up))
        self.contest, contest = self.switches["contest"], self._controller.state.contest
        self._updates.append(lambda: self.contest.setEnabled(contest.is_possible))

    def _for_experiments(self, maps: MapMaker) -> None:
        add, experiment, settled = self._add, self._experiment, self._is_settled

        def algorithm(name: str) -> QAction:
            return add(
                tr(ALGORITHMS[name].title),
                do=partial(set_algorithm, experiment, name),
                when=lambda: settled() and not objection(experiment.problem, "algorithm", name),
                checked=lambda: name == experiment.algorithm.name,
            )

        def problem(name: str) -> QAction:
            title = tr(PROBLEMS[name].title) if name in PROBLEMS else tr("A landscape")
            choose = partial(maps.choose_problem, name)
            return add(title, do=choose, checked=lambda: name == kind_of(experiment.problem))

        def race(title: str, key: str, rival: str) -> QAction:
            def start() -> None:
                start_race(experiment, algorithm_named(experiment.problem, rival))

            return add(title, key, start, partial(can_race, experiment))

        def usual() -> Algorithm:
            return usual_rules(experiment.problem, experiment.algorithm)

        self.algorithms = {name: algorithm(name) for name in ALGORITHMS}
        self.problems = {name: problem(name) for name in (LANDSCAPE, *PROBLEMS)}
        self.studies = {name: add(tr(each.title)) for name, each in STUDIES.items()}
        self.rules = add(tr("Rules…"), "U")
        self.defaults = add(
            lambda: tr(experiment.display.reset_rules),
            "A",
            lambda: set_rules(experiment, usual(), None),
            lambda: settled() and (experiment.algorithm != usual() or experiment.scenario.budget),
        )
        self.races = [
            race(tr("Random search"), "V", "random"),
            race(tr("Climbing"), "C", "climb"),
        ]
        self.rivals = [
            race(tr(each.title), "", name)
            for name, each in ALGORITHMS.items()
            if each is DEFAULT_ALGORITHM or not (each.is_sized or each.baseline)
        ]
        title = tr("Fork this moment, to change a rule")
        self.fork = add(title, "K", partial(fork, experiment), partial(can_fork, experiment))
        keep = tr("End the race, keeping the left side"), tr("End the race, keeping the right side")
        self.end_race = add(
            lambda: keep[experiment.view.side],
            "X",
            partial(end_race, experiment),
            lambda: settled() and experiment.racing,
        )
        self.trials = add(tr("Trials…"), "I")
        self.student = add(tr("Student…"))

    def _for_lessons(self) -> None:
        add, controller = self._add, self._controller
        self.open_lesson = add(tr("Open a lesson…"))
        self.leave_lesson = add(tr("Leave the lesson"), "Ctrl+W", when=lambda: controller.guided)
        self.write_lesson = add(tr("Write a new lesson"))
        self.edit_lesson = add(tr("Edit the lesson on show"), when=lambda: controller.guided)
        self.lesson_exports = {
            (".html", False): add(tr("As a web page…")),
            (".pdf", False): add(tr("As a handout…")),
            (".pdf", True): add(tr("As the teacher's copy, with answers and notes…")),
        }
        self.exercises = {
            False: add(tr("The sheet…")),
            True: add(
                tr("The answers for the student on show…"),
                when=lambda: self._experiment.scenario.student,
            ),
        }
        self.blank = add(tr("Blank screen"), "B .")
        self.onward = add(tr("Next"), "PgDown")
        self.backward = add(tr("Previous"), "PgUp")

    def _add(
        self,
        text: str | Callable[[], str],
        keys: str = "",
        do: Test | None = None,
        when: Test | None = None,
        checked: Test | None = None,
        tip: str = "",
    ) -> QAction:
        """It is enabled `when` that is true. The functions are asked after every change."""
        action = QAction(text() if callable(text) else text, self)
        action.setShortcuts(key_sequences(keys))
        action.setToolTip(with_key(tip or action.text(), action.shortcut()))
        self._window.addAction(action)
        if do:
            on(action, partial(self._controller.do, do))
        if callable(text):
            self._updates.append(lambda: action.setText(text()))
        if when:
            self._updates.append(lambda: action.setEnabled(bool(when())))
        if checked:
            action.setCheckable(True)
            self._updates.append(lambda: action.setChecked(bool(checked())))
            self._updates[-1]()
        return action

    def _refresh(self) -> None:
        for update in self._updates:
            update()

    def _switch(self, name: str, wanted: bool) -> None:
        if wanted != getattr(self._experiment.view, name):
            self._controller.do(setattr, self._experiment.view, name, wanted)

    def _step_label(self) -> str:
        """In a fast run it would only flicker, and so stays as it was."""
        playback = self._experiment.playback
        if name := self._close_up.next_name:
            return tr("Step: {beat}", beat=name)
        if not playback:
            self._label = USUAL_STEP_LABEL
        elif playback.shows_steps and not playback.seeking:
            self._label = playback.next_event().label
        return tr(self._label)

    def _is_settled(self) -> bool:
        return self._experiment.settled

    def _is_map_ready(self) -> bool:
        return not self._experiment.making_map

    def _has_terrain(self) -> bool:
        return self._is_map_ready() and bool(self._experiment.display.terrain)

    def _has_run(self) -> bool:
        return self._experiment.settled and self._experiment.playback is not None
