"""What own code has answered in a run. A replay reads that, and never asks again.

So the past stays what it was, whatever random numbers or memory the code has.
"""

from array import array
from bisect import bisect
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import numpy as np

from landscape_ga.core.bugs import Array, Genome
from landscape_ga.core.problem import Problem

MOST_NUMBERS = 10_000_000  # of 8 bytes each


@dataclass
class Populations:
    """What an optimiser has said its population is. An entry each in all but `members`."""

    ends: array[int] = field(default_factory=partial(array, "q"))  # the evaluations by then
    offsets: array[int] = field(default_factory=partial(array, "q", [0]))  # into `members`
    members: array[int] = field(default_factory=partial(array, "q"))  # their ids
    notes: list[str] = field(default_factory=list)
    ellipses: dict[int, Sequence[float]] = field(default_factory=dict)  # x, y and the covariances

    def __len__(self) -> int:
        return len(self.ends)

    def ids(self, index: int) -> array[int]:
        return self.members[self.offsets[index] : self.offsets[index + 1]]

    def add(self, end: int, ids: Sequence[int], note: str, ellipse: Sequence[float] | None) -> None:
        if ellipse:
            self.ellipses[len(self)] = ellipse
        self.ends.append(end)
        self.members.extend(ids)
        self.offsets.append(len(self.members))
        self.notes.append(note)


class Recording:
    """It only grows, and so serves all copies of a run that keep to the same rules."""

    def __init__(self, problem: Problem, seed: object) -> None:
        self.answers: array[Any] = array("q" if problem.space.whole else "d")  # genes, and places
        self.clipped = array("q")  # the length of `answers` after each point that lay outside
        self.values: array[Any] = array("q" if problem.has_whole_values else "d")  # as fitness
        self.rng = Random(f"own {seed}")  # for the code; the run's own numbers are not drawn from
        # An optimiser's, which is recorded in one go
        self.populations = Populations()
        self.ending = ""  # why it has no more; empty until it is made
        self.error = ""  # if that is the reason


class Recorder:
    """A run's place in its recording. At the end, it asks the code and writes the answer down."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.answers = self.values = 0  # how many have been read

    def __getstate__(self) -> dict[str, Any]:
        """A checkpoint holds only the place. The run puts the recording back."""
        return {"answers": self.answers, "values": self.values}

    @property
    def clipped(self) -> int:
        return bisect(self.recording.clipped, self.answers)

    def answer(self, count: int, ask: Callable[..., Sequence[Any]], *arguments: Any) -> array[Any]:
        """The next so many numbers."""
        answers, start = self.recording.answers, self.answers
        if start + count > len(answers):
            answers.extend(ask(*arguments))
        self.answers += count
        return answers[start : start + count]

    def fitness(self, measure: Callable[[Genome], float], genome: Genome) -> float:
        values, place = self.recording.values, self.values
        fitness = values[place] if place < len(values) else measure(genome)
        if place == len(values) < MOST_NUMBERS:
            values.append(fitness)
        self.values += 1
        return fitness

    def fitness_of(self, problem: Problem, rows: Array) -> Array:
        """The same for many genomes."""
        values, start = self.recording.values, self.values
        fitness = np.array(values[start : start + len(rows)])
        if len(fitness) < len(rows):
            new = problem.fitness_of(rows[len(fitness) :]).astype(fitness.dtype)
            if start <= len(values) < MOST_NUMBERS:
                values.frombytes(new.tobytes())
            fitness = np.concatenate([fitness, new])
        self.values += len(rows)
        return fitness

    def branch(self, seed: object) -> None:
        """Go another way from here: with the same past, in a recording of its own."""
        old, self.recording = self.recording, copy(self.recording)
        new = self.recording
        new.answers, new.values = old.answers[: self.answers], old.values[: self.values]
        new.clipped, new.rng = old.clipped[: self.clipped], Random(f"own {seed}")
