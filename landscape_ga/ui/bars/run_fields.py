"""What the user types to start a run: the population's size, the map and the seed."""

from pathlib import PurePath

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from landscape_ga.captions.phrases import shortened
from landscape_ga.core import Problem, fill, tr
from landscape_ga.engine import PROBLEMS, built_in_map, means_twin
from landscape_ga.problems.duel import Duel, DuelSettings
from landscape_ga.settings import POPULATION, SEED, Setting
from landscape_ga.ui.widgets import Field, hbox, label
from landscape_ga.ui.window.controller import Controller

LONGEST_NAME = 20


class RunFields(QObject):
    """The fields for size, map and seed, which take effect together."""

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._experiment, self._maps = controller.state.experiment, controller.state.maps
        sizes = tr("How many bugs: {low} to {high}. From 20 to 200 suits a class.")
        sizes = fill(sizes, low=POPULATION.low, high=POPULATION.high)
        maps = tr("Type a map's number or a preset's name, and press Enter to have it again")
        seeds = tr("Type a seed and press Enter: the same map, size and seed give the same run")
        self.size = Field("size", tr("Population"), sizes)
        self.map = Field("map", tr("Map"), maps)
        self._kind = label(quiet=True)
        self.seed = Field("seed", tr("Seed"), seeds)
        self._fields = self.size, self.map, self.seed
        self.size.returnPressed.connect(self.scatter)
        self.seed.returnPressed.connect(lambda: controller.do(self._take_all, True, keep_seed=True))
        self.map.returnPressed.connect(lambda: controller.do(self._take_all, scatter=False))
        controller.changed.connect(self._refresh)

    def seeds_corner(self) -> QWidget:
        corner = QWidget()
        row = hbox(on=corner, margins=(0, 2, 6, 0))
        for title, field in (self._kind, self.map), (label(tr("Seed"), quiet=True), self.seed):
            row.addSpacing(6)
            row.addWidget(title)
            row.addWidget(field)
        return corner

    def scatter(self, rematch: bool = False) -> None:
        self._controller.do(self._take_all, scatter=True, rematch=rematch)

    def take(self) -> bool:
        """As if Enter had been pressed in them all. False if something stands in the way."""
        if any(field.typed for field in self._fields):
            self._controller.do(self._take_all, scatter=False)
        return not (self._experiment.making_map or any(field.typed for field in self._fields))

    def _take_all(self, scatter: bool, keep_seed: bool = False, rematch: bool = False) -> None:
        """Nothing changes unless all three fields are good."""
        size = self.size.read(Setting(POPULATION)) if self.size.typed else None
        seed = self.seed.read(Setting(SEED)) if keep_seed or self.seed.typed else None
        if size and size > (budget := self._experiment.scenario.budget or size):
            rule = tr("The population cannot be larger than the budget, {budget} evaluations.")
            raise self.size.refusal(fill(rule, budget=budget))
        if means_twin(self.map.text()):
            self._maps.set_twin_peaks(size)
        elif self.map.typed:
            problem = self._typed_map()
            self._experiment.scenario.on(problem).sized(size)  # raises before the old map is gone
            self._maps.set_problem(problem)
        self._experiment.prepare(size, seed)
        if scatter:
            self._experiment.scatter(rematch)
        for field in self._fields:
            field.reset()
        self.size.window().setFocus()  # so that the keys work again

    def _typed_map(self) -> Problem:
        text = self.map.text()
        if problem := built_in_map(text) or PROBLEMS.get(text.strip().lower()):
            return problem
        rule = tr(
            "There is no map “{text}”. Type a number up to {high}, or use the Landscape menu."
        )
        raise self.map.refusal(fill(rule, text=text[:30], high=SEED.high))

    def _refresh(self) -> None:
        scenario = self._experiment.scenario
        name = "" if scenario.problem.name is None else str(scenario.problem.name)
        name = str(scenario.problem.own_code[0]) if scenario.problem.own_code else name
        name = DuelSettings.name if isinstance(scenario.problem, Duel) else name  # the rest is long
        self._kind.setText(tr(self._experiment.display.kind))
        self.size.show_value(scenario.size or "")
        self.map.show_value(shortened(PurePath(name).name, LONGEST_NAME))
        self.seed.show_value(scenario.seed)
        for field in self._fields:
            field.fit_to_text()
            applies = field is not self.size or bool(scenario.size)
            field.setEnabled(applies and not self._experiment.making_map)
