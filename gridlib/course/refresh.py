"""`gridlib refresh`: redraw the figures and re-run the lessons, in place."""

import base64
import re
from collections.abc import Sequence
from configparser import ConfigParser
from pathlib import Path

from nbformat import NotebookNode, from_dict

from gridlib.course.executing import execute
from gridlib.course.material import FIGURES, NOTEBOOKS, ROOT, notebook_bytes, notebooks_in, read_notebook, starting_with
from gridlib.draw.diagrams import all_figures
from gridlib.draw.figure import png
from gridlib.draw.layout import lay_out
from gridlib.errors import InputError

__all__: list[str] = []

FIGURE_SCALE = 1.25  # Markdown shows an image at its own size


def refresh(names: Sequence[str] = ()) -> None:
    """Refresh the notebooks whose names begin with one of these, or else everything."""
    if not (ROOT / "pyproject.toml").exists():
        raise InputError("refresh rewrites the course's own files, so it works only in a clone of the course.")
    chosen = starting_with(names, notebooks_in(NOTEBOOKS))
    if not names:
        for name in all_figures():
            _figure(name)
    for path in chosen:
        notebook = read_notebook(path)
        _attach_figures(notebook)
        execute(notebook, path.name)
        data = notebook_bytes(notebook)
        changed = _without_timings(data) != _without_timings(path.read_bytes()) and _store(path, data)
        print(f"{path.name}: {'updated' if changed else 'unchanged'}", flush=True)


def _without_timings(data: bytes) -> bytes:
    """Timings differ on every run, so they alone are no reason to rewrite a lesson. nbval masks the same forms."""
    masks = ConfigParser(interpolation=None)
    masks.read(ROOT / "tests" / "nbval.cfg")
    for name in ("timing", "ratio"):
        # Only after a space, so that the search does not crawl through the digits of every picture.
        data = re.sub(rb'(?<=[ "])' + masks.get(name, "regex", fallback="$^").encode(), b"", data)
    return data


def _attach_figures(notebook: NotebookNode) -> None:
    """Fill in each `![...](attachment:name.png)`. A link to figures/ would break when a lesson is moved."""
    figures = all_figures()
    for cell in notebook.cells:
        for name in re.findall(r"\(attachment:([\w-]+)\.png\)", cell.source):
            if name in figures:
                image = {"image/png": base64.b64encode(_figure(name)).decode()}
                cell.attachments = from_dict({**cell.get("attachments", {}), f"{name}.png": image})


def _figure(name: str) -> bytes:
    data = png(lay_out(all_figures()[name]()), FIGURE_SCALE)
    _store(FIGURES / f"{name}.png", data)
    return data


def _store(path: Path, data: bytes) -> bool:
    """Write the file if that would change it. An interruption leaves the old one whole."""
    if path.exists() and path.read_bytes() == data:
        return False
    draft = path.with_name(f".{path.name}.new")
    draft.write_bytes(data)
    draft.replace(path)
    return True
