"""The menu for the user's own code: templates, running a file, and Reload."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from landscape_ga.core import Work, tr
from landscape_ga.core.assets import EXAMPLES
from landscape_ga.engine import OwnFile
from landscape_ga.storage.files import write_bytes
from landscape_ga.ui.files.dialogs import ask_to_open, ask_to_save
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.widgets import on
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class CodeMenu(QMenu):
    """Only what the user picks here, or names on the command line, is ever run."""

    def __init__(
        self, controller: Controller, commands: Commands, tasks: TaskDialog, window: QWidget
    ) -> None:
        super().__init__(tr("Your own code"), window)
        self._controller, self._tasks, self._window = controller, tasks, window
        self._code, self._kinds = controller.state.code, {tr("Python files"): [".py"]}
        templates = {
            "my_crossover": tr("New crossover…"),
            "my_optimiser": tr("New optimiser…"),
            "my_function": tr("New function…"),
        }
        copies = {
            "de": tr("Differential evolution…"),
            "pso": tr("Particle swarm…"),
            "annealing": tr("Simulated annealing…"),
        }
        rivals = QMenu(tr("Copy of"), self)
        for menu, entries in (self, templates), (rivals, copies):
            for stem, title in entries.items():
                on(menu.addAction(title), partial(self._ask_where, stem))
        self.addMenu(rivals)
        self.addSeparator()
        self.addActions([commands.open_code, commands.reload])
        title = tr("Run a Python file")
        on(commands.open_code, partial(ask_to_open, window, title, self._kinds, self.run_file))
        on(commands.reload, self._load)

    def run_file(self, path: Path) -> None:
        self._controller.do(self._code.choose, path)
        self._load()

    def _load(self) -> None:
        def use(files: list[OwnFile]) -> None:
            self._controller.do(self._code.use, files)

        self._tasks.start(tr("Loading your code…"), self._code.loading(), use)

    def _ask_where(self, stem: str) -> None:
        def copying(path: Path) -> Work[None]:
            write_bytes(path, (EXAMPLES / f"{stem}.py").read_bytes())
            yield None

        def save(path: Path) -> None:
            self._tasks.save(path, copying(path), lambda _: self.run_file(path))

        name = stem if stem.startswith("my_") else f"my_{stem}"
        ask_to_save(self._window, tr("Save your new file"), self._kinds, name, save)
