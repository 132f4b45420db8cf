"""The column beside the map in the contest view."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from landscape_ga.captions.contest import fate_text
from landscape_ga.core import tr
from landscape_ga.state import VOTES
from landscape_ga.ui.charts.camps_chart import CampsChart
from landscape_ga.ui.contest.duel_box import DuelBox
from landscape_ga.ui.contest.forecast_box import ForecastBox
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets import add_parts, hbox, label, named, theme
from landscape_ga.ui.window.controller import Controller

ROOMY = 600  # of height; with less, the details make way


class ContestColumn(Page):
    """The chart of the camps, the kinds of birth, the forecast, the vote and a duel's sliders."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.setObjectName("contest")
        self._contest = controller.state.contest
        self._camps, self.forecast = CampsChart(controller), ForecastBox(controller)
        self._births, self._duel = label(name="birth_kinds", wrap=True), DuelBox(controller)
        self._births.setToolTip(
            tr("A local child flashes in its team's colour, and one from both camps in white.")
        )
        self._votes = {name: self._vote_box(name) for name in ("votes_a", "votes_b")}
        self._vote = QWidget()
        hbox((label(tr("Hands up: who wins?"), wrap=True), 1), *self._votes.values(), on=self._vote)
        self.column.setContentsMargins(14, 12, 14, 12)
        add_parts(self.column, (self._camps, 1), self._births, (self.forecast.chart, 1))
        add_parts(self.column, self.forecast, self._vote, self._duel)
        self.parts = [self._camps.refresh, self._show_rest]
        self.forecast.progressed.connect(self._show_rest)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # as it is when the window is minimised
            self.forecast.stop()

    def _vote_box(self, name: str) -> QSpinBox:
        letter = name[-1].upper()
        box = named(QSpinBox(), name, tr("Votes for {0}", letter))
        box.setRange(VOTES.low, VOTES.high)
        box.setPrefix(f"{letter}: ")
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.valueChanged.connect(lambda votes: self.controller.do(setattr, self.view, name, votes))
        box.editingFinished.connect(lambda: box.hasFocus() and self.window().setFocus())
        return box

    def _show_rest(self) -> None:
        timeline, forecast = self.experiment.timeline, self.forecast
        is_roomy = self.height() >= theme.now.size(ROOMY) * (0.75 if self._duel.isHidden() else 1)
        forecast.refresh()
        forecast.chart.setVisible(forecast.has_chart)
        if forecast.has_chart:
            forecast.chart.refresh()
        self._camps.setVisible(not forecast.has_chart or (is_roomy and self._duel.isHidden()))
        self._births.setVisible(is_roomy)
        lines = []
        fates = self._contest.fates(timeline) if timeline and self._contest.camps else ()
        if any(each.births for each in fates):
            kinds = tr("Local births"), tr("Between camps")
            lines = list(map(fate_text, kinds, fates, strict=True))
        self._births.setText("\n".join(lines))
        self._vote.setVisible(
            self._contest.can_vote or bool(self.view.votes_a or self.view.votes_b)
        )
        for name, box in self._votes.items():
            with QSignalBlocker(box):
                if box.value() != getattr(self.view, name):
                    box.setValue(getattr(self.view, name))
            box.setEnabled(self._contest.can_vote)
        self._duel.refresh()
