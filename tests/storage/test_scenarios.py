"""Scenario files. Those in format-1 are never rewritten: every release must open them."""

import copy
import csv
import json
from pathlib import Path
from unittest.mock import ANY

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from landscape_ga import Genitor, InputError, Run
from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import NEVER
from landscape_ga.lessons.reading import opening
from landscape_ga.replay import Milestone
from landscape_ga.state import Layer
from landscape_ga.storage.json_values import MOST_BYTES, JsonValue
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.reading import scenario_in
from landscape_ga.storage.scenarios.restoring import restoring
from landscape_ga.storage.scenarios.writing import writing_scenario

FORMAT_1 = Path(__file__).parent / "format-1"
ENDS = {  # evaluations, final and best of each side
    "race": [(153, 237, 249), (97, 249, 249)],
    "own-map": [(47, 610, 610), (47, 840, 840)],
    "no-population": [(409, 200, 200)],
    "mid-generation": [(464, 225, 225), (368, 223, 223)],
    "moved": [(2394, 249, 249), (2398, 248, 248)],
    "problem": [(198, 56, 56), (195, 52, 52)],
    "without-past": [(240, 221, 221)],
}


def content(name):
    return json.loads((FORMAT_1 / f"{name}.json").read_text("utf-8"))


def changed(document, place, value):
    *outer, last = place
    inner = document = copy.deepcopy(document)
    for key in outer:
        inner = inner[key]
    inner[last] = value
    return document


def without_new_fields(new, old):
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_new_fields(new[key], old[key]) for key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_new_fields, new, old, strict=True))
    return new


@pytest.mark.parametrize("name", ENDS)
def test_format_1_opens_whole(name, tmp_path, run_json):
    state = complete(opening(FORMAT_1 / f"{name}.json"))
    complete(writing_scenario(SavedScenario.of(state), tmp_path / "again.json"))
    again = json.loads((tmp_path / "again.json").read_text("utf-8"))
    again["view"]["twin_peaks"] = again["view"]["contest"]  # its name in version 1
    assert without_new_fields(again, content(name)) == content(name) | {"version": 2}

    left = run_json(FORMAT_1 / f"{name}.json")
    sides = filter(None, [left, left.get("rival")])
    assert [(each["evaluations"], each["final"], each["best"]) for each in sides] == ENDS[name]
    if state.experiment.playback:
        complete(state.experiment.playback.reaching(NEVER))
        runs = [each.run for each in state.experiment.timelines]
        assert [(r.evaluations, r.final.fitness, r.best.fitness) for r in runs] == ENDS[name]


def test_a_baseline_that_stopped_short_of_its_race_opens_with_its_past(tmp_path, run_json):
    ends = run_json(FORMAT_1 / "problem.json", "--population", 6, "--save", tmp_path / "a.json")
    assert ends["rival"]["evaluations"] < ends["evaluations"]
    assert [
        each.run.origin for each in complete(opening(tmp_path / "a.json")).experiment.timelines
    ] == [None] * 2


def test_a_last_digit_in_real_genes_does_not_cost_the_past(tmp_path, run_json, file_of):
    run_json("--map", 28, "--seed", 1, "--algorithm", "pmbga", "--save", tmp_path / "a.json")
    document = json.loads((tmp_path / "a.json").read_text("utf-8"))
    document["runs"][0]["population"]["genes"][0][0] += 1e-12  # as on another processor
    assert complete(opening(file_of(document))).experiment.timeline.run.origin is None


def test_the_moment_opens_with_its_past_and_the_changes_ahead():
    state = complete(opening(FORMAT_1 / "race.json"))
    right = state.experiment.timelines[1]
    assert (right.run.evaluations, right.event.child, state.view.side) == (31, state.view.chosen, 1)
    assert state.view.layers == {Layer.BOX, Layer.HILLS, Layer.RELIEF, Layer.SHADING}
    assert (right.run.algorithm.removal, state.experiment.algorithm.removal) == (
        "crowding",
        "worst",
    )
    complete(state.experiment.playback.reaching(120))
    changes = [mark.evaluations for mark in right.marks if mark.milestone is Milestone.CHANGE]
    assert changes == [20, 50]
    complete(state.experiment.playback.reaching(0))
    assert right.run.bugs == Run(state.experiment.display.map, Genitor(12), 3).bugs


@pytest.mark.parametrize("name", ["race", "own-map", "moved"])
def test_a_replay_that_arrives_elsewhere_shows_the_saved_population(name, file_of, run_json):
    document = changed(content(name), ["seed"], 99)
    state = complete(opening(file_of(document)))
    assert state.experiment.playback.cursor == state.experiment.playback.start
    for timeline, saved in zip(state.experiment.timelines, document["runs"], strict=True):
        run = timeline.run
        assert run.origin
        assert [[bug.id, *bug.genome, bug.fitness] for bug in run.bugs] == saved["population"][
            "bugs"
        ]

    complete(state.experiment.playback.reaching(NEVER))
    result = run_json(file_of(document))
    assert "past is unavailable" in result["notes"]
    assert result["evaluations"] == state.experiment.timelines[0].run.evaluations


def test_a_forged_height_is_measured_again(file_of):
    document = changed(content("race"), ["runs", 0, "population", "bugs", -1, 3], 260)
    left, right = (each.run for each in complete(opening(file_of(document))).experiment.timelines)
    assert (left.final.fitness, bool(left.origin), bool(right.origin)) == (249, True, False)


