"""The stored lessons as static pages that ask no other host for anything."""

import base64
import hashlib
import html
import io
import json
import re
from copy import deepcopy
from functools import cache
from pathlib import Path
from urllib.parse import quote

from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook
from PIL import Image
from pygments.formatters import HtmlFormatter

from gridcourse.authoring.written_answers import PROMPT
from gridcourse.explorers import canvas
from gridcourse.explorers.explorer import STILL, WAKE
from gridcourse.site.front_page import COURSE, front_page
from gridcourse.site.live import building
from gridcourse.site.recorder import recordings, shows_an_explorer
from gridcourse.site.recording import Recording
from gridcourse.workspace.cells import exercise_cells, giving_answers
from gridcourse.workspace.material import NOTEBOOKS, read_notebook, title_of

HERE = Path(__file__).parent
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{up}style.css">
<script defer src="{up}pages.js"></script>{head}
</head>
{body}
</html>
"""
LESSON = """<body>
<nav><a href="{up}index.html">{course}: contents</a>{button}</nav>
<main>
{cells}
</main>
</body>"""
INDEX, GLOSSARY = Path("index.html"), Path("glossary.html")
STYLE, SCRIPT = Path("style.css"), Path("pages.js")
JUPYTER_ONLY, NEEDS_JUPYTER = "jupyter-only", "needs-jupyter"  # tags: leave this cell out, and say that it needs Python
SMALLEST = 0.75  # of a picture's own width
PHONE = 400  # pixels
# The basic template is the cells alone. The others load MathJax and require.js from a CDN.
TEMPLATE = """{% extends "base.html.j2" %}
{% block any_cell %}
{% set extra = resources.extras[cell.metadata.number] %}
<div class="with-links"{{ extra.recording }}>{{ extra.above }}{{ super() }}{{ extra.below }}</div>
{% endblock %}
{% block output_group %}
{% if cell.metadata.folded %}
<details class="folded"><summary>Show the output</summary>{{ super() }}</details>
{% else %}{{ super() }}{% endif %}
{% endblock %}"""
PICTURE = re.compile(r"(?:<p>\s*)?(<img [^>]*>)(?:\s*</p>)?(?:\s*<p>([^<]*)</p>(?=\s*<p><em>))?")
TASKS = re.compile(r"^(?=.+\n\n(?:- |<details)|.+\s*\Z)", re.MULTILINE)  # the paragraph before a list, or the last
INLINE_PNG = re.compile(rb'(<img [^>]*?)src="data:image/png;base64,([A-Za-z0-9+/=\s]+)"')


def pages(sources: dict[Path, Path], live: bool) -> dict[Path, bytes]:
    """The front page, a reading page for each notebook, and all that they load. `sources` is {page: notebook}."""
    notebooks = {name: read_notebook(path) for name, path in sources.items()}
    recorded = recordings({path: notebooks[name] for name, path in sources.items()})
    body, search = front_page(notebooks, live)
    files = {INDEX: _page(INDEX, COURSE, body, building.FOR_THE_FIRST_PAGE * live)}
    notebooks[GLOSSARY] = new_notebook(cells=[new_markdown_cell((NOTEBOOKS / "glossary.md").read_text("utf-8"))])
    for name, notebook in notebooks.items():
        files |= _pictures_apart(name, reading_page(name, notebook, recorded.get(sources.get(name, name), {}), live))
    for recording in [search, *(each for found in recorded.values() for each in found.values())]:
        files |= {Path(name): data for name, data in recording.files.items()}
    scripts = [canvas.HERE / "drawing.js", HERE / "player.js", HERE / "front_page.js"]
    return files | {STYLE: _style().encode(), SCRIPT: b"\n".join(path.read_bytes() for path in scripts)}


def reading_page(name: Path, notebook: NotebookNode, recorded: dict[int, Recording], live: bool) -> bytes:
    button = _link(name, None, "button", "Open it", live) * (name != GLOSSARY)
    body = LESSON.format(up=_up(name), course=COURSE, button=button, cells=_cells(name, notebook, recorded, live))
    return _page(name, title_of(notebook) or name.stem, body)


def _pictures_apart(name: Path, page: bytes) -> dict[Path, bytes]:
    """The page, and a file for each picture. Its explorers then need not wait for pictures that are out of view."""
    files = {}

    def linked(picture: re.Match[bytes]) -> bytes:
        data = base64.b64decode(picture[2])
        files[Path(file := f"pictures/{hashlib.sha256(data).hexdigest()[:16]}.png")] = data
        width, height = Image.open(io.BytesIO(data)).size  # so that its space is kept for it
        return picture[1] + f'loading="lazy" style="aspect-ratio: {width}/{height}" src="{_up(name)}{file}"'.encode()

    return {name: INLINE_PNG.sub(linked, page)} | files


@cache
def _exporter() -> HTMLExporter:
    return HTMLExporter(
        template_name="basic", raw_template=TEMPLATE, exclude_input_prompt=True, exclude_output_prompt=True
    )


def _cells(name: Path, notebook: NotebookNode, recorded: dict[int, Recording], live: bool) -> str:
    notebook = deepcopy(notebook)
    for cell in giving_answers(notebook):
        cell.metadata.folded = True
    exercises, extras = list(exercise_cells(notebook).values()), []
    explorers = [number for number, cell in enumerate(notebook.cells) if shows_an_explorer(cell)]
    for number, cell in enumerate(notebook.cells):
        if NEEDS_JUPYTER in cell.metadata.get("tags", []) and cell.cell_type == "markdown":
            nearest = min(reversed(explorers), key=lambda other: abs(other - number), default=number)
            link = _link(name, notebook.cells[nearest], "button quiet", "Try it", live)
            note = f'<p class="needs-python">Some of what follows needs Python. {link}</p>\n\n'
            cell.source = TASKS.sub(note, cell.source, count=1)
        cell.metadata.number = number
        extras.append(extra := dict.fromkeys(["recording", "above", "below"], ""))
        if number in recorded:
            extra["recording"] = f' data-recording="{html.escape(json.dumps(recorded[number].index))}"'
        if action := _action(cell, cell in exercises):
            extra["below"] = f'<p class="action">{_link(name, cell, "button quiet", action, live)}</p>'
        elif cell.cell_type == "code":
            extra["above"] = _link(name, cell, "run", "Run", live)
    notebook.cells = [cell for cell in notebook.cells if JUPYTER_ONLY not in cell.metadata.get("tags", [])]
    body = _exporter().from_notebook_node(notebook, {"extras": extras})[0]
    body = re.sub(r'(href="[^":?]+)\.(?:ipynb|md)(?=["#])', r"\1.html", body)
    return PICTURE.sub(_figure, body).replace(f"{STILL} {WAKE}", STILL)


def _action(cell: NotebookNode, is_an_exercise: bool) -> str:
    """What the cell asks its reader to do, if a reading page cannot do it."""
    if is_an_exercise:
        return "Do this exercise"
    if shows_an_explorer(cell):
        return "Use this explorer"
    return "Write your answer" * (PROMPT in cell.source)


def _link(name: Path, cell: NotebookNode | None, kind: str, words: str, live: bool) -> str:
    """To the lesson in JupyterLab, at this cell. A site that has no JupyterLab can only say how to install one."""
    if not live:
        return f'<a class="{kind}" href="{_up(name)}{INDEX}#install">{words} in Jupyter</a>'
    address = f"{_up(name)}{building.LAB.as_posix()}?path={quote(name.with_suffix('.ipynb').as_posix())}"
    address += f"&amp;cell={quote(cell.id)}" if cell and "id" in cell else ""
    return f'<a class="{kind}" href="{address}">{words} live</a>'


def _figure(picture: re.Match[str]) -> str:
    """Its alt text is its caption. On a narrow screen it scrolls sideways, where it would be too small to read."""
    alt = re.search(r"""alt=(["'])(.*?)\1""", picture[1], re.DOTALL)
    width = re.search(r'width="(\d+)"', picture[1])
    least = round(SMALLEST * int(width[1] if width else 800))
    frame = f'<div class="picture" tabindex="0" style="--least: {least}px">{picture[1]}</div>'
    kind = ' class="wide"' * (least > PHONE)
    return f'<figure{kind}>{frame}<figcaption aria-hidden="true">{alt[2] if alt else ""}</figcaption></figure>'


def _style() -> str:
    light, dark = (
        "\n".join(HtmlFormatter(style=name).get_token_style_defs(".highlight")) for name in ("default", "github-dark")
    )
    sheets = [(HERE / name).read_text("utf-8") for name in ("pages.css", "front_page.css")]
    themes = f"@media (prefers-color-scheme: light) {{{light}}}", f"@media (prefers-color-scheme: dark) {{{dark}}}"
    return "\n".join([*sheets, *themes])


def _page(name: Path, title: str, body: str, head: str = "") -> bytes:
    return PAGE.format(title=html.escape(title), up=_up(name), body=body, head=head).encode()


def _up(name: Path) -> str:
    return "../" * (len(name.parts) - 1)
