"""What a lesson is made of."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from landscape_ga.core.assets import ASSETS
from landscape_ga.storage.scenarios.contents import SavedScenario
from landscape_ga.trials import Plan

LESSON_VERSION = 2
ENDS = "ends"  # the chart of trials that shows where they ended


class Action(NamedTuple):
    """One thing that a slide does, such as a step."""

    kind: str
    value: Any
    place: str  # in the file


@dataclass(frozen=True)
class Slide:
    """What one press of Next brings: a page, or the answer to its question."""

    page: int  # from 1
    text: str
    question: str
    is_answer: bool
    scenario: SavedScenario | None  # None: it goes on from the slide before
    actions: tuple[Action, ...]
    chart: str | None
    trials: Plan | None
    keeps_guesses: bool  # those that the class made in the fog
    before: tuple[Action, ...] = ()  # that lead up to it, and are never played for the class
    notes: str = ""  # for the speaker
    code: str = ""  # only to be shown


@dataclass(frozen=True)
class Lesson:
    """A title and its slides, read from a file."""

    title: str
    slides: tuple[Slide, ...]
    path: Path

    @property
    def is_built_in(self) -> bool:
        return self.path in own_lessons().values()

    @property
    def pages(self) -> int:
        return self.slides[-1].page

    def following(self) -> Path | None:
        """The next of the program's own lessons, if this is one of them."""
        paths = list(own_lessons().values())
        later = paths[paths.index(self.path) + 1 :] if self.is_built_in else []
        return later[0] if later else None


def own_lessons() -> dict[str, Path]:
    """By name, in the order of the numbers that their files begin with."""
    paths = sorted((ASSETS / "lessons").glob("*.json"))
    return {path.stem.partition("-")[2]: path for path in paths}
