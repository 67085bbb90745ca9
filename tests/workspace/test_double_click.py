"""The installed JupyterLab extension, with real clicks and keys."""

import nbformat
import pytest
from playwright.sync_api import expect

from gridcourse.authoring.written_answers import PROMPT
from gridcourse.workspace.material import NOTEBOOKS, read_notebook

pytestmark = pytest.mark.slow


def test_what_is_typed_after_a_double_click_goes_into_the_cell(lab):
    notebook = read_notebook(NOTEBOOKS / "assignments" / "assignment_1.ipynb")
    nbformat.write(notebook, lab.folder / "written.ipynb")
    with lab.open("written.ipynb") as tab:
        tab.page.locator(".jp-RenderedMarkdown em", has_text=PROMPT.strip("*")).dblclick()
        tab.page.keyboard.type("The exits")
        expect(tab.page.locator(".jp-Cell.jp-mod-active .cm-content")).to_contain_text(f"{PROMPT}The exits")
        expect(tab.page.locator(".jp-Cell")).to_have_count(len(notebook.cells))
