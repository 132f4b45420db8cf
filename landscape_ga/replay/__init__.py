"""Going back in a run, and the records behind its charts."""

from landscape_ga.replay.census import Census, Milestone
from landscape_ga.replay.history import History
from landscape_ga.replay.series import Figures
from landscape_ga.replay.timeline import Bookmark, Timeline
