"""Reading a JSON file field by field, so that each mistake is reported with its place."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from landscape_ga.core import InputError, fill, tr
from landscape_ga.settings import Choice, Real, Setting, Whole

MOST_BYTES = 2_500_000_000  # four populations of 10 million real genes, as the program saves them


class JsonValue:
    """A value, and where in the file it stands. One that is missing or null is false."""

    def __init__(self, value: Any, place: str = "") -> None:
        self.value, self.place = value, place

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> JsonValue:
        return JsonValue(self._fields().get(key), f"{self.place}, {key}".removeprefix(", "))

    def fail(self, fault: str) -> NoReturn:
        raise InputError(f"{self.place or 'the file'} {fault if self else 'is missing'}")

    def only(self, keys: Collection[str]) -> JsonValue:
        """Refuse any other field, since a misspelt one would be ignored without a word."""
        if unknown := [key for key in self._fields() if key not in keys]:
            self.fail(f"has no field {unknown[0][:40]!r}; it takes: {', '.join(keys) or 'none'}")
        return self

    def read(self, allowed: Whole | Real | Choice | Setting, default: Any = ...) -> Any:
        if not self and default is not ...:
            return default
        try:
            return allowed.check(self.place, self.value)
        except InputError:
            rule = allowed.allowed if isinstance(allowed, Setting) else allowed
            self.fail(f"must be {rule}, not {json.dumps(self.value)[:40]}")

    def flag(self) -> bool:
        if self and not isinstance(self.value, bool):
            self.fail("must be true or false")
        return bool(self.value)

    def text(self, longest: int) -> str:
        if not (isinstance(self.value, str) and 0 < len(self.value) <= longest):
            self.fail(f"must be a text of 1 to {longest:,} characters")
        return self.value

    def items(self, noun: str, fewest: int = 0, most: int = 100_000) -> list[JsonValue]:
        """The entries of a list, each with a place such as "page 3"."""
        values = self.value if self else []
        if not (isinstance(values, list) and fewest <= len(values) <= most):
            self.fail(f"must be a list of {fewest:,} to {most:,} entries")
        outer = self.place.rpartition(", ")[0]
        return [
            JsonValue(value, f"{outer}, {noun} {number}".removeprefix(", "))
            for number, value in enumerate(values, 1)
        ]

    @contextmanager
    def to_blame(self) -> Iterator[None]:
        """Put this value's place before the message of any `InputError` raised inside."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.place}: {error}") from None

    def _fields(self) -> dict[str, Any]:
        if self and not isinstance(self.value, dict):
            self.fail("must be an object, in braces")
        return self.value or {}


def is_document(path: Path) -> bool:
    """Whether it begins as JSON does. A scenario can be saved under any name."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        start = file.read(4000)
    return start.decode(json.detect_encoding(start), "replace").lstrip().startswith("{")


def read_document(path: Path, newest: Mapping[str, int]) -> JsonValue:
    """`newest` has the latest version of each kind of file that will do, such as "scenario"."""
    kinds = " or ".join(newest)
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"it is larger than any {kinds}; the limit is {MOST_BYTES / 10**9} GB")
    if not is_document(path):
        raise InputError(f"it is damaged, or no {kinds} (it does not begin with a brace)")
    try:
        content = json.loads(path.read_bytes())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        text = tr("line {0} has a letter in an old encoding; save as UTF-8")
        raise InputError(fill(text, line)) from None
    except json.JSONDecodeError as error:
        where = f"{error.msg}, line {error.lineno}, column {error.colno}"
        raise InputError(f"it is damaged, or no {kinds} ({where})") from None
    except ValueError, RecursionError:
        raise InputError(f"it is damaged, or no {kinds}") from None
    formats = {f"landscape-ga {kind}": version for kind, version in newest.items()}
    document = JsonValue(content if isinstance(content, dict) else {})
    if not (known := formats.get(str(document["format"].value))):
        names = " or ".join(map(json.dumps, formats))
        raise InputError(f"it is no {kinds}: its format field is not {names}")
    if (version := document["version"].read(Whole(1, 10**9))) > known:
        raise InputError(
            f"it is from a newer landscape-ga (format {version}; this one reads up to {known}); "
            "update the program"
        )
    return document
