"""Work that is cut into pieces, so that the window stays alive, gives what it gives in one go."""

import weakref
from time import sleep

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from landscape_ga import Canonical, Garb, Genitor
from landscape_ga.core import complete
from landscape_ga.engine import Run, Scenario
from landscape_ga.state import AppState, Layer, prefetcher
from landscape_ga.storage.exports import Export
from landscape_ga.ui.export import strips
from landscape_ga.ui.export.exporting import drawing
from landscape_ga.ui.export.headless import render
from landscape_ga.ui.widgets import Turns


@pytest.fixture
def user(qtbot, user_of, land):
    user = user_of(Scenario(land, (Genitor(),), seed=1))
    user.click("population", "step", "step", "step", "details")
    qtbot.waitUntil(lambda: not user.state.moving)
    return user


def drawing_of(user, what):
    return drawing(what, 2, user.window.controller, user.window.central, QSizeF(800, 600))


def pixels_of(work):
    image = complete(work)
    return strips.pixels_in(image).view(np.uint8).astype(int)


@pytest.mark.parametrize("what", ["view", "map", "step"])
@pytest.mark.parametrize("layer", [Layer.BORDERS, Layer.FOG, Layer.RELIEF])
def test_a_picture_drawn_in_strips_has_no_seams(user, monkeypatch, what, layer):
    user.window.commands.layers[layer].trigger()
    monkeypatch.setattr(strips, "STRIP", 10**9)
    whole = pixels_of(drawing_of(user, what))
    monkeypatch.setattr(strips, "STRIP", 400_000)
    cut = pixels_of(drawing_of(user, what))
    # The edge of a cell may be rounded to the next row of pixels.
    differs = np.all([abs(cut - np.roll(whole, rows, 0)) > 12 for rows in (-1, 0, 1)], axis=0)
    assert differs.mean(axis=1).max() < 0.02  # of any row


def test_a_view_that_moves_between_two_strips_is_drawn_again(user):
    user.state.view.animated = False
    work = drawing_of(user, "view")
    next(work), next(work)
    user.click("population")
    assert (pixels_of(work) == pixels_of(drawing_of(user, "view"))).all()


def test_a_large_run_is_freed_once_another_has_its_place(user, qtbot):
    user.type("size", "25000")
    user.click("population")
    qtbot.waitUntil(lambda: not user.state.moving)
    before = weakref.ref(user.run)
    user.type("size", "20")
    user.click("population")
    qtbot.waitUntil(lambda: not user.state.moving)
    assert before() is None


class Diary(QWidget):
    def __init__(self):
        super().__init__()
        self.turns, self.entries = Turns(self), []

    def piece(self, name):
        def work():
            self.entries.append(name)
            self.update()
            sleep(0.005)  # after a brief piece, the next may follow at once
            key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier)
            QCoreApplication.postEvent(self, key)

        return work

    def keyPressEvent(self, event):
        self.entries.append("key")

    def paintEvent(self, event):
        self.entries.append("paint")


def test_input_is_read_between_two_pieces_and_painting_waits_for_both(qtbot):
    qtbot.addWidget(diary := Diary())
    diary.show()
    qtbot.waitUntil(lambda: "paint" in diary.entries and not diary.turns.isActive())
    diary.entries.clear()
    first, second = diary.piece("first"), diary.piece("second")
    diary.turns.take(first, second)
    diary.turns.take(first, second)
    qtbot.waitUntil(lambda: "paint" in diary.entries)
    assert diary.entries == ["first", "key", "second", "key", "paint"]


def seen_while_pressing(user, qtbot, keys):
    seen = []
    user.click("population")
    user.state.view.animated = False
    for key in keys:
        user.press(*key)
        qtbot.waitUntil(lambda: not (user.state.moving or user.window.turns.isActive()))
        seen.append(
            (user.caption, user["step"].text(), user.run.steps, hash(user.pixels().tobytes()))
        )
    return seen


@pytest.mark.parametrize("rules", [Canonical(30), Garb(30), Genitor(30, encoding="gray")])
def test_looking_ahead_beforehand_shows_the_same_and_loses_no_press(
    qtbot, user_of, land, monkeypatch, rules
):
    keys = [*"ssbs", "z", *"ss", "sssssssss", *"bb", "bbbbbsbb", "z", "s", "z"]
    plain = seen_while_pressing(user_of(Scenario(land, (rules,), seed=2)), qtbot, keys)
    monkeypatch.setattr(prefetcher, "QUICK", 0)
    assert seen_while_pressing(user_of(Scenario(land, (rules,), seed=2)), qtbot, keys) == plain


def test_with_many_bugs_no_press_or_tick_takes_two_steps(user_of, land, monkeypatch):
    user = user_of(Scenario(land, (Canonical(6000),), seed=2))
    user.click("population")
    taken, step, counts = [], Run.step, []
    monkeypatch.setattr(Run, "step", lambda run: taken.append(run) or step(run))
    commands = user.window.commands
    for action in [commands.step] * 3 + [commands.close_up] + [commands.step] * 9:
        action.trigger()
        while counts.append(len(taken)) or user.state.prefetcher.busy:
            user.let_pass(0)
    assert max(np.diff([0, *counts])) == 1
    assert (user.run.steps, user["step"].text()) == (7, "Step: Pair up")


def test_a_rendered_view_does_not_wait_for_the_prefetcher(qtbot, land, monkeypatch, tmp_path):
    for quick in 0, prefetcher.QUICK:
        monkeypatch.setattr(prefetcher, "QUICK", quick)
        state = AppState(Scenario(land, (Canonical(30),), seed=2))
        state.view.animated = False
        state.experiment.scatter()
        while not state.experiment.settled:
            state.tick(0)
        complete(state.experiment.playback.reaching(62))
        assert state.prefetcher.busy == (quick == 0)
        render(state, Export("view", ".png", 1), tmp_path / f"{quick}.png")
    assert len({each.read_bytes() for each in tmp_path.glob("*.png")}) == 1
