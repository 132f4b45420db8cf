import random

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QPushButton, QScrollBar

from landscape_ga import Genitor, Landscape, Run
from landscape_ga.engine import Scenario
from landscape_ga.state import Mode

BUTTONS = ["landscape", "population", "back", "step", "go"]


def enabled(user):
    return [name for name in BUTTONS if user[name].isEnabled()]


def highlighted(user):
    return [
        name
        for name in BUTTONS
        if tuple(user.pixels(name)[6, 8]) in [(255, 176, 32), (255, 196, 81)]
    ]


def test_from_launch_to_a_finished_run(user):
    assert (enabled(user), highlighted(user)) == (["landscape", "population"], ["population"])
    assert "Recombination" in user["step"].text()
    assert not user["panel"].isVisible()

    user.click("population")
    assert user.numbers("status_population") == [100, 249, 100]
    assert (enabled(user), highlighted(user)) == (["landscape", "population", "step", "go"], ["go"])

    user.finish()
    assert user.numbers("status_population") == [100, 205, 1342]
    assert user.caption == (
        "All bugs are level after 1,342 evaluations, on 120,000 points. They reached 205 of the "
        "summit's 260; the best ever was 249. A lower hill won: B."
    )
    assert (enabled(user), highlighted(user)) == (BUTTONS[:3], ["population"])
    assert not user.window.controller.findChild(QTimer).isActive()


def test_step_names_the_next_step_and_the_caption_gives_its_numbers(user, land):
    run = Run(land, Genitor(), seed=3)
    birth = run.step()
    candidates, removal = run.bugs, run.step()

    user.click("population", "step")
    assert ("Selection" in user["step"].text(), highlighted(user)) == (True, ["step"])
    assert user.numbers("status_population") == [101, 249, 101]
    heights = [bug.fitness for bug in (*birth.parents, birth.child)]
    assert user.numbers("caption") == [*birth.ranks, 1, *heights]

    user.click("step")
    assert "Recombination" in user["step"].text()
    assert user.numbers("caption")[:2] == [removal.bug.fitness, removal.rank]
    chance = 100 / max(removal.bug.fitness, 1) / sum(1 / max(b.fitness, 1) for b in candidates)
    assert f"Its chance was {chance:#.2g}%" in user.caption


def test_no_press_is_lost_during_an_animation(user):
    user.click("population", *["step"] * 10)
    user.press(*"sssss", Qt.Key.Key_Right, Qt.Key.Key_Left, "b")
    assert user.run.steps == 14


def test_go_stops_and_resumes(user, qtbot):
    user.click("population", "step", "go")
    assert (user["go"].text(), user["step"].isEnabled()) == ("Stop", False)
    qtbot.waitUntil(lambda: user.numbers("status_population")[2] > 105)
    user.press("g")
    steps = user.run.steps
    qtbot.wait(60)
    assert (user["go"].text(), user.run.steps) == ("Go", steps)
    user.finish()
    assert user.run.evaluations == 1342


def test_the_slider_is_logarithmic_and_shows_its_value(user):
    shown = [user["speed_value"].text()]
    for notch in 0, 20, 40, 60, user["speed"].maximum():
        user["speed"].setValue(notch)
        shown.append(user["speed_value"].text().removesuffix(" births/s"))
    assert shown == ["40 births/s", "1 birth/s", "10", "100", "1,000", "flat out"]
    user.press("-")
    assert user.state.view.speed == 16_000


def test_landscape_builds_level_by_level_and_can_be_cancelled(user):
    user.click("population", "landscape")
    assert (user["landscape"].text(), enabled(user)) == ("Cancel", ["landscape"])
    assert user.numbers("status_population") == [0, 0]
    assert "Level 1 of 8 adds 2 pyramids of height 128" in user.caption
    coarse = user.pixels()
    user.let_pass(0.3)
    assert (user.pixels() != coarse).any()
    user.click("landscape")
    assert (user["landscape"].text(), user.state.experiment.mode) == ("Landscape", Mode.EMPTY)
    assert ":" in user["map"].text()


