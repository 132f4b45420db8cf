"""The widget that shows the map, zooms and pans it, and reports the pointer."""

from math import ceil

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSinglePointEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from landscape_ga.core import Point, tr
from landscape_ga.state import Layer, Zoom
from landscape_ga.ui.canvas import colour_bar, crosshair
from landscape_ga.ui.canvas.axes import axes_margins
from landscape_ga.ui.canvas.framing import FILE_RELIEF, frame_in, shape_of, view_of, within_map
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.scene import paint_scene
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets import control, theme

LEAST_TEXT = 480  # pixels that a caption keeps, however narrow the map
LEAST_DRAG = 5  # pixels; less is a click
GRIP = 22  # pixels around a parent's middle
ZOOM_STEP = 1.02**12  # for a notch of the wheel
LEFT_BUTTON, RIGHT_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class Canvas(QWidget):
    """Paints a `Picture`, and turns the mouse and the keys into signals."""

    pointed_at = Signal(object)  # a grid point, or None
    clicked = Signal(QPointF)
    entered = Signal(QPointF)  # the keyboard's click
    right_clicked = Signal(QPointF)
    zoomed = Signal(object)  # the part of the map that is now on show
    turned = Signal(QPointF)  # how far the relief was dragged
    parent_moved = Signal(int, object)  # in the close-up: which one, and to which grid point
    sprayed = Signal(QPointF, bool)  # while placing founders; true with the right button
    inset = Signal(int)  # the free pixels on either side of map and colour bar

    def __init__(self, name: str, picture: Picture) -> None:
        super().__init__()
        self.picture = picture
        self._pointer: QPointF | None = None  # on the screen, since the canvas can move under it
        self._keyed: Point | None = None  # where the keyboard points
        self._grip, self._dragging = QPointF(), False  # where the mouse holds the map
        self._held: int | None = None  # or a parent
        self._bar_width = colour_bar.WIDTH
        control(self, name, tr("Map"))
        self.setAccessibleDescription(
            tr("The arrows move a pointer, and Enter clicks there. Escape leaves the map.")
        )
        self.setMinimumSize(200, 100)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def view(self) -> MapView:
        frame = frame_in(QRectF(0, 0, self.width() - self._bar_width, self.height()), self.picture)
        return view_of(self.picture, frame, self.devicePixelRatioF())

    def height_for(self, width: int) -> int:
        """More would only be empty."""
        margins = axes_margins(self.picture)
        width -= self._bar_width + int(margins.left() + margins.right())
        height = width * shape_of(self.picture) + margins.top() + margins.bottom()
        return max(ceil(height), self.minimumHeight())

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        layouts = [(shape_of(each), each.has_axes) for each in (before, picture)]
        if picture.landscape is not before.landscape or layouts[0] != layouts[1]:
            self._fit()
        elif picture.white != before.white or picture.options.zoom != before.options.zoom:
            self._view_changed()
        self.update(self.rect() if picture.has_axes else self.view.frame.toAlignedRect())

    def show_colour_bar(self, wanted: bool) -> None:
        if bool(self._bar_width) != wanted:
            self._bar_width = colour_bar.WIDTH if wanted else 0
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.now.window))
            view, sharpness = self.view, painter.deviceTransform().m11()
            if sharpness > self.devicePixelRatioF():  # an enlarged export
                view = view_of(self.picture, view.frame, sharpness, FILE_RELIEF)
                painter.setClipRect(event.rect())
            if self._bar_width and event.rect().right() > view.frame.right() + colour_bar.GAP:
                colour_bar.paint_colour_bar(painter, view.frame, self.picture)
            paint_scene(painter, self.picture, view)
            if self.picture.brush and (point := self._point_under_pointer()):
                crosshair.paint_brush(painter, view, point, self.picture.brush)
            if self.hasFocus() and self.picture.display.has_map:
                crosshair.paint_crosshair(painter, view, crosshair.within_view(self._keyed, view))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QSinglePointEvent):  # also a wheel, which can seem to be a leave
            self._pointer = self.mapToGlobal(event.position())
        elif event.type() == QEvent.Type.Leave:
            self._pointer = None
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() in crosshair.ARROWS)  # or they would step, or turn pages
        if isinstance(event, QSinglePointEvent | QFocusEvent) or event.type() == QEvent.Type.Leave:
            self._report_pointer()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, self._dragging = event.position(), False
        self._held = self.parent_at(event.position())

    def parent_at(self, place: QPointF) -> int | None:
        """Which parent could be dragged from there. In fog, that would measure for free."""
        picture, couple = self.picture, self.picture.beat and self.picture.beat.couple
        if not (couple and couple.moved and picture.display.has_map) or picture.foggy:
            return None
        places = [self.view.place(picture.point_of(bug)) for bug in couple.parents]
        distance, index = min((QLineF(each, place).length(), at) for at, each in enumerate(places))
        return index if distance <= GRIP * self.view.mark_scale else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag, view = event.position() - self._grip, self.view
        if not event.buttons() and self.picture.beat:
            can_grip = self.parent_at(event.position()) is not None
            self.setCursor(
                Qt.CursorShape.OpenHandCursor if can_grip else Qt.CursorShape.ArrowCursor
            )
        if not event.buttons() or not (self._dragging or drag.manhattanLength() >= LEAST_DRAG):
            return
        self._grip, self._dragging = event.position(), True
        if self.picture.spraying:
            self.sprayed.emit(event.position(), bool(event.buttons() & RIGHT_BUTTON))
        elif self._held is not None:
            if point := view.point_at(event.position()):
                self.parent_moved.emit(self._held, point)
        elif self.picture.shows(Layer.RELIEF):
            self.turned.emit(drag)
        else:
            left, top, width = view.part
            self._zoom_to(Zoom(left - drag.x() / view.cell, top - drag.y() / view.cell, width))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        signal = {LEFT_BUTTON: self.clicked, RIGHT_BUTTON: self.right_clicked}.get(event.button())
        if signal and not self._dragging and self.view.frame.contains(event.position()):
            signal.emit(self._middle_of_pixel(event.position()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The point under the pointer stays where it is."""
        view = self.view
        left, top, width = view.part
        wanted = width / ZOOM_STEP ** (event.angleDelta().y() / 120)
        factor = within_map(Zoom(0, 0, wanted), self.picture).width / width
        offset = (event.position() - view.frame.topLeft()) / view.cell
        x, y = left + offset.x(), top + offset.y()
        if self.picture.shows(Layer.RELIEF):
            x, y = self._point_under_pointer() or (left + width / 2, top + view.depth / 2)
        self._zoom_to(Zoom(x - (x - left) * factor, y - (y - top) * factor, width * factor))

    def _zoom_to(self, zoom: Zoom) -> None:
        self.picture.options.zoom = within_map(zoom, self.picture)
        self.zoomed.emit(self.picture.options.zoom)
        self._view_changed()

    def _fit(self) -> None:
        left = self.view.frame.left() - axes_margins(self.picture).left()
        self.inset.emit(max(min(int(left), (self.width() - LEAST_TEXT) // 2), 0))
        self._view_changed()

    def _middle_of_pixel(self, place: QPointF) -> QPointF:
        return place + QPointF(0.5, 0.5) / self.devicePixelRatioF()

    def _point_under_pointer(self) -> Point | None:
        if self.hasFocus() and not self._pointer:
            return crosshair.within_view(self._keyed, self.view)
        place = self._pointer and self._middle_of_pixel(self.mapFromGlobal(self._pointer))
        return self.view.point_at(place) if place else None

    def _report_pointer(self) -> None:
        self.pointed_at.emit(self._point_under_pointer())
        if self.picture.brush:
            self.update()

    def _view_changed(self) -> None:
        self._report_pointer()
        self.update()
