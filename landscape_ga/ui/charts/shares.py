"""Drawing shares of wins, each with its interval."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt

from landscape_ga.core import tr
from landscape_ga.trials import Estimate
from landscape_ga.ui.charts.chart import Chart, line_pen, mark_options
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import DIAMOND, TEAM_STYLES, Style

BOTH_STYLE = Style(DIAMOND, "#6fe3ff")
WINNER_STYLES = {"A": TEAM_STYLES[0], "B": TEAM_STYLES[1], "both": BOTH_STYLE}


class ShareLines:
    """A chart's items for A, B and both, around a line at one half."""

    def __init__(self, chart: Chart) -> None:
        self._legend = chart.legend
        self._half = chart.add(pg.InfiniteLine(50, angle=0))
        self.items = {
            name: (
                chart.add(pg.PlotCurveItem()),
                chart.add(pg.PlotCurveItem()),
                chart.add(pg.ScatterPlotItem(useCache=False), 1),
            )
            for name in WINNER_STYLES
        }

    def draw(
        self, xs: Sequence[float], shares: dict[str, list[Estimate]], joined: bool = True
    ) -> None:
        """`shares` has one for each x, by the winner's name. `both` shows only if it occurs."""
        has_both = any(each.value for each in shares["both"])
        names = [name for name in WINNER_STYLES if name != "both" or has_both]
        self._legend.show_entries([(WINNER_STYLES[name], tr(name)) for name in names])
        self._half.setPen(line_pen(theme.now.quiet, 1, Qt.PenStyle.DashLine))
        for name in WINNER_STYLES:
            count = len(xs) if name in names else 0
            self._draw(name, xs[:count], shares[name][:count], joined)

    def _draw(
        self, name: str, xs: Sequence[float], shares: Sequence[Estimate], joined: bool
    ) -> None:
        (line, bars, marks), style = self.items[name], WINNER_STYLES[name]
        values, low, high = 100 * np.reshape(shares, (-1, 3)).T
        colour = theme.now.ink(style.colour)
        line.setData(
            np.array(xs, float),
            values,
            pen=line_pen(colour),
            connect=np.full(len(xs), joined),
        )
        bars.setData(
            np.repeat(xs, 2), np.c_[low, high].ravel(), pen=line_pen(colour, 1), connect="pairs"
        )
        marks.setData(xs, values, pen=theme.DARK.well, **mark_options(style, 9))
