"""Freeing the bugs of a large run at once would stall the window, so they go a few at a time."""

from collections.abc import Sequence

from landscape_ga.core import Bug
from landscape_ga.core.blocked_list import MANY, BlockedList
from landscape_ga.replay import Timeline

AT_A_TIME = 15_000


class Scrap:
    """Holds on to large runs, and to their bugs once they are no longer on show."""

    def __init__(self) -> None:
        self._held: list[Timeline] = []
        self._bugs: list[Bug] = []

    def is_due(self, on_show: Sequence[Timeline]) -> bool:
        return bool(self._bugs) or self._held != _large(on_show)

    def tidy(self, on_show: Sequence[Timeline]) -> None:
        del self._bugs[-AT_A_TIME:]
        for timeline in self._held:
            if timeline not in on_show:
                self._bugs += timeline.run.search.bugs
                if isinstance(founders := timeline.run.founders, list):
                    self._bugs += founders
        self._held = _large(on_show)


def _large(timelines: Sequence[Timeline]) -> list[Timeline]:
    large = (each for each in timelines if each.run.size >= MANY)
    return [each for each in large if isinstance(each.run.search.bugs, BlockedList)]
