"""The middle of the window: one pane or two, and the timeline that they share."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from landscape_ga.core import fill, number, tr
from landscape_ga.engine import LEFT, RIGHT
from landscape_ga.ui.bars.timeline_bar import TimelineBar
from landscape_ga.ui.canvas.pane import BESIDE, Pane
from landscape_ga.ui.close_up.beat_row import BeatRow
from landscape_ga.ui.widgets import CaptionLabel, hbox, vbox
from landscape_ga.ui.window.controller import Controller

VERDICT_HEIGHT = 48
LEAST_WIDTH = 400  # of a map beside another
AROUND = 40  # the height that two stacked maps leave to the timeline


class MapArea(QWidget):
    """The two panes, the verdict of a race, and the timeline."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._experiment = controller.state.experiment
        self.panes = left, right = Pane(controller, LEFT), Pane(controller, RIGHT)
        self._verdict = CaptionLabel("verdict")

        self._row = row = hbox((left, 1), (right, 1), spacing=16)
        self.timeline = TimelineBar(controller)
        below = vbox(self._verdict, self.timeline)
        left.canvas.inset.connect(lambda margin: below.setContentsMargins(margin, 0, margin, 0))
        vbox(BeatRow(controller), (row, 1), below, on=self, spacing=0)
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        has_verdict = self._experiment.racing and not self._controller.narrated
        self._arrange()
        playback = self._experiment.playback
        has_verdict &= not self._is_stacked or bool(playback and playback.ended)
        self._verdict.setVisible(has_verdict)
        self._verdict.say(self._who_won() if has_verdict else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Two maps stand one above the other, where that makes them larger."""
        land, way = self._experiment.display.map, QBoxLayout.Direction
        across = (self.width() - 16) / 2
        above = min((self.height() - AROUND) / 2 * land.columns / land.rows, self.width() - BESIDE)
        is_paired = self._controller.state.layers.panes > 1
        self._is_stacked = stacked = is_paired and across < LEAST_WIDTH and above > 1.05 * across
        self._row.setDirection(way.TopToBottom if stacked else way.LeftToRight)
        self._row.setSpacing(4 if stacked else 16)
        self._verdict.set_room(VERDICT_HEIGHT // 2 if stacked else VERDICT_HEIGHT)
        for pane in self.panes:
            pane.set_stacked(stacked)

    def _who_won(self) -> str:
        playback = self._experiment.playback
        scattered = [each for each in self._experiment.timelines if not each.run.origin]
        if playback and any(each.start > playback.cursor for each in scattered):
            return tr("More founders cost more evaluations: that side waits for the other.")
        if not (playback and playback.ended):
            return tr("Both sides have the same seed, and keep pace by evaluations.")
        left, right = (timeline.run for timeline in playback.timelines)
        if left.stopped == right.stopped == "optimum" and left.found_at != right.found_at:
            text = tr("The right finds the optimum sooner.")
            if left.best.id < right.best.id:
                text = tr("The left finds the optimum sooner.")
        elif left.final.fitness == right.final.fitness:
            text = tr("A draw: both end at {left}.")
        elif left.final.fitness > right.final.fitness:
            text = tr("The left ends better, {left} against {right}.")
        else:
            text = tr("The right ends better, {right} against {left}.")
        caution = tr("One race proves nothing: Experiment → Trials runs hundreds.")
        text += " " if self._controller.guided else f" {caution}"
        return fill(text, left=number(left.final_value), right=number(right.final_value))
