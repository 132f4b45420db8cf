"""The results of trials. They take the map's place while the Trials page is open."""

from functools import cached_property

import numpy as np
from PySide6.QtCore import QEvent, QModelIndex, QPointF, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QTabWidget, QWidget

from landscape_ga.captions import trials as wording
from landscape_ga.core import tr
from landscape_ga.engine import is_made_for_contest
from landscape_ga.problems.correlation import fitness_distance_correlation
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.displays.display import Display
from landscape_ga.state import Layer, ViewOptions
from landscape_ga.trials import Plan, Results
from landscape_ga.ui.canvas.bugs import point_near
from landscape_ga.ui.canvas.canvas import Canvas
from landscape_ga.ui.canvas.picture import Picture, picture_of
from landscape_ga.ui.trials.charts import BestChart, SuccessChart
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.trials.tables import RunsTable, SummaryTable
from landscape_ga.ui.trials.wins_chart import WinsChart
from landscape_ga.ui.widgets import hbox, label, named, scrolling, theme, vbox
from landscape_ga.ui.window.controller import Controller

CURVES, ENDS, RUNS, WINS = range(4)


class ResultsView(QScrollArea):
    """The summary of some trials, over tabs with their curves, end points and runs."""

    def __init__(self, controller: Controller, runner: TrialRunner) -> None:
        super().__init__()
        self.setObjectName("trial_results")
        self._controller, self._runner = controller, runner
        self._results: Results | None = None
        self._display: Display | None = None
        self._correlation: float | None = None

        self._heading = label(name="trial_heading", wrap=True)
        self._summary = SummaryTable()
        self._key = label(name="trial_key", quiet=True, wrap=True)
        self._verdicts = label(name="trial_verdicts", wrap=True)
        self._ends = Canvas("trial_ends", picture_of(controller.state, 0))
        self._table, self._curves_row, self._wins_row = RunsTable(), hbox(), hbox()

        self._tabs = named(QTabWidget(), "trial_views", tr("Views of the trials"))
        self._tabs.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        ends_hint = tr("Each mark is where runs ended. Click one to replay such a run.")
        self._hint = label(ends_hint, quiet=True)
        runs_hint = label(tr("Double-click a run, or press Enter, to replay it."), quiet=True)
        for title, layout in [
            (tr("Curves"), self._curves_row),
            (tr("Where they ended"), vbox(self._hint, (self._ends, 1))),
            (tr("Each run"), vbox(runs_hint, (self._table, 1))),
            (tr("Who won"), self._wins_row),
        ]:
            layout.setContentsMargins(0, 8, 0, 0)
            page = QWidget()
            page.setLayout(layout)
            self._tabs.addTab(page, title)
        content = QWidget()
        vbox(self._heading, self._summary, self._key, self._verdicts, (self._tabs, 1), on=content)
        scrolling(self, content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self._summary.currentCellChanged.connect(self._show_chosen)
        self._tabs.currentChanged.connect(self._show_chosen)
        self._table.activated.connect(self._open_row)
        self._ends.clicked.connect(self._open_end)
        self._ends.entered.connect(self._open_end)
        runner.progressed.connect(self._refresh)

    @cached_property
    def _curves(self) -> tuple[BestChart, SuccessChart]:
        """Charts are slow to make, so that waits until they are wanted."""
        across = tr("evaluations")
        best = BestChart("best_chart", tr("Best so far: median and middle half"), across)
        success = SuccessChart("success_chart", tr("Runs that had found the optimum"), across)
        for chart in best, success:
            self._curves_row.addWidget(chart, 1)
            chart.show()
        return best, success

    @cached_property
    def _wins(self) -> WinsChart:
        self._wins_row.addWidget(chart := WinsChart())
        chart.show()
        return chart

    @property
    def plan(self) -> Plan | None:
        return self._runner.results.plan if self._runner.results else None

    def follow(self, runner: TrialRunner) -> None:
        if runner is not self._runner:
            self._runner.progressed.disconnect(self._refresh)
            self._runner = runner
            runner.progressed.connect(self._refresh)
            self._refresh()

    def show_ends(self, wanted: bool) -> None:
        """Where the runs ended, or else their curves."""
        self._tabs.setTabVisible(ENDS, wanted or self._tabs.isTabVisible(ENDS))
        self._tabs.setCurrentIndex(ENDS if wanted else CURVES)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            QTimer.singleShot(0, self, self._refresh)  # once its parts have the new style too

    def _refresh(self) -> None:
        results = self._runner.results
        if not (results and self.isVisible()):
            return
        has_rows = len(results.finished) > 0
        for part in self._summary, self._key, self._verdicts, self._tabs:
            part.setVisible(has_rows)
        if not has_rows:
            self._heading.show()
            self._heading.setText(tr("No trial has finished yet."))
            QTimer.singleShot(0, self, lambda: self._curves)  # while there is nothing else to do
            return
        if results is not self._results:
            self._begin(results)
        self._heading.setText(wording.heading(results, self._correlation))
        brief = self._controller.guided or theme.now.zoom > 1  # someone is there to explain
        for detail in self._heading, self._key, self._verdicts, self._tabs.tabBar(), self._hint:
            detail.setVisible(not brief)
        self._tabs.setMinimumHeight(100 if brief else 240)
        self._summary.show_summaries(results.summaries(), results.plan.on_landscapes)
        self._show_chosen()

    def _begin(self, results: Results) -> None:
        self._results, plan = results, results.plan
        self._ends_view = ViewOptions(frozenset({Layer.SHADING}))
        display = display_of(plan.problem) if plan.problem else None
        self._display = display if display and display.has_map else None
        terrain = display.terrain if display else None
        self._correlation = fitness_distance_correlation(terrain) if terrain else None
        names = [wording.name_of(plan, index) for index in range(len(plan.configurations))]
        self._tabs.setTabVisible(ENDS, self._display is not None)
        self._tabs.setTabVisible(WINS, bool(display and display.camps))
        if plan.problem and is_made_for_contest(plan.problem) and not self._controller.narrated:
            self._tabs.setCurrentIndex(WINS)
        self._summary.show_names(names, bool(terrain))
        self._key.setText(wording.key(plan))

    def _show_chosen(self) -> None:
        results, chosen = self._results, self._summary.currentRow()
        if not results or chosen < 0:
            return
        verdicts = tr("The comparisons come when the trials have finished.")
        if not self._runner.running:
            verdicts = wording.verdicts(results, chosen)
        self._verdicts.setText(verdicts)
        if self._tabs.currentIndex() == CURVES:
            for chart in self._curves:
                chart.show_results(results, chosen)
        elif self._tabs.currentIndex() == RUNS:
            self._table.runs.show_runs(results, chosen)
        elif self._tabs.currentIndex() == WINS:
            self._wins.show_results(results)
        elif self._display:
            display = display_of(results.plan.problem_of(0, chosen))
            rows, landscape = results.rows(chosen), display.map
            finals = rows["final_y"] * landscape.columns + rows["final_x"]
            cells, counts = np.unique(finals, return_counts=True)
            ys, xs = np.divmod(cells, landscape.columns)
            ends = Picture(display, self._ends_view, landscape.top_of_scale, size=len(cells))
            ends.xs, ends.ys, ends.counts = xs, ys, counts
            ends.hills = display.hills if display.terrain else None
            self._ends.show_picture(ends)

    def _open_row(self, index: QModelIndex) -> None:
        self._open(self._table.runs.trial_at(index.row()))

    def _open_end(self, place: QPointF) -> None:
        if self._results and (point := point_near(place, self._ends.picture, self._ends.view)):
            rows = self._results.rows(self._summary.currentRow())
            there = (rows["final_x"] == point[0]) & (rows["final_y"] == point[1])
            self._open(int(self._results.finished[there.argmax()]))

    def _open(self, trial: int) -> None:
        assert self._results
        scenario = self._results.plan.scenario_of(trial, self._summary.currentRow())
        self._controller.do(self._controller.state.maps.open, scenario)
        self._runner.trial_opened.emit()
        self.window().setFocus()
