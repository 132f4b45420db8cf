"""What can be exported, and the exports that are data and so need no Qt."""

from dataclasses import dataclass
from pathlib import Path

from landscape_ga.core import InputError, Work, tr
from landscape_ga.core.workers import in_worker
from landscape_ga.engine import NEVER
from landscape_ga.problems.terrain.files import WRITABLE, terrain_bytes
from landscape_ga.settings import Real, Whole
from landscape_ga.state import CHART_KINDS, Experiment
from landscape_ga.storage.files import replacing, syncing, writing_bytes
from landscape_ga.storage.run_tables import write_series, writing_births

SCALES, FRAMES, USUAL_FRAMES = Real(1, 4), Whole(2, 600), 150
SUFFIXES = {  # the first subject with a suffix is what that suffix means by itself
    "map": (".png", ".gif"),
    "step": (".gif", ".png"),
    **dict.fromkeys(["view", *CHART_KINDS], (".png",)),
    **dict.fromkeys(["births", "series"], (".csv",)),
    "terrain": WRITABLE,
}


@dataclass(frozen=True)
class Export:
    """What is to be saved, in which kind of file, and how large or how long."""

    what: str
    suffix: str
    scale: float = 1  # of a picture
    moments: tuple[int, int] = (0, NEVER)  # of a film of a stretch
    frames: int = USUAL_FRAMES
    light: bool = False  # the theme, where there is no window to take it from

    @property
    def suffixes(self) -> tuple[str, ...]:
        """The file suffixes that this export can be saved with."""
        return WRITABLE if self.what == "terrain" else (self.suffix,)

    @property
    def is_data(self) -> bool:
        return self.what in ("births", "series", "terrain")


def writing_data(experiment: Experiment, what: str, path: Path) -> Work[None]:
    if what == "terrain":
        if not (terrain := experiment.display.terrain):
            raise InputError(tr("this problem has no terrain to save; choose a map"))
        content = yield from in_worker(terrain_bytes, terrain.heights, path.suffix.lower())
        yield from writing_bytes(path, content)
        return
    if not experiment.timeline:
        raise InputError(tr("there is no population, so there are no {0}", what))
    with replacing(path) as file:
        if what == "births":
            yield from writing_births(experiment.timeline.run, file)
        else:
            write_series(experiment.timelines, file)
        yield from syncing(file)
