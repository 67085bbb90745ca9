"""A site without the assignments, or with an instructor's own files."""

import base64
import json
import shutil

import pytest

from gridcourse.cli import main
from gridcourse.practice.passes import RECORD
from gridcourse.site import site as command
from gridcourse.site.live import updating
from gridcourse.workspace import answer_merging, material, update, working_folder
from gridcourse.workspace.material import lessons, read_notebook
from tests.site.live.own_files import EXERCISES, STUB, written_to

ANSWER = STUB.replace("...", "return sum(row.count('#') for row in grid)")


@pytest.fixture
def titles_only(monkeypatch):
    """The real pages take seconds to make."""

    def pages(sources, live):
        return {name: material.title_of(read_notebook(path)).encode() for name, path in sources.items()}

    monkeypatch.setattr(command, "pages", pages)


def test_only_the_assignments_that_are_added_are_published(tmp_path, titles_only):
    week, exercises = written_to(tmp_path)
    reworded = shutil.copy(week, tmp_path / "assignment_2.ipynb")
    site = tmp_path / "site"
    assert main(["site", str(site), "--no-assignments", "--add", *map(str, [week, exercises, reworded])]) == 0
    assert {path.relative_to(site).as_posix(): path.read_text() for path in site.glob("*/*")} == {
        "assignments/assignment_2.html": "Week 3",
        "assignments/week3.py": EXERCISES,
        "class/week 3.html": "Week 3",
        "class/week3.py": EXERCISES,
    }
    assert len(list(site.glob("*.html"))) == len(lessons())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--add", "."], "is a folder"),
        (["--add", "week4.py"], "There is no file week4.py"),
        (["--add", "week3.py", "site/week3.py"], "have the same name"),
        (["--add", "broken.ipynb"], "broken.ipynb is damaged"),
        (["--add", "week 3.ipynb", "week 3.html"], "the name of a notebook's page"),
        (["--no-assignments", "--force"], "has assignment_1 from an earlier build"),
    ],
)
def test_what_cannot_be_published_is_refused(tmp_path, monkeypatch, capsys, arguments, words):
    monkeypatch.chdir(written_to(tmp_path)[0].parent)
    (tmp_path / "site" / "assignments").mkdir(parents=True)
    for name in ["site/week3.py", "site/assignments/assignment_1.html", "broken.ipynb", "week 3.html"]:
        (tmp_path / name).write_text("old")
    assert main(["site", "site", *arguments]) == 1
    assert words in capsys.readouterr().err and not (tmp_path / "site" / "index.html").exists()


def test_an_answer_is_carried_into_the_instructors_newer_notebook(tmp_path, monkeypatch):
    name, course = "class/week 3.ipynb", tmp_path / "notebooks"
    (course / "class").mkdir(parents=True)
    (course / "glossary.md").touch()
    shutil.copy(lessons()[0], course)
    hers = read_notebook(command.own_files(written_to(tmp_path, "Old"), course / "class")[name])
    hers.cells[2].source = ANSWER
    command.own_files(written_to(tmp_path, "New"), course / "class")
    for module in (answer_merging, material, update, working_folder):
        monkeypatch.setattr(module, "NOTEBOOKS", course)
    result = updating.updated({name: updating.stamped(hers, "older"), RECORD: json.dumps({name: "older"}).encode()})
    cells = json.loads(base64.b64decode(result["changed"][name]))["cells"]
    assert [cell["source"] for cell in cells] == ["# New", hers.cells[1].source, ANSWER]


@pytest.mark.live
@pytest.mark.timeout(1800)
def test_her_exercise_is_checked_in_the_browser(tab, site):
    if not (site / "files" / "class").exists():
        pytest.skip("The site in GRIDLIB_SITE was built without the files of own_files.py.")
    with tab.showing("class/week 3.ipynb"):
        tab.run_cell(1)
        for source, words in [(STUB.replace("...", "return 2"), "Not yet"), (ANSWER, "Passed")]:
            tab.run_cell(2, source)
            assert words in str(tab.notebook().cells[2].outputs)
        assert "`count` method" in tab.run("print(hint('count_walls'))")
