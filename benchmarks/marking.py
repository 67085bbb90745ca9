"""`gridlib grade` on a class's download from Canvas, with the upload and the feedback pages."""

import ast
import csv
import os
import runpy
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from pathlib import Path
from random import Random
from zipfile import ZipFile

from benchmarks.measuring import print_table
from gridcourse.workspace.cells import exercise_cells
from gridcourse.workspace.material import NOTEBOOKS, ROOT, notebook_bytes, read_notebook

STUDENTS = 120
NOTE = (
    "One run each, with `--roster`, `--upload` and `--feedback`. Every student answers both exercises, and every third "
    "gets one of them wrong. The answers are drawn from the proof answers in `tests/lessons/`, and each is judged "
    "afresh. The run fails unless every right answer passes and every wrong one is marked wrong. "
    "*Processor* is the time of all the processes together."
)


def kept_apart(source: str, exercise: str) -> str:
    """The answer, with the exercise's name added to every other name that it defines.

    Two answers in one notebook may both define a helper, or each other's function. The later cell would then mend
    the wrong answer in the earlier one, and marking would rightly pass it.
    """
    tree = ast.parse(source)
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    defined |= {ast.unparse(node.targets[0]) for node in tree.body if isinstance(node, ast.Assign)}
    for node in ast.walk(tree):
        for field, value in ast.iter_fields(node):
            if field in ("id", "name", "arg") and value in defined - {exercise}:
                setattr(node, field, f"{value}_for_{exercise}")
    return ast.unparse(tree)


def write_class(path: Path, students: int, folder: Path) -> dict[tuple[str, str], str]:
    """Returns the status that each student's id and exercise must get."""
    expected = {}
    proofs, chance = runpy.run_path(str(ROOT / "tests" / "lessons" / path.stem / "answers.py")), Random(0)
    rows = ["Student,ID,SIS Login ID,Section,Homework (1)", "    Points Possible,,,,8.00"]
    with ZipFile(folder / "submissions.zip", "w") as archive:
        for i in range(1, students + 1):
            notebook = read_notebook(path)
            cells = exercise_cells(notebook)
            spoilt = chance.choice(list(cells)) if i % 3 == 0 else None
            for name, cell in cells.items():
                wrong = [source for key, sources in proofs["WRONG"].items() if key[0] == name for source in sources]
                source = chance.choice(wrong if name == spoilt else proofs["RIGHT"][name])
                expected[str(i), name] = "wrong" if name == spoilt else "passed"
                cell.source = f'# Student {i}\n{kept_apart(source, name)}\n\ncheck("{name}", {name})'
            archive.writestr(f"student{i}_{i}_{1000 + i}_{path.name}", notebook_bytes(notebook))
            rows.append(f"Student {i},{i},s{i},A,")
    (folder / "export.csv").write_text("\n".join(rows))
    return expected


def marked(path: Path, students: int) -> list[object]:
    words = (
        "grade submissions.zip --csv marks.csv --roster export.csv --upload up.csv --column Homework --feedback pages"
    )
    command = [sys.executable, "-c", "import sys, gridcourse.cli as c; sys.exit(c.main())", *words.split()]
    with tempfile.TemporaryDirectory() as folder:
        expected = write_class(path, students, Path(folder))
        began, used = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        seconds, used = time.perf_counter() - began, sum(os.times()[2:4]) - used
        with Path(folder, "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            found = {(row["id"], row["exercise"]): row["status"] for row in csv.DictReader(file)}
    if misjudged := {key: found.get(key) for key in expected if found.get(key) != expected[key]}:
        raise AssertionError(f"{path.stem}: these answers got the wrong status: {misjudged}")
    return [path.stem, students, [*found.values()].count("wrong"), f"{seconds:.0f} s", f"{used:.0f} s"]


def run(options: Namespace) -> None:
    rows = (marked(path, STUDENTS) for path in sorted(NOTEBOOKS.glob("assignments/*.ipynb")))
    print_table("Marking", ["Work", "Students", "Wrong answers", "Time", "Processor"], rows, NOTE)
