"""The installed JupyterLab extension, with real clicks and keys."""

import nbformat
import pytest
from playwright.sync_api import expect

from gridcourse.authoring.written_answers import LEAD, PROMPT
from gridcourse.workspace.material import NOTEBOOKS, read_notebook
from tests.browser.lab import running_lab

pytestmark = pytest.mark.slow


def test_what_is_typed_after_a_double_click_goes_into_the_cell(lab):
    notebook = read_notebook(NOTEBOOKS / "assignments" / "assignment_1.ipynb")
    nbformat.write(notebook, lab.folder / "written.ipynb")
    with lab.open("written.ipynb") as tab:
        tab.page.locator(".jp-RenderedMarkdown em", has_text=PROMPT.strip("*")).dblclick()
        tab.page.keyboard.type("The exits")
        expect(tab.page.locator(".jp-Cell.jp-mod-active .cm-content")).to_have_text(f"{LEAD}The exits")
        expect(tab.page.locator(".jp-Cell")).to_have_count(len(notebook.cells))


def test_the_top_of_a_long_output_stays_in_view_after_shift_and_enter(lab):
    cells = ["#\n" * 40 + "#", "print(*range(30), sep='\\n')", "# next", "#\n" * 60 + "#"]
    with running_lab([], settings={}, browser=lab.browser) as usual, usual.scratch(*cells) as tab:
        cell = tab.page.locator(".jp-CodeCell").nth(1)
        cell.evaluate("cell => { cell.style.scrollMarginTop = '100px'; cell.scrollIntoView() }")
        cell.locator(".cm-content").click()
        top = cell.bounding_box()["y"]
        tab.page.keyboard.press("Shift+Enter")
        expect(cell).to_contain_text("29")
        tab.wait_until_idle()
        assert cell.bounding_box()["y"] == pytest.approx(top, abs=2)
