"""The map, a chart or the whole view as an image. Enlarged, everything grows in proportion."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from landscape_ga.captions.runs import RunCaptions
from landscape_ga.core import Work, complete
from landscape_ga.state import AppState
from landscape_ga.ui.canvas import colour_bar
from landscape_ga.ui.canvas.axes import axes_margins
from landscape_ga.ui.canvas.canvas import Canvas
from landscape_ga.ui.canvas.framing import FILE_RELIEF, frame_in, view_of
from landscape_ga.ui.canvas.picture import Picture, picture_of
from landscape_ga.ui.canvas.scene import paint_scene
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.charts.catalogue import CHARTS
from landscape_ga.ui.charts.chart import Chart
from landscape_ga.ui.contest.score_bar import SCORE_HEIGHT, paint_score
from landscape_ga.ui.export.strips import in_strips, painting
from landscape_ga.ui.window.controller import Controller

GAP = 8  # between the maps of a race
LEAST_SIDE = 60  # a very thin map still needs room for its marks
CHART_SIZE = QSize(640, 400)


def pictures_of(state: AppState) -> list[Picture]:
    """One for each side. They carry what the window says around the map."""
    pictures = []
    for side in range(state.layers.panes):
        picture, captions = picture_of(state, side), RunCaptions(state, side)
        picture.banner = captions.banner()
        picture.tag = captions.title() if state.layers.panes > 1 else ""
        pictures.append(picture)
    return pictures


def drawing_maps(
    pictures: list[Picture], room: QSizeF, scale: float = 1, key: bool = True
) -> Work[QImage]:
    """Side by side, each as large as fits the room. `key` adds the colour bar."""
    fitted = frame_in(QRectF(0, 0, room.width(), room.height()), pictures[0])
    fitted += axes_margins(pictures[0])
    width, height = (max(round(side), LEAST_SIDE) for side in (fitted.width(), fitted.height()))
    key = key and pictures[0].display.has_map
    maps = len(pictures) * (width + GAP) - GAP
    top = SCORE_HEIGHT + GAP if any(each.camps for each in pictures) else 0
    views = yield from preparing_maps(pictures, QRectF(0, top, maps, height), scale)

    def paint(painter: QPainter) -> None:
        for side, picture in enumerate(pictures):
            if picture.camps:
                box = QRectF(side * (width + GAP), 0, width, SCORE_HEIGHT)
                paint_score(painter, box, picture.score, picture.camps)
        paint_maps(painter, pictures, views)
        if key:
            colour_bar.paint_colour_bar(painter, views[-1].frame, pictures[0])

    return (yield from painting(QSize(maps + key * colour_bar.WIDTH, top + height), scale, paint))


def preparing_maps(pictures: list[Picture], room: QRectF, scale: float) -> Work[list[MapView]]:
    """Their views, side by side."""
    views, width = [], (room.width() + GAP) / len(pictures) - GAP
    for side, picture in enumerate(pictures):
        place = QRectF(room.left() + side * (width + GAP), room.top(), width, room.height())
        views.append(view_of(picture, frame_in(place, picture), scale, FILE_RELIEF))
        yield from views[-1].preparing()
    return views


def paint_maps(painter: QPainter, pictures: list[Picture], views: list[MapView]) -> None:
    for picture, view in zip(pictures, views, strict=True):
        painter.save()
        paint_scene(painter, picture, view)
        painter.restore()


def chart_image(
    name: str, controller: Controller, window: QWidget, scale: float, size: QSize = CHART_SIZE
) -> QImage:
    """A chart of its own, in a slide's shape, whether or not the panel shows it."""
    chart = CHARTS[name](controller)
    chart.setContentsMargins(10, 10, 10, 10)
    with off_screen(chart, window, size):
        chart.refresh()
        return complete(drawing_widget(chart, scale))


@contextmanager
def off_screen(widget: QWidget, window: QWidget, size: QSize) -> Iterator[None]:
    """Lay a widget out unseen, in the window's theme, and delete it afterwards."""
    widget.setParent(window, Qt.WindowType.Window)
    widget.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    widget.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
    widget.setFixedSize(size)
    widget.show()
    try:
        yield
    finally:
        widget.close()
        widget.deleteLater()


def drawing_widget(widget: QWidget, scale: float) -> Work[QImage]:
    for _ in range(3):  # one layout's change calls for the next
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    for canvas in filter(QWidget.isVisible, widget.findChildren(Canvas)):
        yield from view_of(canvas.picture, canvas.view.frame, scale, FILE_RELIEF).preparing()
    charts = [widget] if isinstance(widget, Chart) else widget.findChildren(Chart)

    def draw(strip: QImage, place: QRect) -> None:
        with ExitStack() as stack:
            for chart in (each for each in charts if each is widget or each.isVisibleTo(widget)):
                stack.enter_context(chart.enlarged(scale))
            widget.render(strip, QPoint(), QRegion(place), QWidget.RenderFlag.DrawChildren)

    return (yield from in_strips(widget.size(), scale, draw))
