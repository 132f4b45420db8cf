"""What a study found: its claims with their verdicts, its graphs and its table."""

import textwrap

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QScrollArea,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QWidget,
)

from landscape_ga.core import Work, tr
from landscape_ga.studies.study import Claim, Report, cell_text
from landscape_ga.ui.studies.graphs import Graphs
from landscape_ga.ui.trials.tables import plain_table
from landscape_ga.ui.widgets import label, named, scrolling, vbox


class FindingsView(QScrollArea):
    """The claims above, and graphs and table as tabs below."""

    def __init__(self) -> None:
        super().__init__()
        scrolling(self)
        self.setAccessibleName(tr("Findings"))

    def showing(self, report: Report) -> Work[None]:
        content, graphs, tabs = QWidget(), Graphs(), QTabWidget()
        named(tabs, "study_views", tr("Views of the study"))
        tabs.addTab(graphs, tr("Chart"))
        tabs.addTab(page := QWidget(), tr("Table"))
        key = label(report.key, quiet=True, wrap=True)
        vbox((self._table(report), 1), key, on=page, margins=None)
        vbox(self._claims(report.claims), (tabs, 1), on=content, margins=(0, 0, 6, 0))
        yield None
        self.setWidget(content)
        yield from graphs.showing(report.graphs)

    def _claims(self, claims: list[Claim]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(8)
        titles = {tr("Claim"): 4, tr("Our measurement"): 4, tr("Verdict"): 0}
        for column, (title, share) in enumerate(titles.items()):
            grid.addWidget(label(title, quiet=True), 0, column)
            grid.setColumnStretch(column, share)
        for row, claim in enumerate(claims, 1):
            text = claim.text if claim.published else f"{claim.kind}: {claim.text}"
            verdict = label(claim.finding, f"study_verdict_{row}")
            verdict.setProperty("verdict", claim.verdict.value)
            cells = label(text, wrap=True), label(claim.measured, wrap=True), verdict
            for column, cell in enumerate(cells):
                cell.setAlignment(Qt.AlignmentFlag.AlignTop)
                grid.addWidget(cell, row, column)
        return grid

    def _table(self, report: Report) -> QTableWidget:
        table = QTableWidget(len(report.rows), len(report.columns))
        plain_table(table, "study_table", tr("Table"))
        table.setHorizontalHeaderLabels([textwrap.fill(title, 16) for title in report.columns])
        for row, cells in enumerate(report.rows):
            for column, cell in enumerate(cells):
                table.setItem(row, column, item := QTableWidgetItem(cell_text(cell)))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.verticalHeader().setDefaultSectionSize(24)
        return table
