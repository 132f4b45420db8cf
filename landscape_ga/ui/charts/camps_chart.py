"""The chart of both camps over time."""

import numpy as np
import pyqtgraph as pg

from landscape_ga.core import tr
from landscape_ga.ui.charts.chart import line_pen
from landscape_ga.ui.charts.time_charts import TimeChart, dress_text
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import TEAM_STYLES
from landscape_ga.ui.window.controller import Controller

MOST_POINTS = 90  # thick lines are slow to draw


class CampsChart(TimeChart):
    """A line for each camp's bugs, with its letter at the end."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "camps_chart")
        self.title.setText(tr("Bugs in each camp"))
        self.curves = [self.add_curve() for _ in "AB"]
        self._letters = [self.add(pg.TextItem(letter), 5) for letter in "AB"]

    def draw(self) -> None:
        past, now = self.figures(self.view.side)
        shown = bool(now and self.layers.knows_hills)
        rows = np.unique(np.linspace(0, len(past.step) - 1, MOST_POINTS).round().astype(int))
        for side, bugs in enumerate((past.camp_a, past.camp_b)):
            curve, letter, colour = self.curves[side], self._letters[side], TEAM_STYLES[side].colour
            curve.setVisible(shown)
            letter.setVisible(shown)
            if shown:
                curve.setData(
                    past.evaluations[rows], bugs[rows], pen=line_pen(theme.now.ink(colour), 3)
                )
                dress_text(letter, theme.now.ink(colour), 20)
                is_above = (bugs[-1], side) > ((past.camp_b, past.camp_a)[side][-1], 1 - side)
                size = self.experiment.algorithm.population
                is_above = bugs[-1] < 0.12 * size or (is_above and bugs[-1] < 0.88 * size)
                letter.setAnchor((0.8 if len(rows) > 9 else 0, int(is_above)))
                letter.setPos(past.evaluations[-1], bugs[-1])
        self.set_y_range(1.04 * self.experiment.algorithm.population)
