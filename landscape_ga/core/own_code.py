"""Calling a user's own code, so that each mistake is reported with its file and its line."""

import inspect
import io
import pickle
import reprlib
import sys
import traceback
from collections.abc import Callable
from math import isfinite
from pathlib import Path
from typing import Any, ClassVar
lazy import dis

from landscape_ga.core.errors import InputError, printable
from landscape_ga.core.language import fill, tr
lazy from landscape_ga.core.pickling import FunctionPickler

LONGEST_MESSAGE = 300


class CodeError(InputError):
    """A user's own code has failed. What it raised, if anything, is the `__cause__`."""


class Interrupted(BaseException):
    """Raised in code that is to be stopped. Its own `except Exception` lets this pass."""


class OwnCode:
    """A user's function. In a recording that was opened from a file, only its name is left."""

    running: ClassVar[list[OwnCode]] = []  # for a watchdog: the calls under way,
    calls: ClassVar[list[int]] = [0]  # and how many there ever were
    filename = ""  # in whose folder the user's own lines are; by default, the function's
    patience = 5  # the seconds that a window waits for one call

    def __init__(self, function: Callable[..., Any] | None, name: str = "") -> None:
        self.function = function
        inner = getattr(function, "func", function)  # that of a partial
        self.name = name or f"{getattr(inner, '__name__', type(inner).__name__).strip('<>')}()"

    @classmethod
    def taking(cls, function: Any, *parameters: str) -> OwnCode:
        """Refuses a function that cannot be called with so many arguments."""
        if isinstance(function, OwnCode):
            return function
        code = cls(function)
        try:
            inspect.signature(function).bind(*parameters)
        except TypeError:
            if not callable(function):
                raise InputError(f"a function is needed, not {reprlib.repr(function)}") from None
            fault = tr("it must take ({0})", ", ".join(parameters))
            raise CodeError(f"{code.place()}: {code}: {fault}") from None
        except ValueError:  # some built-in functions do not tell what they take
            pass
        return code

    def __call__(self, *arguments: Any) -> Any:
        if not self.function:
            raise self.absence()
        self.calls[0] += 1
        try:
            self.running.append(self)
            return self.function(*arguments)
        except CodeError:
            raise
        except (Exception, SystemExit, Interrupted) as error:
            raise CodeError(self._explained(error)) from error
        finally:
            self.running.pop()

    def absence(self) -> CodeError:
        text = tr("This is a recording of {0}, without its code. Open its Python file to run it.")
        return CodeError(fill(text, self.name))

    def wrong_result(self, result: object, rule: str) -> CodeError:
        text = tr("{name} returned {result}, but must return {rule}")
        fault = fill(text, name=self.name, result=quoted(result), rule=rule)
        return CodeError(f"{self.place(of_return=True)}: {fault}")

    def place(self, of_return: bool = False) -> str:
        """Where it is defined or, if it has just one, where its `return` is."""
        inner = getattr(self.function, "func", self.function)
        code = getattr(inner, "__code__", None) or getattr(type(inner).__call__, "__code__", None)
        if not code:
            return self.name
        steps = dis.get_instructions(code) if of_return else ()
        lines = {step.line_number for step in steps if step.opname == "RETURN_VALUE"}
        return place_of(code.co_filename, lines.pop() if len(lines) == 1 else code.co_firstlineno)

    def _explained(self, error: BaseException) -> str:
        """At the innermost line that is in the user's own folder, and not in a library."""
        _, *calls = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in calls]
        own = [
            (file, line)
            for file, line in places
            if Path(file).parent == Path(self.filename or places[0][0]).parent
            and not file.startswith("<frozen")
        ]
        place = place_of(*own[-1]) if own else self.place()
        if isinstance(error, SyntaxError) and error.filename:
            place = place_of(error.filename, error.lineno)
        return f"{place}: {fault_of(error)}"

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return self.name.removesuffix("()")

    def __eq__(self, other: object) -> bool:
        is_code = isinstance(other, OwnCode) and other.function is not None
        return self is other or (is_code and self.function == vars(other)["function"])

    def __hash__(self) -> int:
        return 0  # its name can change, and its function need not have a hash

    def __getstate__(self) -> bytes:
        FunctionPickler(file := io.BytesIO()).dump(vars(self))
        return file.getvalue()

    def __setstate__(self, state: bytes) -> None:
        vars(self).update(pickle.loads(state))

    def __deepcopy__(self, _memo: object) -> OwnCode:
        return self  # it may hold what cannot be copied


def place_of(filename: str, line: int | None) -> str:
    path = Path(filename)
    name = tr("a cell") if path.parent.name.startswith("ipykernel_") else printable(path.name)
    return tr("{file}, line {line}", file=name, line=str(line)) if line else name


def fault_of(error: BaseException) -> str:
    if isinstance(error, Interrupted):
        return tr("it had not come to an end, and was stopped here")
    if isinstance(error, ModuleNotFoundError) and getattr(sys, "frozen", False):
        text = tr(
            "this app has numpy, but not {0}; to use that, install landscape-ga into a Python of "
            "your own"
        )
        return fill(text, printable(str(error.name)))
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    text = printable(" ".join(str(text).split()))[:LONGEST_MESSAGE]
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}".strip(": ")


def quoted(value: Any) -> str:
    """Short, and without numpy's wrappings."""
    if isinstance(value, list | tuple) and type(value) in (list, tuple):
        value = type(value)(each.tolist() if hasattr(each, "dtype") else each for each in value)
    return printable(reprlib.repr(value.tolist() if hasattr(value, "dtype") else value))


def numbers_in(value: Any, count: int) -> list[float] | None:
    """None unless it is so many finite numbers."""
    try:
        numbers = value.tolist() if hasattr(value, "tolist") else list(value)
        if len(numbers) == count and all(map(isfinite, numbers)):
            return list(map(float, numbers))
    except TypeError, OverflowError:
        pass
    return None
