"""What the user types to start a run: the population's size, the map and the seed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from landscape_ga.core import InputError
from landscape_ga.runs.catalogue import map_named, means_twin
from landscape_ga.settings import POPULATION, SEED, Whole, with_setting
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.text import fill, label
from landscape_ga.ui.theme import restyle

Value = TypeVar("Value")


class Field(QLineEdit):
    """Shows a value until the user types another; Escape brings it back."""

    def __init__(self, name: str, title: str, tip: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setToolTip(tip)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(30)
        self._value = ""
        self._touched = False
        self.textEdited.connect(self._touch)

    @property
    def typed(self) -> bool:
        return self._touched or self.text() != self._value

    def show_value(self, value: object) -> None:
        if str(value) != self._value:
            self._value = str(value)
            self.reset()
            self.setFixedWidth(max(72, self.fontMetrics().horizontalAdvance(self._value) + 28))

    def reset(self) -> None:
        self._touched = False
        self.setText(self._value)
        restyle(self, "state", "")

    def read(self, parse: Callable[[str], Value], rule: str, allowed: Whole) -> Value:
        """What was typed, or an error that states the rule in the user's language."""
        try:
            return parse(self.text())
        except InputError:
            restyle(self, "state", "wrong")
            raise InputError(
                fill(rule, low=allowed.low, high=allowed.high, text=self.text())
            ) from None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.reset()
            self.window().setFocus()
        else:
            super().keyPressEvent(event)

    def _touch(self) -> None:
        self._touched = True
        restyle(self, "state", "typed")


class Fields(QObject):
    def __init__(self, driver: Driver, parent: QObject) -> None:
        super().__init__(parent)
        self._driver = driver
        self.size = Field(
            "size",
            self.tr("Population size"),
            fill(
                self.tr("How many bugs: {low} to {high}. From 20 to 200 suits a class."),
                low=POPULATION.low,
                high=POPULATION.high,
            ),
        )
        self.map = Field(
            "map", self.tr("Map"), self.tr("Type a map's number and press Enter to have it again")
        )
        self.seed = Field(
            "seed",
            self.tr("Seed"),
            self.tr("Type a seed and press Enter: the same map, size and seed give the same run"),
        )
        self.size.returnPressed.connect(self.scatter)
        self.seed.returnPressed.connect(self.scatter_again)
        self.map.returnPressed.connect(self.open_map)
        driver.changed.connect(self._refresh)

    def seeds_corner(self) -> QWidget:
        corner = QWidget()
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 2, 6, 0)
        for field in self.map, self.seed:
            row.addSpacing(6)
            row.addWidget(label(field.accessibleName(), quiet=True))
            row.addWidget(field)
        return corner

    def open_map(self) -> None:
        self._apply(scatter=False)

    def scatter(self) -> None:
        self._apply(scatter=True)

    def scatter_again(self) -> None:
        self._apply(scatter=True, keep_seed=True)

    def _apply(self, scatter: bool, keep_seed: bool = False) -> None:
        try:
            self._driver.do(self._take_all, scatter, keep_seed or self.seed.typed)
        except InputError as error:
            self._driver.complain(str(error))
        else:
            for field in (self.size, self.map, self.seed) if scatter else (self.map,):
                field.reset()
            self.size.window().setFocus()  # so that the keys work again

    def _take_all(self, scatter: bool, keep_seed: bool) -> None:
        """Nothing changes unless all three fields are good."""
        bench = self._driver.bench
        size_rule = self.tr(
            "The population must be a whole number from {low} to {high}, not “{text}”."
        )
        seed_rule = self.tr("A seed must be a whole number from {low} to {high}, not “{text}”.")
        map_rule = self.tr(
            "There is no map “{text}”. Type a whole number from {low} to {high}, or twin."
        )
        algorithm = self.size.read(
            lambda text: with_setting(bench.scenario.algorithm, "population", text),
            size_rule,
            POPULATION,
        )
        seed = self.seed.read(SEED.parse, seed_rule, SEED)
        budget = bench.scenario.budget
        if budget and algorithm.population > budget:
            rule = self.tr("The population cannot be larger than the budget, {budget} evaluations.")
            raise InputError(fill(rule, budget=budget))

        if means_twin(self.map.text()):
            bench.find_twin_peaks()
        elif self.map.typed:
            bench.set_map(self.map.read(map_named, map_rule, SEED))
        if scatter:
            bench.scatter(algorithm, seed if keep_seed else None)

    def _refresh(self) -> None:
        bench = self._driver.bench
        self.size.show_value(bench.scenario.algorithm.population)
        name = bench.scenario.landscape.name
        self.map.show_value("" if name is None else name)
        self.seed.show_value(bench.scenario.seed)
        for field in self.size, self.map, self.seed:
            field.setEnabled(not bench.making_map)
