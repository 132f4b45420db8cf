"""When a search is over. Whatever the rule, the run's budget ends it too."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from landscape_ga.core import Bug, World


@dataclass
class Ending:
    """The tests for a search's end, with what they need to remember."""

    target: float
    patience: int
    since: int  # the evaluation from which these rules have been in force
    stray: Bug | None = None  # last seen apart from the lowest bug

    def level(self, bugs: list[Bug], world: World) -> bool:
        return bugs[0].fitness == bugs[-1].fitness

    def on_one_point(self, bugs: list[Bug], world: World) -> bool:
        """While the stray that we know of lives, there is no need to look through them all."""
        place, stray = bugs[0].genome, self.stray
        if not (stray and stray.genome != place and _is_among(stray, bugs)):
            self.stray = next((bug for bug in reversed(bugs) if bug.genome != place), None)
        return self.stray is None

    def at_target(self, bugs: list[Bug], world: World) -> bool:
        return world.best.fitness >= self.target

    def stalled(self, bugs: list[Bug], world: World) -> bool:
        return world.evaluations - max(world.best.id, self.since) >= self.patience


def _is_among(bug: Bug, bugs: list[Bug]) -> bool:
    return bug <= bugs[-1] and bugs[bisect_left(bugs, bug)] == bug


class End(NamedTuple):
    test: Callable[[Ending, list[Bug], World], bool]
    help: str


ENDS = {
    "level": End(Ending.level, "When all bugs stand at the same height."),
    "point": End(Ending.on_one_point, "When all bugs stand on one point."),
    "target": End(Ending.at_target, "When a bug has reached the target."),
    "stall": End(Ending.stalled, "When no new best has come for many births."),
}
