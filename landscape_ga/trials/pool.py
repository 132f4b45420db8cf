"""Running the trials of some plans in other processes. The caller polls, and needs no thread."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from time import perf_counter
from types import ModuleType
from typing import Any

from landscape_ga.settings import Whole
from landscape_ga.trials.plan import Plan
from landscape_ga.trials.results import Results
from landscape_ga.trials.trial import run_trial

WORKERS = Whole(1, 60)  # Windows cannot wait for more pipes at once
READING_SECONDS = 0.008
THREAD_COUNTS = "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"


Job = tuple[int, int]  # a plan's number, and a trial's


class Pool:
    """Of W workers, number k takes jobs k, k + W, k + 2W and so on."""

    def __init__(self, plans: Sequence[Plan], workers: int | None = None) -> None:
        self.results = [Results(plan) for plan in plans]
        jobs = [
            (number, trial) for number, plan in enumerate(plans) for trial in range(plan.trials)
        ]
        self.done, self.total = 0, len(jobs)
        wanted = min(os.process_cpu_count() or 1, WORKERS.high) if workers is None else workers
        count = min(WORKERS.check("workers", wanted), len(jobs))
        self._unstarted = [jobs[first::count] for first in range(count)]
        self._workers: dict[Any, tuple[Any, list[Job]]] = {}  # process and jobs, by pipe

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

    def _start(self, jobs: list[Job]) -> None:
        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        process = context.Process(target=_work, args=(far_end,), daemon=True)
        with _plain_start():
            process.start()
            self._workers[pipe] = process, jobs
        far_end.close()

    def _read(self, pipe: Any) -> None:
        _, jobs = self._workers[pipe]
        try:
            message = pipe.recv()
            if message is None:  # it is listening now, so sending cannot block
                pipe.send(([each.plan for each in self.results], jobs))
                return
        except EOFError, OSError:
            for each in self.results:
                each.lost_worker = True
            self.cancel()
            return
        (number, trial), outcomes = message
        self.results[number].add(trial, outcomes)
        self.done += 1
        if (number, trial) == jobs[-1]:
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
    unset = [name for name in THREAD_COUNTS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))  # each worker has just one core
    try:
        yield
    finally:
        for name in unset:
            del os.environ[name]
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
        plans, jobs = pipe.recv()
        for number, trial in jobs:
            pipe.send(((number, trial), run_trial(plans[number], trial)))
        pipe.recv()  # stay until dismissed: a closed pipe then always means trouble


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
