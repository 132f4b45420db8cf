"""Kubalík's two ways of keeping diversity, against the simple GA."""

from functools import partial

from landscape_ga.core import fill, tr
from landscape_ga.engine import algorithm_for
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.objectives.strings import F101, Deceptive, Hiff, RoyalRoad
from landscape_ga.studies.figures import claim_on, effort, median_curve, success
from landscape_ga.studies.study import Cell, Claim, Graph, Report, Study, cell_text
from landscape_ga.studies.verdicts import Verdict, exceeds
from landscape_ga.trials import Plan, Results

FULL: list[Objective] = [Deceptive(), Hiff(), F101(), RoyalRoad()]
REDUCED: list[Objective] = [Deceptive(10), Hiff(6), F101(2), RoyalRoad(4)]
LIMITS = 0, 0.2, 0.5  # besides the usual 0.05, as shares of the population; a half is no limit


def plans(full: bool, seed: int) -> list[Plan]:
    """The four problems; GALCO's other limits; and a start from clones."""
    problems, size, runs, budget = (FULL, 500, 6, 500_000) if full else (REDUCED, 100, 4, 10_000)
    trials, found = partial(Plan, trials=runs, seed=seed, budget=budget), []
    for problem in problems:
        rules = partial(algorithm_for, problem, population=size)
        found.append(
            trials(problem, [rules("canonical"), rules("galco", limit=size // 20), rules("garb")])
        )
    rules = partial(algorithm_for, problems[0], population=size)
    return [
        *found,
        trials(problems[0], [rules("galco", limit=int(size * share)) for share in LIMITS]),
        trials(problems[0], [rules(name, founders="clones") for name in ("canonical", "garb")]),
    ]


def beats(one: tuple[Results, int], other: tuple[Results, int]) -> Verdict:
    """By the best value or, if they always end alike, by the evaluations to the optimum."""
    ours, theirs = (each.plan.sign * each.rows(index)["best"] for each, index in (one, other))
    return (
        exceeds(effort(*other), effort(*one)) if (ours == theirs).all() else exceeds(ours, theirs)
    )


def report(results: list[Results]) -> Report:
    *problems, sweep, clones = results
    titles, names = [tr(each.title) for each in FULL], [tr("simple GA"), "GALCO", "GARB"]
    limits = {
        tr(
            "GALCO, limit {limit}",
            limit=getattr(each.plan.configurations[index].algorithm, "limit", 0),
        ): (each, index)
        for each, index in [(sweep, 0), (problems[0], 1), (sweep, 1), (sweep, 2)]
    }
    groups = {
        **{
            title: {name: (each, i) for i, name in enumerate(names)}
            for title, each in zip(titles, problems, strict=True)
        },
        tr("DF3, by limit"): limits,
        tr("DF3, from clones"): {names[0]: (clones, 0), names[2]: (clones, 1)},
    }
    rows: list[list[Cell]] = [
        [
            title,
            name,
            float(each.rows(index)["best"].mean()),
            each.plan.problem_of(0).optimum,
            *success(each, index),
        ]
        for title, group in groups.items()
        for name, (each, index) in group.items()
    ]
    graphs = [
        Graph(
            tr("{problem}: median best", problem=title),
            tr("evaluations"),
            {name: median_curve(*own) for name, own in group.items()},
        )
        for title, group in groups.items()
    ]
    text = tr("By keeping diversity, {algorithm} does better than the simple GA.")
    cases = list(zip(titles, problems, strict=True))
    claims = [
        claim_on(
            {title: beats((each, index), (each, 0)) for title, each in own},
            fill(text, algorithm=names[index]),
        )
        for index, own in [(1, cases), (2, cases[:3])]  # the slides have no GARB on the Royal Road
    ]
    for text, one, other, published in [
        (
            tr("GALCO owes that to its limit: without one, it does worse on DF3."),
            (problems[0], 1),
            (sweep, 2),
            True,
        ),
        (
            tr("On DF3, does GARB recover from a uniform population better than the simple GA?"),
            (clones, 1),
            (clones, 0),
            False,
        ),
    ]:
        better, worse = (
            cell_text(float(each.rows(index)["best"].mean())) for each, index in (one, other)
        )
        measured = tr("The mean best is {one} against {other}.", one=better, other=worse)
        claims.append(Claim(text, measured, beats(one, other), published))
    columns = [
        tr("Problem"),
        tr("Algorithm"),
        tr("Mean best"),
        tr("Optimum"),
        tr("Solved"),
        tr("Median evaluations"),
    ]
    return Report(columns, rows, graphs, claims)


STUDY = Study(
    "diversity",
    "Simple GA, GALCO and GARB on four hard problems",
    "Kubalík",
    report,
    plans,
    (
        "32 to 64 bits; 4 runs of 100 bugs, for up to 10,000 evaluations",
        "64 to 256 bits; 6 runs of 500 bugs, for up to 500,000 evaluations",
    ),
)
