"""Choosing a bug to ask about, and the side of a race to look at."""

from bisect import bisect, bisect_left

import numpy as np

from landscape_ga.core import Bug, Point
from landscape_ga.replay import Timeline
from landscape_ga.state.experiment import Experiment

MOST_ON_POINT = 1000  # that clicks turn through


class Selection:
    """Sets `view.side` and `view.chosen`, and knows whether the choice is still news."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment, self._view = experiment, experiment.view
        self.chosen_at: tuple[int, int] | None = None  # the moment and beat at which it was picked

    @property
    def is_fresh(self) -> bool:
        """Whether the run still stands where it did when the bug was chosen."""
        playback = self._experiment.playback
        return playback is not None and self.chosen_at == (playback.cursor, playback.lead)

    def look_at(self, side: int) -> None:
        if side != self._view.side and side < len(self._experiment.scenario.algorithms):
            self._view.side, self._view.chosen = side, None

    def choose(self, bug: Bug | None) -> None:
        playback = self._experiment.playback
        self._view.chosen = bug
        self.chosen_at = (playback.cursor, playback.lead) if playback else None

    def choose_at(self, point: Point | None) -> None:
        """Picking the same point again turns to the next bug on it."""
        timeline, chosen = self._experiment.timeline, self._view.chosen
        there = bugs_at(point, timeline) if point and timeline else []
        after = there.index(chosen) + 1 if chosen in there else 0
        self.choose(there[after % len(there)] if there else None)

    def choose_by_rank(self, upward: bool) -> None:
        """The next bug up or down; at first the lowest or the highest, and past the end none."""
        if self._experiment.settled and (timeline := self._experiment.timeline):
            bugs, chosen = timeline.run.search.bugs, self._view.chosen
            if upward:
                index = bisect(bugs, chosen) if chosen else 0
            else:
                index = (bisect_left(bugs, chosen) if chosen else len(bugs)) - 1
            self.choose(bugs[index] if 0 <= index < len(bugs) else None)


def bugs_at(point: Point, timeline: Timeline) -> list[Bug]:
    """The marked ones first, then the living from the best and youngest."""
    run, display, (x, y) = timeline.run, timeline.display, point
    bugs = run.search.bugs
    rows = np.flatnonzero(display.cells(bugs) == y * display.map.columns + x)
    marked = timeline.event and timeline.event.subject, run.best if run.stopped else None
    there = [bug for bug in marked if bug and display.place(bug.genome) == point]
    living = [bugs[row] for row in rows[::-1][:MOST_ON_POINT].tolist()]
    return list(dict.fromkeys(there + living))
