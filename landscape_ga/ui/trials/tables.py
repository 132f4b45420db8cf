"""The two tables of results: a row a configuration, and a row a run."""

from math import isnan
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView, QTableWidget, QTableWidgetItem

from landscape_ga.core import NOTHING, Array, fill, number, tr
from landscape_ga.engine import WINNERS
from landscape_ga.trials import Estimate, Results, Summary
from landscape_ga.ui.widgets import named, theme
from landscape_ga.ui.widgets.shapes import icon, trial_style

Index = QModelIndex | QPersistentModelIndex
MOST_ROWS_SHOWN = 5
SMALLEST, LARGEST, NAME_WIDTH = 10, 13, 13  # sizes of type, and the names' room in multiples of it


def plain_table(table: QTableView, name: str, title: str) -> None:
    named(table, name, title)
    table.verticalHeader().hide()
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.horizontalHeader().setHighlightSections(False)


class SummaryTable(QTableWidget):
    """A row for each configuration."""

    def __init__(self) -> None:
        super().__init__()
        plain_table(self, "trial_summary", tr("Summary of the trials"))
        interval = " " + tr("Below it: the 95% interval.")
        columns = {
            tr("Rules"): tr("Click one for its charts, runs and comparisons."),
            tr("Success"): tr("Runs that found the optimum.") + interval,
            tr("At the end"): tr("The mean of the best bug alive at the end.") + interval,
            tr("Best ever"): tr("The mean of the best bug, dead or alive.") + interval,
            tr("Evaluations"): tr("The median."),
            tr("Runs needed"): tr("To be 95% sure of one success."),
            tr("Hill won"): tr("Runs won by each hill."),
        }
        self.setColumnCount(len(columns))
        for index, (title, tip) in enumerate(columns.items()):
            self.setHorizontalHeaderItem(index, item := QTableWidgetItem(title))
            item.setToolTip(tip)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)

    def show_names(self, names: list[str], one_map: bool) -> None:
        self.setRowCount(0)
        self.setRowCount(len(names))
        for row, name in enumerate(names):
            self.setItem(row, 0, item := QTableWidgetItem(icon(trial_style(row)), name))
            item.setToolTip(name)
        self.setColumnHidden(self.columnCount() - 1, not one_map)
        self._fit()
        self.setCurrentCell(0, 0)

    def show_summaries(self, summaries: list[Summary], as_shares: bool) -> None:
        for row, each in enumerate(summaries):
            ranked = sorted(each.wins.items(), key=lambda pair: -pair[1])
            wins = [fill("{hill} {count}", hill=tr(hill), count=count) for hill, count in ranked]
            texts = [
                _in_percent(each.success),
                *map(_in_percent if as_shares else _in_values, (each.final, each.best)),
                fill("{count}", count=round(each.median_evaluations)),
                fill("{count}", count=each.trials_for_95 or NOTHING),
                "\n".join(wins[:2]) + (" …" if wins[2:] else ""),
            ]
            for column, text in enumerate(texts, 1):
                self.setItem(row, column, item := QTableWidgetItem(text))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setToolTip(", ".join(wins))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """The names get the spare width. With too little, the type shrinks; then it scrolls."""
        texts = [
            [item.text() for row in range(self.rowCount()) if (item := self.item(row, column))]
            + [header.text() if (header := self.horizontalHeaderItem(column)) else ""]
            for column in range(1, self.columnCount())
            if not self.isColumnHidden(column)
        ]
        font = self.font()
        for size in range(theme.now.size(LARGEST), SMALLEST - 1, -1):
            font.setPixelSize(size)
            metrics = QFontMetrics(font)
            widths = [max(metrics.size(0, text).width() for text in each) + 14 for each in texts]
            if (spare := self.viewport().width() - sum(widths)) >= NAME_WIDTH * size:
                break
        style = f"QTableView, QHeaderView::section {{ font-size: {size}px }}"
        if self.styleSheet() != style:
            self.setStyleSheet(style)
        for column, width in enumerate([max(spare, NAME_WIDTH * size), *widths]):
            self.setColumnWidth(column, width)
        bar = self.horizontalScrollBar().sizeHint().height() if spare < NAME_WIDTH * size else 0
        self.verticalHeader().setDefaultSectionSize(height := 2 * metrics.height() + 10)
        rows = height * min(self.rowCount(), MOST_ROWS_SHOWN)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + bar + 4)


def _in_percent(estimate: Estimate) -> str:
    return fill("{:.1f}%\n{:.1f}\N{EN DASH}{:.1f}", *(100 * each for each in estimate))


def _in_values(estimate: Estimate) -> str:
    return "{}\n{} … {}".format(*map(number, estimate))


class RunsModel(QAbstractTableModel):
    """Cells are made as they are looked at, since there can be 100,000 rows."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.titles = {
            "trial": tr("Trial"),
            "seed": tr("Seed"),
            "evaluations": tr("Evaluations"),
            "final": tr("At the end"),
            "best": tr("Best ever"),
            "optimum": tr("Optimum"),
            "found_at": tr("Found at"),
            "hill": tr("Hill"),
        }
        self._columns: list[Array] = [np.zeros(0, int)] * len(self.titles)
        self._order: Array = np.zeros(0, int)
        self._sorting = 0, Qt.SortOrder.AscendingOrder

    def show_runs(self, results: Results, index: int) -> None:
        rows, trials = results.rows(index), results.finished
        more = {"trial": trials + 1, "seed": results.plan.seed_of(trials)}
        self._columns = [more[name] if name in more else rows[name] for name in self.titles]
        self.sort(*self._sorting)

    def trial_at(self, row: int) -> int:
        return int(self._columns[0][self._order[row]]) - 1

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._sorting = column, order
        sign = 1 if order == Qt.SortOrder.AscendingOrder else -1
        self._order = np.argsort(sign * self._columns[column], kind="stable")
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._order)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return list(self.titles.values())[section] if shown else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        value = self._columns[index.column()][self._order[index.row()]].item()
        match list(self.titles)[index.column()]:
            case "hill":
                return tr(WINNERS[value]) if value >= 0 else NOTHING
            case "found_at" if isnan(value):
                return NOTHING
            case "seed":
                return str(value)
        return number(value)


class RunsTable(QTableView):
    """A row for each run, sortable by any column."""

    def __init__(self) -> None:
        super().__init__()
        self.runs = RunsModel(self)
        self.setModel(self.runs)
        plain_table(self, "trial_runs", tr("Each run"))
        self.setSortingEnabled(True)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.horizontalHeader().setResizeContentsPrecision(0)  # of the rows in sight only
        self.runs.modelReset.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Qt's own widths keep room for a sorting arrow in every column, and so would not fit."""
        widths = [
            max(self.fontMetrics().horizontalAdvance(title) + 12, self.sizeHintForColumn(column))
            for column, title in enumerate(self.runs.titles.values())
        ]
        spare = max(self.viewport().width() - sum(widths), 0) // len(widths)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare)
