"""Writing a file so that a failure loses nothing."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO
lazy from concurrent.futures import ThreadPoolExecutor, wait

from landscape_ga.core import PAUSE, WAITING, InputError, Work, complete, fill, in_quotes, tr


class _Abandoned(Exception):
    """Gives up a draft, and leaves the file alone."""


def check_writable(path: Path) -> None:
    """Try the path out, so that a bad one is refused before long work is done for it."""
    with suppress(_Abandoned), replacing(path):
        raise _Abandoned


def write_bytes(path: Path, content: bytes) -> None:
    complete(writing_bytes(path, content))


def writing_bytes(path: Path, content: bytes) -> Work[None]:
    with replacing(path) as file:
        file.buffer.write(content)
        yield from syncing(file)


def syncing(file: TextIO) -> Work[None]:
    """Wait for the disk, which `replacing` would else do in one go."""
    file.flush()
    with ThreadPoolExecutor() as thread:
        synced = thread.submit(os.fsync, file.fileno())
        while not wait([synced], PAUSE).done:
            yield WAITING
        synced.result()


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """The file changes only once its new content is complete."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(
                tr("cannot write {0}: it is no ordinary file; name a file", in_quotes(path))
            )
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(
                tr("cannot write {0}: it is read-only; choose another name", in_quotes(path))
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
        text = tr("cannot write {0}: {1}; close it in other programs, or choose another folder")
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            text = tr("cannot write {0}: {1}; make room on the disk, or choose another one")
        raise InputError(fill(text, in_quotes(path), error.strerror)) from None
