"""How names and settings are put into a sentence."""

from collections.abc import Mapping

from landscape_ga.core import language, tr
from landscape_ga.settings import Settings, as_text, settings_of


def shortened(name: str, longest: int) -> str:
    half = longest // 2
    return name if len(name) <= longest else f"{name[: half - 1]}…{name[-half:]}"


def within_sentence(title: str) -> str:
    """A title for the middle of a sentence: in lower case, or else translated."""
    if language.current.code != "en":
        return tr(title)
    return " ".join(word if word in ("A", "B") else word.lower() for word in title.split())


def describe(owner: Settings, unusual: Mapping[str, object]) -> str:
    """Such as "Genitor, removal worst": its name, and the settings that are unusual."""
    settings = settings_of(owner)
    differences = [
        f"{within_sentence(settings[key].title)} {tr(as_text(value))}"
        for key, value in unusual.items()
    ]
    return ", ".join([tr(owner.title), *differences])
