"""Colour a square board with four colours, so that no two neighbours are alike."""

from dataclasses import dataclass
from functools import cached_property

from landscape_ga.core import Array, Space
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import Whole, setting


@dataclass(frozen=True)
class Checkerboard(Objective):
    """Four colours on a board. Each pair of neighbours that differ scores 1."""

    name, title = "checkerboard", "Checkerboard"
    evaluations, usual_speed = 100 * 1501, 400

    size: int = setting(10, Whole(2, 40), "Size", "Cells along each side.")

    @cached_property
    def space(self) -> Space:
        return Space.of(self.size**2, 0, 4, bits=2, unit=2)  # a colour's two bits stay together

    @cached_property
    def optimum(self) -> float:
        return 2 * self.size * (self.size - 1)

    def clashes(self, colours: Array) -> tuple[Array, Array]:
        """[board, row, column]: is a cell like the one to its right, and like the one below?"""
        boards = colours.reshape(-1, self.size, self.size)
        return boards[:, :, :-1] == boards[:, :, 1:], boards[:, :-1] == boards[:, 1:]

    def evaluate(self, colours: Array) -> Array:
        across, down = self.clashes(colours)
        return self.optimum - across.sum(axis=(1, 2)) - down.sum(axis=(1, 2))
