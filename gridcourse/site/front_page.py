"""The site's first page: what is taught, a search to drag, and the lessons by part.

The parts, their lessons and the short way are read from the map of the course in lesson 00.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment
from nbformat import NotebookNode

from gridcourse.site import front_pictures
from gridcourse.site.recording import Recording
from gridcourse.workspace.cells import exercise_cells
from gridcourse.workspace.material import lessons, read_notebook, title_of

COURSE = "Search on grids"
READING, EXERCISING = 45, 60  # minutes a lesson, as lesson 00 estimates them
FURTHER = "Further"  # the map's last table, which names no part
ABOUT = {
    "Squares": "Breadth-first search. Remember only which squares you have reached.",
    "States": "Search over states. When the square is not enough, remember what you carry too.",
    "Rows": "Dynamic programming with bitmasks. Remember a whole row, as one integer.",
    "Beams": "Beam search. When there is too much to remember, keep only the best few.",
    FURTHER: "Make it fast, prove that an answer is optimal, and enter a contest.",
}


@dataclass
class Entry:
    """A notebook, as the front page lists it."""

    address: str
    number: str
    title: str
    exercises: list[str]
    part: str = ""
    question: str = ""
    is_short: bool = False


def course_map() -> dict[str, tuple[str, str, bool]]:
    """By the name of its file, each lesson's part, the question that it asks, and whether it is on the short way."""
    first = lessons()[0]
    found = {first.name: (next(iter(ABOUT)), "How do the explorers and exercises work?", True)}
    for cell in read_notebook(first).cells:
        rows = [
            [text.strip() for text in line.split("|")[1:-1]] for line in cell.source.splitlines() if line[:1] == "|"
        ]
        part = FURTHER
        for row in (dict(zip(rows[0], row)) for row in rows[2:] if "Lesson" in rows[0]):
            part = row.get("Part", "").strip("*") or part
            found[row["Lesson"].partition("](")[2][:-1]] = part, row["What it asks"], bool(row.get("Short way"))
    return found


def front_page(notebooks: dict[Path, NotebookNode], live: bool) -> tuple[str, Recording]:
    """The page's body, and the recording of its search."""
    places, entries = course_map(), []
    for name, notebook in notebooks.items():
        place = places.get(name.with_suffix(".ipynb").as_posix(), ())
        number = name.stem.partition("_")[0] if place else ""
        title = (title_of(notebook) or name.stem).removeprefix(f"{number} · ")
        entries.append(Entry(quote(name.as_posix()), number, title, list(exercise_cells(notebook)), *place))
    short = [entry for entry in entries if entry.is_short]
    search, still = front_pictures.search()
    template = Environment(autoescape=True).from_string(Path(__file__).with_suffix(".html").read_text("utf-8"))
    body = template.render(
        course=COURSE,
        live=live,
        entries=entries,
        short=short,
        hours=5 * round(len(short) * (READING + EXERCISING) / 60 / 5),  # an estimate, so a round number
        reading=READING,
        about=ABOUT,
        pictures=front_pictures.of_the_parts(),
        search=json.dumps(search.index),
        still=still,
    )
    return body, search
