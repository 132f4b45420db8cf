"""Why these bugs? The odds behind the latest step, and the story of a bug that was clicked."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from landscape_ga.core import Bug
from landscape_ga.runs.inquiry import standing_of
from landscape_ga.runs.playback import Playback
from landscape_ga.ui.driver import Driver
from landscape_ga.ui.panel.odds_chart import OddsChart
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.text import fill, label, percent

NOT_KNOWN = "\N{EN DASH}"


class WhyPage(Page):
    def __init__(self, driver: Driver) -> None:
        super().__init__(driver)
        odds = OddsChart(driver)
        self._heading = label(name="bug_heading", wrap=True)
        self._note = label(name="bug_note", quiet=True, wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._note.setFixedHeight(68)
        self._card = QWidget()
        form = QFormLayout(self._card)
        form.setContentsMargins(0, 0, 0, 0)
        form.setHorizontalSpacing(14)
        titles = {
            "genes": self.tr("Genes"),
            "height": self.tr("Height"),
            "born": self.tr("Born"),
            "parents": self.tr("Parents"),
            "rank": self.tr("Rank"),
            "parent_chance": self.tr("Next parent"),
            "removal_chance": self.tr("Next victim"),
        }
        self._facts = {name: label(name=f"bug_{name}") for name in titles}
        for name, title in titles.items():
            form.addRow(label(title, quiet=True), self._facts[name])
        self.column.addWidget(odds, 1)
        for part in self._heading, self._card, self._note:
            self.column.addWidget(part)
        self.parts = [odds.refresh, self._show_bug]

    def _show_bug(self) -> None:
        bug, playback = self.bench.chosen, self.bench.playback
        facts = {}
        if bug and playback:
            facts = self._origin(bug, playback) | self._prospects(bug, playback)
            if bug.id > playback.run.evaluations:
                heading = self.tr("Bug {id} is not born yet.")
            elif "rank" in facts:
                heading = self.tr("Bug {id} is alive.")
            else:
                heading = self.tr("Bug {id} has been removed.")
            self._heading.setText(fill(heading, id=bug.id))
            self._note.setText(
                self.tr(
                    "Chances are among the bugs alive now. Blue lines lead to its parents, "
                    "and thinner ones two generations further back."
                )
            )
        else:
            self._heading.setText(self.tr("Click a bug on the map to ask about it."))
            self._note.setText(self.tr("Where several share a point, each click shows the next."))
        for name, fact in self._facts.items():
            fact.setText(facts.get(name, NOT_KNOWN))

    def _origin(self, bug: Bug, playback: Playback) -> dict[str, str]:
        x, y = bug.genome
        facts = {
            "genes": self.tr("x {x}, y {y}").format(x=x, y=y),
            "height": fill("{height}", height=bug.fitness),
            "born": fill(self.tr("at evaluation {count}"), count=bug.id),
        }
        if birth := playback.timeline.history.birth_of(bug.id):
            facts["parents"] = self.tr("none: it is a founder")
            if birth.parent_ids:
                one, other = birth.parent_ids
                facts["parents"] = fill(self.tr("bugs {one} and {other}"), one=one, other=other)
        return facts

    def _prospects(self, bug: Bug, playback: Playback) -> dict[str, str]:
        if not (standing := standing_of(bug, playback.run)):
            return {}
        rank = self.tr("{rank} of {size}, from the bottom")
        parent = self.tr("{chance} to be one of the two")
        return {
            "rank": fill(rank, rank=standing.rank, size=standing.size),
            "parent_chance": fill(parent, chance=percent(standing.parent_chance)),
            "removal_chance": percent(standing.removal_chance),
        }
