"""Texts and numbers in the user's language. It is English until the window sets another."""

from dataclasses import dataclass
from math import floor, isfinite, log10

NOTHING = "\N{EN DASH}"  # in place of a figure


class Language:
    code, thousands, point = "en", ",", "."

    def translate(self, text: str) -> str:
        return text


current = Language()


def tr(text: str, /, *places: object, **names: object) -> str:
    """Translate a text, and `fill` its blanks if values are given."""
    text = current.translate(text)
    return fill(text, *places, **names) if places or names else text


def localised(digits: str) -> str:
    return digits.translate({ord(","): current.thousands, ord("."): current.point})


def number(value: float) -> str:
    """Whole numbers in full, others to four digits."""
    if not isfinite(value):
        return str(value).replace("inf", "∞")
    if value and not 1e-3 <= abs(value) < 1e12:
        return localised(f"{value:.3g}")
    decimals = 0 if value == int(value) else max(3 - floor(log10(abs(value))), 1)
    text = f"{value + 0:,.{decimals}f}"
    return localised(text.rstrip("0").rstrip(".") if decimals else text)


def fill(template: str, /, *places: object, **names: object) -> str:
    """Like `str.format`, with numbers as the language writes them."""
    return template.format(*map(_written, places), **{key: _written(names[key]) for key in names})


@dataclass
class _Number:
    value: float

    def __format__(self, style: str) -> str:
        return localised(format(self.value, style)) if style else number(self.value)


def _written(value: object) -> object:
    return _Number(value) if isinstance(value, int | float) else value


def tr_noop(text: str) -> str:
    """Marks a text in a table for translation. `tr` translates it when it is shown."""
    return text


def percent(share: float) -> str:
    """Two significant digits, and never "100%" for less than all."""
    if share <= 0:
        return "0%"
    if 0.99 < share < 1 - 1e-12:
        return fill("{}%", floor(1000 * share) / 10)
    rounded = float(f"{100 * share:.2g}")
    return localised(f"{rounded:.{max(0, 1 - floor(log10(rounded)))}f}%")
