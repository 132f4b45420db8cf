"""The contest view, a duel's sliders and own founders, by clicks and keys."""

import re
from dataclasses import replace
from math import dist

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from landscape_ga import Genitor, InputError, Landscape, RandomSearch, Run, preset
from landscape_ga.engine import Scenario, count_camps
from landscape_ga.ui.canvas.ground import FOG
from landscape_ga.ui.widgets.shapes import TEAM_STYLES
from tests.ui.user import LEFT

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
TRITANOPIA = [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]
A, B, GREY = (QColor(style.colour).getRgb()[:3] for style in TEAM_STYLES)


@pytest.fixture
def teacher(user_of):
    return user_of(Scenario(preset("duel"), (Genitor(200),), seed=1))


def score(user, name="score"):
    return [int(each) for each in re.findall(r"\d+", user[name].accessibleDescription())]


def area(user, colour, name="canvas"):
    return (user.pixels(name) == colour).all(axis=2)


def forecast(user, name):
    user.click(name)
    while user["forecast"].text() == "Cancel":
        QTest.qWait(20)
    return user["forecast_text"].text()


def test_the_teams_differ_under_tritanopia():
    seen = np.clip((np.array([A, B, GREY]) / 255) ** 2.2 @ np.transpose(TRITANOPIA), 0, 1) ** (
        1 / 2.2
    )
    assert min(dist(seen[one], seen[one - 1]) for one in range(3)) > 0.3


def test_it_is_on_by_itself_only_on_maps_made_for_it(user):
    user.click("population")
    assert not user["score"].isVisible()
    user.press("y")
    assert score(user) == count_camps(user.run)
    user.type("map", "cone")
    assert not user.window.commands.contest.isEnabled()
    user.menu("Landscape", "Duel")
    assert (user["score"].isVisible(), user["size"].text()) == (True, "200")
    user.press("f")
    assert not user["score"].isVisible()


def test_the_score_follows_the_run_and_its_bar_is_in_proportion(teacher):
    teacher.click("population")
    teacher.finish()
    for step in 0, 700, 1400:
        teacher.seek(step)
        a, b, _ = counted = count_camps(teacher.run)
        assert score(teacher) == counted
        row = teacher.pixels("score")[-3]
        widths = [(row == colour).all(axis=1).sum() for colour in (A, B)]
        assert widths[0] / sum(widths) == pytest.approx(a / (a + b), abs=0.01)
    curves = teacher["camps_chart"].curves
    assert [curve.getData()[1][[0, -1]].tolist() for curve in curves] in (
        [[100, 200], [100, 0]],
        [[100, 0], [100, 200]],
    )


def test_each_team_has_the_end_of_the_bar_that_is_on_its_side(user_of):
    land = Landscape.fractal(57368)
    assert land.hills.all[0].summit[0] > land.hills.all[1].summit[0]
    user = user_of(Scenario(land, seed=1))
    user.click("population")
    assert np.nonzero(area(user, A, "score"))[1].min() > np.nonzero(area(user, B, "score"))[1].max()


def test_a_heap_grows_with_its_bugs(user_of):
    def pixels_of(winners):
        start = ((100, 150),) * winners + ((299, 160),) * (155 - winners)
        user = user_of(Scenario(preset("duel"), seed=1, founders=start))
        user.click("population")
        middle = user.place_of((100, 150))
        return area(user, A)[
            middle.y() - 80 : middle.y() + 80, middle.x() - 80 : middle.x() + 80
        ].sum()

    assert pixels_of(150) > 3 * pixels_of(30) > 9 * pixels_of(5) > 0


def test_the_kinds_of_birth_are_told_apart_and_counted(teacher):
    teacher.click("population")
    land, kinds = teacher.run.problem, {"A local birth": [], "A birth between the camps": []}
    for _ in range(30):
        teacher.click("step")
        born = teacher.state.experiment.timeline.event
        sides = {land.camps.at(parent.genome).name for parent in born.parents}
        if "NEITHER" not in sides:
            kind = [*kinds][len(sides) - 1]
            assert teacher.caption.startswith(kind)
            kinds[kind].append(born.child.fitness)
        teacher.click("step")
    for line, heights in zip(
        teacher["birth_kinds"].text().splitlines(), kinds.values(), strict=True
    ):
        assert f": {len(heights)}. Mean height {round(np.mean(heights))};" in line


