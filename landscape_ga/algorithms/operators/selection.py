"""Filling the intermediate population: the copies that each bug can expect, and those it gets."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.random import RandomState

from landscape_ga.algorithms.beats.generation import SELECTION, generation_beats
from landscape_ga.algorithms.operators.parents import best_of, rank_odds
from landscape_ga.core import HOPELESS, Array, Batch, Bug, fill, stable_order, tr, tr_noop
from landscape_ga.core.events import MOST_LABELS, Beat, Context, Mark, Odds, Painter, Roles, Turn


def proportional(population: Batch, rules: Any) -> Array:
    """Fitness over mean fitness. If any is negative, all count from the lowest.

    A bug with an infinite penalty gets no share, and is not the one that the others count from.
    """
    fitness = population.fitness
    if (lowest := fitness.min()) > HOPELESS:
        weights = fitness - min(lowest, 0)
    else:
        weights = np.maximum(fitness - fitness[fitness > HOPELESS].min(initial=0), 0)
    if mean := weights.mean():
        return weights / mean
    counts = fitness > HOPELESS
    return counts / counts.mean() if counts.any() else np.ones(len(fitness))


def by_rank(population: Batch, rules: Any) -> Array:
    return _in_rows(rank_odds(population.fitness, rules), population)


def by_tournament(population: Batch, rules: Any) -> Array:
    """Holding the tournaments would come to the same as a wheel with these shares."""
    return _in_rows(best_of(len(population), rules.tournament_size), population)


def _in_rows(odds_by_rank: Array, population: Batch) -> Array:
    """Equally fit bugs share their ranks, so that no place in the table is favoured."""
    fitness = population.fitness
    if fitness.dtype.kind == "i" and np.ptp(fitness) < len(fitness):  # counting beats sorting
        counts = np.bincount(above := fitness - fitness.min())
        level, counts = ((counts > 0).cumsum() - 1)[above], counts[counts > 0]
    else:
        _, level, counts = np.unique(fitness, return_inverse=True, return_counts=True)
    shared = np.add.reduceat(odds_by_rank, counts.cumsum() - counts) / counts
    return shared[level] * len(population)


def spin(weights: Array, count: int, random: RandomState) -> Array:
    """The rows that so many spins of a roulette wheel land on."""
    edges = weights.cumsum()
    edges, stops = edges[:-1], random.random_sample(count) * edges[-1]
    if count < 2000 or not (total := weights.sum()) > 1e-200:
        return edges.searchsorted(stops, "right")
    # As quick as a phone book's thumb index: start at the first edge in the same stretch.
    scale = len(weights) / total
    stretches = np.bincount((edges * scale).astype(np.intp) + 1, minlength=len(weights) + 2)
    rows, edges = stretches.cumsum()[(stops * scale).astype(np.intp)], np.append(edges, np.inf)
    for _ in range(2):
        rows += edges[rows] <= stops
    (further,) = (edges[rows] <= stops).nonzero()
    rows[further] = edges.searchsorted(stops[further], "right")
    return rows


def by_wheel(expected: Array, random: RandomState) -> Array:
    return spin(expected, len(expected), random)


def remainder_copies(expected: Array, draws: Array) -> Array:
    """The whole part for certain, and one more with the chance of the rest."""
    return np.floor(expected + draws).astype(int)


def by_remainder(expected: Array, random: RandomState) -> Array:
    """Surplus copies are dropped at random; missing ones are spun for by the fractions."""
    size = len(expected)
    rows = np.arange(size).repeat(remainder_copies(expected, random.random_sample(size)))
    more = spin(expected % 1, max(size - len(rows), 0), random)
    return random.permutation(np.concatenate([rows, more]))[:size]


def _why_proportional(selected: Selected, context: Context) -> str:
    wording, fitness = context.wording, selected.population.fitness
    if not len(fitness := fitness[fitness > HOPELESS]) or fitness.min() == fitness.max():
        return tr("No bug is better than another, so each can expect the same number of copies.")
    text = wording.pick(
        tr("Each height is divided by the mean, {mean}."),
        tr("Each value is divided by the mean, {mean}."),
    )
    if (zero := min(fitness.min().item(), 0)) < 0:
        text = tr(
            "Fitness is scaled: each bug's lead over the worst, at {worst}, is divided by the "
            "mean lead, {mean}."
        )
    text += " " + tr("That is how many copies a bug can expect: {best} for the best.")
    mean, best = float(fitness.mean()) - zero, round(float(selected.expected.max()), 2)
    return fill(text, worst=wording.value(zero), mean=mean, best=best)


def _why_by_rank(selected: Selected, context: Context) -> str:
    text = tr("Rank alone sets the copies that a bug can expect: the best {0}, the worst {1}.")
    return fill(text, *(round(float(each(selected.expected)), 2) for each in (np.max, np.min)))


class Selection(NamedTuple):
    """A way to fill the intermediate population: the expected copies, and their draw."""

    expected: Callable[[Batch, Any], Array]
    draw: Callable[[Array, RandomState], Array]
    help: str
    explain: Callable[[Selected, Context], str] = _why_proportional  # the expected copies


SELECTIONS = {
    "roulette": Selection(
        proportional, by_wheel, "Each copy is spun for, in proportion to fitness."
    ),
    "remainder": Selection(
        proportional, by_remainder, "The same shares, but only their fractions are left to chance."
    ),
    "rank": Selection(
        by_rank, by_wheel, "The higher a bug's rank, the more copies it can expect.", _why_by_rank
    ),
    "tournament": Selection(
        by_tournament, by_wheel, "Each copy is the best of a few at random.", _why_by_rank
    ),
}


@dataclass(kw_only=True, eq=False)
class Selected(Turn):
    """Bugs were copied into the intermediate population."""

    population: Batch
    copies: Array  # of each
    expected: Array  # on average
    selection: str  # the rule's name
    label, charts, has_beats = tr_noop("Step: Selection"), ("odds",), True

    def caption(self, context: Context) -> str:
        text = tr(
            "Selection fills the intermediate population. Bugs with no copy: {none}; "
            "with one: {one}; with more: {more}."
        )
        copies = np.concatenate([each.copies for each in context.parts])
        none, one, more = np.bincount(np.minimum(copies, 2), minlength=3).tolist()
        counts = fill(text, none=none, one=one, more=more)
        return counts if len(context.parts) > 1 else f"{counts} {self.explanation(context)}"

    def explanation(self, context: Context) -> str:
        return SELECTIONS[self.selection].explain(self, context)

    def beats(self, context: Context, chosen: Bug | None) -> list[Beat]:
        return generation_beats(context, chosen, SELECTION)

    def cross_out(self, painter: Painter, grown: float = 1) -> None:
        """The bugs that got no copy."""
        places = self.population.values.compress(self.copies == 0, axis=0)
        painter.marks(places, Mark.LOST, 1.3 * grown)

    def draw(self, painter: Painter) -> None:
        places, copies = self.population.values, self.copies
        self.cross_out(painter, painter.grown)
        painter.marks(places.compress(copies > 1, axis=0), Mark.PICKED, 2 * painter.grown)
        for row in stable_order(-copies)[:MOST_LABELS] if painter.grown == 1 else ():
            if copies[row] > 1:
                painter.label(f"×{copies[row]}", places[row], needed=False)

    def odds(self, context: Context) -> Odds:
        rows = self.population.order
        title = tr_noop("Each bug's share of the intermediate population")
        expected, got = self.expected[rows] / len(rows), self.copies[rows] / len(rows)
        return Odds(title, self.population.fitness[rows], expected, got=got)

    def roles(self) -> Roles:
        copies = zip(self.population.ids.tolist(), self.copies.tolist(), strict=True)
        return Roles(copies=dict(copies))


def select(
    population: Batch, selection: str, rules: Any, random: RandomState
) -> tuple[Selected, Array]:
    """The step, and the rows of the intermediate population in random order."""
    expected = SELECTIONS[selection].expected(population, rules)
    rows = SELECTIONS[selection].draw(expected, random)
    copies = np.bincount(rows, minlength=len(rows))
    step = Selected(
        population=population, copies=copies, expected=expected, selection=selection, mid_cycle=True
    )
    return step, rows
