"""Lessons, presenting and access, through the window."""

import json

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QScrollArea, QScrollBar, QWidget

from landscape_ga.core import complete
from landscape_ga.engine import Scenario
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import lesson_named
from landscape_ga.state import Mode
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.ui.widgets import height_of, theme
from tests.lessons.test_lessons import MINE, NAMES
from tests.storage.test_scenarios import changed

Key = Qt.Key
NEXT, PREVIOUS = Key.Key_PageDown, Key.Key_PageUp


def turn(user, *keys):
    user.press(*keys)
    user.wait_for_tasks()


def begin(user, name):
    user.window.player.start(lesson_named(name))
    user.wait_for_tasks()


def begin_in_the_fog(user):
    begin(user, "landscape")
    while "ten guesses" not in user.window.player.slide.question:
        turn(user, NEXT)


def is_on_slide(user, name, index):
    shown, right = (
        SavedScenario.of(user.state),
        SavedScenario.of(complete(preparing_slide(lesson_named(name), index))),
    )
    same_map = shown.scenario.problem.is_same_as(right.scenario.problem)
    return same_map and (shown.runs, shown.moment, shown.view) == (
        right.runs,
        right.moment,
        right.view,
    )


def test_the_first_launch_offers_the_first_lesson_and_blocks_nothing(user):
    assert (user.window.appearance.recall(), user.window.appearance.recall()) == (True, False)
    user.window.lessons.offer_first(user.window.notice)
    assert (user["population"].property("next"), QApplication.activeModalWidget()) == (True, None)
    user.click("accept_offer")
    user.wait_for_tasks()
    assert (user["lesson_heading"].text(), user["map"].text()) == ("The landscape · 1 of 10", "28")
    assert not user["notice_bar"].isVisible()


def test_next_and_previous_land_right_after_playing_around(user):
    user.menu("Lessons", "2  One birth, one death")
    user.wait_for_tasks()
    user.press("s", "s", "5", "f", "v", "d", "+")
    user.click("lesson_next")
    user.wait_for_tasks()
    assert is_on_slide(user, "one-step", 1)
    assert (user["step_card"].isVisible(), user["panel"].isVisible()) == (True, False)
    turn(user, NEXT, NEXT, NEXT, NEXT)
    user.menu("Landscape", "Simple shapes", "Cone")
    turn(user, PREVIOUS)
    assert is_on_slide(user, "one-step", 4)


def test_hasty_presses_run_on_into_the_next_lesson(user):
    begin(user, "landscape")
    for _ in range(len(lesson_named("landscape").slides) + 1):
        user.window.commands.onward.trigger()
    user.wait_for_tasks()
    assert (user.window.player.lesson.title, user.window.player.index) == (
        "One birth, one death",
        1,
    )


def test_the_answer_waits_for_the_run_that_gives_it(user):
    begin(user, "two-hills")
    assert user["lesson_next"].text() == "Show the answer"
    turn(user, NEXT)
    assert (user.state.experiment.mode, user["lesson_text"].text()) == (Mode.GOING, "Watch…")
    turn(user, NEXT)
    assert (user.state.experiment.mode, user["lesson_text"].text()[:6]) == (Mode.ENDED, "A wins")


def test_guessing_and_choosing_by_keyboard_alone(user):
    begin_in_the_fog(user)
    while not user["canvas"].hasFocus():
        user.press(Key.Key_Tab)
    user.press(Key.Key_Left, Key.Key_Up, Key.Key_Up, Key.Key_Return)
    assert list(user.state.layers.guesses) == [(190, 130)]
    turn(user, NEXT, NEXT)
    assert list(user.state.layers.guesses) == [(190, 130)]
    user.press(Key.Key_Return)
    assert user.caption.startswith(f"Bug #{user.state.view.chosen.id},")
    user.press(Key.Key_Escape)
    turn(user, PREVIOUS)
    turn(user, NEXT)
    user.click("lesson_leave")
    user.press(Key.Key_Down, Key.Key_Down, Key.Key_Down, Key.Key_Up)
    assert user.state.view.chosen == user.run.bugs[-2]
    assert "has rank 99; the best has 100" in user.caption


