"""A saved population from JSON: it must be one that its algorithm could go on from."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import (
    HOPELESS,
    Array,
    Batch,
    Bug,
    Coding,
    Genome,
    Problem,
    genes_in,
    table_of,
)
from landscape_ga.engine import SavedPopulation
from landscape_ga.problems.landscape import Landscape
from landscape_ga.settings import EVALUATIONS, Whole
from landscape_ga.storage.json_values import JsonValue

STEPS = Whole(0, 4 * EVALUATIONS.high)
Bugs = list[tuple[float, int, Any]]


def population_in(entry: JsonValue, rules: Algorithm, problem: Problem) -> SavedPopulation:
    entry.only(["step", "evaluations", "best", "parents", "moves", "bugs", "genes", "islands"])
    evaluations = entry["evaluations"].read(EVALUATIONS)
    bugs = _bugs(entry["bugs"], problem, evaluations)
    ids = {number for _, number, _ in bugs}
    parents = tuple(each.read(EVALUATIONS) for each in entry["parents"].items("parent", 0, 2))
    one_by_one = "genitor" in (rules.name, getattr(rules, "of", ""))
    fewest = 1 if callable(getattr(rules, "parents", None)) else 2  # an own rule may pick one twice
    are_elders = len(parents) == 2 and set(parents) <= ids - {max(ids)}
    if parents and not (one_by_one and are_elders and len(set(parents)) >= fewest):
        entry["parents"].fail("must be two of the bugs, whose child is the youngest")
    if len(ids) < len(bugs) and rules.is_sized and not rules.each_island:  # a migrant is a copy
        entry["bugs"].fail("has an id twice")
    if rules.baseline and len(bugs) > 3:
        entry.fail("cannot be that of a search without parents")
    if rules.is_sized and len(bugs) != (size := rules.population + bool(parents)):
        entry["bugs"].fail(f"must be {size:,} bugs, not {len(bugs):,}")
    living: Sequence[tuple[float, int, Any]] = bugs
    if coding := rules.coding(problem):
        genes, values = _genes(entry["genes"], coding, bugs)
        islands = _islands(entry["islands"], rules, bugs)
        fitness, numbers, _ = zip(*bugs, strict=True)
        living = Batch(genes, values, np.array(fitness), np.array(numbers), islands)
    best, moves = bug_in(entry["best"], problem, evaluations), entry["moves"].read(STEPS, 0)
    return SavedPopulation(entry["step"].read(STEPS), evaluations, living, best, parents, moves)


def _genes(entry: JsonValue, coding: Coding, bugs: Bugs) -> tuple[Array, Array]:
    """The genes, and the points that they decode to, which must be the bugs' own."""
    like, given = genes_in(coding.random_genes(1, np.random.RandomState(0))[0]), entry.value

    def fits(each: Any) -> bool:
        if isinstance(like, str):
            return isinstance(each, str) and len(each) == len(like) and not each.strip("01")
        reals = isinstance(each, list) and all(type(gene) is float for gene in each)
        return reals and len(each) == len(like) and all(abs(gene) < 1e9 for gene in each)

    if not (isinstance(given, list) and len(given) == len(bugs) and all(map(fits, given))):
        kind = "bits" if isinstance(like, str) else "numbers"
        entry.fail(f"must be {len(like)} {kind} for each bug")
    genes = table_of(given)
    values = coding.values(genes)
    if values.tolist() != [list(point) for _, _, point in bugs]:
        entry.fail("do not stand for the points of the bugs")
    return genes, values


def _islands(entry: JsonValue, rules: Algorithm, bugs: Bugs) -> Array:
    sizes = [own.population for own in rules.each_island] or [len(bugs)]
    islands = table_in(JsonValue([entry.value], entry.place), "a number for each bug", len(bugs))[0]
    if sorted(islands) != np.arange(len(sizes)).repeat(sizes).tolist():
        entry.fail(f"must put {', '.join(map(str, sizes))} bugs on islands from 0 up")
    return islands.astype(int)


def _bugs(entry: JsonValue, problem: Problem, born: int) -> Bugs:
    low, high = problem.space.low, problem.space.high
    if on_map := isinstance(problem, Landscape):
        table = table_in(entry, "bugs as [id, x, y, height]", 4)
    else:
        table = _numbers_in(
            entry,
            f"bugs as [id, {len(low)} variables, value]",
            len(low) + 2,
            -getattr(problem, "worst", HOPELESS),
        )
    ids, values, fitness = table[:, 0], table[:, 1:-1], problem.sign * table[:, -1]
    if ids.min() < 1 or ids.max() > born or (ids % 1).any():
        entry.fail(f"has an id outside 1 to {born:,}")
    if (values < low).any() or (values > high - problem.space.whole).any():
        entry.fail(f"has a point outside the {'map' if on_map else 'bounds'}")
    genomes = map(tuple, (values.astype(int) if problem.space.whole else values).tolist())
    return list(zip(fitness.tolist(), ids.astype(int).tolist(), genomes, strict=True))


def bug_in(entry: JsonValue, problem: Problem, born: int) -> Bug:
    return Bug(*_bugs(JsonValue(entry.value and [entry.value], entry.place), problem, born)[0])


def table_in(entry: JsonValue, rows: str, width: int | None = None) -> Array:
    """Read a table of whole numbers. `rows` says in an error what they should have been."""
    if not _is_table(entry.value, width, {int}):
        entry.fail(f"must be {rows}, in whole numbers")
    try:
        return np.array(entry.value, np.int32)
    except OverflowError:
        entry.fail("has a number that is far too large")


def _numbers_in(entry: JsonValue, rows: str, width: int, largest: float) -> Array:
    is_table = _is_table(entry.value, width, {int, float})
    if not (is_table and all(abs(each) <= largest for row in entry.value for each in row)):
        entry.fail(f"must be {rows}, in numbers")
    return np.array(entry.value, float)


def _is_table(values: Any, width: int | None, kinds: set[type]) -> bool:
    lists = isinstance(values, list) and values and all(type(row) is list for row in values)
    even = lists and values[0] and set(map(len, values)) == {width or len(values[0])}
    return bool(even and all(set(map(type, row)) <= kinds for row in values))


def bug_row(bug: tuple[float, int, Genome], sign: int) -> list[float]:
    fitness, number, genome = bug
    return [number, *genome, sign * fitness + 0]
