"""The sheets, by the name that a display gives."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from landscape_ga.core import Bug
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.sheets import genes
from landscape_ga.ui.canvas.sheets.board import paint_board
from landscape_ga.ui.canvas.sheets.lines import paint_match

SHEETS: dict[str, Callable[[QPainter, Picture, QRectF], None]] = {
    "genes": lambda painter, picture, frame: genes.GenePainter(painter, picture, frame).paint(),
    "board": paint_board,
    "match": paint_match,
}


def bug_at(place: QPointF, picture: Picture, frame: QRectF) -> Bug | None:
    """The one that a click means."""
    if picture.display.sheet != "genes":
        return picture.featured and picture.featured[0]
    return genes.bug_at(place, picture, frame)
