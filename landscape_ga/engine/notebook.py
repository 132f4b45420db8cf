"""A run in a notebook: its map with the bugs, the best so far as a curve, and its figures."""

from base64 import b64encode
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageDraw

from landscape_ga.core import Batch, number
from landscape_ga.core.html import html_table
from landscape_ga.problems.displays import display_of
from landscape_ga.problems.displays.picture import as_png, map_picture

if TYPE_CHECKING:
    from landscape_ga.engine.run import Run

CHART_WIDTH, CHART_HEIGHT = 400, 300
LEFT, TOP, RIGHT, BOTTOM = 72, 34, 16, 28  # the chart's margins
BUG, BEST, CURVE, INK = "#ffb020", "#ff3b30", "#1f5fd0", "#333333"


def run_text(run: Run) -> str:
    state = f"stopped: {run.stopped}" if run.stopped else "not finished"
    figures = f"{run.evaluations:,} evaluations, best {number(run.best_value)}"
    return f"<Run of {run.algorithm.name}, seed {run.seed}: {figures}, {state}>"


def run_html(run: Run) -> str:
    display = display_of(run.problem)
    figures = {
        "Algorithm": run.algorithm.name,
        "Seed": run.seed,
        "Evaluations": f"{run.evaluations:,}",
        "Best alive": number(run.final_value),
        "Best ever": number(run.best_value),
        "At": display.genome_text(run.best.genome)[:60],
        **({} if run.problem.optimum is None else {"Optimum": number(run.problem.optimum)}),
        **({"Clipped": f"{run.clipped:,}"} if run.clipped else {}),
        "Stopped": run.stopped or "not yet",
    }
    source = f"data:image/png;base64,{b64encode(run_png(run)).decode()}"
    image = f'<img alt="The run so far" src="{source}">'
    return image + html_table([list(figures), list(figures.values())])


def run_png(run: Run) -> bytes:
    ground = map_picture(run.ground)
    width, height = ground.size if ground else (0, 0)
    picture = Image.new("RGB", (width + CHART_WIDTH, max(height, CHART_HEIGHT)), "white")
    if ground:
        _draw_bugs(ground, run)
        picture.paste(ground)
    picture.paste(_chart(run, picture.height), (width, 0))
    return as_png(picture)


def _draw_bugs(ground: Image.Image, run: Run) -> None:
    """The living as dots, and a ring around the best ever."""
    display, pen = display_of(run.problem), ImageDraw.Draw(ground)
    scale = ground.width / display.map.columns
    places = np.unique(display.places(Batch.of(run.search.bugs).values), axis=0)
    for centre in ((places + 0.5) * scale).tolist():
        pen.circle(centre, 4 if len(places) < 500 else 2, BUG, "black")
    best = (np.add(display.place(run.best.genome), 0.5) * scale).tolist()
    pen.circle(best, 10, outline=BEST, width=3)


def _chart(run: Run, height: int) -> Image.Image:
    chart = Image.new("RGB", (CHART_WIDTH, height), "white")
    pen, right, bottom = ImageDraw.Draw(chart), CHART_WIDTH - RIGHT, height - BOTTOM
    pen.line([(LEFT, TOP), (LEFT, bottom), (right, bottom)], INK)
    title = display_of(run.problem).pick("Best height so far", "Best value so far")
    texts = [
        ((LEFT, TOP - 10), title, "ls"),
        ((right, bottom + 6), f"{run.evaluations:,} evaluations", "ra"),
    ]
    records = [(when, run.problem.value(fitness)) for when, fitness in run.records]
    if records := [each for each in records if np.isfinite(each[1])]:
        when, values = np.array(records).T
        xs = np.interp(np.append(when, run.evaluations), [0, run.evaluations], [LEFT, right])
        ys = np.interp(values, [values.min(), values.max()], [bottom - 8, TOP + 8])
        pen.line(np.column_stack([xs.repeat(2)[1:-1], ys.repeat(2)]).ravel().tolist(), CURVE, 2)
        for row in {values.argmin(), values.argmax()}:
            texts.append(((LEFT - 6, ys[row]), number(values.item(row)), "rm"))
    for place, text, anchor in texts:
        pen.text(place, text, INK, anchor=anchor, font_size=13)
    return chart
