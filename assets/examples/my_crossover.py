"""Your own crossover. Change it, save this file, and press Reload."""

from landscape_ga import Genitor


def cross(a, b, rng):
    """The child's genes, from those of its parents. On a map, genes are (x, y)."""
    return [rng.uniform(one, other) for one, other in zip(a, b, strict=True)]


# Genitor also takes mutation(genes, rng), parents(bugs, rng) and removal(bugs, child, rng).
algorithm = Genitor(recombination=cross)
