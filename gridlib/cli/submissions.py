"""Read what students handed in: whose it is, which lesson it answers, and which code has to run."""

import ast
import re
import symtable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nbformat import NotebookNode

from gridlib.cli.cells import exercise_cells
from gridlib.cli.material import NOTEBOOKS, notebooks_in, read_notebook, title_of
from gridlib.errors import InputError
from gridlib.lessons.worked import global_names


@dataclass
class Submission:
    student: str
    path: Path
    originals: list[Path]  # the course's notebooks that it answers
    cells: list[str]  # its code
    damage: str = ""


def students_in(folder: Path) -> dict[str, list[Submission]]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give a folder with one subfolder or one notebook a student.")
    students: dict[str, list[Submission]] = {}
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith(".") or entry.name == "__MACOSX":
            continue
        if entry.is_dir():
            students.setdefault(entry.name, []).extend(_read(entry.name, path) for path in notebooks_in(entry))
        elif entry.suffix == ".ipynb":
            students.setdefault(entry.stem, []).append(_read(entry.stem, entry))
    if not any(students.values()):
        raise InputError(f"{folder} holds no notebooks. Give it one subfolder or one .ipynb file a student.")
    return students


@cache
def course() -> dict[Path, NotebookNode]:
    return {path: read_notebook(path) for path in notebooks_in(NOTEBOOKS)}


def exercise_names(original: Path) -> list[str]:
    return list(exercise_cells(course()[original]))


def defines(code: str, name: str) -> bool:
    return bool(re.search(rf"(?m)^\s*(def {name}\b|{name}\s*=)", code))


def program(submission: Submission) -> list[str]:
    """The cells to run: those of the lesson that the student's own depend on, and then the student's own.

    The lesson's cells come from the course, so it does not matter if the student moved or deleted them,
    and the slow demonstrations that no answer uses are left out.
    """
    given = [source for original in submission.originals for source in _code(course()[original])]
    # A call of check would only do the marking twice.
    own = [re.sub(r"(?m)^check\(.*\)\s*$", "", source) for source in submission.cells if source not in given]
    needed = {name for source in own for name in _names(source)[1]}
    chosen = []
    for source in reversed(given):
        bound, used = _names(source)
        if bound & needed and not re.search(r"(?m)^check\(", source):
            chosen.append(source)
            needed = needed - bound | used
    return [*reversed(chosen), *dict.fromkeys(own)]


def definitions(source: str) -> str:
    """A cell's imports, functions, classes and constants, without whatever else it runs."""
    try:
        body = ast.parse(source).body
    except (SyntaxError, ValueError):
        return ""
    kinds = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
    constants = [n for n in body if isinstance(n, ast.Assign) and not any(isinstance(x, ast.Call) for x in ast.walk(n))]
    return "\n".join(ast.unparse(node) for node in body if isinstance(node, kinds) or node in constants)


def _read(student: str, path: Path) -> Submission:
    named = [original for original in course() if original.stem in path.stem]
    try:
        notebook = read_notebook(path)
    except InputError as error:
        return Submission(student, path, named, [], str(error))
    cells = _code(notebook)
    code = "\n".join(cells)
    titled = [original for original, ours in course().items() if title_of(ours) == title_of(notebook)]
    answered = [original for original in course() if any(defines(code, name) for name in exercise_names(original))]
    return Submission(student, path, titled or answered or named, cells)


def _code(notebook: NotebookNode) -> list[str]:
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def _names(source: str) -> tuple[set[str], set[str]]:
    """The global names that a cell binds, and those that it uses."""
    try:
        table = symtable.symtable(source, "<cell>", "exec")
    except (SyntaxError, ValueError):  # IPython's magics, perhaps: any word may be a name
        return set(), set(re.findall(r"\w+", source))
    bound = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
    return bound, set(global_names(table))
