"""What trials have shown, as tables of text: for a terminal, and for a notebook."""

from math import isnan
from typing import TYPE_CHECKING

from landscape_ga.core import number
from landscape_ga.core.html import html_table
from landscape_ga.problems.landscape import Landscape
from landscape_ga.trials.statistics import Estimate

if TYPE_CHECKING:
    from landscape_ga.trials.results import Results

KEY = (
    "In brackets: 95% intervals. On a map, final and best are shares of the summit's height. "
    "Runs needed: to be 95% sure of one success. "
    "The p-value is the chance of so clear a difference, if the two were alike."
)


def summary_table(results: Results) -> list[list[str]]:
    heights = results.plan.on_landscapes
    ends = ["Final %", "Best %"] if heights else ["Final", "Best"]
    table = [["", "Configuration", "Success %", *ends, "Evaluations", "Runs needed", "Wins"]]
    for place, each in enumerate(results.summaries(), 1):
        scores = map(_in_percent if heights else _in_values, (each.final, each.best))
        effort = f"{each.median_evaluations:,.0f}", f"{each.trials_for_95 or '-'}"
        wins = ", ".join(f"{hill} {wins}" for hill, wins in each.wins.items())
        table.append([str(place), each.label, _in_percent(each.success), *scores, *effort, wins])
    return [row[: None if isinstance(results.plan.problem, Landscape) else -1] for row in table]


def comparison_table(results: Results) -> list[list[str]]:
    table = [["Comparison", "Measure", "Difference", "p-value", "Better"]]
    for each in results.comparisons():
        for measure, difference in each.difference.items():
            is_share = measure == "success" or results.plan.on_landscapes
            scaled = Estimate(*(100 * figure for figure in difference)) if is_share else difference
            better = {1: each.first + 1, -1: each.second + 1}.get(getattr(each, measure))
            row = f"{each.first + 1} minus {each.second + 1}", measure + " %" * is_share
            if not isnan(p_value := each.p_value[measure]):
                table.append(
                    [*row, _in_values(scaled), f"{p_value:.2g}", f"{better or 'no telling'}"]
                )
    return table


def results_html(results: Results) -> str:
    if not len(results.finished):
        return "<p>No trial is finished.</p>"
    count = f"<p>{len(results.finished):,} of {results.plan.trials:,} trials</p>"
    tables = (each for each in (summary_table(results), comparison_table(results)) if len(each) > 1)
    return f"{count}{''.join(map(html_table, tables))}<p>{KEY}</p>"


def _in_values(estimate: Estimate) -> str:
    return "{} ({} to {})".format(*map(number, estimate))


def _in_percent(estimate: Estimate) -> str:
    if isnan(estimate.value):
        return "-"
    return "{:.1f} ({:.1f}-{:.1f})".format(*(100 * each for each in estimate))
