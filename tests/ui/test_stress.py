"""Random use, and things that go wrong. `python -m tests.stress` has the long versions."""

import errno
import multiprocessing
import os

import numpy as np
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from landscape_ga import Genitor
from landscape_ga.engine import Scenario
from landscape_ga.state import Mode
from tests.stress.monkey import Monkey

EXPORTS = {
    "Save scenario…": "kept.json",
    "Export picture…": "kept.png",
    "Export GIF…": "kept.gif",
    "Export data/A row for each bug…": "kept.csv",
    "Export data/The numbers behind the charts…": "kept.csv",
    "Export data/The terrain…": "kept.png",
}


def begin_export(user, item, path):
    """Over a file that has other content."""
    path.write_text("mine")
    user.menu("File", *item.split("/"))
    if save := user.window.findChild(QPushButton, "export_save"):
        save.click()
    user.give_file(path, wait=False)


def assert_untouched(path):
    assert (list(path.parent.iterdir()), path.read_text("utf-8")) == ([path], "mine")


def assert_all_ends_with_the_window(user):
    if not user.window.close():
        user.answer("Discard them")
    QApplication.processEvents()
    assert [
        each
        for each in user.window.findChildren(QTimer)
        if each.isActive() and not each.isSingleShot()
    ] == []
    assert multiprocessing.active_children() == []


def test_random_use(qapp, tmp_path):
    assert Monkey(1, tmp_path).play(250) == []


@pytest.mark.parametrize("item", EXPORTS)
def test_a_full_disk_loses_nothing(user, item, tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    user.click("population", "step", "step")
    before = user.run.saved_population()
    monkeypatch.setattr(os, "fsync", refuse)
    begin_export(user, item, path := tmp_path / EXPORTS[item])
    user.wait_for_tasks()
    assert os.strerror(errno.ENOSPC) in user["notice"].text()
    assert user.run.saved_population() == before
    assert_untouched(path)


@pytest.mark.parametrize("item", [each for each in EXPORTS if "charts" not in each])
def test_cancelling_an_export_and_closing(user_of, land, item, tmp_path):
    user = user_of(Scenario(land, (Genitor(30_000),), seed=1))
    user.click("population")
    begin_export(user, item, path := tmp_path / EXPORTS[item])
    QApplication.processEvents()
    assert (user.window.tasks.busy, user.window.close()) == (True, False)
    user["cancel_task"].click()
    assert_all_ends_with_the_window(user)
    assert_untouched(path)


@pytest.mark.parametrize("job", ["map", "forecast", "go", "terrain", "lesson", "trials", "study"])
def test_closing_during_other_work(user, job, tmp_path, qtbot):
    np.save(tmp_path / "map.npy", np.eye(900))
    {
        "map": lambda: user.press("l"),
        "forecast": lambda: user.press("t", "p", "h"),
        "go": lambda: user.click("population", "go"),
        "terrain": lambda: user.window.documents.open(tmp_path / "map.npy"),
        "lesson": lambda: user.menu("Lessons", "9  Bits and schemata"),
        "trials": lambda: (user.press("i"), user.type("trial_count", "5000")),
        "study": lambda: user.menu(
            "Experiment", "Published studies", "Following an oscillating target"
        ),
    }[job]()
    if job in ("terrain", "trials", "study", "forecast"):
        qtbot.waitUntil(lambda: bool(multiprocessing.active_children()))
    else:
        assert user.state.experiment.mode is not Mode.EMPTY or user.window.tasks.busy
    assert_all_ends_with_the_window(user)


@pytest.mark.parametrize("job", ["trials", "study", "terrain"])
def test_a_worker_that_dies_is_reported(user, job, tmp_path, qtbot):
    user.click("population")
    before = user.run.saved_population()
    if job == "trials":
        user.press("i")
        user.type("trial_count", "5000")
    elif job == "study":
        user.menu("Experiment", "Published studies", "Following an oscillating target")
    else:
        np.save(tmp_path / "map.npy", np.eye(900))
        user.window.documents.open(tmp_path / "map.npy")
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()))
    multiprocessing.active_children()[0].kill()
    message, words = (
        (user["notice"], "broke off") if job == "terrain" else (user[f"{job}_message"], "died")
    )
    qtbot.waitUntil(lambda: words in message.text())
    assert (user.run.saved_population(), multiprocessing.active_children()) == (before, [])
