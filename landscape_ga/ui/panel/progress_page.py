"""How the run is doing, and ways to let it run just so far."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QPushButton

from landscape_ga.core import InputError
from landscape_ga.runs.census import Milestone
from landscape_ga.runs.workbench import Mode
from landscape_ga.settings import BUDGET, Whole
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.fields import Field
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.panel.time_charts import HeightChart, SpreadChart
from landscape_ga.ui.shapes import MILESTONE_STYLES, icon
from landscape_ga.ui.text import fill, label, percent

BIRTHS = Whole("births", 1, BUDGET.high)


class ProgressPage(Page):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        heights, spread = HeightChart(driver), SpreadChart(driver)
        self._measured = label(name="measured", wrap=True)
        self._measured.setFixedHeight(36)
        self.column.addWidget(heights, 3)
        self.column.addWidget(spread, 2)
        self.column.addWidget(self._measured)
        self.column.addLayout(self._more_births())
        self.column.addLayout(self._pauses())
        self.parts = [heights.refresh, spread.refresh, self._show_measured]
        driver.changed.connect(self._enable)
        self._enable()

    def _more_births(self) -> QHBoxLayout:
        tip = self.tr("Run exactly this many more births, at the speed of the slider")
        self._births = Field("births", self.tr("Births to run"), tip)
        self._births.show_value(100)
        self._births.returnPressed.connect(self._run_births)
        self._run = QPushButton(self.tr("Run"))
        self._run.setObjectName("run_births")
        self._run.setToolTip(self.tr("{tip} (key: N)").format(tip=tip))
        self._run.setShortcut("N")
        self._run.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._run.clicked.connect(self._run_births)
        row = QHBoxLayout()
        row.setSpacing(6)
        row.addWidget(self._run)
        row.addWidget(self._births)
        row.addWidget(label(self.tr("more births")), 1)
        return row

    def _pauses(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label(self.tr("Pause at"), quiet=True), 0, 0)
        grid.setColumnMinimumWidth(0, 70)
        names = {
            Milestone.NEW_BEST: self.tr("a new best"),
            Milestone.BEST_LOST: self.tr("the loss of the best"),
            Milestone.TAKEOVER: self.tr("a takeover by one hill"),
        }
        for row, (milestone, name) in enumerate(names.items()):
            box = QCheckBox(name)
            box.setObjectName(f"pause_at_{milestone.name.lower()}")
            box.setIcon(QIcon(icon(MILESTONE_STYLES[milestone])))
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.toggled.connect(partial(self._pause_at, milestone))
            grid.addWidget(box, row, 1)
        return grid

    def _pause_at(self, milestone: Milestone, wanted: bool) -> None:
        pause_at = self.bench.pace.pause_at
        self.driver.do(pause_at.add if wanted else pause_at.discard, milestone)

    def _run_births(self) -> None:
        rule = self.tr("The births must be a whole number from {low} to {high}, not “{text}”.")
        try:
            births = self._births.read(BIRTHS.parse, rule, BIRTHS)
        except InputError as error:
            self.driver.complain(str(error))
        else:
            self._births.show_value(births)
            self._births.reset()
            self.window().setFocus()
            self.driver.play(lambda playback: playback.go(births))

    def _enable(self) -> None:
        self._run.setEnabled(self.bench.mode is Mode.PAUSED)

    def _show_measured(self) -> None:
        if not (playback := self.bench.playback):
            self._measured.setText(self.tr("The charts fill once there is a population."))
            return
        run, distinct = playback.run, playback.timeline.history.distinct_points()
        self._measured.setText(
            fill(
                self.tr(
                    "{count} evaluations measured {distinct} distinct points: {share} of the map."
                ),
                count=run.evaluations,
                distinct=distinct,
                share=percent(distinct / run.problem.points),
            )
        )
