"""A form for the rules, made from the settings' own fields."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from landscape_ga.core import Algorithm, InputError
from landscape_ga.runs.catalogue import ALGORITHM_NAMES, ALGORITHMS
from landscape_ga.settings import BUDGET, Choice, Setting, settings_of, values_of
from landscape_ga.ui.commands import CommandButton, Commands
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.inputs import Chooser, Field
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.text import fill, label, setting_text

ALGORITHM = Setting(ALGORITHM_NAMES, "Algorithm")


class Row(QWidget):
    """A setting's title, its editor, and a line of help for the value on show."""

    def __init__(self, key: str, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        title, name = setting_text(setting.title), f"rule_{key}"
        self.editor: Chooser | Field
        if isinstance(setting.allowed, Choice):
            self.editor = Chooser(
                name, title, {each: setting_text(each) for each in setting.allowed.options}
            )
        else:
            self.editor = Field(name, title, setting_text(setting.help))
        self._help: QLabel = label(name=f"help_{key}", quiet=True, wrap=True)
        self._help.setProperty("small", True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.addWidget(label(title), 0, 0)
        grid.addWidget(self.editor, 0, 1)
        grid.addWidget(self._help, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        self.editor.setFixedWidth(150)

    def show_value(self, value: object) -> None:
        allowed = self.setting.allowed
        self.editor.show_value(value)
        text = allowed.options[str(value)] if isinstance(allowed, Choice) else self.setting.help
        self._help.setText(setting_text(text))


class RulesPage(Page):
    def __init__(self, driver: Driver, commands: Commands) -> None:
        super().__init__(driver)
        self._algorithm = self._row("algorithm", ALGORITHM)
        self._rows: dict[tuple[str, str], Row] = {}  # an algorithm's are made when it is chosen
        self._budget = self._row("budget", BUDGET)
        self._form = form = QVBoxLayout()
        form.setSpacing(7)
        form.addWidget(self._algorithm)
        form.addWidget(self._budget)
        self._note = label(name="rules_note", wrap=True)
        self.column.addWidget(CommandButton(commands.defaults, "defaults"))
        self.column.addWidget(self._note)
        self.column.addLayout(form)
        self.column.addStretch(1)
        self.parts = [self._show_rules]

    def _row(self, key: str, setting: Setting) -> Row:
        row = Row(key, setting)
        if isinstance(row.editor, Chooser):
            row.editor.activated.connect(lambda _: self.driver.do(self._take, key, row))
            row.editor.activated.connect(self._show_rules)  # a refused choice gives way
        else:
            row.editor.editingFinished.connect(partial(self._finish_typing, key, row))
        return row

    def _finish_typing(self, key: str, row: Row) -> None:
        """After Enter a refused value stays to be corrected; left behind, it gives way."""
        field = row.editor
        assert isinstance(field, Field)
        if field.typed:
            self.driver.do(self._take, key, row)
        if not (field.hasFocus() and field.typed):
            field.reset()
            if field.hasFocus():
                self.window().setFocus()

    def _take(self, key: str, row: Row) -> None:
        bench, editor = self.bench, row.editor
        value = editor.currentData() if isinstance(editor, Chooser) else editor.read(row.setting)
        algorithm: Algorithm = bench.algorithm
        budget = value if row is self._budget else bench.scenario.budget
        if row is self._algorithm:
            algorithm = algorithm if value == algorithm.name else ALGORITHMS[value]
        elif row is not self._budget:
            algorithm = replace(algorithm, **{key: value})
        if budget and budget < (needed := bench.least_budget(algorithm)):
            rule = self.tr("That needs a budget of at least {needed} evaluations, not {budget}.")
            raise InputError(fill(rule, needed=needed, budget=budget))
        bench.set_rules(algorithm, budget)
        if isinstance(editor, Field):
            editor.reset()
        self._show_rules()

    def _show_rules(self) -> None:
        bench, algorithm = self.bench, self.bench.algorithm
        if algorithm == bench.in_force()[bench.side]:
            self._note.setText(
                self.tr(
                    "A rule changes from this moment on. Another algorithm, size or "
                    "kind of genes starts over."
                )
            )
        else:
            self._note.setText(
                self.tr("These rules take over later in this run, at the blue wedge.")
            )
        self._algorithm.show_value(algorithm.name)
        self._budget.show_value(bench.scenario.budget)
        for key, setting in settings_of(algorithm).items():
            if (algorithm.name, key) not in self._rows:
                self._rows[algorithm.name, key] = row = self._row(key, setting)
                self._form.insertWidget(self._form.count() - 1, row)
                QWidget.setTabOrder(row.editor, self._budget.editor)  # which stays last
        for (name, key), row in self._rows.items():
            # Outside a race, the population's size has its field above the map.
            elsewhere = key == "population" and not bench.racing
            row.setVisible(
                name == algorithm.name and row.setting.applies(algorithm) and not elsewhere
            )
            if name == algorithm.name:
                row.show_value(values_of(algorithm)[key])
