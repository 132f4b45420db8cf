"""The middle of the window: one pane or two, and the timeline that they share."""

from PySide6.QtWidgets import QWidget

from landscape_ga.core import fill, number, tr
from landscape_ga.engine import LEFT, RIGHT
from landscape_ga.ui.bars.timeline_bar import TimelineBar
from landscape_ga.ui.canvas.pane import Pane
from landscape_ga.ui.close_up.beat_row import BeatRow
from landscape_ga.ui.widgets import CaptionLabel, hbox, vbox
from landscape_ga.ui.window.controller import Controller

VERDICT_HEIGHT = 48


class MapArea(QWidget):
    """The two panes, the verdict of a race, and the timeline."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._experiment = controller.state.experiment
        self.panes = left, right = Pane(controller, LEFT), Pane(controller, RIGHT)
        self._verdict = CaptionLabel("verdict")

        row = hbox((left, 1), (right, 1), spacing=16)
        self.timeline = TimelineBar(controller)
        below = vbox(self._verdict, self.timeline)
        left.canvas.inset.connect(lambda margin: below.setContentsMargins(margin, 0, margin, 0))
        vbox(BeatRow(controller), (row, 1), below, on=self, spacing=0)
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self._verdict.set_room(VERDICT_HEIGHT)
        self._verdict.setVisible(self._experiment.racing)
        self._verdict.say(self._who_won() if self._experiment.racing else "")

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
