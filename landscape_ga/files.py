"""Where the program's own files are, and reading and writing so that a failure loses nothing."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from landscape_ga.core import InputError
from landscape_ga.language import fill, tr

# Installing moves assets/ into the package. In a checkout it lies beside it.
_PACKAGE = Path(__file__).parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
TRANSLATIONS = ASSETS / "translations"


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in TRANSLATIONS.glob("*.qm"))]


def printable(text: str) -> str:
    """A name from a file must not steer a terminal."""
    return "".join(each if each.isprintable() else "?" for each in text)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever goes wrong inside is reported with the file's name."""
    try:
        path.stat()
        if not path.is_file():
            raise InputError(tr("it is no ordinary file"))
        yield
    except InputError as error:
        cause = str(error)
    except OSError as error:
        cause = fill(tr("{}; check its name and who may read it"), error.strerror)
    except MemoryError:
        cause = tr("there is not enough memory; make it smaller")
    else:
        return
    raise InputError(fill(tr("cannot open {0!r}: {1}"), str(path), printable(cause))) from None


class _Abandoned(Exception):
    """Gives up a draft, and leaves the file alone."""


def check_writable(path: Path) -> None:
    """So that a bad path is refused before long work is done for it."""
    with suppress(_Abandoned), replacing(path):
        raise _Abandoned


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.buffer.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """The file changes only once its new content is complete."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(
                fill(tr("cannot write {0!r}: it is no ordinary file; name a file"), str(path))
            )
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(
                fill(tr("cannot write {0!r}: it is read-only; choose another name"), str(path))
            )
        target = path.resolve()
        draft = target.with_name(f".landscape-ga-{os.urandom(8).hex()}.part")
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave an empty file in its place
            with suppress(OSError):  # there may be no old file, or no modes on this disk
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        text = tr("cannot write {0!r}: {1}; close it in other programs, or choose another folder")
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            text = tr("cannot write {0!r}: {1}; make room on the disk, or choose another one")
        raise InputError(fill(text, str(path), error.strerror)) from None
