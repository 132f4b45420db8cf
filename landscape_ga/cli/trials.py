"""The `trials` command: many runs, reported as a table or as JSON."""

import sys
from dataclasses import replace
from textwrap import fill
from typing import Any

from landscape_ga.cli.arguments import FRESH
from landscape_ga.cli.options import Options, duels_from, note, prints_aside, saved_from
from landscape_ga.cli.printing import (
    WIDTH,
    aligned,
    as_json,
    student_data,
    subject_data,
    subject_words,
)
from landscape_ga.core import CodeError, InputError, Problem, complete
from landscape_ga.engine import FRACTAL
from landscape_ga.problems.correlation import fitness_distance_correlation
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.landscape import Landscape
from landscape_ga.settings import values_of
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.storage.scenarios.writing import writing_scenario
from landscape_ga.storage.trial_table import writing_trials
from landscape_ga.trials import (
    TRIALS,
    WORKERS,
    Comparison,
    Plan,
    Results,
    Summary,
    TrialTask,
    distinct,
    run_plans,
)
from landscape_ga.trials.report import summary_table
lazy from landscape_ga.ui.export.headless import render_wins
lazy from landscape_ga.ui.launch import qt_started

MEASURES = {"success": "success", "final": "final height", "best": "best height"}
SCORING = "A baseline is scored by the best point that it measured: that is its final height."
MOST_VERDICTS = 6  # of more pairs of searches, only those that are alike are named


def trials_command(options: Options) -> int:
    count = TRIALS.parse("trials", options["trials"])
    fresh = options.get("map", "").lower() == FRESH
    if fresh and "problem" not in options:
        options["map"] = FRACTAL
    scenario = saved_from(options)[0].scenario
    algorithms = distinct(scenario.algorithms)
    if repeats := len(scenario.algorithms) - len(algorithms):
        note(f"left out {repeats} of the configurations, which would only repeat another")

    problem = None if fresh else scenario.problem
    founders, duels = () if fresh else scenario.founders, duels_from(options, scenario.problem)
    plan = Plan(
        problem, algorithms, count, scenario.seed, scenario.budget, start=founders, variants=duels
    )
    if "chart" in options and options["chart"].suffix.lower() != ".png":
        raise InputError("the name after --chart must end in .png")
    if "chart" in options and not (problem and display_of(problem).camps):
        raise InputError("--chart shows which hill won, so it needs one map with two hills")
    with prints_aside(options):
        task = run_with_progress([plan], options)
    (results,) = task.results
    if isinstance(task.error, CodeError) and not task.done:
        raise task.error
    try:
        if "csv" in options and len(results.finished):
            complete(writing_trials(results, options["csv"]))
        if "save" in options and len(results.finished):
            saved = SavedScenario.new(replace(scenario, algorithms=scenario.algorithms[:1]))
            complete(writing_scenario(replace(saved, trials=results), options["save"]))
        if "chart" in options and len(results.finished):
            with qt_started(offscreen=True):
                render_wins(results, options["chart"])
    finally:  # a file that fails must not cost the results, nor a closed pipe the file
        if "json" in options:
            print(as_json(trials_data(results) | student_data(scenario.student)))
        else:
            print(trials_words(results))
    return exit_status(task)


def trials_data(results: Results) -> dict[str, Any]:
    """The first configuration's figures stand at the top level too."""
    plan, problem = results.plan, results.plan.problem
    configurations = [
        {
            "label": summary.label,
            "algorithm": own.algorithm.name,
            "settings": values_of(own.algorithm) | plan.varied(index),
            "paired_with": None if own.partner is None else own.partner + 1,
            "scored_by": "best point measured" if own.algorithm.baseline else "best bug alive",
            **_figures(summary, plan.on_landscapes),
        }
        for index, (own, summary) in enumerate(
            zip(plan.configurations, results.summaries(), strict=False)
        )
    ]
    return {
        "trials": len(results.finished),
        "complete": results.complete,
        "seed": plan.seed,
        **subject_data(problem),
        "optimum": problem.optimum if problem else None,
        "fitness_distance_correlation": _correlation(problem),
        **(configurations[0] if configurations else {}),
        "configurations": configurations,
        "comparisons": [
            {
                "between": [each.first + 1, each.second + 1],
                "distinguishable": not each.alike,
                "better": {measure: _better(each, measure) for measure in MEASURES},
                "difference": {key: figures.value for key, figures in each.difference.items()},
                "interval": {key: figures[1:] for key, figures in each.difference.items()},
                "p_value": each.p_value,
            }
            for each in results.comparisons()
        ],
    }


