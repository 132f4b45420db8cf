"""Whitley's comparison of local search, Genitor and their hybrid, on line matching."""

from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.ascent import Climbed
from landscape_ga.core import Array, fill, tr
from landscape_ga.engine import Run, algorithm_for
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.problems.objectives.scenes import POLYLINES
from landscape_ga.studies.figures import notes_of
from landscape_ga.studies.study import Cell, Claim, Graph, Report, Study
from landscape_ga.studies.verdicts import Verdict, exceeds, overall, whether
from landscape_ga.trials import Plan, Results, share, trials_for_95

# The chance that one local search succeeds, with 0 and with 10 lines of clutter.
PUBLISHED = {
    "pole": (0.42, 0.11),
    "rectangle": (0.44, 0.24),
    "deer": (0.21, 0.1),
    "tree": (0.07, 0.06),
}
LEAST_COST, MOST_COST = 0.38, 2.22  # the hybrid's time to 95% reliability, over local search's


def plans(full: bool, seed: int) -> list[Plan]:
    """Two for each problem: single climbs, and the two genetic algorithms."""
    kinds = [(0, 1), (10, 1)]  # clutter and instances
    if full:
        kinds += [(20, 1), (30, 1), *((0, count) for count in range(1, 5))]
    found = []
    for model in POLYLINES:
        for scene, (clutter, instances) in enumerate(kinds, 1):
            problem = Matching(model, clutter, instances, scene)
            climb, *bred = (algorithm_for(problem, name) for name in ("climb", "genitor", "hybrid"))
            found += [
                Plan(problem, [climb], 200 if full else 60, seed, problem.evaluations, one_climb),
                Plan(problem, bred, 10 if full else 2, seed, None, whole_run),
            ]
    return found


def one_climb(run: Run) -> tuple[int, int]:
    while isinstance(event := run.step(), Climbed) and not event.over:
        pass
    return run.best.id, run.incremental


def whole_run(run: Run) -> tuple[int, int]:
    return run.finish().best.id, run.incremental


class Score(NamedTuple):
    """Of one method on one problem."""

    found: Array  # whether each run reached the best match that any did
    to_best: float | None
    to_end: float
    incremental: float
    early: float  # the evaluations to a run's own best, over those to its end

    @property
    def rate(self) -> float:
        return float(self.found.mean())

    @property
    def cost(self) -> float:
        """The evaluations of as many runs as are 95% sure of a success."""
        return self.to_end * (trials_for_95(self.rate) or np.inf)


def scores_of(problem: Matching, climbs: Results, bred: Results) -> list[Score]:
    methods = (climbs, 0), (bred, 0), (bred, 1)
    best = min(problem.optimum, *(each.rows(index)["best"].min() for each, index in methods))
    scores = []
    for results, index in methods:
        rows, (best_at, incremental) = results.rows(index), notes_of(results, index).T
        found = rows["best"] <= best + problem.tolerance
        to_best = best_at[found].mean() if found.any() else None
        to_end = rows["evaluations"].mean()
        scores.append(Score(found, to_best, to_end, incremental.mean(), best_at.mean() / to_end))
    return scores


def name_of(problem: Matching) -> str:
    """As Whitley has them: C for the lines of clutter, M for the instances."""
    kind = f"C{problem.clutter}" if problem.scene <= 4 else f"M{problem.instances}"
    return f"{tr(problem.model)} {kind}"


def report(results: list[Results]) -> Report:
    methods = [tr("local search"), tr("Genitor"), tr("hybrid")]
    scores = {
        problem: scores_of(problem, climbs, bred)
        for climbs, bred in zip(results[0::2], results[1::2], strict=True)
        if isinstance(problem := climbs.plan.problem, Matching)
    }
    rows: list[list[Cell]] = [
        [
            name_of(problem),
            problem.space.variables,
            method,
            round(each.rate, 3),
            trials_for_95(each.rate),
            each.to_best and round(each.to_best),
            round(each.to_end),
            round(each.to_end - each.incremental),
        ]
        for problem, three in scores.items()
        for method, each in zip(methods, three, strict=True)
    ]
    columns = [tr("Problem"), tr("Bits"), tr("Method"), tr("Success"), tr("Trials for 95%")]
    columns += [tr("Evaluations to best"), tr("To the end"), tr("Of those, full")]
    graphs = []
    for model in POLYLINES:
        own = [problem for problem in scores if problem.model == model]
        rates = np.array([[100 * each.rate for each in scores[problem]] for problem in own])
        bars = {name: (np.arange(len(own)), rates[:, index]) for index, name in enumerate(methods)}
        title = tr("{model}: runs that found the best match, in %", model=tr(model))
        groups = [name_of(problem).split()[-1] for problem in own]
        graphs.append(Graph(title, tr("C: lines of clutter; M: instances"), bars, groups=groups))
    key = tr(
        "Success is the share of runs that reached the best match known. Evaluations to best is "
        "the mean of those runs only; to the end, of all."
    )
    return Report(columns, rows, graphs, [*_of_local_search(scores), *_of_hybrid(scores)], key)


