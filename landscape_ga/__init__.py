"""A genetic algorithm that you can watch. Importing this package loads no Qt.

>>> land = Landscape.fractal(seed=7)
>>> run = Run(land, Genitor(population=100), seed=1).finish()
>>> run.stopped
'level'
"""

from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.core import Born, Bug, InputError, Removed
from landscape_ga.problems.landscape import Landscape
from landscape_ga.runs.run import Run

__version__ = "0.1.0"
__all__ = ["Born", "Bug", "Genitor", "InputError", "Landscape", "Removed", "Run"]
