"""A mark by hand belongs to one student's files, and a feedback folder to one run."""

from pathlib import Path

import pytest

from tests.marking.downloads import HAND, as_csv, assignment, cells_of, marks_in

BLANK, SHEET = assignment(), Path("f/by-hand.csv")
AGAIN = "--feedback f --by-hand f/by-hand.csv --force"


def fill_in(points, comment=""):
    header, *rows = cells_of(SHEET)
    SHEET.write_bytes(as_csv([header, *([*row[:3], row[3] or points, row[4], comment, row[6]] for row in rows)]))


def test_a_mark_for_a_pdf_is_not_given_to_the_notebook_that_replaces_it(grade):
    bo = {"bo_102_2_a.ipynb": BLANK}
    grade({"ada_101_1_a.pdf": "%PDF", **bo}, "--feedback f")
    fill_in("1", "For the old files.")
    mine = cells_of(SHEET)
    files = {"ada_101_3_a.ipynb": assignment(written="Because."), **bo}
    said, marks = grade(files, AGAIN), marks_in(Path("marks.csv"))
    assert "row 2 marks belt_moves in files that have since been replaced" in said
    assert (marks["ada", "belt_moves"]["points"], marks["ada", "belt_moves"]["total"]) == ("0", "")
    assert marks["bo", "belt_moves"]["total"] == "1"
    assert "old files" not in Path("f/ada_101_3_feedback.html").read_text("utf-8")
    assert cells_of(SHEET)[:-1] == mine and cells_of(SHEET)[-1][:4] == ["ada", "101", "assignment_1_written", ""]
    assert not Path("f/ada_101_1_feedback.html").exists() and Path("f/earlier-1/ada_101_1_feedback.html").exists()
    fill_in("2")
    grade(files, AGAIN)
    assert marks_in(Path("marks.csv"))["ada", "belt_moves"]["total"] == "2"


def test_a_row_that_the_instructor_adds_belongs_to_the_same_files(grade):
    grade({"ada_101_1_a.ipynb": BLANK}, "--feedback f")
    SHEET.write_bytes(SHEET.read_bytes() + b"ada,,belt_moves,3\r\n")
    grade({"ada_101_1_a.ipynb": BLANK}, AGAIN)
    assert marks_in(Path("marks.csv"))["ada", "belt_moves"]["points"] == "3"
    grade({"ada_101_2_a.ipynb": assignment(written="New.")}, AGAIN)
    assert marks_in(Path("marks.csv"))["ada", "belt_moves"]["points"] == "0"


def test_a_later_run_keeps_the_marks_in_the_feedback_folder(grade):
    files, more = {"ada_101_1_a.ipynb": BLANK}, "--feedback f --roster export.csv --upload upload.csv --force"
    grade(files, more)
    assert "Using your marks" not in grade(files, more)
    fill_in("2")
    assert "Using your marks" in grade(files, more)
    assert cells_of(Path("upload.csv"))[2][-1] == "2"


def test_a_question_with_no_points_is_not_awaited(grade):
    grade({"ada_101_1_a.ipynb": BLANK}, "--feedback f --points assignment_1_written=0")
    page = Path("f/ada_101_1_feedback.html").read_text("utf-8")
    assert "Written answer: carries no points" in page and "still to come" not in page


def test_a_mark_with_no_digest_counts_but_never_silently(grade):
    said = grade({"ada_101_1_a.ipynb": BLANK}, "--by-hand hand.csv")
    assert "hand.csv, row 2 gives 3 for belt_moves, but this notebook earns 0" in said
    Path("hand.csv").write_bytes(as_csv([HAND[0], ["ada", "", "assignment_1_written", "0"]]))
    said = grade({"ada_101_1_a.ipynb": BLANK}, "--by-hand hand.csv --force")
    assert "ada\n      The marks in hand.csv have no digest" in said


def test_a_sheet_with_no_digests_still_shows_who_had_no_notebook(grade):
    """It is laid out as 1.1.0 wrote it, when Ada and Cy had each handed in a PDF."""
    parts = [("belt_moves", 4), ("dock_distances", 4), ("assignment_1_written", 2)]
    rows = [[who, id, name, 1, most, ""] for who, id in [("ada", 101), ("cy", 103)] for name, most in parts]
    rows += [["bo", 102, "assignment_1_written", 2, 2, ""], *(["bo", 102, name, 1.5, 4, ""] for name, _ in parts[:2])]
    SHEET.parent.mkdir()
    SHEET.write_bytes(as_csv([["student", "id", "exercise", "points", "out_of", "comment"], *rows]))
    files = {"ada_101_9_a.ipynb": BLANK, "bo_102_2_a.ipynb": BLANK, "cy_103_3_a.pdf": "%PDF"}

    def totals():
        return [marks_in(Path("marks.csv"))[name, "belt_moves"]["total"] for name in ("ada", "bo", "cy")]

    assert "row 2 marks belt_moves in files that have since been replaced" in grade(files, AGAIN)
    assert totals() == ["", "5", "3"]
    *old, new = cells_of(SHEET)
    SHEET.write_bytes(as_csv([*old, [*new[:3], 2, *new[4:]]]))
    assert "since been replaced" in grade(files, AGAIN) and totals() == ["2", "5", "3"]


def test_work_that_could_not_be_marked_is_not_called_not_attempted(grade):
    grade({"ada_101_1_a.pdf": "%PDF", "bo_102_2_a.ipynb": BLANK}, "--by-hand hand.csv")
    statuses = [row["status"] for row in marks_in(Path("marks.csv")).values()]
    assert statuses == ["marked", "not marked", "not attempted", "not attempted"]


@pytest.mark.parametrize(
    ("name", "id", "code"), [("Ñ, Zoë", 101, 1), ("Al", 101, 1), ("ada", 999, 1), ("Ada Lovelace", 101, 0)]
)
def test_the_name_and_the_id_must_agree(grade, name, id, code):
    Path("hand.csv").write_bytes(as_csv([HAND[0], [name, id, "belt_moves", "3"]]))
    said = grade({"ada_101_1_a.ipynb": BLANK}, "--roster export.csv --by-hand hand.csv", code)
    assert ("Correct one of them" in said) == bool(code)


def test_the_feedback_of_another_assignment_is_set_aside(grade):
    grade({"bo_102_2_a.ipynb": BLANK}, "--feedback f")
    fill_in("1")
    mine = SHEET.read_bytes()
    Path("f/my notes.html").touch()
    assert "Moved 2 files" in grade({"bo_102_9_a.ipynb": assignment(2)}, "--feedback f --force")
    assert [row[2:4] for row in cells_of(SHEET)[1:]] == [["assignment_2_written", ""]]
    assert Path("f/earlier-1/by-hand.csv").read_bytes() == mine
    assert {path.name for path in Path("f").glob("*.html")} == {
        "bo_102_9_feedback.html",
        "written-answers.html",
        "my notes.html",
    }
