"""Schemata: patterns such as 1*0*, and how the strings that fit them fare."""

from typing import NamedTuple

import numpy as np

from landscape_ga.algorithms.operators.encodings import Bits
from landscape_ga.core import Array, InputError, Problem, bits_of, table_of

MOST_STRINGS = 2**18  # of a schema with more, evenly spaced ones stand for the rest


class Tally(NamedTuple):
    """A schema's figures in one population, as in a row of Whitley's second table."""

    members: int
    mean: float  # NaN without members
    expected: float  # copies in the intermediate population
    observed: int


def checked_schema(text: str, length: int | None = None) -> str:
    """Spaces are for the eye, and stars at the end go without saying."""
    schema = "".join(text.split()).replace("#", "*").rstrip("….").rstrip("*")
    if schema.strip("01*") or len(schema) > (length or len(schema)):
        most = f"up to {length} of " if length else ""
        raise InputError(f"a schema is {most}the signs 0, 1 and *, not {text[:40]!r}")
    return schema


def fitting(schema: str, genes: Array) -> Array:
    """Which rows fit it."""
    fixed = [place for place, sign in enumerate(schema[: genes.shape[1]]) if sign != "*"]
    wanted = [schema[place] == "1" for place in fixed]
    return np.all(bits_of(genes[:, fixed]) == wanted, axis=1)


def tally(schema: str, genes: Array, fitness: Array, expected: Array, copies: Array) -> Tally:
    fits = fitting(schema, genes)
    mean = float(fitness[fits].mean()) if fits.any() else np.nan
    return Tally(int(fits.sum()), mean, float(expected[fits].sum()), int(copies[fits].sum()))


def allowed_values(schema: str, bits: Bits) -> list[Array]:
    """For each variable, the value of each code that fits its part of the schema."""
    codes = table_of([f"{code:0{bits.each}b}" for code in range(2**bits.each)])
    return [
        column[fitting(schema[variable * bits.each :], codes)]
        for variable, column in enumerate(bits.table().T)
    ]


def true_mean(schema: str, bits: Bits, problem: Problem) -> float:
    """The mean fitness of all the strings that fit a schema."""
    most = round(MOST_STRINGS ** (1 / bits.variables))
    axes = [each[:: -(-len(each) // most) | 1] for each in allowed_values(schema, bits)]
    values = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).reshape(-1, bits.variables)
    return float(problem.fitness_of(values).mean())
