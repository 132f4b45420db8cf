"""Whatever is saved opens with its past. Rounding does not count, but a changed file does."""

import json
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landscape_ga import Hybrid, InputError, Landscape, Run, algorithm_for, preset, problem_named
from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import ALGORITHMS, Scenario
from landscape_ga.engine.pairings import MOST_GENES
from landscape_ga.lessons.reading import opening
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import Choice, settings_of
from landscape_ga.state import AppState, end_race, fork, set_rules, start_race
from landscape_ga.storage.json_values import MOST_BYTES
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.finishing import Finisher
from landscape_ga.storage.scenarios.reading import read_scenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from tests.helpers import settle
from tests.storage.test_scenarios import FORMAT_1, changed, content

PROBLEMS = [
    Landscape.fractal(28),
    preset("moving"),
    problem_named("rastrigin", dimensions=3),
    problem_named("knapsack", period=60),
    problem_named("matching", model="pole", clutter=2),
]
ACTIONS = "step", "back", "rule", "rule", "budget", "fork", "race", "end race", "side", "choose"


def values_for(setting):
    if isinstance(setting.allowed, Choice):
        return list(setting.allowed.options)
    return [setting.parse("", text) for text in setting.examples.split(",") if text]


def act(state, action, draw):
    playback, rules = state.experiment.playback, state.experiment.algorithm
    if action in ("step", "back"):
        for _ in range(draw(st.sampled_from([1, 1, 2, 3, 7, 40]))):
            getattr(playback, action)()
            settle(state)
    elif action == "rule" and settings_of(rules):
        key = draw(st.sampled_from(sorted(settings_of(rules))))
        value = draw(st.sampled_from(values_for(settings_of(rules)[key])))
        set_rules(
            state.experiment, replace(rules, **{key: value}), state.experiment.scenario.budget
        )
    elif action == "budget":
        spent = max(each.run.evaluations for each in state.experiment.timelines)
        set_rules(state.experiment, rules, spent + draw(st.sampled_from([0, 1, 30, 900])))
    elif action == "race":
        start_race(state.experiment, ALGORITHMS[draw(st.sampled_from(["random", "climb"]))])
    elif action == "fork":
        fork(state.experiment)
    elif action == "end race":
        end_race(state.experiment)
    elif action == "side":
        state.selection.look_at(1 - state.view.side)
    else:
        state.selection.choose_by_rank(upward=False)


def stills(state):
    return [each.run.saved_population() for each in state.experiment.timelines]


@settings(max_examples=150)
@given(st.sampled_from(PROBLEMS), st.sampled_from(list(ALGORITHMS)), st.integers(0, 99), st.data())
def test_any_change_at_any_step_is_saved_and_opens_whole(
    tmp_path_factory, problem, name, seed, data
):
    size = {"population": 12} if ALGORITHMS[name].is_sized else {}
    size |= {"islands": 2, "interval": 2} if name == "islands" else {}
    try:
        state = AppState(Scenario(problem, (algorithm_for(problem, name, **size),), seed))
    except InputError:
        return
    if not isinstance(problem, Landscape) and ALGORITHMS[name] in RIVALS:  # each needs a process
        return
    state.view.animated = False
    state.experiment.scatter()
    for action in data.draw(st.lists(st.sampled_from(ACTIONS), min_size=3, max_size=9)):
        settle(state)
        with suppress(InputError):
            act(state, action, data.draw)
    settle(state)

    path = tmp_path_factory.mktemp("saved") / "run.json"
    complete(writing_scenario(SavedScenario.of(state), path))
    opened = complete(opening(path))
    assert (opened.notes, opened.view.chosen, stills(opened)) == (
        [],
        state.view.chosen,
        stills(state),
    )
    if any(each.run.budget_since > each.run.steps for each in state.experiment.timelines):
        return  # a file has the last budget only, which may end the run a step sooner
    later = state.experiment.playback.cursor + 150
    for each in state, opened:
        complete(each.experiment.playback.reaching(later))
    assert stills(opened) == stills(state)


def test_a_change_before_the_first_step_is_like_starting_with_it(land):
    run = Run(land, Hybrid(), seed=1)
    run.change(Hybrid(steps=1))
    assert (
        run.finish().evaluations == Run(land, Hybrid(steps=1), seed=1).finish().evaluations == 1634
    )


