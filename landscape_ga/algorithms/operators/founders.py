"""The first bugs of a search that keeps them in a list."""

from landscape_ga.core import PIECE, Bug, Founding, World


def scattering(count: int, world: World) -> Founding:
    """Founders at random places."""
    founders = []
    for number in range(1, count + 1):
        founders.append(world.measure(world.problem.space.random_genome(world.random)))
        if number % PIECE == 0:
            yield None
    return founders


def one_by_one(founding: Founding) -> Founding:
    """Founders that came as arrays, made into a list of bugs."""
    batch, founders = (yield from founding), list[Bug]()
    for start in range(0, len(batch), PIECE):
        founders += batch[start : start + PIECE]
        yield None
    return founders
