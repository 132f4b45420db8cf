"""A form for the rules, made from the settings' own fields."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from landscape_ga.core import Problem, tr
from landscape_ga.engine import ALGORITHM_NAMES, LANDSCAPE, PROBLEM_NAMES, choices, kind_of
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import BUDGET, Choice, Setting, Settings, settings_of
from landscape_ga.state import set_algorithm, set_rules
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets import Chooser, CommandButton, Field, add_parts, label, vbox
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller

KEEP = ""  # stands for a value that is on show, but cannot be chosen
ALGORITHM = Setting(ALGORITHM_NAMES, "Algorithm")
PROBLEM = Setting(
    Choice({LANDSCAPE: "A map, where fitness is height.", **PROBLEM_NAMES.options}), "Problem"
)


class Row(QWidget):
    """A setting's title, its editor, and a line of help for the value on show."""

    def __init__(self, key: str, setting: Setting) -> None:
        super().__init__()
        self.key, self.setting = key, setting
        title, name = tr(setting.title), f"rule_{key}"
        self.editor: Chooser | Field
        if isinstance(setting.allowed, Choice):
            self.editor = Chooser(name, title, {})
        else:
            self.editor = Field(name, title, tr(setting.help))
        self._help = label(name=f"help_{key}", quiet=True, wrap=True)
        self._help.setProperty("small", True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.addWidget(label(title), 0, 0)
        grid.addWidget(self.editor, 0, 1)
        grid.addWidget(self._help, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        self.editor.setFixedWidth(150)

    def show_value(self, value: object, problem: Problem) -> None:
        allowed = self.setting.allowed
        text = tr(self.setting.help)
        if isinstance(self.editor, Chooser) and isinstance(allowed, Choice):
            offered = {each: tr(each) for each in choices(problem, self.key, allowed.options)}
            is_own = value not in allowed.options
            text = tr("Your own code.") if is_own else tr(allowed.options[str(value)])
            if is_own or value not in offered:
                offered[KEEP], value = str(value) if is_own else tr(str(value)), KEEP
            self.editor.offer(offered)
        self.editor.show_value(value)
        self._help.setText(text)


class RulesPage(Page):
    """A row for each setting that matters."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(controller)
        self._problem = self._row("problem", PROBLEM)
        self._algorithm = self._row("algorithm", ALGORITHM)
        self._rows: dict[tuple[str, str], Row] = {}  # by owner and key; made when it is chosen
        self._budget = self._row("budget", BUDGET)
        self._form = vbox(self._problem, self._algorithm, self._budget, spacing=7)
        self._note = label(name="rules_note", wrap=True)
        defaults = CommandButton(commands.defaults, "defaults")
        add_parts(self.column, defaults, self._note, self._form, 1)
        self.parts = [self._show_rules]

    def _row(self, key: str, setting: Setting) -> Row:
        row = Row(key, setting)
        if isinstance(row.editor, Chooser):
            row.editor.activated.connect(lambda _: self.controller.do(self._take, row))
            row.editor.activated.connect(self._show_rules)  # a refused choice gives way
        else:
            row.editor.editingFinished.connect(partial(self._finish_typing, row, row.editor))
        return row

    def _finish_typing(self, row: Row, field: Field) -> None:
        """After Enter a refused value stays to be corrected; left behind, it gives way."""
        if field.typed:
            self.controller.do(self._take, row)
        if not (field.hasFocus() and field.typed):
            field.reset()
            if field.hasFocus():
                self.window().setFocus()

    def _take(self, row: Row) -> None:
        """A row of an algorithm or problem that has just been left changes nothing."""
        editor, experiment, maps = row.editor, self.experiment, self.controller.state.maps
        problem, algorithm = experiment.problem, experiment.algorithm
        value = editor.currentData() if isinstance(editor, Chooser) else editor.read(row.setting)
        change = {row.key: value}
        if value == KEEP and isinstance(editor, Chooser):
            return
        if row is self._problem:
            maps.choose_problem(value)
        elif isinstance(problem, Objective) and row is self._rows.get((problem.name, row.key)):
            maps.set_problem(replace(problem, **change))
        elif row is self._budget:
            set_rules(experiment, algorithm, value)
        elif row is self._rows.get((algorithm.name, row.key)):
            set_rules(experiment, replace(algorithm, **change), experiment.scenario.budget)
        elif row is self._algorithm:
            set_algorithm(experiment, value)
        if isinstance(editor, Field):
            editor.reset()
        self._show_rules()

    def _show_rules(self) -> None:
        algorithm, problem = self.experiment.algorithm, self.experiment.problem
        note = tr(
            "A rule changes from this moment on. Another algorithm, size or "
            "kind of genes starts over."
        )
        if algorithm != self.experiment.in_force()[self.view.side]:
            note = tr("These rules take over later in this run, at the blue wedge.")
        self._note.setText(note)
        self._problem.show_value(next(iter(problem.own_code), kind_of(problem)), problem)
        self._algorithm.show_value(algorithm.name, problem)
        self._budget.show_value(self.experiment.scenario.budget, problem)
        shown = self._show_settings(algorithm, before=self._budget)
        if isinstance(problem, Objective):
            shown += self._show_settings(problem, before=self._algorithm)
        for row in self._rows.values():
            row.setVisible(row in shown)

    def _show_settings(self, owner: Settings, before: Row) -> list[Row]:
        """Returns the rows of those that matter."""
        problem, shown = self.experiment.problem, []
        for key, setting in settings_of(owner).items():
            if (owner.name, key) not in self._rows:
                self._rows[owner.name, key] = row = self._row(key, setting)
                self._form.insertWidget(self._form.indexOf(before), row)
                QWidget.setTabOrder(before.editor.previousInFocusChain() or self, row.editor)
            self._rows[owner.name, key].show_value(getattr(owner, key), problem)
            # Outside a race, the population's size has its field above the map.
            elsewhere = key == "population" and not self.experiment.racing
            pointless = key == "encoding" and problem.space.bits <= 2
            pointless |= key in ("sharing", "mating_radius") and not self.experiment.display.terrain
            if setting.applies(owner) and not (elsewhere or pointless):
                shown.append(self._rows[owner.name, key])
        return shown
