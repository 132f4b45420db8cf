"""The link between Qt and the state: commands go in, time passes, `changed` comes out."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from landscape_ga.core import FRAME, InputError
from landscape_ga.state import AppState, Playback, UnsavedEdits
from landscape_ga.ui.widgets import Turns

READABLE_SECONDS = 0.1  # during a fast run, texts and charts change no more often than this
LONGEST_FRAME = 0.25  # after a hold-up, such as a sleeping laptop, the run does not leap ahead


class Controller(QObject):
    """Runs commands on the `AppState`, ticks it from a timer, and signals each change."""

    changed = Signal()
    consent_needed = Signal(object)  # a command to repeat, if unsaved edits may be discarded
    frame = Signal()  # for the canvas: with every change, and with the frames between them

    def __init__(self, state: AppState, turns: Turns, parent: QObject) -> None:
        super().__init__(parent)
        self.state, self._turns = state, turns
        self.complaint = ""  # about the user's latest input
        self.guided = False  # whether a lesson says what to do next
        self.narrated = False  # whether its text is about what is on show, so that no caption is
        self.news = ""  # that it has worked, where that cannot be seen
        self.frames = 0  # so far
        self.frame.connect(self._count_frame)
        self._last_tick = self._last_change = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.setInterval(round(1000 * FRAME))
        self._timer.timeout.connect(partial(turns.take, self._tick))

    def do[**Arguments](
        self,
        command: Callable[Arguments, object],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        self.news, self.narrated = "", False
        try:
            command(*args, **kwargs)
        except InputError as error:
            self.complaint = str(error)
        except UnsavedEdits:
            self.consent_needed.emit(partial(self.do, command, *args, **kwargs))
        else:
            self.complaint = ""
        self.state.close_up.catch_up()
        self._refresh_when_ready()

    def tell(self, news: str) -> None:
        self.do(setattr, self, "news", news)

    def repaint(self, command: Callable[..., object], *args: object) -> None:
        """A command that only changes how the map is looked at."""
        command(*args)
        self.frame.emit()

    def play(self, command: Callable[[Playback], object]) -> None:
        """A command for the present run, if there is one."""
        if self.state.experiment.playback and not self.state.experiment.making_map:
            self.do(command, self.state.experiment.playback)

    def _count_frame(self) -> None:
        self.frames += 1

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, perf_counter()
        self.state.tick(min(self._last_tick - before, LONGEST_FRAME))
        playback = self.state.experiment.playback
        hurrying = playback and not playback.shows_steps
        if hurrying and self._last_tick - self._last_change < READABLE_SECONDS:
            self.frame.emit()
        else:
            self._last_change = self._last_tick
            self._refresh_when_ready()

    def _refresh_when_ready(self) -> None:
        """Until the prefetcher is done, showing the state would do its work all at once."""
        if self.state.prefetcher.busy:
            self._set_timer()
            self._turns.take(self._tick)
        else:
            self.refresh()

    def refresh(self) -> None:
        self._set_timer()
        self.frame.emit()
        self.changed.emit()

    def _set_timer(self) -> None:
        if not self.state.moving:
            self._timer.stop()  # an idle window uses no processor time
        elif not self._timer.isActive():
            self._last_tick = perf_counter()
            self._timer.start()
