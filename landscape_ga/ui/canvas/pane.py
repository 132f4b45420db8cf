"""One run: its map and the sentence under it. A race is this twice."""

from functools import partial
from math import inf

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from landscape_ga.captions.runs import RunCaptions
from landscape_ga.core import Point
from landscape_ga.engine import LEFT, usual_rules
from landscape_ga.state import Mode, Zoom
from landscape_ga.ui.canvas.bugs import point_near
from landscape_ga.ui.canvas.canvas import Canvas
from landscape_ga.ui.canvas.picture import picture_of
from landscape_ga.ui.canvas.sheets.genes import bug_at
from landscape_ga.ui.contest.score_bar import ScoreBar
from landscape_ga.ui.widgets import CaptionLabel, announce, hbox, theme, vbox
from landscape_ga.ui.window.controller import Controller

CAPTION, RACE_CAPTION, BEAT_CAPTION = (48, 18), (88, 15), (80, 23)  # height, and size of type
TITLE_HEIGHT, RACE_TITLE_HEIGHT = 20, 44
CONTEST_CAPTION = 58, 23
BESIDE, BESIDE_CAPTION = 220, (190, 15)  # the width of texts beside a map, and the caption's room
NOZZLE = 28  # pixels around the pointer, in which founders are sprayed or erased
DEGREES = 0.3  # that the relief turns for each pixel dragged


