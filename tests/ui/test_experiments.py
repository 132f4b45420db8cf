import multiprocessing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from landscape_ga import Genitor, Hybrid, Run
from landscape_ga.replay import Milestone
from landscape_ga.settings import settings_of
from landscape_ga.state import Mode
from landscape_ga.ui.widgets.shapes import CHILD
from tests.ui.user import LEFT


def test_the_form_shows_the_settings_that_matter_with_their_help(user):
    def shown():
        return {key for key in settings_of(Genitor()) if user[f"rule_{key}"].isVisible()}

    user.press("u")
    usual = {
        "sharing",
        "mating_radius",
        "parents",
        "bias",
        "encoding",
        "recombination",
        "mutation_rate",
        "removal",
        "end",
    }
    assert shown() == usual
    user.pick("rule_parents", "tournament")
    user.type("rule_mutation_rate", "0,1")
    assert shown() == usual - {"bias"} | {"tournament_size", "mutation_reach", "patience"}
    assert all(user[f"help_{key}"].text() for key in shown())
    assert user["rules_in_force"].text() == "Genitor, parents tournament, mutation rate 0.1"

    user.type("rule_mutation_rate", "7")
    assert user.caption == "Mutation rate must be a number from 0 to 1, not “7”."
    assert user["rule_mutation_rate"].hasFocus()  # to be corrected, not taken for shortcuts
    user.click("defaults")
    assert (user.state.experiment.algorithm, shown()) == (Genitor(), usual)
    assert (user["rules_in_force"].isVisible(), user["rule_mutation_rate"].text()) == (False, "0")


def test_a_rule_changed_after_rewinding_goes_on_from_there(user, land):
    user.click("population")
    user.finish()
    user.seek(401)
    user.press("u")
    user.pick("rule_removal", "worst")
    assert (user.run.steps, user["timeline"].maximum()) == (401, 401)
    assert user.state.experiment.timeline.marks[-1].milestone is Milestone.CHANGE
    user.click("step")
    assert user.caption.startswith("The lowest of the 101 bugs")
    user.finish()

    expected = Run(land, Genitor(), seed=3)
    for _ in range(401):
        expected.step()
    expected.change(Genitor(removal="worst"))
    assert user.run.bugs == expected.finish().bugs
    user.seek(400)
    assert (user["rules_in_force"].text(), user["rule_removal"].currentText()) == (
        "Genitor",
        "worst",
    )
    user.seek(401)
    assert user["rules_in_force"].text() == "Genitor, removal worst, from evaluation 301"


def test_a_race_after_a_change_runs_the_new_rule_from_the_start(user, land):
    user.click("population")
    user.finish()
    user.press("u")
    user.pick("rule_removal", "worst")
    user.press("v")
    user.finish()
    assert user.run.bugs == Run(land, Genitor(removal="worst"), seed=3).finish().bugs


def test_a_budget_cannot_be_less_than_what_is_spent(user):
    user.click("population")
    user.seek(0)
    user.press("s", "u")
    user.type("rule_budget", "100")
    assert "at least 101" in user.caption
    user.type("rule_budget", "300")
    user.finish()
    assert "The budget is spent after 300" in user.caption


@pytest.mark.parametrize(
    ("key", "value", "steps", "words"),
    [
        ("parents", "roulette", 1, "drawn by their heights"),
        ("parents", "tournament", 1, "tournament winners"),
        ("parents", "uniform", 1, "pure chance"),
        ("recombination", "diagonal", 1, "on the line between"),
        ("recombination", "midpoint", 1, "halfway"),
        ("recombination", "clone", 1, "a copy of the first"),
        ("mutation_rate", "1", 1, "A mutation shifted it"),
        ("removal", "uniform", 2, "pure chance: 0.99% for each"),
        ("removal", "crowding", 2, "its nearer parent"),
    ],
)
def test_caption_picture_and_odds_follow_the_rule(user, key, value, steps, words):
    def look():
        user.seek(0)
        user.click(*["step"] * steps)
        user.let_pass(2)
        user.open_page("Why")
        return user.pixels(), user["odds_chart"].bars.opts["height"].tolist()

    user.click("population")
    user.open_page("Rules")
    user.pick("rule_end", "point")  # so that both pictures have a title above them
    picture, odds = look()
    user.seek(0)
    user.open_page("Rules")
    (user.type if key == "mutation_rate" else user.pick)(f"rule_{key}", value)
    new_picture, new_odds = look()
    assert words in user.caption
    assert (new_picture != picture).any()
    assert (new_odds == odds) == (key in ("recombination", "mutation_rate"))


def test_baselines_step_and_go_back(user):
    user.press("u")
    user.pick("rule_algorithm", "random")
    user.click("population", "step")
    user.let_pass(2)
    guess = user.state.experiment.timeline.event.bug
    assert user.caption.startswith(f"Guess 2 measured height {guess.fitness}")
    assert (user.colour_at(guess.genome), user["size"].isEnabled()) == (CHILD.colour, False)

    user.pick("rule_algorithm", "climb")
    user.click(*["step"] * 9, "back")
    assert "measured neighbour 8 of 8" in user.caption
    assert (user["step"].text(), user.run.evaluations) == ("Step: Neighbour", 9)
    for page in "Progress", "Why", "Hills":
        user.open_page(page)
        user.pixels(None)


