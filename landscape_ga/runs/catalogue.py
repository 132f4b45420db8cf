"""The names by which users ask for algorithms and maps."""

from collections.abc import Callable

from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.core import Algorithm, InputError
from landscape_ga.problems.landscape import LEVEL_COUNT, Landscape
from landscape_ga.runs.twin import find_twin_peaks
from landscape_ga.settings import SEED

ALGORITHMS: dict[str, Callable[[], Algorithm]] = {"genitor": Genitor}
DEFAULT_ALGORITHM = "genitor"
TWIN = "twin"


def algorithm_named(name: str) -> Algorithm:
    if name.lower() not in ALGORITHMS:
        raise InputError(f"there is no algorithm {name!r}; choose from: {', '.join(ALGORITHMS)}")
    return ALGORITHMS[name.lower()]()


def means_twin(name: str) -> bool:
    return name.strip().lower() == TWIN


def map_named(name: str) -> Landscape:
    """'28' is the fractal with that seed, '28:5' its first five levels, 'twin' a new contest."""
    if means_twin(name):
        return find_twin_peaks()
    seed, colon, levels = name.partition(":")
    try:
        return Landscape.fractal(
            SEED.parse(seed), LEVEL_COUNT.parse(levels) if colon else LEVEL_COUNT.high
        )
    except InputError:
        raise InputError(
            f"there is no map {name!r}; give a seed from 0 to {SEED.high:,}, "
            f"SEED:LEVELS with 1 to {LEVEL_COUNT.high} levels, or {TWIN}"
        ) from None
