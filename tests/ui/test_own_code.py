"""A student's file in the window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from landscape_ga import Function, Genitor
from landscape_ga.core import OwnCode
from landscape_ga.core.watchdog import Overdue, watchdog
from landscape_ga.engine import Scenario
from landscape_ga.state import Mode
from tests.own_code import written

CROSS = """
    def cross(a, b, rng):
        return {}
    algorithm = Genitor(recombination=cross)
"""
SEARCH = """
    def search(f, bounds, seed):
        for x in range({}):
            f((x, x))
        {}
    algorithm = Optimiser(search)
"""


def run_file(user, path):
    user.menu("Experiment", "Your own code", "Run a Python file…")
    user.give_file(path)
    user.wait_while(Mode.SCATTERING)


def reload(user):
    user.click("reload")
    user.wait_for_tasks()
    user.wait_while(Mode.SCATTERING, Mode.SEEKING)


def children(user):
    return [each.run.births()[100]["x"] for each in user.state.experiment.timelines]


def test_the_first_screen_gains_nothing(user):
    assert not user["code_bar"].isVisible()


@pytest.mark.parametrize(
    "entry",
    [["New crossover…"], ["New optimiser…"], ["New function…"], ["Copy of", "Particle swarm…"]],
)
def test_a_template_is_saved_and_runs(user, tmp_path, entry):
    user.menu("Experiment", "Your own code", *entry)
    user.give_file(tmp_path / "mine")
    user.wait_while(Mode.SCATTERING)
    assert "Edit mine.py" in user["code_message"].text()
    user.click("close_up", "step", "step", "step", "back")
    for page in "Progress", "Why", "Rules", "Trials":
        user.open_page(page)
        user.pixels(None)
    user.finish()
    assert user.run.own_code
    assert user.run.stopped != "error"
    assert user.run.best.id > user.run.size


def test_reload_runs_beside_the_version_before(user, tmp_path):
    run_file(user, written(tmp_path, CROSS.format("1, 1")))
    user.click("step")
    assert "by cross()" in user.caption
    for x in 2, 3:
        written(tmp_path, CROSS.format(f"{x}, -5"))
        reload(user)
        user.click("step")
        assert children(user) == [x - 1, x]
    left, right = (each.run for each in user.state.experiment.timelines)
    assert (left.seed, left.founders) == (3, right.founders)
    names = [str(each.algorithm.recombination) for each in (left, right)]
    assert names == ["old cross()", "cross()"]
    assert "moved to the edge. So far: 1." in user.caption


def test_reload_keeps_the_size_that_was_typed(user, tmp_path):
    run_file(user, written(tmp_path, CROSS.format("a")))
    user.type("size", "8")
    reload(user)
    assert [each.run.size for each in user.state.experiment.timelines] == [8, 8]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (CROSS.format("(("), "my.py, line 3: SyntaxError"),
        (SEARCH.format("1 / 0", ""), "my.py, line 3: ZeroDivisionError"),
        (SEARCH.format(0, "import os; os._exit(1)"), "its process died"),
    ],
)
def test_a_file_that_fails_at_once_leaves_the_run(user, tmp_path, source, message):
    run_file(user, written(tmp_path, CROSS.format("1, 1")))
    user.click("step")
    run = user.run
    written(tmp_path, source)
    reload(user)
    assert message in user["code_message"].text()
    assert (user.run, user.run.steps) == (run, 1)
    written(tmp_path, CROSS.format("2, 2"))
    reload(user)
    user.click("step")
    assert children(user) == [1, 2]
    assert "Edit my.py" in user["code_message"].text()


@pytest.mark.parametrize("close_up", [False, True])
def test_a_failure_in_mid_run_ends_it_there(user, tmp_path, close_up):
    run_file(user, written(tmp_path, CROSS.format("a if rng.random() > 0.3 else a[2]")))
    if close_up:
        user.click("close_up")
        user.press("o")
    while user["step"].isEnabled():
        user.click("step")
        user.pixels(None)
    assert user["code_message"].text() == "my.py, line 3: IndexError: tuple index out of range"
    steps = user.run.steps
    user.seek(0)
    user.finish()
    assert (user.run.steps, user.run.stopped) == (steps, "error")
    assert steps > 0
    assert "The code has failed" in user.caption


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("while True: pass", "my.py, line 6: it had not come to an end"),
        ("import time; time.sleep(99)", "my.py was stopped"),
    ],
)
def test_a_search_that_never_returns_can_be_stopped(user, tmp_path, last, message):
    stuck = tmp_path / "stuck"
    user.menu("Experiment", "Your own code", "Run a Python file…")
    user.give_file(
        written(tmp_path, SEARCH.format(9, f"open({str(stuck)!r}, 'w').close()\n        {last}"))
    )
    while not stuck.exists():
        QTest.qWait(10)
    assert user["go"].text() == "Stop"
    user.click("go")
    assert message in user["code_message"].text()
    if "line" in message:
        user.finish()
        assert user.run.evaluations == 9


def test_a_rule_that_never_returns_is_stopped(user, tmp_path, monkeypatch):
    monkeypatch.setattr(OwnCode, "patience", 0.1)
    run_file(user, written(tmp_path, CROSS.format("[0 for _ in iter(int, 1) if False]")))
    with watchdog(Overdue(), 0.05):
        user.click("step")
    assert "line 3: it had not come to an end" in user["code_message"].text()


def test_a_dropped_file_is_run_only_when_the_user_says_so(user, tmp_path):
    path = written(tmp_path, "open(__file__ + '.ran', 'w').close()\nalgorithm = Genitor(9)")
    user.menu("File", "Open…")
    user.give_file(path)
    assert not list(tmp_path.glob("*.ran"))
    user.click("accept_offer")
    user.wait_for_tasks()
    user.wait_while(Mode.SCATTERING)
    assert user.run.size == 9


def test_a_saved_run_opens_as_a_recording(user, tmp_path):
    run_file(user, path := written(tmp_path, SEARCH.format(50, "")))
    user.click("step", "step")
    user.menu("File", "Save scenario…")
    user.give_file(tmp_path / "run.json")
    path.unlink()
    user.menu("File", "Open…")
    user.give_file(tmp_path / "run.json")
    assert "recording" in user["notice"].text()
    user.finish()
    user.click("back", "population")
    assert user.run.evaluations == 49
    assert "without its code" in user.caption


def test_trials_report_a_mistake(user, tmp_path):
    run_file(user, written(tmp_path, CROSS.format("None")))
    user.open_page("Trials")
    user.click("against_de", "run_trials")
    while user.window.runner.running:
        QTest.qWait(10)
    assert user["trials_message"].text().startswith("my.py, line 3: cross() returned None")


def test_a_rival_can_be_raced_and_replaced(user):
    user.click("population")
    for title in "Differential evolution", "Simulated annealing":
        user.menu("Experiment", "Race against", title)
        user.wait_while(Mode.SCATTERING, Mode.SEEKING)
        user.finish()
        assert user.state.experiment.timelines[1].run.algorithm.title == title
        assert user.state.experiment.timelines[1].run.stopped == "returned"


@pytest.mark.parametrize(
    ("function", "options", "best"),
    [
        (lambda p: (p[0] - 110) ** 2 + (p[1] + 3) ** 2 - 7, {}, (110, -3)),
        (lambda p: -abs(p[0] - 130) - abs(p[1] + 8), {"minimise": False}, (130, -8)),
        (lambda p: abs(p[0] - 105) + abs(p[1] + 1), {"whole": True, "optimum": 0}, (105, -1)),
        (lambda p: {True: -p[0] + abs(p[1] + 5)}[bool(p[0] < 120)], {}, (120, -5)),
    ],
)
def test_a_function_of_two_variables_is_a_map(user_of, function, options, best):
    problem = Function(function, [(100, 140), (-10, 0)], **options).explaining()
    user = user_of(Scenario(problem, (Genitor(),), seed=1))
    display = user.state.experiment.display
    # A busy machine has time only for a coarser grid.
    assert display.genome_at(tuple(display.map.summits[0])) == pytest.approx(best, abs=1)
    user.click("population")
    user.point_at(display.place(best))
    assert "None" not in user.caption + user["status_landscape"].text()
    user.click("details")
    QApplication.processEvents()
    user.pixels(None)


@pytest.mark.parametrize(("count", "words"), [(1, "1 variable"), (3, "3 variables")])
def test_the_status_bar_counts_a_functions_variables(user_of, count, words):
    user = user_of(Scenario(Function(sum, [(0, 1)] * count, optimum=0)))
    assert user["status_landscape"].text() == f"{words}   min 0"


def test_reload_keeps_a_rival_and_a_function_from_another_file(user, tmp_path):
    run_file(user, written(tmp_path, CROSS.format("0.1, 0")))
    run_file(user, written(tmp_path, "problem = Function(sum, [(0, 1)] * 2, optimum=1)", "f.py"))
    assert "beats the function's optimum=1" in user.caption
    written(tmp_path, "problem = Function(sum, [(0, 1)] * 2)", "f.py")
    reload(user)
    user.menu("Experiment", "Race against", "Genitor")
    user.wait_while(Mode.SCATTERING)
    written(tmp_path, CROSS.format("0.2, 0"))
    reload(user)
    user.click("step")
    mine, rival = (each.run for each in user.state.experiment.timelines)
    assert (mine.search.birth.child.genome, mine.problem.title) == ((0.2, 0), "f.py")
    assert rival.algorithm == Genitor(removal="worst")
