"""Where a child is born."""

from math import floor

from landscape_ga.core import Point, Random


def rectangle(mother: Point, father: Point, random: Random) -> Point:
    """Any grid point of the rectangle that the parents span, edges included, equally likely."""
    left, top = mother
    right, bottom = father
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    return left + floor(random() * (right - left + 1)), top + floor(random() * (bottom - top + 1))
