"""The names by which users ask for algorithms and maps."""

from pathlib import Path

from landscape_ga.algorithms.canonical import Canonical
from landscape_ga.algorithms.climb import Climb
from landscape_ga.algorithms.galco import Galco
from landscape_ga.algorithms.garb import Garb
from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.algorithms.hybrid import Hybrid
from landscape_ga.algorithms.islands import Islands
from landscape_ga.algorithms.pmbga import Pmbga
from landscape_ga.algorithms.random_search import RandomSearch
from landscape_ga.core import Algorithm, InputError
from landscape_ga.problems.landscape import LEVEL_COUNT, Landscape
from landscape_ga.problems.presets import PRESETS, preset
from landscape_ga.problems.terrain.files import Terrain, open_terrain
from landscape_ga.runs.twin import find_twin_peaks
from landscape_ga.settings import SEED, Choice

# Each with its default settings. Adding an algorithm is one file, and one entry here.
_ALL: list[Algorithm] = [
    Genitor(),
    Canonical(),
    Hybrid(),
    Pmbga(),
    Islands(),
    Galco(),
    Garb(),
    RandomSearch(),
    Climb(),
]
ALGORITHMS = {each.name: each for each in _ALL}
ALGORITHM_NAMES = Choice({each.name: str(each.__doc__) for each in _ALL})
DEFAULT_ALGORITHM = ALGORITHMS["genitor"]
FRACTAL, TWIN = "fractal", "twin"
MAP_NAMES = (
    f"a seed or {FRACTAL}, either with :LEVELS for 1 to {LEVEL_COUNT.high} levels; "
    f"{TWIN}, {', '.join(PRESETS)}; or a PNG, JPEG, TIFF, .npy or CSV file"
)


def algorithm_named(name: str) -> Algorithm:
    return ALGORITHMS[ALGORITHM_NAMES.parse("algorithm", name)]


def applet_rules_for(algorithm: Algorithm) -> Algorithm:
    """The default rules; for a Genitor, with its population."""
    return Genitor(algorithm.population) if isinstance(algorithm, Genitor) else DEFAULT_ALGORITHM


def means_twin(name: str) -> bool:
    return name.strip().lower() == TWIN


def built_in_map(name: str) -> Landscape | None:
    """'28' is the fractal with that seed, '28:5' its first five levels, 'cone' a preset."""
    name = name.strip().lower()
    if name in PRESETS:
        return preset(name)
    seed, colon, levels = name.partition(":")
    try:
        count = LEVEL_COUNT.parse("levels", levels) if colon else LEVEL_COUNT.high
        return Landscape.fractal(None if seed == FRACTAL else SEED.parse("seed", seed), count)
    except InputError:
        return None


def map_named(name: str) -> Terrain:
    """Whatever `--map` takes."""
    if landscape := find_twin_peaks() if means_twin(name) else built_in_map(name):
        return Terrain(landscape, [])
    if Path(name).suffix[1:2].isalpha():
        return open_terrain(name)
    raise InputError(f"there is no map {name!r}; give {MAP_NAMES}")