def _of_local_search(scores: dict[Matching, list[Score]]) -> list[Claim]:
    climbs = {(p.model, p.scene - 1): three[0] for p, three in scores.items() if p.scene <= 2}
    figures, inside = [], []
    for (model, cluttered), score in climbs.items():
        published = PUBLISHED[model][cluttered]
        _, low, high = share(int(score.found.sum()), len(score.found))
        inside.append(low <= published <= high)
        figures.append(fill("{:.2f} ({:.2f})", score.rate, published))
    found = [each.found for each in climbs.values()]
    clear, busy = np.concatenate(found[0::2]), np.concatenate(found[1::2])
    return [
        Claim(
            tr("One local search finds the best match with the chances in brackets."),
            tr(
                "Ours (Whitley's), for pole, rectangle, deer and tree at C0 and C10: {figures}. "
                "{count} of his 8 lie in our 95% intervals. Our scenes and error only imitate "
                "his.",
                figures="; ".join(figures),
                count=sum(inside),
            ),
            overall(map(whether, inside)),
        ),
        Claim(
            tr("Clutter makes local search fail more often."),
            tr(
                "It succeeds in {clear:.0%} of runs at C0, and {busy:.0%} at C10.",
                clear=clear.mean(),
                busy=busy.mean(),
            ),
            exceeds(clear, busy),
        ),
    ]


def _of_hybrid(scores: dict[Matching, list[Score]]) -> list[Claim]:
    climb, genitor, hybrid = np.array(
        [[each.rate for each in three] for three in scores.values()]
    ).T
    more_often = exceeds(hybrid, climb)
    if more_often is Verdict.YES:
        more_often = overall(map(whether, hybrid > climb))
    rates = tr(
        "It does on {count} of {problems} problems. On average it succeeds in {hybrid:.0%} of "
        "runs, and a local search in {climb:.0%}."
    )

    # Where neither ever succeeded, there is no ratio.
    ratios = np.array(
        [each.cost / own.cost for own, _, each in scores.values() if own.rate or each.rate]
    )
    middle = float(np.median(ratios)) if len(ratios) else np.inf
    inside = (ratios >= LEAST_COST) & (ratios <= MOST_COST)
    is_typical = LEAST_COST <= middle <= MOST_COST
    costs = tr(
        "We count evaluations, not time. The median is {middle} times local search's, and "
        "{count} of {problems} problems lie in his range."
    )

    early = np.array([three[2].early for three in scores.values()])
    return [
        Claim(
            tr(
                "On every problem, one run of the hybrid succeeds more often than one local "
                "search (Table 9)."
            ),
            fill(
                rates,
                count=int((hybrid > climb).sum()),
                problems=len(scores),
                hybrid=hybrid.mean(),
                climb=climb.mean(),
            ),
            more_often,
        ),
        Claim(
            tr(
                "To be 95% sure, it takes 0.38 to 2.22 times as long as restarting local "
                "search (Table 9)."
            ),
            fill(costs, middle=round(middle, 2), count=int(inside.sum()), problems=len(ratios)),
            overall(map(whether, inside)) if is_typical else Verdict.NO,
        ),
        Claim(
            tr(
                "It finds its best match in less than half the evaluations that it takes to "
                "stop (Table 10)."
            ),
            tr(
                "On average after {share:.0%} of them, against his 37%. The stopping rule is ours.",
                share=early.mean(),
            ),
            exceeds(np.full(len(early), 0.5), early),
        ),
        Claim(
            tr("Is a run of the hybrid more reliable than one of Genitor?"),
            tr("Genitor succeeds in {share:.0%} of runs.", share=genitor.mean()),
            exceeds(hybrid, genitor),
            published=False,
        ),
    ]


STUDY = Study(
    "matching",
    "Local search, Genitor and the hybrid on line matching",
    "Whitley",
    report,
    plans,
    (
        "8 problems, each with 60 local searches and 2 runs of the others",
        "32 problems, each with 200 local searches and 10 runs of the others",
    ),
)
