"""The user's Python files in the window: opening one, and reloading it after an edit."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from landscape_ga.algorithms.base import Algorithm
from landscape_ga.core import InputError, Problem, Work, tr
from landscape_ga.engine import RIGHT, OwnFile, load_file
from landscape_ga.problems.displays.survey import surveying
from landscape_ga.replay import Timeline
from landscape_ga.settings import values_of
from landscape_ga.state.experiment import Experiment
from landscape_ga.state.map_maker import MapMaker


class CodeFiles:
    """Knows the files of the own algorithm and the own problem, and the algorithm's versions."""

    def __init__(self, experiment: Experiment, maps: MapMaker) -> None:
        self._experiment, self._maps = experiment, maps
        self._files: Sequence[OwnFile] = ()
        self._versions: list[Algorithm] = []  # the latest last

    @property
    def files(self) -> list[OwnFile]:
        """Without that of a problem that is no longer on show."""
        problem = self._experiment.problem
        return [each for each in self._files if each.algorithm or each.problem in (None, problem)]

    def adopt(self, files: Sequence[OwnFile]) -> None:
        """What they define is in the scenario already."""
        self._files, self._experiment.failure = files, ""
        self._versions = [each.algorithm for each in files if each.algorithm]

    def choose(self, path: Path) -> None:
        """Before it is loaded, so that Reload works even if that fails."""
        others = (each for each in self.files if each.source and each.path != path.absolute())
        self._files = [*others, OwnFile(path.absolute())]

    def loading(self) -> Work[list[OwnFile]]:
        """The files that were edited or, if none was, all. Nothing, if one of them fails."""
        try:
            wanted = [each for each in self.files if each.is_edited] or self.files
            files = [load_file(each.path, each.parts) for each in wanted]
        except InputError as error:
            self._experiment.failure = str(error)
            return []
        for problem in filter(None, (each.problem for each in files)):
            yield from surveying(problem)
        return files

    def use(self, files: Sequence[OwnFile]) -> None:
        """With the same seed and, unless they bring a problem, on the same map."""
        if files:
            problem = next(filter(None, (each.problem for each in reversed(files))), None)
            algorithm = next(filter(None, (each.algorithm for each in reversed(files))), None)
            self._begin(problem or self._experiment.problem, algorithm)
            paths = {each.path for each in files}
            self._files = [
                *(
                    each
                    for each in self.files
                    if each.path not in paths and not (algorithm and each.algorithm)
                ),
                *files,
            ]

    def _begin(self, problem: Problem, new: Algorithm | None) -> None:
        """Beside the version before, if that has a run to show and no other rival is there."""
        experiment, view = self._experiment, self._experiment.view
        before, sides = experiment.scenario, self._sides()
        scenario, side = before.on(problem), sides[0] if sides else view.side
        algorithms = [*scenario.algorithms]
        kept: list[Timeline | None] = [*experiment.timelines, None, None][:2]
        timeline = kept[side] if len(sides) == len(before.algorithms) else None
        if new:
            own = _with_changes(new, self._versions[-1], before.algorithms[side]) if sides else new
            if timeline and not timeline.run.error:
                algorithms, kept, side = [before.algorithms[side], own], [timeline, None], RIGHT
            else:
                algorithms[min(side, len(algorithms) - 1)], kept[side] = own, None
        scenario = replace(scenario, algorithms=tuple(algorithms))
        if not problem.is_same_as(before.problem):
            self._maps.set_problem(problem)
            kept = [None, None]
        if view.speed in (before.usual_speed, experiment.scenario.usual_speed):
            view.speed = scenario.usual_speed
        if new:
            for code in self._versions[-1].own_code if self._versions else ():
                code.name = tr("old {0}", code.name)
            self._versions.append(new)
        experiment.begin(scenario, tuple(kept))
        view.side = min(side, len(experiment.scenario.algorithms) - 1)

    def _sides(self) -> list[int]:
        """Those that have a version of the own algorithm, the latest first."""
        on_show = list(enumerate(self._experiment.scenario.algorithms))[::-1]
        sides = (
            side
            for version in reversed(self._versions)
            for side, each in on_show
            if (each.name, each.own_code) == (version.name, version.own_code)
        )
        return list(dict.fromkeys(sides))


def _with_changes(new: Algorithm, old: Algorithm, on_show: Algorithm) -> Algorithm:
    """What the user has set in the window stays, unless the file now says otherwise."""
    if not new.name == old.name == on_show.name:
        return new
    unedited = [key for key, value in values_of(new).items() if value == getattr(old, key)]
    return replace(new, **{key: getattr(on_show, key) for key in unedited})
