"""The first sight of a learner who comes back: she runs an exercise, and none of the cells above it."""

import nbformat
import pytest
from nbclient import NotebookClient

from gridcourse.practice.passes import RECORD


@pytest.mark.slow
def test_a_name_error_in_a_working_folder_says_to_run_the_cells_above(tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / RECORD).write_text("{}")
    sources = [
        "def answer():\n    ...\n\ncheck(answer)",
        "1 / 0",
        "def early():\n    n += 1\n\nearly()",
        "import os\nos.chdir('..')\ncheck(answer)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources)])
    NotebookClient(notebook, allow_errors=True).execute(cwd=tmp_path / "course")
    (error, advice), *others = (cell.outputs for cell in notebook.cells)
    assert error.ename == "NameError"
    assert "`check`" in advice.data["text/markdown"] and "Run All Above" in advice.data["text/markdown"]
    assert [[output.output_type for output in outputs] for outputs in others] == [["error"]] * 3
