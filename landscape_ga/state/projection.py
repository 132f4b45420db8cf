"""Bugs and steps of a function of two variables, moved onto the grid of its map for drawing."""

from dataclasses import fields, replace
from typing import Any

import numpy as np

from landscape_ga.core import Batch, Bug, Coded, Genome, Turn
from landscape_ga.core.events import Born, Measured, Removed
from landscape_ga.core.turns import Climbed, Modelled
from landscape_ga.problems.objectives.functions import RealFunction


def on_map(thing: Any, function: RealFunction) -> Any:
    """A copy of a bug, a batch or an event. Anything else stays as it is."""
    match thing:
        case Bug():
            return thing._replace(genome=_placed(thing.genome, function))
        case Batch():
            return replace(thing, values=function.places(thing.values))
        case tuple() | list():
            return type(thing)(on_map(each, function) for each in thing)
        case Turn() | Born() | Removed() | Measured():
            names = [field.name for field in fields(thing) if field.name != "unmutated"]
            parts = {name: on_map(getattr(thing, name), function) for name in names}
            return replace(thing, **parts | _positions(thing, function))
    return thing


def _positions(event: Any, function: RealFunction) -> dict[str, Any]:
    match event:
        case Born() if event.unmutated:
            return {"unmutated": _placed(event.unmutated, function)}
        case Modelled():
            axes = function.spots(event.axes) - function.spots(np.zeros(2))
            return {"centre": function.spots(event.centre), "axes": axes}
        case Climbed():
            return {"paths": tuple(map(function.places, event.paths))}
    return {}


def _placed(genome: Genome, function: RealFunction) -> Genome:
    point = function.place(genome)
    return Coded.of(point, genome.genes) if isinstance(genome, Coded) else point
