"""What a study is made of, and what it gives."""

import csv
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from landscape_ga.core import Array, Work, fill, number, tr
from landscape_ga.storage.files import replacing
from landscape_ga.studies.verdicts import Verdict
from landscape_ga.trials import Plan, Results

USUAL_SEED = 1
Cell = str | float | None
Table = Sequence[Mapping[str, Cell]]  # each row has its cells by the titles of their columns


class Claim(NamedTuple):
    """A statement, what was measured for it, and the verdict."""

    text: str
    measured: str
    verdict: Verdict
    published: bool = True  # or else it is a question of our own

    @property
    def kind(self) -> str:
        return tr("Published") if self.published else tr("Our question")

    @property
    def finding(self) -> str:
        return {
            Verdict.YES: (tr("Yes"), tr("Reproduced")),
            Verdict.PARTLY: (tr("In part"), tr("Partly reproduced")),
            Verdict.NO: (tr("No"), tr("Not reproduced")),
            Verdict.UNDECIDED: (tr("Too few runs to tell"), tr("Too few runs to tell")),
        }[self.verdict][self.published]


@dataclass(frozen=True)
class Graph:
    """Curves, each as (xs, ys) by its name. With `groups`, they are bars, one in each group."""

    title: str
    x_title: str
    curves: dict[str, tuple[Array, Array]]
    logarithmic: bool = False  # upwards
    marks: Mapping[str, float] = field(default_factory=dict)  # places along x
    groups: Sequence[str] = ()


class Report(NamedTuple):
    """A study's table, graphs and claims."""

    table: Table
    graphs: list[Graph]
    claims: list[Claim]
    key: str = ""  # to the table

    @property
    def columns(self) -> list[str]:
        return list(self.table[0])

    @property
    def rows(self) -> list[list[Cell]]:
        return [list(row.values()) for row in self.table]


class Study(NamedTuple):
    """A published experiment: its plans for trials, and how to report on their results."""

    name: str
    title: str
    source: str
    report: Callable[[list[Results]], Report]
    plans: Callable[[bool, int], list[Plan]] = lambda full, seed: []
    sizes: tuple[str, ...] = ()  # reduced and full, in words; none if it is exact


class Findings(NamedTuple):
    """A study's report, with the size and the seed that gave it."""

    study: Study
    full: bool
    seed: int
    report: Report

    @property
    def reduced(self) -> bool:
        return bool(self.study.sizes) and not self.full

    @property
    def size(self) -> str:
        return size_of(self.study, self.full, self.seed)


def size_of(study: Study, full: bool, seed: int) -> str:
    if not study.sizes:
        return tr("Worked out exactly, with no random runs.")
    text = tr("Reduced size: {size}. Seed {seed}.")
    if full:
        text = tr("Full size: {size}. Seed {seed}.")
    return fill(text, size=tr(study.sizes[full]), seed=str(seed))


def cell_text(cell: Cell) -> str:
    return "-" if cell is None else cell if isinstance(cell, str) else number(cell)


def writing_table(report: Report, path: Path) -> Work[None]:
    yield None
    with replacing(path) as file:
        csv.writer(file, lineterminator="\n").writerows([report.columns, *report.rows])
