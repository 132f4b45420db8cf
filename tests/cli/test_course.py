"""Students, exercises, marking, and lessons to take away."""

import csv
import json
import re
import shlex
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtGui import QImage

from landscape_ga import InputError
from landscape_ga.cli import main
from landscape_ga.core.assets import EXAMPLES
from landscape_ga.engine import Student
from landscape_ga.lessons import exercises
from landscape_ga.storage.scenarios.reading import read_scenario
from tests.storage.test_scenarios import FORMAT_1, ODD, changed, places_in

ADA = "Ada Lovelace"


@pytest.mark.parametrize("name", [ADA, " ada  LOVELACE ", "AdaLovelace", "\ufeffAda\u00a0Lovelace"])
def test_a_students_map_and_seed_are_pinned(run_json, name):
    result = run_json("--student", name)
    assert (result["map"], result["seed"]) == (550910, 734089)


def test_names_that_only_look_different():
    spellings = "Jürgen Weiß", "JU\u0308RGEN WEISS"
    assert len({Student.named(each).seed for each in spellings}) == 1
    assert len({Student.named(str(each)).seed for each in range(20_260_001, 20_260_201)}) == 200


@pytest.mark.parametrize(
    ("options", "where"), [(["--map", "cone"], "cone"), ([FORMAT_1 / "no-population.json"], None)]
)
def test_where_a_map_is_given_only_the_seed_is_derived(run_json, options, where):
    result = run_json("--student", ADA, *options)
    assert (result["map"], result["seed"]) == (where or run_json(*options)["map"], 734089)


@pytest.mark.parametrize("options", [["--student", " "], ["--student", "a", "--seed", "1"]])
def test_a_student_that_cannot_be(options):
    assert main(["run", *options]) == 2


@pytest.fixture(scope="module")
def handed_in(tmp_path_factory):
    """A run and some trials, as documents."""
    path, documents = tmp_path_factory.mktemp("work") / "work.json", []
    for command in ["run"], ["trials", "--trials", "6", "--against", "random", "--workers", "1"]:
        assert (
            main([*command, "--student", ADA, "--set", "removal=worst", "--save", str(path)]) == 0
        )
        documents.append(json.loads(path.read_text("utf-8")))
    return documents


@pytest.fixture
def check(tmp_path, capsys):
    def run(*documents, options=()):
        paths = [tmp_path / f"{number:03}.json" for number in range(len(documents))]
        for path, each in zip(paths, documents, strict=True):
            path.write_text(each if isinstance(each, str) else json.dumps(each), "utf-8")
        capsys.readouterr()
        status = main(["check", "--json", *map(str, paths), *options])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_honest_work_passes_with_the_keys_of_run(check, handed_in, run_json):
    status, (run, trials) = check(*handed_in)
    expected = run_json(run["file"])
    del expected["notes"]
    assert expected.items() <= run.items()
    assert (status, run["student"], run["fits_student"], run["own_map"]) == (0, ADA, True, True)
    assert (trials["replayed"], trials["trials"]["trials"], trials["trials"]["rerun"]) == (
        True,
        6,
        3,
    )


def test_each_bad_file_gets_its_reason_and_the_rest_go_on(check, handed_in):
    run, trials = handed_in
    cases = {
        "This student's seed is": run | {"student": "Charles Babbage"},
        "seems to be altered": changed(run, ["runs", 0, "population", "bugs", -1, 3], 999),
        "it is damaged": json.dumps(run)[:500],
        "trial 1 do not fit the map": changed(trials, ["trials", "runs", 0, 7], 1),
        "Trial 4 comes out otherwise": changed(trials, ["trials", "runs", 6, 2], 77),
        "every configuration": changed(trials, ["trials", "runs"], trials["trials"]["runs"][1:]),
    }
    status, (*rows, last) = check(*cases.values(), run, options=["--full"])
    assert (status, last["verdict"]) == (1, "ok")
    for reason, row in zip(cases, rows, strict=True):
        assert (row["verdict"], reason in row["reason"]) == ("failed", True), row["reason"]


def test_what_cannot_be_compared_does_not_fail(check, tmp_path, handed_in, monkeypatch):
    documents = []
    for command in ["run"], ["trials", "--trials", "2", "--workers", "1"]:
        own = ["--algorithm", str(EXAMPLES / "my_crossover.py"), "--student", ADA]
        assert main([*command, *own, "--save", str(tmp_path / "own")]) == 0
        documents.append((tmp_path / "own").read_text("utf-8"))
    endless = {"settings": {"end": "target", "target": 1e6}}
    documents.append(handed_in[0] | {"runs": [endless], "budget": 10**9})
    monkeypatch.setattr("landscape_ga.cli.check.MOST_SECONDS", 0.5)
    status, rows = check(*documents)
    assert (status, [row["verdict"] for row in rows]) == (0, ["not compared"] * 3)