def test_the_guesses_outlast_a_slip_of_the_remote(user):
    begin_in_the_fog(user)
    user.click_map((50, 60))
    turn(user, PREVIOUS)
    turn(user, NEXT)
    assert len(user.state.layers.guesses) == 1


def test_a_mistake_that_shows_late_does_not_hold_up_the_class(user, tmp_path):
    (tmp_path / "mine.json").write_text(
        json.dumps(changed(MINE, ["pages", 1, "do", 1], {"choose": 99}))
    )
    user.window.documents.open(tmp_path / "mine.json")
    user.wait_for_tasks()
    turn(user, NEXT, NEXT)
    assert (user["lesson_text"].text(), "not alive" in user["notice"].text()) == ("Two.", True)


@pytest.mark.parametrize("presenting", [False, True])
def test_a_lessons_trials_need_no_scrolling(user, tmp_path, qtbot, presenting):
    trials = {"count": 2, "of": [{"population": size} for size in (20, 50, 100, 200)]}
    page = MINE["pages"][0] | {"trials": trials}
    (tmp_path / "mine.json").write_text(json.dumps(MINE | {"pages": [page]}))
    user.window.commands.present.setChecked(presenting)
    QApplication.processEvents()
    user.window.resize(960, 500)
    user.window.documents.open(tmp_path / "mine.json")
    user.wait_for_tasks()
    qtbot.waitUntil(lambda: not user.window.runner.running, timeout=20_000)
    QTest.qWait(20)
    assert [bar for bar in user["trial_results"].findChildren(QScrollBar) if bar.isVisible()] == []


def test_a_teachers_file_opens_like_any_other_and_shows_its_trials(user, tmp_path, qtbot):
    (tmp_path / "mine.json").write_text(json.dumps(MINE | {"title": "<i>Mine</i>"}))
    user.menu("File", "Open…")
    user.give_file(tmp_path / "mine.json")
    assert user["lesson_heading"].text() == "<i>Mine</i> · 1 of 3"
    turn(user, NEXT, NEXT, NEXT)
    qtbot.waitUntil(lambda: not user.window.runner.running, timeout=20_000)
    assert (user["trial_summary"].isVisible(), user["trial_summary"].rowCount()) == (True, 2)
    assert user["lesson_next"].text() == "Finish"
    turn(user, NEXT)
    assert (user["lesson"].isVisible(), user["canvas"].isVisible()) == (False, True)


def test_presenting_shows_little_and_large_and_a_remote_steps(user):
    size, marks = user["caption"].font().pixelSize(), user["canvas"].view.mark_scale
    user.press(Key.Key_F5)
    assert user.window.isFullScreen()
    user.window.resize(1360, 860)
    turn(user, NEXT, NEXT, NEXT, NEXT, PREVIOUS)
    assert user.run.steps == 2
    parts = "go", "status", "timeline", "canvas", "caption", "spotlight_odds"
    assert [name for name in parts if user[name].isVisible()] == list(parts[3:])
    assert user["caption"].font().pixelSize() > size
    assert user["canvas"].view.mark_scale > 1.15 * marks
    user.press(Key.Key_Escape)
    assert (user.window.isFullScreen(), user["go"].isVisible()) == (False, True)


