"""The reading pages, and what of the live site needs no browser."""

import base64
import html
import json
import re
import sys
from pathlib import Path

import pytest
from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gridcourse import HOME
from gridcourse.authoring.written_answers import PROMPT
from gridcourse.cli import main
from gridcourse.practice.passes import RECORD
from gridcourse.site import front_page
from gridcourse.site.live import fetching, updating
from gridcourse.site.pages import reading_page
from gridcourse.workspace.cells import cell_id, exercise_cells
from gridcourse.workspace.material import NOTEBOOKS, lessons, read_notebook
from gridcourse.workspace.working_folder import version
from gridlib import InputError, draw, explore


def page_of(*cells, live=False):
    return reading_page(Path("assignments/a b.html"), new_notebook(cells=list(cells)), {}, live).decode()


def showing(value):
    return new_code_cell(outputs=[new_output("display_data", value._repr_mimebundle_())])


def test_a_caption_is_the_pictures_description_as_text():
    scene = draw.maze(["S.G"])
    scene.description = """<b>"One"</b> & Ada's"""
    (caption,) = re.findall("<figcaption.*?>(.*?)</figcaption>", page_of(showing(scene)))
    assert html.unescape(caption) == scene.description and "<" not in caption


def test_the_answer_to_a_prediction_is_folded_with_its_caption():
    page = page_of(
        new_markdown_cell("**Predict.** How far?"),
        showing(draw.maze(["S.G"])),
        new_markdown_cell("So."),
        showing(draw.maze(["."])),
    )
    (folded,) = re.findall("(?s)<details.*?</details>", page)
    assert (folded.count("<figcaption"), page.count("<figcaption")) == (1, 2)


def test_only_links_within_the_course_lead_to_pages():
    page = page_of(new_markdown_cell("[a](../glossary.md#b) [c](d.ipynb) [e](https://example.org/f.md)"))
    assert re.findall('<a href="(.*?)"', page)[1:] == ["../glossary.html#b", "d.html", "https://example.org/f.md"]


def test_only_a_live_site_has_the_button():
    assert 'href="../lab/index.html?path=assignments/a%20b.ipynb">Open it live' in page_of(live=True)
    assert "lab/index.html" not in page_of()


def test_what_needs_python_has_a_button_to_its_cell():
    cells = [
        new_code_cell("def f(): ...\ncheck('f', f)", id="exercise"),
        new_code_cell("x = 1", id="code"),
        showing(explore.first_search(["SG"])) | {"id": "explorer"},
        new_markdown_cell(PROMPT, id="answer"),
        new_markdown_cell(
            "## Walls\n\nTry these.\n\n- Click a wall.", id="tagged", metadata={"tags": ["needs-jupyter"]}
        ),
        new_markdown_cell("Only words.", id="words"),
    ]
    page = page_of(*map(from_dict, cells), live=True)
    assert re.findall(r'href="../lab/index.html\?path=assignments/a%20b.ipynb&amp;cell=(\w+)">(.*?)<', page) == [
        ("exercise", "Do this exercise live"),
        ("code", "Run live"),
        ("explorer", "Use this explorer live"),
        ("answer", "Write your answer live"),
        ("explorer", "Try it live"),
    ]
    assert page.index("Walls") < page.index("needs Python") < page.index("Try these.")
    assert "Run menu" not in page
    assert page_of(*map(from_dict, cells)).count('href="../index.html#install"') == 1 + 5


def test_page_00_leaves_out_what_is_only_true_in_jupyter():
    page = reading_page(Path("00.html"), read_notebook(lessons()[0]), {}, True).decode()
    assert "When you are stuck" in page and not re.search("Shift|toolbar|[Kk]ernel|menu", re.sub("<.*?>", "", page))


def test_the_front_page_agrees_with_the_readme():
    short, _ = (HOME / "README.md").read_text("utf-8").split("**The short way**")[1].split("**The other lessons**")
    places = front_page.course_map()
    assert [name for name, (*_, is_short) in places.items() if is_short] == re.findall(
        r"notebooks/(\d\w+.ipynb)", short
    )
    assert list(places) == [path.name for path in lessons()]
    assert list(dict.fromkeys(part for part, *_ in places.values())) == list(front_page.ABOUT)
    for path in (HOME / "README.md", lessons()[0]):
        assert re.search(f"{front_page.READING} minutes to read and run a lesson, .*an hour", path.read_text("utf-8"))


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
