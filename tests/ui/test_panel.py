import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from landscape_ga.engine.twin_peaks import TWIN_PEAKS
from landscape_ga.replay import Milestone
from landscape_ga.state import Mode
from landscape_ga.ui.widgets.shapes import SKY
from tests.ui.user import LEFT


@pytest.fixture
def finished(user):
    user.open_page("Progress")
    user.click("population")
    user.finish()
    return user


def test_going_back_and_forward_again_shows_the_same_window(finished):
    user = finished
    user.seek(701)
    before = user.pixels(None)
    user.click("back", "back", "back")
    assert user.run.steps == 698
    assert (user.pixels(None) != before).any()
    user.seek(0)
    user.seek(700)
    user.press("s")
    user.let_pass(2)
    assert (user.pixels(None) == before).all()


def test_the_timeline_scrubs_and_its_marks_can_be_clicked(finished):
    user, bar = finished, finished["timeline"]
    QTest.mousePress(bar, LEFT, pos=QPoint(bar.width() - 20, 22))
    QTest.mouseMove(bar, QPoint(bar.width() // 2, 22))
    QTest.mouseRelease(bar, LEFT, pos=QPoint(bar.width() // 2, 22))
    user.wait_while(Mode.SEEKING)
    assert user.run.steps == pytest.approx(1242, abs=4)

    said = {}
    for mark in user.state.experiment.timeline.marks:
        QTest.mouseClick(bar, LEFT, pos=QPoint(round(bar.x_of(mark.moment - 200)) + 2, 7))
        user.wait_while(Mode.SEEKING)
        assert user.run.moment == mark.moment
        said[mark.milestone] = user.caption
    assert "It was the best ever found!" in said[Milestone.BEST_LOST]
    assert "Hill B has taken over, although hill A is higher." in said[Milestone.TAKEOVER]


def test_the_charts_show_the_run_and_a_click_seeks(finished):
    user, chart = finished, finished["height_chart"]
    assert chart.legend.accessibleName() == "summit 260, best ever 249, best alive 205, mean 205"
    evaluations, best_alive = chart.curves[0, "best_alive"].getData()
    assert (evaluations[0], evaluations[-1], best_alive[0], best_alive[-1]) == (100, 1342, 249, 205)
    assert user["spread_chart"].curves[0, "spread"].getData()[1][[0, -1]] == pytest.approx(
        [140, 0], abs=1
    )
    assert "1,342 evaluations measured 516 distinct points" in user["measured"].text()

    place = chart.plot.getViewBox().mapViewToScene(QPointF(600, 100))
    QTest.mouseClick(chart.plot.viewport(), LEFT, pos=place.toPoint())
    user.wait_while(Mode.SEEKING)
    assert user.run.evaluations == pytest.approx(600, abs=5)


def test_run_some_births_and_pause_at_a_mark(user):
    user.click("population")
    user["speed"].setValue(user["speed"].maximum())
    user.open_page("Progress")
    user.type("births", "none")
    assert "Births must be a whole number" in user.caption
    user.type("births", "25")
    user.wait_while(Mode.GOING)
    assert user.numbers("status_population")[::2] == [100, 125]
    user.click("pause_at_best_lost")
    user.finish()
    assert "It was the best ever found!" in user.caption


def test_the_odds_chart_follows_the_step(user):
    user.open_page("Why")
    user.click("population", "step")
    chart, timeline = user["odds_chart"], user.state.experiment.timeline
    ranks, chances = chart.drawn.getData()
    assert "parent, by rank" in chart.title.text()
    assert tuple(ranks) == timeline.event.ranks
    assert chances == pytest.approx((2 * ranks - 1) / 100)
    assert chart.bars.opts["height"].sum() == pytest.approx(100)

    user.click("step")
    assert "removed, by height" in chart.title.text()
    assert chart.drawn.getData()[0].tolist() == [timeline.event.bug.fitness]


def test_clicking_a_bug_tells_its_story(user):
    user.click("population", "step")
    birth = user.state.experiment.timeline.event
    user.seek(0)
    user.click_map(user.run.final.genome)
    assert user["panel"].isVisible()
    assert user.numbers("bug_genes") == list(user.run.final.genome)
    assert (user.numbers("bug_height"), user.numbers("bug_rank")) == ([249], [100, 100])
    assert user["bug_parents"].text() == "none"
    assert user["bug_parent_chance"].text().startswith("4.0%")

    user.seek(1)
    user.click_map(birth.child.genome)
    assert user.numbers("bug_born") == [101]
    assert user.numbers("bug_parents") == [parent.id for parent in birth.parents]
    user.click("step")
    assert user.colour_at(birth.parents[0].genome) == SKY
    user.click("back", "back")
    assert user["bug_heading"].text() == "Bug #101 is not born yet."
    user.finish()
    assert user["bug_heading"].text() == "Bug #101 has been removed."


def test_the_caption_tells_cross_hill_matings_from_local_ones(user):
    user.click("population")
    hills, kinds = user.state.experiment.display.hills, set()
    for _ in range(10):
        user.press("s")
        one, other = (
            hills.at(bug.genome).letter for bug in user.state.experiment.timeline.event.parents
        )
        local = one == other
        assert (
            f"on hill {one}" if local else f"cross-hill mating, {one} with {other}"
        ) in user.caption
        kinds.add(local)
        user.press("s")
    assert kinds == {True, False}


def test_rematch_keeps_the_map_and_a_tally(finished, land):
    user = finished
    user.open_page("Hills")
    assert user["holdings_chart"].legend.accessibleName() == "A 0, B 100, C 0, D 0"
    assert user["tally"].accessibleName() == "A (260 high): 0, B (205 high): 1"
    user.click("rematch")
    assert (user.run.problem, user.run.steps, user.run.seed != 3) == (land, 0, True)
    user.finish()
    assert "runs decided: 2" in user["tally_heading"].text()


def test_twin_peaks_from_the_landscape_menu(user):
    (twin,) = [a for a in user["landscape_menu"].menu().actions() if a.text() == "Twin peaks"]
    twin.trigger()
    assert int(user["map"].text()) in TWIN_PEAKS
    assert (user["size"].text(), user["speed_value"].text()) == ("200", "40 births/s")
    assert user["score"].isVisible()


def test_the_bug_that_just_died_can_be_asked_about(user):
    user.click("population", "step", "step")
    victim = user.state.experiment.timeline.event.bug
    user.click_map(victim.genome)
    assert (
        user["bug_heading"].text() == f"Bug #{victim.id} has just been removed, at the odds above."
    )


def test_a_second_click_means_the_same_point_although_the_panel_moved_the_map(user):
    user.click("population")
    user.finish()
    viewport, point = user["canvas"], user.run.final.genome
    on_screen, chosen = viewport.mapToGlobal(user.place_of(point)), []
    for _ in range(2):
        QTest.mouseClick(viewport, LEFT, pos=viewport.mapFromGlobal(on_screen))
        QTest.qWait(20)
        chosen.append(user.state.view.chosen)
    assert viewport.mapToGlobal(user.place_of(point)) != on_screen
    assert chosen[0] != chosen[1]
    assert chosen[1].genome == point


def test_the_number_of_births_can_be_edited_in_the_middle(user):
    user.open_page("Progress")
    user["births"].setFocus()
    user["births"].setCursorPosition(1)
    user.press("2", "5")
    assert (user["births"].text(), user.window.commands.births) == ("12500", 12_500)
