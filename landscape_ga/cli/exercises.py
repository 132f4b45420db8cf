"""The `exercises` command: the sheet, or a student's answers."""

from textwrap import fill

from landscape_ga.cli.options import Options
from landscape_ga.cli.printing import WIDTH
from landscape_ga.cli.render import check_handout_name
from landscape_ga.core import InputError, in_quotes, tr
from landscape_ga.engine import Student
from landscape_ga.lessons.exercises import exercise_sheet
from landscape_ga.lessons.handout import Handout
lazy from landscape_ga.ui.export.lesson_pictures import write_handout
lazy from landscape_ga.ui.launch import qt_started


def exercises_command(options: Options) -> int:
    student = Student.named(options["student"]) if "student" in options else None
    if "answers" in options and not student:
        raise InputError("each student has other answers; say whose, with --student")
    if path := options.get("output"):
        check_handout_name(path)
    sheet = exercise_sheet(student, "answers" in options)
    if path:
        with qt_started(offscreen=True):
            write_handout(sheet, path)
    print(f"Saved {in_quotes(path)}." if path else as_markdown(sheet))
    return 0


def as_markdown(sheet: Handout) -> str:
    paragraphs = [f"# {sheet.title}", fill(sheet.introduction, WIDTH)]
    for each in sheet.sections:
        paragraphs += f"## {each.heading}", fill(each.part.text, WIDTH), f"    {each.part.code}"
        paragraphs.append(fill(each.question, WIDTH))
        if each.answer:
            remark, *figures = each.answer.text.splitlines()
            paragraphs.append(fill(tr("Answer: {0}", remark), WIDTH))
            paragraphs.append("\n".join(f"- {line}" for line in figures))
    return "\n\n".join(paragraphs)
