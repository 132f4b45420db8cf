"""Own terrain, scenarios and exports, through the window."""

import json
import multiprocessing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from landscape_ga import Landscape, open_terrain
from landscape_ga.engine import Scenario
from landscape_ga.state import Layer, Mode
from tests.helpers import in_use
from tests.storage.test_scenarios import changed, content


def open_file(user, path):
    user.menu("File", "Open…")
    user.give_file(path)


@pytest.fixture
def editor(user):
    user.press("e")
    user.click_map((100, 100))
    return user


def test_presets_and_levels_from_the_menu(user):
    user.menu("Landscape", "Fractal levels", "3")
    assert user["map"].text() == "28:3"
    user.menu("Landscape", "Simple shapes", "Trap")
    assert (user["map"].text(), user.numbers("status_landscape")[-1]) == ("trap", 250)
    assert "leads away" in user.caption


def test_raising_digging_and_undoing(user, land):
    user.click("population")
    user.press("e")
    user["pyramid_reach"].setValue(10)
    user["pyramid_height"].setValue(30)
    user.click_map((100, 100))
    user.click_map((300, 200), Qt.MouseButton.RightButton)
    user.click("dig")
    user.click_map((150, 170))
    change = user.state.experiment.display.map.heights - land.heights
    assert (change[100, 100], change[200, 300], change[170, 150]) == (30, -30, -30)
    assert np.count_nonzero(change > 0) == 19 * 19
    assert (user.state.experiment.mode, user["map"].text()) == (Mode.EMPTY, "28 edited")
    user.click("undo", "undo", "undo")
    assert user.state.experiment.display.map is land
    user.click("redo", "population")
    assert (user.run.seed, user.run.problem.heights[100, 100]) == (3, land.heights[100, 100] + 30)
    assert not user["edit_bar"].isVisible()


@pytest.mark.parametrize(
    "discarding",
    [
        lambda user: user.click("landscape"),
        lambda user: user.press("t"),
        lambda user: user.menu("Landscape", "Simple shapes", "Cone"),
        lambda user: user.type("map", "5"),
        lambda user: user.window.close(),
    ],
)
def test_edits_are_not_discarded_without_asking(editor, discarding):
    edited = editor.state.experiment.display.map
    discarding(editor)
    editor.answer("Cancel")
    assert (editor.state.experiment.display.map, editor.state.experiment.mode) == (
        edited,
        Mode.EMPTY,
    )
    assert editor.window.isVisible()
    discarding(editor)
    editor.answer("Discard them")
    gone = editor.state.experiment.display.map is not edited or not editor.window.isVisible()
    assert gone


def test_saving_the_edits_goes_on_with_what_was_asked(editor, tmp_path):
    edited = editor.state.experiment.display.map
    editor.menu("Landscape", "Simple shapes", "Cone")
    editor.answer("Save scenario…")
    editor.give_file(tmp_path / "mine")
    assert editor["map"].text() == "cone"
    editor["recent"].aboutToShow.emit()
    editor["recent"].actions()[0].trigger()
    editor.wait_for_tasks()
    assert (editor.state.experiment.display.map.heights == edited.heights).all()


def test_a_failed_save_or_open_loses_nothing(editor, tmp_path, monkeypatch):
    edited = editor.state.experiment.display.map
    editor.menu("File", "Save scenario…")
    monkeypatch.setattr(Path, "replace", in_use)
    editor.give_file(tmp_path / "locked.json")
    assert "Cannot write" in editor["notice"].text()
    (tmp_path / "&lt;bad.json").write_text("{")
    open_file(editor, tmp_path / "&lt;bad.json")
    assert "&lt;bad.json': it is damaged" in editor["notice"].text()
    assert editor["notice"].textFormat() == Qt.TextFormat.PlainText
    assert not editor.dialog(QMessageBox)
    assert (editor.state.experiment.display.map, editor.state.editor.unsaved) == (edited, True)


def test_a_saved_moment_looks_the_same_in_another_window(user, user_of, tmp_path):
    user.click("population", "step", "step", "step")
    user.press("5")
    user.zoom((200, 150), 3)
    user.let_pass(2)
    before, caption = user.pixels(), user.caption
    user.menu("File", "Save scenario…")
    user.give_file(tmp_path / "moment")
    assert user["status_hint"].text() == "Saved as moment.json."

    other = user_of(Scenario())
    open_file(other, tmp_path / "moment.json")
    assert (other.caption, other["seed"].text()) == (caption, "3")
    assert (other.pixels() != before).any(axis=2).mean() < 0.002
    other.click("back", "back", "back")
    assert "100 bugs were scattered" in other.caption


def test_a_lost_past_is_announced(user, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(changed(content("race"), ["seed"], 99)))
    open_file(user, tmp_path / "a.json")
    assert "past is unavailable" in user["notice"].text()
    assert "before evaluation 31 is unavailable" in user["rules_in_force"].text()
    assert (user["back"].isEnabled(), user["step"].text()) == (False, "Step: Selection")