def _correlation(problem: Problem | None) -> float | None:
    return fitness_distance_correlation(problem) if isinstance(problem, Landscape) else None


def _figures(summary: Summary, on_landscapes: bool) -> dict[str, Any]:
    of_maps = {
        "final_share": summary.final.value,
        "best_share": summary.best.value,
        "wins_by_hill": summary.wins,
    }
    return {
        "success_rate": summary.success.value,
        "success_interval": summary.success[1:],
        "mean_final": summary.mean_final,
        "mean_best": summary.mean_best,
        "final_interval": summary.final[1:],
        "best_interval": summary.best[1:],
        "median_evaluations": summary.median_evaluations,
        "trials_for_95": summary.trials_for_95,
        **(of_maps if on_landscapes else {}),
    }


def _better(comparison: Comparison, measure: str) -> int | None:
    """The configuration's number, from 1."""
    winners = {1: comparison.first + 1, -1: comparison.second + 1}
    return winners.get(getattr(comparison, measure))


def trials_words(results: Results) -> str:
    plan, problem, finished = results.plan, results.plan.problem, len(results.finished)
    heights, one_map = plan.on_landscapes, isinstance(problem, Landscape)
    count = f"{finished:,}"
    if not results.complete:
        count = f"Stopped early: {count} of {plan.trials:,}"
    where = "fresh maps"
    if problem:
        extreme = "summit" if one_map else "maximum" if problem.sign > 0 else "minimum"
        extreme = extreme if one_map or problem.ends_at_goal else "planted match"
        where = subject_words(problem)
        where += "" if problem.optimum is None else f" ({extreme} {problem.optimum:.7g})"
        where = f"map {plan.map_name}" if plan.variants else where
    lines = [f"{count} trial{'s' * (plan.trials > 1)} on {where}, seed {plan.seed}."]
    if not finished:
        return lines[0]
    if (correlation := _correlation(problem)) is not None and not plan.variants:
        lines[0] += f" Fitness-distance correlation {correlation:.2f}."
    lines += ["", *aligned(summary_table(results)), ""]

    key = "Success: the optimum was found. Final and best: mean values."
    if problem and not (heights or problem.ends_at_goal):
        key = "Success: as good as the planted match, or better. Final and best: mean values."
    if heights:
        key = (
            "Success: a summit was ever measured. Final and best: mean height as a share of the "
            "summit's."
        )
    if problem and problem.states:
        key = key.replace(" ever", "") + " Success and best count only since the last move."
    key += (
        " In brackets: 95% intervals. Evaluations: the median. Runs needed: to be 95% sure "
        "of one success."
    )
    key += " Wins: the hill with most bugs at the end." * one_map
    if any("both" in each.wins for each in results.summaries()):
        key += " Both: the camps on A and B each kept a fifth of the bugs."
    baseline = any(each.algorithm.baseline for each in plan.configurations)
    texts = [*_verdicts(results), f"{key} {SCORING * baseline}"]
    texts = texts if heights else [each.replace("height", "value") for each in texts]
    return "\n".join([*lines, *(fill(text, WIDTH) for text in texts)])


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
        return f"{pair} cannot be told apart by these trials in success, final or best height."
    findings = (
        f"{better} is better in {words}"
        if (better := _better(comparison, measure))
        else f"no telling in {words}"
        for measure, words in MEASURES.items()
    )
    return f"{pair}: {'; '.join(findings)}."


def run_with_progress(plans: list[Plan], options: Options) -> TrialTask:
    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:<50}\r", end="", file=sys.stderr)

    workers = WORKERS.parse("workers", options["workers"]) if "workers" in options else None
    task = run_plans(
        plans, workers, lambda done, total: show(f"{done:,} of {total:,} trials (Ctrl-C stops)")
    )
    show("")
    return task


def exit_status(task: TrialTask) -> int:
    if isinstance(task.error, CodeError):
        raise task.error
    if task.error:
        print(f"landscape-ga: {task.error}; try fewer --workers", file=sys.stderr)
        return 1
    return 0 if task.done == task.total else 130
