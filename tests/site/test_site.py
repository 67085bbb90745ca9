"""The reading pages, and what of the live site needs no browser."""

import base64
import html
import json
import re
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gridcourse.cli import main
from gridcourse.practice.passes import RECORD
from gridcourse.site import pages as site
from gridcourse.site.live import fetching, updating
from gridcourse.workspace.cells import cell_id, exercise_cells
from gridcourse.workspace.material import NOTEBOOKS, lessons, read_notebook
from gridcourse.workspace.working_folder import version
from gridlib import InputError, draw


def page_of(tmp_path, *cells, live=False):
    nbformat.write(new_notebook(cells=list(cells)), tmp_path / "a b.ipynb")
    name = site.Path("assignments/a b.html")
    return site.pages({name: tmp_path / "a b.ipynb"}, live)[name].decode()


def showing(value):
    return new_code_cell(outputs=[new_output("display_data", value._repr_mimebundle_())])


def test_a_caption_is_the_pictures_description_as_text(tmp_path):
    scene = draw.maze(["S.G"])
    scene.description = """<b>"One"</b> & Ada's"""
    (caption,) = re.findall("<figcaption.*?>(.*?)</figcaption>", page_of(tmp_path, showing(scene)))
    assert html.unescape(caption) == scene.description and "<" not in caption


def test_the_answer_to_a_prediction_is_folded_with_its_caption(tmp_path):
    page = page_of(
        tmp_path,
        new_markdown_cell("**Predict.** How far?"),
        showing(draw.maze(["S.G"])),
        new_markdown_cell("So."),
        showing(draw.maze(["."])),
    )
    (folded,) = re.findall("(?s)<details.*?</details>", page)
    assert (folded.count("<figcaption"), page.count("<figcaption")) == (1, 2)


def test_only_links_within_the_course_lead_to_pages(tmp_path):
    page = page_of(tmp_path, new_markdown_cell("[a](../glossary.md#b) [c](d.ipynb) [e](https://example.org/f.md)"))
    assert re.findall('<a href="(.*?)"', page)[1:] == ["../glossary.html#b", "d.html", "https://example.org/f.md"]


def test_only_a_live_site_has_the_button(tmp_path):
    assert 'href="../lab/index.html?path=assignments/a%20b.ipynb">Open it live' in page_of(tmp_path, live=True)
    assert "lab/index.html" not in page_of(tmp_path)


def test_all_that_is_missing_is_named_before_any_work(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert main(["site", str(tmp_path / "site"), "--live"]) == 1
    said = capsys.readouterr().err
    assert "--extra live" in said and "npm" in said and not list(tmp_path.iterdir())


def test_a_client_that_fails_is_quoted():
    with pytest.raises(InputError, match="pip could not. It said:\n  No such version"):
        fetching.call([sys.executable, "-c", "raise SystemExit('No such version')"], "pip could not")


@pytest.mark.slow
def test_an_update_gives_back_only_what_the_browser_must_store():
    first, second = (path.name for path in lessons()[:2])
    old = read_notebook(NOTEBOOKS / first)
    old.cells[0].source, old.cells[0].id = "# Old", cell_id("# Old", 1)
    next(iter(exercise_cells(old).values())).source += "  # mine"
    current = version(NOTEBOOKS / second)
    work = {first: updating.stamped(old, "older"), second: updating.stamped(read_notebook(NOTEBOOKS / second), current)}
    result = updating.updated(
        work | {"mine.txt": b"S.G", RECORD: json.dumps({first: "older", second: current}).encode()}
    )
    changed = {name: base64.b64decode(text) for name, text in result["changed"].items()}
    (kept,) = changed.keys() - {first}
    assert changed[kept] == work[first] and result["removed"] == []
    assert b"# mine" in changed[first] and b"# Old" not in changed[first]
    assert json.loads(changed[first])["metadata"][updating.STAMP] == version(NOTEBOOKS / first)
    assert "kept your answer" in result["told"] and "/tmp" not in result["told"] and ": new" not in result["told"]
