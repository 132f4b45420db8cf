"""Rules and steps that nobody described get plain captions that are true."""

from dataclasses import dataclass
from math import floor

import pytest

from landscape_ga import Genitor, Run, Turn, problem_named
from landscape_ga.algorithms.generations import Generational, Generations, Renewed
from landscape_ga.algorithms.operators.parents import PARENT_RULES, ParentRule
from landscape_ga.algorithms.operators.recombination import RECOMBINATION_RULES, RecombinationRule
from landscape_ga.algorithms.operators.removal import REMOVAL_RULES, RemovalRule
from landscape_ga.core import InputError
from landscape_ga.engine import Scenario
from landscape_ga.settings import settings_of


def upper_half(bugs, rules, random):
    return floor(len(bugs) * (1 + random()) / 2)


def far_beyond(mother, father, random, bias):
    return tuple(a + 20.5 * bias * (a - b) for a, b in zip(mother, father, strict=True))


def second_lowest(bugs, birth, world):
    return 1, None


@pytest.fixture
def bare_rules(monkeypatch):
    """As if each had been added to its table with only a line of help."""
    for key, table, rule in [
        ("parents", PARENT_RULES, ParentRule(upper_half, "Help.")),
        (
            "recombination",
            RECOMBINATION_RULES,
            RecombinationRule(far_beyond, "Help.", settings=("bias",)),
        ),
        ("removal", REMOVAL_RULES, RemovalRule(second_lowest, "Help.")),
    ]:
        monkeypatch.setitem(table, "new", rule)
        monkeypatch.setitem(settings_of(Genitor)[key].allowed.options, "new", rule.help)
    return Genitor(20, parents="new", recombination="new", removal="new")


def test_bare_rules_in_the_window(user_of, land, bare_rules):
    user = user_of(Scenario(land, (bare_rules,), seed=1))
    user.open_page("Why")
    user.click("population", "step")
    birth = user.run.search.birth
    a, b, child = (bug.fitness for bug in (*birth.parents, birth.child))
    assert user.caption.startswith(f"Parents at heights {a} and {b} had a child at height {child}.")
    assert user["odds_chart"].title.text() == "There are no odds to show for this step."
    victim = user.run.bugs[1]
    user.click("step")
    assert user.caption == f"The bug at height {victim.fitness} was removed."
    assert user["odds_chart"].title.text() == "There are no odds to show for this step."
    user.menu("Run", "Choose the next lower bug")
    assert "chance" not in user.caption
    assert user["bug_removal_chance"].text() == "\N{EN DASH}"


def test_a_new_rules_children_stay_inside(land, bare_rules):
    sphere = problem_named("sphere", dimensions=3)
    for problem, kind, low, high in (land, int, 0, 399), (sphere, float, -5.12, 5.12):
        run = Run(problem, bare_rules, seed=1)
        genes = [gene for _ in range(30) for gene in (run.step().child.genome, run.step())[0]]
        assert (min(genes), max(genes), set(map(type, genes))) == (low, high, {kind})


class Shuffled(Renewed):
    def how(self, context):
        return "All is new."


class BareSearch(Generations):
    def step(self, world):
        before = self.population
        children = self.measure(self.coding.random_genes(len(before), self.random), world)
        if self.rules.kind is not Turn:
            return self.renew(children, world, self.rules.kind)
        self.population = children
        return Turn(went=before, came=children, measured=children)


@pytest.mark.parametrize(
    ("event", "caption"),
    [
        (Turn, "Points measured: 50. Bugs that joined the population: 50; that left it: 50."),
        (Renewed, "Generation 1 stands at {mean} on average."),
        (Shuffled, "All is new. Generation 1 stands at {mean} on average."),
    ],
)
def test_an_own_algorithms_step_in_the_window(user_of, land, event, caption):
    Bare.kind = event
    user = user_of(Scenario(land, (Bare(),), seed=1))
    user.click("population", "step")
    mean = round(sum(bug.fitness for bug in user.run.bugs) / 50)
    assert user.caption.startswith(caption.format(mean=mean))


@dataclass(frozen=True)
class Bare(Generational):
    name = title = "bare"
    search = BareSearch


def test_a_rule_that_can_give_only_one_parent_is_an_error(land, bare_rules, monkeypatch):
    monkeypatch.setitem(PARENT_RULES, "new", ParentRule(lambda *_: 0, "Help."))
    with pytest.raises(InputError, match="only one bug"):
        Run(land, bare_rules).step()


def test_a_rules_sentence_and_drawing_get_its_settings(user_of, land, bare_rules, monkeypatch):
    def draw(painter, mother, father, grown, bias):
        drawn.append(bias)

    drawn, rule = [], RECOMBINATION_RULES["new"]
    monkeypatch.setitem(RECOMBINATION_RULES, "new", rule._replace(sentence="by {bias}.", draw=draw))
    user = user_of(Scenario(land, (bare_rules,), seed=1))
    user.click("population", "step")
    user.let_pass(2)
    user.pixels()
    assert (" by 2. " in user.caption, set(drawn)) == (True, {2})
