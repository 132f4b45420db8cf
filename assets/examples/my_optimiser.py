"""Your own optimiser. Change it, save this file, and press Reload."""

from random import Random

from landscape_ga import Optimiser


def search(f, bounds, seed):
    """Look for the lowest f(point). On a map, that is minus the height."""
    rng = Random(seed)
    points = [[rng.uniform(low, high) for low, high in bounds] for _ in range(20)]
    for _ in range(50):
        best = min(points, key=f)
        f.generation(points)  # which only says what to show
        points = [
            [rng.gauss(x, (high - low) / 20) for x, (low, high) in zip(best, bounds, strict=True)]
            for _ in points
        ]


algorithm = Optimiser(search)
