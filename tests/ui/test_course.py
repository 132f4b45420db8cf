"""Writing a lesson in the window, a student's work there, and a presenter's remote."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import Scenario, Student
from landscape_ga.lessons.draft import Version, writing_lesson
from landscape_ga.lessons.lesson import own_lessons
from landscape_ga.lessons.pages import read_pages
from landscape_ga.lessons.playing import preparing_slide
from landscape_ga.lessons.reading import lesson_named, read_lesson
from landscape_ga.state import Mode
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.ui.window.preferences import preferences

Key = Qt.Key


def press(user, name):
    user.click(f"editor_{name}")
    user.wait_for_tasks()


def write(user, **texts):
    for key, text in texts.items():
        user[f"page_{key}"].setFocus()
        QTest.keyClicks(user[f"page_{key}"], text)


def texts(user):
    return [page.text for page in user.window.lesson_files.draft.now.pages]


def start(user, name, page=1):
    user.window.player.start(lesson_named(name), page)
    user.wait_for_tasks()


def wait_for_trials(user):
    while user.window.runner.running:
        QTest.qWait(10)


@pytest.fixture
def author(user):
    user.menu("Lessons", "Write a new lesson")
    user.click("population")
    press(user, "add")
    write(user, text="Bugs, good grief.")
    return user


def test_a_lesson_is_written_arranged_previewed_and_saved(author, tmp_path):
    write(author, question="Where to?", notes="Pause.")
    press(author, "save")
    assert "needs both a question and its answer" in author["editor_message"].text()
    write(author, answer="To B.")
    author.finish()
    press(author, "answer")
    author.seek(100)
    author.click("close_up", "step", "step")
    press(author, "add")
    write(author, text="A beat.")
    press(author, "up")
    press(author, "delete")
    assert texts(author) == ["Bugs, good grief."]
    press(author, "undo")
    assert texts(author) == ["A beat.", "Bugs, good grief."]
    press(author, "preview")
    assert (author["lesson_text"].text(), author.state.close_up.beat.number) == ("A beat.", 2)
    press(author, "save")
    author.give_file(tmp_path / "mine.json")
    lesson = read_lesson(tmp_path / "mine.json")
    assert [each.notes for each in lesson.slides] == ["", "Pause.", ""]
    assert complete(preparing_slide(lesson, 2, live=True)).experiment.mode is Mode.GOING
    assert complete(preparing_slide(lesson, 2)).experiment.timeline.run.evaluations == 1342
    assert author.window.close()


def test_trials_on_show_become_a_page(author):
    author.open_page("Trials")
    author.type("trial_count", "3")
    wait_for_trials(author)
    press(author, "add")
    press(author, "preview")
    assert author.window.player.slide.trials.trials == 3


@pytest.mark.parametrize("name", ["landscape", "one-step", "two-hills", "own-crossover", "stuck"])
def test_a_built_in_page_shows_the_same_wherever_it_is_moved(name, tmp_path):
    def states(lesson):
        for index, slide in enumerate(lesson.slides):
            saved = SavedScenario.of(complete(preparing_slide(lesson, index)))
            populations = [each.population for each in saved.runs]
            yield slide.text, (populations, saved.view, saved.beat, slide.chart, slide.code)

    title, pages = read_pages(own_lessons()[name])
    complete(writing_lesson(Version(title, tuple(pages[::-1])), tmp_path / "reversed.json"))
    assert dict(states(read_lesson(tmp_path / "reversed.json"))) == dict(states(lesson_named(name)))


def test_the_editor_fits_a_projector_and_shows_the_chosen_page(user):
    user.window.resize(1024, 700)
    start(user, "two-hills", 7)
    user.menu("Lessons", "Edit the lesson on show")
    user["lesson_pages"].setCurrentRow(0)
    user.wait_for_tasks()
    assert (user.window.size().toTuple(), user.window.player.slide.page) == ((1024, 700), 1)
    user.click("step")
    user["lesson_pages"].setCurrentRow(2)  # to give it this moment, which therefore stays
    user.wait_for_tasks()
    assert user.run.steps == 1


def test_the_editors_pages_are_exported_whatever_is_on_show(author):
    author["lesson_title"].insert("Mine")
    start(author, "two-hills")
    author.window.commands.lesson_exports[".pdf", False].trigger()
    author.wait_for_tasks()
    assert author.dialog(QFileDialog).selectedFiles()[0].endswith("mine.pdf")


def test_a_suggested_name_replaces_no_earlier_exercise(user, tmp_path):
    preferences().setValue("folder", str(tmp_path))
    (tmp_path / "map-28-seed-3.json").touch()
    user.menu("File", "Save scenario…")
    assert user.dialog(QFileDialog).selectedFiles()[0].endswith("map-28-seed-3-2.json")


def test_the_duels_trials_show_where_the_runs_ended(user):
    start(user, "two-hills", 5)
    user.click("lesson_next")
    user.wait_for_tasks()
    wait_for_trials(user)
    assert user["trial_ends"].isVisible()


def test_a_built_in_lesson_is_changed_and_exported(user, tmp_path):
    start(user, "own-crossover", 5)
    user.menu("Lessons", "Edit the lesson on show")
    user["page_text"].setPlainText("In my own words.")
    user.menu("File", "Export lesson", "As a web page…")
    user.wait_for_tasks()
    user.give_file(tmp_path / "mine.html")
    assert "In my own words." in (tmp_path / "mine.html").read_text("utf-8")


@pytest.mark.parametrize("way", ["quit", "close", "new"])
def test_unsaved_pages_are_asked_about(author, way):
    {
        "quit": author.window.close,
        "close": lambda: author.click("editor_close"),
        "new": lambda: author.menu("Lessons", "Write a new lesson"),
    }[way]()
    assert "pages of your lesson" in author.dialog(QMessageBox).text()
    author.answer("Cancel")
    assert texts(author) == ["Bugs, good grief."]


@pytest.mark.parametrize("discard", [False, True])
def test_pages_outlast_an_end_without_a_question(author, user_of, land, discard):
    write(author, question="Unfinished?")
    if discard:
        author.window.close()
        author.answer("Discard them")
    else:
        author.window.close_anyway()
    user = user_of(Scenario(land))
    user.window.lesson_files.offer_draft()
    assert user["notice"].isVisible() != discard
    if not discard:
        user.click("accept_offer")
        assert (texts(user), user["page_question"].toPlainText()) == (texts(author), "Unfinished?")


def test_a_students_work_is_saved_checked_and_opened(user, user_of, tmp_path, capsys):
    user.menu("Experiment", "Student…")
    user.type("student", "ada lovelace")
    student = Student.named("Ada Lovelace")
    assert student.owns(user.state.experiment.problem)
    user.click("population")
    user.finish()
    user.press("r")
    assert "not your seed" in user["student_message"].text()
    user.finish()
    user.click("population", "population")
    assert user.run.seed == student.seed
    user.open_page("Trials")
    user.type("trial_count", "5")
    wait_for_trials(user)
    user.menu("File", "Save scenario…")
    user.give_file(path := tmp_path / "work.json")
    assert not user.window.runner.is_unsaved
    assert main(["check", "--json", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)[0]["trials"]["trials"] == 5

    teacher = user_of(Scenario())
    teacher.window.documents.open(path)
    teacher.wait_for_tasks()
    teacher.click("accept_offer")
    assert teacher["trial_results"].isVisible()
    ours, theirs = (each.window.runner.results for each in (user, teacher))
    assert (ours.table(), ours.curve(0)[1].tolist()) == (
        theirs.table(),
        theirs.curve(0)[1].tolist(),
    )
    assert teacher["student"].text() == "ada lovelace"
    assert teacher.state.experiment.wins() == user.state.experiment.wins()
    assert teacher.state.experiment.wins().total() == 2


def test_a_map_that_was_asked_for_stays(user):
    user.type("map", "cone")
    user.menu("Experiment", "Student…")
    user.type("student", "7")
    scenario = user.state.experiment.scenario
    assert (scenario.problem.name, scenario.seed) == ("cone", Student.named("7").seed)


def test_arrows_turn_pages_in_a_lesson_and_step_outside_one(user):
    start(user, "whole-run")
    for key, index in (Key.Key_Right, 1), (Key.Key_Up, 0), (Key.Key_Down, 1), (Key.Key_Left, 0):
        user.press(key)
        user.wait_for_tasks()
        assert user.window.player.index == index
    user.click("lesson_leave")
    user.press(Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert user.run.steps == 1


@pytest.mark.parametrize("key", ["b", "."])
def test_a_remote_blanks_the_screen_while_presenting(user, key):
    user.click("population", "step", "step")
    user.press(Key.Key_F5, key)
    assert (user.pixels(None).max(), user.run.steps) == (0, 2)
    user.press(Key.Key_PageDown)
    assert (user.pixels(None).max(), user.run.steps) == (255, 2)
    user.press(Key.Key_Escape, "b")
    assert user.run.steps == 1


def test_the_caption_is_silent_until_the_class_goes_its_own_way(user):
    start(user, "whole-run")
    assert not user["caption"].isVisible()
    user.click("step")
    assert user["caption"].isVisible()
    assert user.caption.startswith("Parents")


def test_an_answer_waits_for_its_trials(user):
    start(user, "the-middle", 6)
    user.press(Key.Key_PageDown)
    user.wait_for_tasks()
    assert user["lesson_text"].text() == "The trials are running…"
    wait_for_trials(user)
    assert user["lesson_text"].text().startswith("The rectangle touches")


def test_race_maps_are_larger_than_side_by_side_in_a_small_window(user):
    user.click("population", "details")
    user.press("v")
    user.window.resize(1024, 768)
    for _ in range(5):
        QApplication.processEvents()
    assert min(user[name].view.frame.width() for name in ("canvas", "canvas_right")) > 390
