"""Which hill has won how often."""

from collections import Counter, defaultdict

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.engine import WINNERS, Start
from landscape_ga.replay import Timeline

type Winners = dict[tuple[Algorithm, Start], dict[int, str]]  # and then by seed


class Tally:
    """The winners of the runs on one map, by their rules and their own founders."""

    def __init__(self) -> None:
        self.winners: Winners = defaultdict(dict)

    def note(self, timelines: list[Timeline]) -> None:
        """By seed, so that a replay counts once. A run whose rules changed counts for neither."""
        for timeline in timelines:
            run = timeline.run
            if timeline.winner is not None and not run.changed_midway:
                self.winners[run.algorithm, run.start][run.seed] = WINNERS[timeline.winner]

    def wins(self, algorithm: Algorithm, start: Start) -> Counter[str]:
        """By a hill's letter, or `both`."""
        return Counter(self.winners[algorithm, start].values())
