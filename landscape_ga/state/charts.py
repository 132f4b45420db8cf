"""The charts of a run, by the names that lessons and `--what` use."""

from typing import NamedTuple

from landscape_ga.core import tr_noop
from landscape_ga.state.experiment import Experiment


class ChartKind(NamedTuple):
    """A chart's title in the export dialog, and what a run must have for it."""

    title: str
    needs_terrain: bool = False
    needs_bits: bool = False
    needs_camps: bool = False


CHART_KINDS = {
    "heights": ChartKind(tr_noop("the chart of the best and the mean")),
    "spread": ChartKind(tr_noop("the chart of the spread")),
    "variance": ChartKind(tr_noop("the chart of the variance")),
    "hills": ChartKind(tr_noop("the chart of the hills"), needs_terrain=True),
    "camps": ChartKind(tr_noop("the chart of the camps"), needs_terrain=True, needs_camps=True),
    "odds": ChartKind(tr_noop("the chart of the odds")),
    "strings": ChartKind(tr_noop("a child's strings"), needs_terrain=True, needs_bits=True),
    "genes": ChartKind(tr_noop("all genes"), needs_bits=True),
    "columns": ChartKind(tr_noop("the chart of the columns"), needs_bits=True),
    "schema": ChartKind(tr_noop("the schema"), needs_terrain=True, needs_bits=True),
}


def charts_of(experiment: Experiment) -> list[str]:
    """The charts that apply to the side being looked at."""
    terrain, bits = experiment.display.terrain, experiment.bits()
    return [
        name
        for name, kind in CHART_KINDS.items()
        if (terrain or not kind.needs_terrain) and (bits or not kind.needs_bits)
        if experiment.display.camps or not kind.needs_camps
    ]


def most_telling_chart(experiment: Experiment) -> str:
    """The chart to show a presenter, who has room for only one."""
    playback, timeline, wanted = experiment.playback, experiment.timeline, list[str]()
    if not experiment.algorithm.is_sized or experiment.racing:
        return "heights"
    if playback and timeline and playback.by_hand and timeline.event and not playback.ended:
        wanted += timeline.event.parts[0].charts
    return next((name for name in wanted if name in charts_of(experiment)), "heights")
