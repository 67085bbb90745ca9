"""What every lesson owes its reader, read from the stored notebooks. nbval runs them."""

import inspect
import re

import pytest

from gridlib.course.cells import exercise_cells
from gridlib.course.executing import WIDGET_VIEW
from gridlib.course.material import lessons, read_notebook
from gridlib.course.solutions import worked
from gridlib.practice import asking, catalogue, scoreboard
from gridlib.practice.running import is_blank
from gridlib.practice.worked import source_of
from tests.practice.answer_kit import define

each_lesson = pytest.mark.parametrize("path", lessons(), ids=lambda path: f"lesson_{path.name[:2]}")


def text(notebook, kind):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def exercises(path):
    return catalogue.exercises_of(f"lesson_{path.name[:2]}")


@each_lesson
def test_it_is_stored_run_and_reads_without_a_kernel(path):
    notebook = read_notebook(path)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    assert "widgets" not in notebook.metadata
    assert not re.search(r"(?m)^\s*[%!]", text(notebook, "code")), "nbval cannot follow magics"
    for output in outputs(notebook):
        assert output.output_type != "error" and output.get("name") != "stderr"
        assert WIDGET_VIEW not in output.get("data", {})


@each_lesson
def test_it_has_pictures_with_alt_text_and_an_explorer(path):
    notebook = read_notebook(path)
    pictures = [output.data for output in outputs(notebook) if "image/png" in output.get("data", {})]
    assert len(pictures) >= (1 if path.name.startswith("00") else 3)
    assert all(re.search(r'<img alt="[^"]{20,}"', picture["text/html"]) for picture in pictures)
    assert any(picture["text/plain"].startswith("Explorer") for picture in pictures)
    for cell in notebook.cells:
        for alt, target in re.findall(r"!\[(.*?)\]\((.*?)\)", cell.source):
            assert len(alt) >= 20 and target.removeprefix("attachment:") in cell.attachments


@each_lesson
def test_each_exercise_is_there_and_empty(path):
    notebook = read_notebook(path)
    cells = exercise_cells(notebook)
    assert list(cells) == [exercise.name for exercise in exercises(path)]
    assert len(cells) >= (1 if path.name.startswith("00") else 3)
    headings = re.findall(r"(?m)^#+ (.*)$", text(notebook, "markdown"))
    for exercise in exercises(path):
        stub = define(exercise.name, cells[exercise.name].source.rsplit("\n", 1)[0])
        assert is_blank(stub)
        assert list(inspect.signature(stub).parameters) == list(inspect.signature(exercise.reference).parameters)
        assert {exercise.section, *(mistake.section for mistake in exercise.mistakes)} - {""} <= set(headings)


@each_lesson
def test_no_solution_shows(path):
    notebook = read_notebook(path)
    shown = "\n".join([*(cell.source for cell in notebook.cells), *map(str, outputs(notebook))])
    for exercise in exercises(path):
        # `grade` finds answers by name, so nothing else in the lesson may bear that name.
        assert len(re.findall(rf"(?m)^(?:def {exercise.name}\(|{exercise.name} =)", shown)) == 1
        assert not re.search(rf"import .*\b{exercise.name}\b", text(notebook, "code"))
        body = source_of(exercise.reference).split(f"def {exercise.name}(")[1].split("\n", 1)[1]
        assert body not in shown and exercise.explanation not in shown


@each_lesson
def test_it_runs_with_the_solutions_filled_in(path, tmp_path, monkeypatch):
    # Lessons are plain Python, so no kernel is needed, and no time goes on painting pictures.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(asking, "_statuses", {})
    namespace = {"__name__": "__main__"}
    for cell in worked(path).cells:
        if cell.cell_type == "code":
            exec(cell.source, namespace)
    assert f"{len(exercises(path))} of {len(exercises(path))} passed" in scoreboard(path.name[:2]).text


@each_lesson
def test_every_cell_is_on_a_slide(path):
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in read_notebook(path).cells]
    assert kinds[0] == "slide" and set(kinds) <= {"slide", "fragment"}


def test_links_lead_to_the_previous_and_the_next_lesson():
    names = [path.name for path in lessons()]
    assert [int(name[:2]) for name in names] == list(range(15))
    for i, path in enumerate(lessons()):
        notebook = read_notebook(path)
        assert all(f"({name})" in notebook.cells[-1].source for name in names[max(0, i - 1) : i] + names[i + 1 : i + 2])
        for target in re.findall(r"\]\(([^)#:]+)[)#]", text(notebook, "markdown")):
            assert (path.parent / target).exists(), f"{path.name} links to {target}"