def test_the_vote_comes_before_go_and_the_ending_quotes_it(teacher):
    teacher["votes_a"].setValue(14)
    teacher.click("population")
    teacher["votes_b"].setValue(9)
    teacher.finish()
    winner = "AB"[score(teacher).index(200)]
    assert teacher.caption == (
        f"{winner} has won, 200 bugs to 0. Hill A is 200 high and had 100 of the founders; "
        "B is 200 high and had 100. The vote was 14 for A and 9 for B."
    )
    assert not teacher["votes_a"].isEnabled()
    teacher.press("r")
    assert (teacher["votes_a"].value(), teacher["votes_a"].isEnabled()) == (0, True)


def test_a_running_caption_names_no_leader_by_a_hair(teacher):
    teacher.click("population", "go")
    assert teacher.caption.startswith("It is close.")


def test_a_forecast_that_failed_is_made_afresh(user_of, monkeypatch):
    def failing(play, jobs, receive, cores):
        receive(0, play(0))
        yield None
        raise InputError("a worker died")

    user = user_of(Scenario(preset("duel"), (Genitor(20),), seed=1))
    user.click("population")
    with monkeypatch.context() as patch:
        patch.setattr("landscape_ga.trials.forecast.in_workers", failing)
        assert "Of 1 futures" in forecast(user, "forecast")
    assert "Of 200 futures" in forecast(user, "forecast")


def test_a_truce_is_no_win(user_of):
    user = user_of(Scenario(preset("duel"), (Genitor(40, removal="crowding"),), seed=1))
    user.click("population")
    user.finish()
    user.open_page("Hills")
    assert user.caption.startswith("Both camps have lasted")
    assert user["tally"].accessibleName() == "A (200 high): 0, B (200 high): 0, both: 1"


def test_a_forecast_leaves_the_run_alone_and_goes_with_its_rules(user_of):
    duel = preset("duel", founders_a=0.8)
    user = user_of(Scenario(duel, (Genitor(30),), seed=1))
    user.click("population", "step")
    a, low, high = map(
        int, re.match(r"A (\d+)% \((\d+)%.(\d+)%\)", text := forecast(user, "forecast")).groups()
    )
    assert 70 < low < a <= high
    assert "Of 200 futures from evaluation 31, each until it is decided or for 750 more" in text
    user.finish()
    assert user.run.bugs == Run(duel, Genitor(30), 1).finish().bugs
    assert re.match(r"From evaluation \d+ on, A wins 95%", forecast(user, "forecast_run"))
    assert (
        len(user["forecast_chart"].lines.items["A"][0].getData()[0]) == 20 + 1
    )  # and the one before
    user.click("forecast_run")  # it is known by now
    assert (user["forecast"].text(), user["forecast_chart"].isVisible()) == (
        "Who wins from here?",
        True,
    )
    user.press("r")
    assert not any(user[name].isVisible() for name in ("forecast_text", "forecast_chart"))


def test_the_sliders_change_the_duel_at_once(teacher):
    teacher.click("population")
    teacher["votes_a"].setValue(14)
    teacher["height_b"].setValue(260)
    teacher["founders_a"].setValue(70)
    teacher.let_pass(0)
    assert (teacher.run.problem.name, teacher.run.seed) == ("duel:height_b=260,founders_a=0.7", 1)
    assert (score(teacher), teacher["founders_a_value"].text()) == (
        [140, 60, 0],
        "Founders on A: 70%",
    )
    assert teacher["votes_a"].value() == 14


def test_own_founders_outlast_a_duels_sliders(user_of):
    start = ((100, 150),) * 4 + ((299, 149),)
    user = user_of(Scenario(preset("duel"), seed=1, founders=start))
    assert "50%" not in user.caption
    assert not user["founders_a"].isEnabled()
    user.menu("Landscape", "Scatter founders again")
    user["founders_a"].setValue(20)
    user.press("m", "m")
    assert (score(user), user["founders_a_value"].text()) == ([4, 1, 0], "Founders on A: yours")


