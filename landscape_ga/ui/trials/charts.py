"""What trials had achieved by each number of evaluations, on a logarithmic axis."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from landscape_ga.core import Array
from landscape_ga.problems.displays import display_of
from landscape_ga.trials import LARGEST, Results
from landscape_ga.ui.charts.chart import Chart, line_pen, mark_options
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import trial_style

MOST_CURVES = 8  # beyond that, the chosen configuration is drawn with the first ones
FIRST_SHOWN = 10  # evaluations


class TrialChart(Chart):
    """A curve for each configuration."""

    def __init__(self, name: str, title: str, x_title: str, logarithmic: bool = True) -> None:
        super().__init__(name, title, x_title, y_unit="%", logarithmic=logarithmic)
        self.curves: dict[int, Any] = {}

    def draw_curves(self, curves: dict[int, tuple[Array, Array]], chosen: int) -> None:
        """Each ends in its configuration's mark, and the chosen one is thick."""
        self.plot.clear()
        self.curves = {}
        for index, (evaluations, values) in curves.items():
            style, xs, ys = trial_style(index), np.log10(evaluations), self.scaled(values)
            pen = line_pen(theme.now.ink(style.colour), 3 if index == chosen else 1)
            self.curves[index] = self.add(pg.PlotCurveItem(xs, ys, pen=pen))
            mark = mark_options(style, 11)
            self.add(pg.ScatterPlotItem(xs[-1:], ys[-1:], pen="k", useCache=False, **mark))
        longest = max(evaluations[-1] for evaluations, _ in curves.values())
        self.set_x_range(np.log10(FIRST_SHOWN), np.log10(max(longest, 10 * FIRST_SHOWN)) + 0.08)
        self.legend.show_entries([(trial_style(index), str(index + 1)) for index in curves])


def _shown(results: Results, chosen: int) -> list[int]:
    return sorted({*range(min(len(results.plan.configurations), MOST_CURVES)), chosen})


class BestChart(TrialChart):
    """The median best so far, with the chosen configuration's quartiles."""

    def show_results(self, results: Results, chosen: int) -> None:
        problem, heights = results.plan.problem, results.plan.on_landscapes
        curves = {index: results.curve(index) for index in _shown(results, chosen)}
        unit = 100 if heights else 1  # heights are shown as percentages of the summit's
        quartiles = {index: (xs, ys * unit) for index, (xs, ys) in curves.items()}
        if problem and not heights:
            drawn = [ys[:, xs >= min(FIRST_SHOWN, xs[-1])].ravel() for xs, ys in quartiles.values()]
            values = np.concatenate(drawn)
            self.fit_y(values[np.abs(values) < LARGEST / 2], display_of(problem).logarithmic)
        else:
            lowest = min(np.interp(FIRST_SHOWN, xs, ys[0]) for xs, ys in quartiles.values())
            self.set_y_scale(logarithmic=False, unit="%")
            self.set_y_range(102, bottom=min(10 * int(lowest / 10), 90))
        self.draw_curves({index: (xs, ys[1]) for index, (xs, ys) in quartiles.items()}, chosen)
        evaluations, (lower, _, upper) = quartiles[chosen]
        tint = QColor(trial_style(chosen).colour)
        tint.setAlpha(60)
        xs = np.log10(evaluations)
        edges = (pg.PlotCurveItem(xs, self.scaled(edge)) for edge in (lower, upper))
        self.plot.addItem(pg.FillBetweenItem(*edges, brush=tint))


class SuccessChart(TrialChart):
    """The share of runs that had found the optimum."""

    def show_results(self, results: Results, chosen: int) -> None:
        curves = {index: results.success_curve(index) for index in _shown(results, chosen)}
        self.draw_curves({index: (xs, 100 * ys) for index, (xs, ys) in curves.items()}, chosen)
        self.set_y_range(max(108 * max(float(shares[-1]) for _, shares in curves.values()), 5))
