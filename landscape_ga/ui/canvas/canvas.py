"""The widget that shows the map, zooms and pans it, and reports the pointer."""

from collections.abc import Callable
from math import ceil
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QSinglePointEvent,
    QWheelEvent,
)

from landscape_ga.core import Point
from landscape_ga.runs.stage import Part
from landscape_ga.runs.workbench import Layer
from landscape_ga.ui import theme
from landscape_ga.ui.canvas import colour_bar
from landscape_ga.ui.canvas.brush import paint_brush
from landscape_ga.ui.canvas.framing import (
    FILE_RELIEF,
    frame_in,
    narrowest,
    shape_of,
    view_of,
    within_map,
)
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.scene import paint_scene
from landscape_ga.ui.canvas.view import View


class MapBox(pg.ViewBox):  # type: ignore[misc]
    """Zooms and pans, always by the same factor along x and y."""

    clicked = Signal(QPointF, bool)  # and whether with the right button
    dragged = Signal(QPointF)  # instead of panning, in the relief

    def __init__(self, pointed_at: Callable[[], Point | None]) -> None:
        super().__init__(invertY=True, enableMenu=False, defaultPadding=0)
        self.state["wheelScaleFactor"] = -0.1
        self.in_relief = False
        self._pointed_at = pointed_at

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if self.in_relief:
            event.accept()
            self.dragged.emit(QPointF(event.scenePos() - event.lastScenePos()))
        elif event.button() != Qt.MouseButton.RightButton:  # which would stretch the map
            super().mouseDragEvent(event, axis)

    def mouseClickEvent(self, event: Any) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            event.accept()
            self.clicked.emit(
                QPointF(event.scenePos()), event.button() != Qt.MouseButton.LeftButton
            )

    def scaleBy(self, s: list[float], center: QPointF) -> None:
        """Stop at the limits; pyqtgraph would hold the size there but let the map slide."""
        least, most = self.state["limits"]["xRange"]
        width = self.viewRect().width()
        factor = min(max(s[0], least / width), most / width)
        if self.in_relief:
            point = self._pointed_at()
            center = QPointF(*point) if point else self.viewRect().center()
        super().scaleBy([factor, factor], center)


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    pointed_at = Signal(object)  # a grid point, or None
    clicked = Signal(QPointF)
    right_clicked = Signal(QPointF)
    moved = Signal(object)  # the part of the map that is now on show
    turned = Signal(QPointF)  # how far the relief was dragged
    inset = Signal(int)  # the free pixels on either side of map and colour bar

    def __init__(self, name: str, picture: Picture) -> None:
        self.picture = picture
        self._pointer: QPointF | None = None  # on the screen, since the canvas can move under it
        self._box = MapBox(self._point_under_pointer)
        self._bar_width = colour_bar.WIDTH
        super().__init__(background=theme.WINDOW)
        self.setObjectName(name)
        self.setAccessibleName(self.tr("Map"))
        self.setMinimumSize(200, 100)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # the window takes them
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.addItem(self._box)
        self._box.clicked.connect(self._click)
        self._box.dragged.connect(self.turned)
        self._box.sigRangeChanged.connect(self._view_changed)
        self._box.sigRangeChangedManually.connect(lambda: self.moved.emit(self._part))
        self._show_part()

    @property
    def view(self) -> View:
        return view_of(self.picture, self._box.geometry(), self._part, self.devicePixelRatioF())

    @property
    def _part(self) -> Part:
        shown = self._box.viewRect()
        return within_map(Part(shown.left(), shown.top(), shown.width()), self.picture)

    def height_for(self, width: int) -> int:
        """More would only be empty."""
        least: int = self.minimumHeight()
        return max(ceil((width - self._bar_width) * shape_of(self.picture)), least)

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        self._box.in_relief = Layer.RELIEF in picture.layers
        if picture.landscape is not before.landscape or picture.part != before.part:
            self._show_part()
        if picture.landscape is not before.landscape or shape_of(picture) != shape_of(before):
            self._fit()
        same_scale = picture.white == before.white
        self.viewport().update(self._box.geometry().toAlignedRect() if same_scale else self.rect())

    def show_colour_bar(self, wanted: bool) -> None:
        if bool(self._bar_width) != wanted:
            self._bar_width = colour_bar.WIDTH if wanted else 0
            self._fit()

    def _show_part(self) -> None:
        rows, columns = self.picture.landscape.heights.shape
        closest, (left, top, width) = (
            narrowest(self.picture),
            within_map(self.picture.part, self.picture),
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
                colour_bar.paint_colour_bar(painter, view.frame, self.picture.white)
            paint_scene(painter, self.picture, view)
            if self.picture.brush and (point := self._point_under_pointer()):
                paint_brush(painter, view, point, self.picture.brush)
        finally:
            painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        frame = frame_in(QRectF(0, 0, self.width() - self._bar_width, self.height()), self.picture)
        self._box.setGeometry(frame)
        self.inset.emit(int(frame.left()))
        self._view_changed()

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
        place = self._pointer and self._middle_of_pixel(self.mapFromGlobal(self._pointer))
        return self.view.point_at(place) if place else None

    def _report_pointer(self) -> None:
        self.pointed_at.emit(self._point_under_pointer())
        if self.picture.brush:
            self.viewport().update()

    def _view_changed(self) -> None:
        self._report_pointer()
        self.viewport().update()
