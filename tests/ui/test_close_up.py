"""The close-up, by clicks and keys."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from landscape_ga import Canonical, Genitor, Run, algorithm_for, problem_named
from landscape_ga.core import complete
from landscape_ga.core.events import Role
from landscape_ga.engine import ALGORITHMS, Scenario, moment_of
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.widgets.shapes import ROLE_STYLES, VICTIM
from tests.ui.user import LEFT


@pytest.fixture
def lecturer(user_of, land):
    user = user_of(Scenario(land, (Genitor(8),), seed=3))
    user.click("population", "close_up")
    return user


@pytest.fixture
def birth(land):
    return Run(land, Genitor(8), seed=3).step()


def card(user):
    return user["step_card"].accessibleDescription()


def having(user, name, colour):
    """How many of a widget's pixels have that colour, once all has come to rest."""
    user.let_pass(2)
    return (user.pixels(name) == QColor(colour).getRgb()[:3]).all(axis=2).sum()


def test_it_is_off_at_first(user):
    user.click("population", "step")
    assert not any(user[name].isVisible() for name in ("step_card", "beats"))
    assert (user["close_up"].isChecked(), user.run.steps) == (False, 1)


def test_button_key_and_remote_each_move_one_beat(lecturer):
    seen = []
    for key in "s", Qt.Key.Key_Right, Qt.Key.Key_PageDown, None, "s", "s", "s":
        label = lecturer["step"].text()
        lecturer.press(key) if key else lecturer.click("step")
        seen.append(card(lecturer).partition(".")[0])
        assert label == f"Step: {seen[-1][2:]}"
    assert seen[1:] == [
        "2 Draw parents",
        "3 Mix x",
        "4 Mix y",
        "5 Measure",
        "6 Remove one",
        "1 Rank",
    ]
    for key in "b", Qt.Key.Key_Left, Qt.Key.Key_PageUp, None, "b", "b":
        lecturer.press(key) if key else lecturer.click("back")
        seen.pop()
        assert card(lecturer).startswith(seen[-1])
    lecturer.click("back")
    assert not lecturer["back"].isEnabled()


def test_nothing_gives_the_child_away_before_it_is_measured(lecturer, birth):
    lecturer.open_page("Progress")
    names = "status_population", "measured"
    before, chart = [lecturer[name].text() for name in names], lecturer.pixels("height_chart")
    height = str(birth.child.fitness)
    for _ in range(4):
        lecturer.click("step")
        assert height not in lecturer.caption + card(lecturer)
        assert [lecturer[name].text() for name in names] == before
        assert (lecturer.pixels("height_chart") == chart).all()
        assert lecturer["timeline"].maximum() == 0
    lecturer.click("step")
    assert "new best" in lecturer.caption
    assert all(
        height in text for text in (lecturer.caption, card(lecturer), lecturer[names[0]].text())
    )


def test_a_role_has_its_colour_on_map_and_card_from_its_beat_on(lecturer):
    on_card = []
    for roles in [0, 2, 3, 3, 3, 4]:
        lecturer.click("step")
        on_map = [having(lecturer, "canvas", ROLE_STYLES[role].colour) > 50 for role in Role]
        assert on_map == [at < roles for at in range(4)]
        on_card.append([having(lecturer, "step_card", ROLE_STYLES[role].colour) for role in Role])
    gains = np.diff(on_card, axis=0)  # the table names all three from the start
    assert min(*gains[0, :2], gains[3, 2], gains[4, 3]) > 1000


def test_the_chances_of_removal_come_before_the_victim(lecturer):
    lecturer.click(*["step"] * 6)
    lecturer.window.controller.do(setattr, lecturer.state.experiment.playback, "progress", 0.5)
    red = QColor(ROLE_STYLES[Role.VICTIM].colour).getRgb()[:3]
    assert not any(
        (lecturer.pixels(name) == red).all(axis=2).any() for name in ("canvas", "step_card")
    )


