"""A user's own function as a problem."""

import inspect
import sys
from collections.abc import Callable, Sequence
from copy import copy
from math import inf, isfinite
from numbers import Real
from typing import Any

import numpy as np

from landscape_ga.core import Array, CodeError, Genome, InputError, OwnCode, Space, tr
from landscape_ga.problems.objectives.objective import Objective

MOST_VARIABLES, MOST_BITS = 5000, 20


class Function(Objective):
    """`function` gets an array with a number for each (low, high) in `bounds`, and returns one.

    With `whole`, those are whole numbers, both bounds included. A `vectorised` function gets many
    such rows at once. A run ends when it comes within 1e-7 of `optimum`, if that is known.
    """

    name = "function"
    evaluations, usual_speed = 100_000, 400
    space: Space
    optimum: float | None
    tolerance, worst = 1e-7, -sys.float_info.max
    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(
        self,
        function: Callable[[Array], Any],
        bounds: Sequence[tuple[float, float]],
        *,
        minimise: bool = True,
        optimum: float | None = None,
        whole: bool = False,
        vectorised: bool = False,
    ) -> None:
        _check_callable(function)
        if not (optimum is None or (isinstance(optimum, Real) and isfinite(optimum))):
            raise InputError(f"optimum must be a number or None, not {optimum!r}")
        self.code = function if isinstance(function, OwnCode) else OwnCode(function)
        self._vectorised, self._explains = vectorised, function is self.code
        self.survey: Array | None = None  # its fitness on a grid, for a map
        self.sign, self.optimum = -1 if minimise else 1, optimum
        low, high = _checked(bounds, whole)
        bits = max(int((high - low).max() - 1).bit_length(), 1) if whole else 16
        self.space = Space(low, high, whole, bits, reaches_high=not whole)

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.code.name

    @property
    def own_code(self) -> Sequence[OwnCode]:  # type: ignore[override]
        return [self.code]

    def explaining(self) -> Function:
        """A copy whose exceptions become messages. In a program, they stay what they are."""
        other = copy(self)
        other._explains = True
        return other

    def __deepcopy__(self, _memo: object) -> Function:
        return self  # it never changes, and may hold what cannot be copied

    def evaluate(self, values: Array) -> Array:
        rows = values.astype(int if self.space.whole else float)  # a copy, which it may change
        call = self._call
        answers = call(rows) if self._vectorised else list(map(call, rows))
        try:
            results = (np.array(answers) + 0.0).astype(float).reshape(len(rows))
        except TypeError, ValueError:
            result = answers if self._vectorised else answers[0]
            raise self.code.wrong_result(result, tr("one number for each point")) from None
        if (wrong := ~(self.sign * results < np.inf)).any():
            raise self._no_value(results[wrong][0], values[wrong][0].tolist())
        return results

    def fitness_function(self) -> Callable[[Genome], float]:
        """As `evaluate`, but several times as fast for one point."""
        if self._vectorised:
            return super().fitness_function()
        call, kind = self._call, int if self.space.whole else float

        def fitness(genome: Genome) -> float:
            result = call(np.array(genome, kind))
            try:
                value = float(
                    result + 0.0 if isinstance(result, float) else np.add(result, 0.0).item()
                )
            except TypeError, ValueError:
                raise self.code.wrong_result(result, tr("one number for each point")) from None
            if not self.sign * value < inf:
                raise self._no_value(value, list(genome))
            return max(self.sign * value, self.worst)

        return fitness

    @property
    def _call(self) -> Callable[[Array], Any]:
        return self.code if self._explains or not self.code.function else self.code.function

    def _no_value(self, value: float, point: list[float]) -> CodeError:
        text = tr("the function gave {0} at {1}; for a point to be avoided, return {2}")
        fault = text.format(value, point, -self.sign * inf)
        return CodeError(f"{self.code.place(of_return=True)}: {fault}")


def _check_callable(function: Any) -> None:
    if not callable(function):
        raise InputError(f"a Function needs something to call, not {function!r}")
    try:
        inspect.signature(function).bind("all variables")
    except TypeError:
        raise InputError(
            "the function gets all variables in one array: write lambda v: v[0] + v[1], "
            "not lambda x, y: x + y"
        ) from None
    except ValueError:  # some built-in functions do not tell what they take
        pass


def _checked(bounds: Sequence[tuple[float, float]], whole: bool) -> Array:
    rule = f"bounds must be 1 to {MOST_VARIABLES:,} pairs (low, high) of numbers, with low <= high"
    try:
        low, high = table = np.array(bounds, float).T
    except TypeError, ValueError:
        raise InputError(rule) from None
    fits = table.ndim == 2 and len(low) <= MOST_VARIABLES and np.isfinite(table).all()
    if not (fits and (low <= high).all()):
        raise InputError(rule)
    if whole and ((table % 1).any() or (high - low).max() >= 2**MOST_BITS):
        raise InputError(f"whole bounds must be whole numbers less than {2**MOST_BITS:,} apart")
    return np.array([low, high + 1], int) if whole else table
