"""The exercise sheet, and any student's answers to it."""

from typing import NamedTuple

from landscape_ga.algorithms.genitor import Genitor
from landscape_ga.core import fill, tr, tr_noop
from landscape_ga.engine import Run, Student, algorithm_for, built_in_map
from landscape_ga.lessons.handout import Handout, Part, Section
from landscape_ga.settings import with_settings
from landscape_ga.trials import Plan, Results, sweep
from landscape_ga.trials.running import complete_results

TRIALS = 200
INTRODUCTION = tr_noop(
    "First choose Experiment → Student, and type your name or number. That gives you a map and a "
    "seed of your own, so your figures will differ from your neighbour's. Each exercise begins "
    "with the usual rules, which the program calls the applet's. If you have changed them, choose "
    "Experiment → Back to the applet's rules. To sweep a setting is to try several values of it. "
    "End each exercise with File → Save scenario, under a new name, and hand in those files with "
    "your answers. In place of the window, you can use the command that is given."
)


class Exercise(NamedTuple):
    """What to do, what is asked, and the trials that answer it."""

    title: str
    task: str
    question: str
    remark: str  # for the teacher; it holds for nearly any student
    map: str = ""  # by default, the student's own
    population: str = "100"
    swept: tuple[str, str] | None = None  # a setting and its values
    against: tuple[str, ...] = ()
    has_own_code: bool = False

    @property
    def is_one_run(self) -> bool:
        return not (self.swept or self.against)

    def command(self, number: int, name: str) -> str:
        words = ["run" if self.is_one_run else "trials", f'--student "{name}"']
        words += [f"--map {self.map}"] * bool(self.map)
        words += [f"--population {self.population}"] * (self.population != "100")
        words += [f"--trials {TRIALS}"] * (not self.is_one_run)
        if self.has_own_code:
            words.append("--algorithm my_crossover.py --against genitor")
        elif self.swept:
            words.append("--sweep {}={}".format(*self.swept))
        words += [f"--against {each}" for each in self.against]
        return f"landscape-ga {' '.join(words)} --save {number}.json"

    def results(self, student: Student) -> Results:
        land = built_in_map(self.map) if self.map else student.map
        assert land
        rules = with_settings(Genitor(), {"population": self.population})
        swept = sweep(rules, {self.swept[0]: self.swept[1].split(",")} if self.swept else {})
        rivals = [algorithm_for(land, name) for name in self.against]
        return complete_results(Plan(land, swept + rivals, TRIALS, student.seed))

    def figures(self, student: Student) -> str:
        if self.is_one_run:
            run = Run(student.map, Genitor(), student.seed).finish()
            text = tr("Reached {0}, best ever {1}, summit {2}, after {3} evaluations.")
            return fill(text, run.final_value, run.best_value, run.problem.optimum, run.evaluations)
        text = tr(
            "{label}: success {0:.1%} ({1:.0%} to {2:.0%}), at the end {3:.1%}, hills won: {wins}"
        )
        return "\n".join(
            fill(
                text,
                *each.success,
                each.final.value,
                label=each.label.removeprefix("genitor "),
                wins=", ".join(f"{tr(hill)} {count}" for hill, count in each.wins.items()),
            )
            for each in self.results(student).summaries()
        )


EXERCISES = (
    Exercise(
        tr_noop("One run"),
        tr_noop("On your own map, with 100 bugs, press Population and Go, and wait for the end."),
        tr_noop(
            "What height do the bugs reach, what was the best ever, and how high is the summit? "
            "How can the first two differ?"
        ),
        tr_noop("They can differ because the applet's removal spares nobody, not even the best."),
    ),
    Exercise(
        tr_noop("Who is removed"),
        tr_noop(
            "On your own map, open Experiment → Trials. Sweep removal over the values “inverse, "
            "worst, uniform”, ask for 200 trials, and press Run trials."
        ),
        tr_noop("How often does each rule find the summit? Explain the clear differences."),
        tr_noop(
            "Removing the worst never loses a good bug, while the other two rules can. Inverse "
            "and uniform often cannot be told apart: among bugs of nearly one height, they do "
            "nearly the same. On a few maps nothing finds the summit; then compare the ends."
        ),
        swept=("removal", "inverse,worst,uniform"),
    ),
    Exercise(
        tr_noop("Mutation"),
        tr_noop(
            "Choose Landscape → Simple shapes → Cone, and type 10 in the box beside Population. "
            "Sweep the mutation rate over “0, 0.05, 0.3, 1”, with 200 trials."
        ),
        tr_noop("How often does each rate find the summit? Is more mutation always better?"),
        tr_noop(
            "No. Success rises up to a rate of 0.3, and falls when every child mutates, since the "
            "bugs can then no longer settle."
        ),
        "cone",
        "10",
        ("mutation_rate", "0,0.05,0.3,1"),
    ),
    Exercise(
        tr_noop("Drift"),
        tr_noop(
            "Type 90 under Map, and press Enter. Sweep the population over “10, 50, 200”, with "
            "200 trials."
        ),
        tr_noop("How often does each hill win? Do more bugs make the higher hill, A, certain?"),
        tr_noop("More likely, but far from certain: hill B has more ground, and so more founders."),
        "90",
        swept=("population", "10,50,200"),
    ),
    Exercise(
        tr_noop("Deception"),
        tr_noop(
            "Choose Landscape → Simple shapes → Trap, and 100 bugs. Sweep nothing, and run 200 "
            "trials against random search and climbing."
        ),
        tr_noop("Which search finds the summit most often, and why?"),
        tr_noop("Climbing does: each of its restarts forgets the misleading slope."),
        "trap",
        against=("random", "climb"),
    ),
    Exercise(
        tr_noop("Your own crossover"),
        tr_noop(
            "Go back to your own map: in the Student bar, untick “on the map on show”. Choose "
            "Experiment → Your own code → New crossover, and change the function until it beats "
            "the applet's rectangle. Show that with 200 trials against the applet's rules. Hand in "
            "the Python file too."
        ),
        tr_noop(
            "How often does each find the summit? What does your crossover do that the rectangle "
            "cannot, and what does it cost in evaluations?"
        ),
        tr_noop(
            "Below are the figure to beat, and BLX as one solution: it lets a child leave its "
            "parents' rectangle. A saved scenario cannot show that the code made it, so read the "
            "file, and then run the command."
        ),
        swept=("recombination", "rectangle,blx"),
        has_own_code=True,
    ),
)


def exercise_sheet(student: Student | None, with_answers: bool) -> Handout:
    sections, name = [], student.name if student else tr("Your name")
    for number, each in enumerate(EXERCISES, 1):
        answer = None
        if student and with_answers:
            answer = Part(f"{tr(each.remark)}\n{each.figures(student)}")
        task = Part(tr(each.task), code=each.command(number, name.replace('"', "")))
        sections.append(Section(f"{number}. {tr(each.title)}", task, tr(each.question), answer))
    title = tr("Exercises for {0}", student.name) if student else tr("Exercises")
    return Handout(title, sections, with_answers, tr(INTRODUCTION))
