"""The widget that shows the map, zooms and pans it, and reports the pointer."""

from math import ceil

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QSinglePointEvent,
    QWheelEvent,
)

from landscape_ga.core import Point, tr
from landscape_ga.state.layers import Layer
from landscape_ga.state.view import Zoom
from landscape_ga.ui.canvas import colour_bar, crosshair
from landscape_ga.ui.canvas.brush import paint_brush
from landscape_ga.ui.canvas.framing import (
    FILE_RELIEF,
    frame_in,
    narrowest,
    shape_of,
    view_of,
    within_map,
)
from landscape_ga.ui.canvas.map_box import MapBox
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.scene import paint_scene
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import control, theme

LEAST_TEXT = 480  # pixels that a caption keeps, however narrow the map


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    pointed_at = Signal(object)  # a grid point, or None
    clicked = Signal(QPointF)
    entered = Signal(QPointF)  # the keyboard's click
    right_clicked = Signal(QPointF)
    moved = Signal(object)  # the part of the map that is now on show
    turned = Signal(QPointF)  # how far the relief was dragged
    inset = Signal(int)  # the free pixels on either side of map and colour bar

    def __init__(self, name: str, picture: Picture) -> None:
        self.picture = picture
        self._pointer: QPointF | None = None  # on the screen, since the canvas can move under it
        self._keyed: Point | None = None  # where the keyboard points
        self._box = MapBox(self._point_under_pointer)
        self._bar_width = colour_bar.WIDTH
        super().__init__(background=theme.now.window)
        control(self, name, tr("Map"))
        self.setMinimumSize(200, 100)
        self.setAccessibleDescription(
            tr("The arrows move a pointer, and Enter clicks there. Escape leaves the map.")
        )
        self.setAcceptDrops(False)  # the window takes them
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.addItem(self._box)
        self._box.clicked.connect(self._click)
        self._box.dragged.connect(self.turned)
        self._box.sigRangeChanged.connect(self._view_changed)
        self._box.sigRangeChangedManually.connect(lambda: self.moved.emit(self._part))
        self._show_part()

    @property
    def view(self) -> MapView:
        return view_of(self.picture, self._box.geometry(), self._part, self.devicePixelRatioF())

    @property
    def _part(self) -> Zoom:
        shown = self._box.viewRect()
        return within_map(Zoom(shown.left(), shown.top(), shown.width()), self.picture)

    def height_for(self, width: int) -> int:
        """More would only be empty."""
        least: int = self.minimumHeight()
        return max(ceil((width - self._bar_width) * shape_of(self.picture)), least)

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        self._box.in_relief = picture.shows(Layer.RELIEF)
        if picture.landscape is not before.landscape or picture.options.zoom != before.options.zoom:
            self._show_part()
        if picture.landscape is not before.landscape or shape_of(picture) != shape_of(before):
            self._fit()
        same_scale = picture.white == before.white and picture.landscape is before.landscape
        self.viewport().update(self._box.geometry().toAlignedRect() if same_scale else self.rect())

    def show_colour_bar(self, wanted: bool) -> None:
        if bool(self._bar_width) != wanted:
            self._bar_width = colour_bar.WIDTH if wanted else 0
            self._fit()

    def _show_part(self) -> None:
        rows, columns = self.picture.landscape.heights.shape
        closest, (left, top, width) = (
            narrowest(self.picture),
            within_map(self.picture.options.zoom, self.picture),
        )
        self._box.setLimits(xMin=0, xMax=columns, minXRange=closest * columns, maxXRange=columns)
        self._box.setLimits(yMin=0, yMax=rows, minYRange=closest * rows, maxYRange=rows)
        self._box.setRange(QRectF(left, top, width, width * rows / columns))

    def _click(self, place: QPointF, right: bool) -> None:
        (self.right_clicked if right else self.clicked).emit(self._middle_of_pixel(place))

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        try:
            view, sharpness = self.view, painter.deviceTransform().m11()
            if sharpness > self.devicePixelRatioF():  # an enlarged export
                view = view_of(self.picture, view.frame, view.part, sharpness, FILE_RELIEF)
            if self._bar_width and rect.right() > view.frame.right() + colour_bar.GAP:
                colour_bar.paint_colour_bar(painter, view.frame, self.picture)
            paint_scene(painter, self.picture, view)
            if self.picture.brush and (point := self._point_under_pointer()):
                paint_brush(painter, view, point, self.picture.brush)
            if self.hasFocus() and self.picture.display.has_map:
                crosshair.paint_crosshair(painter, view, crosshair.within_view(self._keyed, view))
        finally:
            painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        frame = frame_in(QRectF(0, 0, self.width() - self._bar_width, self.height()), self.picture)
        self._box.setGeometry(frame)
        self.inset.emit(max(min(int(frame.left()), (self.width() - LEAST_TEXT) // 2), 0))
        self._view_changed()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.setBackground(theme.now.window)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._view_changed()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._view_changed()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        point = crosshair.within_view(self._keyed, self.view)
        if event.key() in crosshair.ARROWS:
            self._keyed, self._pointer = crosshair.moved(point, event, self.view), None
            self._view_changed()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.entered.emit(self.view.place(point))
        elif event.key() == Qt.Key.Key_Escape:
            self.window().setFocus()
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._follow_pointer(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        self._follow_pointer(event)  # some window managers report a wheel as the pointer leaving

    def enterEvent(self, event: QEnterEvent) -> None:
        self._follow_pointer(event)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._pointer = None
        self._report_pointer()

    def _middle_of_pixel(self, place: QPointF) -> QPointF:
        ratio: float = self.devicePixelRatioF()
        return place + QPointF(0.5, 0.5) / ratio

    def _follow_pointer(self, event: QSinglePointEvent) -> None:
        self._pointer = self.mapToGlobal(event.position())
        self._report_pointer()

    def _point_under_pointer(self) -> Point | None:
        if self.hasFocus() and not self._pointer:
            return crosshair.within_view(self._keyed, self.view)
        place = self._pointer and self._middle_of_pixel(self.mapFromGlobal(self._pointer))
        return self.view.point_at(place) if place else None

    def _report_pointer(self) -> None:
        self.pointed_at.emit(self._point_under_pointer())
        if self.picture.brush:
            self.viewport().update()

    def _view_changed(self) -> None:
        self._report_pointer()
        self.viewport().update()
