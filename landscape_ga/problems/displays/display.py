"""The display of a problem that has no map."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from landscape_ga.core import (
    Array,
    Bug,
    Genome,
    Point,
    Problem,
    Wording,
    fill,
    genomes_of,
    number,
    tr,
    tr_noop,
)
from landscape_ga.problems.camps import Camps
from landscape_ga.problems.hills import Hill, Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.objectives.objective import Objective

NO_MAP = Landscape(np.zeros((3, 4), int))  # all bugs stand on its first point


class Display(Wording):
    """How a problem is pictured, and the words for it. Subclasses have a map.

    Every display has a `map` on which it can `place` a genome, if only on a single point, so that
    the records of a run need not care. Without a real one, the canvas paints a `sheet`.
    """

    terrain: Landscape | None = None  # the problem itself, if it has heights and hills
    map = NO_MAP
    kind, quantity = tr_noop("Problem"), tr_noop("Value")
    picture_name = tr_noop("the population")
    usual_rules = tr_noop("the paper's rules")
    reset_rules = tr_noop("Back to the paper's rules")
    variance_title = tr_noop("Variance of the bugs' values")
    optimum_tag = tr_noop("minimum {height}")
    ready_hint = tr_noop("Press Population. Landscape leads back to a map.")

    def __init__(self, problem: Problem, sheet: str = "genes", target: int | None = None) -> None:
        """`target` is a number that the bits of a genome should spell."""
        super().__init__(problem)
        self.sheet, self.target = sheet, target
        if problem.own_code:  # which has no paper
            self.usual_rules = tr_noop("the usual rules")
            self.reset_rules = tr_noop("Back to the usual rules")

    # Where the bugs stand

    @property
    def hills(self) -> Hills:
        """Only a terrain's hills are told apart; any other map counts as one."""
        return Hills([Hill("A", (0, 0), 0, 0)], np.zeros(self.map.heights.shape, np.uint8))

    @property
    def camps(self) -> Camps | None:
        return self.terrain.camps if self.terrain else None

    def spots(self, values: Array) -> Array:
        """Real variables on the map, between its points."""
        return values

    def places(self, values: Array) -> Array:
        """The points of the map at which these genomes stand, a row each."""
        return np.zeros((len(values), 2), int)

    def place(self, genome: Genome) -> Point:
        return 0, 0

    def genome_at(self, point: Point) -> Genome:
        """The reverse of `place`."""
        return point

    def cells(self, bugs: Sequence[Bug] | None) -> Array:
        """Their points' numbers in reading order: y * columns + x."""
        if not (bugs and self.has_map):
            return np.zeros(len(bugs or ()), int)
        xs, ys = self.places(genomes_of(bugs)).T
        return ys * self.map.columns + xs

    def usual_speed(self, on_terrain: float) -> float:
        """Evaluations a second at which a run can be followed, given its algorithm's own."""
        return cast(Objective, self.problem).usual_speed

    # Charts

    @property
    def logarithmic(self) -> bool:
        """Whether its values go down towards 0, and so need such a scale."""
        return self.problem.sign < 0 and self.problem.goal <= 0

    @property
    def chart_title(self) -> str:
        if self.problem.sign > 0:
            return tr("Value; higher is better")
        return tr("Value; lower is better")

    @property
    def optimum_legend(self) -> str:
        return tr("optimum {value}") if self.problem.ends_at_goal else tr("planted {value}")

    def scale_label(self, height: int) -> str:
        """The label of a height on the colour bar."""
        return str(height)

    # Words

    def introduction(self) -> str:
        """The caption before there are bugs."""
        problem, aim = self.problem, tr("The planted match has an error of {value}.")
        if problem.optimum is None:
            aim = (
                tr("Higher values are better.")
                if problem.sign > 0
                else tr("Lower values are better.")
            )
        elif problem.ends_at_goal and problem.sign > 0:
            aim = tr("The highest value is {value}.")
        elif problem.ends_at_goal:
            aim = tr("The lowest value is {value}.")
        about = tr("Your own function.") if problem.own_code else tr(str(problem.__doc__))
        return f"{about} {fill(aim, value=problem.optimum or 0)}"

    def status(self, pointer: Point | None, height: int | None, foggy: bool) -> str:
        """For the status bar. `height` is that under the pointer, unless fog hides it."""
        problem, count = self.problem, self.problem.space.variables
        variables = tr("1 variable") if count == 1 else tr("{count} variables", count=count)
        if problem.optimum is None:
            return variables
        text = tr("planted {value}")
        if problem.ends_at_goal:
            text = tr("max {value}") if problem.sign > 0 else tr("min {value}")
        return f"{variables}   {fill(text, value=problem.optimum)}"

    @property
    def has_digits(self) -> bool:
        """Whether a genome reads as one string, as bits and a board's colours do."""
        space = self.problem.space
        return space.whole and space.bits <= 2 and not space.low.any()

    def genome_text(self, genome: Genome) -> str:
        return ("" if self.has_digits else ", ").join(map(number, genome))

    def column_names(self) -> list[str]:
        """In a table, for a genome and its value."""
        numbered = [f"x{place + 1}" for place in range(self.problem.space.variables)]
        return [*(["genes"] if self.has_digits else numbered), "value"]
