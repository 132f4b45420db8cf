"""Twin peaks, the duel, own founders, and the forecast."""

import csv
import json
from math import dist

import numpy as np
import pytest
from PIL import Image

from landscape_ga import (
    Canonical,
    Galco,
    Genitor,
    InputError,
    Landscape,
    Run,
    algorithm_for,
    preset,
    run_trials,
)
from landscape_ga.cli import main
from landscape_ga.core import complete
from landscape_ga.engine import ALGORITHMS, built_in_map, count_camps
from landscape_ga.engine.twin_peaks import TWIN_PEAKS
from landscape_ga.problems.camps import Side, outcome_of
from landscape_ga.trials.forecast import play_future
from tests import twin_peaks

POINTS = [(0, 0), (399, 299), (17, 200), (17, 200), *((10 * n, 7 * n) for n in range(1, 21))]


def test_a_camp_is_the_bugs_near_a_summit(land):
    for each in land, Landscape.fractal(TWIN_PEAKS[0]), preset("duel"):
        run, (a, b) = Run(each, Genitor(3000), seed=1), (hill.summit for hill in each.hills.all[:2])
        radius = min(60, dist(a, b) / 2.4)
        near = [sum(dist(bug.genome, top) < radius for bug in run.bugs) for top in (a, b)]
        assert count_camps(run) == [*near, 3000 - sum(near)]


@pytest.mark.parametrize("number", TWIN_PEAKS[::11])
def test_twin_peaks_give_a_contest_in_runs_that_the_screening_never_saw(number):
    """`python -m tests.twin_peaks` measures them all."""
    land = Landscape.fractal(number)
    lasting, wins = twin_peaks.shares(
        [twin_peaks.contest(land, seed) for seed in twin_peaks.FRESH_SEEDS[:60]]
    )
    assert (lasting >= 0.6, wins >= 0.25) == (True, True)


def test_the_screening_turns_down_a_map_whose_bugs_are_one_cloud():
    cloud = Landscape.fractal(17)
    assert twin_peaks.shares([twin_peaks.contest(cloud, seed) for seed in range(20)])[0] < 0.3
    assert not twin_peaks.passes(17)


def test_twin_is_one_of_thirty_or_more_with_200_bugs(run_json):
    assert len(set(TWIN_PEAKS)) >= 30
    report = run_json("--map", "twin", "--budget", 300)
    assert (report["map"] in TWIN_PEAKS, report["population"]) == (True, 200)
    assert run_json("--map", "twin", "--set", "population=30")["population"] == 30


# The duel


def test_by_default_the_duel_is_fair_and_long():
    duel = preset("duel")
    assert (duel.heights == duel.heights[::-1, ::-1]).all()
    two_camps, _, winners, _ = np.array([twin_peaks.contest(duel, seed) for seed in range(60)]).T
    assert np.median(two_camps) >= 500
    assert 0.35 < winners.mean() < 0.65


@pytest.mark.parametrize("roughness", [0, 0.3, 1])
@pytest.mark.parametrize(
    ("a", "b", "widths"), [(200, 220, (180, 180)), (1000, 20, (400, 20)), (20, 21, (20, 400))]
)
def test_a_is_left_and_b_right_each_as_high_as_asked(a, b, widths, roughness):
    duel = preset(
        "duel", height_a=a, height_b=b, width_a=widths[0], width_b=widths[1], roughness=roughness
    )
    left, right = duel.hills.all
    assert (left.letter, right.letter, left.summit[0] < 200 < right.summit[0]) == ("A", "B", True)
    assert (
        [duel.height_at(hill.summit) for hill in (left, right)]
        == [a, b]
        == [left.height, right.height]
    )
    assert [duel.hills.at(hill.summit) for hill in (left, right)] == [left, right]
    assert (built_in_map(duel.name).heights == duel.heights).all()


def test_a_width_is_that_of_the_foot():
    row = preset("duel", width_a=100, width_b=160, roughness=0).heights[150] > 0
    assert [row[:200].sum(), row[200:].sum()] == pytest.approx([100, 160], abs=2)


@pytest.mark.parametrize("name", ["genitor", "canonical", "pmbga", "islands", "garb", "hybrid"])
@pytest.mark.parametrize("share", [0, 0.7, 1])
def test_so_many_founders_start_on_a(name, share):
    duel = preset("duel", founders_a=share, width_b=60)
    run = Run(duel, algorithm_for(duel, name, population=60), seed=1)
    assert count_camps(run) == [round(60 * share), 60 - round(60 * share), 0]


def test_founders_make_up_for_height(capsys, tmp_path, qapp):
    files = "--csv", str(tmp_path / "a.csv"), "--chart", str(tmp_path / "a.png")
    arguments = "trials --map duel --set height_a=180 --sweep founders_a=0.5,0.9 --trials 20 --json"
    assert main([*arguments.split(), "--seed", "1", "--workers", "1", *files]) == 0
    even, more = json.loads(capsys.readouterr().out)["configurations"]
    assert (even["label"], more["settings"]["founders_a"]) == ("genitor founders_a=0.5", 0.9)
    assert even["wins_by_hill"].get("A", 0) < 4 < 16 < more["wins_by_hill"]["A"]
    with Image.open(tmp_path / "a.png") as chart:
        assert (np.asarray(chart) == (255, 192, 46)).all(axis=2).sum() > 300
    last = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8").splitlines()))[-1]
    assert main(["run", "--json", "--map", last["map"], "--seed", last["seed"]]) == 0
    assert json.loads(capsys.readouterr().out)["evaluations"] == int(last["evaluations"])


