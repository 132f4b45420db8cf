"""Who wins from here? The question's buttons, and its answer as a bar and as a chart."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from landscape_ga.captions.contest import forecast_text, turning_point
from landscape_ga.core import InputError, fill, tr
from landscape_ga.problems.camps import Camps, Side
from landscape_ga.state import Forecasts
from landscape_ga.trials.forecast import Forecast, horizon_of
from landscape_ga.ui.charts.shares import WINNER_STYLES, ShareLines
from landscape_ga.ui.charts.time_charts import TimeChart
from landscape_ga.ui.contest.score_bar import paint_bar
from landscape_ga.ui.widgets import button, hbox, label, named, theme, vbox
from landscape_ga.ui.widgets.shapes import smooth_painter
from landscape_ga.ui.window.controller import Controller

POLL, POLLS_TO_NEWS = 20, 10  # milliseconds; and how often the answer so far is shown


class ForecastBar(QWidget):
    """Each side's share of the futures."""

    def __init__(self) -> None:
        super().__init__()
        named(self, "forecast_bar", tr("Forecast"))
        self.forecast: Forecast | None = None
        self.camps: Camps | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if not ((forecast := self.forecast) and self.camps):
            return
        a, b, both = (forecast.outcomes[side] for side in (Side.A, Side.B, Side.BOTH))
        names = [("A", a), ("B", b), *([(tr("both"), both)] if 5 * both > forecast.count else [])]
        texts = [fill("{0} {1:.0%}", name, wins / forecast.count) for name, wins in names]
        with smooth_painter(self) as painter:
            paint_bar(
                painter, QRectF(self.rect()), [a, b, forecast.count - a - b], texts, self.camps
            )


class ForecastChart(TimeChart):
    """The forecasts of a run's moments."""

    def __init__(self, controller: Controller, forecasts: Forecasts) -> None:
        super().__init__(controller, "forecast_chart", y_unit="%")
        self.title.setText(tr("Futures won, from each moment"))
        self._forecasts, self.lines = forecasts, ShareLines(self)

    def draw(self) -> None:
        known = self._forecasts.in_order
        shares = {
            name: [each.share_of(Side[name.upper()]) for each in known] for name in WINNER_STYLES
        }
        self.lines.draw([each.evaluations for each in known], shares)
        if len(known) > 1:
            margin = (known[-1].evaluations - known[0].evaluations) / 40
            self.set_x_range(known[0].evaluations - margin, known[-1].evaluations + margin)
        self.set_y_range(105, -5)


class ForecastBox(QWidget):
    """Asks for forecasts, and polls for them from a timer."""

    progressed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._experiment = controller, controller.state.experiment
        self.forecasts = forecasts = Forecasts(self._experiment)
        tip = tr("Play this moment on 200 times, with other random numbers")
        self._now = button("forecast", "", partial(self._ask, forecasts.ask_now), "H", tip)
        tip = tr("The same for 20 moments of this run")
        ask = partial(self._ask, forecasts.ask_throughout)
        self._when = button("forecast_run", tr("When was it decided?"), ask, "J", tip)
        self._bar, self.chart = ForecastBar(), ForecastChart(controller, forecasts)
        self._text = label(name="forecast_text", quiet=True, wrap=True)
        for each in self._now, self._when:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons = hbox(self._now, self._when, spacing=6)
        vbox(self._buttons, self._bar, self._text, on=self, spacing=6)
        self._timer, self._polls = QTimer(self, interval=POLL), 0
        self._timer.timeout.connect(self._poll)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow column, one button stands above the other."""
        longest = self.fontMetrics().horizontalAdvance(tr("Who wins from here?"))
        is_narrow, way = self.width() < 2 * longest + 70, QBoxLayout.Direction
        self._buttons.setDirection(way.TopToBottom if is_narrow else way.LeftToRight)

    @property
    def has_chart(self) -> bool:
        return len(self.forecasts.by_step) > 2 and len(self.forecasts.asked) > 1

    def refresh(self) -> None:
        experiment, forecasts = self._experiment, self.forecasts
        timeline = experiment.timeline
        can_ask = bool(timeline and experiment.settled and experiment.algorithm.is_sized)
        forecast, text = forecasts.latest, ""
        if self.has_chart:
            forecast, text = None, turning_point(forecasts.in_order)
        elif forecast and timeline:
            text = forecast_text(forecast, horizon_of(timeline.run))
        self._now.setText(tr("Cancel") if forecasts.running else tr("Who wins from here?"))
        self._now.setEnabled(can_ask or forecasts.running)
        self._when.setEnabled(can_ask and bool(timeline and timeline.furthest > timeline.start))
        self._text.setText(text or (tr("Playing the futures…") if forecasts.running else ""))
        self._text.setVisible(bool(self._text.text()))
        self._bar.forecast, self._bar.camps = forecast, experiment.display.camps
        self._bar.setFixedHeight(round(52 * min(theme.now.zoom, 1.5)))
        self._bar.setVisible(forecast is not None)
        self._bar.setAccessibleDescription(text)
        self._bar.update()

    def stop(self) -> None:
        self.forecasts.cancel()
        self._timer.stop()

    def _ask(self, question: Callable[[], None]) -> None:
        if self.forecasts.running:
            self._controller.do(self.stop)
        else:
            self._controller.do(question)
            self._timer.start()
        self.progressed.emit()

    def _poll(self) -> None:
        self._polls += 1
        try:
            self.forecasts.poll()
        except InputError as error:
            self._controller.complaint = str(error)
            self._controller.refresh()
        finally:
            if not self.forecasts.running:
                self._timer.stop()
        if not self.forecasts.running or self._polls % POLLS_TO_NEWS == 0:
            self.progressed.emit()
