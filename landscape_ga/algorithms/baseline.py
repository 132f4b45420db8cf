"""What the simple searches share that a genetic algorithm has to beat."""

from typing import ClassVar

from landscape_ga.core import Born, Bug, World


class Baseline:
    baseline: ClassVar[bool] = True
    population = 1


class BaselineSearch:
    """It never forgets its best point, which is therefore its result. Only a budget ends it."""

    def __init__(self, founders: list[Bug]) -> None:
        self.bugs = sorted(founders)
        self.birth: Born | None = None

    def keep(self, newcomer: Bug, *wanted: Bug | None) -> list[Bug]:
        """Keep only the wanted bugs, and return the others."""
        everyone = [*self.bugs, newcomer]
        self.bugs[:] = sorted([bug for bug in everyone if bug in wanted])
        return [bug for bug in everyone if bug not in wanted]

    def reason_to_stop(self, world: World) -> str | None:
        return None

    def adopt(self, rules: object, world: World) -> None:
        """There are no settings."""
