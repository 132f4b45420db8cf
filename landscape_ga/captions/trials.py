"""The results of trials in words."""

from landscape_ga.captions.phrases import describe
from landscape_ga.core import fill, tr
from landscape_ga.problems.duel import DuelSettings
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.settings import departures
from landscape_ga.trials import Comparison, Plan, Results


def name_of(plan: Plan, index: int) -> str:
    own = plan.configurations[index]
    settings = plan.unusual(own.algorithm, plan.searches)
    if len({each.name for each in plan.searches}) > 1:
        name = describe(own.algorithm, settings)
    else:  # the differences are enough
        differences = {
            key: value
            for key, value in settings.items()
            if any(getattr(each, key, value) != value for each in plan.searches)
        }
        name = describe(own.algorithm, differences or settings)
        name = name.removeprefix(f"{tr(own.algorithm.title)}, ")
    if varied := plan.varied(index):
        duel = describe(DuelSettings(), varied).partition(", ")[2]
        name = (
            duel
            if len({each.algorithm for each in plan.configurations}) == 1
            else f"{name}, {duel}"
        )
    if own.partner is not None and len(plan.searches) > 1:
        name = tr("{name} for {partner}", name=name, partner=own.partner + 1)
    return f"{index + 1}: {name}"


def heading(results: Results, correlation: float | None) -> str:
    plan = results.plan
    text = tr("{count} trials on map {map}, from seed {seed}.")
    if not plan.problem:
        text = tr("{count} trials on fresh maps, from seed {seed}.")
    name = plan.map_name if plan.problem else ""
    if isinstance(plan.problem, Objective):
        text = tr("{count} trials on {map}, from seed {seed}.")
        name = describe(plan.problem, departures(plan.problem))
    if plan.start:
        text += " " + tr("Each starts from your own founders.")
    if correlation is not None and not plan.variants:
        text += " " + tr(
            "How well height points to the summit: {correlation}, where −1 is best and above "
            "0 misleads (fitness-distance correlation)."
        )
    return fill(
        text,
        count=len(results.finished),
        map=name,
        seed=str(plan.seed),
        correlation=fill("{:.2f}", correlation or 0.0).replace("-", "−"),
    )


def key(plan: Plan) -> str:
    sentences = [
        tr(
            "Success: runs that touched the summit. At the end, and best ever: the best bug's "
            "height as a share of the summit's, on average."
        )
        if plan.on_landscapes
        else tr("Success: runs that found the optimum. At the end, and best ever: mean values."),
        tr(
            "Under each: the range in which the true figure probably lies (95%). "
            "Runs needed: to be 95% sure of one success."
        ),
    ]
    if plan.problem and not (plan.on_landscapes or plan.problem.ends_at_goal):
        sentences.insert(1, tr("Here the planted match stands for the optimum."))
    if plan.problem and plan.problem.states:
        sentences.insert(1, tr("Here success and best count only since the last move."))
    if plan.problem and plan.on_landscapes:
        sentences.append(
            tr(
                "Hill won: the one with most bugs at the end; both, if the camps on A and B "
                "each kept a fifth."
            )
        )
    elif not plan.problem:
        sentences.append(tr("Here each of those runs would have a new map."))
    if any(each.partner is not None for each in plan.configurations):
        sentences.append(
            tr(
                "A baseline gets as many evaluations as its paired run used, and is scored by "
                "the best point that it measured."
            )
        )
    return " ".join(sentences)


def verdicts(results: Results, chosen: int) -> str:
    """How the chosen configuration compares with each of the others."""
    comparisons = results.comparisons(chosen)
    sentences = [_verdict(each) for each in comparisons if not each.alike]
    if alike := [str(each.second + 1) for each in comparisons if each.alike]:
        text = tr("In success, final and best value, these trials cannot tell {one} from {others}.")
        sentences.insert(0, fill(text, one=chosen + 1, others=", ".join(alike)))
    return "\n".join(sentences)


def _verdict(comparison: Comparison) -> str:
    measures = {
        tr("success"): comparison.success,
        tr("final value"): comparison.final,
        tr("best value"): comparison.best,
    }
    findings = [
        fill(text, measures=", ".join(names))
        for lean, text in [
            (+1, tr("better in {measures}")),
            (-1, tr("worse in {measures}")),
            (0, tr("no telling in {measures}")),
        ]
        if (names := [name for name, each in measures.items() if each == lean])
    ]
    text = tr("{one} against {other}: {findings}.")
    one, other = comparison.first + 1, comparison.second + 1
    return fill(text, one=one, other=other, findings="; ".join(findings))