def test_a_race_against_random_search(user):
    user.press("v")
    assert (user["canvas_right"].isVisible(), user["rules_in_force_right"].text()) == (
        True,
        "Random search",
    )
    user.click("step")
    assert user["caption_right"].text().startswith("Guess 101")
    user.zoom((100, 100), 5)
    assert user["canvas_right"].view.part == pytest.approx(user["canvas"].view.part)
    assert user["canvas"].view.part.left > 0

    user.open_page("Progress")
    user.finish()
    best = user.state.experiment.timeline_on(1).run.best.fitness
    assert "after 1,342 evaluations" in user["caption_right"].text()
    assert f"It scores the best point that it measured: {best}" in user["caption_right"].text()
    assert user["verdict"].text().startswith(f"The right ends better, {best} against 205.")
    assert f"left mean 205, right best ever {best}" in user["height_chart"].legend.accessibleName()

    user.press("x")
    assert (user["canvas_right"].isVisible(), user.state.experiment.mode) == (False, Mode.ENDED)


def test_a_fork_opens_the_rules_of_the_right_side(user):
    user.click("population", "step", "step")
    user.press("k")
    user.pick("rule_removal", "crowding")
    titles = user["rules_in_force"].text(), user["rules_in_force_right"].text()
    assert titles == ("Genitor, removal inverse", "Genitor, removal crowding, from evaluation 101")
    user.finish()
    assert "All bugs are level after 1,342" in user.caption
    assert "New bests have stopped coming" in user["caption_right"].text()

    crowded = user.run
    user.press("k", "v", "x")  # neither a fork nor a race pushes it aside
    assert (user.run, user.state.experiment.racing) == (crowded, False)


def test_trials_from_set_up_to_replay_and_csv(user, qtbot, tmp_path):
    user.press("i")
    user.type("trial_count", "100001")
    assert "from 1 to 100,000" in user["trials_message"].text()
    user.type("trial_count", "12", enter=False)
    user.pick("sweep_setting", "population")
    user.type("sweep_values", "10, 11", enter=False)
    user.click("against_random", "run_trials")
    qtbot.waitUntil(lambda: not user.window.runner.running, timeout=60_000)

    summary, results = user["trial_summary"], user.window.runner.results
    assert (user["canvas"].isVisible(), summary.isVisible(), summary.rowCount()) == (False, True, 4)
    assert summary.item(1, 0).text() == "2: population 11"
    assert summary.item(1, 4).text() == str(round(results.summaries()[1].median_evaluations))
    assert "the summit: −0.34" in user["trial_heading"].text()
    assert "cannot tell 1 from 2" in user["trial_verdicts"].text()
    assert len(user["best_chart"].curves) == len(user["success_chart"].curves) == 4

    user.click("save_trials")
    user.give_file(tmp_path / "mine")
    assert len((tmp_path / "mine.csv").read_text("utf-8").splitlines()) == 1 + 4 * 12
    user.activate()

    summary.setCurrentCell(3, 0)
    user["trial_views"].setCurrentIndex(2)
    runs = user["trial_runs"]
    runs.setCurrentIndex(runs.model().index(4, 0))
    QTest.keyClick(runs, Qt.Key.Key_Return)
    user.wait_while(Mode.SCATTERING, Mode.SEEKING)
    assert (user["canvas"].isVisible(), user["seed"].text()) == (True, "300005")
    user.finish()
    replayed, row = user.state.experiment.timeline_on(1).run, results.rows(3)[4]
    assert (replayed.evaluations, replayed.best.genome) == (
        row["evaluations"],
        (row["best_x"], row["best_y"]),
    )

    assert user.run is replayed

    user.press("i")
    summary.setCurrentCell(0, 0)
    user["trial_views"].setCurrentIndex(1)
    ends, row = user["trial_ends"], results.rows(0)[0]
    end = int(row["final_x"]), int(row["final_y"])
    QTest.qWait(20)
    QTest.mouseClick(ends, LEFT, pos=ends.view.place(end).toPoint())
    user.wait_while(Mode.SCATTERING, Mode.SEEKING)
    user.finish()
    assert user.run.final.genome == end


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_stopping_trials_leaves_no_process(user, qtbot, how):
    user.press("i")
    user.pick("trial_maps", "a fresh map each time")
    user.type("trial_count", "100000")
    qtbot.waitUntil(lambda: len(user.window.runner.results.finished) > 0, timeout=60_000)
    user.type("trial_count", "5")  # Enter does not cancel
    assert user["run_trials"].text() == "Cancel"
    user.click("run_trials") if how == "cancel" else user.window.close_anyway()
    assert multiprocessing.active_children() == []
    assert "finished trials are kept" in user["trials_message"].text()


def test_trials_take_a_map_and_a_seed_that_are_typed_but_not_entered(user):
    user.open_page("Trials")
    user.type("map", "trap", enter=False)
    user.type("seed", "7", enter=False)
    user.click("run_trials")
    plan = user.window.runner.results.plan
    assert (plan.problem.name, plan.seed, user["trial_results"].isVisible()) == ("trap", 7, True)

    user.window.runner.cancel()
    user.type("map", "28")
    assert (user["run_trials"].isVisible(), user["trial_results"].isVisible()) == (True, False)


def test_a_rule_that_is_still_being_typed_does_not_reach_another_algorithm(user):
    user.press("u")
    user.pick("rule_end", "target")
    user.type("rule_target", "200", enter=False)
    user.menu("Experiment", "Other algorithms", "Hybrid")
    user.window.setFocus()
    assert user.state.experiment.algorithm == Hybrid()
