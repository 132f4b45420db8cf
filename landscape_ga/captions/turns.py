"""A sentence for each step of a whole generation. Those of several islands are added up."""

from math import inf, sqrt
from typing import Any

import numpy as np

from landscape_ga.captions.phrases import value_text
from landscape_ga.core import HOPELESS, Batch, fill, number, tr, turns
from landscape_ga.core.bugs import bits_of
from landscape_ga.replay.timeline import Timeline


class TurnCaptions:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._problem = timeline, timeline.run.problem

    def _value(self, fitness: float) -> str:
        return value_text(self._problem, fitness)

    def _average(self, value: float) -> str:
        return number(round(value) if self._problem.is_map else value)

    def of(self, turn: turns.Turn) -> str:
        parts: list[Any] = list(turn.parts)
        match first := parts[0]:
            case turns.Selected():
                return self._selection(parts)
            case turns.Crossed():
                return self._crossover(parts)
            case turns.Renewed():
                return self._renewal(parts)
            case turns.Modelled():
                return self._model(parts)
            case turns.Chosen():
                best = Batch.joined([each.best for each in parts])
                text = tr("The best {count} bugs are chosen, from {low} to {high}.")
                low, high = map(self._value, (best.fitness.min(), best.fitness.max()))
                return fill(text, count=len(best), low=low, high=high)
            case turns.Climbed():
                return self._climb(first)
            case turns.Migrated():
                text = tr("Migration: {count} bugs are copied over the worst of another island.")
                return fill(text, count=len(first.migrants))
            case turns.Mated():
                text = tr("Two tournament winners, at {0} and {1}, had children at {2} and {3}.")
                return text.format(
                    *map(self._value, [*first.crossed.parents.fitness, *first.children.fitness])
                )
            case turns.Merged():
                return self._merge(first)
            case turns.Replaced():
                return tr(
                    "A child beats both parents, so the children replace them. "
                    "Each column keeps its number of ones."
                )
        text = tr("The summit has moved. Every bug is measured again: the highest is at {height}.")
        if not self._problem.is_map:
            text = tr(
                "The target has jumped. Every bug is measured again: the best is at {height}."
            )
        return fill(text, height=self._value(self._timeline.run.final.fitness))

    def _selection(self, parts: list[turns.Selected]) -> str:
        copies = np.concatenate([each.copies for each in parts])
        text = tr(
            "Selection fills the intermediate population. Bugs with no copy: {none}; "
            "with one: {one}; with more: {more}."
        )
        none, one, more = np.bincount(np.minimum(copies, 2), minlength=3).tolist()
        return fill(text, none=none, one=one, more=more)

    def _crossover(self, parts: list[turns.Crossed]) -> str:
        text = tr("Crossover: the copies pair up, and {crossed} of {pairs} pairs swap genes.")
        if self._problem.has_map:
            text += " " + tr("Yellow rings show where their children would stand.")
        crossed = sum(int(each.masks.any(axis=1).sum()) // 2 for each in parts)
        return fill(text, crossed=crossed, pairs=sum(len(each.masks) // 2 for each in parts))

    def _renewal(self, parts: list[Any]) -> str:
        first, flips = parts[0], 0
        if isinstance(first, turns.Mutated):
            tipped = (bits_of(each.measured.genes) != bits_of(each.crossed.genes) for each in parts)
            flips = sum(map(np.count_nonzero, tipped))
        if isinstance(first, turns.Adjusted):
            how = tr(
                "The majority's genes weaken. Tipped over: {flips}. Children made firm for beating "
                "their parents: {firm}."
            )
        elif isinstance(first, turns.Mutated):
            how = tr("Mutation. Bits flipped: {flips}.")
            if self._problem.unit > 1:
                how = tr("Mutation gives some cells another colour.")
        else:
            how = tr("New bugs are drawn from the model.") * isinstance(first, turns.Sampled)
        result = tr("Generation {number} stands at {mean} on average.")
        elites = tr("Elites kept: {elites}.") * bool(first.elites)
        return fill(
            " ".join(filter(None, [how, result, elites])),
            flips=int(flips),
            firm=getattr(first, "strengthened", 0),
            number=first.generation,
            mean=self._average(float(self._timeline.now().mean)),
            elites=sum(each.elites for each in parts),
        )

    def _model(self, parts: list[turns.Modelled]) -> str:
        if len(parts) > 1:
            return tr("Each island fits a normal distribution to its best bugs.")
        text = tr(
            "A normal distribution is fitted to them. Along its axes, the standard deviations "
            "run from {long} down to {short}."
        )
        short, *_, long = (
            number(float(f"{each:.3g}")) for each in sorted(np.linalg.norm(parts[0].axes, axis=1))
        )
        return fill(text, long=long, short=short)

    def _climb(self, turn: turns.Climbed) -> str:
        measured, risen = len(turn.measured or ()), len(turn.came or ())
        if len(turn.ends) > 1:
            text = tr(
                "Strings measured, each one flip away: {measured}. Bugs that improved: {risen}. "
                "So far the climbers have gained {gain} on average."
            )
        elif risen:
            text = tr(
                "Of the {measured} strings one flip away, the climber takes the best, at {top}."
            )
        elif self._timeline.run.algorithm.baseline:
            text = tr(
                "None of the {measured} strings one flip away is better, so the climber is stuck "
                "at {top}."
            )
        else:
            text = tr(
                "None of the {measured} strings one flip away is better. The child has gained "
                "{gain}, and passes its new genes on."
            )
        return fill(
            text,
            measured=measured,
            risen=risen,
            gain=self._average(inf if turn.gain > sqrt(-HOPELESS) else turn.gain),
            top=self._value(turn.ends[0].fitness),
        )

    def _merge(self, turn: turns.Merged) -> str:
        text = tr(
            "Neither child beats its parents, so each is merged into the worst bug. "
            "Bits copied: {copied}; blocked by the limit: {blocked}."
        )
        copied = sum(int((merged != old).sum()) for _, old, merged in turn.merges)
        blocked = sum(int((merged != child).sum()) for child, _, merged in turn.merges)
        return fill(text, copied=copied, blocked=blocked)
