"""The widget that shows the map, zooms and pans it, and reports the pointer."""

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

from landscape_ga.ui import theme
from landscape_ga.ui.canvas import colour_bar
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.scene import paint_scene
from landscape_ga.ui.canvas.view import View

FEWEST_CELLS = 16  # along the map's longer side, when zoomed in all the way


class MapBox(pg.ViewBox):  # type: ignore[misc]
    """Zooms and pans, always by the same factor along x and y."""

    clicked = Signal(QPointF)

    def __init__(self) -> None:
        super().__init__(invertY=True, enableMenu=False, defaultPadding=0)
        self.state["wheelScaleFactor"] = -0.1

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if event.button() != Qt.MouseButton.RightButton:  # which would stretch the map
            super().mouseDragEvent(event, axis)

    def mouseClickEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            event.accept()
            self.clicked.emit(QPointF(event.scenePos()))

    def scaleBy(self, s: list[float], center: QPointF) -> None:
        """Stop at the limits; pyqtgraph would hold the size there but let the map slide."""
        least, most = self.state["limits"]["xRange"]
        width = self.viewRect().width()
        factor = min(max(s[0], least / width), most / width)
        super().scaleBy([factor, factor], center)


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    pointed_at = Signal(object)  # a grid point, or None
    clicked = Signal(QPointF)
    moved = Signal(QRectF)  # the part of the map that is now on show
    inset = Signal(int)  # the free pixels on either side of map and colour bar

    def __init__(self, name: str, picture: Picture) -> None:
        self.picture = picture
        self._pointer: QPointF | None = None  # on the screen, since the canvas can move under it
        self._box = MapBox()
        self._bar_width = colour_bar.WIDTH
        super().__init__(background=theme.WINDOW)
        self.setObjectName(name)
        self.setAccessibleName(self.tr("Map"))
        self.setMinimumSize(200, 100)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.addItem(self._box)
        self._box.clicked.connect(lambda place: self.clicked.emit(self._middle_of_pixel(place)))
        self._box.sigRangeChanged.connect(self._view_changed)
        self._box.sigRangeChangedManually.connect(lambda: self.moved.emit(self._box.viewRect()))
        self.show_whole_map()

    @property
    def view(self) -> View:
        frame, shown = self._box.geometry(), self._box.viewRect()
        return View(frame, shown.left(), shown.top(), frame.width() / shown.width())

    def height_for(self, width: int) -> int:
        """More would only be empty."""
        landscape = self.picture.landscape
        least: int = self.minimumHeight()
        return max(ceil((width - self._bar_width) * landscape.rows / landscape.columns), least)

    def show_picture(self, picture: Picture) -> None:
        before, self.picture = self.picture, picture
        if picture.landscape is not before.landscape:
            self._fit()
            self.show_whole_map()
        same_scale = picture.white == before.white
        self.viewport().update(self.view.frame.toAlignedRect() if same_scale else self.rect())

    def show_colour_bar(self, wanted: bool) -> None:
        if bool(self._bar_width) != wanted:
            self._bar_width = colour_bar.WIDTH if wanted else 0
            self._fit()
            self.viewport().update()

    def show_part(self, part: QRectF) -> None:
        self._box.setRange(part)

    def show_whole_map(self) -> None:
        columns, rows = self.picture.landscape.columns, self.picture.landscape.rows
        closest = min(FEWEST_CELLS / max(columns, rows), 1)
        self._box.setLimits(xMin=0, xMax=columns, minXRange=closest * columns, maxXRange=columns)
        self._box.setLimits(yMin=0, yMax=rows, minYRange=closest * rows, maxYRange=rows)
        self._box.setRange(QRectF(0, 0, columns, rows))

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        try:
            view = self.view
            if self._bar_width and rect.right() > view.frame.right() + colour_bar.GAP:
                colour_bar.paint_colour_bar(painter, view.frame, self.picture.white)
            paint_scene(painter, self.picture, view)
        finally:
            painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """The map is as large as its own aspect allows."""
        landscape, room = self.picture.landscape, self.width() - self._bar_width
        cell = max(min(room / landscape.columns, self.height() / landscape.rows), 1e-3)
        width, height = cell * landscape.columns, cell * landscape.rows
        self._box.setGeometry((room - width) // 2, (self.height() - height) // 2, width, height)
        self.inset.emit(int(room - width) // 2)
        self._report_pointer()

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

    def _report_pointer(self) -> None:
        place = self._pointer and self._middle_of_pixel(self.mapFromGlobal(self._pointer))
        self.pointed_at.emit(self.view.point_at(place) if place else None)

    def _view_changed(self) -> None:
        self._report_pointer()
        self.viewport().update()
