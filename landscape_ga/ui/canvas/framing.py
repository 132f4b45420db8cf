"""Where a picture goes in the room that it has, and through which view it is seen."""

from PySide6.QtCore import QRectF

from landscape_ga.state import FEWEST_CELLS, Angle, Layer, Zoom
from landscape_ga.ui.canvas.axes import axes_margins
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.view import MapView
lazy from landscape_ga.ui.canvas.relief import Relief  # it needs Pillow, which is slow to load

RELIEF_SHAPE = 3 / 4
SCREEN_RELIEF, FILE_RELIEF = 900, 2000  # the most pixels across; turning must keep up with a hand


def shape_of(picture: Picture) -> float:
    """Its height over its width."""
    landscape = picture.landscape
    return RELIEF_SHAPE if picture.shows(Layer.RELIEF) else landscape.rows / landscape.columns


def frame_in(room: QRectF, picture: Picture) -> QRectF:
    """As large as its own shape allows, in the middle. It leaves room for any axes."""
    room = room.marginsRemoved(axes_margins(picture))
    width = max(min(room.width(), room.height() / shape_of(picture)), 0.1)
    height = width * shape_of(picture)
    left, top = (room.width() - width) // 2, (room.height() - height) // 2
    return QRectF(room.left() + left, room.top() + top, width, height)


def within_map(part: Zoom | None, picture: Picture) -> Zoom:
    columns, rows = picture.landscape.columns, picture.landscape.rows
    left, top, width = part or Zoom(0, 0, columns)
    share = min(max(width / columns, FEWEST_CELLS / max(columns, rows)), 1)
    left, top = min(left, columns * (1 - share)), min(top, rows * (1 - share))
    return Zoom(max(left, 0), max(top, 0), share * columns)


def view_of(
    picture: Picture, frame: QRectF, sharpness: float, finest: int = SCREEN_RELIEF
) -> MapView:
    part = within_map(picture.options.zoom, picture)
    if not picture.shows(Layer.RELIEF):
        return MapView(frame, picture.landscape, part, sharpness)
    sharpness = min(sharpness, finest / frame.width())
    angle = Angle(picture.options.turn, picture.options.tilt)
    return Relief(frame, picture.landscape, part, sharpness, picture.foggy, angle=angle)
