"""Ctrl-C in the terminal closes the window as Quit does, so that no work is lost."""

import signal
import socket
import sys
from contextlib import suppress

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QMessageBox

from landscape_ga.core import tr
from landscape_ga.ui.window.application import Application


class Interrupts:
    """An idle window runs no Python to notice a signal, so Qt is woken through a socket."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self.status = 0  # for the shell, if a signal has ended the program
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        self._wakeup = signal.set_wakeup_fd(self._writer.fileno())
        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            numbers.append(signal.SIGHUP)  # the terminal was closed
        self._handlers = {number: signal.signal(number, lambda *_: None) for number in numbers}
        self._notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self._close_window)

    def close(self) -> None:
        """Leaves the signals as they were, for a program that goes on."""
        self._notifier.setEnabled(False)
        signal.set_wakeup_fd(self._wakeup)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        self._reader.close()
        self._writer.close()

    def _close_window(self) -> None:
        (number,), window = self._reader.recv(1), self._application.window
        question = window.findChild(QMessageBox, "unsaved_work")
        is_asking = bool(question and question.isVisible())
        self.status = 128 + number
        if number == signal.SIGTERM or (is_asking and number == signal.SIGINT):
            if not window.waits_for_saving(window.close_anyway):
                window.close_anyway()
        elif not (is_asking or window.close()):
            self.status = 0
            text = tr("Not all is saved yet; see the window. Ctrl-C again discards the rest.")
            with suppress(OSError):  # there may be no terminal any more
                print(f"landscape-ga: {text}", file=sys.stderr)
