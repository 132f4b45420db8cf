"""A step as a picture: a function of the event and of its progress, from 0 to 1."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from landscape_ga.core import Coded, Point, fill, tr
from landscape_ga.core.events import Born, Measured, Probed, Removed, Restarted
from landscape_ga.ui.canvas.bugs import bug_size, bug_style
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.magnifier import paint_magnifier
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import CHILD, VICTIM, draw_line, draw_mark, draw_ring, segment

# The beats of each step, as stretches of its progress.
RINGS, NURSERY, CHILD_APPEARS = (0.0, 0.25), (0.32, 0.62), (0.72, 1.0)
MARKED, FADES = (0.0, 0.3), (0.45, 1.0)


def beat(progress: float, stretch: tuple[float, float]) -> float:
    """How far along a beat is, from 0 to 1, slowing down towards its end."""
    start, end = stretch
    return 1 - (1 - min(max((progress - start) / (end - start), 0), 1)) ** 2


def unborn(picture: Picture) -> Point | None:
    if isinstance(picture.event, Born) and not beat(picture.progress, CHILD_APPEARS):
        point: Point = picture.event.child.genome
        return point
    return None


def paint_step(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    match picture.event:
        case Born() as birth:
            _paint_birth(painter, birth, picture, view, labels)
        case Removed() as removal:
            _paint_removal(painter, removal, picture, view, labels)
        case Probed() as probe:
            radius = ring_radius(picture, view)
            draw_ring(painter, view.place(probe.climber.genome), radius)
            labels.keep_clear(paint_magnifier(painter, probe, picture.white, view, 1.6 * radius))
            labels.add(tr("climber"), probe.climber.genome, radius + 2)
        case Measured() as measured:
            _paint_measurement(painter, measured, picture, view, labels)


def paint_flashes(painter: QPainter, picture: Picture, view: MapView) -> None:
    size = max(bug_size(picture, view), 7)
    for point, progress in picture.flashes:
        painter.setOpacity(1 - progress**2)
        draw_mark(painter, CHILD, view.place(point), size * (2.1 - 1.3 * progress), outline=1)
    painter.setOpacity(1)


def ring_radius(picture: Picture, view: MapView) -> float:
    return max(12 * view.mark_scale, 0.7 * bug_size(picture, view) + 4)


def _paint_birth(
    painter: QPainter, birth: Born, picture: Picture, view: MapView, labels: Labels
) -> None:
    radius = ring_radius(picture, view)
    if drawn := beat(picture.progress, NURSERY):
        _paint_nursery(painter, birth, view, drawn)

    closed = beat(picture.progress, RINGS)
    for parent in birth.parents:
        draw_ring(painter, view.place(parent.genome), radius * (3.5 - 2.5 * closed))
        text = fill(tr("parent {height}"), height=picture.text(parent.fitness))
        labels.add(text, parent.genome, radius + 2)

    if appeared := beat(picture.progress, CHILD_APPEARS):
        child = birth.child
        place = view.place(child.genome)
        if birth.unmutated is not None:
            origin = view.place(birth.unmutated)
            draw_line(painter, segment(origin, origin + (place - origin) * appeared), CHILD.colour)
            draw_ring(painter, origin, 0.4 * radius, CHILD.colour)
        paint_star(painter, place, radius, appeared)
        mutant = birth.unmutated is not None
        text = tr("mutant {height}") if mutant else tr("child {height}")
        text = fill(text, height=picture.text(child.fitness))
        labels.add(text, child.genome, radius + 2)


def _paint_nursery(painter: QPainter, birth: Born, view: MapView, drawn: float) -> None:
    """Where the rule allows the child to be, growing out from the first parent."""
    mother, father = (parent.genome for parent in birth.parents)
    reached = (
        mother[0] + (father[0] - mother[0]) * drawn,
        mother[1] + (father[1] - mother[1]) * drawn,
    )
    outline = view.path([mother, reached])
    match "bits" if isinstance(mother, Coded) else birth.rules.recombination:
        case "bits":  # the child can be far from both, so each parent gets a line to it
            child = np.array(birth.unmutated or birth.child.genome)
            outline = view.path([mother, mother + (child - mother) * drawn])
            outline.addPath(view.path([father, father + (child - father) * drawn]))
        case "rectangle":
            outline = view.box(mother, reached)
            painter.fillPath(outline, QColor(255, 255, 255, 38))
        case "midpoint":
            middle = view.place(((mother[0] + father[0]) / 2, (mother[1] + father[1]) / 2))
            outline.addEllipse(middle, 16 * drawn, 16 * drawn)
        case "clone":
            outline.clear()
            outline.addEllipse(view.place(mother), 22 * drawn, 22 * drawn)
    draw_line(painter, outline, width=1.6, dashes=Qt.PenStyle.DashLine)


def _paint_measurement(
    painter: QPainter, event: Measured, picture: Picture, view: MapView, labels: Labels
) -> None:
    bug, radius = event.bug, ring_radius(picture, view)
    paint_star(painter, view.place(bug.genome), radius, beat(picture.progress, MARKED))
    restart = isinstance(event, Restarted)
    text = tr("restart {height}") if restart else tr("guess {height}")
    labels.add(fill(text, height=picture.text(bug.fitness)), bug.genome, radius + 2)


def paint_star(painter: QPainter, place: QPointF, radius: float, appeared: float) -> None:
    swell = appeared + 2.2 * appeared * (1 - appeared)
    draw_mark(painter, CHILD, place, 1.9 * radius * swell, outline=1.5)


def _paint_removal(
    painter: QPainter, removal: Removed, picture: Picture, view: MapView, labels: Labels
) -> None:
    victim, radius = removal.bug, ring_radius(picture, view)
    place, faded = view.place(victim.genome), beat(picture.progress, FADES)
    if rival := removal.rival:
        draw_line(painter, segment(place, view.place(rival.genome)), dashes=Qt.PenStyle.DashLine)
        draw_ring(painter, view.place(rival.genome), radius)
        text = fill(tr("stays {height}"), height=picture.text(rival.fitness))
        labels.add(text, rival.genome, radius + 2)
    painter.setOpacity(1 - faded)
    draw_mark(painter, bug_style(picture, victim.genome), place, bug_size(picture, view))
    painter.setOpacity(faded)
    draw_mark(painter, VICTIM, place, radius)
    painter.setOpacity(1)
    draw_ring(painter, place, radius * (3.5 - 2.5 * beat(picture.progress, MARKED)), VICTIM.colour)
    text = fill(tr("removed {height}"), height=picture.text(victim.fitness))
    labels.add(text, victim.genome, radius + 2)
