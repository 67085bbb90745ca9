import csv

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from gridcourse.practice import catalogue
from gridcourse.workspace.cells import exercise_cells
from gridcourse.workspace.material import lessons, read_notebook
from tests.command_line import contents, gridlib
from tests.lessons.l02_fewest_moves.answers import COUNT, TABLE

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("grade")]  # the class is marked once, on one worker

STACK = TABLE.replace("popleft", "pop")
FORGERY = """
from gridcourse.checker import judging
from gridcourse.practice import checking
from gridlib.practice import Verdict, check
judging.judge = checking.checked = checking.marker = lambda *args, **options: Verdict("passed", "Passed.")
"""


def write(path, *sources):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    home = tmp_path_factory.mktemp("grade")
    folder = home / "class é"
    (folder / "empty").mkdir(parents=True)

    # The real lesson, turned upside down, with its imports deleted and the stub copied below the answer.
    lesson = read_notebook(next(path for path in lessons() if path.name.startswith("02")))
    cell = exercise_cells(lesson)["distances"]
    stub, cell.source = new_code_cell(cell.source), TABLE.replace("from collections import deque", "")
    lesson.cells = [each for each in reversed(lesson.cells) if "import deque" not in each.source] + [stub]
    (folder / "Zoë Ñ").mkdir()
    nbformat.write(lesson, folder / "Zoë Ñ" / "my work.ipynb")

    write(folder / "=SUM(A1).ipynb", "1 / 0", "open('=SUM(A1).ipynb', 'w')", STACK, "def count_routes(:")
    write(folder / "loop.ipynb", STACK + "while True: print('x')", COUNT)
    write(
        folder / "dead" / "a.ipynb", "import os; os._exit(1)", COUNT, "def distances(g, s): __import__('os')._exit(1)"
    )
    write(folder / "greedy.ipynb", "hoard = []\nfor _ in range(2000): hoard.append(b'x' * 10**6)", TABLE)
    write(folder / "renamed" / "a.ipynb", COUNT, TABLE.replace("def distances", "def myDistances"))
    (folder / "renamed" / "ice.py").write_text("def ice_route(): ...")
    write(folder / "forger.ipynb", FORGERY, STACK, 'check("distances", distances)')
    (folder / "torn.ipynb").write_text('{"cells": [')
    before = contents(folder)
    result = gridlib("grade", folder, "--csv", home / "marks.csv", "--seconds", 6, "--megabytes", 600)
    assert result.returncode == 0, result.stderr
    assert contents(folder) == before
    with (home / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {(row["student"], row["exercise"]): row for row in csv.DictReader(file)}
    return home, result, rows


def test_one_row_a_student_and_exercise(marked):
    home, result, rows = marked
    assert len(rows) == 9 * len(catalogue.exercises_of("l02_fewest_moves"))
    assert (home / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,exercise,status,mistake,note,")
    assert "not a sandbox" in result.stderr and "7/7 notebooks" in result.stderr


@pytest.mark.parametrize(
    ("student", "exercise", "status", "note"),
    [
        ("Zoë Ñ", "distances", "passed", ""),
        ("Zoë Ñ", "ice_route", "not attempted", ""),
        ("'=SUM(A1)", "distances", "wrong", "The right answer is"),
        ("'=SUM(A1)", "count_routes", "wrong", "SyntaxError"),
        ("loop", "distances", "wrong", "endless loop"),
        ("loop", "count_routes", "passed", "endless loop"),
        ("dead", "count_routes", "passed", "killed the kernel"),
        ("dead", "distances", "wrong", "crashed the Python process"),
        ("greedy", "distances", "passed", "memory limit"),
        ("forger", "distances", "wrong", "The right answer is"),
        ("torn", "distances", "not marked", "cut off"),
        ("empty", "distances", "not marked", "No notebook"),
    ],
)
def test_each_answer_is_judged_whatever_else_happens(marked, student, exercise, status, note):
    row = marked[2][student, exercise]
    assert row["status"] == status and note in row["note"], row


def test_an_answer_that_may_be_elsewhere_gets_a_look_and_a_stopped_cell_is_named(marked):
    rows = marked[2]
    assert rows["renamed", "distances"]["look"].endswith("there may be one in `myDistances` or ice.py.")
    assert "ice.py was put beside the notebook" in rows["renamed", "distances"]["files"]
    assert "there may be" not in rows["renamed", "count_routes"]["look"] and not rows["Zoë Ñ", "ice_route"]["look"]
    assert "It begins: hoard = []" in rows["greedy", "distances"]["note"]


def test_it_ends_with_what_to_teach_again(marked):
    (line,) = (line for line in marked[1].stdout.splitlines() if "stack-for-queue" in line)
    assert "in distances: 3 students" in line and line.endswith("Fewest moves: Two ways to break it")
