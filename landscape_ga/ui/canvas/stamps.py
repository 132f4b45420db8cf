"""Drawing many thousands of things in one call: marks from a sheet, or cells from an array."""

from math import ceil, floor

import numpy as np
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache

from landscape_ga.core import Array
from landscape_ga.ui.canvas.view import View
from landscape_ga.ui.shapes import Style, draw_mark

_fragments = PrimitiveArray(QPainter.PixmapFragment, 10)


def stamp(
    painter: QPainter,
    view: View,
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
    across, down = view.pixels(xs[shown], ys[shown])

    _fragments.resize(len(across))
    table = _fragments.ndarray()
    # Centre x, y; source left, top, width, height; scale x, y; rotation; opacity.
    table[:] = 0, 0, 0, 0, side, side, 1, 1, 0, 1
    table[:, 0] = np.rint(across * ratio - side / 2) + side / 2
    table[:, 1] = np.rint(down * ratio - side / 2) + side / 2
    table[:, 2] = kinds[shown].astype(int) * side
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.scale(1 / ratio, 1 / ratio)
    painter.drawPixmapFragments(*_fragments.drawargs(), sheet)  # type: ignore[call-arg]
    painter.restore()


def draw_grid(painter: QPainter, pixels: Array, view: View, opaque: bool = True) -> None:
    """0xAARRGGBB for each grid point. Only those in view are drawn, each as a crisp square."""
    rows, columns = pixels.shape
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(pixels.data, columns, rows, kind)
    left, top = max(floor(view.left), 0), max(floor(view.top), 0)
    right = min(ceil(view.left + view.frame.width() / view.cell), columns)
    bottom = min(ceil(view.top + view.frame.height() / view.cell), rows)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    target = view.around((left, top), (right - 1, bottom - 1))
    painter.drawImage(target, image, QRectF(left, top, right - left, bottom - top))
    painter.restore()


def _sheet(styles: tuple[Style, ...], size: float, outline: float) -> QPixmap:
    key = f"stamps {id(styles)} {size} {outline}"
    sheet = QPixmap()
    if not QPixmapCache.find(key, sheet):
        side = ceil(1.4 * size + outline)  # pointed shapes reach beyond their size
        image = QImage(side * len(styles), side, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, style in enumerate(styles):
                draw_mark(painter, style, QPointF((index + 0.5) * side, side / 2), size, outline)
        sheet = QPixmap.fromImage(image)
        QPixmapCache.insert(key, sheet)
    return sheet