def test_run_saves_what_any_command_can_take(tmp_path, run_json, capsys):
    path = tmp_path / "run.json"
    first = run_json("--map", 28, "--seed", 3, "--set", "bias=1.5", "--budget", 300, "--save", path)
    assert run_json(path) == first | {"replayed": True, "replay_reason": None}
    assert complete(opening(path)).experiment.timeline.run.stopped == "budget"
    for option in ["--budget", 200], ["--budget", 900], ["--seed", 4], ["--population", 20]:
        plain = "--map", 28, "--seed", 3, "--set", "bias=1.5", "--budget", 300
        unchecked = {"replayed": ANY, "replay_reason": ANY}
        assert run_json(path, *option) == run_json(*plain, *option) | unchecked
    assert main(["trials", str(path), "--trials", "2", "--json"]) == 0
    trials = json.loads(capsys.readouterr().out)
    assert (trials["map"], trials["settings"]["bias"], trials["median_evaluations"]) == (
        28,
        1.5,
        300,
    )


def test_new_rules_for_a_scenario_with_changes_are_noted(run_json):
    result = run_json(FORMAT_1 / "race.json", "--set", "bias=1.5")
    assert "last rules" in result["notes"]
    assert (result["settings"]["bias"], result["rival"]["settings"]["removal"]) == (1.5, "worst")


def test_a_name_from_a_file_stays_text(file_of, tmp_path, capsys):
    path = file_of(changed(content("own-map"), ["map", "name"], "=cmd()\x1b[2J"))
    assert main(["trials", str(path), "--trials", "1", "--csv", str(tmp_path / "t.csv")]) == 0
    assert "=cmd()?[2J" in capsys.readouterr().out
    rows = csv.DictReader((tmp_path / "t.csv").read_text("utf-8").splitlines())
    assert next(rows)["map"] == "'=cmd()?[2J edited"


def test_own_heights_cannot_pose_as_a_known_map(file_of, run_json):
    assert (
        run_json(file_of(changed(content("own-map"), ["map", "name"], "28")))["map"] == "28 edited"
    )


POPULATION = "runs", 0, "population"


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (["version"], 3, "newer landscape-ga"),
        (["format"], "other", "no scenario"),
        (["seed"], None, "seed is missing"),
        (["sead"], 3, "no field 'sead'"),
        (["map"], "/etc/heights.csv", "map must be a seed"),
        (["map"], "fractal", "map must be a seed"),
        (["map"], {"name": "a", "heights": [[1, 2], [3]]}, "rows of equal length"),
        (["map"], {"name": "a", "heights": [[1, 2], [3, 4.5]]}, "whole numbers"),
        (["map"], {"name": "a", "heights": [[1, 2], [3, 70_000]]}, "65,535"),
        (["map"], {"name": "a", "heights": [[1] * 2001] * 2}, "2,000"),
        (["budget"], 5, "raise the budget"),
        (["moment"], None, "moment, evaluations is missing"),
        (["view", "layers"], ["fog", "rain"], "view, layer 2 must be one of"),
        (["runs", 0, "algorithm"], "os.system", "run 1, algorithm must be one of"),
        (["runs", 1, "changes", 0, "settings", "bias"], 9, "run 2, change 1, settings, bias"),
        (["runs", 1, "changes", 0, "settings", "population"], 9, "cannot change"),
        ([*POPULATION, "bugs", 0], [12, 400, 0, 1], "outside the map"),
        ([*POPULATION, "bugs", 0], [19, 4, 0, 1], "id twice"),
        ([*POPULATION, "parents"], [], "must be 12 bugs, not 13"),
        ([*POPULATION, "parents"], [1, 2], "two of the bugs"),
    ],
)
def test_a_mistake_is_named_by_its_field(file_of, place, value, cause):
    with pytest.raises(InputError) as refusal:
        complete(opening(file_of(changed(content("race"), place, value))))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "text", ["", '{"format": "landscape-ga sce', "[" * 10**5, "1" * 5000], ids=len
)
def test_a_damaged_file(file_of, text):
    with pytest.raises(InputError, match=r"given\.json.*damaged"):
        complete(opening(file_of(text)))


def test_an_oversized_file_is_not_read(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(InputError, match=r"2\.5 GB"):
        complete(opening(tmp_path / "huge.json"))


def places_in(value, place=()):
    entries = value.items() if isinstance(value, dict) else enumerate(value[:3])
    for key, inner in entries:
        yield (*place, key)
        if isinstance(inner, dict | list):
            yield from places_in(inner, (*place, key))


SPOTS = [(name, place) for name in ENDS for place in places_in(content(name))]
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    2.5,
    10**30,
    float("nan"),
    "",
    "random",
    [],
    [[]],
    [1],
    {},
    {"a": 1},
]


@settings(max_examples=600)
@given(st.sampled_from(SPOTS), st.sampled_from(ODD))
def test_any_changed_field_opens_or_is_refused(spot, value):
    name, place = spot
    try:
        saved = scenario_in(JsonValue(changed(content(name), place, value)))
    except InputError:
        return
    state = complete(restoring(saved))
    if state.experiment.playback:
        complete(state.experiment.playback.reaching(state.experiment.playback.cursor + 20))
    for timeline in state.experiment.timelines:
        assert sum(timeline.census.holders) == len(timeline.run.bugs)


def test_a_save_that_is_given_up_leaves_the_old_file(tmp_path):
    (path := tmp_path / "old.json").write_text("old")
    work = writing_scenario(SavedScenario.of(complete(opening(FORMAT_1 / "race.json"))), path)
    next(work)
    work.close()
    assert (list(tmp_path.iterdir()), path.read_text("utf-8")) == ([path], "old")
