"""The catalogue: the names by which users ask for algorithms, problems and maps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.algorithms.canonical import Canonical
from landscape_ga.algorithms.climb import Climb
from landscape_ga.algorithms.galco import Galco
from landscape_ga.algorithms.garb import Garb
from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.algorithms.hybrid import Hybrid
from landscape_ga.algorithms.islands import Islands
from landscape_ga.algorithms.pmbga import Pmbga
from landscape_ga.algorithms.random_search import RandomSearch
from landscape_ga.algorithms.rivals import RIVALS
from landscape_ga.core import InputError, Problem, in_quotes
from landscape_ga.engine.pairings import check_kinds, fitted, paper_for
from landscape_ga.engine.twin_peaks import twin_peaks
from landscape_ga.problems.duel import Duel, DuelSettings
from landscape_ga.problems.landscape import LEVEL_COUNT, Landscape
from landscape_ga.problems.objectives.checkerboard import Checkerboard
from landscape_ga.problems.objectives.functions import (
    Griewank,
    Rastrigin,
    RealFunction,
    Ridge,
    Rosenbrock,
    Schwefel,
    Sphere,
)
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.objectives.strings import F101, Deceptive, Hiff, Knapsack, RoyalRoad
from landscape_ga.problems.presets import PRESETS, preset
from landscape_ga.problems.terrain.files import Terrain, open_terrain
from landscape_ga.settings import SEED, Choice, Settings, check_known, departures, with_settings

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
    *RIVALS,
]
ALGORITHMS = {each.name: each for each in _ALL}
ALGORITHM_NAMES = Choice({each.name: str(each.__doc__) for each in _ALL})
DEFAULT_ALGORITHM = ALGORITHMS["genitor"]
_PAPERS: list[Objective] = [
    Sphere(),
    Rastrigin(),
    Griewank(),
    Schwefel(),
    Ridge(),
    Rosenbrock(),
    Deceptive(),
    Hiff(),
    RoyalRoad(),
    F101(),
    Knapsack(),
    Checkerboard(),
    Matching(),
]
PROBLEMS = {each.name: each for each in _PAPERS}
PROBLEM_NAMES = Choice({each.name: str(each.__doc__) for each in _PAPERS})
FRACTAL, TWIN, LANDSCAPE = "fractal", "twin", "landscape"
MAP_NAMES = (
    f"a seed or {FRACTAL}, either with :LEVELS for 1 to {LEVEL_COUNT.high} levels; "
    f"{TWIN}, {DuelSettings.name}, {', '.join(PRESETS)}; "
    "or a file: a picture, a table, an array or a GIS raster"
)


def problem_named(name: str, **settings: Any) -> Objective:
    problem = PROBLEMS[PROBLEM_NAMES.parse("problem", name)]
    check_known(problem, settings)
    return replace(problem, **settings)


def algorithm_for(problem: Problem, name: str | None = None, **settings: Any) -> Algorithm:
    """With the settings that are usual for a problem: its paper's or, on a map, the defaults."""
    check_kinds(problem)
    paper = paper_for(problem)
    algorithm = ALGORITHMS[ALGORITHM_NAMES.parse("algorithm", name or paper.first)]
    check_known(algorithm, settings)
    return replace(algorithm, **paper.settings_for(algorithm) | settings)


def algorithm_named(problem: Problem, name: str) -> Algorithm:
    """As window and command line take it. On an own function, `genitor` is plain `Genitor()`."""
    algorithm = algorithm_for(problem, name)
    is_plain = problem.own_code and isinstance(algorithm, Genitor)
    return fitted(problem, Genitor()) if is_plain else algorithm


def usual_rules(problem: Problem, algorithm: Algorithm) -> Algorithm:
    """The applet's or the paper's. The applet leaves the population to the user."""
    if (isinstance(problem, Landscape) or problem.own_code) and isinstance(algorithm, Genitor):
        return fitted(problem, Genitor(algorithm.population))
    return algorithm_for(problem)


def unusual(
    problem: Problem, algorithm: Algorithm, others: Sequence[Algorithm] = ()
) -> dict[str, Any]:
    """The settings that one would have to give, or that tell it from the others."""
    if problem.own_code and getattr(algorithm, "encoding", "") == "point":
        return departures(algorithm, others, {"removal": "worst"})
    return departures(algorithm, others, paper_for(problem).settings_for(algorithm))


def own_settings(problem: Problem) -> Settings | None:
    if isinstance(problem, Duel):
        return problem.settings
    return problem if isinstance(problem, Objective) else None


def with_own_settings(problem: Problem, texts: Mapping[str, str]) -> Problem:
    if isinstance(problem, Duel):
        return Duel(with_settings(problem.settings, texts))
    return with_settings(problem, texts) if isinstance(problem, Objective) else problem


def kind_of(problem: Problem) -> str:
    """Its name among `PROBLEMS`, or else `LANDSCAPE`."""
    return LANDSCAPE if isinstance(problem, Landscape) else problem.name


def means_twin(name: str) -> bool:
    return name.strip().lower() == TWIN


def built_in_map(name: str) -> Landscape | None:
    """'28' is the fractal with that seed, '28:5' its first five levels, 'cone' a preset.

    'duel:height_b=220,founders_a=0.7' is a duel with these settings.
    """
    name = name.strip().lower()
    if name in PRESETS:
        return preset(name)
    seed, colon, levels = name.partition(":")
    if seed == DuelSettings.name:
        pairs = (each.partition("=") for each in levels.split(",") if each)
        return Duel(with_settings(DuelSettings(), {key.strip(): text for key, _, text in pairs}))
    try:
        count = LEVEL_COUNT.parse("levels", levels) if colon else LEVEL_COUNT.high
        return Landscape.fractal(None if seed == FRACTAL else SEED.parse("seed", seed), count)
    except InputError:
        return None


def map_named(name: str) -> Terrain:
    """Whatever `--map` takes."""
    if landscape := twin_peaks() if means_twin(name) else built_in_map(name):
        return Terrain(landscape, [])
    if isinstance(PROBLEMS.get(name.lower()), RealFunction):
        raise InputError(f"for that function as a map, give --problem {name} --set dimensions=2")
    if Path(name).suffix[1:2].isalpha():
        return open_terrain(name)
    raise InputError(f"there is no map {in_quotes(name)}; give {MAP_NAMES}")
