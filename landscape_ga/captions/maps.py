"""What to say where there is no run to speak of: of a map, or of the infinite population on it."""

from landscape_ga.captions.contest import introduction
from landscape_ga.core import fill, percent, tr
from landscape_ga.problems.duel import Duel
from landscape_ga.problems.pyramids import LEVELS, pyramids_of
from landscape_ga.state import MOST_GENERATIONS, AppState, Mode


class MapCaptions:
    """The captions of a pane that has no run on show."""

    def __init__(self, state: AppState) -> None:
        self._experiment, self._view = state.experiment, state.view
        self._layers, self._editor = state.layers, state.editor
        self._maps, self._contest, self._founders = state.maps, state.contest, state.founders

    def of_map(self) -> str:
        if self._experiment.mode is Mode.BUILDING:
            count, height = pyramids_of(self._maps.level)
            text = tr("Level {level} of {levels} adds {count} pyramids of height {height}.")
            return fill(text, level=self._maps.level, levels=LEVELS, count=count, height=height)
        if self._experiment.placing:
            text = tr(
                "Founders: {0}. Click to place one, or drag to spray. The right button erases."
            )
            return fill(text, len(self._founders.points))
        if self._editor.active and self._editor.original.states:
            return tr(
                "Click to raise or dig a pyramid. An edited map stands still: its summit no "
                "longer moves, unless you undo every edit."
            )
        if self._editor.active and isinstance(self._editor.original, Duel):
            return tr(
                "Click to raise or dig a pyramid. An edited duel is an ordinary map, where A is "
                "the highest hill and founders start anywhere, unless you undo every edit."
            )
        if self._editor.active:
            return tr(
                "Click to raise or dig a pyramid; the right button does the opposite. "
                "Can you build a map that defeats the algorithm?"
            )
        return self._fog() if self._layers.foggy else self._map()

    def of_model(self) -> str:
        model, timeline = self._layers.model, self._experiment.timeline
        if not (model and timeline and (modelled := model.at(self._layers.generation))):
            return tr("It starts with every string equally common. Brighter is more common.")
        if modelled.generation == self._layers.generation:
            text = tr(
                "Generation {number} stands at {mean} on average. To match it, {share} of the real "
                "bugs would have to move."
            )
        elif modelled.generation == MOST_GENERATIONS:
            text = tr("It is followed only up to generation {number}, where it stands at {mean}.")
        else:
            text = tr("Catching up: generation {number} stands at {mean} on average.")
        share = percent(model.mismatch(modelled, timeline.census))
        return fill(text, number=modelled.generation, mean=round(modelled.mean), share=share)

    def _map(self) -> str:
        is_contest = self._contest.camps or isinstance(self._experiment.problem, Duel)
        if is_contest and self._experiment.algorithm.is_sized:  # or else it has no founders
            return introduction(
                self._experiment.display.map, bool(self._experiment.scenario.founders)
            )
        return self._experiment.display.introduction()

    def _fog(self) -> str:
        heights = list(self._layers.guesses.values())
        if not heights:
            return tr("This is all that the algorithm knows. Click anywhere to measure a point.")
        text = tr("Guess {count} measured height {height}. Your best so far is {best}.")
        return fill(text, count=len(heights), height=heights[-1], best=max(heights))
