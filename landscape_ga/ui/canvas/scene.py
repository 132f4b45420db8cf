"""A whole picture, layer by layer from the ground up."""

from PySide6.QtGui import QColor, QPainter

from landscape_ga.ui.canvas import animation, landmarks
from landscape_ga.ui.canvas.bugs import paint_bugs, paint_counts
from landscape_ga.ui.canvas.ground import paint_ground
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.sheets.paper import PAPER
from landscape_ga.ui.canvas.sheets.sheet import paint_sheet
from landscape_ga.ui.canvas.turns import TurnPainter
from landscape_ga.ui.canvas.view import MapView

TAG_ROOM = 36  # pixels below a sheet, which has no corner to spare


def paint_scene(painter: QPainter, picture: Picture, view: MapView) -> None:
    painter.setClipRect(view.frame)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    labels = Labels(
        view, view.place((picture.xs.mean(), picture.ys.mean())) if picture.size else None
    )
    if not picture.problem.has_map:
        painter.fillRect(view.frame, QColor(PAPER))
        foot = TAG_ROOM * view.mark_scale if picture.tag else 0
        paint_sheet(painter, picture, view.frame.adjusted(0, 0, 0, -foot))
        labels.paint(painter, "", picture.tag)
        return
    paint_ground(painter, picture, view)
    # Fainter bugs let a family tree stand out.
    painter.setOpacity(0.6 if picture.ancestry and not picture.flashes else 1)
    paint_bugs(painter, picture, view, animation.unborn(picture))
    painter.setOpacity(1)
    landmarks.paint_summits(painter, picture, view, labels)
    landmarks.paint_box(painter, picture, view)
    animation.paint_flashes(painter, picture, view)
    landmarks.paint_chosen(painter, picture, view, labels)
    animation.paint_step(painter, picture, view, labels)
    TurnPainter(painter, picture, view, labels).paint()
    landmarks.paint_result(painter, picture, view, labels)
    landmarks.paint_guesses(painter, picture, view, labels)
    landmarks.label_heights(picture, view, labels)
    paint_counts(painter, picture, view)
    labels.paint(painter, picture.banner, picture.tag)
