"""Drawing many thousands of things in one call, as marks from a sheet."""

from functools import cache
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache
lazy from pyqtgraph.Qt.internals import PrimitiveArray

from landscape_ga.core import Array
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import Style, draw_mark, smooth_painter


@cache
def _fragments() -> PrimitiveArray:
    return PrimitiveArray(QPainter.PixmapFragment, 10)


def stamp(
    painter: QPainter,
    view: MapView,
    xs: Array,
    ys: Array,
    styles: tuple[Style, ...],
    kinds: Array,
    size: float,
    outline: float,
) -> None:
    """Mark each grid point (x, y) in the style that its kind indexes."""
    shown = view.shows(xs, ys)
    if not shown.any():
        return
    # Work in the screen's own pixels: stamps stay sharp, and Qt can copy them unscaled.
    ratio = painter.deviceTransform().m11()
    sheet = _sheet(styles, round(2 * size * ratio) / 2, outline * ratio)
    side = sheet.height()
    xs, ys = xs[shown], ys[shown]
    across, down = view.pixels(xs, ys)

    _fragments().resize(len(across))
    table = _fragments().ndarray()
    # Centre x, y; source left, top, width, height; scale x, y; rotation; opacity.
    table[:] = 0, 0, 0, 0, side, side, 1, 1, 0, 1
    table[:, 0] = np.rint(across * ratio - side / 2) + side / 2
    table[:, 1] = np.rint(down * ratio - side / 2) + side / 2
    table[:, 2] = kinds[shown].astype(int) * side
    table[:, 9] = view.opacities(xs, ys)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.scale(1 / ratio, 1 / ratio)
    painter.drawPixmapFragments(*_fragments().drawargs(), sheet)  # type: ignore[call-arg]
    painter.restore()


def _sheet(styles: tuple[Style, ...], size: float, outline: float) -> QPixmap:
    key = f"stamps {id(styles)} {size} {outline}"
    sheet = QPixmap()
    if not QPixmapCache.find(key, sheet):
        side = ceil(1.4 * size + outline)  # pointed shapes reach beyond their size
        image = QImage(side * len(styles), side, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with smooth_painter(image) as painter:
            for index, style in enumerate(styles):
                draw_mark(painter, style, QPointF((index + 0.5) * side, side / 2), size, outline)
        sheet = QPixmap.fromImage(image)
        QPixmapCache.insert(key, sheet)
    return sheet
