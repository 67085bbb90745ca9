"""`gridlib solutions`: the lessons with every exercise worked."""

from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from gridlib.cli.cells import exercise_cells
from gridlib.cli.executing import execute
from gridlib.cli.material import lessons, make_room, notebook_bytes, read_notebook, starting_with
from gridlib.files import write_whole
from gridlib.lessons import catalogue
from gridlib.lessons.worked import source_of


def solutions(folder: Path, only: Sequence[str], force: bool) -> None:
    chosen = starting_with(only, lessons())
    make_room((folder / lesson.name for lesson in chosen), force)
    for lesson in chosen:
        notebook = worked(lesson)
        execute(notebook, lesson.name)
        write_whole(folder / lesson.name, notebook_bytes(notebook))
        print(folder / lesson.name, flush=True)


def worked(lesson: Path) -> NotebookNode:
    """The lesson with a worked answer in each exercise cell, and its explanation below."""
    notebook = read_notebook(lesson)
    for name, cell in exercise_cells(notebook).items():
        exercise = catalogue.find(name)
        cell.source = f'{source_of(exercise.reference)}\n\n\ncheck("{name}", {name})'
        why = new_markdown_cell(f"**Why it works.** {exercise.explanation}")
        why.metadata["slideshow"] = {"slide_type": "slide"}
        notebook.cells.insert(notebook.cells.index(cell) + 1, why)
    return notebook