@pytest.fixture
def saved(run_json, tmp_path):
    def save(arguments):
        run_json(*arguments.split(), "--seed", 3, "--budget", 3000, "--save", tmp_path / "a.json")
        return json.loads((tmp_path / "a.json").read_text("utf-8"))

    return save


@pytest.fixture
def verdict(run_json, file_of):
    """`replayed` and its reason. The window must keep or lose the past alike."""

    def judge(document):
        result = run_json(file_of(document))
        notes = " ".join(complete(opening(file_of(document))).notes)
        assert ("unavailable" in notes) == ("unavailable" in result["notes"])
        return result["replayed"], result["replay_reason"]

    return judge


KINDS = [
    "--problem rastrigin --algorithm random",
    "--problem rastrigin --set dimensions=4 --population 30",
    "--problem matching --set model=pole",
    "--problem sphere --algorithm pmbga --population 40 --set dimensions=3",
    "--map 28 --algorithm pmbga",
    "--map 28",
]
LAST_BUG = "runs", 0, "population", "bugs", -1


@pytest.mark.parametrize("kind", KINDS[:4])
def test_another_machines_last_digits_do_not_count(saved, verdict, kind):
    document = saved(kind)
    population = document["runs"][0]["population"]
    for bug in population["best"], *population["bugs"], document["runs"][0]["founder"]:
        bug[-1] *= 1 + 4e-16
    assert verdict(document) == (True, None)


@pytest.mark.parametrize("kind", KINDS)
def test_a_changed_seed_or_value_is_caught(saved, verdict, kind):
    document = saved(kind)
    value = document["runs"][0]["population"]["bugs"][-1][-1]
    better = value + 1 if "map" in document else value * 0.999 - 1e-6
    assert verdict(document) == (True, None)
    assert verdict(changed(document, ["seed"], 4))[0] is False
    assert verdict(changed(document, [*LAST_BUG, -1], better))[0] is False


def test_a_better_bug_with_its_true_value_is_caught(saved, verdict):
    document = saved(KINDS[0])
    population = document["runs"][0]["population"]
    population["best"][1:] = population["bugs"][0][1:] = [0.0] * 31
    assert verdict(document)[0] is False


@pytest.mark.parametrize("kind", [*KINDS[3:5], "--map 28 --algorithm islands --set of=pmbga"])
def test_eigenvectors_of_another_sign_accuse_nobody(saved, verdict, monkeypatch, kind):
    eigh = np.linalg.eigh
    with monkeypatch.context() as patch:
        patch.setattr(
            np.linalg, "eigh", lambda a: (found := eigh(a))._replace(eigenvectors=-found[1])
        )
        document = saved(kind)
    replayed, reason = verdict(document)
    assert (replayed, "says nothing against it" in reason) == (None, True)


def test_a_tie_that_another_machine_breaks_accuses_nobody(saved, verdict, monkeypatch):
    def rounded_otherwise(problem, values):
        return exact(problem, values) * (1 + 1e-15 * np.sign(values[:, 0]))

    exact = Objective.fitness_of
    with monkeypatch.context() as patch:
        patch.setattr(Objective, "fitness_of", rounded_otherwise)
        document = saved("--problem rastrigin --algorithm garb --population 30 --set dimensions=2")
    replayed, reason = verdict(document)
    assert (replayed, "says nothing against it" in reason) == (None, True)


def test_replayed_speaks_for_both_sides_and_is_null_without_a_past(verdict):
    race = content("race")
    assert verdict(race) == (True, None)
    assert verdict(changed(race, ["runs", 1, "settings", "bias"], 1))[0] is False
    assert verdict(content("without-past"))[0] is None
    assert verdict(content("no-population"))[0] is None


