"""The steps that a run is about to take, found out on a copy of it."""

from functools import cached_property

from landscape_ga.core import CodeError
from landscape_ga.core.blocked_list import BlockedList
from landscape_ga.core.events import Context, Event
from landscape_ga.engine import Run
from landscape_ga.problems.displays import display_of


class Lookahead:
    """Calling it gives the next step's context, or None at the end. The run must not have moved."""

    def __init__(self, run: Run, is_copy: bool = False) -> None:
        self._run, self._is_copy = run, is_copy
        self.steps = run.steps

    def __call__(self) -> Context | None:
        return self._context

    def after(self, run: Run) -> Lookahead:
        """For the run as it is now. What is known of the steps still ahead is kept."""
        ahead = self
        while ahead.steps < run.steps and (context := vars(ahead).get("_context")):
            ahead = context.following
        return ahead if ahead.steps == run.steps else Lookahead(run)

    def first_unknown(self) -> Lookahead | None:
        """Among the steps with beats, up to the end of the birth or the generation."""
        if "_context" not in vars(self):
            return self if self._run.next_event().has_beats else None
        context = self._context
        if context and context.event.mid_cycle and isinstance(context.following, Lookahead):
            return context.following.first_unknown()
        return None

    @cached_property
    def _context(self) -> Context | None:
        run = self._run if self._is_copy else self._run.fork(keep_changes=True)
        try:
            event = run.step()
        except CodeError:  # the run itself will come to that, and say so
            return None
        if not event:
            return None
        context = context_of(event, run, Lookahead(run, is_copy=True))
        if isinstance(context.bugs, list | BlockedList):  # the copy may go on, and change it
            context.bugs = context.bugs.copy()
        return context


def context_of(event: Event, run: Run, following: Lookahead) -> Context:
    """Of the step that the run has just taken."""
    rules, display = run.algorithm, display_of(run.ground)
    coding = rules.coding(run.problem)
    return Context(event, run.search.bugs, display, rules.baseline, coding, following)
