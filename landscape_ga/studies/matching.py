"""Whitley's comparison of local search, Genitor and their hybrid, on line matching."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.ascent import Climbed
from landscape_ga.core import Array, fill, tr
from landscape_ga.engine import Run, algorithm_for
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.problems.objectives.scenes import POLYLINES
from landscape_ga.studies.figures import Runs, numbered, runs_of
from landscape_ga.studies.study import Claim, Graph, Report, Study, Table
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
    """Two plans for each problem: single climbs, and the two genetic algorithms."""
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
    """How well one method did on one problem."""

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


def scores_of(problem: Matching, methods: list[Runs]) -> list[Score]:
    best = min(problem.optimum, *(runs.rows["best"].min() for runs in methods))
    scores = []
    for runs in methods:
        best_at, incremental = runs.notes.T
        found = runs.rows["best"] <= best + problem.tolerance
        to_best = best_at[found].mean() if found.any() else None
        to_end = runs.rows["evaluations"].mean()
        scores.append(Score(found, to_best, to_end, incremental.mean(), best_at.mean() / to_end))
    return scores


def name_of(problem: Matching) -> str:
    """As Whitley has them: C for the lines of clutter, M for the instances."""
    kind = f"C{problem.clutter}" if problem.scene <= 4 else f"M{problem.instances}"
    return f"{tr(problem.model)} {kind}"


def report(results: list[Results]) -> Report:
    methods = [tr("local search"), tr("Genitor"), tr("hybrid")]
    scores = {
        problem: scores_of(problem, runs_of(climbs) + runs_of(bred))
        for climbs, bred in zip(results[0::2], results[1::2], strict=True)
        if isinstance(problem := climbs.plan.problem, Matching)
    }
    table: Table = [
        {
            tr("Problem"): name_of(problem),
            tr("Bits"): problem.space.variables,
            tr("Method"): method,
            tr("Success"): round(each.rate, 3),
            tr("Trials for 95%"): trials_for_95(each.rate),
            tr("Evaluations to best"): each.to_best and round(each.to_best),
            tr("To the end"): round(each.to_end),
            tr("Of those, full"): round(each.to_end - each.incremental),
        }
        for problem, three in scores.items()
        for method, each in zip(methods, three, strict=True)
    ]
    graphs = []
    for model in POLYLINES:
        own = [problem for problem in scores if problem.model == model]
        rates = np.array([[100 * each.rate for each in scores[problem]] for problem in own])
        bars = {name: numbered(rates[:, index]) for index, name in enumerate(methods)}
        title = tr("{model}: runs that found the best match, in %", model=tr(model))
        groups = [name_of(problem).split()[-1] for problem in own]
        graphs.append(Graph(title, tr("C: lines of clutter; M: instances"), bars, groups=groups))
    key = tr(
        "Success is the share of runs that reached the best match known. Evaluations to best is "
        "the mean of those runs only; to the end, of all."
    )
    return Report(table, graphs, [*_of_local_search(scores), *_of_hybrid(scores)], key)


def _of_local_search(scores: dict[Matching, list[Score]]) -> Iterator[Claim]:
    climbs = {(p.model, p.scene - 1): three[0] for p, three in scores.items() if p.scene <= 2}
    figures, inside = [], []
    for (model, cluttered), score in climbs.items():
        published = PUBLISHED[model][cluttered]
        _, low, high = share(int(score.found.sum()), len(score.found))
        inside.append(low <= published <= high)
        figures.append(fill("{:.2f} ({:.2f})", score.rate, published))
    text = tr("One local search finds the best match with the chances in brackets.")
    measured = tr(
        "Ours (Whitley's), for pole, rectangle, deer and tree at C0 and C10: {figures}. "
        "{count} of his 8 lie in our 95% intervals. Our scenes and error only imitate his.",
        figures="; ".join(figures),
        count=sum(inside),
    )
    yield Claim(text, measured, overall(map(whether, inside)))

    found = [each.found for each in climbs.values()]
    clear, busy = np.concatenate(found[0::2]), np.concatenate(found[1::2])
    measured = tr(
        "It succeeds in {clear:.0%} of runs at C0, and {busy:.0%} at C10.",
        clear=clear.mean(),
        busy=busy.mean(),
    )
    yield Claim(tr("Clutter makes local search fail more often."), measured, exceeds(clear, busy))


def _of_hybrid(scores: dict[Matching, list[Score]]) -> Iterator[Claim]:
    rates = np.array([[each.rate for each in three] for three in scores.values()])
    climb, genitor, hybrid = rates.T
    text = tr(
        "On every problem, one run of the hybrid succeeds more often than one local "
        "search (Table 9)."
    )
    measured = tr(
        "It does on {count} of {problems} problems. On average it succeeds in {hybrid:.0%} of "
        "runs, and a local search in {climb:.0%}.",
        count=int((hybrid > climb).sum()),
        problems=len(scores),
        hybrid=hybrid.mean(),
        climb=climb.mean(),
    )
    on_average, on_each = exceeds(hybrid, climb), overall(map(whether, hybrid > climb))
    yield Claim(text, measured, on_each if on_average is Verdict.YES else on_average)

    # Where neither ever succeeded, there is no ratio.
    ratios = [each.cost / own.cost for own, _, each in scores.values() if own.rate or each.rate]
    middle = float(np.median(ratios)) if ratios else np.inf
    inside = [LEAST_COST <= ratio <= MOST_COST for ratio in ratios]
    is_typical = LEAST_COST <= middle <= MOST_COST
    text = tr(
        "To be 95% sure, it takes 0.38 to 2.22 times as long as restarting local search (Table 9)."
    )
    measured = tr(
        "We count evaluations, not time. The median is {middle} times local search's, and "
        "{count} of {problems} problems lie in his range.",
        middle=round(middle, 2),
        count=int(sum(inside)),
        problems=len(ratios),
    )
    yield Claim(text, measured, overall(map(whether, inside)) if is_typical else Verdict.NO)

    early = np.array([each.early for _, _, each in scores.values()])
    text = tr(
        "It finds its best match in less than half the evaluations that it takes to "
        "stop (Table 10)."
    )
    measured = tr(
        "On average after {share:.0%} of them, against his 37%. The stopping rule is ours.",
        share=early.mean(),
    )
    yield Claim(text, measured, exceeds(np.full(len(early), 0.5), early))

    text = tr("Is a run of the hybrid more reliable than one of Genitor?")
    measured = tr("Genitor succeeds in {share:.0%} of runs.", share=genitor.mean())
    yield Claim(text, measured, exceeds(hybrid, genitor), published=False)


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
