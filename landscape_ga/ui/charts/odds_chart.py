"""The odds that applied in the latest step, with the bugs that were drawn."""

import numpy as np
import pyqtgraph as pg

from landscape_ga.captions.phrases import percent
from landscape_ga.core import Array, fill, tr
from landscape_ga.core.events import Born
from landscape_ga.core.turns import Selected
from landscape_ga.state.genetics import parts_of
from landscape_ga.state.selection import Odds, latest_odds
from landscape_ga.ui.charts.chart import Chart, line_pen
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import CIRCLE, SQUARE, VICTIM, Style
from landscape_ga.ui.window.controller import Controller

MOST_BARS = 300
BAR = Style(SQUARE, "#5f7482")


class OddsChart(Chart):
    def __init__(self, controller: Controller) -> None:
        super().__init__("odds_chart", y_unit="%")
        self.bench = controller.bench
        self.bars = pg.BarGraphItem(
            x=[0], height=[0], width=1, brush=BAR.colour, pen=pg.mkPen(None)
        )
        self._stems = pg.PlotCurveItem(connect="pairs")
        self.drawn = pg.ScatterPlotItem(useCache=False)  # sharp when enlarged
        for item in self.bars, self._stems, self.drawn:
            self.plot.addItem(item)

    def refresh(self) -> None:
        playback, timeline = self.bench.playback, self.bench.timeline
        odds = latest_odds(timeline) if timeline and playback and playback.shows_steps else None
        for item in self.bars, self._stems, self.drawn:
            item.setVisible(odds is not None)
        selections = (
            parts_of(timeline.event) if timeline and playback and playback.shows_steps else []
        )
        self.plot.setVisible(
            isinstance(selections[0], Selected) if selections else not self.bench.algorithm.baseline
        )
        if selections and isinstance(selections[0], Selected):
            self._draw_copies(selections[0])
        elif not (timeline and odds):
            if self.bench.algorithm.baseline:
                self.title.setText(tr("This search has no parents and no victims."))
            elif selections:
                self.title.setText(tr("This step draws no lots among the bugs."))
            else:
                self.title.setText(tr("Press Step or Back to see the odds behind a step."))
            self.legend.show_entries([])
            self.name_x_axis("")
            self.set_x_range(0, 100)
            self.set_y_range(2)
        elif isinstance(timeline.event, Born):
            self.title.setText(tr("Chance of being the first parent, by rank"))
            self.name_x_axis(tr("rank, worst bug to best"))
            ranks = np.arange(1, len(odds.chances) + 1)
            self._draw(odds, ranks, Style(CIRCLE, theme.now.text), tr("rank {place}: {chance}"))
        elif not self.bench.on_landscape:
            self.title.setText(tr("Each bug's chance of being removed, by rank"))
            self.name_x_axis(tr("rank, worst bug to best"))
            self._draw(
                odds, np.arange(1, len(odds.chances) + 1), VICTIM, tr("rank {place}: {chance}")
            )
        else:
            self.title.setText(tr("Each bug's chance of being removed, by height"))
            self.name_x_axis(tr("height"))
            self._draw(odds, odds.heights, VICTIM, tr("removed at height {place}: {chance}"))

    def _draw_copies(self, turn: Selected) -> None:
        """Of the first island, if there are several."""
        rows = turn.population.order[:: -(-len(turn.copies) // MOST_BARS)]
        ranks = np.linspace(1, len(turn.copies), len(rows))
        self.title.setText(tr("Each bug's share of the intermediate population"))
        self.name_x_axis(tr("rank, worst bug to best"))
        expected, got = (
            100 * each[rows] / len(turn.copies) for each in (turn.expected, turn.copies)
        )
        width = 0.8 if len(rows) <= 100 else 1.1 * len(turn.copies) / len(rows)  # no thin gaps
        self.bars.setOpts(x=ranks, height=expected, width=width)
        dot = Style(CIRCLE, theme.now.text)
        self.drawn.setData(
            ranks, got, symbol=CIRCLE, brush=dot.colour, pen=None, size=theme.now.size(5)
        )
        self.bars.show()
        self.drawn.show()
        self.set_x_range(0, len(turn.copies) + 1)
        self.set_y_range(1.1 * max(expected.max(), got.max()))
        self.legend.show_entries([(BAR, tr("expected")), (dot, tr("got"))])

    def _draw(self, odds: Odds, places: Array, style: Style, text: str) -> None:
        """A bar at each place that has a bug; if there are very many, at evenly picked ones."""
        _, bars = np.unique(places, return_index=True)
        every = -(-len(bars) // MOST_BARS)
        bars = bars[::every]
        margin = 0.03 * (places[-1] - places[0]) + 3
        width = max(
            0.8 if every == 1 else every, (places[-1] - places[0]) / min(8 * len(bars), 300)
        )
        self.bars.setOpts(x=places[bars], height=100 * odds.chances[bars], width=width)

        xs, ys = places[odds.chosen], 100 * odds.chances[odds.chosen]
        self._stems.setData(
            np.repeat(xs, 2), np.c_[0 * ys, ys].ravel(), pen=line_pen(style.colour), connect="pairs"
        )
        self.drawn.setData(
            xs,
            ys,
            symbol=style.shape,
            brush=style.colour,
            pen=theme.now.well,
            size=theme.now.size(11),
        )
        self.set_x_range(max(places[0] - margin, -margin / 2), places[-1] + margin)
        self.set_y_range(110 * float(odds.chances.max()))
        self.legend.show_entries(
            [
                (style, fill(text, place=int(places[index]), chance=percent(odds.chances[index])))
                for index in odds.chosen
            ]
        )
