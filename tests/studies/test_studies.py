"""The exact studies against their tables; the others on runs far smaller than their own."""

import csv
import json
from math import inf

import numpy as np
import pytest

from landscape_ga.cli import main
from landscape_ga.cli.study import study_words
from landscape_ga.studies import lamarck
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.studies.study import Findings
from landscape_ga.studies.verdicts import Verdict, exceeds, keeps_up, overall
from landscape_ga.theory.phases import turn_of
from landscape_ga.trials import Results
from landscape_ga.trials.trial import run_trial

YES, PARTLY, NO, UNDECIDED = Verdict


def studied(capsys, *arguments):
    assert main(["study", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def small_report(name, budget=None, trials=2):
    results = []
    for plan in STUDIES[name].plans(False, 1):
        plan.trials, plan.budget = trials, plan.budget and min(budget or inf, plan.budget)
        results.append(Results(plan))
        for trial in range(trials):
            results[-1].add(trial, run_trial(plan, trial))
    report = STUDIES[name].report(results)
    assert all(len(row) == len(report.columns) for row in report.rows)
    assert all(
        np.isfinite(ys).all() and len(xs) == len(ys)
        for graph in report.graphs
        for xs, ys in graph.curves.values()
    )
    assert "Reduced size" in study_words(Findings(STUDIES[name], False, 1, report))
    return report


def test_the_list(capsys):
    assert [each["name"] for each in studied(capsys)] == list(STUDIES)
    assert main(["study", "nonsense"]) == 2
    assert "schemata, lamarck" in capsys.readouterr().err


def test_schemata_finds_the_misprint(capsys, tmp_path):
    data = studied(capsys, "schemata", "--csv", str(tmp_path / "table.csv"))
    rows = {row["Schema"]: list(row.values())[1:] for row in data["table"]}
    assert (len(rows), rows["**1"], rows["001"]) == (
        27,
        [1.3, 1.3, 10, 13, 14],
        [1.167, 1.136, 3, 3.5, 3],
    )
    assert [each["verdict"] for each in data["claims"]] == ["yes", "yes", "yes"]
    assert "1.136 for 001 is a misprint" in data["claims"][2]["measured"]
    with (tmp_path / "table.csv").open(encoding="utf-8") as file:
        assert [row["Schema"] for row in csv.DictReader(file)] == list(rows)


def test_lamarck(capsys):
    data = studied(capsys, "lamarck")
    assert [row["Basin"] for row in data["table"]].count("1111") == 5
    assert [each["verdict"] for each in data["claims"]] == ["yes", "yes"]
    first = lamarck.shares(lamarck.FUNCTION, steps=0)[1]
    assert first[[0, 15]] == pytest.approx([0.111944, 0.081549], abs=1e-6)
    assert lamarck.shares(lamarck.EQUIVALENT, steps=0)[1][0] < 0.09


def test_verdicts_follow_the_data():
    base, noise = np.arange(10.0, 16), np.array([1, -1, 2, -2, 1, -1]) / 10
    assert [exceeds(base + shift + noise, base) for shift in (1, 0, -1)] == [YES, UNDECIDED, NO]
    assert exceeds(base[:1] + 5, base[:1]) is UNDECIDED
    assert [keeps_up(factor * base, base) for factor in (0.5, 1.2, 2)] == [YES, YES, NO]
    cases = [YES, YES], [YES, NO], [YES, UNDECIDED], [NO, UNDECIDED], [UNDECIDED]
    assert list(map(overall, cases)) == [YES, PARTLY, PARTLY, NO, UNDECIDED]


def test_the_turn_ignores_a_lone_dip():
    variances = (np.arange(300.0) - 120) ** 2 + 1000
    variances[200] = 0
    assert turn_of(variances) == 120


def test_matching():
    rows = small_report("matching", trials=1).rows
    assert len(rows) == 8 * 3
    assert np.mean([row[3] for row in rows if row[2] == "hybrid"]) >= 0.5
    assert all(
        row[-1] == {"local search": 1, "Genitor": row[-2]}.get(row[2], row[-1]) for row in rows
    )


def test_checkerboard():
    report = small_report("checkerboard", budget=15_000)
    assert [row[2] for row in report.rows] == ["2 of 2"] * 5 + ["0 of 2"] * 5
    assert [each.verdict for each in report.claims[::2]] == [YES, NO]


def test_phases():
    for row in small_report("phases", budget=512 * 150, trials=1).rows[::2]:
        turn, first, least = row[2:5]
        assert 30 < turn <= 150
        assert least < first / 4


def test_schedules_switch_at_the_turn():
    curves = small_report("schedules", budget=512 * 200, trials=1).graphs[1].curves
    (_, usual), (_, switched) = curves["A: no change"], curves["elites 1, then 64"]
    assert usual[:161].tolist() == switched[:161].tolist()
    assert switched[-1] < usual[-1]


def test_islands():
    on, off, _ = (row[2] for row in small_report("islands", budget=4000).rows[3:6])
    assert on < off  # on the ridge


def test_diversity():
    report = small_report("diversity", budget=5000, trials=1)
    best = {(row[0], row[1]): row[2] for row in report.rows}
    assert best["H-IFF", "GALCO"] > best["H-IFF", "simple GA"]
    assert {each.verdict for each in report.claims} == {UNDECIDED}  # one run proves nothing


def test_knapsack():
    regained = [row[2] for row in small_report("knapsack", budget=7 * 10_100, trials=1).rows]
    assert regained[0] == regained[3] == 6 > max(regained[1], regained[4])


def test_full_sizes():
    matching, phases = (STUDIES[name].plans(True, 1) for name in ("matching", "phases"))
    assert len({plan.problem for plan in matching}) == 32
    assert [(plan.trials, plan.searches[0].population) for plan in phases] == [(20, 512)] * 2
