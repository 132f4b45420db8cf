"""Sorting that keeps equal values in their order, and is quick on long arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

LONG = 2000


def order_of(fitness: NDArray[Any], ids: NDArray[Any]) -> NDArray[Any]:
    """The rows of bugs, lowest first."""
    if len(ids) < LONG:
        return np.lexsort((ids, fitness))
    by_age = ids.argsort(kind="stable")
    return by_age[stable_order(fitness[by_age])]


def stable_order(values: NDArray[Any]) -> NDArray[Any]:
    """As `values.argsort(kind="stable")`, which on long arrays takes three to ten times as long."""
    if len(values) < LONG:
        return values.argsort(kind="stable")
    if values.dtype.kind == "i" and np.ptp(values) < 2**16:  # for numpy's radix sort
        return (values - values.min()).astype(np.uint16).argsort(kind="stable")
    order = values.argsort()  # quick, but it mixes up equal values
    ranked = values[order]
    levels = np.append(0, (ranked[1:] != ranked[:-1]).cumsum())
    return np.sort(levels << 32 | order) & 2**32 - 1