def test_the_light_theme_leaves_the_map_alone(user, qtbot):
    user.open_page("Progress")
    user.click("population")
    frame = user["canvas"].view.frame.toRect().adjusted(1, 1, -1, -1)
    inside = np.s_[frame.top() : frame.bottom(), frame.left() : frame.right()]
    before = user.pixels()[inside]
    user.menu("View", "Light theme")
    qtbot.waitUntil(lambda: theme.now == theme.LIGHT)
    QTest.qWait(60)
    assert (user.pixels()[inside] == before).all()
    for name in "panel", "height_chart", "status":
        assert np.median(user.pixels(name)) > 220


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_text_has_the_contrast_that_wcag_asks_for(colours):
    def luminance(name):
        channels = np.array(QColor(getattr(colours, name)).getRgbF()[:3])
        return ((channels + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722] + 0.05

    for ink in "text", "quiet", "accent", "warning", "left", "right":
        for paper in "window", "panel", "well":
            low, high = sorted([luminance(ink), luminance(paper)])
            assert high / low >= 4.5, (ink, paper)


def test_theme_layout_and_size_are_remembered(user, user_of, qtbot):
    user.menu("View", "Light theme")
    qtbot.waitUntil(lambda: theme.now == theme.LIGHT)
    user.menu("View", "Animations")
    user.open_page("Hills")
    user.window.resize(user.window.width(), 600)
    QApplication.processEvents()
    user.window.close()
    other = user_of(Scenario())
    other.window.appearance.recall()
    qtbot.waitUntil(lambda: theme.now != theme.DARK)
    assert (theme.now.window, other.state.view.animated) == (theme.LIGHT.window, False)
    assert (other["holdings_chart"].isVisible(), other.window.height()) == (True, 600)


def test_without_animations_a_step_and_a_map_are_there_at_once(user):
    user.menu("View", "Animations")
    user.click("population", "step")
    assert user.colour_at(user.state.experiment.timeline.event.child.genome) == "#fff23d"
    user.click("landscape")
    assert (user.state.experiment.mode, user.state.experiment.display.map.recipe[1]) == (
        Mode.EMPTY,
        8,
    )


def test_captions_and_pages_are_announced_but_not_a_hurrying_run(user, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: said.append(event.message())
    )
    user.click("population", "step")
    assert said[-1] == user.caption
    said.clear()
    user.finish()
    assert said == [user.caption]
    begin(user, "stuck")
    assert any(each.endswith("Will they get there?") for each in said)


@pytest.mark.parametrize("page", ["Progress", "Rules", "Trials"])
def test_each_control_has_a_name_and_shows_its_focus(user, page):
    begin(user, "one-step")
    user.press("s", "v", "e")
    user.open_page(page)
    user.let_pass(2)
    visited = []
    while (focus := user.press(Key.Key_Tab) or QApplication.focusWidget()) not in visited:
        visited.append(focus)
    assert len(visited) > 15
    for widget in visited:
        named = widget if widget.objectName() else widget.parent()
        face = QAccessible.queryAccessibleInterface(widget)
        assert face.text(QAccessible.Text.Name) or widget.accessibleName(), named.objectName()
        widget.setFocus()
        focused = widget.grab().toImage()
        user.window.setFocus()
        assert widget.grab().toImage() != focused, named.objectName()


def test_the_arrows_belong_to_the_control_in_focus(user):
    user.click("population")
    user.open_page("Progress")
    user["pages"].tabBar().setFocus()
    user.press(Key.Key_Right)
    assert (user["pages"].currentIndex(), user.run.steps) == (1, 0)
    user.press(Key.Key_Escape, Key.Key_Right)
    assert (user["pages"].currentIndex(), user.run.steps) == (1, 1)


def clipped(window):
    """Texts that are too large for their widget, and widgets that reach past their parent."""
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        if isinstance(widget, QLabel) and widget.wordWrap() and widget.text():
            room = widget.contentsRect()
            if height_of(widget, room.width(), widget.font().pixelSize()) > room.height():
                yield widget.text()
        elif (
            isinstance(widget, QLabel | QPushButton) and widget.width() < widget.sizeHint().width()
        ):
            yield widget.text()
        scrolled = isinstance(widget.parent().parent(), QScrollArea)
        inside = QRect(QPoint(), widget.parent().size()).contains(widget.geometry())
        if not (inside or scrolled or widget.size().isEmpty()):
            yield widget.objectName() or type(widget).__name__


# Within a screen of 1024 × 768, and of 1920 × 1080 at scale 2.
@pytest.mark.parametrize(
    ("size", "presenting"), [((1024, 700), False), ((960, 500), False), ((1024, 768), True)]
)
def test_no_page_is_clipped(user, size, presenting):
    user.menu("View", "Animations")
    user.window.commands.present.setChecked(presenting)
    QApplication.processEvents()
    user.window.resize(*size)
    for name in NAMES:
        begin(user, name)
        for _ in lesson_named(name).slides[1:]:
            user.window.runner.cancel()
            QTest.qWait(1)
            QApplication.processEvents()
            assert list(clipped(user.window)) == [], user["lesson_heading"].text()
            turn(user, NEXT)
    assert (user.window.width(), user.window.height()) == size
