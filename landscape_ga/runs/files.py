"""Where the program's own files are, and how to write one so that a failure loses nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from landscape_ga.core import InputError

# Installing moves assets/ into the package. In a checkout it lies beside it.
_PACKAGE = Path(__file__).parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


class _Abandoned(Exception):
    """Gives up a draft, and leaves the file alone."""


def check_writable(path: Path) -> None:
    """So that a bad path is refused before long work is done for it."""
    with suppress(_Abandoned), replacing(path):
        raise _Abandoned


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"cannot write {str(path)!r}: it is no ordinary file; name a file")
        target = path.resolve()
        draft = target.with_name(f".landscape-ga-{os.getpid()}.part")
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                yield file
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise InputError(
            f"cannot write {str(path)!r}: {error.strerror}; choose a folder that you can write to"
        ) from None
