import csv
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pandas
import pytest
from scipy import stats

from landscape_ga import (
    Climb,
    Genitor,
    InputError,
    Landscape,
    Optimiser,
    RandomSearch,
    Run,
    preset,
    run_trials,
)
from landscape_ga.cli import main
from landscape_ga.problems.correlation import fitness_distance_correlation
from landscape_ga.trials import Plan, TrialTask, statistics
from landscape_ga.trials.statistics import p_value, signed_ranks

SEVERAL = [Genitor(20), Genitor(20, removal="worst"), RandomSearch(), Climb()]


@pytest.fixture(scope="module")
def results(land):
    return run_trials(land, SEVERAL, trials=60, seed=7, workers=3)


def printed(capsys, arguments):
    assert main(arguments.split()) == 0
    return capsys.readouterr().out


def test_results_do_not_depend_on_the_workers(land, results):
    alone = run_trials(land, SEVERAL, trials=60, seed=7, workers=1)
    assert alone.summaries() == results.summaries()
    assert all(alone.rows(index).tobytes() == results.rows(index).tobytes() for index in range(6))
    assert (alone.curve(0)[1] == results.curve(0)[1]).all()
    assert multiprocessing.active_children() == []


def test_each_baseline_gets_the_evaluations_of_each_paired_run(results):
    partners = [each.partner for each in results.plan.configurations]
    assert partners == [None, None, 0, 1, 0, 1]
    for index, partner in list(enumerate(partners))[2:]:
        assert (results.rows(index)["evaluations"] == results.rows(partner)["evaluations"]).all()


def test_summary_and_curves_are_those_of_the_runs(land, results):
    runs = [Run(land, SEVERAL[1], 700_001 + trial).finish() for trial in range(60)]
    summary = results.summaries()[1]
    assert summary.success.value == np.mean([run.best.fitness == 260 for run in runs])
    assert summary.mean_final == pytest.approx(np.mean([run.final.fitness for run in runs]))
    assert summary.best.value == pytest.approx(np.mean([run.best.fitness for run in runs]) / 260)
    assert summary.median_evaluations == np.median([run.evaluations for run in runs])
    assert sum(summary.wins.values()) == 60

    evaluations, quartiles = results.curve(1)
    for count, found in zip(evaluations, quartiles.T, strict=True):
        bests = [max(height for when, height in run.records if when <= count) / 260 for run in runs]
        expected = np.quantile(bests, [0.25, 0.5, 0.75], method="inverted_cdf")
        assert found == pytest.approx(expected, abs=0.001)
    assert results.success_curve(1)[1][-1] == summary.success.value


def test_worst_removal_and_random_search_do_as_in_the_independent_prototype():
    rules = [Genitor(removal="worst"), RandomSearch()]
    worst, guessing = run_trials(None, rules, trials=300, seed=1).summaries()
    assert worst.median_evaluations == pytest.approx(804, rel=0.06)
    assert worst.success.value == pytest.approx(0.55, abs=0.1)
    assert worst.final == worst.best
    assert worst.best.value == pytest.approx(0.987, abs=0.006)
    assert guessing.best.value == pytest.approx(0.962, abs=0.006)
    assert guessing.success.value == pytest.approx(0.03, abs=0.03)


def test_every_row_of_the_csv_can_be_run_again(capsys, tmp_path):
    options = (
        "--map fresh --trials 2 --population 10 --sweep removal=worst,crowding --against climb"
    )
    assert main(["trials", *options.split(), "--csv", str(tmp_path / "trials.csv")]) == 0
    capsys.readouterr()
    rows = list(csv.DictReader((tmp_path / "trials.csv").read_text("utf-8").splitlines()))
    assert len(rows) == 8
    for row in rows:
        again = "run --json --map {map} --seed {seed} --algorithm {algorithm}".format(**row)
        assert main([*again.split(), "--set", row["settings"], "--budget", row["budget"]]) == 0
        result = json.loads(capsys.readouterr().out)
        for key in "evaluations", "stopped", "final", "best", "optimum":
            assert str(result[key]) == row[key]


def test_json_has_the_first_configuration_at_the_top(capsys):
    result = json.loads(
        printed(capsys, "trials --trials 9 --algorithm random --population 20 --json")
    )
    guessing, partner = result["configurations"]
    assert {"trials", "success_rate", "mean_best", "trials_for_95"} <= set(result)
    assert (result["trials"], result["label"], partner["label"]) == (
        9,
        "random",
        "genitor population=20",
    )
    assert result["median_evaluations"] == partner["median_evaluations"]
    assert guessing["scored_by"] == "best point measured"


def test_it_says_when_configurations_cannot_be_told_apart(capsys):
    options = "--map 28 --seed 1 --trials 60 --population 20 --set bias=1"
    words = printed(capsys, f"trials {options} --against parents=uniform --against removal=worst")
    assert "1 and 2 cannot be told apart" in words
    assert "3 is better in final height" in words


def test_a_script_needs_no_guard_as_in_a_notebook():
    script = (
        "from landscape_ga import *\nprint(run_trials(None, Genitor(9), 4).summaries()[0].trials)"
    )
    done = subprocess.run(
        [sys.executable, "-"], input=script, encoding="utf-8", capture_output=True
    )
    assert (done.stdout, done.stderr) == ("4\n", "")


