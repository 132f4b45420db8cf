"""The odds that applied in the latest step, with the bugs that were drawn."""

import numpy as np
import pyqtgraph as pg

from landscape_ga.core import Array, fill, percent, tr
from landscape_ga.core.events import Mark, Odds
from landscape_ga.ui.charts.chart import BAR, Chart, line_pen, mark_options
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import CIRCLE, VICTIM, Style
from landscape_ga.ui.window.controller import Controller

MOST_BARS = 300


class OddsChart(Chart):
    """A bar for each bug's chance, from the step's `Odds`."""

    def __init__(self, controller: Controller) -> None:
        super().__init__("odds_chart", y_unit="%")
        self.experiment = controller.state.experiment
        self.bars = self.add_bars()
        self._stems = self.add(pg.PlotCurveItem(connect="pairs"))
        self.drawn = self.add(pg.ScatterPlotItem(useCache=False))  # sharp when enlarged

    def refresh(self) -> None:
        context = self.experiment.step_on_show
        is_beat = self.experiment.view.close_up
        odds = context.odds if context else None
        for item in self.bars, self._stems, self.drawn:
            item.setVisible(odds is not None)
        self.plot.setVisible(
            bool(odds) or not (context or is_beat or not self.experiment.algorithm.is_sized)
        )
        if not odds:
            self._draw_nothing(is_step=bool(context))
            return
        self.title.setText(tr(odds.title))
        self.name_x_axis(tr("height") if odds.by_height else tr("rank, worst bug to best"))
        style = VICTIM if odds.mark is Mark.LOST else Style(CIRCLE, theme.now.text)
        if odds.got is not None:
            self._draw_shares(odds.chances, odds.got, style)
        elif odds.by_height:
            self._draw(odds, odds.heights, style, tr("removed at height {place}: {chance}"))
        else:
            self._draw(odds, np.arange(len(odds.chances)) + 1, style, tr("rank {place}: {chance}"))

    def _draw_nothing(self, is_step: bool) -> None:
        if self.experiment.algorithm.baseline:
            self.title.setText(tr("This search has no parents and no victims."))
        elif not self.experiment.algorithm.is_sized:
            self.title.setText(tr("An optimiser's odds are not recorded."))
        elif self.experiment.view.close_up:
            self.title.setText(tr("The close-up's card has the odds."))
        elif is_step:
            self.title.setText(tr("There are no odds to show for this step."))
        else:
            self.title.setText(tr("Press Step or Back to see the odds behind a step."))
        self.legend.show_entries([])
        self.name_x_axis("")
        self.set_x_range(0, 100)
        self.set_y_range(2)

    def _draw_shares(self, expected: Array, got: Array, dot: Style) -> None:
        size, every = len(got), -(-len(got) // MOST_BARS)
        expected, got = 100 * expected[::every], 100 * got[::every]
        ranks = np.linspace(1, size, len(got))
        width = 0.8 if len(got) <= 100 else 1.1 * size / len(got)  # no thin gaps
        self.bars.setOpts(x=ranks, height=expected, width=width)
        self.drawn.setData(ranks, got, pen=None, **mark_options(dot, 5))
        self._stems.hide()
        self.set_x_range(0, size + 1)
        self.set_y_range(1.1 * max(expected.max(), got.max()))
        self.legend.show_entries([(BAR, tr("expected")), (dot, tr("got"))])

    def _draw(self, odds: Odds, places: Array, style: Style, text: str) -> None:
        """A bar at each place that has a bug; if there are very many, at evenly picked ones."""
        _, bars = np.unique(places, return_index=True)
        every = -(-len(bars) // MOST_BARS)
        bars = bars[::every]
        span = places[-1] - places[0]
        width = max(0.8 if every == 1 else every, span / min(8 * len(bars), 300))
        self.bars.setOpts(x=places[bars], height=100 * odds.chances[bars], width=width)

        xs, ys = places.take(odds.chosen), 100 * odds.chances.take(odds.chosen)
        stems = np.repeat(xs, 2), np.c_[0 * ys, ys].ravel()
        self._stems.setData(*stems, pen=line_pen(style.colour), connect="pairs")
        self.drawn.setData(xs, ys, pen=theme.now.well, **mark_options(style, 11))
        margin = 0.03 * span + 3
        self.set_x_range(max(places[0] - margin, -margin / 2), places[-1] + margin)
        self.set_y_range(110 * float(odds.chances.max()))
        names = [
            fill(text, place=int(places[index]), chance=percent(odds.chances[index]))
            for index in odds.chosen
        ]
        self.legend.show_entries([(style, name) for name in names])