def test_a_click_on_a_beat_goes_there(lecturer):
    for number in 5, 2, 6:
        lecturer.pixels("beats")
        place = lecturer["beats"].boxes[number - 1].center().toPoint()
        QTest.mouseClick(lecturer["beats"], LEFT, pos=place)
        assert card(lecturer).startswith(f"{number} ")
    assert lecturer.run.steps == 2


def test_other_children_and_a_dragged_parent(lecturer, birth, land):
    lecturer.click("step", "step", "other_children")
    lecturer.let_pass(2)
    assert "of 200 other children" in (before := card(lecturer))
    canvas, goal = lecturer["canvas"], (300, 60)
    QTest.mousePress(canvas, LEFT, pos=lecturer.place_of(birth.parents[1].genome))
    QTest.mouseMove(canvas, lecturer.place_of(goal))
    QTest.mouseRelease(canvas, LEFT, pos=lecturer.place_of(goal))
    assert f"Parent 2: gene x 300, gene y 60, height {land.height_at(goal)}." in card(lecturer)
    assert lecturer.caption.startswith("What if parent 2")
    assert lecturer.colour_at(goal) == ROLE_STYLES[Role.SECOND].colour
    lecturer.click("step", "back")
    assert card(lecturer) == before
    lecturer.click(*["step"] * 3)
    assert lecturer.run.search.birth == birth


def test_the_view_follows_a_crowded_pair(user):
    user.click("population", "close_up")
    for evaluations in 100, 500, 700:
        complete(user.state.experiment.playback.reaching(moment_of(evaluations)))
        user.click(*["step"] * 4)
        user.let_pass(2)
        places = [user.place_of(each.genome) for each in user.state.close_up.beat.members]
        assert all(map(user["canvas"].view.frame.contains, places))
        assert (places[0] - places[1]).manhattanLength() > 40
    assert user["canvas"].view.part.width < 100
    user.click("close_up")
    assert user["canvas"].view.part.width == 400


def test_without_it_the_labels_name_the_height_and_the_genes(user, monkeypatch):
    tags, add = [], Labels.add
    monkeypatch.setattr(
        Labels,
        "add",
        lambda self, text, *more, **named: (tags.append(text), add(self, text, *more, **named)),
    )
    user.click("population", "step")
    user.let_pass(2)
    user.pixels()
    birth = user.run.search.birth
    for name, bug in zip(["parent", "parent", "child"], [*birth.parents, birth.child], strict=True):
        assert "{}, height {}\nx {}, y {}".format(name, bug.fitness, *bug.genome) in tags


@pytest.mark.parametrize(("close_up", "presses"), [(False, 1), (True, 2)])
def test_a_bug_without_a_copy_stays_crossed_out(user_of, land, close_up, presses):
    user = user_of(Scenario(land, (Canonical(),), seed=1))
    user.click("population", *["close_up"] * close_up, *["step"] * presses)
    user.zoom((200, 150), -1)
    crosses = having(user, "canvas", VICTIM.colour)
    for _ in range(4 if close_up else 1):
        user.click("step")
        assert having(user, "canvas", VICTIM.colour) > 0.7 * crosses > 100


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("problem", ["map", "sphere"])
def test_every_step_of_every_algorithm_has_a_card(user_of, land, name, problem):
    problem = land if problem == "map" else problem_named("sphere", dimensions=3)
    user = user_of(Scenario(problem, (algorithm_for(problem, name),), seed=1))
    user.click("population", "close_up")
    for _ in range(8):
        user.click("step")
        beat = user.state.close_up.beat
        assert user.caption.startswith(beat.caption)
        assert np.ptp(user.pixels("step_card")) > 100
        if beat.members is None:
            best = user.state.experiment.display.value(user.run.final.fitness)
            assert (beat.ladder.rungs[0].value, beat.ladder.size) == (best, len(user.run.bugs))
