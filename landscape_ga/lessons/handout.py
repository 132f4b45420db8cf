"""A lesson or an exercise sheet to take away, as plain data: texts, and pictures as JPEG."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """A picture, and what it shows for those who cannot see it."""

    jpeg: bytes
    width: int
    height: int
    description: str


class Part(NamedTuple):
    """A page as it first shows, or its answer."""

    text: str
    figures: Sequence[Figure] = ()  # of an answer: only if they are new
    code: str = ""
    notes: str = ""


class Section(NamedTuple):
    """One page of a lesson, or one exercise."""

    heading: str
    part: Part
    question: str = ""
    answer: Part | None = None


class Handout(NamedTuple):
    """With `for_teacher`, answers are open and notes are given."""

    title: str
    sections: Sequence[Section]
    for_teacher: bool
    introduction: str = ""
