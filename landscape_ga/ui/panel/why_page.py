"""Why these bugs? The odds behind the latest step, and the story of a bug that was clicked."""

from PySide6.QtWidgets import QFormLayout, QWidget

from landscape_ga.captions.phrases import shortened
from landscape_ga.core import NOTHING, Bug, fill, percent, tr
from landscape_ga.replay import Timeline
from landscape_ga.state import odds_of
from landscape_ga.ui.charts.odds_chart import OddsChart
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets import add_parts, label
from landscape_ga.ui.window.controller import Controller


class WhyPage(Page):
    """The chart of the odds, and the facts of the chosen bug."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        odds = OddsChart(controller)
        self._heading = label(name="bug_heading", wrap=True)
        self._note = label(name="bug_note", quiet=True, wrap=True, top=True)
        self._note.setFixedHeight(68)
        self._card = QWidget()
        form = QFormLayout(self._card)
        form.setContentsMargins(0, 0, 0, 0)
        form.setHorizontalSpacing(14)
        titles = {
            "genes": tr("Genes"),
            "height": tr("Height"),
            "born": tr("Born"),
            "parents": tr("Parents"),
            "rank": tr("Rank"),
            "parent_chance": tr("Next parent"),
            "removal_chance": tr("Next victim"),
        }
        self._facts = {name: label(name=f"bug_{name}") for name in titles}
        self._titles = {name: label(title, quiet=True) for name, title in titles.items()}
        for name, title in self._titles.items():
            form.addRow(title, self._facts[name])
        add_parts(self.column, (odds, 1), self._heading, self._card, self._note)
        self.parts = [odds.refresh, self._show_bug]

    def _show_bug(self) -> None:
        bug, timeline = self.view.chosen, self.experiment.timeline
        facts = {}
        if bug and timeline:
            facts = self._origin(bug, timeline) | self._prospects(bug, timeline)
            if bug.id > timeline.run.evaluations:
                heading = tr("Bug #{id} is not born yet.")
            elif "rank" in facts:
                heading = tr("Bug #{id} is alive.")
            elif timeline.event and bug in timeline.event.roles().victims:
                heading = tr("Bug #{id} has just been removed, at the odds above.")
            else:
                heading = tr("Bug #{id} has been removed.")
            heading = fill(heading, id=bug.id)
            note = tr(
                "Chances are among the bugs alive now. Blue lines lead to its parents, "
                "and thinner ones two generations further back."
            )
        else:
            heading = tr("Click a bug to ask about it.")
            note = tr("Where several share a point, each click shows the next.")
        self._heading.setText(heading)
        self._note.setText(note)
        self._titles["height"].setText(tr(self.experiment.display.quantity))
        self._note.setVisible(self.experiment.display.has_map)
        for name, fact in self._facts.items():
            fact.setText(facts.get(name, NOTHING))

    def _origin(self, bug: Bug, timeline: Timeline) -> dict[str, str]:
        facts = {
            "genes": shortened(timeline.display.genome_text(bug.genome), 26),
            "height": timeline.display.value(bug.fitness),
            "born": tr("at evaluation {count}", count=bug.id),
        }
        if birth := timeline.history.birth_of(bug.id):
            facts["parents"] = tr("none")
            if len(birth.parent_ids) == 1:
                facts["parents"] = tr("climbed from bug #{one}", one=birth.parent_ids[0])
            elif birth.parent_ids:
                one, other = birth.parent_ids
                facts["parents"] = tr("bugs #{one} and #{other}", one=one, other=other)
        return facts

    def _prospects(self, bug: Bug, timeline: Timeline) -> dict[str, str]:
        if not (standing := odds_of(bug, timeline.run)):
            return {}
        rank = tr("{rank}, where the best has {size}", rank=standing.rank, size=standing.size)
        facts = {"rank": rank}
        if standing.parent_chance is not None:
            chance = percent(standing.parent_chance)
            facts["parent_chance"] = tr("{chance} to be one of the two", chance=chance)
        if standing.birth_decides:
            facts["removal_chance"] = tr("the next birth decides")
        if standing.removal_chance is not None:
            facts["removal_chance"] = percent(standing.removal_chance)
        return facts