def test_a_folder_as_a_table_without_formulas(tmp_path, handed_in, capsys):
    (folder := tmp_path / "work").mkdir()
    names = ["=1+1", "@x", "a;=2", "-3", *map(str, range(10))]
    for number, name in enumerate(names):
        (folder / f"{number:02}.json").write_text(
            json.dumps(handed_in[number % 2] | {"student": name})
        )
    assert main(["check", str(folder), "--csv", str(tmp_path / "marks.csv")]) == 1
    assert "0 ok, 14 failed, 0 not compared." in capsys.readouterr().out
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8").splitlines()))
    assert [row["student"] for row in rows[:5]] == ["'=1+1", "'@x", "a;'=2", "'-3", "0"]
    assert (rows[0]["rules"], rows[1]["trials"][:5]) == ("genitor removal=worst", "6 on ")


@settings(max_examples=120)
@given(data=st.data(), value=st.sampled_from(ODD))
def test_any_changed_field_of_trials_is_read_or_refused(handed_in, tmp_path_factory, data, value):
    document = changed(handed_in[1], ["trials", "runs"], handed_in[1]["trials"]["runs"][:2])
    document["tally"] = [{"algorithm": "genitor", "settings": {}, "wins": [[3, "A"]]}]
    places = [each for each in places_in(document) if each and each[0] in ("trials", "tally")]
    path = tmp_path_factory.getbasetemp() / "changed.json"
    path.write_text(json.dumps(changed(document, data.draw(st.sampled_from(places)), value)))
    try:
        saved = read_scenario(path)
    except InputError:
        return
    assert not saved.trials or len(saved.trials.finished) == 1


def test_the_sheet_in_the_manual_has_no_answers(capsys):
    assert main(["exercises"]) == 0
    sheet = capsys.readouterr().out
    assert sheet == (Path(__file__).parents[2] / "docs" / "exercises.md").read_text("utf-8")
    assert "Answer" not in sheet


def test_the_commands_of_the_sheet_give_the_teachers_answers(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(exercises, "TRIALS", 4)
    solution = "from landscape_ga import *\nalgorithm = Genitor(recombination='blx')"
    Path("my_crossover.py").write_text(solution)
    assert main(["exercises", "--student", ADA, "--answers"]) == 0
    for section in capsys.readouterr().out.split("\n## ")[1:]:
        assert main([*shlex.split(re.search("    landscape-ga (.*)", section)[1]), "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        figures = [
            f"at the end {each['final_share']:.1%}" for each in result.get("configurations", [])
        ]
        for figure in figures or [f"Reached {result['final']}, best ever {result['best']}"]:
            assert figure in section
    assert main(["check", "."]) == 0
    assert "6 ok" in capsys.readouterr().out


def test_the_teachers_remarks_hold():
    _, _, mutation, drift, deception, _ = exercises.EXERCISES
    student = Student.named("20261234")
    none, few, many, all_ = (each.success.value for each in mutation.results(student).summaries())
    assert none < few < many > all_
    wins = [each.wins["A"] for each in drift.results(student).summaries()]
    assert wins[0] < wins[-1] < 0.8 * exercises.TRIALS
    assert max(deception.results(student).summaries(), key=lambda it: it.success).label == "climb"


class Page(HTMLParser):
    """The texts, each with the tags that it stands in."""

    def __init__(self, path):
        super().__init__()
        self.texts, self.tags, self._open = {}, [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._open += [] if tag in ("img", "meta") else [tag]

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, text):
        self.texts[text] = self._open.copy()


@pytest.fixture
def lesson(file_of):
    page = {"text": "<script>$x & y", "scenario": {"map": 7, "seed": 1}, "notes": "Secret."}
    answer = {"text": "Forty-two.", "do": [{"scatter": 1}, {"go": "end"}], "chart": "heights"}
    trials = {"text": "Many.", "trials": {"count": 2}}
    pages = [page | {"question": "How so?", "answer": answer}, {"do": [{"jump": 100}, {"beat": 3}]}]
    document = {"format": "landscape-ga lesson", "version": 2, "title": "A </title>"}
    return str(file_of(document | {"pages": [*pages, trials]}))


@pytest.mark.parametrize("answers", [[], ["--answers"]])
def test_a_lesson_as_a_web_page(lesson, tmp_path, answers):
    assert main(["render", "--lesson", lesson, *answers, "-o", str(tmp_path / "a.html")]) == 0
    page = Page(tmp_path / "a.html")
    assert page.texts["<script>$x & y"][-1] == "p"
    assert "details" in page.texts["Forty-two."]
    assert ("Secret." in page.texts) == (("details", {"open": None}) in page.tags) == bool(answers)
    sources = [more.get("src") or more.get("href") for _, more in page.tags]
    pictures = [each.removeprefix("data:image/jpeg;base64,") for each in filter(None, sources)]
    assert len(pictures) == 6
    assert all(QImage.fromData(b64decode(each)).width() > 500 for each in pictures)


@pytest.mark.parametrize("answers", [[], ["--answers"]])
def test_a_lesson_on_paper(lesson, tmp_path, answers):
    assert main(["render", "--lesson", lesson, *answers, "-o", str(tmp_path / "a.pdf")]) == 0
    pages = PdfReader(tmp_path / "a.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert "How so?" in text
    assert ("Forty-two." in text) == ("Secret." in text) == bool(answers)
    assert sum(len(page.images) for page in pages) == (6 if answers else 4)
