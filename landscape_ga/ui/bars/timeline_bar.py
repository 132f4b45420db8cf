"""The timeline under the map: drag to any moment, or click a mark."""

from PySide6.QtCore import QEvent, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QToolTip

from landscape_ga.core import tr, tr_noop
from landscape_ga.replay import Bookmark, Milestone
from landscape_ga.ui.widgets import control, theme
from landscape_ga.ui.widgets.shapes import (
    CIRCLE,
    MILESTONE_STYLES,
    Style,
    draw_mark,
    smooth_painter,
)
from landscape_ga.ui.window.controller import Controller

MARGIN = 9  # room for the handle at either end
MARK_ROW, TRACK_ROW, HEIGHT = 7, 22, 32
MARK_SIZE = 11
MARK_TIPS = {
    Milestone.NEW_BEST: tr_noop("A new best, at evaluation {count}"),
    Milestone.BEST_LOST: tr_noop("The best was lost, at evaluation {count}"),
    Milestone.TAKEOVER: tr_noop("One hill took over, at evaluation {count}"),
    Milestone.MOVE: tr_noop("The optimum moved, at evaluation {count}"),
    Milestone.CHANGE: tr_noop("A rule was changed, at evaluation {count}"),
}


class TimelineBar(QSlider):
    """A slider over the run's moments, with its bookmarks above it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._controller = controller
        self._experiment, self._layers = controller.state.experiment, controller.state.layers
        self._marks: list[Bookmark] = []
        self._start = 0  # the moment at the left end
        tip = tr("Drag to go back to any moment, or click a mark")
        control(self, "timeline", tr("Timeline"), tip)
        self.setFixedHeight(HEIGHT)
        self.valueChanged.connect(self._seek)
        controller.changed.connect(self._refresh)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._seek_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._seek_at(event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (mark := self._mark_at(QPointF(event.pos()))):
            tip = tr(MARK_TIPS[mark.milestone], count=mark.evaluations)
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if not self.isEnabled():
                self._draw_track(painter, theme.now.panel, self.width() - MARGIN)
                return
            handle = QPointF(self.x_of(self.value()), TRACK_ROW)
            self._draw_track(painter, theme.now.hover, self.width() - MARGIN)
            self._draw_track(painter, theme.now.action, handle.x())
            draw_mark(painter, Style(CIRCLE, theme.now.text), handle, 16, outline=0)
            if self.hasFocus():  # hollow, as the other sliders' handles then are
                draw_mark(painter, Style(CIRCLE, theme.now.well), handle, 10, outline=0)
            # Of marks that would hide each other, one is enough.
            spaced = {(self._x_of_mark(mark) // 4, mark.milestone): mark for mark in self._marks}
            for mark in spaced.values():
                place = QPointF(self._x_of_mark(mark), MARK_ROW)
                draw_mark(painter, MILESTONE_STYLES[mark.milestone], place, MARK_SIZE, 0.8)

    def x_of(self, step: int) -> float:
        return MARGIN + (self.width() - 2 * MARGIN) * step / max(self.maximum(), 1)

    def _seek_at(self, place: QPointF) -> None:
        mark, share = self._mark_at(place), (place.x() - MARGIN) / (self.width() - 2 * MARGIN)
        self._seek(mark.moment - self._start if mark else round(share * self.maximum()))

    def _x_of_mark(self, mark: Bookmark) -> float:
        return self.x_of(mark.moment - self._start)

    def _mark_at(self, place: QPointF) -> Bookmark | None:
        def aside(mark: Bookmark) -> float:
            return abs(self._x_of_mark(mark) - place.x())

        nearest = min(self._marks, key=aside, default=None)
        return nearest if nearest and max(aside(nearest), abs(MARK_ROW - place.y())) <= 7 else None

    def _draw_track(self, painter: QPainter, colour: str, end: float) -> None:
        painter.setPen(QPen(QColor(colour), 6, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(MARGIN, TRACK_ROW), QPointF(end, TRACK_ROW))

    def _seek(self, step: int) -> None:
        self._controller.play(lambda playback: playback.seek(self._start + step))

    def _refresh(self) -> None:
        playback, timeline = self._experiment.playback, self._experiment.timeline
        self._start = playback.start if playback else 0
        length = playback.furthest - self._start if playback else 0
        self._marks = [
            mark
            for mark in (timeline.marks if timeline else [])
            if 0 <= mark.moment - self._start <= length
            and (self._layers.knows_hills or mark.milestone is not Milestone.TAKEOVER)
        ]
        with QSignalBlocker(self):
            self.setRange(0, length)
            self.setPageStep(max(length // 20, 1))
            self.setValue(playback.position - self._start if playback else 0)
        self.setEnabled(length > 0 and not self._experiment.making_map)
        self.update()
