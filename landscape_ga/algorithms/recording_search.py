"""Letting a user's search run in its own loop, while each call of its `f` is written down."""

import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from types import FrameType
from typing import Any, NoReturn

import numpy as np

from landscape_ga.core import (
    Array,
    CodeError,
    InputError,
    OwnCode,
    Problem,
    Recording,
    Work,
    fill,
    printable,
    tr,
)
from landscape_ga.core.own_code import numbers_in, quoted
from landscape_ga.core.recording import MOST_NUMBERS
from landscape_ga.core.watchdog import watchdog
from landscape_ga.core.workers import NotPicklableError, check_portable, in_worker

LONGEST_NOTE = 200
GRACE = 1.0  # the seconds that a search has to stop, before its process is killed


class Ended(BaseException):
    """Leaves the user's loop. No library takes it for an error of its own."""


class Objective:
    """The `f` that a search gets."""

    def __init__(self, problem: Problem, budget: int, recording: Recording) -> None:
        self._problem, self._recording, self._left = problem, recording, budget
        self._measure, self._variables = problem.fitness_function(), problem.space.variables
        self._goal = problem.goal if problem.ends_at_goal else np.inf
        self._points = array(recording.answers.typecode)  # of all populations, one after another
        self._reports: list[Any] = []  # for each: evaluations, size, note and ellipse
        self._room = MOST_NUMBERS
        self.error: CodeError | None = None

    def __call__(self, point: Any, *more: Any) -> float:
        recording, problem = self._recording, self._problem
        if more:
            raise InputError(tr("f takes one point: write f([x, y]), not f(x, y)"))
        if recording.ending:
            self._end(recording.ending, insist=True)
        if not self._left:
            self._end("budget")
        genome, lay_outside = problem.space.fitted(self._numbers(point, "f"))
        try:
            fitness = self._measure(genome)
        except CodeError as error:
            self.error = error
            self._end("error")
        recording.answers.extend(genome)
        recording.values.append(fitness)
        if lay_outside:
            recording.clipped.append(len(recording.answers))
        self._left -= 1
        if fitness >= self._goal:
            self._end("optimum")
        return 0.0 - problem.sign * problem.value(fitness)

    def generation(self, points: Any, note: object = "", ellipse: Any = None) -> None:
        """Say what the population is now. `ellipse` is (mean, covariance matrix)."""
        fitted = self._problem.space.fitted
        genomes = [fitted(self._numbers(point, "f.generation"))[0] for point in points]
        note = sys.intern(printable(str(note)[:LONGEST_NOTE])) if note else ""
        is_new = note and sys.getrefcount(note) < 4  # a text that comes again costs nothing
        self._room -= len(genomes) + 3 + (8 + len(note) // 8 if is_new else 0)
        self._room -= 0 if ellipse is None else 30
        if self._room < len(self._recording.answers) + len(self._recording.values):
            raise InputError(tr("the recording is full; lower the budget, or report less often"))
        for genome in genomes:
            self._points.extend(genome)
        shape = None if ellipse is None else _checked_ellipse(ellipse, self._variables)
        self._reports += len(self._recording.values), len(genomes), note, shape

    def finish(self) -> None:
        """A population counts from when its points are measured. Any that never are, go."""
        recording, variables = self._recording, self._variables
        del recording.answers[len(recording.values) * variables :]  # if it was interrupted
        if not (self._points and recording.values):
            return
        times, sizes, notes, ellipses = (self._reports[field::4] for field in range(4))
        measured, named = (
            _keys(np.array(each).reshape(-1, variables))
            for each in (recording.answers, self._points[: sum(sizes) * variables])
        )
        deadlines = np.repeat([*times[1:], len(measured)], sizes)
        ids = _ids(measured, named, np.repeat(times, sizes), deadlines).tolist()
        start, latest = 0, None
        for time, size, note, ellipse in zip(times, sizes, notes, ellipses, strict=True):
            members, start = list(filter(None, ids[start : start + size])), start + size
            if members:
                end = max(time, *members, latest[0] if latest else 0)
                if latest and latest[0] < end:  # of two at one moment, the second counts
                    recording.populations.add(*latest)
                latest = end, members, note, ellipse
        if latest:
            recording.populations.add(*latest)

    def _numbers(self, point: Any, name: str) -> list[float]:
        if (numbers := numbers_in(point, self._variables)) is None:
            text = tr("{name} got {point} as a point, but needs {count} finite numbers")
            raise InputError(fill(text, name=name, point=quoted(point), count=self._variables))
        return numbers

    def _end(self, reason: str, insist: bool = False) -> NoReturn:
        """A bare `except:` has caught the end once. A tracer raises it again, in that handler."""
        self._recording.ending = reason
        if insist and not sys.gettrace():
            frame: FrameType | None = sys._getframe(2)
            while frame and frame.f_code is not OwnCode.__call__.__code__:
                frame.f_trace, frame = _raise_end, frame.f_back
            sys.settrace(_trace_nothing)
        raise Ended


def _raise_end(_frame: FrameType, event: str, _argument: object) -> Any:
    if event == "line":
        raise Ended
    return _raise_end


def _trace_nothing(*_: object) -> None:
    return None


def _checked_ellipse(ellipse: Any, variables: int) -> list[float]:
    """Of the first two variables: their means, their variances, and their covariance."""
    with suppress(TypeError, ValueError):
        mean, covariance = (np.array(each, float) for each in ellipse)
        if (mean.shape, covariance.shape) == ((variables,), (variables, variables)):
            y = min(variables - 1, 1)
            numbers = [*mean[[0, y]], covariance[0, 0], covariance[y, y], covariance[0, y]]
            if checked := numbers_in(numbers, 5):
                return checked
    text = tr("an ellipse is (mean, covariance): {0} finite numbers, and a table of {0} by {0}")
    raise InputError(fill(text, variables))


def _keys(points: Array) -> Array:
    """A number for each row, which is the same for equal rows."""
    return np.fromiter(map(hash, map(np.ndarray.tobytes, points + 0)), np.int64, len(points))


def _ids(measured: Array, named: Array, times: Array, deadlines: Array) -> Array:
    """Each named point's last evaluation by its time, or else its first by its deadline; or 0."""
    kinds = np.unique(np.concatenate([measured, named]), return_inverse=True)[1]
    stride, wanted = len(measured) + 1, kinds[len(measured) :]
    known = np.sort(kinds[: len(measured)] * stride + np.arange(1, stride))
    after = np.searchsorted(known, wanted * stride + times, "right")
    earlier, later = (
        known.take(each, mode="clip") - wanted * stride for each in (after - 1, after)
    )
    later = np.where((later > times) & (later <= deadlines), later, 0)
    return np.where((earlier > 0) & (earlier <= times), earlier, later)


def record(code: OwnCode, problem: Problem, seed: int, budget: int) -> tuple[Recording, Any]:
    """The recording, and the `CodeError` that has ended it, if one has."""
    recording = Recording(problem, seed)
    objective = Objective(problem, budget, recording)
    try:
        code(objective, list(problem.space.bounds), seed)
        recording.ending = recording.ending or "returned"
    except Ended:
        pass
    except CodeError as error:
        objective.error = objective.error if recording.ending else error
    finally:
        if sys.gettrace() is _trace_nothing:
            sys.settrace(None)
    if not (recording.values or objective.error):
        objective.error = CodeError(f"{code.place()}: {tr('{0} never called f', code)}")
    if objective.error:
        recording.ending, recording.error = "error", str(objective.error)
    objective.finish()
    return recording, objective.error


def recording_of(
    code: OwnCode, problem: Problem, seed: int, budget: int, is_stopped: Callable[[], bool] | None
) -> Work[Recording]:
    """A search runs to its end before a run's first step; at once, unless it can be stopped."""
    if is_stopped:
        recording = yield from _recording_elsewhere(code, problem, seed, budget, is_stopped)
    else:
        recording, error = record(code, problem, seed, budget)
        if error:
            raise error
    if not recording.values:
        raise CodeError(recording.error)
    return recording


def _recording_elsewhere(
    code: OwnCode, problem: Problem, seed: int, budget: int, is_stopped: Callable[[], bool]
) -> Work[Recording]:
    """In another process, if it can go there. Once stopped, it keeps what it has so far."""

    def work(flag: Path) -> Recording:
        with watchdog(flag.exists, 0.1):
            recording, error = record(code, problem, seed, budget)
        check_portable(error)
        return recording

    with TemporaryDirectory(prefix="landscape-ga-") as folder, suppress(NotPicklableError):
        deadline, waiting = np.inf, in_worker(work, flag := Path(folder, "stop"))
        try:
            while perf_counter() < deadline:
                yield next(waiting)
                if is_stopped() and not flag.exists():
                    flag.touch()
                    deadline = perf_counter() + GRACE
        except StopIteration as stop:
            return stop.value
        finally:
            waiting.close()
        raise CodeError(tr("{0} was stopped", code))
    return record(code, problem, seed, budget)[0]
