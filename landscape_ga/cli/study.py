"""The `study` command: lists the studies, or reruns one."""

from textwrap import fill, wrap
from typing import Any

from landscape_ga.cli.options import Options, note
from landscape_ga.cli.printing import WIDTH, aligned, as_json
from landscape_ga.cli.trials import exit_status, run_with_progress
from landscape_ga.core import InputError, complete, tr
from landscape_ga.settings import SEED
from landscape_ga.studies.catalogue import STUDIES, STUDY_NAMES
from landscape_ga.studies.study import USUAL_SEED, Findings, cell_text, writing_table
lazy from landscape_ga.ui.export.headless import render_poster
lazy from landscape_ga.ui.launch import qt_started


def study_command(options: Options) -> int:
    if "study" not in options:
        if needless := sorted(options.keys() - {"command", "json", "lang"}):
            raise InputError(f"--{needless[0]} needs a study; name {STUDY_NAMES}")
        listed = [{"name": s.name, "title": s.title, "source": s.source} for s in STUDIES.values()]
        print(as_json(listed) if "json" in options else list_words())
        return 0
    if "chart" in options and options["chart"].suffix.lower() != ".png":
        raise InputError("the name after --chart must end in .png")
    study = STUDIES[STUDY_NAMES.parse("the study", options["study"])]
    full, seed = "full" in options, SEED.parse("seed", options.get("seed", str(USUAL_SEED)))
    task = run_with_progress(study.plans(full, seed), options)
    if status := exit_status(task):
        note("the study was not finished, so it has no result")
        return status
    findings = Findings(study, full, seed, study.report(task.results))
    print(as_json(study_data(findings)) if "json" in options else study_words(findings))
    if "csv" in options:
        complete(writing_table(findings.report, options["csv"]))
    if "chart" in options:
        with qt_started(offscreen=True):
            render_poster(findings, options["chart"])
    return 0


def list_words() -> str:
    table = [["Study", "Source", "Shows"], *([s.name, s.source, s.title] for s in STUDIES.values())]
    return "\n".join([*aligned(table), "", "Run one with: landscape-ga study NAME [--full]"])


def study_data(findings: Findings) -> dict[str, Any]:
    study, report = findings.study, findings.report
    return {
        "study": study.name,
        "source": study.source,
        "reduced": findings.reduced,
        "size": findings.size,
        "seed": findings.seed,
        "table": report.table,
        "claims": [
            {
                "claim": each.text,
                "published": each.published,
                "measured": each.measured,
                "verdict": each.verdict.value,
            }
            for each in report.claims
        ],
    }


def study_words(findings: Findings) -> str:
    study, report = findings.study, findings.report
    more = tr("Add --full for the paper's size.")
    size = findings.size + f" {more}" * findings.reduced
    table = aligned([report.columns, *([*map(cell_text, row)] for row in report.rows)])
    heading = f"{tr(study.title)} ({tr(study.source)})"
    lines = [heading, fill(size, WIDTH), "", *table, *wrap(report.key, WIDTH)]
    for claim in report.claims:
        parts = {
            claim.kind: claim.text,
            tr("Measured"): claim.measured,
            tr("Verdict"): claim.finding,
        }
        lines.append("")
        lines += (
            fill(text, WIDTH, initial_indent=f"{name:<15}", subsequent_indent=" " * 15)
            for name, text in parts.items()
        )
    return "\n".join(lines)
