"""A handout as one HTML file, which needs nothing else."""

from base64 import b64encode
from html import escape
from string import Template

from landscape_ga.core import language, tr
from landscape_ga.core.assets import ASSETS
from landscape_ga.lessons.handout import Handout, Part, Section


def web_page(handout: Handout) -> str:
    texts = {
        "title": handout.title,
        "introduction": handout.introduction,
        "language": language.current.code,
        "previous": tr("Previous"),
        "next": tr("Next"),
        "reveal": tr("Show the answer"),
    }
    sections = "\n".join(_section(each, handout.for_teacher) for each in handout.sections)
    template = Template((ASSETS / "lesson.html").read_text("utf-8"))
    return template.substitute({key: escape(text) for key, text in texts.items()}, pages=sections)


def _section(section: Section, for_teacher: bool) -> str:
    part, answer = section.part, section.answer
    figures = _figures(part, "asking" if answer and answer.figures else "")
    words = [_tag("h2", section.heading), _words(part, for_teacher)]
    words.append(_tag("p", section.question, "question"))
    if answer:
        figures += _figures(answer, "answering")
        shown = _words(
            answer._replace(code="" if answer.code == part.code else answer.code), for_teacher
        )
        summary = _tag("summary", tr("Answer"))
        words.append(f"<details{' open' * for_teacher}>{summary}{shown}</details>")
    return f'<section><div class="words">{"".join(words)}</div>{figures}</section>'


def _words(part: Part, for_teacher: bool) -> str:
    notes = _tag("p", part.notes, "notes") if for_teacher else ""
    return _tag("p", part.text) + _tag("pre", part.code) + notes


def _figures(part: Part, kind: str) -> str:
    images = (
        f'<img alt="{escape(each.description)}" width="{each.width}" height="{each.height}" '
        f'style="flex-grow: {100 * each.width // each.height}" '
        f'src="data:image/jpeg;base64,{b64encode(each.jpeg).decode()}">'
        for each in part.figures
    )
    return f'<figure class="{kind}">{"".join(images)}</figure>' if part.figures else ""


def _tag(name: str, text: str, kind: str = "") -> str:
    attributes = f' class="{kind}"' if kind else ""
    return f"<{name}{attributes}>{escape(text)}</{name}>" if text else ""
