"""Charts of a run against its evaluations. Clicking one goes to that moment."""

from math import ceil, log2
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPen
from PySide6.QtWidgets import QGraphicsRectItem

from landscape_ga.runs.series import Figures
from landscape_ga.ui import theme
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.chart import Chart, line_pen
from landscape_ga.ui.panel.legend import Entry
from landscape_ga.ui.shapes import CHILD
from landscape_ga.ui.text import fill

NO_FIGURES = Figures(*np.zeros((len(Figures._fields), 0)))


def dress_text(item: Any, colour: str) -> None:
    font = QFont()
    font.setPixelSize(theme.now.size(13))
    if (item.textItem.font().pixelSize(), item.color) != (font.pixelSize(), QColor(colour)):
        item.setFont(font)
        item.setColor(colour)
        item.updateTextPos()


class TimeChart(Chart):
    def __init__(self, driver: Driver, name: str, y_unit: str = "") -> None:
        super().__init__(name, y_unit=y_unit)
        self.driver, self.bench = driver, driver.bench
        self.name_x_axis(self.tr("evaluations"))
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.plot.setToolTip(self.tr("Click to go to that moment"))
        self.plot.scene().sigMouseClicked.connect(self._seek)
        self._future = QGraphicsRectItem()  # veils what lies ahead after going back
        self._future.setPen(QPen(Qt.PenStyle.NoPen))
        self._now = pg.InfiniteLine()
        for item in self._future, self._now:
            item.setZValue(10)
            self.plot.addItem(item)

    def draw(self) -> float:
        """Show the figures, and return the top of the scale."""
        raise NotImplementedError

    def refresh(self) -> None:
        playback = self.bench.playback
        left = playback.start / 2 if playback else self.bench.algorithm.population
        span = max(playback.furthest / 2 - left if playback else 0, left, 50)
        if not (playback and playback.end == playback.furthest):
            span = 2 ** (ceil(2 * log2(span)) / 2)  # so that the axis grows only now and then
        self.set_x_range(left, left + span)
        top = self.draw()
        self.set_y_range(top)

        rewound = playback is not None and playback.position < playback.furthest
        self._future.setVisible(rewound)
        self._now.setVisible(rewound)
        if playback and rewound:
            veil = QColor(theme.now.well)
            veil.setAlpha(185)
            self._future.setBrush(veil)
            self._now.setPen(line_pen(theme.now.accent, 1))
            self._future.setRect(QRectF(ceil(playback.cursor / 2), -top, 2 * span, 3 * top))
            self._now.setValue(ceil(playback.cursor / 2))

    def figures(self, side: int) -> tuple[Figures, Figures | None]:
        """A run's past, and its present."""
        timeline = self.bench.timeline_on(side)
        return (timeline.series.figures(), timeline.now()) if timeline else (NO_FIGURES, None)

    def add_curve(self, pen: QPen | None = None) -> Any:
        curve = pg.PlotCurveItem(pen=pen, skipFiniteCheck=True)
        self.plot.addItem(curve)
        return curve

    def add_text(self, text: str, anchor: tuple[float, float]) -> Any:
        item = pg.TextItem(text, anchor=anchor)
        item.setZValue(5)
        self.plot.addItem(item)
        return item

    def _seek(self, event: Any) -> None:
        evaluations = self.plot.getViewBox().mapSceneToView(event.scenePos()).x()
        self.driver.play(lambda playback: playback.seek(2 * round(evaluations)))


class Line(NamedTuple):
    figure: str
    text: str
    colour: str  # in a race, each side has one colour instead
    width: float
    style: Qt.PenStyle = Qt.PenStyle.SolidLine


