"""Kubalík's GARB. Each bit has a strength, and whatever the majority holds is worn down."""

from dataclasses import dataclass

import numpy as np

from landscape_ga.algorithms.beats.family import Family
from landscape_ga.algorithms.canonical import CanonicalSearch, Crossing, Mutated
from landscape_ga.algorithms.operators.crossover import Crossed
from landscape_ga.algorithms.operators.encodings import Strengths
from landscape_ga.core import Bug, Problem, World, bits_of, ones_in, tr, tr_noop
from landscape_ga.core.events import Context, Event, Lineage, Turn
from landscape_ga.settings import Choice, Real, borrowed, setting

FIRM = 0.05  # a strengthened gene is at most so far from 0 or 1


@dataclass(kw_only=True, eq=False)
class Adjusted(Mutated):
    """The children's genes were pushed away from the majority, and some tipped over."""

    strengthened: int  # children that beat their parents
    label, charts = tr_noop("Step: Adjustment"), ("genes",)

    def how(self, context: Context) -> str:
        return tr(
            "The majority's genes weaken. Tipped over: {flips}. Children made firm for beating "
            "their parents: {firm}.",
            flips=self.flips,
            firm=self.strengthened,
        )

    def change(self) -> tuple[str, str]:
        cause = tr("Genes that agree with the majority weaken, and a weak one can tip over.")
        return tr("Adjust"), cause

    def couple_of(self, family: Family) -> None:
        """What other children would be like depends on the whole population."""

    def lineage(self, chosen: Bug | None) -> Lineage | None:
        lineage = super().lineage(chosen)
        return lineage and lineage._replace(changed=tr_noop("adjusted"))


class GarbSearch(CanonicalSearch):
    """Selection and crossover are the canonical GA's. Adjustment takes the place of mutation."""

    def mutate(self, crossed: Crossed, world: World) -> Turn:
        ones = ones_in(self.population.genes) / len(self.population)
        push = np.where(ones > 0.5, -ones, 1 - ones) * (ones != 0.5)
        genes = crossed.genes + self.rules.step * push
        children = self.measure(genes.clip(0, 1, out=genes), world)

        # A child that beats its parents has its genes made firm, so that they last.
        parents = crossed.parents.fitness
        to_beat = np.maximum if self.rules.better_than == "both" else np.minimum
        better = children.fitness > to_beat(parents, parents[crossed.mates])
        bits = bits_of(genes[better])
        slack = FIRM * self.random.random_sample(bits.shape)
        genes[better] = np.abs(bits - slack)  # the children read as before
        return self.renew(
            children,
            world,
            Adjusted,
            crossed=crossed,
            rules=self.rules,
            parent_ids=crossed.couples,
            strengthened=int(better.sum()),
        )

    def next_event(self) -> type[Event]:
        return Adjusted if (event := super().next_event()) is Mutated else event


@dataclass(frozen=True)
class Garb(Crossing):
    """Real-coded binary genes, which weaken and flip when too many bugs agree."""

    name = "garb"
    title = "GARB"
    search = GarbSearch

    selection: str = borrowed(Crossing, "selection", default="tournament")
    crossover: str = borrowed(Crossing, "crossover", default="two-point")
    crossover_rate: float = borrowed(Crossing, "crossover_rate", default=1.0)
    elites: int = borrowed(Crossing, "elites", default=1)
    step: float = setting(
        0.1,
        Real(0.001, 0.2),
        "Weakening",
        "How far a gene is pushed in a generation, at most.",
        examples="0.02, 0.1, 0.2",
    )
    better_than: str = setting(
        "both",
        Choice(
            {
                "both": "A child's genes are made firm if it beats both its parents.",
                "either": "A child's genes are made firm if it beats one of its parents.",
            }
        ),
        "Better than",
    )

    def coding(self, problem: Problem) -> Strengths:
        return Strengths(problem, self.encoding)
