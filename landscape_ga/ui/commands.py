"""The commands that buttons, menus and keys share, and when each one can act."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSlider,
    QComboBox,
    QPushButton,
    QTabBar,
    QWidget,
)

from landscape_ga import turns
from landscape_ga.core import Born, Event, Guessed, Probed, Removed, Restarted
from landscape_ga.runs.catalogue import ALGORITHMS, applet_rules_for
from landscape_ga.runs.edits import Edits
from landscape_ga.runs.lab import Mode
from landscape_ga.runs.playback import Playback
from landscape_ga.runs.workbench import Layer
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.text import setting_text, with_key


class Commands(QObject):
    def __init__(self, driver: Driver, window: QWidget) -> None:
        super().__init__(window)
        self._driver, self._window = driver, window
        bench, do, play = driver.bench, driver.do, driver.play
        add = self._add

        self.landscape = add(
            self.tr("Landscape"), ["L"], self.tr("Build a new map, level by level")
        )
        self.twin = add(
            self.tr("Twin peaks"), ["T"], self.tr("Find a map on which two hills really compete")
        )
        self.population = add(
            self.tr("Population"), ["P"], self.tr("Scatter a new population of this size")
        )
        self.rematch = add(
            self.tr("Rematch"), ["R"], self.tr("Scatter a new population on the same map")
        )
        self.back = add(self.tr("Back"), ["B"], self.tr("Undo one step"))
        self.step = add("", ["S"], self.tr("Show the next step: one birth, or one death"))
        self.go = add("", ["G"], self.tr("Let the run go on by itself, or stop it"))
        self.run_births = add(
            self.tr("Run more births"),
            ["N"],
            self.tr("Run exactly this many more births, at the speed of the slider"),
        )
        self.algorithms = {
            name: add(setting_text(each.title), []) for name, each in ALGORITHMS.items()
        }
        self.rules = add(self.tr("Rules…"), ["U"])
        self.defaults = add(self.tr("Back to the applet's rules"), ["A"])
        self.races = [
            add(self.tr("Race against random search"), ["V"]),
            add(self.tr("Race against climbing"), ["C"]),
        ]
        self.fork = add(self.tr("Fork this moment, to change a rule"), ["K"])
        self.end_race = add("", ["X"])
        self.trials = add(self.tr("Trials…"), ["I"])
        self.slower = add(self.tr("Slower"), ["-"])
        self.faster = add(self.tr("Faster"), ["+", "="])
        self.whole_map = add(self.tr("Whole map"), ["0"])
        self.panel = add(self.tr("Details"), ["D"], self.tr("Open or close the side panel"))
        self.panel.setCheckable(True)
        self.help = add(self.tr("What am I looking at?"), ["F1"])
        self.edit = add(self.tr("Edit terrain"), ["E"])
        self.edit.setCheckable(True)
        self.undo = add(self.tr("Undo edit"), ["Ctrl+Z"])
        self.redo = add(self.tr("Redo edit"), ["Ctrl+Shift+Z", "Ctrl+Y"])
        self.open = add(self.tr("Open…"), ["Ctrl+O"])
        self.open_terrain = add(self.tr("Open terrain…"), ["Ctrl+T"])
        self.save = add(self.tr("Save scenario…"), ["Ctrl+S"])
        self.copy = add(self.tr("Copy the map"), ["Ctrl+C"])
        self.picture = add(self.tr("Export picture…"), ["Ctrl+P"])
        self.film = add(self.tr("Export GIF…"), ["Ctrl+G"])
        self.data = {
            "births": add(self.tr("Export births…"), []),
            "series": add(self.tr("Export the charts' series…"), []),
            "terrain": add(self.tr("Export terrain…"), []),
        }
        self.open_lesson = add(self.tr("Open a lesson…"), [])
        self.leave_lesson = add(self.tr("Leave the lesson"), ["Ctrl+W"])
        self.onward = add(self.tr("Next"), ["PgDown"])
        self.backward = add(self.tr("Previous"), ["PgUp"])
        self.higher = add(self.tr("Choose the next higher bug"), [])
        self.lower = add(self.tr("Choose the next lower bug"), [])
        self.present = add(self.tr("Present"), ["F5", "F11"])
        self.light = add(self.tr("Light theme"), ["Ctrl+L"])
        self.animations = add(self.tr("Animations"), [])
        for action in self.present, self.light, self.animations:
            action.setCheckable(True)
        self.animations.setChecked(True)
        self.quit = add(self.tr("Quit"), ["Ctrl+Q"])
        self.layers = {
            Layer.SHADING: add(self.tr("Hill shading"), ["1"]),
            Layer.HILLS: add(self.tr("Hill letters and colours"), ["2"]),
            Layer.BORDERS: add(self.tr("Hill borders"), ["3"]),
            Layer.MEASURED: add(self.tr("Every point measured"), ["4"]),
            Layer.BOX: add(self.tr("Bounding box"), ["5"]),
            Layer.FOG: add(self.tr("Fog"), ["F", "6"]),
            Layer.RELIEF: add(self.tr("Relief, in 3-D"), ["7"]),
            Layer.BASINS: add(self.tr("Basins of attraction"), ["8"]),
            Layer.MODEL: add(self.tr("Infinite population"), ["9"]),
        }

        on(self.landscape, lambda: do(bench.cancel if bench.making_map else bench.build_map))
        on(self.edit, partial(do, bench.toggle_editing))
        on(self.undo, partial(do, bench.edit, Edits.undo))
        on(self.redo, partial(do, bench.edit, Edits.redo))
        on(self.whole_map, partial(do, bench.show_whole_map))
        on(self.higher, partial(do, bench.choose_by_rank, True))
        on(self.lower, partial(do, bench.choose_by_rank, False))
        on(self.twin, lambda: do(bench.find_twin_peaks))
        on(self.run_births, lambda: play(lambda playback: playback.go(bench.pace.births)))
        on(self.defaults, lambda: do(bench.set_rules, applet_rules_for(bench.algorithm), None))
        for action, rival in zip(self.races, ["random", "climb"], strict=True):
            on(action, partial(do, bench.race, ALGORITHMS[rival]))
        for name, action in self.algorithms.items():
            action.setCheckable(True)
            on(action, partial(do, bench.set_algorithm, ALGORITHMS[name]))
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
        ]
        arrows = {self.back: "Left", self.step: "Right", self.higher: "Up", self.lower: "Down"}
        self._arrows = {
            action: (action.shortcuts(), QKeySequence(key)) for action, key in arrows.items()
        }
        self.share_arrows(None, None)
        driver.changed.connect(self._refresh)

    def share_arrows(self, _before: QWidget | None, focus: QWidget | None) -> None:
        """The arrow keys belong to a control that has the focus and a use for them."""
        free = not isinstance(focus, QAbstractSlider | QAbstractScrollArea | QComboBox | QTabBar)
        for action, (keys, arrow) in self._arrows.items():
            action.setShortcuts([*keys, arrow] if free else keys)

    def suggested(self) -> QAction | None:
        """What a newcomer should press next."""
        bench = self._driver.bench
        if self._driver.guided:
            return None
        if bench.mode in (Mode.EMPTY, Mode.ENDED):
            return self.population
        if bench.playback and not bench.making_map:
            return self.step if bench.playback.by_hand else self.go
        return None

    def _add(self, text: str, keys: list[str], tip: str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setToolTip(with_key(tip or text, action.shortcut()))
        self._window.addAction(action)
        return action

    def _refresh(self) -> None:
        bench = self._driver.bench
        mode, playback = bench.mode, bench.playback
        self.landscape.setText(self.tr("Cancel") if bench.making_map else self.tr("Landscape"))
        for action in self.twin, self.population, self.rematch, self.edit, self.data["terrain"]:
            action.setEnabled(not bench.making_map)
        for action in self.save, self.copy, self.picture:
            action.setEnabled(bench.settled)
        for action in self.higher, self.lower, self.film, self.data["births"], self.data["series"]:
            action.setEnabled(bench.settled and playback is not None)
        self.leave_lesson.setEnabled(self._driver.guided)
        self.edit.setChecked(bench.edits.active)
        self.undo.setEnabled(bench.edits.can_undo and not bench.making_map)
        self.redo.setEnabled(bench.edits.can_redo and not bench.making_map)
        self.back.setEnabled(
            bool(playback and playback.cursor > playback.start) and not bench.making_map
        )
        self.step.setEnabled(mode in (Mode.PAUSED, Mode.SEEKING))
        self.go.setEnabled(mode in (Mode.PAUSED, Mode.GOING))
        self.go.setText(self.tr("Stop") if mode is Mode.GOING else self.tr("Go"))
        self.run_births.setEnabled(mode is Mode.PAUSED)
        if not playback or (playback.shows_steps and not playback.seeking):
            self.step.setText(self.step_labels()[playback.next_event() if playback else Born])
        is_usual = (
            bench.algorithm == applet_rules_for(bench.algorithm) and not bench.scenario.budget
        )
        self.defaults.setEnabled(bench.settled and not is_usual)
        for action in self.races:
            action.setEnabled(bench.has_room_for_rival)
        self.fork.setEnabled(bench.can_fork)
        keep = (
            self.tr("End the race, keeping the left side"),
            self.tr("End the race, keeping the right side"),
        )
        self.end_race.setText(keep[bench.side])
        self.end_race.setEnabled(bench.settled and bench.racing)
        for layer, action in self.layers.items():
            action.setChecked(layer in bench.layers)
        for layer in Layer.SHADING, Layer.HILLS, Layer.BORDERS, Layer.MEASURED:
            self.layers[layer].setEnabled(not bench.foggy)
        self.layers[Layer.BASINS].setEnabled(bench.has_basins)
        self.layers[Layer.MODEL].setEnabled(bench.has_model)
        for name, action in self.algorithms.items():
            action.setChecked(name == bench.algorithm.name)
            action.setEnabled(bench.settled)

    def step_labels(self) -> dict[type[Event], str]:
        return {
            Born: self.tr("Step: Recombination"),
            Removed: self.tr("Step: Selection"),
            Guessed: self.tr("Step: Guess"),
            Probed: self.tr("Step: Neighbour"),
            Restarted: self.tr("Step: Restart"),
            turns.Selected: self.tr("Step: Selection"),
            turns.Crossed: self.tr("Step: Crossover"),
            turns.Mutated: self.tr("Step: Mutation"),
            turns.Adjusted: self.tr("Step: Adjustment"),
            turns.Renewed: self.tr("Step: Generation"),
            turns.Chosen: self.tr("Step: Selection"),
            turns.Modelled: self.tr("Step: Model"),
            turns.Sampled: self.tr("Step: Sample"),
            turns.Climbed: self.tr("Step: Climb"),
            turns.Migrated: self.tr("Step: Migration"),
            turns.Mated: self.tr("Step: Recombination"),
            turns.Replaced: self.tr("Step: Replacement"),
            turns.Moved: self.tr("Step: The map moves"),
        }


def on(action: QAction, handler: Callable[[], object]) -> None:
    action.triggered.connect(lambda: handler())  # Qt would pass `checked`


class CommandButton(QPushButton):
    def __init__(self, action: QAction, name: str) -> None:
        super().__init__()
        self.action = action
        self.setObjectName(name)
        self.setCheckable(action.isCheckable())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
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
