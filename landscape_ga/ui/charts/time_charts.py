"""Charts of a run against its evaluations. Clicking one goes to that moment."""

from math import ceil, inf, isnan, log2, nan
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QGraphicsRectItem

from landscape_ga.core import Array, fill, tr
from landscape_ga.engine import evaluations_at, moment_of
from landscape_ga.replay import Figures
from landscape_ga.ui.charts.chart import NO_PEN, Chart, line_pen
from landscape_ga.ui.charts.legend import Entry
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import CHILD
from landscape_ga.ui.window.controller import Controller

ROOMY = 350  # pixels; a narrower chart of a race leaves a line out, for the legend's sake
NO_FIGURES = Figures(*np.zeros((len(Figures._fields), 0)))


def dress_text(item: Any, colour: str) -> None:
    """Give a `pg.TextItem` this colour, and the theme's size of type."""
    font = QFont()
    font.setPixelSize(theme.now.size(13))
    if (item.textItem.font().pixelSize(), item.color) != (font.pixelSize(), QColor(colour)):
        item.setFont(font)
        item.setColor(colour)
        item.updateTextPos()


class TimeChart(Chart):
    """A chart against evaluations. A subclass draws its curves in `draw`."""

    def __init__(self, controller: Controller, name: str, y_unit: str = "") -> None:
        super().__init__(name, x_title=tr("evaluations"), y_unit=y_unit)
        self.controller = controller
        self.experiment, self.layers = controller.state.experiment, controller.state.layers
        self.view = controller.state.view
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.plot.setToolTip(tr("Click to go to that moment"))
        self.plot.scene().sigMouseClicked.connect(self._seek)
        self._future = self.add(QGraphicsRectItem(), 10)  # veils what lies ahead after going back
        self._future.setPen(NO_PEN)
        self._now = self.add(pg.InfiniteLine(), 10)

    def draw(self) -> None:
        """Show the figures, and set the scale."""
        raise NotImplementedError

    def refresh(self) -> None:
        playback = self.experiment.playback
        left = playback.start / 2 if playback else self.experiment.algorithm.population
        span = max(playback.furthest / 2 - left if playback else 0, left, 50)
        if not (playback and playback.end == playback.furthest):
            span = 2 ** (ceil(2 * log2(span)) / 2)  # so that the axis grows only now and then
        self.set_x_range(left, left + span)
        self.draw()
        bottom, top = self.plot.viewRange()[1]

        rewound = playback is not None and playback.position < playback.furthest
        self._future.setVisible(rewound)
        self._now.setVisible(rewound)
        if playback and rewound:
            veil = QColor(theme.now.well)
            veil.setAlpha(185)
            self._future.setBrush(veil)
            self._now.setPen(line_pen(theme.now.accent, 1))
            now = evaluations_at(playback.cursor)
            self._future.setRect(QRectF(now, bottom, 2 * span, top - bottom))
            self._now.setValue(now)

    def figures(self, side: int) -> tuple[Figures, Figures | None]:
        """A run's past, and its present."""
        timeline = self.experiment.timeline_on(side)
        return (timeline.series.figures(), timeline.now()) if timeline else (NO_FIGURES, None)

    def add_curve(self, layer: int = 0) -> Any:
        return self.add(pg.PlotCurveItem(skipFiniteCheck=True), layer)

    def _seek(self, event: Any) -> None:
        evaluations = self.plot.getViewBox().mapSceneToView(event.scenePos()).x()
        self.controller.play(lambda playback: playback.seek(moment_of(round(evaluations))))


class Line(NamedTuple):
    figure: str
    text: str
    colour: str  # in a race, each side has one colour instead
    width: float
    style: Qt.PenStyle = Qt.PenStyle.SolidLine


