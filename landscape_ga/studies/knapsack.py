"""Kubalík's oscillating knapsack: who finds the target again after it has jumped?"""

from dataclasses import replace

import numpy as np

from landscape_ga.core import Array, tr
from landscape_ga.engine import Run, algorithm_for
from landscape_ga.problems.objectives.strings import TARGETS, Knapsack
from landscape_ga.studies.figures import claim_on, generations, numbered, runs_of
from landscape_ga.studies.study import Claim, Graph, Report, Study, Table
from landscape_ga.studies.verdicts import exceeds, whether
from landscape_ga.trials import Plan, Results

KNAPSACK, SPELL = Knapsack(), 101  # generations with one target, the remeasured one included
RATES = {"0.01": 0.01, "1/14": 1 / 14, "0.2": 0.2}
# The slides say "better than their parents", which can be read two ways, and show no elite.
READINGS = [(parents, elites) for parents in ("both", "either") for elites in (1, 0)]
NEARLY_ALWAYS = 0.9


def plans(full: bool, seed: int) -> list[Plan]:
    """The jumps; and a start from a uniform population, for as long as one target lasts."""
    rules = [
        algorithm_for(KNAPSACK, "garb", better_than=parents, elites=elites)
        for parents, elites in READINGS
    ]
    rules += [algorithm_for(KNAPSACK, "canonical", mutation_rate=rate) for rate in RATES.values()]
    uniform = [replace(each, founders="clones") for each in rules]
    jumps = 100 if full else 20
    return [
        Plan(KNAPSACK, rules, 2, seed, (jumps + 1) * KNAPSACK.period, weights_packed),
        Plan(KNAPSACK, uniform, jumps, seed, KNAPSACK.period),
    ]


def weights_packed(run: Run) -> Array:
    """The weight that the best bug packs, in each generation."""
    return np.inner([run.final.genome for _ in generations(run)], 2 ** np.arange(14))


def report(results: list[Results]) -> Report:
    garbs = [
        tr("GARB, both parents, elite"),
        tr("GARB, both parents, no elite"),
        tr("GARB, either parent, elite"),
        tr("GARB, either parent, no elite"),
    ]
    names = garbs + [tr("simple GA, mutation {rate}", rate=rate) for rate in RATES]
    jumping, from_clones = map(runs_of, results)
    weights = np.array([runs.notes for runs in jumping])  # [who, run, generation]
    targets = np.resize(np.repeat(TARGETS, SPELL), weights.shape[-1])
    # [who, jump, generations since that jump]
    exact = (weights == targets)[..., SPELL:].reshape(len(names), -1, SPELL)
    regained = exact.any(axis=2)
    delays = np.where(regained, exact.argmax(axis=2), SPELL)
    recovered = np.array([runs.solved for runs in from_clones])
    table: Table = [
        {
            tr("Algorithm"): name,
            tr("Jumps"): len(found),
            tr("Regained"): int(found.sum()),
            tr("Median generations"): float(np.median(delay[found])) if found.any() else None,
            tr("Mean delay"): round(float(delay.mean()), 1),
            tr("Recovered from clones"): runs.solved_text(),
        }
        for name, found, delay, runs in zip(names, regained, delays, from_clones, strict=True)
    ]
    graphs, early = [], slice(6 * SPELL)
    for who in 0, 4:  # the first GARB, and the first simple GA
        packed, wanted = numbered(weights[who, 0, early]), numbered(targets[early])
        curves = {tr("best bug's weight"): packed, tr("target"): wanted}
        graphs.append(Graph(names[who], tr("generation"), curves))
    shares = {
        name: numbered(100 * (delay[:, None] <= np.arange(SPELL)).mean(axis=0))
        for name, delay in zip(names, delays, strict=True)
    }
    for title, shown in [
        (tr("Jumps after which the target was regained, in %"), [names[0], *names[4:]]),
        (tr("The same for each reading of GARB"), garbs),
    ]:
        curves = {name: shares[name] for name in shown}
        graphs.append(Graph(title, tr("generations since the jump"), curves))

    def under_some_reading(text: str, successes: Array) -> Claim:
        """The source is not to blame for a reading of ours under which it fails."""
        measured = tr(
            "It did {0} times of {4} if a child must beat both parents, and {2} times if either "
            "will do. Without our elite: {1} and {3}.",
            *successes[:4].sum(axis=1).tolist(),
            successes.shape[1],
        )
        return Claim(text, measured, whether(successes[:4].mean(axis=1).max() >= NEARLY_ALWAYS))

    sooner = {names[who]: exceeds(delays[who], delays[0]) for who in range(len(garbs), len(names))}
    no_elite = {garbs[who]: whether(regained[who].mean() >= NEARLY_ALWAYS) for who in (1, 3)}
    claims = [
        under_some_reading(
            tr("GARB follows the target: it regains the optimum after a jump."), regained
        ),
        under_some_reading(
            tr("From a uniform population, GARB recovers and finds the target."), recovered
        ),
        claim_on(sooner, tr("GARB gets there sooner than the simple GA.")),
        claim_on(no_elite, tr("Does GARB follow the target without an elite?"), published=False),
    ]
    key = tr("The median is of the jumps that were regained. In the mean, a miss counts as 101.")
    return Report(table, graphs, claims, key)


STUDY = Study(
    "knapsack",
    "Following an oscillating target",
    "Kubalík",
    report,
    plans,
    ("2 runs of 20 jumps, and 20 from clones", "2 runs of 100 jumps, and 100 from clones"),
)
