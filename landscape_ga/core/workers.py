"""Calling a function in other processes: on all cores, or while the window lives on.

Functions and results travel through temporary files. A pipe would leave one side waiting for ever
if the other died in the middle of a long message.
"""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import cache
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from types import ModuleType, SimpleNamespace
from typing import Any
lazy from concurrent.futures import ProcessPoolExecutor

from landscape_ga.core import language
from landscape_ga.core.console import supply_streams
from landscape_ga.core.errors import InputError
from landscape_ga.core.language import tr
from landscape_ga.core.tasks import WAITING, Work
lazy from landscape_ga.core.pickling import FunctionPickler

LARGEST_CHUNK, CHUNK_SECONDS = 256, 0.1  # a worker reports after so many calls, or so long
PIECE_BYTES = 2**20
# Each worker has just one core, and must not import a random.py from the user's folder.
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"}


class WorkerError(InputError):
    """A worker process died, or could not be started."""


class NotPicklableError(Exception):
    """The function holds something that cannot go to another process, such as an open file."""


def check_portable(error: BaseException | None) -> None:
    """Code may rely on what it had added to a module before it came here, as with DEAP."""
    cause = error and error.__cause__
    if _Worker.is_here and isinstance(cause, AttributeError) and isinstance(cause.obj, ModuleType):
        raise NotPicklableError(str(cause))


def in_worker[Result](function: Callable[..., Result], *arguments: Any) -> Work[Result]:
    """Make one long call that cannot be cut into pieces."""
    results: dict[int, Result] = {}
    yield from in_workers(lambda _: function(*arguments), 1, results.__setitem__, workers=1)
    return results[0]


def in_workers[Result](
    function: Callable[[int], Result],
    count: int,
    receive: Callable[[int, Result], object],
    workers: int,
) -> Work[None]:
    """Call `function(i)` there for each i in `range(count)`, and `receive(i, result)` here."""
    try:
        with TemporaryDirectory(prefix="landscape-ga-") as name, _executor(workers) as executor:
            yield from _sending(function, folder := Path(name))
            waiting, chunks = deque(range(count)), dict[Future[None], list[int]]()
            while waiting or chunks:
                while waiting and len(chunks) < 2 * workers:  # so that each has its next one ready
                    size = min(max(len(waiting) // (2 * workers), 1), LARGEST_CHUNK)
                    chunk = [waiting.popleft() for _ in range(size)]
                    chunks[executor.submit(_call, folder, chunk)] = chunk
                    yield None
                if not (future := next(filter(Future.done, chunks), None)):
                    yield WAITING
                    continue
                future.result()  # raises whatever the function raised
                chunk = chunks.pop(future)
                with (folder / str(chunk[0])).open("rb") as file:
                    results = pickle.load(file)
                for index, result in zip(chunk, results, strict=False):
                    receive(index, result)
                waiting.extendleft(reversed(chunk[len(results) :]))
    except BrokenExecutor:
        raise WorkerError(tr("the work broke off, since its process died")) from None
    except OSError as error:
        if error.__cause__:  # the function's own, with its traceback from the worker
            raise
        raise WorkerError(tr("the work could not be started: {0}", error.strerror)) from None


def _sending(function: Callable[..., object], folder: Path) -> Work[None]:
    """In pieces, since a large picture takes too long to write in one go."""
    parts: list[bytes] = []
    try:
        FunctionPickler(SimpleNamespace(write=parts.append)).dump((language.current, function))
    except (pickle.PicklingError, TypeError) as error:
        raise NotPicklableError(error) from error
    with (folder / "function").open("wb") as file:
        for part in (pickle.PickleBuffer(each).raw() for each in parts):
            for start in range(0, len(part), PIECE_BYTES):
                file.write(part[start : start + PIECE_BYTES])
                yield None


@contextmanager
def _executor(workers: int) -> Iterator[ProcessPoolExecutor]:
    """Its processes are killed at the end, whatever they are doing."""
    processes: list[SpawnProcess] = []

    def new_process(**arguments: Any) -> SpawnProcess:
        processes.append(_Worker(**arguments))
        return processes[-1]

    context: Any = SpawnContext()
    context.Process = new_process
    with _plain_start():  # this starts a helper of its own
        executor = ProcessPoolExecutor(workers, context)
    try:
        yield executor
    finally:
        for process in filter(SpawnProcess.is_alive, processes):
            process.kill()
        executor.shutdown()


@contextmanager
def _plain_start() -> Iterator[None]:
    """A new process would run the caller's script again, and die loudly of an early Ctrl-C."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    in_charge = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if in_charge else None
    added = {name: value for name, value in ENVIRONMENT.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
        sys.modules["__main__"] = main
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


class _Worker(SpawnProcess):
    is_here = False  # whether this process is one

    def start(self) -> None:
        with _plain_start():
            super().start()

    def run(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
        threading.Thread(target=self._leave_with_parent, daemon=True).start()
        if sys.platform != "win32":
            os.nice(10)  # the window comes first
        supply_streams()
        _Worker.is_here, sys.stdout = True, sys.stderr  # a user's print must not spoil a result
        super().run()

    def _leave_with_parent(self) -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)


@cache
def _function_in(folder: Path) -> Callable[[int], object]:
    try:
        language.current, function = pickle.loads((folder / "function").read_bytes())
    except (ImportError, AttributeError) as error:
        raise NotPicklableError(error) from error
    return function


def _call(folder: Path, chunk: list[int]) -> None:
    """In a worker. Calls for which there is no time go back to the queue."""
    function, results = _function_in(folder), []
    deadline = perf_counter() + CHUNK_SECONDS
    for index in chunk:
        results.append(function(index))
        if perf_counter() > deadline:
            break
    with (folder / str(chunk[0])).open("wb") as file:
        pickle.dump(results, file)
