"""Opening scenarios, lessons and terrain, saving scenarios, and asking before edits are lost."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePath

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from landscape_ga.document import is_document
from landscape_ga.files import printable
from landscape_ga.language import fill, tr
from landscape_ga.problems.terrain.files import READERS, Terrain, open_terrain
from landscape_ga.runs.errand import errand
from landscape_ga.runs.jobs import Work
from landscape_ga.runs.lessons.lesson import Lesson
from landscape_ga.runs.opening import opening
from landscape_ga.runs.saved.replay import replaying
from landscape_ga.runs.saved.state import Saved
from landscape_ga.runs.saved.writing import writing_scenario
from landscape_ga.runs.workbench import Workbench
from landscape_ga.ui.commands import Commands
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.files.chores import Chores
from landscape_ga.ui.files.dialogs import ask_to_open, ask_to_save
from landscape_ga.ui.files.recent import RecentFiles
from landscape_ga.ui.files.unsaved import Unsaved, ask_before_losing
from landscape_ga.ui.inputs import on
from landscape_ga.ui.notice import Notice


def suggested_name(bench: Workbench) -> str:
    """Such as map-28-seed-3."""
    name = PurePath(str(bench.scenario.problem.name)).name
    return re.sub(
        r"\W+", "-", f"{'map ' * bench.on_landscape}{name[:40]} seed {bench.scenario.seed}"
    )


class Documents(QObject):
    lesson_opened = Signal(object)

    def __init__(
        self, driver: Driver, commands: Commands, chores: Chores, notice: Notice, window: QWidget
    ) -> None:
        super().__init__(window)
        self._driver, self._bench = driver, driver.bench
        self._chores, self._notice, self._window = chores, notice, window
        self.recent = RecentFiles(self.open, window)
        terrain = {tr("Terrain"): [*READERS]}
        both = {tr("Scenarios, lessons and terrain"): [".json", *READERS]}
        ask = partial(ask_to_open, window, then=self.open)
        on(commands.open, lambda: ask(tr("Open"), both | {tr("All files"): [""]}))
        on(commands.open_terrain, lambda: ask(tr("Open terrain"), terrain))
        on(
            commands.open_lesson,
            lambda: ask(tr("Open lesson"), {tr("Lessons"): [".json"]}),
        )
        on(commands.save, self.save)
        driver.consent_needed.connect(self._ask_about_edits)

    def open(self, path: Path) -> None:
        title = fill(tr("Opening {name}…"), name=printable(path.name))
        if path.suffix.lower() in READERS and not is_document(path):
            self._load(title, errand(open_terrain, path), partial(self._show_terrain, path))
        else:
            self._load(title, opening(path), partial(self._show, path, ""))

    def replay(self, saved: Saved, path: Path, report: str) -> None:
        title = tr("Replaying the saved run…")
        self._load(title, replaying(saved), partial(self._show, path, report))

    def _load[Result](self, title: str, work: Work[Result], show: Callable[[Result], None]) -> None:
        """Edits are asked about last, so that a file that fails to open costs nothing."""
        self._chores.start(title, work, lambda result: self._driver.do(show, result))

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        """The moment at which it was asked for."""
        self._driver.do(self._bench.halt)
        saved = Saved.of(self._bench)

        def write(path: Path) -> None:
            self._chores.save(path, writing_scenario(saved, path), partial(written, path))

        def written(path: Path, news: str) -> None:
            self._bench.edits.note_saved(saved.scenario.problem.map)
            self.recent.note(path)
            self._notice.dismiss()
            self._driver.tell(news)
            then()

        kinds, name = {tr("Scenarios"): [".json"]}, suggested_name(self._bench)
        ask_to_save(self._window, tr("Save scenario"), kinds, name, write)

    def unsaved(self) -> list[Unsaved]:
        edits = Unsaved(
            tr("Your edits to the terrain are not saved."), tr("Save scenario…"), self.save
        )
        return [edits] if self._bench.edits.unsaved else []

    def _ask_about_edits(self, go_on: Callable[[], object]) -> None:
        def discard() -> None:
            with self._bench.edits.given_up():
                go_on()

        ask_before_losing(self._window, self.unsaved(), go_on, discard)

    def _show_terrain(self, path: Path, terrain: Terrain) -> None:
        self._bench.set_problem(terrain.landscape)
        self.recent.note(path)
        self._notice.say(terrain.report())

    def _show(self, path: Path, report: str, prepared: Workbench | Lesson) -> None:
        if isinstance(prepared, Lesson):
            self.recent.note(path)
            self.lesson_opened.emit(prepared)
            return
        self._bench.take_over(prepared)
        self._notice.say(" ".join(dict.fromkeys([report, *prepared.notes])).strip())
        self.recent.note(path)
