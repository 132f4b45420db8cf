"""A long call that cannot be cut into pieces, made in another process while the window lives on."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile
from types import SimpleNamespace
from typing import IO, Any

from landscape_ga.core import InputError, fill, language, tr
from landscape_ga.state.jobs import Work

PIECE_BYTES = 2**20
# -P: a file such as random.py in the user's folder must not be imported.
COMMAND = [sys.executable, "-P", "-c", f"import {__name__} as errand; errand.serve()"]


def errand[Result](function: Callable[..., Result], *arguments: Any) -> Work[Result]:
    """Closing the generator kills the process."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        with TemporaryFile() as question, TemporaryFile() as answer, TemporaryFile() as trouble:
            yield from _pickling((language.current, function, arguments), question)
            question.seek(0)
            streams: dict[str, Any] = {"stdin": question, "stdout": answer, "stderr": trouble}
            # In a session of its own, a Ctrl-C in the terminal is left to this process to handle.
            with subprocess.Popen(
                COMMAND, env=environment, start_new_session=True, **streams
            ) as process:
                try:
                    while process.poll() is None:
                        yield None
                        with suppress(subprocess.TimeoutExpired):
                            process.wait(0.005)
                finally:
                    process.kill()
            answer.seek(0)
            trouble.seek(0)
            if process.returncode:
                last_words = trouble.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise InputError(
                    fill(tr("the work broke off ({0})"), last_words or "its process was ended")
                )
            result: Result | InputError = pickle.load(answer)
    except OSError as error:
        raise InputError(fill(tr("the work could not be started: {0}"), error.strerror)) from None
    if isinstance(result, InputError):
        raise result
    return result


def _pickling(value: object, file: IO[bytes]) -> Work[None]:
    """A large picture takes too long to write in one go."""
    parts: list[bytes] = []
    pickle.dump(value, SimpleNamespace(write=parts.append), protocol=5)
    for part in (pickle.PickleBuffer(each).raw() for each in parts):
        for start in range(0, len(part), PIECE_BYTES):
            file.write(part[start : start + PIECE_BYTES])
            yield None


def serve() -> None:
    language.current, function, arguments = pickle.load(sys.stdin.buffer)
    try:
        result = function(*arguments)
    except InputError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
