"""Find the written question that the class was asked, and each student's answer to it."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from nbformat import NotebookNode

from gridcourse.authoring.written_answers import HEADING, LEAD, answer_in, question_of
from gridcourse.marking.coursework import Paper
from gridcourse.marking.submissions import Submission, names_defined
from gridcourse.workspace.cells import is_untouched
from gridcourse.workspace.material import read_notebook


class Question(NamedTuple):
    text: str
    given: frozenset[str] = frozenset()  # lines that the instructor wrote, which are no part of an answer

    def answer_of(self, submission: Submission) -> str:
        notebook = submission.notebook
        if any(cell.source.startswith(HEADING) and is_untouched(cell) for cell in notebook.cells):
            return answer_in(notebook, question_of(notebook))  # another edition may word the question differently
        for cell in notebook.cells:
            if cell.cell_type != "code" and self.text not in cell.source:
                cell.source = "\n".join(line for line in cell.source.split("\n") if line.strip() not in self.given)
        return answer_in(notebook, self.text)


def written_questions(papers: Sequence[Paper], submissions: Sequence[Submission]) -> dict[Paper, Question]:
    questions: dict[Paper, Question] = {}
    for paper in papers:
        notebooks = [each.notebook for each in submissions if paper in each.papers and not each.damage]
        question = (_own_question if paper.is_own else _course_question)(paper, notebooks)
        # A notebook that holds both our exercises and the instructor's still asks only one question.
        if question.text and all(question.text != other.text for other in questions.values()):
            questions[paper] = question
    return questions


def _course_question(paper: Paper, notebooks: list[NotebookNode]) -> Question:
    """The wording that most of the notebooks have, since an instructor may add a question or reword ours."""
    text, count = max(Counter(map(_labelled_question, notebooks)).items(), key=lambda item: item[1], default=("", 0))
    is_reworded = text and 2 * count >= len(notebooks) and not (paper.question and paper.question in text)
    return Question(text if is_reworded else paper.question)


def _own_question(paper: Paper, notebooks: list[NotebookNode]) -> Question:
    """A text cell that most of the notebooks have, with the place for an answer below it.

    One notebook that still has "Your answer" shows which cell that is. If every student typed over those words,
    it is the cell below which the notebooks differ. The instructor's own copy also shows her placeholder.
    """
    path = paper.path.with_suffix(".ipynb")
    handouts = [read_notebook(path)] if path.is_file() else []
    notebooks = [*handouts, *notebooks]
    half, texts = len(notebooks) / 2, [_texts(notebook) for notebook in notebooks]
    labelled = Counter(map(_labelled_question, notebooks))
    answered = Counter(above for above, _ in {pair for each in notebooks for pair in _text_pairs(paper, each)})
    likely = [text for text, _ in labelled.most_common()]
    likely += [text for text, answers in answered.most_common() if answers >= max(2, half)]
    asked = (text for text in likely if text and sum(any(text in cell for cell in each) for each in texts) >= half)
    if not (question := next(asked, "")):
        return Question("")
    earlier = Counter(cell for each in texts for cell in set(takewhile(lambda cell: question not in cell, each)))
    given = [cell for cell, count in earlier.items() if count > max(1, half)]
    for handout in handouts:
        given += [below for above, below in pairwise(_texts(handout)) if question in above or below.startswith(LEAD)]
    return Question(question, frozenset(line.strip() for cell in given for line in cell.split("\n")) - {"", LEAD})


def _labelled_question(notebook: NotebookNode) -> str:
    """The text under our heading, or else the cell above "Your answer"."""
    above = (cell.source for cell, below in pairwise(notebook.cells) if below.source.startswith(LEAD))
    return question_of(notebook) or next(above, "").strip()


def _texts(notebook: NotebookNode) -> list[str]:
    return [cell.source for cell in notebook.cells if cell.cell_type != "code"]


def _text_pairs(paper: Paper, notebook: NotebookNode) -> list[tuple[str, str]]:
    """Each two text cells in a row, from the first exercise on. So a cell for the student's name is left out."""
    cells = dropwhile(
        lambda cell: cell.cell_type != "code" or names_defined(cell.source).isdisjoint(paper.exercises), notebook.cells
    )
    return [(a.source.strip(), b.source) for a, b in pairwise(cells) if "code" not in (a.cell_type, b.cell_type)]
