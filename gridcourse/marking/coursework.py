"""The work that can be set: a notebook of the course, or a file of the instructor's own exercises."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gridcourse.authoring.written_answers import question_of
from gridcourse.checker.spec.own_exercise import exercises_in
from gridcourse.practice.checking import checked
from gridcourse.workspace.cells import exercise_cells
from gridcourse.workspace.material import NOTEBOOKS, notebooks_in, read_notebook, title_of
from gridlib.errors import InputError


@dataclass(frozen=True, eq=False)
class Paper:
    path: Path
    title: str
    exercises: Sequence[str]
    code: Sequence[str] = ()  # its cells
    question: str = ""  # the written one

    @property
    def is_own(self) -> bool:
        return self.path.suffix != ".ipynb"

    @property
    def is_assignment(self) -> bool:
        return self.path.parent == NOTEBOOKS / "assignments"

    @property
    def written(self) -> str:
        """What its written question is called among the exercises."""
        return f"{self.path.stem}_written"


@cache
def of_the_course() -> list[Paper]:
    papers = []
    for path in notebooks_in(NOTEBOOKS):
        book = read_notebook(path)
        code = [cell.source for cell in book.cells if cell.cell_type == "code"]
        papers.append(Paper(path, title_of(book), list(exercise_cells(book)), code, question_of(book)))
    return papers


def of_a_file(path: Path) -> Paper:
    """A fault in the file is found now, and not blamed on each student in turn."""
    exercises = exercises_in(path)
    for name, exercise in exercises.items():
        verdict = checked(exercise, exercise.reference)
        if verdict.status != "passed" and verdict.mistake != "borrowed":  # which is said only of right answers
            raise InputError(f"{path.name}: the reference of {name} does not pass its own check.\n{verdict.message}")
    return Paper(path, path.stem, list(exercises))
