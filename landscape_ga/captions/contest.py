"""What is said of a contest of two camps: what was counted, and never a guess at the cause."""

from collections.abc import Sequence

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import Bug, fill, percent, tr
from landscape_ga.engine import has_been_won, is_twin_peaks
from landscape_ga.problems.camps import Camps, Side, is_decided, outcome_of
from landscape_ga.problems.duel import Duel
from landscape_ga.problems.landscape import Landscape
from landscape_ga.state import Fate, ViewOptions
from landscape_ga.trials.forecast import FUTURES, Forecast

CLOSE = 0.05  # of the bugs: so small a lead may be gone before the caption is next written
SURE = 0.95  # of the futures: from this share on, a contest counts as decided


def introduction(land: Landscape, has_own_founders: bool) -> str:
    a, b = (hill.height for hill in land.hills.all[:2])
    text = tr("Hill A is {a} high, and hill B {b}. Whose camp will win?")
    if isinstance(land, Duel) and not has_own_founders:
        text = tr(
            "Hill A is {a} high, and hill B {b}. Of the founders, {share} start on A. Who wins?"
        )
        return fill(text, a=a, b=b, share=percent(land.settings.founders_a))
    if is_twin_peaks(land):
        text = tr(
            "Hills A, at {a}, and B, at {b}, are real rivals: each wins often. "
            "Which will it be this time?"
        )
    return fill(text, a=a, b=b)


def score_text(score: Sequence[int]) -> str:
    return tr("A {0} bugs, B {1} bugs, in neither camp {2}", *score)


def standing(score: Sequence[int], rules: Algorithm, going: bool) -> str:
    """Without numbers: in a fast run they would lag behind those of the score."""
    a, b, neither = score
    if is_decided(score):
        return news(score, rules)
    text = tr("{leader} leads.") if a != b else tr("The camps are level.")
    if going and abs(a - b) <= CLOSE * sum(score):
        text = tr("It is close.")
    text += " " + tr("Grey bugs are in neither camp.") if neither else ""
    return fill(text, leader="AB"[b > a])


def news(score: Sequence[int], rules: Algorithm) -> str:
    """For the banner, while the run goes on."""
    if not is_decided(score):
        return ""
    is_won = has_been_won(rules, score)
    text = tr("Camp {0} is empty: {1} has won.") if is_won else tr("Camp {0} is empty.")
    return fill(text, *"AB"[:: 1 if score[1] else -1])


def verdict(score: Sequence[int]) -> str:
    """For the banner, at the end."""
    outcome = outcome_of(score)
    if outcome is Side.BOTH:
        return tr("Both camps have lasted, {0} to {1}.", *score)
    if outcome is Side.NEITHER:
        return tr("Neither camp has won: each has less than a fifth of the bugs.")
    return tr("{0} has won, {1} bugs to {2}.", outcome.name, score[outcome], score[1 - outcome])


def ending(score: Sequence[int], first: Sequence[int], land: Landscape, view: ViewOptions) -> str:
    """`first` is the founders' score."""
    a, b = (hill.height for hill in land.hills.all[:2])
    facts = tr("Hill A is {0} high and had {1} of the founders; B is {2} high and had {3}.")
    sentences = [verdict(score), fill(facts, a, first[0], b, first[1])]
    if view.votes_a or view.votes_b:
        sentences.append(tr("The vote was {0} for A and {1} for B.", view.votes_a, view.votes_b))
    return " ".join(sentences)


def kind_of_birth(parents: Sequence[Bug], camps: Camps) -> str:
    one, other = (camps.at(bug.genome) for bug in parents)
    if Side.NEITHER in (one, other):
        return tr("A parent is in neither camp.")
    return (
        tr("A local birth, in camp {0}.", one.name)
        if one == other
        else tr("A birth between the camps.")
    )


def fate_text(kind: str, fate: Fate) -> str:
    if not fate.births:
        return tr("{kind}: none yet.", kind=kind)
    text = tr("{kind}: {count}. Mean height {height}; {share} born in no camp.")
    height, share = round(fate.mean_height), percent(fate.outside / fate.births)
    return fill(text, kind=kind, count=fate.births, height=height, share=share)


def forecast_text(forecast: Forecast, horizon: int) -> str:
    names = {Side.A: "A", Side.B: "B", Side.BOTH: tr("both"), Side.NEITHER: tr("neither")}
    shares = [
        fill("{0} {1:.0%} ({2:.0%}\N{EN DASH}{3:.0%})", name, *forecast.share_of(side))
        for side, name in names.items()
        if side in (Side.A, Side.B) or forecast.outcomes[side]
    ]
    text = tr(
        "{shares}, with 95% intervals. Of {count} futures from evaluation {start}, each until it "
        "is decided or for {horizon} more."
    )
    return fill(
        text,
        shares=", ".join(shares),
        count=forecast.count,
        start=forecast.evaluations,
        horizon=horizon,
    )


def turning_point(forecasts: Sequence[Forecast]) -> str:
    """Of forecasts in the order of their moments."""
    if min(each.count for each in forecasts) < FUTURES:
        return ""
    outcome = forecasts[-1].outcomes.most_common(1)[0][0]
    open_ones = [at for at, each in enumerate(forecasts) if each.share_of(outcome).value < SURE]
    if outcome is Side.BOTH:
        return tr("From the last of these moments, both camps last in most futures.")
    if outcome not in (Side.A, Side.B) or len(forecasts) - 1 in open_ones:
        return tr("Neither camp was sure to win, up to the last of these moments.")
    since = forecasts[max(open_ones, default=-1) + 1].evaluations
    text = tr("From evaluation {since} on, {camp} wins {share} of the futures or more.")
    return fill(text, since=since, camp=outcome.name, share=percent(SURE))
