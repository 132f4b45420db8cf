"""Running an algorithm on a problem, and the names by which users ask for both."""

from landscape_ga.engine.catalogue import (
    ALGORITHM_NAMES,
    ALGORITHMS,
    DEFAULT_ALGORITHM,
    FRACTAL,
    LANDSCAPE,
    PROBLEM_NAMES,
    PROBLEMS,
    TWIN,
    algorithm_for,
    algorithm_named,
    built_in_map,
    kind_of,
    map_named,
    means_twin,
    own_settings,
    problem_named,
    unusual,
    usual_rules,
    with_own_settings,
)
from landscape_ga.engine.contest import (
    WINNERS,
    count_camps,
    count_holders,
    has_been_won,
    winner_of,
)
from landscape_ga.engine.founders import Start, checked_start, sized_for
from landscape_ga.engine.moments import NEVER, evaluations_at, moment_of
from landscape_ga.engine.own_files import OwnFile, is_python, load_file
from landscape_ga.engine.pairings import (
    can_take_over,
    check_code,
    check_kinds,
    check_pairing,
    choices,
    fitted,
    idle_settings,
    objection,
    warn_of_idle_settings,
)
from landscape_ga.engine.run import Run
from landscape_ga.engine.saved_population import SavedPopulation
from landscape_ga.engine.scenario import LEFT, RIGHT, SIDES, Scenario
from landscape_ga.engine.students import Student
from landscape_ga.engine.twin_peaks import (
    CONTEST_BUGS,
    is_made_for_contest,
    is_twin_peaks,
    twin_peaks,
)
