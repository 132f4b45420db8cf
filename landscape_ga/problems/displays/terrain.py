"""The display of a landscape."""

from landscape_ga.core import NOTHING, Array, Genome, Point, number, tr, tr_noop
from landscape_ga.problems.displays.display import Display
from landscape_ga.problems.hills import Hills
from landscape_ga.problems.landscape import Landscape
from landscape_ga.problems.presets import PRESETS

HIDDEN = "?"


class TerrainDisplay(Display):
    """A landscape is its own map. It has heights, a summit and hills."""

    has_map = True
    kind, quantity = tr_noop("Map"), tr_noop("Height")
    picture_name = tr_noop("the map")
    usual_rules = tr_noop("the applet's rules")
    reset_rules = tr_noop("Back to the applet's rules")
    variance_title = tr_noop("Variance of the bugs' heights")
    optimum_tag = tr_noop("summit {height}")
    ready_hint = tr_noop("The map is ready. Press Population.")

    def __init__(self, landscape: Landscape) -> None:
        super().__init__(landscape)
        self.map = self.terrain = landscape

    @property
    def hills(self) -> Hills:
        return self.map.hills

    def places(self, values: Array) -> Array:
        return values

    def place(self, genome: Genome) -> Point:
        return genome

    def usual_speed(self, on_terrain: float) -> float:
        return on_terrain

    @property
    def chart_title(self) -> str:
        return tr("Height")

    @property
    def optimum_legend(self) -> str:
        return tr("summit {value}")

    def pick[Text](self, of_heights: Text, of_values: Text) -> Text:
        return of_heights

    def average(self, value: float) -> str:
        return number(round(value))

    def introduction(self) -> str:
        land = self.map
        if land.built_in and land.name in PRESETS:
            return tr(PRESETS[land.name].introduction)
        return tr(
            "A map of {points} points, with its summit at height {summit}. "
            "Can blind bugs find it by breeding?",
            points=land.points,
            summit=land.optimum,
        )

    def status(self, pointer: Point | None, height: int | None, foggy: bool) -> str:
        x, y = pointer or (NOTHING, NOTHING)
        shown = (HIDDEN if height is None else height) if pointer else NOTHING
        text = tr("x {x}   y {y}   h {height}   max {summit}")
        return text.format(x=x, y=y, height=shown, summit=HIDDEN if foggy else self.map.optimum)

    def genome_text(self, genome: Genome) -> str:
        return tr("x {0}, y {1}").format(*genome)

    def column_names(self) -> list[str]:
        return ["x", "y", "height"]
