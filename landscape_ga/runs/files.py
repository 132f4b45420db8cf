"""Writing a file so that a failure leaves the old one as it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from landscape_ga.core import InputError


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