@pytest.mark.parametrize("order", [("map", "size", "seed"), ("seed", "size", "map")])
@pytest.mark.parametrize("enter", [True, False])
def test_typing_the_seeds_back_gives_the_same_run(user, order, enter):
    user.click("population", "population")
    for name in order:
        user.type(name, {"map": "7", "size": "30", "seed": "11"}[name], enter)
    if not (enter and order[-1] == "seed"):
        user.click("population")
    user.finish()
    assert user.run.bugs == Run(Landscape.fractal(7), Genitor(30), seed=11).finish().bugs
    assert [user[name].text() for name in ("map", "size", "seed")] == ["7", "30", "11"]


@pytest.mark.parametrize(
    ("name", "text", "rule"),
    [
        *[("size", text, "2 to 100,000") for text in ("1", "100001", "", "2.5", "<b>x</b>")],
        ("seed", "-4", "Seed must be"),
        ("map", "{x}", "There is no map"),
    ],
)
def test_bad_input_is_explained_and_the_run_kept(user, name, text, rule):
    user.click("population", "step")
    run = user.run
    user.type(name, text, enter=False)
    user.click("population")
    assert rule in user.caption
    assert f"“{text}”" in user.caption
    assert (user.run, run.steps) == (run, 1)


def test_a_population_beyond_the_budget_is_refused(user_of, land):
    user = user_of(Scenario(land, budget=150))
    user.type("size", "200")
    assert "budget, 150" in user.caption
    user.type("size", "100")
    user.finish()
    assert "The budget is spent after 150" in user.caption


@pytest.mark.parametrize("heights", [np.zeros((300, 400)), np.eye(5), [[0, 0, 3, 1]], [[4]]])
@pytest.mark.parametrize("size", [2, 100])
def test_odd_maps_and_tiny_populations_end_cleanly(user_of, heights, size):
    user = user_of(Scenario(Landscape(heights), (Genitor(size),), seed=1))
    user.click("population")
    user.finish()
    for page in "Progress", "Why", "Hills":
        user.open_page(page)
        user.pixels(None)
    assert "All bugs are level" in user.caption


def test_every_button_has_a_key_and_a_tooltip(user):
    for page in "Progress", "Hills", "Rules", "Trials":
        user.open_page(page)
    buttons = [
        each for each in user.window.findChildren(QPushButton) if each.window() is user.window
    ]
    assert len(buttons) >= 10
    assert [each.objectName() for each in buttons if "(key: " not in each.toolTip()] == []
    assert not user.window.windowIcon().pixmap(32).isNull()


def test_help_fits_one_screen_and_gives_credit(user):
    user.press(Qt.Key.Key_F1)
    text = user["help"].findChild(QLabel).text()
    assert user["help"].isVisible()
    assert not any(bar.isVisible() for bar in user["help"].findChildren(QScrollBar))
    assert ("Glauser" in text, "Whitley" in text) == (True, True)


def test_any_order_of_clicks_is_safe(user):
    choose = random.Random(1).choice
    user.type("size", "12")
    user.open_page("Why")
    actions = [
        lambda: user.click(choose([*BUTTONS, "step", "population", "go", "details"])),
        lambda: user.press(choose("sbgpr+-012345fntvckxa")),
        lambda: user.open_page(choose(["Progress", "Why", "Hills", "Rules", "Trials"])),
        lambda: user.click_map((choose(range(400)), choose(range(300)))),
        lambda: user.zoom((200, 150), choose([-9, 9])),
        lambda: user.seek(choose(range(100))),
        lambda: user.let_pass(0.25),
    ]
    modes = set()
    for _ in range(500):
        choose(actions)()
        modes.add(user.state.experiment.mode)
    assert modes >= {Mode.BUILDING, Mode.EMPTY, Mode.PAUSED, Mode.GOING}


def test_typing_twin_keeps_the_typed_size_and_seed(user):
    for name, text in ("size", "50"), ("seed", "77"), ("map", "twin"):
        user.type(name, text, enter=name == "map")
    assert "real rivals" in user.caption
    user.click("population")
    assert (len(user.run.bugs), user.run.seed) == (50, 77)


def test_the_window_fits_a_small_screen_with_any_page_open(user):
    user.press("v")
    for page in "Progress", "Why", "Hills", "Rules", "Trials":
        user.open_page(page)
        needed = user.window.minimumSizeHint()
        assert (needed.width() <= 960, needed.height() <= 500) == (True, True)