def test_a_duel_is_saved_with_its_settings(run_json, tmp_path):
    path = tmp_path / "duel.json"
    first = run_json("--map", "duel", "--set", "height_b=220 founders_a=0.7", "--save", path)
    again = run_json(path)
    assert (again["replayed"], again["hills"], again["hills"][1]["height"]) == (
        True,
        first["hills"],
        220,
    )
    assert (
        run_json(path, "--set", "width_a=90")["map"]
        == "duel:height_b=220,width_a=90,founders_a=0.7"
    )


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("run --map duel --set founders_a=70", "founders_a must be a number from 0 to 1"),
        ("run --map duel:height=3", "duel has no setting 'height'"),
        ("run --map 28 --set height_a=100", "height_a belongs to the duel"),
        ("run --map duel --algorithm galco", "a duel places its own"),
        ("trials --map cone --chart a.png", "needs one map with two hills"),
    ],
)
def test_what_a_duel_refuses(arguments, complaint, capsys):
    assert main(arguments.split()) == 2
    assert complaint in capsys.readouterr().err


# Own founders


@pytest.mark.parametrize("name", ["genitor", "canonical", "pmbga", "islands", "garb", "hybrid"])
def test_own_founders_stand_where_they_were_put_and_set_the_population(land, name):
    for rules in ALGORITHMS[name], Canonical(encoding="gray"):
        run = Run(land, rules, seed=1, start=np.array(POINTS))
        assert [tuple(bug.genome) for bug in run.founders] == POINTS
        assert (run.algorithm.population, run.evaluations) == (24, 24)
        run.change(rules)
        complete(run.stepping(30))
        assert len(run.bugs) in (24, 25)


@pytest.mark.parametrize(
    ("start", "complaint"),
    [
        ([], "a list of points"),
        ([(1, 2)], "2 to 100,000 founders, not 1"),
        ([(1, 2), (400, 2)], r"the point \(400, 2\)"),
        ([(1, 2), (1.5, 2)], "whole numbers on the map"),
        ([(1, 2), (3,)], "each of 2 numbers"),
        ("12", "a list of points"),
        ([(1, 2), (float("nan"), 2)], "whole numbers on the map"),
    ],
)
def test_bad_founders(land, start, complaint):
    with pytest.raises(InputError, match=complaint):
        Run(land, Genitor(), start=start)


def test_galco_cannot_take_them(land):
    with pytest.raises(InputError, match="balanced bits"):
        Run(land, Galco(), start=POINTS)


def test_files_and_trials_start_from_them(land, file_of, run_json, tmp_path, capsys):
    on_b = [(140 + n % 5, 160 + n // 5) for n in range(20)]
    path = file_of(
        {"format": "landscape-ga scenario", "version": 2, "map": 28, "seed": 3, "start": on_b}
    )
    report = run_json(path, "--save", tmp_path / "saved.json")
    assert report["evaluations"] == Run(land, Genitor(), 3, start=on_b).finish().evaluations
    assert run_json(tmp_path / "saved.json")["replayed"] is True
    assert main(["trials", str(path), "--trials", "9", "--workers", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins_by_hill"] == {"B": 9}
    assert run_trials(land, Genitor(), 9, start=on_b, workers=1).summaries()[0].wins == {"B": 9}
    assert "start" not in run_json(path, "--map", 17)


# The forecast


@pytest.mark.parametrize("name", ["genitor", "canonical", "islands", "hybrid"])
def test_futures_differ_and_leave_the_run_alone(name):
    duel = preset("duel")
    run, twin = (Run(duel, ALGORITHMS[name], seed=1) for _ in range(2))
    futures = [run.other_future(seed) for seed in "112"]
    for each in *futures, run, twin:
        complete(each.stepping(40))
    assert futures[0].bugs == futures[1].bugs != futures[2].bugs
    assert futures[0].bugs != run.bugs == twin.bugs


def test_the_forecast_is_calibrated():
    """Against the true ends of the runs, which go on long after a future counts as decided."""
    duel, said, won = preset("duel"), [], []
    for seed in range(240):
        run = Run(duel, Genitor(24), seed)
        complete(run.stepping(30))
        said.append(np.mean([play_future(run, number) is Side.A for number in range(25)]))
        won.append(outcome_of(count_camps(run.finish())) is Side.A)
    said, won = np.array(said), np.array(won)
    for low, high in (0, 0.15), (0.15, 0.5), (0.5, 0.85), (0.85, 1.01):
        some = (low <= said) & (said < high)
        assert some.sum() > 25
        chance = 3 * np.sqrt(won[some].var() / some.sum()) + 0.02
        assert won[some].mean() == pytest.approx(said[some].mean(), abs=chance)
