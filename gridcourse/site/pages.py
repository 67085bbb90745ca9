"""The stored lessons as static pages that ask no other host for anything."""

import html
import re
from pathlib import Path
from urllib.parse import quote

from nbconvert import HTMLExporter
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_notebook
from pygments.formatters import HtmlFormatter

from gridcourse.explorers.explorer import WAKE
from gridcourse.site.live import building
from gridcourse.workspace.cells import giving_answers
from gridcourse.workspace.material import NOTEBOOKS, read_notebook, title_of

COURSE = "Search on grids"
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{up}style.css">{head}
</head>
<body>
<nav><a href="{up}index.html">{course}: contents</a>{button}</nav>
<main>
{body}
</main>
</body>
</html>
"""
INDEX, STYLE, GLOSSARY = Path("index.html"), Path("style.css"), Path("glossary.html")
TO_READ = "These pages are for reading. To use the explorers and exercises, open the course in JupyterLab."
TO_RUN = (
    "Read any lesson here, and press <i>Open it live</i> to move its explorers and do its exercises. "
    "Python runs in your browser, so there is nothing to install, and your work stays on your device."
)
SMALLEST = 0.75  # of a picture's own width
PHONE = 400  # pixels
# The basic template is the cells alone. The others load MathJax and require.js from a CDN.
TEMPLATE = """{% extends "base.html.j2" %}
{% block output_group %}
{% if cell.metadata.folded %}
<details class="folded"><summary>Show the output</summary>{{ super() }}</details>
{% else %}{{ super() }}{% endif %}
{% endblock %}"""
PICTURE = re.compile(r"(?:<p>\s*)?(<img [^>]*>)(?:\s*</p>)?(?:\s*<p>([^<]*)</p>(?=\s*<p><em>))?")


def pages(sources: dict[Path, Path], live: bool) -> dict[Path, bytes]:
    """The files of the reading pages. `sources` has the name of each page, and the path of its notebook."""
    exporter = HTMLExporter(
        template_name="basic", raw_template=TEMPLATE, exclude_input_prompt=True, exclude_output_prompt=True
    )
    notebooks = {name: read_notebook(path) for name, path in sources.items()}
    notebooks[GLOSSARY] = new_notebook(cells=[new_markdown_cell((NOTEBOOKS / "glossary.md").read_text("utf-8"))])
    files = {}
    for name, notebook in notebooks.items():
        address = f"{_up(name)}{building.LAB.as_posix()}?path={quote(name.with_suffix('.ipynb').as_posix())}"
        button = f'<a class="live" href="{address}">Open it live</a>' * (live and name in sources)
        wake = f'<a href="{address}">Open this lesson live</a>' if live else "Open this lesson in JupyterLab"
        body = _body(notebook, exporter).replace(WAKE, f"{wake} to use it.")
        files[name] = _page(name, title_of(notebook), body, button)
    entries = "".join(_entry(name, notebook) for name, notebook in notebooks.items())
    body = f'<h1>{COURSE}</h1><p>{TO_RUN if live else TO_READ}</p><ul class="contents">{entries}</ul>'
    button = f'<a class="live" href="{building.LAB.as_posix()}">Open it live</a>'
    files[INDEX] = _page(INDEX, COURSE, body, button * live, building.FOR_THE_FIRST_PAGE * live)
    style = Path(__file__).with_name("pages.css").read_text() + HtmlFormatter(nobackground=True).get_style_defs(
        ".highlight"
    )
    return files | {STYLE: style.encode()}


def _body(notebook: NotebookNode, exporter: HTMLExporter) -> str:
    for cell in giving_answers(notebook):
        cell.metadata.folded = True
    body = exporter.from_notebook_node(notebook)[0]
    body = re.sub(r'(href="[^":]+)\.(?:ipynb|md)(?=["#])', r"\1.html", body)
    return PICTURE.sub(_figure, body)


def _figure(picture: re.Match[str]) -> str:
    """Its alt text is its caption. On a narrow screen it scrolls sideways, where it would be too small to read."""
    alt = re.search(r"""alt=(["'])(.*?)\1""", picture[1], re.DOTALL)
    width = re.search(r'width="(\d+)"', picture[1])
    least = round(SMALLEST * int(width[1] if width else 800))
    frame = f'<div class="picture" tabindex="0" style="--least: {least}px">{picture[1]}</div>'
    kind = ' class="wide"' * (least > PHONE)
    return f'<figure{kind}>{frame}<figcaption aria-hidden="true">{alt[2] if alt else ""}</figcaption></figure>'


def _entry(name: Path, notebook: NotebookNode) -> str:
    """A link, and under it the notebook's sections."""
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    sections = " · ".join(re.findall(r"(?m)^## (.*)$", text)).replace("`", "")
    return f'<li><a href="{name.as_posix()}">{html.escape(title_of(notebook))}</a><br>{html.escape(sections)}</li>\n'


def _page(name: Path, title: str, body: str, button: str, head: str = "") -> bytes:
    return PAGE.format(
        title=html.escape(title), up=_up(name), course=COURSE, body=body, button=button, head=head
    ).encode()


def _up(name: Path) -> str:
    return "../" * (len(name.parts) - 1)
