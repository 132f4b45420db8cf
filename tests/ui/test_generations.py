"""The other algorithms and their theory, through the window."""

import re
import sys
from types import ModuleType

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from landscape_ga import Canonical, Galco, Garb, Genitor, Hybrid, Islands, Pmbga, preset
from landscape_ga.engine import ALGORITHMS, Scenario
from landscape_ga.state import Mode
from landscape_ga.ui.widgets.shapes import HILL_STYLES
from tests.test_docs import PAGES, ROOT
from tests.ui.user import LEFT

BREEDING = ["Selection", "Crossover", "Mutation"]


@pytest.fixture
def user_with(user_of, land):
    def begin(algorithm, landscape=land, budget=None):
        user = user_of(Scenario(landscape, (algorithm,), 3, budget))
        user.click("population")
        return user

    return begin


def rest(user):
    while user.state.moving:
        user.let_pass(2)


@pytest.mark.parametrize(
    ("algorithm", "steps"),
    [
        (Canonical(), BREEDING),
        (Genitor(encoding="gray", mutation_rate=0.2), ["Recombination", "Selection"]),
        (Hybrid(steps=1), ["Climb", "Recombination", "Climb", "Selection"]),
        (Hybrid(of="canonical", steps=1), ["Climb", *BREEDING, "Climb"]),
        (Pmbga(), ["Selection", "Model", "Sample"]),
        (Islands(interval=1), [*BREEDING, "Migration"]),
        (Islands(of="pmbga"), ["Selection", "Model", "Sample"]),
        (Galco(), ["Recombination", "Replacement"] * 3),
        (Garb(), ["Selection", "Crossover", "Adjustment"]),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_each_step_has_its_name_caption_and_picture_and_back_undoes_it(user_with, algorithm, steps):
    user = user_with(algorithm)
    user.open_page("Genes" if user.state.experiment.bits(0) else "Why")
    seen = [(user.caption, user.pixels().tobytes())]
    for name in steps:
        assert user["step"].text() == f"Step: {name}"
        user.click("step")
        rest(user)
        seen.append((user.caption, user.pixels().tobytes()))
    assert len({picture for _, picture in seen}) == len(seen)
    for before in reversed(seen[:-1]):
        user.click("back")
        assert (user.caption, user.pixels().tobytes()) == before
    user.press("7", "s", "s", "s")
    user.click_map(user.run.final.genome)
    user.window.controller.do(user.state.selection.choose, user.run.final)
    assert f"has rank {len(user.run.bugs)};" in user.caption
    user.press("v")
    user.finish()
    assert (
        user.state.experiment.timelines[1].run.evaluations
        == user.state.experiment.timelines[0].run.evaluations
    )


def test_the_manuals_own_algorithm_runs_and_rewinds_in_the_window(user_with, monkeypatch):
    (code,) = re.findall(r"```python\n([^`]*)", PAGES[ROOT / "docs" / "algorithms.md"])
    monkeypatch.setitem(sys.modules, "umda", module := ModuleType("umda"))
    exec(code, vars(module))
    assert module.run.final.fitness > 200
    monkeypatch.setitem(ALGORITHMS, "umda", module.Umda())
    user = user_with(module.Umda())
    user.click("step")
    first = user.run.bugs
    assert user.caption.startswith("Generation 1 stands at")
    user.finish()
    user.seek(100)
    assert user.run.bugs == first


def test_the_first_screen_has_no_genes_and_the_menu_brings_them(user):
    user.open_page("Progress")
    assert not user["pages"].isTabVisible(5)
    user.menu("Experiment", "Other algorithms", "Canonical GA")
    assert (user["size"].text(), user["speed_value"].text()) == ("50", "200/s")
    assert (user["rules_in_force"].text(), user["pages"].isTabVisible(5)) == ("Canonical GA", True)
    user.press("a")
    assert (user["size"].text(), user["pages"].isTabVisible(5)) == ("100", False)


def test_between_two_generations_go_does_not_look_rewound(user_with):
    user = user_with(Canonical(1000))
    user.click("go")
    user.let_pass(0.1)
    assert user.state.experiment.playback.cursor < user.run.moment
    assert user["timeline"].value() == user["timeline"].maximum()


def test_settings_that_do_not_agree_are_refused_in_the_form(user_with):
    user = user_with(Islands())
    user.press("u")
    user.type("rule_islands", "50")
    assert "too small" in user.caption
    user.type("rule_islands", "3")
    user.type("rule_differ", "Elites: 0/2")
    assert [each.rules.elites for each in user.run.search.islands] == [0, 2, 0]


def test_a_click_shows_any_childs_strings(user_with):
    user = user_with(Canonical(mutation_rate=0.1))
    user.press("s", "s", "s")
    child = user.run.bugs[10]
    user.click_map(child.genome)
    chosen, rows = user.state.view.chosen, user["strings"].rows
    assert (user["strings_title"].isVisible(), rows[-1].signs) == (True, chosen.genome.genes)
    parents = user.state.experiment.timeline.history.birth_of(chosen.id).parent_ids
    assert [row.signs for row in rows[:2]] == [
        user.run.founders[each - 1].genome.genes for each in parents
    ]


def test_a_schema_is_typed_or_clicked_and_shows_its_stripes(user_with):
    user = user_with(Canonical())
    user.open_page("Genes")
    bright = user.colour_at((150, 200))
    user.type("schema", "1*0")
    assert user.colour_at((150, 200)) != bright
    user.click("step")
    assert "could expect" in user["schema_figures"].text()
    for _ in range(2):
        QTest.mouseClick(
            user["schema_bits"], LEFT, pos=user["schema_bits"].cell(0, 1).center().toPoint()
        )
    assert user["schema"].text() == "100"
    user.type("schema", "102")
    assert (user.state.view.schema, "each 0, 1 or *" in user.caption) == ("100", True)


def test_the_model_stands_beside_the_run_and_follows_it_back(user_with):
    user = user_with(Canonical())
    user.press("9", *"s" * 6)
    rest(user)
    assert user["caption_right"].text().startswith("Generation 2 stands at")
    later = user.pixels("canvas_right")
    user.press("b")
    assert user["caption_right"].text().startswith("Generation 1 stands at")
    assert (user.pixels("canvas_right") != later).any()
    user.press("u")
    user.pick("rule_selection", "rank")
    assert not user["canvas_right"].isVisible()


def test_basins_are_a_layer_for_bits_only(user, user_with):
    assert not any(each.isEnabled() for each in user.window.actions() if "Basins" in each.text())
    user = user_with(Hybrid())
    before = user.pixels()
    user.press("8")
    assert (user.pixels() != before).any(axis=2).mean() > 0.5


def test_each_island_has_its_colour(user_with):
    user = user_with(Islands(12, islands=3))
    colours = {(bug.genome.island, user.colour_at(bug.genome)) for bug in user.run.bugs}
    assert {(island, HILL_STYLES[island].colour) for island in range(3)} <= colours


def test_galcos_columns_stay_in_their_band_and_variance_has_a_chart(user_with):
    user = user_with(Galco(), budget=600)
    user.finish()
    user.open_page("Genes")
    chart = user["columns_chart"]
    assert [line.value() for line in chart.band] == [40, 60]
    ones = [sum(bug.genome.genes[place] == "1" for bug in user.run.bugs) for place in range(18)]
    assert chart.bars.opts["height"] == pytest.approx(2 * np.array(ones))
    user.open_page("Progress")
    user["second_chart"].setCurrentIndex(1)
    variances = user["variance_chart"].curves[0, "variance"].getData()[1]
    assert variances[-1] == pytest.approx(np.var([bug.fitness for bug in user.run.bugs]))


def test_the_summit_moves_on_the_map_and_back(user_with):
    user = user_with(Garb(), preset("moving"))
    user.finish()
    user.point_at((290, 220))
    assert (user.state.experiment.mode, user.numbers("status_landscape")[2]) == (Mode.ENDED, 250)
    user.seek(2 * (2050 - 50))
    assert user.caption.startswith("The summit has moved.")
    user.press(Qt.Key.Key_Left)
    assert tuple(user["canvas"].picture.landscape.summits[0]) == (90, 90)


def test_a_refused_size_keeps_the_map_and_the_run(user):
    user.menu("Experiment", "Other algorithms", "Islands")
    user.click("population")
    run = user.run
    user.type("map", "5", enter=False)
    user.type("size", "5")
    assert user.window.controller.complaint
    assert (user.state.experiment.problem.name, user.run) == (28, run)