class LineChart(TimeChart):
    """Some figures of the run or, in a race, of both."""

    def __init__(self, driver: Driver, name: str) -> None:
        super().__init__(driver, name)
        self.curves: dict[tuple[int, str], Any] = {}
        # At the curves' ends, so that the sides differ in more than colour.
        self._names = [
            self.add_text(self.tr("left"), anchor=(1, 0)),
            self.add_text(self.tr("right"), anchor=(1, 0)),
        ]

    def _name_curve(self, side: int, colour: str, evaluations: float, value: float) -> None:
        dress_text(self._names[side], colour)
        self._names[side].setPos(evaluations, value)

    def draw_lines(self, lines: list[Line]) -> tuple[list[Entry], float]:
        """Returns their legend, and the highest value drawn."""
        entries: list[Entry] = []
        highest, shown, named, racing = 0.0, set(), set(), self.bench.racing
        for side, algorithm in enumerate(self.bench.scenario.algorithms):
            past, now = self.figures(side)
            for line in lines:
                if algorithm.baseline and line.figure != "best_ever":  # the rest need a population
                    continue
                if racing and theme.now.zoom > 1 and line.figure == "best_alive":  # too many
                    continue
                colour = [theme.now.left, theme.now.right][side] if racing else line.colour
                pen = line_pen(colour, line.width, line.style if racing else Qt.PenStyle.SolidLine)
                if (key := (side, line.figure)) not in self.curves:
                    self.curves[key] = self.add_curve()
                values = getattr(past, line.figure)
                self.curves[key].setData(past.evaluations, values, pen=pen)
                highest = max(highest, values.max(initial=0))
                shown.add(key)
                text = fill(line.text, value=round(getattr(now, line.figure)) if now else "")
                side_text = [self.tr("left {figure}"), self.tr("right {figure}")][side]
                if racing and now and side not in named:
                    named.add(side)
                    self._name_curve(side, colour, past.evaluations[-1], values[-1])
                entries.append((pen, fill(side_text, figure=text) if racing else text))
        for side, name in enumerate(self._names):
            name.setVisible(side in named)
            is_above = (name.y(), side) > (self._names[1 - side].y(), 1 - side) and len(named) > 1
            name.setAnchor((1, int(is_above)))
        for key, curve in self.curves.items():
            curve.setVisible(key in shown)
        return entries, float(highest)


class HeightChart(LineChart):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "height_chart")
        self.title.setText(self.tr("Height"))
        self._summit = pg.InfiniteLine(angle=0)
        self.plot.addItem(self._summit)
        self._model = self.add_curve()

    def draw(self) -> float:
        bench, dashes = self.bench, line_pen(theme.now.quiet, 1, Qt.PenStyle.DashLine)
        self._summit.setPen(dashes)
        moves = bench.stage.landscape.states
        best = self.tr("recent best {value}") if moves else self.tr("best ever {value}")
        entries, highest = self.draw_lines(
            [
                Line("best_ever", best, theme.now.ink(CHILD.colour), 4),
                Line("best_alive", self.tr("best alive {value}"), theme.now.text, 1),
                Line("mean", self.tr("mean {value}"), theme.now.left, 2, Qt.PenStyle.DotLine),
            ]
        )
        outlooks = forecast.outlooks[: bench.generation + 1] if (forecast := bench.forecast) else []
        self._model.setVisible(bool(outlooks))
        if outlooks:
            pen, size = (
                line_pen(theme.now.right, 2, Qt.PenStyle.DashLine),
                bench.algorithm.population,
            )
            means = np.array([each.mean for each in outlooks])
            self._model.setData(size * np.arange(1, len(means) + 1), means, pen=pen)
            entries.append((pen, fill(self.tr("model {value}"), value=round(means[-1]))))
        summit = "?" if bench.foggy else bench.stage.landscape.optimum
        self.legend.show_entries(
            [(dashes, fill(self.tr("summit {value}"), value=summit)), *entries]
        )
        self._summit.setVisible(not bench.foggy)
        self._summit.setValue(bench.stage.landscape.optimum)
        return (1.2 if bench.racing else 1.06) * max(bench.highest_known(), highest, 1)


class SpreadChart(LineChart):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "spread_chart")
        self.title.setText(self.tr("Spread: typical distance from the bugs' centre"))

    def draw(self) -> float:
        entries, highest = self.draw_lines(
            [Line("spread", self.tr("spread {value}"), theme.now.accent, 2)]
        )
        self.legend.show_entries(entries)
        return 20 * (highest // 20 + 1) if highest else 160


class VarianceChart(LineChart):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, "variance_chart")
        self.title.setText(self.tr("Variance of the bugs' heights"))

    def draw(self) -> float:
        line = Line("variance", self.tr("variance {value}"), theme.now.accent, 2)
        entries, highest = self.draw_lines([line])
        self.legend.show_entries(entries)
        return 1.2 * highest or 1000
