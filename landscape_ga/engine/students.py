"""A map and a seed for each student, from a name or a number. They are never to change."""

from hashlib import sha256
from typing import NamedTuple
from unicodedata import category, normalize

from landscape_ga.core import InputError, Problem, fill, tr
from landscape_ga.engine.twin_peaks import TWIN_PEAKS
from landscape_ga.problems.landscape import Landscape

LONGEST_NAME = 100


class Student(NamedTuple):
    """Letter case and spaces make no difference to what is derived from the name."""

    name: str

    @classmethod
    def named(cls, text: str) -> Student:
        visible = "".join(each for each in text if category(each) != "Cf")  # as pasted names have
        name = " ".join(visible.split())
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            text = tr("a student's name or number has 1 to {0} letters, digits and signs")
            raise InputError(fill(text, LONGEST_NAME))
        return cls(name)

    @property
    def seed(self) -> int:
        return self._number("seed")

    @property
    def map(self) -> Landscape:
        return Landscape.fractal(self._number("map"))

    @property
    def twin_peaks(self) -> Landscape:
        return Landscape.fractal(TWIN_PEAKS[self._number("map") % len(TWIN_PEAKS)])

    def owns(self, problem: Problem | None) -> bool:
        is_fractal = isinstance(problem, Landscape) and problem.built_in
        return is_fractal and getattr(problem, "name", None) == self._number("map")

    def _number(self, purpose: str) -> int:
        key = "".join(normalize("NFKC", normalize("NFKC", self.name).upper().casefold()).split())
        return 1 + int.from_bytes(sha256(f"{purpose} {key}".encode()).digest()) % 999_999
