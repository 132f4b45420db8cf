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
from landscape_ga.core.details import Lineage, Odds, Roles
from landscape_ga.core.errors import InputError
from landscape_ga.core.events import Context, Event, Measured, Turn
from landscape_ga.core.language import fill, number, tr, tr_noop
from landscape_ga.core.painter import Mark, Painter
from landscape_ga.core.problem import HOPELESS, Problem
from landscape_ga.core.space import Point, Random, Space
from landscape_ga.core.tasks import Task, Work, complete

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
    "Context",
    "Event",
    "Founding",
    "Genome",
    "InputError",
    "Lineage",
    "Mark",
    "Measured",
    "Odds",
    "Painter",
    "Point",
    "Problem",
    "Random",
    "Roles",
    "Settings",
    "Space",
    "Task",
    "Turn",
    "Work",
    "World",
    "complete",
    "fill",
    "number",
    "tr",
    "tr_noop",
]
