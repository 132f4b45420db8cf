"""The lecture's four matrix crossovers, on the checkerboard."""

from dataclasses import replace

from landscape_ga.algorithms.operators.crossover import MATRIX_CROSSOVERS
from landscape_ga.core import fill, tr
from landscape_ga.engine import algorithm_for
from landscape_ga.problems.objectives.checkerboard import Checkerboard
from landscape_ga.studies.figures import claim_on, effort, median_curve, success
from landscape_ga.studies.study import Cell, Claim, Graph, Report, Study
from landscape_ga.studies.verdicts import exceeds, overall, whether
from landscape_ga.trials import Plan, Results

BOARD, SELECTIONS, SIZE = Checkerboard(), ("tournament", "roulette"), 100


def plans(full: bool, seed: int) -> list[Plan]:
    found = []
    for selection, runs in zip(SELECTIONS, (20, 20) if full else (12, 4), strict=True):
        rules = [
            algorithm_for(BOARD, selection=selection, crossover=name) for name in MATRIX_CROSSOVERS
        ]
        without = replace(rules[0], crossover_rate=0)
        found.append(Plan(BOARD, [*rules, without], runs, seed, BOARD.evaluations))
    return found


def report(results: list[Results]) -> Report:
    names = [*map(tr, MATRIX_CROSSOVERS), tr("no crossover")]
    rows: list[list[Cell]] = []
    graphs, claims = [], []
    for selection, each in zip(map(tr, SELECTIONS), results, strict=True):
        rows += [
            [selection, name, *success(each, index, per=SIZE)] for index, name in enumerate(names)
        ]
        curves = {name: median_curve(each, index, per=SIZE) for index, name in enumerate(names)}
        graphs.append(
            Graph(
                tr("Median best fitness, by {selection}", selection=selection),
                tr("generation"),
                curves,
            )
        )
        # The lecture plots single runs, and claims no rate of success.
        solved = [int((each.rows(index)["found_at"] > 0).sum()) for index in range(4)]
        text = tr(
            "Each crossover can reach the maximum, 180, within 1,500 generations (selection by "
            "{selection})."
        )
        measured = tr("{crossovers} of the 4 did, in {count} of {runs} runs in all.")
        claims.append(
            Claim(
                fill(text, selection=selection),
                fill(
                    measured,
                    crossovers=sum(map(bool, solved)),
                    count=sum(solved),
                    runs=4 * each.plan.trials,
                ),
                overall(map(whether, solved)),
            )
        )
        helps = {
            name: exceeds(effort(each, 4), effort(each, index))
            for index, name in enumerate(names[:4])
        }
        text = tr("Is crossover quicker than mutation alone (selection by {selection})?")
        claims.append(claim_on(helps, fill(text, selection=selection), published=False))
    columns = [tr("Selection"), tr("Crossover"), tr("Solved"), tr("Median generations")]
    return Report(columns, rows, graphs, claims)


STUDY = Study(
    "checkerboard",
    "Four matrix crossovers on the checkerboard",
    "a lecture",
    report,
    plans,
    ("12 runs by tournament and 4 by roulette", "20 runs of each, for up to 1,500 generations"),
)
