"""Each study is fed made-up runs in which all its claims hold, and others in which none does."""

from math import nan

import numpy as np
import pytest

from landscape_ga.problems.objectives.strings import TARGETS
from landscape_ga.studies import lamarck, matching, phases, schemata
from landscape_ga.studies.catalogue import STUDIES
from landscape_ga.studies.verdicts import Verdict
from landscape_ga.trials import Results, Row
from landscape_ga.trials.trial import Outcome

YES, PARTLY, NO, UNDECIDED = Verdict
RANDOM = np.random.default_rng()


@pytest.fixture(autouse=True)
def seeded():
    """Whichever tests have run before."""
    RANDOM.bit_generator.state = np.random.default_rng(1).bit_generator.state


def verdicts(name, made_up, trials=8):
    """`made_up(number, plan, index, trial)` gives what differs from a run that found nothing."""
    results = []
    for number, plan in enumerate(STUDIES[name].plans(False, 1)):
        plan.trials = trials or plan.trials
        results.append(Results(plan))
        for trial in range(plan.trials):
            figures = (made_up(number, plan, i, trial) for i in range(len(plan.configurations)))
            results[-1].add(trial, [outcome(**each) for each in figures])
    return [claim.verdict for claim in STUDIES[name].report(results).claims]


def outcome(best=1.0, found_at=nan, evaluations=1000, notes=None):
    row = Row(evaluations, "budget", best, 0, 0, best, 0, 0, 0, found_at, -1)
    return Outcome(row, [(1, best)], notes)


def noisy(value, size=None):
    return value * RANDOM.normal(1, 0.02, size)


def test_checkerboard():
    def runs(crossed, uncrossed):
        return lambda _, plan, index, trial: {
            "found_at": noisy(uncrossed if index == 4 else crossed)
        }

    assert verdicts("checkerboard", runs(4000, 7000)) == [YES] * 4
    assert verdicts("checkerboard", runs(nan, 7000)) == [NO] * 4
    seldom = verdicts("checkerboard", lambda *run: {"found_at": nan if run[-1] else 9000})
    assert seldom[::2] == [YES, YES]  # the lecture claims no rate


@pytest.mark.parametrize("verdict", [YES, NO])
def test_islands(verdict):
    def run(number, plan, index, trial):
        is_good = index != (0 if plan.problem.name == "rastrigin" else 1)
        return {"found_at": noisy(5000) if is_good == (verdict is YES) else nan}

    assert verdicts("islands", run) == [verdict] * 3


@pytest.mark.parametrize("verdict", [YES, NO])
def test_diversity(verdict):
    def run(number, plan, index, trial):
        is_good = index > 0 and number != 4
        if plan.problem.name == "royal-road" and index == 2:  # GARB is not judged there
            is_good = not is_good
        return {"best": noisy(100) + 50 * plan.sign * (is_good == (verdict is YES))}

    assert verdicts("diversity", run) == [verdict] * 4


@pytest.mark.parametrize("verdict", [YES, NO])
def test_knapsack(verdict):
    def run(number, plan, index, trial):
        is_good = (index < 4) == (verdict is YES)
        weights = np.resize(np.repeat(TARGETS, 101), 707) * is_good
        return {"notes": weights, "found_at": 900 if is_good else nan}

    assert verdicts("knapsack", run) == [verdict] * 4


@pytest.mark.parametrize(
    ("ends", "expected"),
    [
        ([10, 10, 30, 30, 10, 1, 9, 1], [YES] * 4),
        ([10, 30, 5, 30, 30, 9, 1, 1], [NO] * 4),  # both are missed when they should not be
        ([10, 10, 5, 5, 10, 9, 1, 1], [NO] * 4),  # neither is ever needed
    ],
)
def test_schedules(ends, expected):
    def run(number, *_):
        return {"notes": noisy(ends[number % 8], 9)}

    assert verdicts("schedules", run) == expected


def phases_of(canonical, model, trials=6):
    """Each gives the variance at some generations, and the best value."""

    def run(number, plan, index, trial):
        *course, best = (canonical, model)[index]
        turn = phases.TURNS[plan.problem]
        variance = np.interp(np.arange(601), [0, turn, 250, 400, 600], course)
        wander = RANDOM.normal(0, 10, 31).repeat(20)[:601]
        return {"notes": np.column_stack([noisy(best, 601), variance + wander])}

    return verdicts("phases", run, trials)


def test_phases():
    turning, sinking = [3000, 400, 800, 900, 900], [3000, 900, 700, 500, 400]
    assert phases_of([*turning, 9], [*sinking, 4]) == [YES] * 5
    assert phases_of([*sinking, 4], [*turning, 9])[3:] == [NO] * 2
    assert {*phases_of([*sinking, 4], [*turning, 9])[:3]} <= {NO, UNDECIDED}
    assert phases_of([400, 500, 600, 700, 700, 9], [*sinking, 4])[:3] == [NO] * 3
    assert phases_of([3000, 2000, 1000, 400, 900, 9], [*sinking, 4])[:3] == [YES, NO, NO]
    assert phases_of([3000, 400, 900, 900, 500, 9], [*sinking, 4])[:3] == [YES, YES, NO]


@pytest.mark.parametrize("first", [500, 3000])
def test_noise_is_seldom_taken_for_a_rise(first):
    flat = [first, 500, 500, 500, 500, 1]
    found = [phases_of(flat, flat)[0] for _ in range(100)]
    assert (found.count(YES), found.count(PARTLY) <= 20) == (0, True)


@pytest.mark.parametrize("verdict", [YES, NO])
def test_matching(verdict):
    def run(number, plan, index, trial):
        problem, is_true = plan.problem, verdict is YES
        chance = matching.PUBLISHED[problem.model][problem.scene - 1]
        chance = chance if is_true else 0.7 + 0.02 * problem.clutter
        if number % 2 == 0:
            found, evaluations = trial < round(chance * plan.trials), 1000
        else:
            found = (index == 1) == is_true
            evaluations = 1000 * matching.trials_for_95(chance)
        best_at = evaluations * noisy(0.3 if is_true else 0.8)
        return {"best": -1.0 if found else 1.0, "evaluations": evaluations, "notes": (best_at, 0)}

    assert verdicts("matching", run, trials=None) == [verdict] * 6


def test_schemata(monkeypatch):
    table = np.reshape(schemata.TABLE_1.split(), (-1, 4))
    table[:, 1] = (table[:, 1].astype(float) + 5).round(1)
    monkeypatch.setattr(schemata, "TABLE_1", " ".join(table.ravel()))
    assert verdicts("schemata", None) == [NO] * 3


def test_lamarck(monkeypatch):
    monkeypatch.setattr(lamarck, "EQUIVALENT", lamarck.EQUIVALENT[::-1])
    assert verdicts("lamarck", None) == [NO] * 2
