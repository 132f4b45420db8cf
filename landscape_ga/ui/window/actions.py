"""Everything that a button, a menu or a key can ask for: its name, its key and its tip."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from landscape_ga.core import Event, tr, turns
from landscape_ga.core.events import Born, Guessed, Probed, Removed, Restarted
from landscape_ga.engine.catalogue import ALGORITHMS, PROBLEMS
from landscape_ga.state.layers import Layer
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.ui.widgets.text import with_key


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._for_files()
        self._for_maps()
        self._for_runs()
        self._for_views()
        self._for_experiments()
        self._for_lessons()

    def _for_files(self) -> None:
        add = self._add
        self.open = add(tr("Open…"), ["Ctrl+O"])
        self.open_terrain = add(tr("Open terrain…"), ["Ctrl+T"])
        self.save = add(tr("Save scenario…"), ["Ctrl+S"])
        self.copy = add(tr("Copy the map"), ["Ctrl+C"])
        self.picture = add(tr("Export picture…"), ["Ctrl+P"])
        self.film = add(tr("Export GIF…"), ["Ctrl+G"])
        self.data = {
            "births": add(tr("Export births…"), []),
            "series": add(tr("Export the charts' series…"), []),
            "terrain": add(tr("Export terrain…"), []),
        }
        self.quit = add(tr("Quit"), ["Ctrl+Q"])

    def _for_maps(self) -> None:
        add = self._add
        self.landscape = add(tr("Landscape"), ["L"], tr("Build a new map, level by level"))
        self.twin = add(tr("Twin peaks"), ["T"], tr("Find a map on which two hills really compete"))
        self.edit = add(tr("Edit terrain"), ["E"])
        self.edit.setCheckable(True)
        self.undo = add(tr("Undo edit"), ["Ctrl+Z"])
        self.redo = add(tr("Redo edit"), ["Ctrl+Shift+Z", "Ctrl+Y"])

    def _for_runs(self) -> None:
        add = self._add
        self.population = add(tr("Population"), ["P"], tr("Scatter a new population of this size"))
        self.rematch = add(tr("Rematch"), ["R"], tr("Scatter a new population on the same map"))
        self.back = add(tr("Back"), ["B"], tr("Undo one step"))
        self.step = add("", ["S"], tr("Show the next step, such as one birth or one death"))
        self.go = add("", ["G"], tr("Let the run go on by itself, or stop it"))
        self.run_births = add(
            tr("Run more births"),
            ["N"],
            tr("Run exactly this many more births, at the speed of the slider"),
        )
        self.slower = add(tr("Slower"), ["-"])
        self.faster = add(tr("Faster"), ["+", "="])

    def _for_views(self) -> None:
        add = self._add
        self.whole_map = add(tr("Whole map"), ["0"])
        self.panel = add(tr("Details"), ["D"], tr("Open or close the side panel"))
        self.panel.setCheckable(True)
        self.help = add(tr("What am I looking at?"), ["F1"])
        self.higher = add(tr("Choose the next higher bug"), [])
        self.lower = add(tr("Choose the next lower bug"), [])
        self.present = add(tr("Present"), ["F5", "F11"])
        self.light = add(tr("Light theme"), ["Ctrl+L"])
        self.animations = add(tr("Animations"), [])
        for action in self.present, self.light, self.animations:
            action.setCheckable(True)
        self.animations.setChecked(True)
        self.layers = {
            Layer.SHADING: add(tr("Hill shading"), ["1"]),
            Layer.HILLS: add(tr("Hill letters and colours"), ["2"]),
            Layer.BORDERS: add(tr("Hill borders"), ["3"]),
            Layer.MEASURED: add(tr("Every point measured"), ["4"]),
            Layer.BOX: add(tr("Bounding box"), ["5"]),
            Layer.FOG: add(tr("Fog"), ["F", "6"]),
            Layer.RELIEF: add(tr("Relief, in 3-D"), ["7"]),
            Layer.BASINS: add(tr("Basins of attraction"), ["8"]),
            Layer.MODEL: add(tr("Infinite population"), ["9"]),
        }

    def _for_experiments(self) -> None:
        add = self._add
        self.algorithms = {name: add(tr(each.title), []) for name, each in ALGORITHMS.items()}
        self.problems = {name: add(tr(each.title), []) for name, each in PROBLEMS.items()}
        self.to_landscape = add(tr("A landscape"), [])
        self.studies = {name: add(tr(each.title), []) for name, each in STUDIES.items()}
        self.rules = add(tr("Rules…"), ["U"])
        self.defaults = add("", ["A"])
        self.races = [
            add(tr("Race against random search"), ["V"]),
            add(tr("Race against climbing"), ["C"]),
        ]
        self.fork = add(tr("Fork this moment, to change a rule"), ["K"])
        self.end_race = add("", ["X"])
        self.trials = add(tr("Trials…"), ["I"])

    def _for_lessons(self) -> None:
        add = self._add
        self.open_lesson = add(tr("Open a lesson…"), [])
        self.leave_lesson = add(tr("Leave the lesson"), ["Ctrl+W"])
        self.onward = add(tr("Next"), ["PgDown"])
        self.backward = add(tr("Previous"), ["PgUp"])

    def step_labels(self) -> dict[type[Event], str]:
        return {
            Born: tr("Step: Recombination"),
            Removed: tr("Step: Selection"),
            Guessed: tr("Step: Guess"),
            Probed: tr("Step: Neighbour"),
            Restarted: tr("Step: Restart"),
            turns.Selected: tr("Step: Selection"),
            turns.Crossed: tr("Step: Crossover"),
            turns.Mutated: tr("Step: Mutation"),
            turns.Adjusted: tr("Step: Adjustment"),
            turns.Renewed: tr("Step: Generation"),
            turns.Chosen: tr("Step: Selection"),
            turns.Modelled: tr("Step: Model"),
            turns.Sampled: tr("Step: Sample"),
            turns.Climbed: tr("Step: Climb"),
            turns.Migrated: tr("Step: Migration"),
            turns.Mated: tr("Step: Recombination"),
            turns.Replaced: tr("Step: Replacement"),
            turns.Moved: tr("Step: Move"),
        }

    def _add(self, text: str, keys: list[str], tip: str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setToolTip(with_key(tip or text, action.shortcut()))
        self._window.addAction(action)
        return action