class Pane(QWidget):
    """A canvas with its title and caption. It says what a click on the map does."""

    bug_chosen = Signal()

    def __init__(self, controller: Controller, side: int) -> None:
        super().__init__()
        self._controller, self._side = controller, side
        self._experiment, self._view = controller.state.experiment, controller.state.view
        self._layers, self._editor = controller.state.layers, controller.state.editor
        self._maps, self._selection = controller.state.maps, controller.state.selection
        self._founders = controller.state.founders
        self._captions = RunCaptions(controller.state, side)
        self._last_click: tuple[QPointF, Zoom] | None = None
        suffix = "" if side == LEFT else "_right"
        self._title = CaptionLabel(f"rules_in_force{suffix}")
        self._title.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self.canvas = Canvas(f"canvas{suffix}", picture_of(controller.state, side))
        self._caption = CaptionLabel(f"caption{suffix}")

        self._score = ScoreBar(f"score{suffix}")

        self._column = vbox(
            1, self._title, self._score, (self.canvas, 1000), self._caption, 1, spacing=6
        )
        self._beside, self._is_stacked = vbox(spacing=2), False
        hbox((self._column, 1), self._beside, on=self, spacing=0)
        self.canvas.inset.connect(self._line_up)
        self.canvas.clicked.connect(self._click)
        self.canvas.entered.connect(self._enter)
        self.canvas.right_clicked.connect(self._right_click)
        self.canvas.sprayed.connect(self._spray)
        self.canvas.zoomed.connect(partial(controller.repaint, setattr, self._view, "zoom"))
        self.canvas.turned.connect(self._turn)
        self.canvas.parent_moved.connect(self._move_parent)
        controller.frame.connect(self._paint)
        controller.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def set_stacked(self, stacked: bool) -> None:
        """Above or below the other pane, it has its texts beside the map."""
        if stacked == self._is_stacked:
            return
        self._is_stacked = stacked
        for text, place in (self._title, 1), (self._caption, 4):
            (self._column if stacked else self._beside).removeWidget(text)
            if stacked:
                self._beside.addWidget(text, 0, Qt.AlignmentFlag.AlignVCenter)
            else:
                self._column.insertWidget(place, text)
            text.setMaximumWidth(BESIDE if stacked else 2**20)
            text.setMinimumWidth(BESIDE * stacked)
        self._refresh()
        self._line_up(0)

    def _fit(self) -> None:
        self.canvas.setMaximumHeight(self.canvas.height_for(self.width()))

    def _line_up(self, margin: int) -> None:
        self._score.setContentsMargins(margin, 0, margin, 0)
        for text in self._title, self._caption:
            text.setIndent(0)
            text.setContentsMargins(*(8, 0, 0, 0) if self._is_stacked else (margin, 0, margin, 0))

    def _click(self, place: QPointF) -> None:
        canvas = self.canvas
        if self._editor.active:
            self._edit(place, reverse=False)
        elif self._experiment.placing and (point := canvas.view.point_at(place)):
            self._controller.do(self._founders.place, point)
        elif self._experiment.mode is Mode.EMPTY and (point := canvas.view.point_at(place)):
            self._controller.do(self._layers.guess, point)
        elif self._experiment.settled and self._side < len(self._experiment.timelines):
            if self._experiment.display.has_map:
                choice = partial(self._selection.choose_at, self._point_meant(place))
            else:
                bug = bug_at(place, canvas.picture, canvas.view.frame)
                choice = partial(self._selection.choose, None if bug == self._view.chosen else bug)
            self._selection.look_at(self._side)
            self._controller.do(choice)
            if self._view.chosen:
                self.bug_chosen.emit()

    def _enter(self, place: QPointF) -> None:
        """The keyboard's cursor moves in strides, so it means the nearest bug however far."""
        if self._experiment.playback and not self._editor.active:
            point = point_near(place, self.canvas.picture, self.canvas.view, reach=inf)
            place = self.canvas.view.place(point) if point else place
        self._click(place)

    def _right_click(self, place: QPointF) -> None:
        if self._experiment.placing:
            self._spray(place, erasing=True)
        else:
            self._edit(place, reverse=True)

    def _spray(self, place: QPointF, erasing: bool) -> None:
        if point := self.canvas.view.point_at(place):
            command = self._founders.erase if erasing else self._founders.spray
            self._controller.do(command, point, NOZZLE / self.canvas.view.cell)

    def _edit(self, place: QPointF, reverse: bool) -> None:
        point = self.canvas.view.point_at(place)
        if self._editor.active and point:
            digging = self._editor.digging != reverse
            self._controller.do(self._maps.edit, lambda edits: edits.add_pyramid(point, digging))

    def _move_parent(self, index: int, point: Point) -> None:
        self._controller.do(self._controller.state.close_up.move_parent, index, point)

    def _turn(self, drag: QPointF) -> None:
        self._controller.repaint(self._view.rotate, -DEGREES * drag.x(), DEGREES * drag.y())

    def _point_meant(self, place: QPointF) -> Point | None:
        """Choosing a bug opens the panel and shifts the map, but a second click means the same."""
        canvas, chosen = self.canvas, self._view.chosen
        before, self._last_click = self._last_click, (canvas.mapToGlobal(place), canvas.view.part)
        if chosen and before == self._last_click and self._view.side == self._side:
            return self._experiment.display.place(chosen.genome)
        return point_near(place, canvas.picture, canvas.view)

    def _paint(self) -> None:
        """While seeking, the old picture stays."""
        if self._experiment.mode is not Mode.SEEKING and self._side < self._layers.panes:
            picture = picture_of(self._controller.state, self._side)
            picture.banner = self._captions.banner()
            self.canvas.show_picture(picture)
            self._score.show_score(picture.score, None if self._view.close_up else picture.camps)

    def _refresh(self) -> None:
        experiment, complaint = self._experiment, self._controller.complaint
        self.setVisible(self._side < self._layers.panes)
        if self.isHidden():
            return
        paired, timeline = self._layers.panes > 1, experiment.timeline_on(self._side)
        # Two maps need the colour bar's room, and the back row could not read it.
        is_large = self._view.close_up or self._controller.state.contest.camps is not None
        has_room = not (paired or is_large) and theme.now.zoom == 1
        self.canvas.show_colour_bar(experiment.display.has_map and has_room)
        self._fit()
        usual = usual_rules(experiment.problem, experiment.algorithm)
        unusual = not experiment.display.terrain or experiment.in_force()[LEFT] != usual
        self._title.setVisible(paired or unusual or bool(timeline and timeline.run.changed_midway))
        self._title.set_room(RACE_TITLE_HEIGHT if paired else TITLE_HEIGHT, largest=15)
        self._title.say(self._captions.title())
        alone = BEAT_CAPTION if self._view.close_up else CONTEST_CAPTION if is_large else CAPTION
        self._caption.set_room(
            *BESIDE_CAPTION if self._is_stacked else RACE_CAPTION if paired else alone
        )
        complaining = bool(complaint) and self._side == self._view.side
        before = self._caption.text()
        caption = "" if self._controller.narrated else self._captions.caption()
        caption = complaint if complaining else caption
        self._caption.setVisible(complaining or not self._controller.narrated)
        self._caption.say(caption, complaining)
        hurrying = experiment.playback and not experiment.playback.shows_steps
        if caption != before and (complaining or (experiment.settled and not hurrying)):
            announce(self._caption, caption)
        aiming = (
            self._editor.active
            or experiment.placing
            or (self._layers.foggy and self._experiment.mode is Mode.EMPTY)
        )
        self.canvas.setCursor(Qt.CursorShape.CrossCursor if aiming else Qt.CursorShape.ArrowCursor)
