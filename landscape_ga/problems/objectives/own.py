"""A user's own function as a problem."""

import inspect
import pickle
import sys
from collections.abc import Callable, Sequence
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np
lazy import cloudpickle

from landscape_ga.core import Array, InputError, Space
from landscape_ga.problems.objectives.objective import Objective

MOST_VARIABLES, MOST_BITS = 5000, 20


class Function(Objective):
    """`function` gets an array with a number for each (low, high) in `bounds`, and returns one.

    With `whole`, those are whole numbers, both bounds included. A `vectorised` function gets many
    such rows at once. A run ends when it comes within 1e-7 of `optimum`, if that is known.
    """

    name, title = "function", "Own function"
    evaluations = 100_000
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
        self._function, self._vectorised = function, vectorised
        self.sign, self.optimum = -1 if minimise else 1, optimum
        low, high = _checked(bounds, whole)
        bits = max(int((high - low).max() - 1).bit_length(), 1) if whole else 16
        self.space = Space(low, high, whole, bits, reaches_high=not whole)

    def __getstate__(self) -> bytes:
        return cloudpickle.dumps(vars(self))  # pickle itself refuses a lambda

    def __setstate__(self, state: bytes) -> None:
        vars(self).update(pickle.loads(state))

    def __deepcopy__(self, _memo: object) -> Function:
        return self  # it never changes, and may hold what cannot be copied

    def evaluate(self, values: Array) -> Array:
        kind = int if self.space.whole else float
        rows = values.astype(kind)  # a copy, which the function may change
        answers = self._function(rows) if self._vectorised else list(map(self._function, rows))
        try:
            results = (np.array(answers) + 0.0).astype(float).reshape(len(rows))
        except TypeError, ValueError:
            raise InputError("the function must return one number for each point") from None
        if (wrong := ~(self.sign * results < np.inf)).any():
            raise InputError(
                f"the function gave {results[wrong][0]} at {values[wrong][0].tolist()}; "
                f"for a point to be avoided, return {-self.sign * np.inf}"
            )
        return results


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
