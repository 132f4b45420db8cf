"""Opening a scenario or a lesson without holding up the window."""

from pathlib import Path

from landscape_ga.core import Work
from landscape_ga.core.errors import reading
from landscape_ga.core.workers import in_worker
from landscape_ga.lessons.lesson import Lesson
from landscape_ga.lessons.reading import read_prepared
from landscape_ga.state.app_state import AppState
from landscape_ga.storage.scenarios.restoring import restoring

QUICK_BYTES = 400_000  # a smaller file is read in a frame or two


def opening(path: Path) -> Work[AppState | Lesson]:
    with reading(path):
        small = path.stat().st_size < QUICK_BYTES
    prepared = read_prepared(path) if small else (yield from in_worker(read_prepared, path))
    return prepared if isinstance(prepared, Lesson) else (yield from restoring(prepared))
