"""A whole picture, layer by layer from the ground up."""

from PySide6.QtGui import QColor, QPainter

from landscape_ga.ui.canvas import landmarks
from landscape_ga.ui.canvas.bugs import paint_bugs, paint_counts, paint_flashes
from landscape_ga.ui.canvas.ground import paint_ground
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.overlays import OVERLAYS
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.sheets import board, genes, lines
from landscape_ga.ui.canvas.sheets.paper import PAPER
from landscape_ga.ui.canvas.step_painter import StepPainter
from landscape_ga.ui.canvas.view import MapView

TAG_ROOM = 36  # pixels below a sheet, which has no corner to spare
SHEETS = {"genes": genes.paint_genes, "board": board.paint_board, "match": lines.paint_match}


def paint_scene(painter: QPainter, picture: Picture, view: MapView) -> None:
    painter.setClipRect(view.frame)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    crowd = view.place((picture.xs.mean(), picture.ys.mean())) if picture.size else None
    labels = Labels(view, crowd)
    if not picture.display.has_map:
        painter.fillRect(view.frame, QColor(PAPER))
        foot = TAG_ROOM * view.mark_scale if picture.tag else 0
        SHEETS[picture.display.sheet](painter, picture, view.frame.adjusted(0, 0, 0, -foot))
        labels.paint(painter, "", picture.tag)
        return
    paint_ground(painter, picture, view)
    # Fainter bugs let a family tree stand out.
    painter.setOpacity(0.6 if picture.ancestry and not picture.flashes else 1)
    paint_bugs(painter, picture, view)
    painter.setOpacity(1)
    landmarks.paint_summits(painter, picture, view, labels)
    for layer, paint_overlay in OVERLAYS.items():
        if picture.shows(layer):
            paint_overlay(painter, picture, view)
    paint_flashes(painter, picture, view)
    landmarks.paint_chosen(painter, picture, view, labels)
    StepPainter(painter, picture, view, labels).paint()
    landmarks.paint_result(painter, picture, view, labels)
    landmarks.paint_guesses(painter, picture, view, labels)
    landmarks.label_heights(picture, view, labels)
    paint_counts(painter, picture, view)
    labels.paint(painter, picture.banner, picture.tag)
