"""The lecture's four matrix crossovers, on the checkerboard."""

from dataclasses import replace

from landscape_ga.algorithms.operators.crossover import MATRIX_CROSSOVERS
from landscape_ga.core import fill, tr
from landscape_ga.engine import algorithm_for
from landscape_ga.problems.objectives.checkerboard import Checkerboard
from landscape_ga.studies.figures import claim_on, runs_of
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
    table: list[dict[str, Cell]] = []
    graphs, claims = [], []
    for selection, each in zip(map(tr, SELECTIONS), results, strict=True):
        kinds = dict(zip(names, runs_of(each), strict=True))
        table += [
            {
                tr("Selection"): selection,
                tr("Crossover"): name,
                tr("Solved"): runs.solved_text(),
                tr("Median generations"): runs.median_effort(per=SIZE),
            }
            for name, runs in kinds.items()
        ]
        title = tr("Median best fitness, by {selection}", selection=selection)
        curves = {name: runs.median_curve(per=SIZE) for name, runs in kinds.items()}
        graphs.append(Graph(title, tr("generation"), curves))

        without = kinds.pop(tr("no crossover"))
        # The lecture plots single runs, and claims no rate of success.
        solved = [int(runs.solved.sum()) for runs in kinds.values()]
        text = tr(
            "Each crossover can reach the maximum, 180, within 1,500 generations (selection by "
            "{selection}).",
            selection=selection,
        )
        measured = tr(
            "{crossovers} of the 4 did, in {count} of {runs} runs in all.",
            crossovers=sum(map(bool, solved)),
            count=sum(solved),
            runs=4 * each.plan.trials,
        )
        claims.append(Claim(text, measured, overall(map(whether, solved))))
        helps = {name: exceeds(without.effort, runs.effort) for name, runs in kinds.items()}
        text = tr("Is crossover quicker than mutation alone (selection by {selection})?")
        claims.append(claim_on(helps, fill(text, selection=selection), published=False))
    return Report(table, graphs, claims)


STUDY = Study(
    "checkerboard",
    "Four matrix crossovers on the checkerboard",
    "a lecture",
    report,
    plans,
    ("12 runs by tournament and 4 by roulette", "20 runs of each, for up to 1,500 generations"),
)
