"""The chart of both camps over time."""

import numpy as np

from landscape_ga.core import tr
from landscape_ga.ui.charts.chart import line_pen
from landscape_ga.ui.charts.time_charts import TimeChart
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import TEAM_STYLES
from landscape_ga.ui.window.controller import Controller

MOST_POINTS = 90  # thick lines are slow to draw


class CampsChart(TimeChart):
    """A line for each camp's bugs."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "camps_chart")
        self.title.setText(tr("Bugs in each camp"))
        self.curves = [self.add_curve() for _ in "AB"]
        self.legend.show_entries(list(zip(TEAM_STYLES, "AB", strict=False)))

    def draw(self) -> None:
        past, now = self.figures(self.view.side)
        sides = tr("Bugs in each camp, on the left"), tr("Bugs in each camp, on the right")
        self.title.setText(
            sides[self.view.side] if self.experiment.racing else tr("Bugs in each camp")
        )
        shown = bool(now and self.layers.knows_hills)
        rows = np.unique(np.linspace(0, len(past.step) - 1, MOST_POINTS).round().astype(int))
        for side, bugs in enumerate((past.camp_a, past.camp_b)):
            self.curves[side].setVisible(shown)
            if shown:
                pen = line_pen(theme.now.ink(TEAM_STYLES[side].colour), 3)
                self.curves[side].setData(past.evaluations[rows], bugs[rows], pen=pen)
        timeline = self.experiment.timeline
        size = timeline.run.size if timeline else self.experiment.algorithm.population
        self.set_y_range(1.04 * size)
