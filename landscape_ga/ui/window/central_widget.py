"""The middle of the main window, arranged for work, for a lesson or for presenting."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from landscape_ga.core import tr
from landscape_ga.lessons.lesson import ENDS
from landscape_ga.state import most_telling_chart
from landscape_ga.trials import Plan
from landscape_ga.ui.canvas.map_area import MapArea
from landscape_ga.ui.close_up.card import CardColumn
from landscape_ga.ui.lessons.card import LessonCard
from landscape_ga.ui.lessons.player import LessonPlayer
from landscape_ga.ui.panel.featured_chart import FeaturedChart
from landscape_ga.ui.panel.panel import Panel
from landscape_ga.ui.trials.runner import TrialRunner
from landscape_ga.ui.widgets import hbox, label, on, theme, vbox
from landscape_ga.ui.window.commands import Commands
from landscape_ga.ui.window.controller import Controller
lazy from landscape_ga.ui.contest.column import ContestColumn
lazy from landscape_ga.ui.trials.results_view import ResultsView

NARROWEST, WIDEST, SHARE = 350, 560, 0.29  # of the column at the side
NARROWEST_CARD = 316
COMPANION_SHARE, LEAST_COMPANION = 0.36, 390  # of the width; and the height that it needs
LEAST_MAP = 500  # of width, for each pane; with less, the companion makes way for the panel
LEAST_REST = 210  # of its height, for a chart or the panel under a lesson's text


class CentralWidget(QWidget):
    """The maps or the results of trials, beside the panel, a lesson or a chart."""

    def __init__(
        self,
        controller: Controller,
        commands: Commands,
        runner: TrialRunner,
        player: LessonPlayer,
        panel: Panel,
    ) -> None:
        super().__init__()
        self._controller, self._commands = controller, commands
        self._runner, self._player = runner, player
        self.map_area, self._panel = MapArea(controller), panel
        self._card, self._featured = LessonCard(player), FeaturedChart(controller)
        self._companion = QStackedWidget()  # the close-up's card, or the contest's column
        self._companion.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._step_card = CardColumn(controller, commands.switches["other_children"])
        self._companion.addWidget(self._step_card)
        self._keys = label(tr("→ goes on. Esc leaves."), "presenter_keys", quiet=True)
        self._lesson_wants_results = False
        self._layout: Sequence[object] = ()

        self._middle, self._side = QStackedWidget(), QWidget()
        self._middle.addWidget(self.map_area)
        self.setMinimumSize(2 * NARROWEST, NARROWEST)  # or its parts would make the window grow
        parts = (
            self._card,
            (self._companion, 1000),
            (panel, 1000),
            (self._featured, 1000),
            1,
            self._keys,
        )
        self._column = vbox(*parts, on=self._side, spacing=10)
        self._row = hbox((self._middle, 1), self._side, on=self, margins=(12, 8, 12, 6), spacing=12)

        for pane in self.map_area.panes:
            pane.bug_chosen.connect(self._show_chosen_bug)
        for action in commands.higher, commands.lower:
            on(action, self._show_chosen_bug)
        for action in commands.on_the_map:
            on(action, self._back_to_map)
        player.moved.connect(self._show_slide)
        panel.changed.connect(self._arrange)
        controller.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @cached_property
    def _results(self) -> ResultsView:
        results = ResultsView(self._controller, self._runner)
        self._middle.addWidget(results)
        for runner in self._runner, self._player.spare_runner:
            runner.trial_opened.connect(self._back_to_map)
        return results

    def trials_on_show(self) -> Plan | None:
        return None if self._middle.currentWidget() is self.map_area else self._results.plan

    def _show_chosen_bug(self) -> None:
        """In front of a class the caption is enough, and nothing should jump."""
        before_class = self._player.slide or self._commands.present.isChecked()
        view = self._controller.state.view
        if view.chosen and not (before_class or view.close_up):
            self._panel.show_chosen_bug()

    def _show_slide(self) -> None:
        slide = self._player.slide
        self._lesson_wants_results = bool(slide and slide.trials)
        if slide:
            self._commands.panel.setChecked(False)
        if slide and slide.trials:
            self._results.follow(self._player.runner)
            self._results.show_ends(slide.chart == ENDS)
        self._layout = ()
        self._arrange()

    def _back_to_map(self) -> None:
        self._lesson_wants_results = False
        self._arrange()

    def _arrange(self) -> None:
        slide, presenting = self._player.slide, self._commands.present.isChecked()
        results = self._lesson_wants_results or self._panel.wants_results
        if results:
            self._results.follow(self._runner if self._panel.wants_results else self._player.runner)
        panel = self._commands.panel.isChecked() and not presenting
        state, chart = self._controller.state, slide.chart if slide else None
        if presenting and not slide:
            chart = most_telling_chart(state.experiment)
        companion = None if results else self._wanted_companion(panel, bool(slide and slide.chart))
        chart = None if panel or results or companion or chart == ENDS else chart
        layout = results, panel, chart, companion, presenting, theme.now, self.size()
        if layout == self._layout:
            return
        self._layout = layout
        self._middle.setCurrentWidget(self._results if results else self.map_area)
        self.map_area.timeline.setVisible(not presenting)
        if chart:
            self._featured.show_chart(chart)
        self._card.setVisible(slide is not None)
        self._panel.setVisible(panel)
        self._keys.setVisible(presenting)
        self._side.setVisible(bool(slide or panel or chart or companion))
        least = NARROWEST if panel else NARROWEST_CARD
        width = min(max(round(SHARE * self.width()), least), theme.now.size(WIDEST))
        if companion and not panel and state.view.close_up:
            width = round(COMPANION_SHARE * self.width())
        self._side.setFixedWidth(width)
        self._place(companion, beside=panel, width=NARROWEST_CARD if panel else width)
        self._featured.setMaximumHeight(round(1.15 * width))
        room = self.height() - 14 - presenting * (self._keys.sizeHint().height() + 10)
        rest = theme.now.size(LEAST_REST)
        if companion and not panel:
            rest = min(theme.now.size(LEAST_COMPANION), round(0.62 * room))
        self._card.set_room(room - rest if panel or chart or companion else room, presenting)
        # On a very low screen the text comes first.
        fits = not slide or room - self._card.height() >= rest - 20
        self._featured.setVisible(bool(chart) and fits)

    @cached_property
    def _contest(self) -> QWidget:
        self._companion.addWidget(column := ContestColumn(self._controller))
        return column

    def _wanted_companion(self, panel: bool, lesson_has_chart: bool) -> QWidget | None:
        state = self._controller.state
        for_maps = self.width() - max(SHARE * self.width(), NARROWEST) - NARROWEST_CARD
        if panel and for_maps < LEAST_MAP * state.layers.panes:
            return None
        if state.view.close_up:
            return self._step_card
        return self._contest if state.contest.camps and not lesson_has_chart else None

    def _place(self, wanted: QWidget | None, beside: bool, width: int) -> None:
        """The companion is in the column at the side, unless the panel needs that."""
        companion = self._companion
        if (companion.parent() is self) != beside:
            (self._column if beside else self._row).removeWidget(companion)
            (self._row if beside else self._column).insertWidget(
                1, companion, 0 if beside else 1000
            )
        if wanted:
            companion.setCurrentWidget(wanted)
        companion.setFixedWidth(width)
        companion.setVisible(wanted is not None)
