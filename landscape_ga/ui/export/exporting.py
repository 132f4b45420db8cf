"""Making any export from the state, for the File menu and for `render` alike."""

from pathlib import Path

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from landscape_ga.core import Work, complete
from landscape_ga.core.workers import in_worker
from landscape_ga.storage.exports import Export, writing_data
from landscape_ga.storage.files import check_writable, writing_bytes
from landscape_ga.ui.charts.catalogue import CHARTS
from landscape_ga.ui.export.encoding import png_bytes
from landscape_ga.ui.export.film import filming_step, filming_stretch
from landscape_ga.ui.export.pictures import (
    chart_image,
    drawing_maps,
    drawing_widget,
    pictures_of,
)
from landscape_ga.ui.export.slides import drawing_slide
from landscape_ga.ui.export.strips import pixels_in
from landscape_ga.ui.window.controller import Controller

TRIES = 3


def drawing(
    what: str, scale: float, controller: Controller, view: QWidget, room: QSizeF
) -> Work[QImage]:
    """`view` is the map with all around it, and `room` the size of one map."""
    if what in CHARTS:
        return chart_image(what, controller, view.window(), scale)
    if what == "step":
        return (yield from drawing_slide(controller.state, scale))
    if what == "map":
        return (yield from drawing_maps(pictures_of(controller.state), room, scale))
    widget = view if what == "view" else view.findChildren(QWidget, what)[0]
    for _ in range(TRIES):
        before = controller.frames, widget.size()
        image = yield from drawing_widget(widget, scale)
        if (controller.frames, widget.size()) == before:  # it has not moved between two strips
            return image
    return complete(drawing_widget(widget, scale))


def exporting(
    export: Export, path: Path, controller: Controller, view: QWidget, room: QSizeF
) -> Work[None]:
    check_writable(path)
    if export.is_data:
        yield from writing_data(controller.state.experiment, export.what, path)
        return
    yield from controller.state.layers.modelling()
    controller.refresh()
    if export.suffix == ".png":
        image = yield from drawing(export.what, export.scale, controller, view, room)
        yield None
        content = yield from in_worker(png_bytes, pixels_in(image))
    elif export.what == "step":
        content = yield from filming_step(controller.state)
    else:
        content = yield from filming_stretch(controller.state, *export.moments, export.frames)
    yield from writing_bytes(path, content)
