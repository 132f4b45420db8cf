"""Differential evolution, after Storn and Price (1997)."""

from random import Random

from landscape_ga import Optimiser

SIZE, WEIGHT, CROSSOVER = 20, 0.7, 0.9


def search(f, bounds, seed):
    rng = Random(seed)
    points = [[rng.uniform(low, high) for low, high in bounds] for _ in range(SIZE)]
    values = [f(point) for point in points]
    f.generation(points)
    for _ in range(50 * len(bounds)):
        for i in range(SIZE):
            others = points[:i] + points[i + 1 :]
            a, b, c = (others.pop(int(rng.random() * len(others))) for _ in range(3))
            trial, certain = list(points[i]), int(rng.random() * len(bounds))
            for k, (low, high) in enumerate(bounds):
                if k == certain or rng.random() < CROSSOVER:
                    trial[k] = min(max(a[k] + WEIGHT * (b[k] - c[k]), low), high)
            if (value := f(trial)) <= values[i]:
                points[i], values[i] = trial, value
        f.generation(points, note="A new point replaces an old one only if it is no worse.")
        if min(values) == max(values):
            return


algorithm = Optimiser(search)
