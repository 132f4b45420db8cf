"""Nakao and others' distributed model building: PCA on all islands, on none, or on half."""

from landscape_ga.core import tr
from landscape_ga.engine import algorithm_for, problem_named
from landscape_ga.studies.figures import claim_on, median_graph, runs_of
from landscape_ga.studies.study import Cell, Report, Study
from landscape_ga.studies.verdicts import exceeds, whether
from landscape_ga.trials import Plan, Results

DIMENSIONS = {"rastrigin": 20, "ridge": 20, "rosenbrock": 20, "schwefel": 10, "griewank": 20}
PUBLISHED = {"rastrigin": 600_000, "ridge": 350_000, "rosenbrock": 450_000}  # by Nakao et al.
KINDS = {"pca": "on"}, {"pca": "off"}, {"differ": "pca:on/off"}


def plans(full: bool, seed: int) -> list[Plan]:
    dimensions = DIMENSIONS if full else dict.fromkeys(PUBLISHED, 5)
    islands, runs, generations = (32, 6, 1500) if full else (6, 4, 350)
    found = []
    for name, count in dimensions.items():
        problem, size = problem_named(name, dimensions=count), 16 * islands
        rules = [
            algorithm_for(problem, "islands", population=size, islands=islands, **kind)
            for kind in KINDS
        ]
        found.append(Plan(problem, rules, runs, seed, size * generations))
    return found


def report(results: list[Results]) -> Report:
    names = tr("PCA on"), tr("PCA off"), tr("mixed")
    full = len(results) == len(DIMENSIONS)  # only then do the published figures compare
    table, graphs, separate, tied, robust = [], [], {}, {}, {}
    for name, each in zip(DIMENSIONS, results, strict=False):
        title = tr(problem_named(name).title)
        kinds = dict(zip(names, runs_of(each), strict=True))
        for kind, runs in kinds.items():
            row: dict[str, Cell] = {
                tr("Problem"): title,
                tr("Islands"): kind,
                tr("Mean best"): runs.mean_best,
                tr("Solved"): runs.solved_text(),
                tr("Median evaluations"): runs.median_effort(),
            }
            table.append(row | {"Nakao et al.": PUBLISHED.get(name)} if full else row)
        graphs.append(median_graph(title, kinds, logarithmic=True))
        on, off, mixed = kinds.values()
        if name in ("rastrigin", "schwefel"):
            separate[title] = exceeds(on.effort, off.effort)
        elif name in ("ridge", "rosenbrock"):
            tied[title] = exceeds(off.effort, on.effort)
        robust[title] = whether(mixed.solved.mean() > 0.5)
    claims = [
        claim_on(
            tied, tr("Where the variables depend on each other, PCA finds the minimum sooner.")
        ),
        claim_on(separate, tr("Where they do not, islands without PCA find it sooner.")),
        claim_on(robust, tr("Mixed islands find the minimum of either kind, in most runs.")),
    ]
    return Report(table, graphs, claims)


STUDY = Study(
    "islands",
    "Islands with PCA on, off and mixed",
    "Nakao and others",
    report,
    plans,
    (
        "3 functions of 5 variables; 4 runs of 6 islands, for up to 350 generations",
        "5 functions of 10 or 20 variables; 6 runs of 32 islands, for up to 1,500 generations",
    ),
)
