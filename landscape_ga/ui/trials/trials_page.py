"""Where trials are set up, started and cancelled."""

import re
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.captions.phrases import describe, within_sentence
from landscape_ga.core import CodeError, InputError, Problem, fill, language, tr
from landscape_ga.engine import ALGORITHMS, choices, objection, unusual, usual_rules
from landscape_ga.problems.duel import Duel, DuelSettings
from landscape_ga.settings import Choice, Setting, as_text, settings_of
from landscape_ga.trials import TRIALS, Plan, distinct, sweep_duel
from landscape_ga.ui.bars.run_fields import RunFields
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.trials.saving import save_trials
from landscape_ga.ui.widgets import (
    Chooser,
    Field,
    add_parts,
    button,
    control,
    label,
    progress_bar,
    restyle,
)
from landscape_ga.ui.window.controller import Controller


class TrialsPage(Page):
    """A form that makes a `Plan`, with Run, Cancel and Save."""

    def __init__(
        self, controller: Controller, runner: TrialRunner, tasks: TaskDialog, fields: RunFields
    ) -> None:
        super().__init__(controller)
        self._runner, self._tasks, self._fields = runner, tasks, fields
        self._subject = label(name="trials_subject", wrap=True)
        self._count = Field("trial_count", tr("Trials"), tr("How many runs of each"), 200)
        self._maps = Chooser("trial_maps", tr("On"), {})
        self._applet = control(QCheckBox(), "against_applet")
        self._rivals = {
            each: control(QCheckBox(within_sentence(each.title)), f"against_{each.name}")
            for each in ALGORITHMS.values()
            if not each.is_sized
        }
        self._sweep = Chooser("sweep_setting", tr("Sweep"), {})
        self._values = Field("sweep_values", tr("Values"), tr("With commas between them"))
        self._sweepable: dict[str, str] | None = None  # with values worth trying
        tip = tr("Run many times, on all cores")
        self._start = button("run_trials", "", self._start_or_cancel, "Ctrl+Return", tip)
        text, tip = tr("Save as CSV…"), tr("Save a row for each run")
        self._save = button("save_trials", text, self._ask_where_to_save, "Ctrl+E", tip)
        self._progress = progress_bar("trials_progress")
        self._message = label(name="trials_message", wrap=True)

        self._form = form = QFormLayout()
        form.setVerticalSpacing(7)
        for editor in self._count, self._maps, self._sweep, self._values:
            form.addRow(label(editor.accessibleName()), editor)
        for index, box in enumerate([self._applet, *self._rivals.values()]):
            form.addRow(label("" if index else tr("Against")), box)
        add_parts(self.column, self._subject, form)
        add_parts(self.column, self._start, self._progress, self._message, self._save, 1)

        self._sweep.activated.connect(self._suggest_values)
        for field in self._count, self._values:
            field.returnPressed.connect(self._begin)
        runner.progressed.connect(self._show_progress)
        self.parts = [self._show_subject]
        self._show_progress()

    def _show_subject(self) -> None:
        scenario = self.experiment.scenario
        names = "; ".join(
            describe(each, unusual(scenario.problem, each, scenario.algorithms))
            for each in scenario.algorithms
        )
        text = tr(
            "One run proves nothing. Trials repeat the chosen rules with many seeds: {names}."
        )
        self._subject.setText(fill(text, names=names))
        first, problem = scenario.algorithms[0], scenario.problem
        settings = {
            key: _offered(key, each, problem)
            for key, each in self._settings().items()
            if each.applies(first)
        }
        maps = {"own": tr("this map, from my founders")} if scenario.founders else {}
        self._maps.offer(maps | {"this": tr("this map"), "fresh": tr("a fresh map each time")})
        sweepable = {key: values for key, values in settings.items() if "," in values}
        self._form.setRowVisible(self._maps, bool(self.experiment.display.terrain))
        self._applet.setText(tr(self.experiment.display.usual_rules))
        if sweepable != self._sweepable:
            self._sweepable, kept = sweepable, self._sweep.currentData()
            titles = {key: within_sentence(self._settings()[key].title) for key in sweepable}
            self._sweep.offer({"": tr("nothing"), **titles})
            self._sweep.show_value(kept if kept in titles else "")
            self._suggest_values()

    def _settings(self) -> dict[str, Setting]:
        """Those that can be swept: a duel's, and the algorithm's."""
        scenario = self.experiment.scenario
        of_duel = settings_of(DuelSettings()) if isinstance(scenario.problem, Duel) else {}
        return of_duel | settings_of(scenario.algorithms[0])

    def _suggest_values(self) -> None:
        values = (self._sweepable or {}).get(self._sweep.currentData(), "")
        self._form.setRowVisible(self._values, bool(values))
        self._values.show_value(values)
        self._values.setCursorPosition(0)
        if self._message.property("complaint"):
            self._say("")

    def _start_or_cancel(self) -> None:
        if self._runner.running:
            self._runner.cancel()
        else:
            self._begin()

    def _begin(self) -> None:
        if self._runner.running or not self._fields.take():
            return
        try:
            self._runner.start(self._plan())
        except InputError as error:
            self._say(str(error), complaint=True)
        else:
            self.window().setFocus()

    def _plan(self) -> Plan:
        scenario, count = self.experiment.scenario, self._count.read(Setting(TRIALS))
        are_versions = all(
            each.own_code for each in scenario.algorithms
        )  # the newer is on the right
        first, *others = scenario.algorithms[:: -1 if are_versions else 1]
        algorithms: list[Algorithm] = [first]
        key = self._sweep.currentData()
        duels: list[Problem] = []
        if setting := self._settings().get(key):
            texts = _listed(self._values.text(), setting)
            values = [self._values.read(setting, text) for text in texts]
            if key in settings_of(first):
                algorithms = [replace(first, **{key: value}) for value in values]
            else:
                duels = sweep_duel(scenario.problem, {key: list(map(as_text, values))})
        algorithms += others
        if self._applet.isChecked():
            algorithms.append(usual_rules(scenario.problem, first))
        algorithms += [each for each, box in self._rivals.items() if box.isChecked()]
        fresh = self.experiment.display.terrain and self._maps.currentData() == "fresh"
        problem = None if fresh else scenario.problem
        founders = scenario.founders if self._maps.currentData() == "own" else ()
        if (fresh and duels) or (founders and key in ("population", "founders_a")):
            raise InputError(tr("This sweep would change nothing there. Choose “this map”."))
        plan = Plan(
            problem,
            distinct(algorithms),
            count,
            scenario.seed,
            scenario.budget,
            start=founders,
            variants=duels,
        )
        for field in self._count, self._values:
            field.show_value(field.text())
            field.reset()
        return plan

    def _show_progress(self) -> None:
        results, running = self._runner.results, self._runner.running
        self._start.setText(tr("Cancel") if running else tr("Run trials"))
        restyle(self._start, "next", not running)
        finished = len(results.finished) if results else 0
        self._save.setEnabled(bool(finished) and not running)
        self._progress.setVisible(running)
        if not results:
            return
        self._progress.setRange(0, results.plan.trials)
        self._progress.setValue(finished)
        failed = bool(self._runner.task and self._runner.task.error)
        if isinstance(error := self._runner.task and self._runner.task.error, CodeError):
            self._say(str(error), complaint=True)
            return
        if failed:
            text = tr("A worker process died. The {finished} finished trials are kept.")
        elif running or results.complete:
            text = tr("{finished} of {count} trials are finished.")
        else:
            text = tr("Cancelled. The {finished} finished trials are kept.")
        self._say(fill(text, finished=finished, count=results.plan.trials), failed)

    def _ask_where_to_save(self) -> None:
        save_trials(self, self._runner, self._tasks, self._say)

    def _say(self, text: str, complaint: bool = False) -> None:
        restyle(self._message, "complaint", complaint)
        self._message.setText(text)


def _offered(key: str, setting: Setting, problem: Problem) -> str:
    """The values that a sweep of this setting suggests, with commas between them."""
    if isinstance(setting.allowed, Choice):
        return ", ".join(map(tr, choices(problem, key, setting.allowed.options)))
    return "" if objection(problem, key, 1) else setting.examples


def _listed(text: str, setting: Setting) -> list[str]:
    """Where numbers have a decimal comma, one between digits does not separate."""
    separator = r";|(?<!\d),|,(?!\d)" if language.current.point == "," else "[;,]"
    options = setting.allowed.options if isinstance(setting.allowed, Choice) else ()
    names = {tr(name).lower(): name for name in options}
    return [names.get(each.lower(), each) for each in map(str.strip, re.split(separator, text))]
