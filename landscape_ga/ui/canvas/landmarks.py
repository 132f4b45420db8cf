"""Marks that stand still: summits, guesses, a family tree, the result."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from landscape_ga.core import Array, Point, fill, tr
from landscape_ga.ui.canvas.bugs import bug_size, ring_radius
from landscape_ga.ui.canvas.labels import Labels
from landscape_ga.ui.canvas.picture import Picture
from landscape_ga.ui.canvas.view import MapView
from landscape_ga.ui.widgets.shapes import (
    CHILD,
    CIRCLE,
    PEAK,
    SKY,
    Style,
    draw_line,
    draw_mark,
    draw_ring,
    hill_style,
    placed,
    polyline,
)

MOST_SUMMITS = 12  # a plateau has too many to mark
MOST_GUESSES = 200
MOST_LABELLED = 12


def paint_summits(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    if picture.foggy or picture.landscape.lowest == picture.landscape.optimum:
        return
    landscape, size = picture.landscape, max(19 * view.mark_scale, min(1.6 * view.cell, 70))

    def mark(point: Point, hill: int, size: float) -> None:
        colour = hill_style(hill).colour
        if not view.shows(*np.array(point)):
            return
        if picture.size:  # hollow, so as not to hide the bugs that get there
            draw_line(painter, placed(PEAK, view.place(point), size), colour)
        else:
            draw_mark(painter, Style(PEAK, colour), view.place(point), size)

    summits = [(x, y) for x, y in landscape.summits[: MOST_SUMMITS + 1].tolist()]
    hills = picture.hills.all if picture.hills else []
    top = hills.index(picture.hills.highest) if picture.hills else 0
    first = hills[top].summit if hills else _middle_of(landscape.summits)
    for point in summits if len(summits) <= MOST_SUMMITS else []:
        if (view.place(point) - view.place(first)).manhattanLength() > size / 2:
            mark(point, 0, 0.7 * size)
    for index, hill in enumerate(hills):
        if index == top:
            continue
        mark(hill.summit, index, 0.8 * size)
        text = fill("{letter} {height}", letter=hill.letter, height=hill.height)
        labels.add(text, hill.summit, size / 2, needed=False)
    mark(first, top, size)
    if picture.hills:  # once there are bugs, a long tag would cover them
        is_tied = [hill.height for hill in picture.hills.all].count(landscape.optimum) > 1
        text = (
            "{letter} {height}" if picture.size or is_tied else tr("{letter} {height}, the summit")
        )
    else:
        text = tr(picture.display.optimum_tag)
    labels.add(
        fill(text, letter=hills and hills[top].letter, height=picture.display.problem.optimum),
        first,
        0.6 * size,
        needed=False,
    )


def _middle_of(points: Array) -> Point:
    some = points[:: len(points) // 5000 + 1]
    x, y = some[np.abs(some - some.mean(axis=0)).sum(axis=1).argmin()].tolist()
    return x, y


def paint_guesses(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    """Before there are bugs every guess shows its height, afterwards only the best."""
    if not picture.guesses:
        return
    radius = 9 * view.mark_scale
    best = max(picture.guesses, key=picture.guesses.__getitem__)
    draw_ring(painter, view.place(best), radius + 2, SKY)
    labels.add(tr("your best {height}", height=picture.guesses[best]), best, radius + 3)
    for point in [] if picture.size else list(reversed(picture.guesses))[:MOST_GUESSES]:
        if point != best:
            if not picture.foggy:
                draw_ring(painter, view.place(point), radius / 2, SKY)
            labels.add(fill("{height}", height=picture.guesses[point]), point, radius, needed=False)


def label_heights(picture: Picture, view: MapView, labels: Labels) -> None:
    """Of so few bugs, each can show its height, for a class to reason about."""
    few = picture.display.terrain and 1 < picture.size <= MOST_LABELLED
    if few and not (picture.hurried or picture.final):
        family = picture.beat and picture.beat.members
        hidden = [picture.unborn, *(each.genome for each in family or [])]
        for point in zip(picture.xs.tolist(), picture.ys.tolist(), strict=True):
            if not labels.names(point) and point not in hidden:
                text = picture.display.named(picture.landscape.height_at(point))
                labels.add(text, point, bug_size(picture, view) / 2, needed=False)


def paint_chosen(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    """The older the generation, the thinner its lines and the smaller its dots."""
    if not picture.chosen:
        return
    for child, parent, generation in reversed(picture.ancestry):
        line = polyline(view.place(child), view.place(parent))
        dashes = Qt.PenStyle.SolidLine if generation < 3 else Qt.PenStyle.DotLine
        draw_line(painter, line, SKY, 4.4 - generation, dashes)
        size = (15 - 3 * generation) * view.mark_scale
        draw_mark(painter, Style(CIRCLE, SKY), view.place(parent), size)
    bug, radius = picture.chosen, ring_radius(picture, view)
    draw_ring(painter, view.place(picture.point_of(bug)), radius, SKY)
    labels.add(tr("bug #{id}", id=bug.id), picture.point_of(bug), radius + 2)


def paint_result(painter: QPainter, picture: Picture, view: MapView, labels: Labels) -> None:
    if not (picture.final and picture.best):
        return
    final, best, radius = picture.final, picture.best, ring_radius(picture, view)
    point = picture.point_of(final)
    draw_ring(painter, view.place(point), radius)
    text = tr("reached {height}", height=picture.display.value(final.fitness))
    labels.add(text, point, radius + 2)
    if best.fitness > final.fitness:
        point = picture.point_of(best)
        draw_mark(painter, CHILD, view.place(point), 1.3 * radius)
        text = tr("recent best {value}") if picture.has_moved else tr("best ever {value}")
        labels.add(fill(text, value=picture.display.value(best.fitness)), point, radius)
