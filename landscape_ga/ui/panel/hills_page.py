"""The contest between the hills: who holds them now, and who has won before."""

from landscape_ga.core import fill, tr
from landscape_ga.ui.charts.hills_chart import HillsChart
from landscape_ga.ui.charts.legend import Entry, Legend
from landscape_ga.ui.charts.shares import BOTH_STYLE
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets import CommandButton, add_parts, hbox, label
from landscape_ga.ui.widgets.shapes import hill_style
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class HillsPage(Page):
    """The chart of the hills, and the tally of wins."""

    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(controller)
        holdings = HillsChart(controller)
        holdings.setMaximumHeight(440)
        self._heading = label(name="tally_heading", wrap=True)
        self._tally = Legend()
        self._tally.setObjectName("tally")
        rematch = CommandButton(commands.rematch, "rematch")
        buttons = hbox(
            rematch,
            CommandButton(commands.twin, "twin"),
            CommandButton(commands.contest, "contest_view"),
            spacing=6,
        )
        explanation = tr(
            "A hill is a prominent summit with all the ground that climbs to it. On most maps "
            "one hill always wins; Twin peaks finds a real contest."
        )
        note = label(explanation, quiet=True, wrap=True)
        add_parts(self.column, (holdings, 9), self._heading, self._tally, buttons, note, 1)
        self.parts = [holdings.refresh, self._show_tally]

    def _show_tally(self) -> None:
        if not self.layers.knows_hills:
            self._heading.setText(tr("The fog hides the hills.") if self.layers.foggy else "")
            self._tally.show_entries([])
            return
        wins = self.experiment.wins()
        self._heading.setText(tr("Wins with these rules (runs decided: {runs})", runs=wins.total()))
        entries: list[Entry] = []
        for index, hill in enumerate(self.experiment.display.hills.all):
            if index < 2 or wins[hill.letter]:
                text = tr("{hill} ({height} high): {wins}")
                text = fill(text, hill=hill.letter, height=hill.height, wins=wins[hill.letter])
                entries.append((hill_style(index), text))
        if wins["both"]:
            entries.append((BOTH_STYLE, f"{tr('both')}: {wins['both']}"))
        self._tally.show_entries(entries)
