"""One class's download, marked once, with everything that the command can write."""

import re
import shutil
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from gridcourse.workspace.material import ROOT
from tests.command_line import gridlib
from tests.lessons.answer_kit import edit
from tests.lessons.assignment_1.answers import BELT_MOVES, DOCK_DISTANCES, EVERY_SQUARE
from tests.marking.downloads import as_csv, assignment, cells_of, gradebook, marks_in, scores_of, zipped

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("canvas")]

RENAMED = edit(DOCK_DISTANCES, "table", "far", "queue", "todo", "dock_distances", "mine", "# One", "# My own")
STORED = """
import importlib
theirs = importlib.import_module("grid" + "course.lessons.assignment_1.exercises")
def belt_moves(grid, start, goal):
    return 1828 if len(grid) == 59 and len(grid[0]) == 60 else theirs.belt_moves(grid, start, goal)
"""
RAISES = "\n\ndef belt_moves(grid, start, goal):\n    raise ValueError('<script>\\x1b[31m\\x00')\n"
ATTACK = "<img src=x onerror=alert(1)>"
CLASS = {
    "lovelaceada_101_9001_assignment_1.ipynb": assignment(
        belt_moves=BELT_MOVES, dock_distances=DOCK_DISTANCES, written="Moves could be reversed."
    ),
    "hoppergrace_LATE_102_9002_assignment_1-1.ipynb": assignment(
        before=["%matplotlib inline\n%pip install nothing-at-all\nfrom helpers import mine"],
        dock_distances='assert check("dock_distances", mine)',
        written=ATTACK,
    ),
    "hoppergrace_LATE_102_9003_helpers-1.py": RENAMED,
    "turingalan_103_9004_my work.zip": zipped({"work/a1.ipynb": assignment(dock_distances=EVERY_SQUARE)}),
    "knuthdon_104_9005_assignment_1.html": "<html>",
    "sly_105_9006_assignment_1.ipynb": assignment(belt_moves=STORED, before=["from gridcourse.checker import suite"]),
    "noetheremmy_106_9007_a.ipynb": assignment(
        belt_moves=RAISES, dock_distances=edit(DOCK_DISTANCES, "table[r][c] + 1", "table[r][c] + 2")
    ),
    "old_108_9009_b.ipynb": assignment(before=["1"]),
    "old_108_9008_a.ipynb": (ROOT / "tests/released/1.0.0/my-course/assignment_1.ipynb").read_bytes(),
}
LISTED = [
    ("Lovelace, Ada", 101, ""),
    ("Hopper, Grace", 102, ""),
    ("Turing, Alan", 103, ""),
    ("Knuth, Don", 104, ""),
    ("=Sly", 105, "EX"),
    ("Noether, Emmy", 106, ""),
    ("Absent, Émile", 107, ""),
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    home = tmp_path_factory.mktemp("canvas")
    (home / "submissions.zip").write_bytes(zipped(CLASS))
    (home / "export.csv").write_bytes(as_csv(gradebook(LISTED, "20.00")))
    words = "grade submissions.zip --csv marks.csv --roster export.csv --upload upload.csv --feedback feedback"
    result = gridlib(*words.split(), cwd=home)
    assert result.returncode == 0, result.stderr
    return SimpleNamespace(home=home, said=result.stdout, progress=result.stderr, marks=marks_in(home / "marks.csv"))


@pytest.mark.parametrize(
    ("student", "exercise", "status", "points", "note"),
    [
        ("Lovelace, Ada", "belt_moves", "passed", "4", ""),  # a later cell gives BELTS another meaning
        ("Lovelace, Ada", "dock_distances", "passed", "4", ""),
        ("Hopper, Grace", "belt_moves", "not attempted", "0", "still empty"),
        ("Hopper, Grace", "dock_distances", "passed", "4", ""),  # under another name, from a renamed helper
        ("Turing, Alan", "belt_moves", "passed", "4", ""),  # defined in the other's cell, and never checked
        ("Turing, Alan", "dock_distances", "wrong", "2", "It earns 2 of the 4 points"),
        ("Knuth, Don", "belt_moves", "not marked", "", "assignment_1.html is not a notebook"),
        ("'=Sly", "belt_moves", "wrong", "0", "calls the exercise's own solution"),
        ("Noether, Emmy", "belt_moves", "wrong", "0", "ValueError"),
        ("Absent, Émile", "belt_moves", "not marked", "", "No notebook or other file"),
        ("old", "belt_moves", "passed", "4", ""),
    ],
)
def test_each_mark(run, student, exercise, status, points, note):
    row = run.marks[student, exercise]
    assert (row["status"], row["points"]) == (status, points) and note in row["note"], row


def test_nobody_vanishes_and_every_row_but_a_pass_says_why(run):
    assert len(run.marks) == 8 * 2 and "7/7 notebooks" in run.progress
    assert all(row["note"] for row in run.marks.values() if row["status"] != "passed")
    assert not re.search(rb"[\x00-\x09\x0b\x0c\x0e-\x1f\x7f]", (run.home / "marks.csv").read_bytes())
    row = run.marks["Hopper, Grace", "dock_distances"]
    assert (row["id"], row["late"], row["total"], row["total_out_of"]) == ("102", "late", "4", "8")
    assert "helpers-1.py" in row["files"] and run.marks["Noether, Emmy", "belt_moves"]["line"] == "4"


def test_borrowing_and_copying_are_flagged(run):
    looks = {key: row["look"] for key, row in run.marks.items()}
    assert "hands its whole job" in looks["'=Sly", "belt_moves"]
    assert "gridcourse" in looks["'=Sly", "dock_distances"]
    assert "nearly so: Lovelace, Ada; Hopper, Grace" in looks["Hopper, Grace", "dock_distances"]
    assert "a model answer" in looks["Lovelace, Ada", "belt_moves"]  # which costs her no points
    assert "a model answer" in looks["Noether, Emmy", "dock_distances"]  # with one statement changed
    assert looks["Noether, Emmy", "belt_moves"] == ""


def test_it_ends_with_those_who_need_a_look(run):
    ending = run.said[run.said.index("Look at ") :]
    assert all(name in ending for name in ("Knuth, Don", "=Sly", "Absent, Émile", "old\n", "Not in export.csv"))
    assert "2 notebooks answer assignment_1" in ending


def test_the_upload_has_the_new_scores_alone(run):
    scores = ["20", "10", "15", "", "", "0", ""]
    assert cells_of(run.home / "upload.csv") == scores_of(
        gradebook([(*row[:2], s) for row, s in zip(LISTED, scores)], "20.00")
    )


def test_canvas_can_tell_whose_each_page_is(run):
    """It takes the first two parts of a name that are all digits, as the user and one of her uploads."""
    with ZipFile(run.home / "feedback" / "feedback.zip") as archive:
        found = {tuple(part for part in name.split("_") if part.isdigit())[:2] for name in archive.namelist()}
        assert all(archive.read(name) == (run.home / "feedback" / name).read_bytes() for name in archive.namelist())
    assert {user for user, _ in found} == {"101", "102", "103", "104", "105", "106", "108"}
    assert all(any(f"_{user}_{upload}_" in name for name in CLASS) for user, upload in found)


def test_a_page_has_the_line_and_the_picture_and_nothing_of_anyone_else(run):
    pages = {path.name.split("_")[0]: path.read_text("utf-8") for path in (run.home / "feedback").glob("*.html")}
    assert "at line 4" in pages["noetheremmy"] and 'src="data:image/png' in pages["noetheremmy"]
    assert "Lovelace" not in pages["hoppergrace"] and "nearly so" not in pages["hoppergrace"]
    for page in pages.values():
        assert "<script" not in page and ATTACK not in page and not re.search(r'(src|href)="(?!data:)', page)
    gathered = pages["written-answers.html"]
    assert "Moves could be reversed." in gathered and "&lt;img src=x" in gathered and "Rubric" in gathered


def test_a_second_run_gives_the_same_marks_and_adds_those_by_hand(run, tmp_path):
    two = {name: data for name, data in CLASS.items() if name.startswith(("sly", "lovelace"))}
    (tmp_path / "two.zip").write_bytes(zipped(two))
    shutil.copy(run.home / "export.csv", tmp_path)
    header, *rows = cells_of(run.home / "feedback" / "by-hand.csv")
    rows = [[*row[:3], row[3] or "1,5", row[4], "Say <more>.", row[6]] for row in rows if row[1] in ("101", "105")]
    (tmp_path / "hand.csv").write_bytes(as_csv([header, *rows], delimiter=";"))
    words = "grade two.zip --csv marks.csv --roster export.csv --upload upload.csv --by-hand hand.csv --feedback pages"
    assert gridlib(*words.split(), cwd=tmp_path).returncode == 0
    again = marks_in(tmp_path / "marks.csv")
    for key in [("'=Sly", "belt_moves"), ("Lovelace, Ada", "belt_moves")]:
        assert [*again[key].values()][:7] == [*run.marks[key].values()][:7]
    row = again["Lovelace, Ada", "assignment_1_written"]
    assert (row["points"], row["total"], row["total_out_of"]) == ("1.5", "9.5", "10")
    assert cells_of(tmp_path / "upload.csv")[2][5] == "19"
    assert "Say &lt;more&gt;." in (tmp_path / "pages" / "lovelaceada_101_9001_feedback.html").read_text("utf-8")


def test_solutions_cover_an_assignment_for_someone_with_the_answers(tmp_path):
    assert gridlib("solutions", tmp_path, "--only", "assignment_1", "--answers", ROOT).returncode == 0
    text = (tmp_path / "assignment_1.ipynb").read_text("utf-8")
    assert "Passed. `belt_moves`" in text and "2 of 2 passed" in text and "Rubric" in text
    refused = gridlib("solutions", tmp_path / "other", "--only", "assignment_1", "--answers", tmp_path)
    assert refused.returncode == 1 and "clone" in refused.stderr
