"""What all algorithms have in common, and what the baselines share."""

from collections.abc import Sequence
from typing import Any, ClassVar

from landscape_ga.algorithms.operators.encodings import random_founders
from landscape_ga.algorithms.operators.ranking import Ranking
from landscape_ga.core import PIECE, USUAL_SPEED, Bug, Coding, Founding, OwnCode, Problem, World
from landscape_ga.settings import Settings, settings_of, values_of


class Algorithm(Settings):
    """An algorithm's settings. `start` makes the `Search` that follows them."""

    search: ClassVar[Any]
    baseline: ClassVar[bool] = False  # it has no end of its own, and serves to judge another
    usual_speed: ClassVar[float] = USUAL_SPEED  # evaluations a second, at which its character shows
    population: int = 1

    @property
    def repeats_everywhere(self) -> bool:
        """Whether a seed gives the same run on every machine, rounding aside."""
        return True

    @property
    def is_sized(self) -> bool:
        """Whether the user says how many bugs it has, and can place them."""
        return "population" in settings_of(self)

    @property
    def own_code(self) -> Sequence[OwnCode]:
        """The user's functions in it."""
        return [each for each in values_of(self).values() if isinstance(each, OwnCode)]

    def recorded_numbers(self, problem: Problem) -> int:
        """How many its own code adds to a recording with each evaluation, at most."""
        return 0

    @property
    def each_island(self) -> Sequence[Algorithm]:
        return ()

    def band(self) -> tuple[int, int] | None:
        """The fewest and the most ones that a column of bits may have, if that is limited."""
        return None

    def coding(self, problem: Problem) -> Coding | None:
        """None if it works on the problem's own genomes."""
        return None

    def founding(self, world: World) -> Founding:
        """The first bugs, as a list."""
        founders: list[Bug] = []
        if coding := self.coding(world.problem):
            batch = yield from random_founders(coding, self.population, world)
            for start in range(0, len(batch), PIECE):
                founders += batch[start : start + PIECE]
                yield None
            return founders
        scattered = (
            world.problem.space.random_genome(world.random) for _ in range(self.population)
        )
        for count, genome in enumerate(world.starting_points(self.population) or scattered, 1):
            founders.append(world.measure(genome))
            if count % PIECE == 0 or world.problem.own_code:  # which may be slow
                yield None
        return founders

    def start(self, founders: Sequence[Bug], world: World) -> Any:
        return self.search(founders, self, world)


class BaselineSearch(Ranking):
    """It never forgets its best point, which is therefore its result. Only a budget ends it."""

    birth, has_population = None, False

    def keep(self, newcomer: Bug, *wanted: Bug | None) -> list[Bug]:
        """Keep only the wanted bugs, and return the others."""
        everyone = [*self.bugs, newcomer]
        self.bugs[:] = sorted([bug for bug in everyone if bug in wanted])
        return [bug for bug in everyone if bug not in wanted]
