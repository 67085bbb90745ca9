"""Read the notebooks that were handed in: which work each answers, and which of its code has to run."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from nbformat import NotebookNode
from nbformat.v4 import new_notebook

from gridcourse.marking.archives import File
from gridcourse.marking.coursework import Paper
from gridcourse.marking.students import Student, original_path
from gridcourse.workspace.cell_dependencies import names_in
from gridcourse.workspace.cell_syntax import exercises_checked, functions_defined
from gridcourse.workspace.cells import is_untouched
from gridcourse.workspace.material import parsed_notebook, title_of
from gridlib.errors import InputError


@dataclass(eq=False)
class Submission:
    student: Student
    file: File
    papers: list[Paper]  # those that it answers
    damage: str = ""
    cells: list[tuple[str, bool]] = field(default_factory=list)  # its code, and whether each cell is the student's own
    checked: set[str] = field(default_factory=set)  # the names that her cells give to `check`
    is_worked: bool = False  # whether the student has changed or added a cell

    @property
    def notebook(self) -> NotebookNode:
        """It is read again when it is wanted, since all the lessons of a class would not fit in memory."""
        return new_notebook() if self.damage else parsed_notebook(self.file.read(), self.file.label)

    @property
    def own(self) -> list[str]:
        return [source for source, is_own in self.cells if is_own]


def submissions_of(student: Student, papers: Sequence[Paper]) -> list[Submission]:
    """Without any that she has replaced by uploading it again."""
    found = [_read(student, file, papers) for file in student.files if file.is_notebook]
    for old in found:
        for new in found:
            same = original_path(old.file) == original_path(new.file) and old.papers == new.papers
            if same and old.file.upload < new.file.upload and not new.damage:
                old.file.fate = f"replaced by {new.file.label}"
    if replaced := [each.file for each in found if each.file.fate]:
        student.looks += [f"{file.label} was {file.fate}, which is the later upload." for file in replaced]
    return [each for each in found if each.file not in replaced]


def to_be_marked(submissions: Sequence[Submission], papers: Sequence[Paper]) -> list[Submission]:
    """Those that answer this work. An untouched notebook counts only if the student worked in no other copy."""
    found = [each for each in submissions if set(each.papers) & set(papers)]
    worked = {(each.student, paper) for each in found if each.is_worked or each.damage for paper in each.papers}
    return [
        each
        for each in found
        if each.is_worked or each.damage or not all((each.student, paper) in worked for paper in each.papers)
    ]


def record_digests(students: Sequence[Student], marked: Sequence[Submission]) -> None:
    """A student's digest changes with a marked notebook or a file beside it. If none is marked, with any file."""
    for student in (student for student in students if student.files):
        notebooks = [each.file for each in marked if each.student is student]
        student.has_notebook = any(each.student is student and not each.damage for each in marked)
        files = [file for file in student.files if file in notebooks or not (notebooks and file.is_notebook)]
        student.digest = digest_of(sorted(file.digest or file.label for file in files))


def digest_of(parts: Sequence[str]) -> str:
    """It begins with letters, so that a spreadsheet never takes it for a number."""
    return "sha-" + hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]


def names_defined(source: str) -> set[str]:
    """By a cell, which may not parse."""
    return {*functions_defined(source), *names_in(source)[0]}


def program(submission: Submission) -> list[tuple[str, bool]]:
    """The cells to run, in the student's order: her own, and those of the course that hers depend on.

    So the slow demonstrations that no answer uses are left out. What she has deleted and needs comes from the course.
    """
    names = [name for paper in submission.papers for name in paper.exercises]
    needed = {name for source in submission.own for name in names_in(source)[1]}

    def sliced(cells: list[tuple[str, bool]]) -> list[tuple[str, bool]]:
        nonlocal needed
        chosen = []
        for source, is_own in reversed(cells):
            bound, used = names_in(source)
            if is_own or (bound & needed and not bound.intersection(names)):
                chosen.append((source, is_own))
                needed = (needed if is_own else needed - bound) | used
        return chosen[::-1]

    cells = sliced(submission.cells)
    needed -= {name for source, _ in cells for name in names_in(source)[0]}
    return sliced([(source, False) for paper in submission.papers for source in paper.code]) + cells


def _read(student: Student, file: File, papers: Sequence[Paper]) -> Submission:
    named = [paper for paper in papers if paper.path.stem in file.path.name and not paper.is_own]
    try:
        notebook = _opened(file)
    except InputError as error:
        return Submission(student, file, named, str(error).rstrip(".") + ".")
    given, names = {source for paper in papers for source in paper.code}, {n for p in papers for n in p.exercises}
    changed = [cell for cell in notebook.cells if cell.source.strip() and cell.source not in given]
    # A cell of an earlier edition is known by its id. `gridlib solutions` gives such ids to answers too.
    own = {cell.source for cell in changed if not is_untouched(cell) or names & {*functions_defined(cell.source)}}
    cells = [(cell.source, cell.source in own) for cell in notebook.cells if cell.cell_type == "code"]
    checked = {name for source, is_own in cells if is_own for name in exercises_checked(source)}
    defined, title = {name for source, _ in cells for name in names_defined(source)}, title_of(notebook)
    answered = [paper for paper in papers if defined.intersection(paper.exercises)]
    known = [paper for paper in papers if paper.title == title or checked.intersection(paper.exercises)]
    known = [paper for paper in papers if paper in known or (paper.is_own and paper in answered)] or answered or named
    return Submission(student, file, known, "", cells, checked, not all(map(is_untouched, changed)))


def _opened(file: File) -> NotebookNode:
    data = file.read()
    try:
        return parsed_notebook(data, file.label)
    except InputError:
        why = (
            "is cut off: the file ends before the notebook does"
            if _is_cut_off(data)
            else "is damaged, or is not a notebook"
        )
        raise InputError(f"{file.label} {why}. It cannot be opened, and has to be handed in again") from None


def _is_cut_off(data: bytes) -> bool:
    text = data.decode(json.detect_encoding(data), "replace").strip()
    try:
        json.loads(text)
    except json.JSONDecodeError as error:  # in the last line, of a file that begins as a notebook does
        return text[:1] in "{" and "\n" not in text[error.pos :]
    except (ValueError, RecursionError):
        pass
    return False
