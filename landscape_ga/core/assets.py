"""Where the program's own files are."""

from pathlib import Path

# Installing moves assets/ into the package. In a checkout it lies beside it.
_PACKAGE = Path(__file__).parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
EXAMPLES = ASSETS / "examples"
TRANSLATIONS = ASSETS / "translations"


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in TRANSLATIONS.glob("*.qm"))]
