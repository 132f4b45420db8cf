"""All that the window shows, as a few parts with one job each."""

from dataclasses import replace

from landscape_ga.core import FRAME, Task
from landscape_ga.engine import Scenario
from landscape_ga.problems.displays import display_of
from landscape_ga.state.close_up import CloseUp
from landscape_ga.state.code_files import CodeFiles
from landscape_ga.state.contest import Contest
from landscape_ga.state.experiment import Experiment, Mode
from landscape_ga.state.founders import FounderPlacer
from landscape_ga.state.map_layers import MapLayers
from landscape_ga.state.map_maker import MapMaker
from landscape_ga.state.other_children import OtherChildren
from landscape_ga.state.playback import Playback
from landscape_ga.state.prefetcher import Prefetcher
from landscape_ga.state.scrap import Scrap
from landscape_ga.state.selection import Selection
from landscape_ga.state.terrain_editor import TerrainEditor
from landscape_ga.state.view import SAVED_OPTIONS, ViewOptions
from landscape_ga.trials import Results


class AppState:
    """Puts the parts together, and lets time pass. A widget keeps only the parts that it shows."""

    def __init__(self, scenario: Scenario, view: ViewOptions | None = None) -> None:
        self.view = replace(view) if view else ViewOptions.for_scenario(scenario)
        self.editor = TerrainEditor(display_of(scenario.problem).map)
        self.experiment = Experiment(scenario, self.view, self.editor)
        self.maps = MapMaker(self.experiment, self.editor)
        self.layers = MapLayers(self.experiment, self.editor)
        self.selection = Selection(self.experiment)
        self.prefetcher = Prefetcher(self.experiment)
        self.close_up = CloseUp(self.experiment, self.prefetcher)
        self.other_children = OtherChildren(self.experiment, self.close_up, self.layers)
        self.contest = Contest(self.experiment, self.layers)
        self.founders = FounderPlacer(self.experiment, self.editor)
        self.code = CodeFiles(self.experiment, self.maps)
        self.trials: Results | None = None  # that came with a file, for the window to show
        self.notes: list[str] = []  # on what could not be restored from a file
        self._scrap = Scrap()

    @property
    def moving(self) -> bool:
        """Whether `tick` has anything to do."""
        experiment, model = self.experiment, self.layers.model
        is_untidy = self._scrap.is_due(experiment.timelines)
        lags = bool(model and model.lags(self.layers.generation))
        return experiment.moving or self.prefetcher.busy or is_untidy or lags

    def tick(self, seconds: float) -> None:
        """Advance the playback. With animations off, a step finishes at once."""
        self.maps.clock += seconds
        in_real_time = self.view.animated or self.experiment.mode is Mode.GOING
        if self.prefetcher.busy:
            self.prefetcher.tick()
        else:
            self.experiment.tick(seconds if in_real_time else 60)
        self.close_up.catch_up()
        Task(self.layers.modelling()).run(FRAME / 2)
        if self.experiment.mode is not Mode.SCATTERING:  # till then, the run before may come back
            self._scrap.tidy(self.experiment.timelines)

    def take_over(self, other: AppState) -> None:
        """All that was prepared in another state, at once. The parts stay the same objects."""
        self.editor.check_kept()
        ours, theirs = self.experiment, other.experiment
        for name in SAVED_OPTIONS:
            setattr(self.view, name, getattr(other.view, name))
        ours.cancel()
        ours.placing, ours.failure = False, ""
        ours.scenario, ours.display, ours.tally = theirs.scenario, theirs.display, theirs.tally
        ours.playback, ours.seed_is_used = theirs.playback, theirs.playback is not None
        if ours.playback:
            ours.playback.view = self.view
        self.maps.is_given = True
        self.editor.reset(ours.display.map)
        self.selection.chosen_at = other.selection.chosen_at
        self.layers.last_model = other.layers.last_model or self.layers.last_model

    def copy(self) -> AppState:
        """One that can go to other moments without disturbing this one."""
        other = AppState(self.experiment.scenario, self.view)
        other.layers.last_model = self.layers.last_model
        if playback := self.experiment.playback:
            timelines = [each.fork(keep_changes=True) for each in playback.timelines]
            other.experiment.playback = Playback(timelines, other.view)
            other.experiment.playback.cursor = playback.cursor
            other.experiment.playback.lead = playback.lead
            other.experiment.playback.by_hand = playback.by_hand
        return other
