"""Opening a scenario or a lesson without holding up the window."""

from pathlib import Path

from landscape_ga.files import reading
from landscape_ga.runs.errand import errand
from landscape_ga.runs.jobs import Work
from landscape_ga.runs.lessons.lesson import Lesson
from landscape_ga.runs.lessons.reading import read_prepared
from landscape_ga.runs.saved.replay import replaying
from landscape_ga.runs.workbench import Workbench

QUICK_BYTES = 400_000  # a smaller file is read in a frame or two


def opening(path: Path) -> Work[Workbench | Lesson]:
    with reading(path):
        small = path.stat().st_size < QUICK_BYTES
    prepared = read_prepared(path) if small else (yield from errand(read_prepared, path))
    return prepared if isinstance(prepared, Lesson) else (yield from replaying(prepared))