def test_the_report_has_the_changes_that_were_reached(run_json, file_of, capsys):
    changes = [
        {"step": 40, "settings": {"removal": "worst"}},
        {"step": 10**6, "settings": {"bias": 1}},
    ]
    document = content("no-population") | {
        "map": 28,
        "budget": None,
        "runs": [{"changes": changes}],
    }
    result = run_json(file_of(document))
    assert result["changes"] == [
        {
            "step": 40,
            "evaluations": 120,
            "settings": result["settings"],
            "before": {"removal": "inverse"},
        }
    ]
    assert main(["run", str(file_of(changed(document, ["runs", 0, "changes"], changes[1:])))]) == 0
    assert "change" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "view", "note"),
    [
        ("no-population", {"twin_peaks": True}, "no two hills"),
        ("no-population", {"chosen": [1, 2, 3, 4]}, "no such bug"),
        ("race", {"chosen": [5, 2, 3, 4]}, "no such bug"),
        ("race", {"chosen": [60, 2, 3, 4]}, "no such bug"),
        ("race", {"chosen": [10**8, 2, 3, 4]}, "no such bug"),
        ("problem", {"guesses": [[1, 1]]}, "only a map"),
        ("problem", {"twin_peaks": True}, "no two hills"),
    ],
)
def test_a_view_that_does_not_fit_is_left_out_with_a_note(file_of, name, view, note):
    document = content(name) | {"view": view} | ({"map": "cone"} if name == "no-population" else {})
    state = complete(opening(file_of(document)))
    assert (state.view.chosen, state.view.contest, state.layers.guesses) == (None, False, {})
    assert note in state.notes[0]


@pytest.mark.parametrize("name", ["s.txt", "s.png", "s"])
def test_a_scenario_opens_under_any_name(run_json, tmp_path, name):
    run_json("--population", 5, "--save", tmp_path / name)
    assert run_json(tmp_path / name)["replayed"]


def test_the_largest_scenario_is_within_the_limit(saved, tmp_path):
    saved("--problem sphere --algorithm pmbga --population 1000 --set dimensions=2")
    size = (tmp_path / "a.json").stat().st_size
    saved("--problem sphere --algorithm pmbga --population 1000 --set dimensions=102")
    for_each_gene = ((tmp_path / "a.json").stat().st_size - size) / 100_000
    assert 4 * MOST_GENES * (for_each_gene + 14) < MOST_BYTES  # with room for the longest floats


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "utf-16-be"])
def test_a_lesson_as_an_editor_saves_it(tmp_path, encoding):
    page = {"text": "Höhe", "scenario": {"map": 1, "seed": 1}}
    lesson = {"format": "landscape-ga lesson", "version": 1, "title": "Käfer", "pages": [page]}
    (path := tmp_path / "a.json").write_text(json.dumps(lesson, ensure_ascii=False), encoding)
    assert complete(opening(path)).title == "Käfer"
    path.write_text(path.read_text(encoding), "cp1252")
    with pytest.raises(InputError, match="save as UTF-8"):
        complete(opening(path))


@pytest.mark.parametrize("name", ["race", "moved", "mid-generation"])
def test_a_run_can_be_saved_after_any_piece_of_work(tmp_path, name, monkeypatch):
    monkeypatch.setattr("landscape_ga.engine.run.STEPS_AT_A_TIME", 70)
    finisher, ends = Finisher(read_scenario(FORMAT_1 / f"{name}.json")), []
    for count, _ in enumerate(finisher.finishing()):
        if count in (0, 1, 2, 3, 5, 8, 13, 90):
            complete(writing_scenario(finisher.saved(), tmp_path / "a.json"))
            assert complete(opening(tmp_path / "a.json")).notes == []
            complete((other := Finisher(read_scenario(tmp_path / "a.json"))).finishing())
            ends.append([run.saved_population() for run in other.runs.values()])
    assert ends == [[run.saved_population() for run in finisher.runs.values()]] * max(len(ends), 2)


# It says when the run has begun, since an earlier Ctrl-C leaves nothing to save.
LONG_RUN = """
import sys
from landscape_ga import __main__, Run
Run.step = lambda run, step=Run.step: run.steps == 500 and print(flush=True) or step(run)
sys.exit(__main__.main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="signals work otherwise there")
def test_ctrl_c_leaves_a_scenario_to_go_on_from(tmp_path):
    options = f"run --map 28 --algorithm random --budget 1000000000 --save {tmp_path}/a.json"
    command = [sys.executable, "-c", LONG_RUN, *options.split()]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as program:
        program.stdout.readline()
        program.send_signal(signal.SIGINT)
        assert "to go on" in program.stderr.read()
    assert (program.returncode, [each.name for each in tmp_path.iterdir()]) == (130, ["a.json"])
    run = complete(opening(tmp_path / "a.json")).experiment.timeline.run
    assert (run.origin, run.stopped, run.steps > 500) == (None, None, True)