def test_an_empty_camp_has_not_lost_where_it_can_fill_again(user_of):
    rules = Genitor(20, sharing=60, mutation_rate=0.3, mutation_reach=200)
    user = user_of(Scenario(preset("duel", founders_a=1), (rules,), seed=1, budget=600))
    user.click("population")
    assert user.caption == "Camp B is empty."
    assert int(re.search(r"both (\d+)%", forecast(user, "forecast"))[1]) > 20


def test_a_baseline_on_the_duel_has_no_score_and_no_forecast(user_of):
    user = user_of(Scenario(preset("duel"), (RandomSearch(),), seed=1))
    user.click("population", "step")
    assert (score(user), user["forecast"].isEnabled()) == ([], False)


def test_a_guess_shows_no_neighbour_on_a_small_map(user_of):
    user = user_of(Scenario(preset("duel"), (Genitor(), RandomSearch()), seed=1))
    user.window.resize(1100, 700)
    user.press("f", "d")
    assert user["canvas"].view.raster().xs.step > 1
    for point in (151, 151), (141, 151), (131, 151):  # each lower than the point to its left
        user.click_map(point)
        assert area(user, QColor(FOG).getRgb()[:3]).any()
    assert user.caption.startswith("Guess 3")


def test_a_sweep_of_the_duel_is_one_chart(user_of):
    user = user_of(Scenario(preset("duel"), (Genitor(20),), seed=1))
    user.press("i")
    user.pick("sweep_setting", "founders on A")
    user.type("sweep_values", "0.9, 0.1", enter=False)
    user.type("trial_count", "20")
    while user.window.runner.running:
        QTest.qWait(20)
    shares, wins = user["wins_chart"].lines.items["A"][0].getData()
    assert (shares.tolist(), wins[0] < 20, wins[1] > 80) == ([0.1, 0.9], True, True)
    assert user["wins_chart"].title.text() == "Runs won on map duel, with 95% intervals"


def test_own_founders_are_placed_sprayed_erased_and_kept(user, tmp_path):
    user.press("m")
    for point in (30, 40), (200, 100), (350, 250):
        user.click_map(point)
    user.click_map((350, 250), Qt.MouseButton.RightButton)
    QTest.mousePress(user["canvas"], LEFT, pos=user.place_of((100, 200)))
    for x in range(110, 160, 10):
        QTest.mouseMove(user["canvas"], user.place_of((x, 200)))
    QTest.mouseRelease(user["canvas"], LEFT)
    user.click("done_placing")
    founders = [bug.genome for bug in user.run.founders]
    assert (founders[:2], len(founders), user["size"].text()) == ([(30, 40), (200, 100)], 12, "12")
    assert max(dist(each, (130, 200)) for each in founders[2:]) < 70

    user.press("r", "s")
    assert ([bug.genome for bug in user.run.founders], user.run.seed != 3) == (founders, True)
    user.menu("File", "Save scenario…")
    user.give_file(tmp_path / "own.json")
    user.menu("Landscape", "Scatter founders again")
    user.let_pass(0)
    assert len(user.run.founders) == 100
    user.press("m", "m")
    assert [bug.genome for bug in user.run.founders] == founders
    user.type("map", "17")
    user.window.documents.open(tmp_path / "own.json")
    user.wait_for_tasks()
    assert ([bug.genome for bug in user.run.founders], user.run.steps) == (founders, 1)


@pytest.mark.parametrize("rule", [{"sharing": 60}, {"removal": "nearest"}, {"mating_radius": 40}])
def test_each_rule_that_keeps_both_has_its_picture(user_of, rule):
    user = user_of(Scenario(preset("duel"), (Genitor(60, **rule),), seed=1))
    user.click("population", "close_up", *["step"] * (2 if "mating_radius" in rule else 6))
    user.let_pass(2)
    picture, with_it = user["canvas"].picture, user.pixels()
    picture.beat = replace(picture.beat, draw=lambda painter: None)
    assert (user.pixels() != with_it).any(axis=2).sum() > 1000
