"""Running a plan's trials in other processes. The caller polls, and needs no thread."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from time import perf_counter
from types import ModuleType
from typing import Any

from landscape_ga.problems.hills import find_hills
from landscape_ga.runs.trials.plan import Plan
from landscape_ga.runs.trials.results import Results
from landscape_ga.runs.trials.trial import run_trial
from landscape_ga.settings import Whole

WORKERS = Whole(1, 60)  # Windows cannot wait for more pipes at once
READING_SECONDS = 0.008


class Pool:
    """Of W workers, number k takes trials k, k + W, k + 2W and so on."""

    def __init__(self, plan: Plan, workers: int | None = None) -> None:
        self.results = Results(plan)
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        wanted = min(cores or 1, WORKERS.high) if workers is None else workers
        count = min(WORKERS.check("workers", wanted), plan.trials)
        self._unstarted = [range(first, plan.trials, count) for first in range(count)]
        self._workers: dict[Any, tuple[Any, range]] = {}  # process and trials, by pipe

    @property
    def running(self) -> bool:
        return bool(self._workers or self._unstarted)

    def poll(self, patience: float = 0) -> None:
        """Start a worker if one is still wanted, and take in what has been finished."""
        if self._unstarted:
            self._start(self._unstarted.pop())
            patience = 0
        ready = wait(list(self._workers), patience)
        deadline = perf_counter() + READING_SECONDS
        while ready and perf_counter() < deadline:
            for pipe in ready:
                if pipe in self._workers:
                    self._read(pipe)
            ready = wait(list(self._workers), 0) if self._workers else []

    def cancel(self) -> None:
        """Finished trials are kept."""
        self._unstarted.clear()
        for pipe in list(self._workers):
            self._dismiss(pipe)

    def _start(self, trials: range) -> None:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_work, args=(far_end,), daemon=True)
        with _plain_start():
            process.start()
            self._workers[pipe] = process, trials
        far_end.close()

    def _read(self, pipe: Any) -> None:
        _, trials = self._workers[pipe]
        try:
            message = pipe.recv()
            if message is None:  # it is listening now, so sending cannot block
                pipe.send((self.results.plan, trials))
                return
        except (EOFError, OSError):
            self.results.lost_worker = True
            self.cancel()
            return
        trial, outcomes = message
        self.results.add(trial, outcomes)
        if trial == trials[-1]:
            self._dismiss(pipe)

    def _dismiss(self, pipe: Any) -> None:
        process, _ = self._workers.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


@contextmanager
def _plain_start() -> Iterator[None]:
    """A new process would run the caller's script again, and die loudly of an early Ctrl-C."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    in_charge = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if in_charge else None
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)  # the window comes first
    with suppress(EOFError, ConnectionError):
        pipe.send(None)
        plan, trials = pipe.recv()
        hills = find_hills(plan.landscape) if plan.landscape else None
        for trial in trials:
            pipe.send((trial, run_trial(plan, trial, hills)))
        pipe.recv()  # stay until dismissed: a closed pipe then always means trouble


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
