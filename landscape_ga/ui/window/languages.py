"""Which language the window speaks. Each has a file in assets/translations, made by Qt's tools."""

from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from landscape_ga.core import language
from landscape_ga.core.assets import TRANSLATIONS, languages
from landscape_ga.ui.window.preferences import preferences

SYSTEM = "system"


class Translation(language.Language):
    def __init__(self, code: str) -> None:
        locale, self._ours, self.qts = QLocale(code), QTranslator(), QTranslator()
        self.code, self.thousands, self.point = code, locale.groupSeparator(), locale.decimalPoint()
        self._ours.load(str(TRANSLATIONS / f"{code}.qm"))
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        self.qts.load(f"qtbase_{code}", folder)  # for Qt's own dialogs, and the names of keys

    def translate(self, text: str) -> str:
        return self._ours.translate("", text) or text

    def __reduce__(self) -> tuple[Any, ...]:
        return Translation, (self.code,)  # for a process that reads a file for the window


def speak(code: str) -> None:
    """From now on. Widgets that exist already keep their texts."""
    if code == SYSTEM:
        wanted = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
        code = next((each for each in wanted if each in languages()), "en")
    if isinstance(language.current, Translation) and QCoreApplication.instance():
        QCoreApplication.removeTranslator(language.current.qts)
    language.current = language.Language() if code == "en" else Translation(code)
    if isinstance(language.current, Translation) and QCoreApplication.instance():
        QCoreApplication.installTranslator(language.current.qts)


def chosen() -> str:
    code = str(preferences().value("language", SYSTEM))
    return code if code in languages() else SYSTEM


def own_name(code: str) -> str:
    return "English" if code == "en" else QLocale(code).nativeLanguageName().capitalize()
