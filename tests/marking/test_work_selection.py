"""Which work a run marks, when each student hands in a whole working folder. And what else a notebook may lack."""

import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from gridcourse.marking import notebook_marking
from gridcourse.marking.python_version import why_not_marked
from gridcourse.workspace.material import NOTEBOOKS, notebook_bytes, read_notebook
from tests.marking.downloads import WEEK3, assignment, cells_of, marks_in, week3, zipped

RIGHT = "def double(n):\n    return n + n"


def lesson(number, note=""):
    notebook = read_notebook(next(NOTEBOOKS.glob(f"{number}_*.ipynb")))
    notebook.cells[0].source += note
    return notebook_bytes(notebook)


def exercises():
    return {exercise for _, exercise in marks_in(Path("marks.csv"))}


def test_an_assignment_that_comes_with_lessons_is_the_work(grade):
    """The live site's zip has every notebook that was opened, and those that an upload or an update replaced."""
    folder = {
        "01_grids_as_graphs.ipynb": lesson("01", "My note."),
        "02_fewest_moves.ipynb": lesson("02"),
        "assignments/assignment_1.ipynb": assignment(written="Final."),
        "assignments/assignment_1-Copy1.ipynb": assignment(),
        "assignments/assignment_2.ipynb": assignment(2),
        "before-upload/1/assignments/assignment_1.ipynb": assignment(written="Discarded."),
        "before-update/1/assignments/assignment_1.ipynb": assignment(written="Outdated."),
    }
    said = grade({"ada_101_1_my-course.zip": zipped({f"my-course/{k}": v for k, v in folder.items()})}, "--feedback f")
    assert exercises() == {"belt_moves", "dock_distances"} and "Nobody needs a second look" in said
    assert "<blockquote>Final.</blockquote>" in Path("f/written-answers.html").read_text("utf-8")
    page = Path("f/ada_101_1_feedback.html").read_text("utf-8")
    assert "up to 2 more, are still to come" in page and "it answers 01_grids_as_graphs" in page
    assert "3 notebooks in which no cell was changed" in page and "02_fewest_moves" not in page


def test_a_lesson_is_the_work_if_no_assignment_was_touched(grade):
    grade({"ada_101_1_w.zip": zipped({"a.ipynb": lesson("02", "Mine."), "b.ipynb": assignment()})})
    assert "distances" in exercises() and "belt_moves" not in exercises()


def test_it_asks_when_two_assignments_were_worked(grade):
    both = {"ada_101_1_w.zip": zipped({f"{n}.ipynb": assignment(n, written="Mine.") for n in (1, 2)})}
    assert "--only assignment_1  (1 student)\n  --only assignment_2" in grade(both, code=1)
    grade(both, "--only assignment_2")
    assert exercises() == {"gate_ticks", "gate_ticks_with_rests"}


@pytest.mark.parametrize("length", [0, 1, 300, 3001, -3])
def test_a_notebook_that_is_cut_off_gets_a_plain_message(grade, length):
    grade({"ada_101_1_a.ipynb": assignment(), "bo_102_2_b.ipynb": assignment()[:length]})
    row = marks_in(Path("marks.csv"))["bo", "belt_moves"]
    assert row["note"].startswith("b.ipynb is cut off: the file ends before the notebook does.") and row["total"] == ""


def test_the_instructors_wording_of_our_question_is_not_taken_for_an_answer(grade):
    reworded = assignment(written="Because.").replace(b"In a few sentences", b"In one line")
    grade({"ada_101_1_a.ipynb": reworded}, "--feedback f")
    page = Path("f/written-answers.html").read_text("utf-8")
    assert page.count("In one line") == 1 and "<blockquote>Because.</blockquote>" in page


@pytest.mark.slow
def test_a_helper_that_a_later_cell_corrects_counts_and_one_that_it_spoils_costs_nothing(grade):
    wrong, right = "def twice(n):\n    return n * n", "def twice(n):\n    return n + n"
    answer = 'from gridlib.practice import check\ndef double(n):\n    return twice(n)\ncheck("double", double)'
    orders = {"ada_1_1_a.ipynb": [wrong, answer, right], "bo_2_2_a.ipynb": [right, answer, wrong]}
    files = {name: notebook_bytes(new_notebook(cells=[*map(new_code_cell, cells)])) for name, cells in orders.items()}
    grade(files, "--exercises week3.py")
    assert [row["status"] for row in marks_in(Path("marks.csv")).values()] == ["passed", "passed"]


