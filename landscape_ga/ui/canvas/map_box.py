"""What the mouse does to the map."""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal

from landscape_ga.core import Point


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
