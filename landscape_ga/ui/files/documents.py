"""Opening scenarios, lessons and terrain, saving scenarios, and asking before edits are lost."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from landscape_ga.core import Work, fill, printable, tr
from landscape_ga.core.workers import in_worker
from landscape_ga.engine import is_python
from landscape_ga.lessons.lesson import Lesson
from landscape_ga.lessons.reading import opening
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.terrain.files import READERS, Terrain, open_terrain
from landscape_ga.state import AppState, Experiment
from landscape_ga.storage.json_values import is_document
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.restoring import restoring
from landscape_ga.storage.scenarios.writing import writing_scenario
from landscape_ga.trials import Results, TrialTask
from landscape_ga.ui.bars.notice_bar import NoticeBar
from landscape_ga.ui.files.dialogs import ask_to_open, ask_to_save
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.files.unsaved import Unsaved, ask_before_losing
from landscape_ga.ui.menus.recent_files import RecentFiles
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.trials.saving import save_trials
from landscape_ga.ui.widgets import on
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


def suggested_name(experiment: Experiment) -> str:
    """Such as map-28-seed-3."""
    if student := experiment.scenario.student:
        return re.sub(r"\W+", "-", f"{student.name} {experiment.problem.name}")
    name, prefix = PurePath(str(experiment.problem.name)).name, experiment.display.pick("map ", "")
    return re.sub(r"\W+", "-", f"{prefix}{name[:40]} seed {experiment.scenario.seed}")


class Documents(QObject):
    """The File menu's Open and Save."""

    lesson_opened = Signal(object)
    code_accepted = Signal(object)  # the path of a Python file that is to be run

    def __init__(
        self,
        controller: Controller,
        commands: Commands,
        tasks: TaskDialog,
        notice: NoticeBar,
        runner: TrialRunner,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._controller, self._runner = controller, runner
        self._experiment, self._editor = controller.state.experiment, controller.state.editor
        self._maps, self._commands = controller.state.maps, commands
        self._tasks, self._notice, self._window = tasks, notice, window
        self.recent = RecentFiles(self.open, window)
        terrain = {tr("Terrain"): [*READERS]}
        both = {tr("Scenarios, lessons and terrain"): [".json", *READERS]}
        ask = partial(ask_to_open, window, then=self.open)
        on(commands.open, lambda: ask(tr("Open"), both | {tr("All files"): [""]}))
        on(commands.open_terrain, lambda: ask(tr("Open terrain"), terrain))
        on(commands.open_lesson, lambda: ask(tr("Open lesson"), {tr("Lessons"): [".json"]}))
        on(commands.save, self.save)
        controller.consent_needed.connect(self._ask_about_edits)

    def open(self, path: Path) -> None:
        title = tr("Opening {name}…", name=printable(path.name))
        if is_python(path) and not is_document(path):
            text = tr("{0} is a program, and can do all that you can. Run it only if you trust it.")
            accept = partial(self.code_accepted.emit, path)
            self._notice.offer(fill(text, printable(path.name)), tr("Run it"), accept)
        elif path.suffix.lower() in READERS and not is_document(path):
            self._load(title, in_worker(open_terrain, path), partial(self._show_terrain, path))
        else:
            self._load(title, opening(path), partial(self._show, path, ""))

    def replay(self, saved: SavedScenario, path: Path, report: str) -> None:
        title = tr("Replaying the saved run…")
        self._load(title, restoring(saved), partial(self._show, path, report))

    def _load[Result](self, title: str, work: Work[Result], show: Callable[[Result], None]) -> None:
        """Edits are asked about last, so that a file that fails to open costs nothing."""
        self._tasks.start(title, work, lambda result: self._controller.do(show, result))

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """Saves the run as it stands now, however long the choice of a file takes."""
        self._controller.do(self._experiment.halt)
        moment, runner = SavedScenario.of(self._controller.state), self._runner

        def write(path: Path) -> None:
            task, is_whole = runner.task, not runner.running
            saved = replace(moment, trials=task.results[0] if task and task.done else None)
            self._tasks.save(
                path,
                writing_scenario(saved, path),
                partial(written, path, task if is_whole else None),
            )

        def written(path: Path, task: TrialTask | None, news: str) -> None:
            runner.kept = task or runner.kept
            self._editor.note_saved(display_of(moment.scenario.problem).map)
            self.recent.note(path)
            self._notice.dismiss()
            self._controller.tell(news)
            then()

        kinds, name = {tr("Scenarios"): [".json"]}, suggested_name(self._experiment)
        ask_to_save(self._window, tr("Save scenario"), kinds, name, write)

    def unsaved(self) -> list[Unsaved]:
        text = tr("Your edits to the terrain are not saved.")
        return [Unsaved(text, tr("Save scenario…"), self.save)] if self._editor.unsaved else []

    def unsaved_trials(self) -> list[Unsaved]:
        def save_finished(then: Callable[[], object]) -> None:
            save_trials(self._window, self._runner, self._tasks, lambda _: then())

        if not self._runner.is_unsaved:
            return []
        if self._runner.running:
            text = tr("Your trials are still running, and their results are not saved.")
            return [Unsaved(text, tr("Save as CSV…"), save_finished)]
        text = tr("The results of your trials are not saved.")
        return [Unsaved(text, tr("Save scenario…"), self.save)]

    def _ask_about_edits(self, go_on: Callable[[], object]) -> None:
        def discard() -> None:
            with self._editor.given_up():
                go_on()

        ask_before_losing(self._window, self.unsaved(), go_on, discard)

    def _show_terrain(self, path: Path, terrain: Terrain) -> None:
        self._maps.set_problem(terrain.landscape)
        self.recent.note(path)
        self._notice.say(terrain.report())

    def _show(self, path: Path, report: str, prepared: AppState | Lesson) -> None:
        if isinstance(prepared, Lesson):
            self.lesson_opened.emit(prepared)
        else:
            self._controller.state.take_over(prepared)
            self._notice.say(" ".join(dict.fromkeys([report, *prepared.notes])).strip())
            if prepared.trials:
                self._show_trials(prepared.trials)
        self.recent.note(path)

    def _show_trials(self, results: Results) -> None:
        def adopt() -> None:
            self._runner.adopt(results)
            if not self._experiment.playback:  # there is nothing else to see
                self._commands.trials.trigger()
            elif self._notice.isHidden():
                text = tr("This scenario also has the results of trials.")
                self._notice.offer(text, tr("Show them"), self._commands.trials.trigger)

        ask_before_losing(self._window, self.unsaved_trials(), adopt, adopt)
