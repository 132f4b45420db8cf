"""The steps of searches that work on many bugs at once. Each says what there is to show of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from landscape_ga.core.bugs import Array, Batch


@dataclass(kw_only=True, eq=False)
class Turn:
    """These fields are all that a run's records need to know of a step."""

    went: Batch | None = None  # out of the population
    came: Batch | None = None  # into it
    measured: Batch | None = None  # in the order of their ids
    parent_ids: Array | None = None  # two for each of those; 0 for none
    mid_cycle: bool = False

    @property
    def parts(self) -> Sequence[Turn]:
        """One for each island."""
        return [self]


@dataclass(kw_only=True, eq=False)
class Selected(Turn):
    """Bugs were copied into the intermediate population."""

    population: Batch
    copies: Array  # of each
    expected: Array  # on average


@dataclass(kw_only=True, eq=False)
class Crossed(Turn):
    """The copies paired up, and swapped some of their genes. The children are not measured yet."""

    selected: Selected | None
    parents: Batch  # a row for each child
    mates: Array  # the row of its other parent
    masks: Array  # which genes it has from that one
    genes: Array

    @property
    def couples(self) -> Array:
        """The ids of each child's parents."""
        return np.column_stack([self.parents.ids, self.parents.ids[self.mates]])


@dataclass(kw_only=True, eq=False)
class Renewed(Turn):
    """A new generation took the place of the old."""

    generation: int
    elites: int  # that stayed, in place of the lowest children


@dataclass(kw_only=True, eq=False)
class Mutated(Renewed):
    """Its children had some bits flipped."""

    crossed: Crossed


@dataclass(kw_only=True, eq=False)
class Adjusted(Mutated):
    """Its children's genes were pushed away from the majority, and some tipped over."""

    strengthened: int  # children that beat their parents


@dataclass(kw_only=True, eq=False)
class Chosen(Turn):
    """The best bugs were picked to build a model of."""

    best: Batch


@dataclass(kw_only=True, eq=False)
class Modelled(Chosen):
    """A normal distribution was fitted to them."""

    centre: Array
    axes: Array  # a row each, one standard deviation long


@dataclass(kw_only=True, eq=False)
class Sampled(Renewed):
    """It was drawn from the model."""

    model: Modelled


@dataclass(kw_only=True, eq=False)
class Climbed(Turn):
    """Each climber measured all strings one flip away, and took the best if that was better."""

    paths: tuple[Array, ...]  # where all the climbers stood, before each step and after the last
    ends: Batch  # the climbers now
    gain: float  # on average, since they set out
    over: bool


@dataclass(kw_only=True, eq=False)
class Migrated(Turn):
    """Copies of some bugs took the places of the lowest on other islands."""

    migrants: Batch  # on their old islands


@dataclass(kw_only=True, eq=False)
class Mated(Turn):
    """Two parents had two children, which are measured but not yet in the population."""

    crossed: Crossed
    children: Batch


@dataclass(kw_only=True, eq=False)
class Replaced(Turn):
    """The children took their parents' places."""

    mated: Mated


@dataclass(kw_only=True, eq=False)
class Merged(Replaced):
    """Instead, each child gave the lowest bug as many of its bits as the limit allowed."""

    merges: tuple[tuple[Array, Array, Array], ...]  # the bits of child, lowest bug and result


@dataclass(kw_only=True, eq=False)
class IslandSteps(Turn):
    """Each island took the same kind of step."""

    turns: Sequence[Turn]

    @property
    def parts(self) -> Sequence[Turn]:
        return self.turns


@dataclass(kw_only=True, eq=False)
class Moved(Turn):
    """The problem changed, and every bug was measured again."""
