"""Code as students write it, for the tests of several layers."""

import random
from textwrap import dedent


def wide(a, b, rng):
    return [rng.uniform(x, y) + rng.gauss(0, 40) for x, y in zip(a, b, strict=True)]


def unseeded(a, b, rng):
    return [random.uniform(x, y) for x, y in zip(a, b, strict=True)]


def guessing(f, bounds, seed):
    rng = random.Random(seed)
    while True:
        f([rng.uniform(*each) for each in bounds])


def unseeded_generations(f, bounds, seed):
    for number in range(20):
        points = [[random.uniform(*each) for each in bounds] for _ in range(10)]
        f.generation(sorted(points, key=f), note=f"<b>{number}</b> {{x}}")


def written(folder, source, name="my.py"):
    """Its first line is line 2."""
    path = folder / name
    path.write_text("from landscape_ga import *\n" + dedent(source).lstrip("\n"), "utf-8")
    return path