@pytest.mark.parametrize("how", ["cancel", "kill"])
def test_stopping_early_keeps_finished_trials_and_leaves_no_process(land, how):
    task = TrialTask([Plan(land, [Genitor(20)], 100_000, seed=1)], workers=2)
    while task.done < 5:
        task.run()
    if how == "cancel":
        task.cancel()
    else:
        multiprocessing.active_children()[0].kill()
    while task.running:
        task.run()
    assert multiprocessing.active_children() == []
    assert (task.results[0].complete, bool(task.error)) == (False, how == "kill")
    assert task.results[0].summaries()[0].trials >= 5


@pytest.mark.skipif(sys.platform != "linux", reason="looks at a process group")
def test_ctrl_c_prints_what_is_finished():
    program = (
        "import os, sys; from landscape_ga import cli\n"
        "from landscape_ga.trials import results\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "add = results.Results.add\n"
        "results.Results.add = lambda *a: (add(*a), a[1] == 9 and os.write(1, b'ready\\n'))\n"
        "sys.exit(cli.main('trials --trials 100000 --json'.split()))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], start_new_session=True, **pipes) as cli:
        assert cli.stdout.readline() == "ready\n"
        time.sleep(0.1)
        os.killpg(cli.pid, signal.SIGINT)  # as a terminal does: to the workers too
        out, errors = cli.communicate(timeout=30)  # returns only once every process has let go
    assert (cli.returncode, errors) == (130, "")
    assert 0 < json.loads(out)["trials"] < 100_000


def test_ctrl_c_before_any_result_leaves_an_old_csv(tmp_path, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(TrialTask, "run", interrupt)
    (old := tmp_path / "old.csv").write_text("precious")
    assert main(["trials", "--csv", str(old)]) == 130
    assert (list(tmp_path.iterdir()), old.read_text("utf-8")) == ([old], "precious")


@pytest.mark.parametrize(
    ("landscape", "algorithms"),
    [
        (28, Genitor()),
        (None, Genitor),
        (None, "genitor"),
        (None, []),
        (None, [Genitor(), Genitor()]),
    ],
)
def test_python_callers_are_told_what_is_wrong(landscape, algorithms):
    with pytest.raises(InputError):
        run_trials(landscape, algorithms, 3)


def test_baselines_with_one_partner_are_compared_too(results):
    assert [each[:2] for each in results.comparisons(subject=2)] == [(2, 0), (2, 4)]


def test_formulas_against_published_values():
    assert [statistics.trials_for_95(p) for p in (0.42, 0.11, 0.01, 1, 0)] == [6, 26, 299, 1, None]
    assert statistics.share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert statistics.share(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    for count, student in (2, 12.706), (4, 3.182), (11, 2.228), (101, 1.984):
        values = 500 + np.arange(count)
        estimate = statistics.mean(values, highest=1000)
        error = values.std(ddof=1) / count**0.5
        assert estimate.high - estimate.value == pytest.approx(student * error, rel=0.012)


@pytest.mark.parametrize("count", [3, 8, 30, 500])
def test_alike_configurations_are_seldom_told_apart(count):
    stream = np.random.RandomState(1)
    leans = [statistics.lean(stream.normal(size=count)) for _ in range(2000)]
    assert np.count_nonzero(leans) / 2000 < 0.025
    assert statistics.lean(-np.ones(count)) == (-1 if count > 6 else 0)


def test_fitness_distance_correlation():
    ys, xs = np.indices((60, 80))
    distance = np.hypot(xs - 20, ys - 30)
    assert fitness_distance_correlation(Landscape((1000 - 10 * distance).round())) < -0.999
    trap = np.where(distance == 0, 1000, 10 * distance).round()
    assert fitness_distance_correlation(Landscape(trap)) > 0.99
    assert fitness_distance_correlation(Landscape([[3, 3]])) is None


def test_a_climbers_hill_is_that_of_its_best_point():
    rows = run_trials(preset("trap"), [Climb()], trials=40, seed=1, budget=1700).rows(0)
    assert set(rows["hill"][rows["found_at"] > 0]) == {0}


@pytest.mark.parametrize("count", [3, 7, 16, 17, 40, 200])
def test_p_values_agree_with_scipy(count):
    rng = np.random.default_rng(count)
    signs, values = rng.choice([-1, 1, 1], count), rng.normal(0.3, 1, count)
    binomial = stats.binomtest(int((signs > 0).sum()), count).pvalue
    assert p_value(signs) == pytest.approx(binomial, abs=0.01)
    assert p_value(signed_ranks(values)) == pytest.approx(stats.wilcoxon(values).pvalue, abs=0.03)


def test_a_comparison_gives_the_paired_difference(land):
    results = run_trials(land, [Genitor(20), Genitor(40)], 30, seed=1, workers=1)
    (comparison,), table = results.comparisons(), pandas.DataFrame(results.table())
    one, other = (each.best.to_numpy() / land.optimum for _, each in table.groupby("configuration"))
    expected = (one - other).mean(), *stats.ttest_rel(one, other).confidence_interval()
    assert comparison.difference["best"] == pytest.approx(expected, abs=1e-3)
    assert len(comparison) == 5


def test_code_that_added_to_a_module_still_has_its_trials(land, monkeypatch):
    monkeypatch.setattr(json, "added_here", (3, 4), raising=False)
    search = Optimiser(lambda f, bounds, seed: f(json.added_here))
    assert run_trials(land, search, 3).rows(0).best_x.tolist() == [3, 3, 3]
