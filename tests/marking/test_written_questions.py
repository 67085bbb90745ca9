"""An instructor's own question is found, and her own words are not taken for a student's."""

from functools import partial
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from gridcourse.marking.coursework import Paper
from gridcourse.marking.students import Student
from gridcourse.marking.submissions import Submission
from gridcourse.marking.written_questions import written_questions
from gridcourse.workspace.material import notebook_bytes

QUESTION, PLACEHOLDER = "Why is it even?", "**Your answer**\n\nWrite here."


def notebook(*texts, name="Name:"):
    cells = [*map(new_markdown_cell, ["# Week 3", name]), new_code_cell("def double(n): ...")]
    return notebook_bytes(new_notebook(cells=[*cells, *map(new_markdown_cell, texts)]))


@pytest.fixture
def found(tmp_path):
    """The question and each answer, or None."""

    def find(*notebooks):
        paper = Paper(tmp_path / "week3.py", "week3", ["double"])
        files = [SimpleNamespace(read=partial(bytes, data), label="a.ipynb") for data in notebooks]
        submissions = [Submission(Student("ada"), file, [paper]) for file in files]
        question = written_questions([paper], submissions).get(paper)
        return question and [question.text, *map(question.answer_of, submissions)]

    return find


def test_one_notebook_that_keeps_the_heading_is_enough(found):
    kept, typed_over = notebook(QUESTION, "**Your answer**\n\nHalves."), notebook(QUESTION, "Halves.")
    assert found(kept, typed_over, typed_over) == [QUESTION, "Halves.", "Halves.", "Halves."]


def test_it_is_found_though_everyone_typed_over_the_heading(found):
    answers = ["Halves.", "It is 2n.", ""]
    assert found(*(notebook(QUESTION, answer) for answer in answers)) == [QUESTION, *answers]


def test_neither_a_name_nor_a_closing_note_is_a_question(found):
    assert found(*(notebook("Well done.", "Hand it in.", name=f"Name: {name}") for name in "ABC")) is None


def test_the_instructors_copy_shows_her_question_and_her_placeholder(found, tmp_path):
    (tmp_path / "week3.ipynb").write_bytes(notebook(QUESTION, PLACEHOLDER))
    assert found(notebook(QUESTION, "Halves.")) == [QUESTION, "Halves."]
    assert found(notebook(QUESTION, PLACEHOLDER), notebook(QUESTION, f"{PLACEHOLDER}\nYes.")) == [QUESTION, "", "Yes."]
