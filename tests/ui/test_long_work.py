"""Work that is cut into pieces, so that the window stays alive, gives what it gives in one go."""

import weakref

import numpy as np
import pytest
from PySide6.QtCore import QSizeF

from landscape_ga import Genitor
from landscape_ga.core import complete
from landscape_ga.engine import Scenario
from landscape_ga.state import Layer
from landscape_ga.ui.export import strips
from landscape_ga.ui.export.exporting import drawing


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
