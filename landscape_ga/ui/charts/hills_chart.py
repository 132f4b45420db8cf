"""The chart of each hill's share of the bugs."""

from typing import Any

import numpy as np
import pyqtgraph as pg

from landscape_ga.core import Array, fill, tr
from landscape_ga.ui.charts.chart import line_pen
from landscape_ga.ui.charts.time_charts import TimeChart, dress_text
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import hill_style
from landscape_ga.ui.window.controller import Controller


class HillsChart(TimeChart):
    """The hills' shares of the bugs, stacked with A at the bottom."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "holdings_chart", y_unit="%")
        self.title.setText(tr("Who holds the hills"))
        self.bands: list[Any] = []
        self._letters: list[Any] = []

    def draw(self) -> None:
        past, now = self.figures(self.view.side)
        hills = self.experiment.display.hills.all if self.layers.knows_hills else []
        while len(self.bands) < len(hills):
            self._add_band(hills[len(self.bands)].letter)
        shown = len(hills) if now else 0
        if shown:
            shares, times = 100 * past.holders / past.holders.sum(axis=0), past.evaluations
            if len(times) == 1:  # the founders alone would be a band of no width
                shares, times = shares.repeat(2, axis=1), times[0] * np.array([1, 1.03])
            for index, tops in enumerate(shares.cumsum(axis=0)):
                self.bands[index].setData(times, tops)
                self._place_letter(self._letters[index], times, tops, shares[index])
        for index, band in enumerate(self.bands):
            band.setVisible(index < shown)
        for letter in self._letters[shown:]:
            letter.hide()
        counts = now.holders.tolist() if now else [""] * len(hills)
        self.legend.show_entries(
            [
                (hill_style(index), fill("{hill} {count}", hill=hill.letter, count=counts[index]))
                for index, hill in enumerate(hills)
            ]
        )
        self.set_y_range(100)

    def _place_letter(self, letter: Any, evaluations: Array, tops: Array, shares: Array) -> None:
        """In the thick of its band, if it has room, so that nothing rests on colour alone."""
        middle = round(np.average(np.arange(len(shares)), weights=shares**2 + 1e-9))
        dress_text(letter, theme.DARK.well)
        letter.setPos(evaluations[middle], tops[middle] - shares[middle] / 2)
        left, right = self.plot.viewRange()[0]
        clear_of_axis = evaluations[middle] > left + (right - left) / 40
        letter.setVisible(bool(shares[middle] > 8 and clear_of_axis))

    def _add_band(self, letter: str) -> None:
        index = len(self.bands)
        band = self.add_curve(layer=-index)  # each band is filled down to 0, behind those below it
        band.setPen(line_pen(theme.DARK.well, 1))
        band.setFillLevel(0)
        band.setBrush(hill_style(index).colour)
        self.bands.append(band)
        self._letters.append(self.add(pg.TextItem(letter, anchor=(0.5, 0.5)), 5))
