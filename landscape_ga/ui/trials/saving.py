"""Saving the results of trials."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from landscape_ga.core import tr
from landscape_ga.storage.trial_table import writing_trials
from landscape_ga.ui.files.dialogs import ask_to_save
from landscape_ga.ui.files.task_dialog import TaskDialog
from landscape_ga.ui.trials.runner import TrialRunner


def save_trials(
    parent: QWidget, runner: TrialRunner, tasks: TaskDialog, then: Callable[[str], object]
) -> None:
    """Those that are finished once the file is chosen. The others are cancelled."""
    task = runner.task

    def write(path: Path) -> None:
        assert task
        runner.cancel()
        tasks.save(path, writing_trials(task.results[0], path), written)

    def written(news: str) -> None:
        runner.kept = task
        then(news)

    ask_to_save(parent, tr("Save trials"), {"CSV": [".csv"]}, "trials", write)
