"""A genetic algorithm that you can watch. Importing this package loads no Qt.

>>> land = Landscape.fractal(seed=7)
>>> run = Run(land, Genitor(population=100), seed=1).finish()
>>> run.stopped
'level'
"""

lazy from landscape_ga.algorithms.births import Born, Removed
lazy from landscape_ga.algorithms.canonical import Canonical
lazy from landscape_ga.algorithms.climb import Climb
lazy from landscape_ga.algorithms.galco import Galco
lazy from landscape_ga.algorithms.garb import Garb
lazy from landscape_ga.algorithms.genitor import Genitor
lazy from landscape_ga.algorithms.hybrid import Hybrid
lazy from landscape_ga.algorithms.islands import Islands
lazy from landscape_ga.algorithms.optimiser import Optimiser
lazy from landscape_ga.algorithms.pmbga import Pmbga
lazy from landscape_ga.algorithms.random_search import RandomSearch
lazy from landscape_ga.core import Bug, InputError
lazy from landscape_ga.core.events import Measured, Turn
lazy from landscape_ga.engine import Run, algorithm_for, problem_named
lazy from landscape_ga.problems.landscape import Landscape
lazy from landscape_ga.problems.objectives.own import Function
lazy from landscape_ga.problems.presets import preset
lazy from landscape_ga.problems.terrain.files import open_terrain
lazy from landscape_ga.trials import run_trials
lazy from landscape_ga.ui.show import show

__version__ = "0.1.0"
__all__ = [
    "Born",
    "Bug",
    "Canonical",
    "Climb",
    "Function",
    "Galco",
    "Garb",
    "Genitor",
    "Hybrid",
    "InputError",
    "Islands",
    "Landscape",
    "Measured",
    "Optimiser",
    "Pmbga",
    "RandomSearch",
    "Removed",
    "Run",
    "Turn",
    "algorithm_for",
    "open_terrain",
    "preset",
    "problem_named",
    "run_trials",
    "show",
]
