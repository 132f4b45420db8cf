"""How the run is doing, and ways to let it run just so far."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QGridLayout, QTabWidget

from landscape_ga.core import fill, percent, tr
from landscape_ga.replay import Milestone
from landscape_ga.settings import EVALUATIONS, Setting
from landscape_ga.state import charts_of
from landscape_ga.ui.charts.time_charts import HeightChart, SpreadChart, VarianceChart
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets import CommandButton, Field, add_parts, control, hbox, label, named
from landscape_ga.ui.widgets.shapes import MILESTONE_STYLES, icon
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class ProgressPage(Page):
    """The charts over time, Run more births, and where to pause."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(controller)
        self._commands = commands
        heights, self._second = HeightChart(controller), QTabWidget()
        self._charts = SpreadChart(controller), VarianceChart(controller)
        for chart, name in zip(self._charts, [tr("Spread"), tr("Variance")], strict=True):
            self._second.addTab(chart, name)
        named(self._second, "second_chart", tr("Second chart"))
        self._second.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._second.currentChanged.connect(self._show_second)
        self._measured = label(name="measured", wrap=True)
        self._measured.setFixedHeight(36)
        add_parts(self.column, (heights, 5), (self._second, 4), self._measured)
        add_parts(self.column, self._more_births(), self._pauses())
        self.parts = [heights.refresh, self._show_second, self._show_measured]
        controller.changed.connect(self._show_pauses)
        self._show_pauses()

    def _show_second(self) -> None:
        self._charts[self._second.currentIndex()].refresh()

    def _more_births(self) -> QBoxLayout:
        action = self._commands.run_births
        self._births = Field("births", tr("Births"), action.toolTip(), self._commands.births)
        self._births.setFixedWidth(90)
        self._births.textEdited.connect(lambda: self.controller.do(self._take_births))
        self._births.editingFinished.connect(self._births.reset)
        self._births.returnPressed.connect(self._run_births)
        return hbox(CommandButton(action, "run_births"), self._births, 1, spacing=6)

    def _pauses(self) -> QGridLayout:
        self._boxes: dict[Milestone, QCheckBox] = {}
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label(tr("Pause at"), quiet=True), 0, 0)
        grid.setColumnMinimumWidth(0, 70)
        names = {
            Milestone.NEW_BEST: tr("a new best"),
            Milestone.BEST_LOST: tr("the loss of the best"),
            Milestone.TAKEOVER: tr("a takeover by one hill"),
        }
        for row, (milestone, name) in enumerate(names.items()):
            box = control(QCheckBox(name), f"pause_at_{milestone.name.lower()}")
            self._boxes[milestone] = box
            box.setIcon(icon(MILESTONE_STYLES[milestone]))
            box.toggled.connect(partial(self._pause_at, milestone))
            grid.addWidget(box, row, 1)
        return grid

    def _pause_at(self, milestone: Milestone, wanted: bool) -> None:
        others = self.view.pause_at - {milestone}
        chosen = others | {milestone} if wanted else others
        self.controller.do(setattr, self.view, "pause_at", chosen)

    def _take_births(self) -> None:
        self._commands.births = self._births.read(Setting(EVALUATIONS))
        from_end = len(self._births.text()) - self._births.cursorPosition()
        self._births.show_value(self._commands.births)
        self._births.setCursorPosition(len(self._births.text()) - from_end)

    def _run_births(self) -> None:
        self.window().setFocus()
        if not self.controller.complaint:
            self._commands.run_births.trigger()

    def _show_pauses(self) -> None:
        for milestone, box in self._boxes.items():
            box.setChecked(milestone in self.view.pause_at)
        self._boxes[Milestone.TAKEOVER].setEnabled(not self.layers.foggy)
        self._boxes[Milestone.TAKEOVER].setVisible("hills" in charts_of(self.experiment))

    def _show_measured(self) -> None:
        if not (timeline := self.experiment.timeline):
            self._measured.setText(tr("The charts fill once there is a population."))
            return
        count, terrain = timeline.run.evaluations, timeline.display.terrain
        if not terrain:
            text = tr("{count} of at most {budget} evaluations are spent.")
            self._measured.setText(fill(text, count=count, budget=timeline.run.budget))
            return
        distinct = timeline.history.distinct_points(count)
        text = tr("{count} evaluations measured {distinct} distinct points: {share} of the map.")
        share = percent(distinct / terrain.points)
        self._measured.setText(fill(text, count=count, distinct=distinct, share=share))
