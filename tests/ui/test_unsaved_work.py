"""Quitting, a lesson, another language and Ctrl-C lose no work without asking."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from landscape_ga.engine import Scenario
from landscape_ga.state import AppState
from landscape_ga.storage.scenarios.reading import read_scenario
from landscape_ga.ui.window.application import Application
from landscape_ga.ui.window.languages import speak
from tests.helpers import in_use
from tests.ui.user import User

ISLANDS = "Experiment", "Published studies", "Islands with PCA on, off and mixed"


def start_saving(user, path):
    user.click("population")
    user.menu("File", "Save scenario…")
    user.give_file(path, wait=False)


def run_trials(user, qtbot, count=4):
    user.press("i")
    user.type("trial_count", str(count))
    qtbot.waitUntil(lambda: user.window.runner.task.done >= 4, timeout=60_000)
    qtbot.waitUntil(lambda: count > 4 or not user.window.runner.running)
    return user.window.runner.results


def test_quitting_waits_for_a_file(user, tmp_path):
    start_saving(user, tmp_path / "a.json")
    user.menu("File", "Quit")
    user.wait_for_tasks()
    assert not user.window.isVisible()
    assert read_scenario(tmp_path / "a.json").moment == 200


def test_the_window_stays_if_that_file_fails(user, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "replace", in_use)
    start_saving(user, tmp_path / "a.json")
    user.menu("File", "Quit")
    user.wait_for_tasks()
    assert (user.window.isVisible(), "Cannot write" in user["notice"].text()) == (True, True)


@pytest.mark.parametrize("count", [4, 100_000])
def test_quitting_asks_about_trials_and_can_save_them(user, qtbot, tmp_path, count):
    run_trials(user, qtbot, count)
    user.menu("File", "Quit")
    user.answer("Cancel")
    assert (user.window.isVisible(), user.window.runner.running) == (True, count > 4)
    user.menu("File", "Quit")
    user.answer("Save as CSV…" if count > 4 else "Save scenario…")
    user.give_file(path := tmp_path / ("trials.csv" if count > 4 else "trials.json"))
    assert not user.window.isVisible()
    if count > 4:
        assert len(path.read_text("utf-8").splitlines()) > 4
    else:
        assert read_scenario(path).trials.complete


def test_a_lessons_trials_run_beside_the_users_own(user, qtbot, tmp_path):
    own = run_trials(user, qtbot)
    (tmp_path / "a.json").write_text(
        """{"format": "landscape-ga lesson", "version": 1, "title": "T", "pages": [{"text": "A",
        "scenario": {"map": 7, "seed": 1}, "trials": {"count": 6, "of": [{}, "random"]}}]}"""
    )
    user.window.documents.open(tmp_path / "a.json")
    user.wait_for_tasks()
    qtbot.waitUntil(lambda: user["trial_summary"].rowCount() == 2, timeout=60_000)
    user.press("i")
    assert (user.window.runner.results, user["trial_summary"].rowCount()) == (own, 1)


def test_a_study_is_asked_about_while_it_runs_and_until_it_is_saved(user, qtbot, tmp_path):
    user.menu("Experiment", "Published studies", "Following an oscillating target")
    study = user.window.studies
    user.window.close()
    assert "not finished" in user.dialog(QMessageBox).text()
    user.answer("Cancel")
    qtbot.waitUntil(lambda: bool(study.findings), timeout=60_000)
    user.click("study_run")
    for giving_up in study.close, lambda: user.menu(*ISLANDS):
        giving_up()
        user.answer("Cancel")
        assert (study.isVisible(), study.runner.running) == (True, True)
    user.click("study_run")
    user.window.close()
    user.answer("Save table…")
    user.give_file(tmp_path / "table.csv")
    qtbot.waitUntil(lambda: not user.window.isVisible())
    assert "GARB" in (tmp_path / "table.csv").read_text("utf-8")


def test_another_language_keeps_trials_a_study_and_a_file(land, qtbot, tmp_path):
    application = Application(AppState(Scenario(land, seed=3)), "en")
    user = User(window=application.window)
    trials = run_trials(user, qtbot)
    user.press(Qt.Key.Key_D)
    start_saving(user, tmp_path / "a.json")
    user.menu(*ISLANDS)
    task = user.window.studies.runner.task
    user.menu("View", "Language", "Deutsch")
    qtbot.waitUntil(lambda: application.window is not user.window)
    window = application.window
    kept = window.runner.results, window.runner.is_unsaved, window.studies.runner.task
    running = window.studies.isVisible() and window.studies.runner.running
    window.close_anyway()
    window.deleteLater()
    speak("en")
    assert (*kept, running, (tmp_path / "a.json").exists()) == (trials, False, task, True, True)


# The real program, which does something, and then says that it is ready for a signal.
PROGRAM = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from landscape_ga import __main__
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from landscape_ga.ui.window.main_window import MainWindow

def slowly(work):
    for piece in work:
        __import__("time").sleep(0.01)
        yield piece

def begin(window, state):
    if ACTION == "edit":
        state.maps.edit(lambda edits: edits.add_pyramid((99, 99), False))
    if ACTION == "save":
        path = Path("a.json")
        saved = SavedScenario.of(state)
        window.tasks.save(path, slowly(writing_scenario(saved, path)), str)
    QTimer.singleShot(50, lambda: print(flush=True))
    QTimer.singleShot(30_000, window.close_anyway)

ACTION, MainWindow.show = sys.argv.pop(), lambda window: (
    MainWindow.setVisible(window, True), begin(window, window.controller.state)
)
sys.exit(__main__.main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="signals work otherwise there")
@pytest.mark.parametrize(("action", "files"), [("idle", []), ("edit", []), ("save", ["a.json"])])
def test_ctrl_c_closes_the_window_as_quit_does(tmp_path, action, files):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM, action], cwd=tmp_path, **pipes
    ) as program:
        program.stdout.readline()
        program.send_signal(signal.SIGINT)
        if action == "edit":
            assert any("Not all is saved" in line for line in program.stderr)
            assert program.poll() is None
            program.send_signal(signal.SIGINT)
        assert "Traceback" not in program.stderr.read()
    assert [each.name for each in tmp_path.iterdir()] == files
    assert program.returncode == (0 if files else 130)
