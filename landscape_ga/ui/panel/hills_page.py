"""The contest between the hills: who holds them now, and who has won before."""

from PySide6.QtWidgets import QHBoxLayout

from landscape_ga.core import fill, tr
from landscape_ga.ui.charts.hills_chart import HillsChart
from landscape_ga.ui.charts.legend import Legend
from landscape_ga.ui.panel.page import Page
from landscape_ga.ui.widgets.inputs import CommandButton
from landscape_ga.ui.widgets.shapes import hill_style
from landscape_ga.ui.widgets.text import label
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller


class HillsPage(Page):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__(controller)
        holdings = HillsChart(controller)
        holdings.setMaximumHeight(440)
        self._heading = label(name="tally_heading", wrap=True)
        self._tally = Legend()
        self._tally.setObjectName("tally")
        buttons = QHBoxLayout()
        buttons.setSpacing(6)
        buttons.addWidget(CommandButton(commands.rematch, "rematch"))
        buttons.addWidget(CommandButton(commands.twin, "twin"))
        explanation = tr(
            "A hill is a prominent summit with all the ground that climbs to it. On most maps "
            "one hill always wins; Twin peaks finds a real contest."
        )
        self.column.addWidget(holdings, 9)
        self.column.addWidget(self._heading)
        self.column.addWidget(self._tally)
        self.column.addLayout(buttons)
        self.column.addWidget(label(explanation, quiet=True, wrap=True))
        self.column.addStretch(1)
        self.parts = [holdings.refresh, self._show_tally]

    def _show_tally(self) -> None:
        bench = self.bench
        if not bench.knows_hills:
            self._heading.setText(tr("The fog hides the hills.") if bench.foggy else "")
            self._tally.show_entries([])
            return
        wins = bench.tally()
        heading = tr("Wins with these rules (runs decided: {runs})")
        self._heading.setText(fill(heading, runs=sum(wins)))
        text = tr("{hill} ({height} high): {wins}")
        self._tally.show_entries(
            [
                (
                    hill_style(index),
                    fill(text, hill=hill.letter, height=hill.height, wins=wins[index]),
                )
                for index, hill in enumerate(bench.stage.hills.all)
                if index < 2 or wins[index]
            ]
        )
