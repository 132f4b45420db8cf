"""The user's Python files in the window: opening one, and reloading it after an edit."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import InputError, Work, tr
from landscape_ga.engine import RIGHT, OwnFile, load_file
from landscape_ga.problems.displays.survey import surveying
from landscape_ga.replay import Timeline
from landscape_ga.settings import values_of
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.map_maker import MapMaker


class CodeFiles:
    """Knows which files were named, and which algorithms have come from them."""

    def __init__(self, experiment: Experiment, maps: MapMaker) -> None:
        self._experiment, self._maps = experiment, maps
        self.files: Sequence[OwnFile] = ()
        self._versions: list[Algorithm] = []  # the latest last

    def adopt(self, files: Sequence[OwnFile]) -> None:
        """What they define, if anything yet, is in the scenario already."""
        self.files, self._experiment.failure = files, ""
        self._versions = [each.algorithm for each in files if each.algorithm]

    def choose(self, path: Path) -> None:
        """Before it is loaded, so that Reload works even if that fails."""
        if [each.path for each in self.files] != [path.absolute()]:
            self.adopt([OwnFile(path.absolute())])

    def loading(self) -> Work[list[OwnFile]]:
        """None of them, if one fails."""
        try:
            files = [load_file(each.path, each.parts) for each in self.files]
        except InputError as error:
            self._experiment.failure = str(error)
            return []
        for problem in filter(None, (each.problem for each in files)):
            yield from surveying(problem)
        return files

    def use(self, files: Sequence[OwnFile]) -> None:
        """On the same map and seed, beside the version before if that has a run to show."""
        if not files:
            return
        experiment, view = self._experiment, self._experiment.view
        problem = next(filter(None, (each.problem for each in files)), experiment.problem)
        new = next(filter(None, (each.algorithm for each in files)), None)
        before, side = experiment.scenario, self._side()
        timeline = None if side is None else experiment.timeline_on(side)
        is_same = problem.is_same_as(before.problem)
        scenario, kept = before.on(problem), list[Timeline | None]([None, None])
        if new and side is not None:
            new = _with_changes(new, self._versions[-1], before.algorithms[side])
        if new and timeline and side is not None and not timeline.run.error:
            algorithms, kept, side = [before.algorithms[side], new], [timeline, None], RIGHT
        elif new:
            algorithms = [*scenario.algorithms]
            side = min(view.side if side is None else side, len(algorithms) - 1)
            algorithms[side], kept = new, [*experiment.timelines, None, None][:2]
            kept[side] = None
        scenario = replace(scenario, algorithms=tuple(algorithms)) if new else scenario
        if not is_same:
            self._maps.set_problem(problem)
        if view.speed in (before.usual_speed, experiment.scenario.usual_speed):
            view.speed = scenario.usual_speed
        for code in self._versions[-1].own_code if new and self._versions else ():
            code.name = tr("old {0}", code.name)
        self._versions += [each.algorithm for each in files if each.algorithm]
        experiment.begin(scenario, tuple(kept) if is_same else (None, None))
        view.side = min(side or 0, len(experiment.scenario.algorithms) - 1)

    def _side(self) -> int | None:
        """Where the latest version on show is."""
        algorithms = self._experiment.scenario.algorithms
        for version in reversed(self._versions):
            for side, each in reversed(list(enumerate(algorithms))):
                if (each.name, each.own_code) == (version.name, version.own_code):
                    return side
        return None


def _with_changes(new: Algorithm, old: Algorithm, on_show: Algorithm) -> Algorithm:
    """What the user has set in the window stays, unless the file now says otherwise."""
    if not new.name == old.name == on_show.name:
        return new
    unedited = [key for key, value in values_of(new).items() if value == getattr(old, key)]
    return replace(new, **{key: getattr(on_show, key) for key in unedited})
