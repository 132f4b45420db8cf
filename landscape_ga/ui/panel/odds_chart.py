"""The odds that applied in the latest step, with the bugs that were drawn."""

import numpy as np
import pyqtgraph as pg

from landscape_ga.core import Array, Born
from landscape_ga.runs.inquiry import Odds
from landscape_ga.ui import theme
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.chart import Chart, line_pen
from landscape_ga.ui.shapes import CIRCLE, SQUARE, VICTIM, Style
from landscape_ga.ui.text import fill, percent

MOST_BARS = 300
BAR = Style(SQUARE, "#5f7482")
PARENT = Style(CIRCLE, theme.TEXT)


class OddsChart(Chart):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "odds_chart", "", "", y_unit="%")
        self.bars = pg.BarGraphItem(
            x=[0], height=[0], width=1, brush=BAR.colour, pen=pg.mkPen(None)
        )
        self._stems = pg.PlotCurveItem(connect="pairs")
        self.drawn = pg.ScatterPlotItem(size=11, pen=theme.WELL)
        for item in self.bars, self._stems, self.drawn:
            self.plot.addItem(item)

    def refresh(self) -> None:
        playback = self.bench.playback
        odds = playback.odds() if playback and playback.shows_steps else None
        for item in self.bars, self._stems, self.drawn:
            item.setVisible(odds is not None)
        if not (playback and odds):
            self.title.setText(self.tr("Press Step or Back to see the odds behind a step."))
            self.legend.show_entries([])
            self.name_x_axis("")
            self.set_x_range(0, 100)
            self.set_y_range(2)
        elif isinstance(playback.timeline.event, Born):
            self.title.setText(self.tr("Chance of being drawn as a parent, by rank"))
            self.name_x_axis(self.tr("rank, lowest bug to highest"))
            ranks = np.arange(1, len(odds.chances) + 1)
            self._draw(odds, ranks, len(ranks) + 1, PARENT, self.tr("rank {place}: {chance}"))
        else:
            self.title.setText(self.tr("Each bug's chance of being removed, by height"))
            self.name_x_axis(self.tr("height"))
            right = 1.03 * self.bench.highest_known() + 1
            self._draw(
                odds, odds.heights, right, VICTIM, self.tr("removed at height {place}: {chance}")
            )

    def _draw(self, odds: Odds, places: Array, right: float, style: Style, text: str) -> None:
        """A bar at each place that has a bug; if there are very many, at evenly picked ones."""
        _, bars = np.unique(places, return_index=True)
        every = -(-len(bars) // MOST_BARS)
        bars = bars[::every]
        width = max(0.8 if every == 1 else every, right / 300)
        self.bars.setOpts(x=places[bars], height=100 * odds.chances[bars], width=width)

        xs, ys = places[odds.chosen], 100 * odds.chances[odds.chosen]
        self._stems.setData(
            np.repeat(xs, 2), np.c_[0 * ys, ys].ravel(), pen=line_pen(style.colour), connect="pairs"
        )
        self.drawn.setData(xs, ys, symbol=style.shape, brush=style.colour)
        self.set_x_range(-0.02 * right, right)
        self.set_y_range(110 * float(odds.chances.max()))
        self.legend.show_entries(
            [
                (style, fill(text, place=int(places[index]), chance=percent(odds.chances[index])))
                for index in odds.chosen
            ]
        )
