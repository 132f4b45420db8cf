"""Probabilistic model building, after Sano, Hiroyasu and Miki: no parents, only a distribution."""

from dataclasses import dataclass

import numpy as np

from landscape_ga.algorithms.generations import (
    Generational,
    Generations,
    Renewed,
    elites_setting,
    patience_setting,
)
from landscape_ga.algorithms.operators.encodings import Reals
from landscape_ga.algorithms.operators.mutation import struck
from landscape_ga.core import Array, Batch, Bug, Problem, World, fill, tr, tr_noop
from landscape_ga.core.events import Context, Event, Mark, Painter, Roles, Turn
from landscape_ga.settings import Choice, Real, Whole, setting

CYCLE = tr_noop("Step: Selection"), tr_noop("Step: Model"), tr_noop("Step: Sample")


@dataclass(kw_only=True, eq=False)
class Chosen(Turn):
    """The best bugs were picked to build a model of."""

    best: Batch
    label, cycle = CYCLE[0], CYCLE

    def caption(self, context: Context) -> str:
        fitness = np.concatenate([each.best.fitness for each in context.parts])
        low, high = map(context.wording.value, (fitness.min(), fitness.max()))
        text = tr("The best {count} bugs are chosen, from {low} to {high}.")
        return fill(text, count=len(fitness), low=low, high=high)

    def draw(self, painter: Painter) -> None:
        painter.marks(self.best.values, Mark.PICKED, 2)

    def roles(self) -> Roles:
        return Roles(last_chosen=self.best[:1])

    def cast(self) -> list[tuple[str, Bug]]:
        return [(tr("Last chosen"), self.best[0])]


@dataclass(kw_only=True, eq=False)
class Modelled(Chosen):
    """A normal distribution was fitted to them."""

    centre: Array
    axes: Array  # a row each, one standard deviation long
    label = CYCLE[1]

    def caption(self, context: Context) -> str:
        if len(context.parts) > 1:
            return tr("Each island fits a normal distribution to its best bugs.")
        text = tr(
            "A normal distribution is fitted to them. Along its axes, the standard deviations "
            "run from {long} down to {short}."
        )
        lengths = [float(f"{each:.3g}") for each in np.linalg.norm(self.axes, axis=1)]
        return fill(text, long=max(lengths), short=min(lengths))

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        painter.ellipse(self.centre, self.axes, painter.grown)


@dataclass(kw_only=True, eq=False)
class Sampled(Renewed):
    """The new generation was drawn from the model."""

    model: Modelled
    label, cycle, lingers = CYCLE[2], CYCLE, True

    def how(self, context: Context) -> str:
        return tr("New bugs are drawn from the model.")

    def draw(self, painter: Painter) -> None:
        painter.ellipse(self.model.centre, self.model.axes, 1)


class ModelSearch(Generations):
    """A population of real genes, drawn anew from a model in each generation."""

    archive: Batch | None = None  # the best distinct points so far
    shares_arrays = True

    def step(self, world: World) -> Turn:
        """A generation is three steps: choose the best, fit a model, draw from it."""
        if isinstance(self.latest, Modelled):
            return self.sample(self.latest, world)
        if isinstance(self.latest, Chosen):
            self.latest = self.fit(self.latest.best)
        else:
            count = max(int(self.rules.sampling_rate * len(self.population) + 1e-9), 2)
            self.latest = Chosen(best=self.population.best(count), mid_cycle=True)
        return self.latest

    def fit(self, best: Batch) -> Modelled:
        """An independent normal distribution along each direction, a bit wider than the best."""
        centre = best.genes.mean(axis=0)
        turns = self.rules.pca == "on"
        directions = self.principal_components(best) if turns else np.eye(len(centre))
        variances = ((best.genes - centre) @ directions.T).var(axis=0, ddof=1)
        axes = directions * np.sqrt(self.rules.amplification * variances)[:, None]
        return Modelled(best=best, centre=centre, axes=axes, mid_cycle=True)

    def principal_components(self, best: Batch) -> Array:
        if self.rules.archive:
            known = Batch.joined([*filter(None, [self.archive]), self.population])
            rows = np.ascontiguousarray(known.genes).view(f"V{known.genes[0].nbytes}").ravel()
            distinct = known[np.unique(rows, return_index=True)[1]]
            self.archive = best = distinct.best(self.rules.archive)
        centred = best.genes - best.genes.mean(axis=0)
        return np.linalg.eigh(centred.T @ centred).eigenvectors.T

    def sample(self, model: Modelled, world: World) -> Turn:
        coding, shape = self.coding, self.population.genes.shape
        genes = model.centre + self.random.standard_normal(shape) @ model.axes
        mutated = struck(genes.size, self.rules.mutation_rate, self.random)
        rows, columns = np.divmod(mutated, shape[1])
        redrawn = self.random.random_sample(len(rows))
        genes[rows, columns] = coding.low[columns] + coding.span[columns] * redrawn
        return self.renew(self.measure(coding.clipped(genes), world), world, Sampled, model=model)

    def remeasure(self, world: World) -> None:
        super().remeasure(world)
        self.archive = None

    def next_event(self) -> type[Event]:
        if isinstance(self.latest, Modelled):
            return Sampled
        return Modelled if self.latest else Chosen


@dataclass(frozen=True)
class Pmbga(Generational):
    """Fits a normal distribution to the best bugs, and draws the next generation from it."""

    name = "pmbga"
    title = "Model building"
    search = ModelSearch
    usual_speed = 80

    patience: int = patience_setting(10)
    pca: str = setting(
        "on",
        Choice(
            {
                "on": "The model's axes turn to follow the best bugs.",
                "off": "The model's axes are the variables' own.",
            }
        ),
        "PCA",
    )
    sampling_rate: float = setting(
        0.25,
        Real(0.001, 1),
        "Sampling rate",
        "The share of the bugs that the model is fitted to.",
        examples="0.1, 0.25, 0.5",
    )
    amplification: float = setting(
        1.5,
        Real(0.1, 10),
        "Amplification",
        "The model's variance over that of those bugs.",
        examples="1, 1.5, 2, 3",
    )
    archive: int = setting(
        0,
        Whole(0, 10_000),
        "Archive",
        "The axes follow so many of the best points ever; at 0, the chosen bugs.",
        applies=lambda rules: rules.pca == "on",
        examples="0, 20, 100",
    )
    mutation_rate: float = setting(
        0.005,
        Real(0, 1),
        "Mutation rate",
        "The chance, 0 to 1, that a variable is drawn afresh.",
        examples="0, 0.005, 0.05",
    )
    elites: int = elites_setting(1)

    @property
    def repeats_everywhere(self) -> bool:
        """An eigenvector's sign is up to the machine's linear algebra."""
        return self.pca == "off"

    def coding(self, problem: Problem) -> Reals:
        return Reals(problem)
