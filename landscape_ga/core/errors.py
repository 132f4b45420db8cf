"""Errors that are the user's to mend."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from landscape_ga.core.language import tr


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names cause and remedy."""


def printable(text: str) -> str:
    """A name from a file must not steer a terminal."""
    return "".join(each if each.isprintable() else "?" for each in text)


def in_quotes(path: object) -> str:
    """For a message. `repr` would double the backslashes of Windows."""
    return f"'{printable(str(path))}'"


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
        cause = tr("{}; check its name and who may read it", error.strerror)
    except MemoryError:
        cause = tr("there is not enough memory; make it smaller")
    else:
        return
    raise InputError(tr("cannot open {0}: {1}", in_quotes(path), printable(cause))) from None
