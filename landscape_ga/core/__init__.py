"""What all parts share: bugs, events, problems and algorithms in general, errors, language."""

from landscape_ga.core.algorithm import (
    PIECE,
    USUAL_SPEED,
    Algorithm,
    Coding,
    Founding,
    Settings,
    World,
)
from landscape_ga.core.bugs import Array, Batch, Bug, Coded, Genome
from landscape_ga.core.errors import InputError
from landscape_ga.core.events import Event
from landscape_ga.core.language import fill, number, tr
from landscape_ga.core.problem import HOPELESS, Point, Problem, Random
from landscape_ga.core.tasks import Task, Work, complete
from landscape_ga.core.turns import Turn

__all__ = [
    "HOPELESS",
    "PIECE",
    "USUAL_SPEED",
    "Algorithm",
    "Array",
    "Batch",
    "Bug",
    "Coded",
    "Coding",
    "Event",
    "Founding",
    "Genome",
    "InputError",
    "Point",
    "Problem",
    "Random",
    "Settings",
    "Task",
    "Turn",
    "Work",
    "World",
    "complete",
    "fill",
    "number",
    "tr",
]
