"""Two parents and their child, revealed beat by beat. A subclass says how their genes mix."""

from collections.abc import Sequence
from dataclasses import replace

from landscape_ga.core import Array, Bug, Genome, fill, tr
from landscape_ga.core.events import PARENTS, Beat, Context, Member, Role, Row, Table
from landscape_ga.core.events.cards import Columns


class Family:
    """Makes the beats as far as they are about these three bugs: without a ladder or a cycle."""

    def __init__(self, context: Context, parents: Sequence[Bug], child: Bug) -> None:
        self.context, self.wording = context, context.wording
        self.parents, self.child = parents, child
        self.columns = Columns(context.wording, [*parents, child])

    def mixing_names(self) -> list[str]:
        raise NotImplementedError

    def mixing(self) -> list[Beat]:
        """The beats between the draw of the parents and the child's measurement."""
        raise NotImplementedError

    def children(self, count: int) -> Array:
        """Others that the parents could have had, from random numbers that are not the run's."""
        raise NotImplementedError

    def genes_of_parents(self) -> str:
        raise NotImplementedError

    def bug_at(self, genome: Genome, number: int) -> Bug:
        """One that would stand there. Its measurement is not counted."""
        return Bug(self.wording.problem.fitness_function()(genome), number, genome)

    def parent_rows(self) -> list[Row]:
        pairs = zip(PARENTS, self.parents, strict=True)
        return [self.columns.row_of(tr(role.value), role, bug) for role, bug in pairs]

    def blank_row(self, role: Role) -> Row:
        return self.columns.row(tr(role.value), role)

    def child_row(self, genome: Genome = (), fitness: float | None = None) -> Row:
        """With as much as is known by now."""
        cells = self.columns.row("", None, genome, fitness).cells
        return self.blank_row(Role.CHILD)._replace(cells=cells)

    def full_table(self, news: Sequence[int] = ()) -> Table:
        child = self.child_row(self.child.genome, self.child.fitness)
        return self.columns.table([*self.parent_rows(), child], news)

    def members(self, child: Genome | None = None, known: int = 2) -> list[Member]:
        members = [Member(*each) for each in zip(PARENTS, self.focus(), strict=False)]
        return members if child is None else [*members, Member(Role.CHILD, child, known=known)]

    def focus(self) -> list[Genome]:
        return [bug.genome for bug in self.parents]

    def with_height(self, role: Role, bug: Bug) -> Member:
        return Member(role, bug.genome, self.wording.named(bug.fitness))

    def unknown(self) -> Beat:
        """Before the parents are drawn."""
        rows = [self.blank_row(role) for role in (*PARENTS, Role.CHILD)]
        return Beat(table=self.columns.table(rows), members=[])

    def drawn(self, name: str, sentence: str) -> Beat:
        return Beat(
            name=name,
            caption=f"{sentence} {self.genes_of_parents()}",
            table=self.columns.table([*self.parent_rows(), self.child_row()]),
            members=list(map(self.with_height, PARENTS, self.parents, strict=True)),
            focus=self.focus(),
            news=PARENTS,
        )

    def imagined(self, sentence: str) -> Beat:
        """With a parent moved. There is no one child to show."""
        return replace(self.drawn("", ""), caption=sentence, news=())

    def measured(self) -> Beat:
        family = *self.parents, self.child
        return Beat(
            name=tr("Measure"),
            caption=self._verdict(),
            table=self.full_table(news=[len(self.columns.names)]),
            members=list(map(self.with_height, (*PARENTS, Role.CHILD), family, strict=True)),
            focus=[*self.focus(), self.child.genome],
        )

    def _verdict(self) -> str:
        own, (a, b) = self.child.fitness, (bug.fitness for bug in self.parents)
        if own > max(a, b):
            verdict = tr("That beats both its parents' {a} and {b}.")
        elif own < min(a, b):
            verdict = tr("That is worse than both its parents' {a} and {b}.")
        elif a == b:
            verdict = tr("That is the same as for both its parents.")
        elif own in (a, b):
            verdict = tr("That is the same as one of its parents' {a} and {b}.")
        else:
            verdict = tr("That happens to lie between its parents' {a} and {b}.")
        text = self.wording.pick(
            tr("Only now is the ground under the child measured: height {own}."),
            tr("Only now is the child measured: value {own}."),
        )
        value = self.wording.value
        return fill(f"{text} {verdict}", own=value(own), a=value(a), b=value(b))
