"""A whole picture, layer by layer from the ground up."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QColor, QPainter

from landscape_ga.ui.canvas import axes, family, landmarks, teams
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
MANY = 1000
SHEETS = {"genes": genes.paint_genes, "board": board.paint_board, "match": lines.paint_match}


def paint_scene(painter: QPainter, picture: Picture, view: MapView) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if painter.hasClipping():
        view = replace(view, wanted=painter.clipBoundingRect())
    if picture.has_axes:
        axes.paint_axes(painter, picture, view)
    painter.setClipRect(view.frame)
    crowd = view.place((picture.xs.mean(), picture.ys.mean())) if picture.size else None
    if picture.beat and picture.beat.focus and picture.display.has_map:
        crowd = view.place(picture.display.places(np.array(picture.beat.focus)).mean(0).tolist())
    labels = Labels(view, crowd, 18 if picture.beat else 14)
    if not picture.display.has_map:
        painter.fillRect(view.frame, QColor(PAPER))
        foot = TAG_ROOM * view.mark_scale if picture.corner else 0
        SHEETS[picture.display.sheet](painter, picture, view.frame.adjusted(0, 0, 0, -foot))
        labels.paint(painter, "", picture.corner)
        return
    paint_ground(painter, picture, view)
    painter.setOpacity(_opacity_of_bugs(picture))
    if camps := picture.camps:
        teams.paint_teams(painter, picture, camps, view)
    else:
        paint_bugs(painter, picture, view)
    painter.setOpacity(1)
    if camps:
        teams.paint_camps(painter, picture, camps, view, labels)
    elif not picture.beat:
        landmarks.paint_summits(painter, picture, view, labels)
    for layer, paint_overlay in OVERLAYS.items():
        if picture.shows(layer):
            paint_overlay(painter, picture, view)
    if camps:
        teams.paint_births(painter, picture, camps, view)
    else:
        paint_flashes(painter, picture, view)
    landmarks.paint_chosen(painter, picture, view, labels)
    axes.paint_guides(painter, picture, view)
    StepPainter(painter, picture, view, labels).paint()
    family.paint_brood(painter, picture, view)
    if picture.follows:
        family.paint_overview(painter, picture, view, labels)
    family.paint_family(painter, picture, view, labels)
    if not camps:
        landmarks.paint_result(painter, picture, view, labels)
    landmarks.paint_guesses(painter, picture, view, labels)
    landmarks.label_heights(picture, view, labels)
    paint_counts(painter, picture, view)
    labels.paint(painter, picture.banner, picture.corner)


def _opacity_of_bugs(picture: Picture) -> float:
    """Fainter bugs let a family stand out."""
    if picture.brood or (picture.beat and picture.size > MANY):
        return 0.4
    return 0.6 if picture.ancestry and not picture.flashes else 1
