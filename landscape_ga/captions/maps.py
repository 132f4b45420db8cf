"""What to say where there is no run to speak of: of a map, or of the infinite population on it."""

from landscape_ga.captions import values
from landscape_ga.captions.phrases import percent
from landscape_ga.core import fill, tr
from landscape_ga.problems.objectives.objective import Objective
from landscape_ga.problems.pyramids import LEVELS, pyramids_of
from landscape_ga.state.app_state import AppState
from landscape_ga.state.experiment import Mode
from landscape_ga.state.infinite_population import MOST_GENERATIONS


class MapCaptions:
    def __init__(self, bench: AppState) -> None:
        self._bench = bench

    def of_map(self) -> str:
        bench = self._bench
        if bench.mode is Mode.BUILDING:
            count, height = pyramids_of(bench.level)
            text = tr("Level {level} of {levels} adds {count} pyramids of height {height}.")
            return fill(text, level=bench.level, levels=LEVELS, count=count, height=height)
        if bench.mode is Mode.FINDING:
            return tr("Trying new maps with quick runs, until two hills really compete…")
        if isinstance(problem := bench.stage.problem, Objective):
            return values.of_problem(problem)
        if bench.edits.active and bench.edits.original.states:
            return tr(
                "Click to raise or dig a pyramid. An edited map stands still: its summit no "
                "longer moves, unless you undo every edit."
            )
        if bench.edits.active:
            return tr(
                "Click to raise or dig a pyramid; the right button does the opposite. "
                "Can you build a map that defeats the algorithm?"
            )
        return self._fog() if bench.foggy else self._map()

    def of_model(self) -> str:
        bench, forecast, timeline = self._bench, self._bench.forecast, self._bench.timeline
        if not (forecast and timeline and (outlook := forecast.outlook(bench.generation))):
            return tr("It starts with every string equally common. Brighter is more common.")
        if outlook.generation == bench.generation:
            text = tr(
                "Generation {number} stands at {mean} on average. To match it, {share} of the real "
                "bugs would have to move."
            )
        elif outlook.generation == MOST_GENERATIONS:
            text = tr("It is followed only up to generation {number}, where it stands at {mean}.")
        else:
            text = tr("Catching up: generation {number} stands at {mean} on average.")
        share = percent(forecast.mismatch(outlook, timeline.census))
        return fill(text, number=outlook.generation, mean=round(outlook.mean), share=share)

    def _map(self) -> str:
        stage = self._bench.stage
        if stage.contest:
            first, second = stage.hills.all[:2]
            text = tr(
                "Hills A, at {a}, and B, at {b}, are real rivals: each wins often. "
                "Which will it be this time?"
            )
            return fill(text, a=first.height, b=second.height)
        presets = {
            "cone": tr("A cone: every slope leads to the summit. No map is easier."),
            "needle": tr("A needle on a level plain: nothing points the way to it."),
            "trap": tr("A trap: the broad slope leads away from the narrow summit."),
            "crest": tr("A crest: a step along x alone, or along y alone, falls off it."),
            "moving": tr("A cone whose summit moves now and then. Who can follow it?"),
            "flat": tr("A plain to build on: choose Landscape → Edit terrain."),
        }
        if stage.landscape.built_in and stage.landscape.name in presets:
            return presets[stage.landscape.name]
        text = tr(
            "A map of {points} points, with its summit at height {summit}. "
            "Can blind bugs find it by breeding?"
        )
        return fill(text, points=stage.landscape.points, summit=stage.landscape.optimum)

    def _fog(self) -> str:
        heights = list(self._bench.stage.guesses.values())
        if not heights:
            return tr("This is all that the algorithm knows. Click anywhere to measure a point.")
        text = tr("Guess {count} measured height {height}. Your best so far is {best}.")
        return fill(text, count=len(heights), height=heights[-1], best=max(heights))
