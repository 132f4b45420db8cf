"""How the values of a problem are put into words."""

from landscape_ga.core.language import fill, number, tr
from landscape_ga.core.problem import Problem


class Wording:
    """The part of a problem's display that the caption of a step needs. This one has no heights."""

    has_map = False

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    def pick[Text](self, of_heights: Text, of_values: Text) -> Text:
        """The one of two ways to say it that fits the problem."""
        return of_values

    def value(self, fitness: float) -> str:
        return number(self.problem.value(fitness))

    def average(self, value: float) -> str:
        """A mean of true values. Heights are whole, and so is their mean on screen."""
        return number(value)

    def named(self, fitness: float) -> str:
        """Such as "height 76"."""
        return fill(self.pick(tr("height {0}"), tr("value {0}")), self.value(fitness))

    def at(self, fitness: float) -> str:
        """Such as "at height 76"."""
        return fill(self.pick(tr("at height {0}"), tr("at {0}")), self.value(fitness))
