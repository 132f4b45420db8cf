"""One run: its map and the sentence under it. A race is this twice."""

from functools import partial
from math import inf

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from landscape_ga.captions.runs import RunCaptions
from landscape_ga.core import Point
from landscape_ga.engine.scenario import LEFT
from landscape_ga.state.experiment import Mode
from landscape_ga.state.stage import Zoom
from landscape_ga.ui.canvas.bugs import point_near
from landscape_ga.ui.canvas.canvas import Canvas
from landscape_ga.ui.canvas.picture import picture_of
from landscape_ga.ui.canvas.sheets.sheet import bug_at
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.caption_label import CaptionLabel
from landscape_ga.ui.widgets.text import announce
from landscape_ga.ui.window.controller import Controller

CAPTION_HEIGHT, RACE_CAPTION_HEIGHT = 48, 88
TITLE_HEIGHT, RACE_TITLE_HEIGHT = 20, 44
DEGREES = 0.3  # that the relief turns for each pixel dragged


class Pane(QWidget):
    bug_chosen = Signal()

    def __init__(self, controller: Controller, side: int) -> None:
        super().__init__()
        self._controller, self._bench, self._side = controller, controller.bench, side
        self._story = RunCaptions(controller.bench, side)
        self._last_click: tuple[QPointF, Zoom] | None = None
        suffix = "" if side == LEFT else "_right"
        self._title = CaptionLabel(f"rules_in_force{suffix}", TITLE_HEIGHT, largest=15)
        self._title.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.canvas = Canvas(f"canvas{suffix}", picture_of(controller.bench, side))
        self._caption = CaptionLabel(f"caption{suffix}", CAPTION_HEIGHT)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        column.addStretch(1)
        column.addWidget(self._title)
        column.addWidget(self.canvas, 1000)
        column.addWidget(self._caption)
        column.addStretch(1)
        self.canvas.inset.connect(self._line_up)
        self.canvas.clicked.connect(self._click)
        self.canvas.entered.connect(self._enter)
        self.canvas.right_clicked.connect(lambda place: self._edit(place, reverse=True))
        self.canvas.moved.connect(
            lambda part: controller.view(setattr, controller.bench.stage, "part", part)
        )
        self.canvas.turned.connect(self._turn)
        controller.frame.connect(self._paint)
        controller.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.canvas.setMaximumHeight(self.canvas.height_for(self.width()))

    def _line_up(self, margin: int) -> None:
        for text in self._title, self._caption:
            text.setIndent(0)
            text.setContentsMargins(margin, 0, margin, 0)

    def _click(self, place: QPointF) -> None:
        bench, canvas = self._bench, self.canvas
        if bench.edits.active:
            self._edit(place, reverse=False)
        elif bench.mode is Mode.EMPTY and (point := canvas.view.point_at(place)):
            self._controller.do(bench.guess, point)
        elif bench.settled and self._side < len(bench.timelines):
            if bench.stage.problem.has_map:
                choice = partial(bench.choose, self._point_meant(place))
            else:
                bug = bug_at(place, canvas.picture, canvas.view.frame)
                choice = partial(bench.attend_to, None if bug == bench.chosen else bug)
            bench.look_at(self._side)
            self._controller.do(choice)
            if bench.chosen:
                self.bug_chosen.emit()

    def _enter(self, place: QPointF) -> None:
        """The keyboard's cursor moves in strides, so it means the nearest bug however far."""
        if self._bench.playback and not self._bench.edits.active:
            point = point_near(place, self.canvas.picture, self.canvas.view, reach=inf)
            place = self.canvas.view.place(point) if point else place
        self._click(place)

    def _edit(self, place: QPointF, reverse: bool) -> None:
        bench, point = self._bench, self.canvas.view.point_at(place)
        if bench.edits.active and point:
            digging = bench.edits.digging != reverse
            self._controller.do(bench.edit, lambda edits: edits.add_pyramid(point, digging))

    def _turn(self, drag: QPointF) -> None:
        angle = self._bench.angle.moved(-DEGREES * drag.x(), DEGREES * drag.y())
        self._controller.view(setattr, self._bench, "angle", angle)

    def _point_meant(self, place: QPointF) -> Point | None:
        """Choosing a bug opens the panel and shifts the map, but a second click means the same."""
        canvas, chosen = self.canvas, self._bench.chosen
        before, self._last_click = self._last_click, (canvas.mapToGlobal(place), canvas.view.part)
        if chosen and before == self._last_click and self._bench.side == self._side:
            return self._bench.stage.problem.place(chosen.genome)
        return point_near(place, canvas.picture, canvas.view)

    def _paint(self) -> None:
        bench = self._bench
        if bench.mode is not Mode.SEEKING and self._side < bench.panes:
            picture = picture_of(bench, self._side)  # while seeking, the old picture stays
            picture.banner = self._story.banner()
            self.canvas.show_picture(picture)

    def _refresh(self) -> None:
        bench, complaint = self._bench, self._controller.complaint
        algorithms, timeline = bench.in_force(), bench.timeline_on(self._side)
        self.setVisible(self._side < bench.panes)
        if self._side >= bench.panes:
            return
        paired = bench.panes > 1
        # Two maps need the room, and the back row could not read it.
        self.canvas.show_colour_bar(
            bench.stage.problem.has_map and not paired and theme.now.zoom == 1
        )
        self._fit()
        unusual = not bench.on_landscape or algorithms[LEFT] != bench.usual_rules
        self._title.setVisible(
            bool(paired or unusual or (timeline and timeline.run.changed_midway))
        )
        self._title.set_room(RACE_TITLE_HEIGHT if paired else TITLE_HEIGHT, largest=15)
        self._title.say(self._story.title())
        self._caption.set_room(*((RACE_CAPTION_HEIGHT, 15) if paired else (CAPTION_HEIGHT, 18)))
        complaining = bool(complaint) and self._side == bench.side
        before, caption = self._caption.text(), complaint if complaining else self._story.caption()
        self._caption.say(caption, complaining)
        hurrying = bench.playback and not bench.playback.shows_steps
        if caption != before and (complaining or (bench.settled and not hurrying)):
            announce(self._caption, caption)
        aiming = bench.edits.active or (bench.foggy and bench.mode is Mode.EMPTY)
        self.canvas.viewport().setCursor(
            Qt.CursorShape.CrossCursor if aiming else Qt.CursorShape.ArrowCursor
        )
