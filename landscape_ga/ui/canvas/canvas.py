"""The widget that shows the map, zooms and pans it, and reports the pointer."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent

from landscape_ga.runs.workbench import Mode
from landscape_ga.ui import theme
from landscape_ga.ui.canvas import colour_bar
from landscape_ga.ui.canvas.bugs import point_near
from landscape_ga.ui.canvas.picture import picture_of
from landscape_ga.ui.canvas.scene import paint_scene
from landscape_ga.ui.canvas.view import View
from landscape_ga.ui.driver import Driver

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
    bug_chosen = Signal()
    inset = Signal(int)  # the free pixels on either side of map and colour bar

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.picture = picture_of(driver.bench)
        self._pointer: QPointF | None = None
        self._box = MapBox()
        super().__init__(background=theme.WINDOW)
        self.setObjectName("canvas")
        self.setAccessibleName(self.tr("Map"))
        self.setMinimumSize(320, 220)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.addItem(self._box)
        self._box.clicked.connect(self._click)
        self._box.sigRangeChanged.connect(self._view_changed)
        self.show_whole_map()
        driver.frame.connect(self._refresh)

    @property
    def view(self) -> View:
        frame, shown = self._box.geometry(), self._box.viewRect()
        return View(frame, shown.left(), shown.top(), frame.width() / shown.width())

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
            if rect.right() > view.frame.right() + colour_bar.GAP:
                colour_bar.paint_colour_bar(painter, view.frame, self.picture.white)
            paint_scene(painter, self.picture, view)
        finally:
            painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The map is as large as its own aspect allows."""
        super().resizeEvent(event)
        landscape, room = self.picture.landscape, self.width() - colour_bar.WIDTH
        cell = max(min(room / landscape.columns, self.height() / landscape.rows), 1e-3)
        width, height = cell * landscape.columns, cell * landscape.rows
        self._box.setGeometry((room - width) // 2, (self.height() - height) // 2, width, height)
        self.inset.emit(int(room - width) // 2)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._pointer = event.position() + QPointF(0.5, 0.5) / self.devicePixelRatioF()
        self._report_pointer()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._pointer = None
        self._report_pointer()

    def _report_pointer(self) -> None:
        self.pointed_at.emit(None if self._pointer is None else self.view.point_at(self._pointer))

    def _view_changed(self) -> None:
        self._report_pointer()
        self.viewport().update()

    def _click(self, place: QPointF) -> None:
        bench = self._driver.bench
        place += QPointF(0.5, 0.5) / self.devicePixelRatioF()  # the pixel's middle
        if bench.mode is Mode.EMPTY and (point := self.view.point_at(place)):
            self._driver.do(bench.guess, point)
        elif bench.mode is not Mode.SEEKING:
            self._driver.do(bench.choose, point_near(place, self.picture, self.view))
            if bench.chosen:
                self.bug_chosen.emit()

    def _refresh(self) -> None:
        bench = self._driver.bench
        if bench.mode is Mode.SEEKING:  # the old picture stays until the new moment is there
            return
        before, self.picture = self.picture, picture_of(bench)
        if self.picture.landscape is not before.landscape:
            self.show_whole_map()
        guessing = bench.foggy and bench.mode is Mode.EMPTY
        cursor = Qt.CursorShape.CrossCursor if guessing else Qt.CursorShape.ArrowCursor
        if self.viewport().cursor().shape() != cursor:
            self.viewport().setCursor(cursor)
        same_scale = self.picture.white == before.white
        self.viewport().update(self.view.frame.toAlignedRect() if same_scale else self.rect())
