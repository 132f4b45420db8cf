"""Simulated annealing, after Kirkpatrick, Gelatt and Vecchi (1983)."""

from math import exp
from random import Random

from landscape_ga import Optimiser


def search(f, bounds, seed):
    rng = Random(seed)
    samples = [[rng.uniform(low, high) for low, high in bounds] for _ in range(20)]
    (value, point), *others = sorted((f(sample), sample) for sample in samples)
    hottest = (others[10][0] - value) / 2 or 1  # in the units of f
    steps = 1000 * len(bounds)
    for step in range(steps):
        heat = (1 - step / steps) * (1 - step / steps)
        trial = [
            min(max(x + rng.uniform(-1, 1) * (high - low) * (heat / 4 + 0.004), low), high)
            for x, (low, high) in zip(point, bounds, strict=True)
        ]
        if (new := f(trial)) <= value:
            point, value, note = trial, new, "That is no worse, so it moves there."
        elif rng.random() < exp((value - new) / (hottest * heat)):
            point, value, note = trial, new, "That is worse, but by luck it moves there."
        else:
            note = "That is worse, and it stays."
        f.generation([point], note=note)


algorithm = Optimiser(search)
