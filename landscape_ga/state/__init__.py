"""What the window shows, without Qt."""

from landscape_ga.state.app_state import AppState
from landscape_ga.state.bug_facts import ParentLink, ancestry, odds_of
from landscape_ga.state.charts import CHART_KINDS, charts_of, most_telling_chart
from landscape_ga.state.close_up import BEAT, CloseUp
from landscape_ga.state.contest import Contest, Fate
from landscape_ga.state.experiment import Experiment, Mode
from landscape_ga.state.forecasts import Forecasts
from landscape_ga.state.genetics import (
    Basins,
    SchemaFigures,
    basins,
    flipped_genes,
    lineage_of,
    parts_of,
    schema_figures,
    stripes,
)
from landscape_ga.state.infinite_population import MOST_GENERATIONS
from landscape_ga.state.layers import LAYERS, USUAL_LAYERS, Layer
from landscape_ga.state.map_layers import MapLayers
from landscape_ga.state.map_maker import MapMaker
from landscape_ga.state.other_children import Brood
from landscape_ga.state.playback import Flash, Playback
from landscape_ga.state.races import can_fork, can_race, end_race, fork, start_race
from landscape_ga.state.rules import set_algorithm, set_rules
from landscape_ga.state.selection import Selection
from landscape_ga.state.terrain_editor import EDITED, TerrainEditor, UnsavedEdits
from landscape_ga.state.view import (
    CONTEST_SPEED,
    FEWEST_CELLS,
    FLAT_OUT,
    SAVED_OPTIONS,
    VOTES,
    Angle,
    ViewOptions,
    Zoom,
)
