"""How shares, values and settings are put into a sentence."""

from collections.abc import Mapping
from math import floor, log10

from landscape_ga.core import Problem, Settings, fill, language, number, tr
from landscape_ga.core.language import localised
from landscape_ga.settings import as_text, settings_of


def value_text(problem: Problem, fitness: float) -> str:
    return number(problem.value(fitness))


def shortened(name: str, longest: int) -> str:
    half = longest // 2
    return name if len(name) <= longest else f"{name[: half - 1]}…{name[-half:]}"


def percent(share: float) -> str:
    """Two significant digits, and never "100%" for less than all."""
    if share <= 0:
        return "0%"
    if 0.99 < share < 1 - 1e-12:
        return fill("{}%", floor(1000 * share) / 10)
    rounded = float(f"{100 * share:.2g}")
    return localised(f"{rounded:.{max(0, 1 - floor(log10(rounded)))}f}%")


def within_sentence(title: str) -> str:
    """Translated. Other languages than English may keep their capitals."""
    return title.lower() if language.current.code == "en" else tr(title)


def describe(owner: Settings, unusual: Mapping[str, object]) -> str:
    """Such as "Genitor, removal worst": its name, and the settings that are unusual."""
    settings = settings_of(owner)
    differences = [
        f"{within_sentence(settings[key].title)} {tr(as_text(value))}"
        for key, value in unusual.items()
    ]
    return ", ".join([tr(owner.title), *differences])
