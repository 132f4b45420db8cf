"""Sano, Hiroyasu and Miki's schedules: one setting in the first phase, and another after it."""

from functools import partial

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import Array, tr
from landscape_ga.engine import Run, algorithm_for
from landscape_ga.studies.figures import Runs, best_and_variance, claim_on, numbered
from landscape_ga.studies.phases import SIZE, TURNS
from landscape_ga.studies.study import Cell, Graph, Report, Study
from landscape_ga.studies.verdicts import all_of, exceeds, keeps_up
from landscape_ga.trials import Plan, Results

STEPS = 3  # of a generation
NO_CROSSOVER, NO_MUTATION, ELITES = {"crossover_rate": 0}, {"mutation_rate": 0}, {"elites": 64}
SCHEDULES: list[tuple[dict[str, int], dict[str, int]]] = [  # before the turn, and after it
    ({}, {}),
    ({}, NO_CROSSOVER),
    (NO_CROSSOVER, NO_CROSSOVER),
    ({}, NO_MUTATION),
    (NO_MUTATION, {}),
    ({}, ELITES),
    (ELITES, {}),
    (ELITES, ELITES),
]


def plans(full: bool, seed: int) -> list[Plan]:
    runs, generations = (20, 1000) if full else (4, 400)
    return [
        Plan(
            problem,
            [algorithm_for(problem, None, **first)],
            runs,
            seed,
            SIZE * (generations + 1),
            partial(switching, turn, algorithm_for(problem, None, **later)),
        )
        for problem, turn in TURNS.items()
        for first, later in SCHEDULES
    ]


def switching(generation: int, later: Algorithm, run: Run) -> Array:
    run.changes[STEPS * generation] = later
    return best_and_variance(run)[:, 0]


def report(results: list[Results]) -> Report:
    names = [
        tr("A: no change"),
        tr("crossover 0.8, then 0"),
        tr("crossover 0"),
        tr("mutation 1/L, then 0"),
        tr("mutation 0, then 1/L"),
        tr("elites 1, then 64"),
        tr("elites 64, then 1"),
        tr("elites 64"),
    ]
    titles = [tr(problem.title) for problem in TURNS]
    notes = np.array([Runs(each).notes for each in results])
    # [problem, schedule, run, generation]
    bests = notes.reshape(len(TURNS), len(names), *notes.shape[1:])
    table: list[dict[str, Cell]] = [{tr("Schedule"): name} for name in names]
    graphs = []
    for title, turn, own in zip(titles, TURNS.values(), bests, strict=True):
        heading = tr("{problem}: mean best", problem=title)
        for row, runs in zip(table, own, strict=True):
            row[heading] = float(runs[:, -1].mean())
        for shown in [0, 1, 2, 3, 4], [0, 5, 6, 7]:
            curves = {names[i]: numbered(own[i].mean(axis=0)) for i in shown}
            graphs.append(Graph(heading, tr("generation"), curves, True, {tr("switch"): turn}))

    crossover, mutation, elites, without = {}, {}, {}, {}
    for title, own in zip(titles, bests[..., -1], strict=True):
        usual, early_crossover, no_crossover, early_mutation, late_mutation = own[:5]
        late_elites, early_elites, _ = own[5:]
        # "Needed only then" has two parts: it is missed then, and not at other times.
        crossover[title] = all_of(
            exceeds(no_crossover, early_crossover), keeps_up(early_crossover, usual)
        )
        mutation[title] = all_of(exceeds(early_mutation, usual), keeps_up(late_mutation, usual))
        elites[title] = exceeds(early_elites, late_elites)
        without[title] = exceeds(no_crossover, usual)
    claims = [
        claim_on(
            crossover,
            tr(
                "Crossover is needed only in the first phase: a run does worse without it then, "
                "and about as well without it later."
            ),
        ),
        claim_on(
            mutation,
            tr(
                "Mutation is needed only after the first phase: a run does worse without it then, "
                "and about as well without it before."
            ),
        ),
        claim_on(elites, tr("Many elites help more after the first phase than during it.")),
        claim_on(without, tr("Does a run without any crossover end worse?"), published=False),
    ]
    return Report(table, graphs, claims)


STUDY = Study(
    "schedules",
    "Crossover, mutation and elites, switched between phases",
    "Sano, Hiroyasu and Miki",
    report,
    plans,
    ("4 runs of 400 generations", "20 runs of 1,000 generations"),
)
