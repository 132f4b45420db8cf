"""Charts of a run against its evaluations. Clicking one goes to that moment."""

from math import ceil, log2
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsRectItem

from landscape_ga.core import Array
from landscape_ga.runs.series import Figures
from landscape_ga.ui import theme
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.chart import Chart, line_pen
from landscape_ga.ui.panel.legend import Entry
from landscape_ga.ui.shapes import CHILD, hill_style
from landscape_ga.ui.text import fill

NO_FIGURES = Figures(*np.zeros((len(Figures._fields), 0)))


class TimeChart(Chart):
    def __init__(self, driver: Driver, name: str, title: str, y_unit: str = "") -> None:
        super().__init__(driver, name, title, "", y_unit)
        self.name_x_axis(self.tr("evaluations"))
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.plot.setToolTip(self.tr("Click to go to that moment"))
        self.plot.scene().sigMouseClicked.connect(self._seek)
        self._future = QGraphicsRectItem()  # veils what lies ahead after going back
        self._future.setPen(QPen(Qt.PenStyle.NoPen))
        self._future.setBrush(QColor(18, 19, 23, 185))
        self._now = pg.InfiniteLine(pen=line_pen(theme.ACCENT, 1))
        for item in self._future, self._now:
            item.setZValue(10)
            self.plot.addItem(item)

    def draw(self, past: Figures, now: Figures | None) -> float:
        """Show the figures, and return the top of the scale."""
        raise NotImplementedError

    def refresh(self) -> None:
        timeline = self.bench.playback.timeline if self.bench.playback else None
        past = timeline.series.figures() if timeline else NO_FIGURES
        left = self.bench.scenario.algorithm.population
        span = max(past.evaluations.max(initial=0) - left, left, 50)
        if not (timeline and timeline.complete):
            span = 2 ** (ceil(2 * log2(span)) / 2)  # so that the axis grows only now and then
        self.set_x_range(left, left + span)
        top = self.draw(past, timeline.now() if timeline else None)
        self.set_y_range(top)

        rewound = timeline is not None and timeline.run.steps < timeline.length
        self._future.setVisible(rewound)
        self._now.setVisible(rewound)
        if timeline and rewound:
            self._future.setRect(QRectF(timeline.run.evaluations, -top, 2 * span, 3 * top))
            self._now.setValue(timeline.run.evaluations)

    def add_curve(self, pen: QPen) -> Any:
        curve = pg.PlotCurveItem(pen=pen, skipFiniteCheck=True)
        self.plot.addItem(curve)
        return curve

    def _seek(self, event: Any) -> None:
        evaluations = self.plot.getViewBox().mapSceneToView(event.scenePos()).x()
        self.driver.play(
            lambda playback: playback.seek(playback.timeline.series.step_at(evaluations))
        )


class HeightChart(TimeChart):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "height_chart", "")
        self.title.setText(self.tr("Height"))
        self._summit_pen = line_pen(theme.QUIET, 1, Qt.PenStyle.DashLine)
        self._summit = pg.InfiniteLine(angle=0, pen=self._summit_pen)
        self.plot.addItem(self._summit)
        self._series = {
            "best_ever": (line_pen(CHILD.colour, 3), self.tr("best ever {value}")),
            "best_alive": (line_pen(theme.TEXT, 1), self.tr("best alive {value}")),
            "mean": (line_pen(theme.SKY), self.tr("mean {value}")),
        }
        self.curves = {name: self.add_curve(pen) for name, (pen, _) in self._series.items()}

    def draw(self, past: Figures, now: Figures | None) -> float:
        bench = self.bench
        summit = "?" if bench.foggy else bench.stage.landscape.optimum
        entries: list[Entry] = [(self._summit_pen, fill(self.tr("summit {value}"), value=summit))]
        for name, (pen, text) in self._series.items():
            self.curves[name].setData(past.evaluations, getattr(past, name))
            entries.append((pen, fill(text, value=round(getattr(now, name)) if now else "")))
        self.legend.show_entries(entries)
        self._summit.setVisible(not bench.foggy)
        self._summit.setValue(bench.stage.landscape.optimum)
        return 1.06 * max(bench.highest_known(), float(past.best_ever.max(initial=1)))


class SpreadChart(TimeChart):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "spread_chart", "")
        self.title.setText(self.tr("Spread"))
        self._pen = line_pen(theme.ACCENT)
        self.curve = self.add_curve(self._pen)

    def draw(self, past: Figures, now: Figures | None) -> float:
        self.curve.setData(past.evaluations, past.spread)
        text = self.tr("typical distance from the bugs' centre {value}")
        value = round(float(now.spread)) if now else ""
        self.legend.show_entries([(self._pen, fill(text, value=value))])
        return 20 * (float(past.spread.max()) // 20 + 1) if now else 160


class HoldingsChart(TimeChart):
    """The hills' shares of the bugs, stacked with A at the bottom."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "holdings_chart", "", y_unit="%")
        self.title.setText(self.tr("Who holds the hills"))
        self.bands: list[Any] = []
        self._letters: list[Any] = []

    def draw(self, past: Figures, now: Figures | None) -> float:
        hills = self.bench.stage.hills.all if self.bench.knows_hills else []
        while len(self.bands) < len(hills):
            self._add_band(hills[len(self.bands)].letter)
        shown = len(hills) if now else 0
        if shown:
            shares = 100 * past.holders / past.holders.sum(axis=0)
            for index, tops in enumerate(shares.cumsum(axis=0)):
                self.bands[index].setData(past.evaluations, tops)
                self._place_letter(self._letters[index], past.evaluations, tops, shares[index])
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
        return 100

    def _place_letter(self, letter: Any, evaluations: Array, tops: Array, shares: Array) -> None:
        """In the thick of its band, if it has room, so that nothing rests on colour alone."""
        middle = round(np.average(np.arange(len(shares)), weights=shares**2 + 1e-9))
        letter.setPos(evaluations[middle], tops[middle] - shares[middle] / 2)
        left, right = self.plot.viewRange()[0]
        clear_of_axis = evaluations[middle] > left + (right - left) / 40
        letter.setVisible(bool(shares[middle] > 8 and clear_of_axis))

    def _add_band(self, letter: str) -> None:
        index = len(self.bands)
        band = self.add_curve(line_pen(theme.WELL, 1))
        band.setFillLevel(0)
        band.setBrush(hill_style(index).colour)
        band.setZValue(-index)  # each band is filled down to 0, behind those below it
        self.bands.append(band)
        self._letters.append(pg.TextItem(letter, color=theme.WELL, anchor=(0.5, 0.5)))
        self._letters[-1].setZValue(5)
        self.plot.addItem(self._letters[-1])
