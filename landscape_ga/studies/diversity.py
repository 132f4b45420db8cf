"""Kubalík's two ways of keeping diversity, against the simple GA."""

from functools import partial

from landscape_ga.core import tr
from landscape_ga.engine import algorithm_for
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.objectives.strings import F101, Deceptive, Hiff, RoyalRoad
from landscape_ga.studies.figures import Runs, claim_on, median_graph, runs_of
from landscape_ga.studies.study import Claim, Report, Study, Table, cell_text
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


def beats(one: Runs, other: Runs) -> Verdict:
    """By the best value or, if they always end alike, by the evaluations to the optimum."""
    ours, theirs = (runs.plan.sign * runs.rows["best"] for runs in (one, other))
    return exceeds(other.effort, one.effort) if (ours == theirs).all() else exceeds(ours, theirs)


def duel(text: str, one: Runs, other: Runs, published: bool = True) -> Claim:
    """The claim that one configuration beats another."""
    ours, theirs = cell_text(one.mean_best), cell_text(other.mean_best)
    measured = tr("The mean best is {one} against {other}.", one=ours, other=theirs)
    return Claim(text, measured, beats(one, other), published)


def report(results: list[Results]) -> Report:
    *problems, (tight, loose, unlimited), (simple_clones, garb_clones) = map(runs_of, results)
    titles, simple = [tr(each.title) for each in FULL], tr("simple GA")
    groups = {
        title: dict(zip([simple, "GALCO", "GARB"], three, strict=True))
        for title, three in zip(titles, problems, strict=True)
    }
    usual = groups[titles[0]]["GALCO"]
    groups[tr("DF3, by limit")] = {
        tr("GALCO, limit {limit}", limit=getattr(runs.algorithm, "limit", 0)): runs
        for runs in (tight, usual, loose, unlimited)
    }
    groups[tr("DF3, from clones")] = {simple: simple_clones, "GARB": garb_clones}
    table: Table = [
        {
            tr("Problem"): title,
            tr("Algorithm"): name,
            tr("Mean best"): runs.mean_best,
            tr("Optimum"): runs.plan.problem_of(0).optimum,
            tr("Solved"): runs.solved_text(),
            tr("Median evaluations"): runs.median_effort(),
        }
        for title, group in groups.items()
        for name, runs in group.items()
    ]
    graphs = [median_graph(title, group) for title, group in groups.items()]
    claims = [
        claim_on(
            {title: beats(groups[title][name], groups[title][simple]) for title in cases},
            tr("By keeping diversity, {algorithm} does better than the simple GA.", algorithm=name),
        )
        # The slides have no GARB on the Royal Road.
        for name, cases in [("GALCO", titles), ("GARB", titles[:3])]
    ]
    limit = tr("GALCO owes that to its limit: without one, it does worse on DF3.")
    recovery = tr("On DF3, does GARB recover from a uniform population better than the simple GA?")
    claims.append(duel(limit, usual, unlimited))
    claims.append(duel(recovery, garb_clones, simple_clones, published=False))
    return Report(table, graphs, claims)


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
