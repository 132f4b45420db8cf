"""Which hill won how often, across the configurations of some trials."""

from landscape_ga.captions.phrases import within_sentence
from landscape_ga.captions.trials import name_of
from landscape_ga.core import tr
from landscape_ga.problems.duel import DuelSettings
from landscape_ga.settings import settings_of
from landscape_ga.trials import Plan, Results, share
from landscape_ga.ui.charts.shares import WINNER_STYLES, ShareLines
from landscape_ga.ui.trials.charts import TrialChart
from landscape_ga.ui.widgets import label

MOST_NAMED = 12


class WinsChart(TrialChart):
    """Against the swept setting if there is just one, and it is a number; else by configuration."""

    def __init__(self, has_key: bool = False) -> None:
        """The key names the configurations, where no table does."""
        super().__init__("wins_chart", "", "", logarithmic=False)
        self.lines = ShareLines(self)
        self._has_key, self._key = has_key, label(name="wins_key", wrap=True)
        self.column.addWidget(self._key)

    def show_results(self, results: Results) -> None:
        plan = results.plan
        self.title.setText(tr("Runs won on map {0}, with 95% intervals", plan.map_name))
        summaries, swept = results.summaries(), _swept(plan)
        labels = (name_of(plan, index) for index in range(len(summaries)))
        self._key.setText("    ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in labels))
        self._key.setVisible(self._has_key and not swept and len(summaries) <= MOST_NAMED)
        title, xs = swept or (tr("configuration"), list(range(1, len(summaries) + 1)))
        order = sorted(range(len(xs)), key=xs.__getitem__)
        shares = {
            name: [share(summaries[row].wins.get(name, 0), summaries[row].trials) for row in order]
            for name in WINNER_STYLES
        }
        self.lines.draw(sorted(xs), shares, joined=bool(swept))
        margin = (max(xs) - min(xs)) / 20 if swept else 0.5
        self.plot.getAxis("bottom").least_step = 0 if swept else 1
        self.name_x_axis(title)
        self.set_x_range(min(xs) - margin, max(xs) + margin)
        self.set_y_range(104, -4)


def _swept(plan: Plan) -> tuple[str, list[float]] | None:
    first, count = plan.configurations[0].algorithm, len(plan.configurations)
    differences = [
        plan.unusual(each.algorithm, plan.searches) | plan.varied(index)
        for index, each in enumerate(plan.configurations)
    ]
    for key, setting in (settings_of(first) | settings_of(DuelSettings())).items():
        values = [each.get(key) for each in differences]
        numbers = [each for each in values if isinstance(each, int | float)]
        if len(set(numbers)) == count > 1:
            return within_sentence(setting.title), numbers
    return None