@pytest.mark.slow
def test_an_instructors_own_question_is_marked_like_ours(grade):
    Path("week3.md").write_text("One point for *parity*, as in `2 * n`. <b> ![](https://example.org/a.png)")
    files = {"ada_101_1_week3.ipynb": week3(RIGHT, "Why is it even?", "Two halves.")}
    grade(files, "--exercises week3.py --feedback f")
    page = Path("f/written-answers.html").read_text("utf-8")
    assert all(
        text in page for text in ("Why is it even?", "<blockquote>Two halves.<", "<em>parity</em>", "2 * n</code>")
    )
    assert "<b>" not in page and "<img" not in page
    Path("f/by-hand.csv").write_bytes(Path("f/by-hand.csv").read_bytes().replace(b"written,,", b"written,1.5,"))
    grade(files, "--exercises week3.py --by-hand f/by-hand.csv --force")
    row = marks_in(Path("marks.csv"))["ada", "week3_written"]
    assert (row["total"], row["total_out_of"]) == ("5.5", "6")


@pytest.mark.slow
def test_the_class_has_one_seed_and_a_later_run_keeps_it(grade, monkeypatch):
    seeds, judge = [], notebook_marking.judge
    monkeypatch.setattr(notebook_marking, "judge", lambda *args: seeds.extend(args[2:]) or judge(*args))
    rare = "def double(n):\n    return 0 if n == 399 else 2 * n  # "
    files = {f"s_{i}_{i}_week3.ipynb": week3(f"{rare}{i}") for i in (1, 2)}
    grade(files, "--exercises week3.py")
    first = cells_of(Path("marks.csv"))
    rows = marks_in(Path("marks.csv")).values()
    assert len(seeds) == 2 and {row["seed"] for row in rows} == set(seeds) and len(set(seeds)) == 1
    assert len({row["points"] for row in rows}) == 1 and len({row["file_digests"] for row in rows}) == 2
    assert all(row["release"][0].isdigit() for row in rows)
    grade(dict([next(iter(files.items()))]), "--exercises week3.py --force")  # an appeal
    assert [row[1:] for row in cells_of(Path("marks.csv"))] == [row[1:] for row in first[:2]]


@pytest.mark.slow
def test_an_answer_that_only_calls_the_instructors_reference_earns_nothing(grade):
    work = {"a.ipynb": week3("import week3\ndef double(n):\n    return week3.double(n)"), "week3.py": WEEK3}
    grade({"ada_101_1_w.zip": zipped(work)}, "--exercises week3.py")
    row = marks_in(Path("marks.csv"))["ada", "double"]
    assert (row["mistake"], row["points"]) == ("borrowed", "0")


@pytest.mark.slow
def test_code_for_a_newer_python_is_not_given_0(grade):
    helper = 'def twice(n):\n    return int(f"{ {"n": n}["n"] * 2}")'
    files = {
        "ada_101_1_a.ipynb": week3(helper.replace("twice", "double")),
        "bo_102_2_a.ipynb": week3("def double(n):\n    return twice(n)", before=[helper]),
        "cy_103_3_a.ipynb": week3("def double(n:\n    return 2 * n"),
    }
    grade(files, "--exercises week3.py")
    *newer, typo = marks_in(Path("marks.csv")).values()
    assert [row["points"] for row in newer] == ["4" if sys.version_info >= (3, 12) else ""] * 2
    assert all(row["points"] or "Install gridlib on Python 3.14" in row["look"] for row in newer)
    assert not any("Install" in row["note"] for row in newer)  # which the student's page shows
    assert typo["points"] == "0"


def test_an_error_that_the_student_saw_too_is_not_blamed_on_the_version():
    missing = "ImportError: cannot import name 'batched' from 'itertools' (unknown location)"
    assert "Python 9.1" in why_not_marked([missing], (9, 1), "", False)
    assert not why_not_marked([missing], (9, 1), missing, False)
    assert not why_not_marked([missing], (3, 10), "", False)
    assert not why_not_marked([missing.replace("itertools", "helpers")], (9, 1), "", False)
