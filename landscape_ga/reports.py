"""What the command line prints: each result as data for `--json`, and in words."""

from textwrap import fill
from typing import Any

from landscape_ga.problems.correlation import fitness_distance_correlation
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.catalogue import DEFAULT_ALGORITHM
from landscape_ga.runs.run import Run
from landscape_ga.runs.trials.results import Comparison, Results, Summary
from landscape_ga.runs.trials.statistics import Estimate
from landscape_ga.settings import assignments, departures, values_of

REASONS = {
    "level": "all bugs stand at the same height",
    "point": "all bugs stand on one point",
    "target": "the target height was reached",
    "stall": "no new best came for too long",
    "budget": "the budget is spent",
}
MEASURES = {"success": "success", "final": "final height", "best": "best height"}
SCORING = "A baseline is scored by the best point that it measured: that is its final height."
MOST_VERDICTS = 6  # of more pairs of searches, only those that are alike are named


def run_data(run: Run, landscape: Landscape) -> dict[str, Any]:
    return {
        "map": landscape.name,
        "seed": run.seed,
        "algorithm": run.algorithm.name,
        "settings": values_of(run.algorithm),
        "population": run.algorithm.population,
        "budget": run.budget,
        "stopped": run.stopped,
        "evaluations": run.evaluations,
        "points": landscape.points,
        "final": run.final.fitness,
        "final_point": list(run.final.genome),
        "best": run.best.fitness,
        "point": list(run.best.genome),
        "optimum": landscape.optimum,
    }


def run_words(run: Run, landscape: Landscape) -> str:
    algorithm = run.algorithm
    rules = [
        each for each in assignments(departures(algorithm)) if not each.startswith("population=")
    ]
    if len(run.changes) > 1:
        rules.append("after a change of rules")
    who = algorithm.title.lower() if algorithm.baseline else f"{algorithm.population:,} bugs"
    if not algorithm.baseline and algorithm.name != DEFAULT_ALGORITHM.name:
        who = f"{algorithm.name}, {who}"
    return (
        "Map {map}, seed {seed}, {who}. Stopped because {reason}.\n"
        "Reached      {final} at x {final_point[0]}, y {final_point[1]}\n"
        "Best ever    {best} at x {point[0]}, y {point[1]}\n"
        "Summit       {optimum}\n"
        "Evaluations  {evaluations:,} on a map of {points:,} points"
    ).format(
        who=", ".join([who, *rules]), reason=REASONS[str(run.stopped)], **run_data(run, landscape)
    )


def trials_data(results: Results) -> dict[str, Any]:
    """The first configuration's figures stand at the top level too."""
    plan, landscape = results.plan, results.plan.landscape
    configurations = [
        {
            "label": summary.label,
            "algorithm": own.algorithm.name,
            "settings": values_of(own.algorithm),
            "paired_with": None if own.partner is None else own.partner + 1,
            "scored_by": "best point measured" if own.algorithm.baseline else "best bug alive",
            **_figures(summary),
        }
        for own, summary in zip(plan.configurations, results.summaries(), strict=False)
    ]
    return {
        "trials": len(results.finished),
        "complete": results.complete,
        "seed": plan.seed,
        "map": landscape.name if landscape else "fresh",
        "optimum": landscape.optimum if landscape else None,
        "fitness_distance_correlation": landscape and fitness_distance_correlation(landscape),
        **(configurations[0] if configurations else {}),
        "configurations": configurations,
        "comparisons": [
            {
                "between": [each.first + 1, each.second + 1],
                "distinguishable": not each.alike,
                "better": {measure: _better(each, measure) for measure in MEASURES},
            }
            for each in results.comparisons()
        ],
    }


def _figures(summary: Summary) -> dict[str, Any]:
    return {
        "success_rate": summary.success.value,
        "success_interval": summary.success[1:],
        "mean_final": summary.mean_final,
        "mean_best": summary.mean_best,
        "final_share": summary.final.value,
        "final_interval": summary.final[1:],
        "best_share": summary.best.value,
        "best_interval": summary.best[1:],
        "median_evaluations": summary.median_evaluations,
        "trials_for_95": summary.trials_for_95,
        "wins_by_hill": summary.wins,
    }


def _better(comparison: Comparison, measure: str) -> int | None:
    """The configuration's number, from 1."""
    return {1: comparison.first + 1, -1: comparison.second + 1, 0: None}[
        getattr(comparison, measure)
    ]


def trials_words(results: Results) -> str:
    plan, landscape, finished = results.plan, results.plan.landscape, len(results.finished)
    count = (
        f"{finished:,}" if results.complete else f"Stopped early: {finished:,} of {plan.trials:,}"
    )
    where = f"map {landscape.name} (summit {landscape.optimum})" if landscape else "fresh maps"
    lines = [f"{count} trial{'s' * (plan.trials > 1)} on {where}, seed {plan.seed}."]
    if not finished:
        return lines[0]
    if landscape and (correlation := fitness_distance_correlation(landscape)) is not None:
        lines[0] += f" Fitness-distance correlation {correlation:.2f}."

    table = [
        ["", "Configuration", "Success %", "Final %", "Best %", "Evaluations", "For 95%", "Wins"]
    ]
    for number, each in enumerate(results.summaries(), 1):
        estimates = map(_in_percent, (each.success, each.final, each.best))
        effort = f"{each.median_evaluations:,.0f}", f"{each.trials_for_95 or '-'}"
        wins = ", ".join(f"{hill} {wins}" for hill, wins in each.wins.items())
        table.append([str(number), each.label, *estimates, *effort, wins])
    columns = list(zip(*table, strict=True))[: None if landscape else -1]
    widths = [max(map(len, column)) for column in columns]
    lines += ["", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in table), ""]

    key = (
        "Success: a summit was ever measured. Final and best: mean height as a share of the "
        "summit's. In brackets: 95% intervals. Evaluations: the median. For 95%: runs needed to "
        "be that sure of one success."
    )
    if landscape:
        key += " Wins: the hill with most bugs at the end."
    baseline = any(each.algorithm.baseline for each in plan.configurations)
    return "\n".join(
        [*lines, *(fill(text, 96) for text in [*_verdicts(results), f"{key} {SCORING * baseline}"])]
    )


def _in_percent(estimate: Estimate) -> str:
    return "{:.1f} ({:.1f}-{:.1f})".format(*(100 * each for each in estimate))


def _verdicts(results: Results) -> list[str]:
    comparisons, configurations = results.comparisons(), results.plan.configurations
    searches = [each for each in comparisons if configurations[each.second].partner is None]
    if len(searches) <= MOST_VERDICTS:
        return [_verdict(each) for each in comparisons]
    alike = ", ".join(f"{each.first + 1} and {each.second + 1}" for each in searches if each.alike)
    summary = f"These cannot be told apart: {alike}. All other" if alike else "All"
    baselines = [_verdict(each) for each in comparisons if each not in searches]
    return [f"{summary} pairs differ in success, final or best height.", *baselines]


def _verdict(comparison: Comparison) -> str:
    pair = f"{comparison.first + 1} and {comparison.second + 1}"
    if comparison.alike:
        return f"{pair} cannot be told apart by these trials."
    findings = (
        f"{better} is better in {words}"
        if (better := _better(comparison, measure))
        else f"no telling in {words}"
        for measure, words in MEASURES.items()
    )
    return f"{pair}: {'; '.join(findings)}."
