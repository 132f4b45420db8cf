"""Which hill has won how often."""

from collections import Counter, defaultdict

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.replay import Timeline


class Tally:
    """The winners of the runs on one map, by their rules."""

    def __init__(self) -> None:
        self._winners: dict[Algorithm, dict[int, int]] = defaultdict(dict)

    def note(self, timelines: list[Timeline]) -> None:
        """By seed, so that a replay counts once. A run whose rules changed counts for neither."""
        for timeline in timelines:
            if timeline.winner is not None and not timeline.run.changed_midway:
                self._winners[timeline.run.algorithm][timeline.run.seed] = timeline.winner

    def wins(self, algorithm: Algorithm, hills: int) -> list[int]:
        wins = Counter(self._winners[algorithm].values())
        return [wins[hill] for hill in range(hills)]
