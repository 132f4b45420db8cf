"""The layers that are painted over the bugs."""

from PySide6.QtGui import QPainter

from landscape_ga.state import Layer
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import SKY, draw_line


def paint_box(painter: QPainter, picture: Picture, view: MapView) -> None:
    """Without mutation, no child can be born outside it."""
    if picture.size:
        xs, ys = picture.xs, picture.ys
        draw_line(painter, view.box((xs.min(), ys.min()), (xs.max(), ys.max())), SKY)


OVERLAYS = {Layer.BOX: paint_box}
