"""Stopping a user's code that does not return. The watchdog's thread never touches Qt."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
lazy import ctypes

from landscape_ga.core.own_code import Interrupted, OwnCode


@contextmanager
def watchdog(is_time: Callable[[], bool], interval: float) -> Iterator[None]:
    """Raises `Interrupted` in own code that is running whenever `is_time`."""
    finished, watched = threading.Event(), threading.get_ident()

    def watch() -> None:
        while not finished.wait(interval):
            if is_time() and OwnCode.running:
                thread, exception = ctypes.c_ulong(watched), ctypes.py_object(Interrupted)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, exception)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


class Overdue:
    """Called now and then, it tells whether one call of own code has outlasted its patience."""

    def __init__(self) -> None:
        self._calls, self._since = -1, 0.0

    def __call__(self) -> bool:
        running = OwnCode.running[-1:]
        if not running or self._calls != OwnCode.calls[0]:
            self._calls, self._since = OwnCode.calls[0], monotonic()
        return any(monotonic() > self._since + code.patience for code in running)
