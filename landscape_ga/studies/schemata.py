"""Whitley's second table, worked out from his first."""

import numpy as np

from landscape_ga.algorithms.operators.selection import remainder_copies
from landscape_ga.core import Array, number, table_of, tr
from landscape_ga.studies.figures import numbered
from landscape_ga.studies.study import Claim, Graph, Report, Study, Table
from landscape_ga.studies.verdicts import overall, whether
from landscape_ga.theory.schemata import tally
from landscape_ga.trials import Results

# As printed. For each string: its first bits, its fitness, a random number, and its copies.
TABLE_1 = """
    001 2.0 0.00 2   101 1.9 0.93 2   111 1.8 0.65 2   010 1.7 0.02 1   111 1.6 0.51 2
    101 1.5 0.20 1   011 1.4 0.93 2   001 1.3 0.20 1   000 1.2 0.37 1   100 1.1 0.79 1
    010 1.0 0.00 1   011 0.9 0.28 1   000 0.8 0.13 0   110 0.7 0.70 1   110 0.6 0.80 1
    100 0.5 0.51 1   011 0.4 0.76 1   000 0.3 0.45 0   001 0.2 0.61 0   100 0.1 0.07 0
    010 0.0 0.00 0
"""
# For each schema: mean fitness, count, and copies expected and observed.
TABLE_2 = """
    101 1.700  2  3.4  3   111 1.700  2  3.4  4   1*1 1.700  4  6.8  7   *01 1.380  5  6.9  6
    **1 1.300 10 13.0 14   *11 1.220  5  6.1  8   11* 1.175  4  4.7  6   001 1.136  3  3.5  3
    1** 1.089  9  9.8 11   0*1 1.033  6  6.2  7   10* 1.020  5  5.1  5   *1* 1.010 10 10.1 12
    *** 1.000 21 21.0 21   *0* 0.991 11 10.9  9   00* 0.967  6  5.8  4   0** 0.933 12 11.2 10
    011 0.900  3  2.7  4   010 0.900  3  2.7  2   01* 0.900  6  5.4  6   0*0 0.833  6  5.0  3
    *10 0.800  5  4.0  4   000 0.767  3  2.3  1   **0 0.727 11  8.0  7   *00 0.667  6  4.0  3
    110 0.650  2  1.3  2   1*0 0.600  5  3.0  4   100 0.566  3  1.7  2
"""


def report(_results: list[Results]) -> Report:
    prefixes, *columns = np.reshape(TABLE_1.split(), (-1, 4)).T.tolist()
    fitness, draws, printed_copies = np.array(columns, float)
    schemata, *columns = np.reshape(TABLE_2.split(), (-1, 5)).T.tolist()
    printed = np.array(columns, float).T

    copies = remainder_copies(fitness, draws)
    tallies = [tally(each, table_of(prefixes), fitness, fitness, copies) for each in schemata]
    ours = np.array([(t.mean, t.members, t.expected, t.observed) for t in tallies])
    agree = np.abs(ours - printed) <= 0.001
    # A mean that the count and the expected copies of its own row contradict is a slip of print.
    means, counts, expected, _ = printed.T
    is_misprint = (np.abs(means * counts - expected) > 0.05) & agree[:, 1:3].all(axis=1)
    misprints = [
        tr(
            "The {printed} for {schema} is a misprint: its own row gives {ours}, as we do.",
            schema=schemata[row],
            ours=number(ours[row, 0]),
            printed=number(printed[row, 0]),
        )
        for row in np.flatnonzero(is_misprint)
    ]

    table: Table = [
        {
            tr("Schema"): schema,
            tr("Mean"): round(each.mean, 3),
            tr("Printed mean"): mean,
            tr("Count"): each.members,
            tr("Expected"): round(each.expected, 1),
            tr("Observed"): each.observed,
        }
        for schema, each, mean in zip(schemata, tallies, means.tolist(), strict=True)
    ]
    series = {tr("before"): ours[:, 1], tr("expected"): ours[:, 2], tr("observed"): ours[:, 3]}
    bars = {name: numbered(values) for name, values in series.items()}
    title = tr("Strings that fit each schema, before and after selection")
    graph = Graph(title, tr("schema, fittest first"), bars, groups=schemata)
    same_copies, same_means = copies == printed_copies, agree[~is_misprint, 0]
    claims = [
        agreement(tr("Remainder sampling gives each string the copies of Table 1."), same_copies),
        agreement(
            tr("Each schema has the count, and the expected and observed copies, of Table 2."),
            agree[:, 1:].all(axis=1),
        ),
        agreement(tr("Each schema has the mean fitness of Table 2."), same_means, *misprints),
    ]
    return Report(table, [graph], claims)


def agreement(text: str, agree: Array, *remarks: str) -> Claim:
    """The claim that all rows of a printed table agree with ours."""
    count = tr("{count} of {rows} rows agree.", count=int(agree.sum()), rows=len(agree))
    return Claim(text, " ".join([count, *remarks]), overall(map(whether, agree)))


STUDY = Study("schemata", "Schemata under selection", "Whitley", report)
