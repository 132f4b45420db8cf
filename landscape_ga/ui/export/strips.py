"""Drawing a large image a strip at a time, so that the window stays alive."""

from collections.abc import Callable
from math import ceil

import numpy as np
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from landscape_ga.core import Array, Work
from landscape_ga.ui.widgets import theme
from landscape_ga.ui.widgets.shapes import smooth_painter

STRIP = 1_500_000  # pixels


def in_strips(size: QSize, scale: float, draw: Callable[[QImage, QRect], None]) -> Work[QImage]:
    """`draw` gets each strip, blank, with its place in the whole before the enlarging."""
    width, height = ceil(size.width() * scale), ceil(size.height() * scale)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    pixels = np.frombuffer(image.bits(), np.uint32).reshape(height, width)
    # At other scales than whole ones, a strip would end within a pixel.
    rows = size.height() if scale % 1 else ceil(STRIP / (width * scale))
    for top in range(0, size.height(), rows):
        part = pixels[round(top * scale) : ceil((top + rows) * scale)]
        part[:] = QColor(theme.now.window).rgb()
        yield None  # since fresh memory is slow to come
        strip = QImage(part.data, width, len(part), image.format())
        strip.setDevicePixelRatio(scale)
        draw(strip, QRect(0, top, size.width(), min(rows, size.height() - top)))
        yield None
    return image


def painting(size: QSize, scale: float, paint: Callable[[QPainter], None]) -> Work[QImage]:
    """`paint` paints the whole each time, and the painter's clip says which part counts."""

    def draw(strip: QImage, place: QRect) -> None:
        with smooth_painter(strip) as painter:
            painter.translate(0, -place.top())
            painter.setClipRect(place)
            paint(painter)

    return in_strips(size, scale, draw)


def pixels_in(image: QImage) -> Array:
    """[y, x] as 0xFFRRGGBB. It borrows the image's memory."""
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
