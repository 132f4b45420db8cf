"""The papers' problems and the studies, in the window."""

import multiprocessing

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from landscape_ga import algorithm_for, problem_named
from landscape_ga.cli import main
from landscape_ga.core import number
from landscape_ga.engine import Scenario
from landscape_ga.problems.displays import display_of
from landscape_ga.state import Mode
from landscape_ga.ui.canvas.sheets.board import COLOURS
from landscape_ga.ui.canvas.sheets.genes import matrix_box
from landscape_ga.ui.canvas.sheets.paper import square_and_side
from tests.problems.test_problems import PAIRS, small_rules
from tests.ui.user import LEFT


@pytest.fixture
def user_on(user_of):
    def open_window(name, **settings):
        problem = problem_named(name, **settings)
        user = user_of(Scenario(problem, (algorithm_for(problem, population=20),), seed=1))
        user.click("population")
        return user

    return open_window


def cells_in(user, box, rows, columns):
    xs = box.left() + box.width() * (np.arange(columns) + 0.5) / columns
    ys = box.top() + box.height() * (np.arange(rows) + 0.5) / rows
    return user.pixels()[np.ix_(ys.astype(int), xs.astype(int))]


def test_a_problem_brings_its_rules_and_offers_what_fits(user):
    user.menu("Experiment", "Other problems", "H-IFF")
    assert (user["map"].text(), user["size"].text()) == ("hiff", "500")
    assert not user.window.commands.algorithms["pmbga"].isEnabled()
    user.press("u")
    assert (
        user["rule_algorithm"].findText("pmbga") == user["rule_crossover"].findText("square") == -1
    )
    user.type("rule_elites", "3")
    user.type("rule_levels", "4")
    assert (
        user.state.experiment.algorithm.elites,
        user.state.experiment.algorithm.mutation_rate,
    ) == (3, 1 / 16)
    assert user["rules_in_force"].text() == "H-IFF, levels 4 · Canonical GA, elites 3"
    user.click("population")
    user.finish()
    assert user.caption.startswith("The optimum is found")
    user.pick("rule_problem", "landscape")
    assert (user.state.experiment.algorithm.name, user["size"].text()) == ("genitor", "100")


def test_the_matrix_shows_the_genes_best_first(user_on):
    user = user_on("royal-road")
    box = matrix_box(user["canvas"].view.frame)
    shown = cells_in(user, box, 20, 64)[..., 0] > 128
    assert shown.tolist() == [list(bug.genome) for bug in reversed(user.run.bugs)]
    QTest.mouseClick(user["canvas"], LEFT, pos=box.topLeft().toPoint() + QPoint(50, 5))
    assert user.state.view.chosen == user.run.final


def test_the_board_is_the_best_bugs(user_on):
    user = user_on("checkerboard")
    shown = cells_in(user, square_and_side(user["canvas"].view.frame)[1], 10, 10) @ [
        1 << 16,
        1 << 8,
        1,
    ]
    assert shown.ravel().tolist() == (COLOURS.take(user.run.final.genome) & 0xFFFFFF).tolist()


def test_a_function_of_two_variables_is_a_map_with_true_values(user_on):
    user = user_on("sphere", dimensions=2)
    user.open_page("Progress")
    best = number(user.run.final_value)
    assert not best.startswith("-")
    assert f"best ever {best}" in user["height_chart"].legend.accessibleName()
    assert f"best {best}" in user["status_population"].text()
    user.point_at((356, 156))
    assert user.numbers("status_landscape")[0] in (1, 2)
    user.click_map(display_of(user.run.problem).place(user.run.final.genome))
    assert user["bug_height"].text() == best


def test_every_pairing_steps_and_paints(user):
    for problem, name in PAIRS:
        user.window.controller.do(
            user.state.maps.open, Scenario(problem, (small_rules(problem, name),), 4, 800)
        )
        user.wait_while(Mode.SCATTERING)
        user.open_page("Why" if len(name) % 2 else "Progress")
        for _ in range(3):
            user.press("s")
            user.let_pass(2)
            assert user.pixels().std() > 10
            assert "height" not in user.caption


def test_a_race_and_trials_know_that_lower_is_better(user_on, qtbot):
    user = user_on("sphere", dimensions=3)
    user.press("u")
    user.type("rule_budget", "1000")
    user.press("v")
    user.finish()
    assert user["verdict"].text().startswith("The left ends better")
    user.press("i")
    user.type("trial_count", "12")
    qtbot.waitUntil(lambda: not user.window.runner.running, timeout=60_000)
    assert "best value" in user["trial_verdicts"].text().partition("better in")[2].partition(";")[0]


def test_a_study_shows_verdicts_and_exports(user, qtbot, tmp_path):
    user.menu("Experiment", "Published studies", "Schemata under selection")
    study = user.window.studies
    qtbot.waitUntil(lambda: bool(study.findings) and not study.tasks.busy)
    assert (user["study_verdict_3"].text(), user["study_table"].rowCount()) == (
        "Reproduced",
        27,
    )
    assert not user["study_run"].isVisible()
    for what, name in ("table", "table.csv"), ("chart", "chart.png"):
        user.click(f"study_save_{what}")
        user.give_file(tmp_path / name)
        qtbot.waitUntil(lambda: not study.tasks.busy, timeout=30_000)
    assert (tmp_path / "table.csv").read_text("utf-8").startswith("Schema,Mean")
    with Image.open(tmp_path / "chart.png") as image:
        assert (np.asarray(image) == [255, 122, 217]).all(axis=2).sum() > 5000


def test_a_study_can_be_cancelled(user, qtbot):
    user.menu("Experiment", "Published studies", "Islands with PCA on, off and mixed")
    assert user["study_size"].text().startswith("Reduced size")
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()))
    user.click("study_run")
    assert (user["study_message"].text(), multiprocessing.active_children()) == ("Cancelled.", [])


def test_pictures_without_a_display(qapp, tmp_path):
    assert main(["study", "lamarck", "--chart", str(tmp_path / "study.png")]) == 0
    assert (
        main(
            [
                *["render", "--problem", "matching", "--set", "model=pole", "--frames", "4", "-o"],
                str(tmp_path / "run.gif"),
            ]
        )
        == 0
    )
    with Image.open(tmp_path / "study.png") as chart, Image.open(tmp_path / "run.gif") as film:
        assert (chart.width, film.n_frames) == (1800, 4)
