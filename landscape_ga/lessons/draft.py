"""A lesson that is being written, with undo."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from landscape_ga.core import Work, fill, tr
from landscape_ga.lessons.lesson import LESSON_VERSION
from landscape_ga.lessons.pages import Page
from landscape_ga.lessons.reading import LONGEST_NOTES, LONGEST_TEXT, LONGEST_TITLE, MOST_PAGES
from landscape_ga.storage.files import replacing, syncing


class Version(NamedTuple):
    """All that undo brings back."""

    title: str = ""
    pages: tuple[Page, ...] = ()


class Draft:
    """Its versions never change, and so undo only has to keep them."""

    def __init__(self, version: Version | None = None, path: Path | None = None) -> None:
        self.now = self.saved = version or Version()
        self.path = path  # that it came from, or was saved as
        self.current = 0  # the page being edited
        self._earlier: list[tuple[Version, int]] = []
        self._later: list[tuple[Version, int]] = []
        self._typing: object = None  # in which field; it is undone as one edit

    @property
    def page(self) -> Page | None:
        return self.now.pages[self.current] if self.now.pages else None

    @property
    def is_unsaved(self) -> bool:
        return bool(self.now.pages) and self.now != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def rename(self, title: str) -> None:
        self._become(self.now._replace(title=title), self.current, "title")

    def add(self, page: Page) -> None:
        """After the current one."""
        pages = [*self.now.pages]
        pages.insert(place := min(self.current + 1, len(pages)), page)
        self._arrange(pages, place)

    def change(self, **fields: Any) -> None:
        pages = [*self.now.pages]
        pages[self.current] = replace(pages[self.current], **fields)
        is_typed = all(isinstance(each, str) for each in fields.values())
        self._arrange(pages, self.current, (self.current, *fields) if is_typed else None)

    def move(self, places: int) -> None:
        pages = [*self.now.pages]
        if 0 <= (place := self.current + places) < len(pages):
            pages.insert(place, pages.pop(self.current))
            self._arrange(pages, place)

    def delete(self) -> None:
        pages = [page for place, page in enumerate(self.now.pages) if place != self.current]
        self._arrange(pages, max(min(self.current, len(pages) - 1), 0))

    def undo(self) -> None:
        self._turn(self._earlier, self._later)

    def redo(self) -> None:
        self._turn(self._later, self._earlier)

    def fault(self) -> tuple[int, str] | None:
        """The first page that keeps it from being a lesson, and why."""
        if not 0 < len(self.now.pages) <= MOST_PAGES:
            return 0, tr("A lesson has 1 to {0} pages.", MOST_PAGES)
        for place, page in enumerate(self.now.pages):
            if bool(page.question.strip()) != bool(page.answer.strip()):
                return place, tr("Page {0} needs both a question and its answer.", place + 1)
            longest = max(map(len, (page.text, page.question, page.answer)))
            if longest > LONGEST_TEXT or len(page.notes) > LONGEST_NOTES:
                text = tr("Page {0} is too long: a text can have {1} characters, and notes {2}.")
                return place, fill(text, place + 1, LONGEST_TEXT, LONGEST_NOTES)
        return None

    def _arrange(self, pages: list[Page], current: int, typing: object = None) -> None:
        self._become(self.now._replace(pages=tuple(pages)), current, typing)

    def _become(self, version: Version, current: int, typing: object) -> None:
        if typing is None or typing != self._typing:
            self._earlier.append((self.now, self.current))
        self.now, self.current, self._typing, self._later = version, current, typing, []

    def _turn(self, source: list[tuple[Version, int]], other: list[tuple[Version, int]]) -> None:
        if source:
            other.append((self.now, self.current))
            (self.now, self.current), self._typing = source.pop(), None


def writing_lesson(version: Version, path: Path) -> Work[None]:
    """With a line for each field of a page."""
    title = version.title.strip()[:LONGEST_TITLE] or tr("My lesson")
    head = {"format": "landscape-ga lesson", "version": LESSON_VERSION, "title": title}
    with replacing(path) as file:
        file.write("{\n" + "".join(f"  {_entry(*each)},\n" for each in head.items()))
        file.write('  "pages": [')
        for place, page in enumerate(version.pages):
            lines = ",\n".join(f"      {_entry(*each)}" for each in page.fields().items())
            file.write(f"{',' * bool(place)}\n    {{\n{lines}\n    }}")
            yield place / len(version.pages)
        file.write("\n  ]\n}\n")
        yield from syncing(file)


def _entry(key: str, value: object) -> str:
    return f'"{key}": {json.dumps(value, ensure_ascii=False)}'
