"""Many seeded runs of one or more configurations, and what they show."""

from landscape_ga.trials.plan import TRIALS, Plan, distinct, sweep, sweep_duel
from landscape_ga.trials.results import LARGEST, Comparison, Results, Summary
from landscape_ga.trials.running import WORKERS, TrialTask, run_plans, run_trials
from landscape_ga.trials.statistics import Estimate, mean, share, trials_for_95
from landscape_ga.trials.trial import Row