class LineChart(TimeChart):
    """Some figures of the run or, in a race, of both."""

    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__(controller, name)
        self.curves: dict[tuple[int, str], Any] = {}
        # At the curves' ends, so that the sides differ in more than colour.
        names = tr("left"), tr("right")
        self._names = [self.add(pg.TextItem(name, anchor=(1, 0)), 5) for name in names]

    def draw_lines(self, lines: list[Line], logarithmic: bool = False) -> tuple[list[Entry], Array]:
        """Returns their legend, and all the values drawn."""
        entries: list[Entry] = []
        drawn, shown, named, racing = [np.zeros(0)], set(), set(), self.experiment.racing
        long_numbers = not self.experiment.display.terrain
        cramped = long_numbers or self.width() < theme.now.size(ROOMY)
        self.set_y_scale(logarithmic)
        for side, algorithm in enumerate(self.experiment.scenario.algorithms):
            (past, now), timeline = self.figures(side), self.experiment.timeline_on(side)
            is_lone = not timeline.run.search.has_population if timeline else algorithm.baseline
            for line in lines:
                if is_lone and line.figure != "best_ever":  # the rest need a population
                    continue
                if racing and cramped and line.figure == "best_alive":
                    continue
                colour = [theme.now.left, theme.now.right][side] if racing else line.colour
                pen = line_pen(colour, line.width, line.style if racing else Qt.PenStyle.SolidLine)
                if (key := (side, line.figure)) not in self.curves:
                    self.curves[key] = self.add_curve()
                values = getattr(past, line.figure)
                known = np.isfinite(values)
                drawn.append(values := values[known])
                self.curves[key].setData(past.evaluations[known], self.scaled(values), pen=pen)
                shown.add(key)
                text = fill(line.text, value=self._text(getattr(now, line.figure)) if now else "")
                side_text = [tr("left {figure}"), tr("right {figure}")][side]
                if racing and len(values) and side not in named:
                    named.add(side)
                    dress_text(self._names[side], colour)
                    self._names[side].setPos(past.evaluations[-1], self.scaled(values[-1]))
                entries.append((pen, fill(side_text, figure=text) if racing else text))
        for side, name in enumerate(self._names):
            name.setVisible(len(named) > 1)
            is_above = (name.y(), side) > (self._names[1 - side].y(), 1 - side)
            name.setAnchor((1, int(is_above)))
        for key, curve in self.curves.items():
            curve.setVisible(key in shown)
        return entries, np.concatenate(drawn)

    def draw_alone(self, figure: str, text: str, usual_top: int, logarithmic: bool = False) -> None:
        """One figure that is never negative. Until it has values, the scale ends at `usual_top`."""
        entries, values = self.draw_lines([Line(figure, text, theme.now.accent, 2)], logarithmic)
        self.legend.show_entries(entries)
        if not logarithmic:
            values = np.r_[0, values if values.any() else usual_top]
        self.fit_y(values, logarithmic)

    def _text(self, value: float) -> str:
        return self.experiment.display.average(inf if isnan(value) else value)


class HeightChart(LineChart):
    """The best ever, the best alive and the mean, under the optimum."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "height_chart")
        self._summit = self.add(pg.InfiniteLine(angle=0))
        self._model = self.add_curve()

    def draw(self) -> None:
        moves = self.experiment.problem.states
        best = tr("recent best {value}") if moves else tr("best ever {value}")
        lines = [
            Line("best_ever", best, theme.now.ink(CHILD.colour), 4),
            Line("best_alive", tr("best alive {value}"), theme.now.text, 1),
            Line("mean", tr("mean {value}"), theme.now.left, 2, Qt.PenStyle.DotLine),
        ]
        entries, values = self.draw_lines(lines, self.experiment.display.logarithmic)
        model = self.layers.model
        generations = model.generations[: self.layers.generation + 1] if model else []
        self._model.setVisible(bool(generations))
        if generations:
            pen = line_pen(theme.now.right, 2, Qt.PenStyle.DashLine)
            size = self.experiment.algorithm.population
            means = np.array([each.mean for each in generations])
            self._model.setData(size * np.arange(1, len(means) + 1), means, pen=pen)
            entries.append((pen, tr("model {value}", value=round(means[-1]))))
        self.title.setText(self.experiment.display.chart_title)
        self._draw_optimum(entries, values)

    def _draw_optimum(self, entries: list[Entry], values: Array) -> None:
        dashes = line_pen(theme.now.quiet, 1, Qt.PenStyle.DashLine)
        self._summit.setPen(dashes)
        display, foggy = self.experiment.display, self.layers.foggy
        optimum = display.problem.optimum or 0
        is_known = display.problem.optimum is not None
        if optimum or (is_known and not display.logarithmic):  # which has no place for 0
            value = "?" if foggy else optimum
            entries.insert(0, (dashes, fill(display.optimum_legend, value=value)))
        self.legend.show_entries(entries)
        self._summit.setVisible(bool(optimum) and not foggy)
        self._summit.setValue(self.scaled(optimum))
        if display.terrain:  # heights count from 0
            top = max(self.layers.highest_known(), values.max(initial=1))
            self.set_y_range((1.2 if self.experiment.racing else 1.06) * top)
        else:
            self.fit_y(np.r_[values, optimum or nan], display.logarithmic)


class SpreadChart(LineChart):
    """How far the bugs are from their centre."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "spread_chart")
        self.title.setText(tr("Spread: typical distance from the bugs' centre"))

    def draw(self) -> None:
        self.draw_alone("spread", tr("spread {value}"), 150)


class VarianceChart(LineChart):
    """The variance of the bugs' values."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, "variance_chart")

    def draw(self) -> None:
        display = self.experiment.display
        self.title.setText(tr(display.variance_title))
        self.draw_alone("variance", tr("variance {value}"), 900, display.logarithmic)