def test_a_long_replay_shows_progress_and_can_be_cancelled(user, tmp_path, qtbot):
    endless = changed(content("no-population"), ["runs"], [{"algorithm": "random"}])
    endless |= {"budget": 10**9, "moment": {"evaluations": 10**9}}
    (tmp_path / "a.json").write_text(json.dumps(endless))
    user.click("population", "step")
    run = user.run
    user.window.documents.open(tmp_path / "a.json")
    qtbot.waitUntil(user["task_progress"].isVisible)
    user.click("cancel_task")
    assert (user.window.tasks.busy, user.run, run.steps) == (False, run, 1)


def test_cancelling_ends_the_reading_process(user, tmp_path, qtbot):
    (tmp_path / "a.csv").write_text(("1.5," * 999 + "2\n") * 1000)
    user.window.documents.open(tmp_path / "a.csv")
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()))
    (process,) = multiprocessing.active_children()
    user.window.close()
    assert process.exitcode
    assert user["map"].text() == "28"


def test_dropping_a_file_on_the_map_opens_it(user, tmp_path):
    (tmp_path / "hill.csv").write_text("a;b;c\n0,5;2;\n3;1;2,5\n")
    user.point_at((300, 200))  # which the new map does not have
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "hill.csv")])
    place = user["canvas"].mapTo(user.window, QPoint(400, 300))
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in QDragEnterEvent, QDropEvent:
        QApplication.sendEvent(user.window.windowHandle(), kind(QPointF(place), *how))
    user.wait_for_tasks()
    assert user.state.experiment.display.map.heights.tolist() == [[0, 600, 0], [1000, 200, 800]]
    assert "Missing cells, made the lowest ground: 1." in user["notice"].text()
    user.click("population")
    user.finish()
    assert "on 6 points" in user.caption


def test_the_relief_turns_and_its_bugs_can_be_chosen(user):
    assert Layer.RELIEF not in user.state.view.layers
    user.click("population", "step")
    user.let_pass(2)
    child = user.state.experiment.timeline.event.child
    flat = user.place_of(child.genome)
    user.press("7")
    places = [user.place_of(child.genome)]
    user.drag(150, 120)
    places.append(user.place_of(child.genome))
    assert len({(each.x(), each.y()) for each in [flat, *places]}) == 3
    assert user.colour_at(child.genome) == "#fff23d"
    user.point_at(child.genome)
    assert user.numbers("status_landscape")[:2] == pytest.approx(child.genome, abs=3)
    user.click_map(child.genome)
    assert user.state.view.chosen == child


def test_in_the_relief_higher_ground_stands_higher_and_hides_what_is_behind(user_of):
    heights = np.zeros((100, 100), int)
    heights[48:52] = 100
    user = user_of(Scenario(Landscape(heights), seed=1))
    user.press("7")
    assert user.place_of((50, 49)).y() < user.place_of((50, 46)).y() - 50
    behind, before = user["canvas"].view.opacities(np.array([50, 50]), np.array([42, 60]))
    assert behind < before == 1
    user.press("f")
    assert user.place_of((50, 49)).y() > user.place_of((50, 46)).y()


def test_pictures_are_saved_and_copied(user, tmp_path):
    user.click("population", "step")
    user.menu("File", "Export picture…")
    user.pick("export_what", "the chart of the odds")
    user["export_scale"].setCurrentIndex(3)
    user.click("export_save")
    user.give_file(tmp_path / "odds")
    with Image.open(tmp_path / "odds.png") as picture:
        assert picture.size == (2560, 1600)
    QApplication.processEvents()
    user.activate()
    QTest.keyClick(user.window, "c", Qt.KeyboardModifier.ControlModifier)
    user.wait_for_tasks()
    assert QApplication.clipboard().image().height() == 2 * round(
        user["canvas"].view.frame.height()
    )


def test_a_film_leaves_the_run_where_it_was(user, tmp_path):
    user.click("population", "step")
    user.menu("File", "Export GIF…")
    user["export_to"].setText("90")
    user.click("export_save")
    assert "must end after" in user["export_fault"].text()
    user["export_to"].setText("119")
    user.click("export_save")
    user.give_file(tmp_path / "film")
    with Image.open(tmp_path / "film.gif") as film:
        assert film.n_frames == 20
    assert (user.run.steps, user["timeline"].maximum()) == (1, 1)


def test_exported_terrain_counts_as_saved_and_opens_back(editor, tmp_path):
    editor.menu("File", "Export data", "The terrain…")
    editor.give_file(tmp_path / "mine.bmp")
    assert "must end in .png" in editor["notice"].text()
    editor.menu("File", "Export data", "The terrain…")
    editor.give_file(tmp_path / "mine.csv")
    heights = open_terrain(tmp_path / "mine.csv").landscape.heights
    assert (heights == editor.state.experiment.display.map.heights).all()
    assert not editor.state.editor.unsaved


def test_births_end_with_the_child_that_waits(user, tmp_path):
    user.click("population", "step")
    user.menu("File", "Export data", "A row for each bug…")
    user.give_file(tmp_path / "births")
    last = (tmp_path / "births.csv").read_text("utf-8").splitlines()[-1].split(",")
    assert (last[0], last[1] != "", last[-1]) == ("101", True, "")
