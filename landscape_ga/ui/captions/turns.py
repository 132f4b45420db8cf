"""A sentence for each step of a whole generation. Those of several islands are added up."""

from typing import Any

import numpy as np
from PySide6.QtCore import QObject

from landscape_ga import turns
from landscape_ga.bugs import Batch
from landscape_ga.runs.timeline import Timeline
from landscape_ga.ui.text import fill


class TurnCaptions(QObject):
    def of(self, turn: turns.Turn, timeline: Timeline) -> str:
        parts: list[Any] = list(turn.parts)
        match first := parts[0]:
            case turns.Selected():
                return self._selection(parts)
            case turns.Crossed():
                return self._crossover(parts)
            case turns.Renewed():
                return self._renewal(parts, timeline)
            case turns.Modelled():
                return self._model(parts)
            case turns.Chosen():
                best = Batch.joined([each.best for each in parts])
                text = self.tr("The best {count} bugs are chosen, from height {low} to {high}.")
                return fill(
                    text, count=len(best), low=int(best.fitness.min()), high=int(best.fitness.max())
                )
            case turns.Climbed():
                return self._climb(first)
            case turns.Migrated():
                text = self.tr(
                    "Migration: {count} bugs are copied over the lowest of another island."
                )
                return fill(text, count=len(first.migrants))
            case turns.Mated():
                text = self.tr(
                    "Two tournament winners, at {0} and {1}, had children at {2} and {3}."
                )
                return text.format(*first.crossed.parents.fitness, *first.children.fitness)
            case turns.Merged():
                return self._merge(first)
            case turns.Replaced():
                return self.tr(
                    "A child beats both parents, so the children replace them. "
                    "Each column keeps its number of ones."
                )
        text = self.tr(
            "The summit has moved. Every bug is measured again: the highest is at {height}."
        )
        return fill(text, height=timeline.run.final.fitness)

    def _selection(self, parts: list[turns.Selected]) -> str:
        copies = np.concatenate([each.copies for each in parts])
        text = self.tr(
            "Selection fills the intermediate population. Bugs with no copy: {none}; "
            "with one: {one}; with more: {more}."
        )
        none, one, more = np.bincount(np.minimum(copies, 2), minlength=3).tolist()
        return fill(text, none=none, one=one, more=more)

    def _crossover(self, parts: list[turns.Crossed]) -> str:
        text = self.tr(
            "Crossover: the copies pair up, and {crossed} of {pairs} pairs swap bits. "
            "Yellow rings show where their children would stand."
        )
        crossed = sum(int(each.masks.any(axis=1).sum()) // 2 for each in parts)
        return fill(text, crossed=crossed, pairs=sum(len(each.masks) // 2 for each in parts))

    def _renewal(self, parts: list[Any], timeline: Timeline) -> str:
        first, flips = parts[0], 0
        if isinstance(first, turns.Mutated):
            tipped = ((each.measured.genes > 0.5) != (each.crossed.genes > 0.5) for each in parts)
            flips = sum(map(np.count_nonzero, tipped))
        if isinstance(first, turns.Adjusted):
            how = self.tr(
                "The majority's genes weaken, and {flips} tip over; {firm} children beat their "
                "parents and are made firm."
            )
        elif isinstance(first, turns.Mutated):
            how = self.tr("Mutation. Bits flipped: {flips}.")
        else:
            how = self.tr("New bugs are drawn from the model.") * isinstance(first, turns.Sampled)
        result = self.tr("Generation {number} stands at {mean} on average.")
        elites = self.tr("Elites kept: {elites}.") * bool(first.elites)
        return fill(
            " ".join(filter(None, [how, result, elites])),
            flips=int(flips),
            firm=getattr(first, "strengthened", 0),
            number=first.generation,
            mean=round(float(timeline.now().mean)),
            elites=sum(each.elites for each in parts),
        )

    def _model(self, parts: list[turns.Modelled]) -> str:
        if len(parts) > 1:
            return self.tr("Each island fits a normal distribution to its best bugs.")
        text = self.tr(
            "A normal distribution is fitted to them. Along its axes, the standard deviations "
            "are {long} and {short}."
        )
        short, long = sorted(np.linalg.norm(parts[0].axes, axis=1))
        return fill(text, long=f"{long:.1f}", short=f"{short:.1f}")

    def _climb(self, turn: turns.Climbed) -> str:
        measured, risen = len(turn.measured or ()), len(turn.came or ())
        if len(turn.ends) > 1:
            text = self.tr(
                "Strings measured, each one flip away: {measured}. Bugs that went up: {risen}. "
                "So far the climbers have gained {gain} on average."
            )
        elif risen:
            text = self.tr(
                "Of the {measured} strings one flip away, the child takes the best, at {top}."
            )
        else:
            text = self.tr(
                "None of the {measured} strings one flip away is higher. The child has gained "
                "{gain}, and passes its new genes on."
            )
        return fill(
            text, measured=measured, risen=risen, gain=round(turn.gain), top=turn.ends[0].fitness
        )

    def _merge(self, turn: turns.Merged) -> str:
        text = self.tr(
            "Neither child beats its parents, so each is merged into the lowest bug. "
            "Bits copied: {copied}; blocked by the limit: {blocked}."
        )
        copied = sum(int((merged != old).sum()) for _, old, merged in turn.merges)
        blocked = sum(int((merged != child).sum()) for child, _, merged in turn.merges)
        return fill(text, copied=copied, blocked=blocked)
