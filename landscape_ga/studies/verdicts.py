"""How data decides a claim. The tests are the same for every study."""

from collections.abc import Iterable, Mapping
from enum import Enum

from landscape_ga.core import Array, fill, tr
from landscape_ga.trials import mean


class Verdict(Enum):
    """Whether the data bear a claim out."""

    YES = "yes"
    PARTLY = "partly"
    NO = "no"
    UNDECIDED = "undecided"


def whether(fact: object) -> Verdict:
    return Verdict.YES if fact else Verdict.NO


def exceeds(one: Array, other: Array) -> Verdict:
    """Whether `one` is higher, in paired runs. Undecided while the 95% interval has 0 in it."""
    _, low, high = mean(one.astype(float) - other)
    return Verdict.YES if low > 0 else Verdict.NO if high <= 0 else Verdict.UNDECIDED


def keeps_up(one: Array, other: Array) -> Verdict:
    """That `one` is about as low as `other`: no more than half as high again."""
    return exceeds(1.5 * other, one)


def all_of(*verdicts: Verdict) -> Verdict:
    """The verdict on a claim with several parts, each of which must hold."""
    return next((each for each in (Verdict.NO, Verdict.UNDECIDED) if each in verdicts), Verdict.YES)


def overall(verdicts: Iterable[Verdict]) -> Verdict:
    """The verdict on a claim about several cases. It may hold for only some."""
    found = set(verdicts)
    if Verdict.YES in found:
        return Verdict.YES if len(found) == 1 else Verdict.PARTLY
    return Verdict.NO if Verdict.NO in found else Verdict.UNDECIDED


def case_by_case(verdicts: Mapping[str, Verdict]) -> str:
    texts = {
        Verdict.YES: tr("True of: {cases}."),
        Verdict.NO: tr("False of: {cases}."),
        Verdict.UNDECIDED: tr("These runs cannot tell: {cases}."),
    }
    cases = {text: [n for n in verdicts if verdicts[n] is kind] for kind, text in texts.items()}
    return " ".join(fill(text, cases="; ".join(names)) for text, names in cases.items() if names)
