"""The close-up: Step and Back by beats, and which beat is on show.

A step's last beat is the step itself. During the beats before it the run has not moved, and they
are made from a copy that has. So no counter, chart or mark can give anything away.
"""

from dataclasses import replace

from landscape_ga.core import InputError, Point, Work, fill, language, tr
from landscape_ga.core.events import Beat, Context
from landscape_ga.core.events.plain_beat import resting_beat
from landscape_ga.engine import NEVER, Run
from landscape_ga.settings import Whole
from landscape_ga.state.experiment import Experiment, Mode
from landscape_ga.state.playback import Playback
from landscape_ga.state.prefetcher import Prefetcher

BEAT = Whole(1, 7)
MOST_STEPS = 200  # in search of a beat; a hybrid's climb can lie between two


class CloseUp:
    """It is about the side being looked at. Turned off, it passes Step and Back on as they are."""

    def __init__(self, experiment: Experiment, prefetcher: Prefetcher) -> None:
        self._experiment, self._view = experiment, experiment.view
        self._prefetcher = prefetcher
        self._presses = 0  # of Step, or of Back if negative, that wait for a replay to arrive
        self._made: list[tuple[Context, object, list[Beat]]] = []  # for the latest two steps
        self._imagined: tuple[Beat, Beat] | None = None  # a true beat, and what stands in for it
        self._followed = 0
        self._left: tuple[int, int] | None = None  # the moment and the lead when it was turned off

    # What is on show

    @property
    def beat(self) -> Beat | None:
        """None where there is no step to show, as in a fast run."""
        beats = self.beats_so_far
        if beats and self._imagined and self._imagined[0] is beats[-1]:
            return self._imagined[1]
        return beats[-1] if beats else None

    @property
    def beats_so_far(self) -> list[Beat]:
        """Those of its step, up to the one on show."""
        if playback := self._experiment.playback:
            lead_in = self._lead_in()[: playback.lead] if playback.lead else []
            return lead_in or self._beats_of(self._experiment.step_on_show)
        return []

    @property
    def is_imagined(self) -> bool:
        return self._imagined is not None and self.beat is self._imagined[1]

    @property
    def next_beat(self) -> Beat | None:
        playback, coming = self._experiment.playback, self._coming()
        return coming[min(playback.lead, len(coming) - 1)] if playback and coming else None

    @property
    def next_name(self) -> str:
        return beat.name if (beat := self.next_beat) else ""

    @property
    def card(self) -> Beat | None:
        """The beat or, without one, the bugs as they are."""
        timeline = self._experiment.timeline
        if not (timeline and self._view.close_up):
            return None
        return self.beat or resting_beat(timeline.display, timeline.run.search.bugs)

    # Moving

    def step(self) -> None:
        self._press(1)

    def back(self) -> None:
        self._press(-1)

    def go_to(self, number: int) -> None:
        """Another beat of the birth or the generation on show."""
        if self._experiment.mode in (Mode.PAUSED, Mode.ENDED):
            self._presses = 0
            self._press(number - (self.beat.number if self.beat else 0))

    def reaching(self, number: int) -> Work[None]:
        """Go on to the next beat with that number, where no timer calls `catch_up`."""
        playback, seen = self._experiment.playback, set[int]()
        assert playback
        self._view.close_up = True
        while not (seen and (beat := self.beat) and beat.number == number):
            seen.add(playback.cursor)
            if playback.ended or len(seen) > MOST_STEPS:
                text = tr("no beat {0} follows: the run ends, or its steps have fewer beats")
                raise InputError(fill(text, number))
            yield from self.moving(1)
        playback.progress = 1.0

    def rewinding(self) -> Work[None]:
        """Go to the first beat of the birth or generation on show; with none yet, of the first."""
        playback = self._experiment.playback
        if not playback:
            raise InputError(tr("there is no population, so there is no step to show"))
        self._view.close_up = True
        if not self.beat:
            yield from self.moving(1)
        if not self.beat:
            raise InputError(tr("this run has no step to show"))
        first = self.beat.cycle, 1  # a hybrid's climb, within a birth, has a cycle of its own
        while (beat := self.beat) and (beat.cycle, beat.number) != first:
            if not (playback.lead or playback.cursor > playback.start):
                break
            yield from self.moving(-1)

    def turning_to(self, number: int) -> Work[None]:
        """Go to a beat of the birth or the generation on show."""
        yield from self.rewinding()
        assert self.beat
        if number > (count := len(self.beat.cycle)):
            raise InputError(tr("there is no beat {0}: this step has {1}", number, count))
        if number > 1:
            yield from self.reaching(number)

    def moving(self, presses: int) -> Work[None]:
        """Like Step or Back, where no timer calls `catch_up`."""
        self._press(presses)
        while (playback := self._experiment.playback) and not self._has_arrived():
            yield None
            if playback.seeking:
                playback.tick(0)
            else:
                self._prefetcher.tick()
            self.catch_up()

    def catch_up(self) -> None:
        """Carry out the presses, as far as the run has arrived."""
        playback = self._experiment.playback
        while self._presses and self._has_arrived():
            forward = self._presses > 0
            self._presses -= 1 if forward else -1
            (self._forward if forward else self._backward)()
        if playback and self._view.close_up and self._left:
            moment, lead = self._left
            playback.lead, self._left = lead if moment == playback.cursor else 0, None
        elif playback and playback.lead and not self._view.close_up:
            self._left = playback.cursor, playback.lead
        if playback and playback.lead and self._has_arrived():
            playback.lead = min(playback.lead, len(self._lead_in()))  # new rules can have fewer
        if not (playback and self._view.close_up):
            self._presses, self._made, self._imagined = 0, [], None
        if not playback:
            self._followed, self._left = 0, None
        elif playback.by_hand and self._has_arrived() and (beat := self.beat):
            self._followed = beat.followed

    def move_parent(self, index: int, point: Point) -> None:
        """Show what would be if a parent stood there, until the next beat."""
        beat, display = self.beat, self._experiment.display
        if beat and beat.couple and beat.couple.moved:
            imagined = beat.couple.moved(index, display.genome_at(point))
            true = self.beats_so_far[-1]
            self._imagined = true, replace(imagined, name=true.name, cycle=true.cycle)

    def _has_arrived(self) -> bool:
        playback = self._experiment.playback
        return playback is not None and not (playback.seeking or self._prefetcher.busy)

    def _press(self, count: int) -> None:
        playback = self._experiment.playback
        if playback and not self._view.close_up:
            (playback.step if count > 0 else playback.back)()
        elif playback:
            if playback.going:
                playback.stop()
            self._presses += count
            self.catch_up()

    def _forward(self) -> None:
        playback, run = self._playing()
        if playback.cursor < run.moment < playback.end:  # in a race, the other side must catch up
            playback.reach(run.moment)
            self._presses += 1
            return
        self._leave_beat()
        if playback.lead < len(self._lead_in()):
            playback.lead, playback.progress, playback.by_hand = playback.lead + 1, 0.0, True
        else:
            playback.step()

    def _backward(self) -> None:
        playback, run = self._playing()
        self._leave_beat()
        if lead := playback.lead and min(playback.lead, len(self._lead_in())):
            playback.lead, playback.progress = lead - 1, 1.0
        elif playback.cursor > playback.start:
            if run.moment >= playback.cursor and run.steps:
                playback.reach(run.previous)  # past any steps that only the other side took
            else:
                playback.back()
            playback.lead = NEVER  # all of them; how many shows once the run has arrived

    def _playing(self) -> tuple[Playback, Run]:
        playback = self._experiment.playback
        assert playback
        return playback, playback.timelines[self._view.side].run

    def _leave_beat(self) -> None:
        """Where the view follows a family, the user's own zoom lasts for one beat."""
        self._imagined = None
        if (beat := self.next_beat) and beat.members is not None:
            self._view.zoom = None

    # Making beats

    def _lead_in(self) -> list[Beat]:
        return self._coming()[:-1]

    def _coming(self) -> list[Beat]:
        playback, timeline = self._experiment.playback, self._experiment.timeline
        is_paused = self._view.close_up and self._experiment.mode is Mode.PAUSED
        if playback and timeline and is_paused and playback.is_next(timeline):
            return self._beats_of(timeline.ahead()) if timeline.run.next_event().has_beats else []
        return []

    def _beats_of(self, context: Context | None) -> list[Beat]:
        if not (context and self._view.close_up and self._experiment.settled):
            return []
        terms = language.current, self._view.chosen
        for its_context, its_terms, beats in self._made:
            if its_context is context and its_terms == terms:
                return beats
        context.followed = self._followed
        beats = context.event.beats(context, self._view.chosen)
        self._made = [*self._made[-1:], (context, terms, beats)]
        return beats
