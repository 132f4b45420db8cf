"""Your own function, to be minimised. Change it, save this file, and press Reload."""

from landscape_ga import Function


def value(point):
    """Himmelblau's function, which has four minima."""
    x, y = point
    return (x**2 + y - 11) ** 2 + (x + y**2 - 7) ** 2


problem = Function(value, [(-5, 5), (-5, 5)], optimum=0)
