"""Sano, Hiroyasu and Miki's three phases of a search, told by the variance of its values."""

import numpy as np

from landscape_ga.core import fill, tr
from landscape_ga.engine import algorithm_for
from landscape_ga.problems.objectives.functions import Griewank, Rastrigin
from landscape_ga.studies.figures import best_and_variance, claim_on, numbered, runs_of
from landscape_ga.studies.study import Cell, Claim, Graph, Report, Study
from landscape_ga.studies.verdicts import all_of, exceeds, overall, whether
from landscape_ga.theory.phases import around, lowest_of, smoothed, turn_of
from landscape_ga.trials import Plan, Results

TURNS = {Rastrigin(): 160, Griewank(): 80}  # as published
SIZE = 512


def plans(full: bool, seed: int) -> list[Plan]:
    runs, generations = (20, 2000) if full else (6, 600)
    found = []
    for problem in TURNS:
        rules = [algorithm_for(problem, name) for name in ("canonical", "pmbga")]
        found.append(Plan(problem, rules, runs, seed, SIZE * (generations + 1), best_and_variance))
    return found


def report(results: list[Results]) -> Report:
    names = tr("Canonical GA"), tr("PMBGA")
    table: list[dict[str, Cell]] = []
    graphs, rises, levels, stays_low, better = [], {}, {}, {}, {}
    turns, on_time = [], []
    for (problem, published), each in zip(TURNS.items(), results, strict=True):
        title = tr(problem.title)
        notes = np.array([runs.notes for runs in runs_of(each)])
        bests, variances = np.unstack(notes, axis=-1)  # [algorithm, run, generation]
        last, turn = bests.shape[-1] - 1, turn_of(variances[0].mean(axis=0))
        for index, name in enumerate(names):
            variance = smoothed(variances[index].mean(axis=0))
            row: dict[str, Cell] = {
                tr("Problem"): title,
                tr("Algorithm"): name,
                tr("Turn"): None if index else turn,
                tr("First variance"): float(variances[index, :, 0].mean()),
                tr("At the GA's turn"): float(variance[turn]),
                tr("Last variance"): float(variance[-1]),
                tr("Mean best"): float(bests[index, :, -1].mean()),
            }
            table.append(row)

        marks = {tr("turn"): turn, tr("published"): published}
        shown = {tr("{problem}: mean best"): bests, tr("{problem}: variance"): variances}
        for text, values in shown.items():
            curves = {name: numbered(values[i].mean(axis=0)) for i, name in enumerate(names)}
            graphs.append(Graph(fill(text, problem=title), tr("generation"), curves, True, marks))
        near = np.arange(turn // 2, last + 1)
        close_up = {names[0]: (near, smoothed(variances[0].mean(axis=0))[near])}
        text = tr("{problem}: the same, smoothed and close up", problem=title)
        graphs.append(Graph(text, tr("generation"), close_up, False, marks))

        low, end = lowest_of(variances[0]), around(variances[0], last)
        halfway = around(variances[0], (turn + last) // 2)
        rises[title] = all_of(exceeds(around(variances[0], 0), low), exceeds(end, low))
        turns.append(tr("{problem} turns at {ours}.", problem=title, ours=turn))
        on_time.append(all_of(rises[title], whether(abs(turn - published) <= published / 4)))
        earlier, later = (halfway - low) / 2, end - halfway
        levels[title] = all_of(rises[title], exceeds(earlier, later), exceeds(earlier, -later))
        stays_low[title] = exceeds(1.1 * lowest_of(variances[1]), around(variances[1], last))
        better[title] = exceeds(bests[0, :, -1], bests[1, :, -1])
    claims = [
        claim_on(rises, tr("The canonical GA's variance first falls, and then rises again.")),
        Claim(
            tr("The turn comes at generation 160 on Rastrigin, and at 80 on Griewank."),
            " ".join([*turns, tr("Within a quarter counts as the same.")]),
            overall(on_time),
        ),
        claim_on(
            levels, tr("Then it levels off: its later rise is less than half of its earlier one.")
        ),
        claim_on(
            stays_low,
            tr(
                "PMBGA has no such second phase: its variance does not rise again, by even a tenth."
            ),
        ),
        claim_on(
            better, tr("Does model building end lower than the canonical GA?"), published=False
        ),
    ]
    return Report(table, graphs, claims)


STUDY = Study(
    "phases",
    "The phases of a search: canonical GA against PMBGA",
    "Sano, Hiroyasu and Miki",
    report,
    plans,
    ("6 runs of 600 generations", "20 runs of 2,000 generations"),
)
