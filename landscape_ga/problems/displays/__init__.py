"""How problems are pictured and spoken of. `display_of` is the one place that tells them apart."""

from landscape_ga.core import Problem
from landscape_ga.problems.displays.display import Display
from landscape_ga.problems.displays.surface import SurfaceDisplay
from landscape_ga.problems.displays.survey import is_surface
from landscape_ga.problems.displays.terrain import TerrainDisplay
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.checkerboard import Checkerboard
from landscape_ga.problems.objectives.functions import RealFunction
from landscape_ga.problems.objectives.matching import Matching
from landscape_ga.problems.objectives.own import Function
from landscape_ga.problems.objectives.strings import Load


def display_of(problem: Problem) -> Display:
    match problem:
        case Landscape():
            return TerrainDisplay(problem)
        case RealFunction(dimensions=2):
            return SurfaceDisplay(problem)
        case Function() if is_surface(problem):
            return SurfaceDisplay(problem)
        case Checkerboard():
            return Display(problem, sheet="board")
        case Matching():
            return Display(problem, sheet="match")
        case Load(target=target):
            return Display(problem, target=target)
    return Display(problem)
