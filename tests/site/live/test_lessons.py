"""Every notebook, run in the browser, says what it says when it is installed."""

import re
from configparser import ConfigParser

import pytest
from playwright.sync_api import expect

from gridcourse.workspace.material import NOTEBOOKS, ROOT, notebooks_in, read_notebook
from tests.browser.lite import PATIENCE

pytestmark = [pytest.mark.live, pytest.mark.sweep(0.06), pytest.mark.timeout(1800)]

MASKS = ConfigParser(interpolation=None)
MASKS.read(ROOT / "tests" / "nbval.cfg")
NAMES = [path.relative_to(NOTEBOOKS).as_posix() for path in notebooks_in(NOTEBOOKS)]
EVERY_REFERENCE_PASSES = """
import os
from pathlib import Path
from gridlib import practice
from gridcourse.practice import catalogue
from gridcourse.practice import passes
from gridcourse.practice.worked_answer import source_of
os.environ[passes.SWITCH] = "off"  # or the next lesson's scoreboard would show these
for exercise in catalogue.exercises_of(catalogue.folder_of(Path({name!r}))):
    exec(source_of(exercise.reference), answer := {{}})
    assert practice.check(exercise.name, answer[exercise.name]), exercise.name
"""


def said(cell):
    """Its text, with each picture as its description, and timings masked as they are for nbval."""
    text = "".join(
        output.get("text") or output.get("data", {}).get("text/plain", output.get("evalue", "")) + "\n"
        for output in cell.get("outputs", [])
        if output.get("data", {}).get("text/plain") != ""  # the emptied place of an interim verdict
    )
    for mask in MASKS.sections():
        text = re.sub(MASKS[mask]["regex"], MASKS[mask]["replace"], text)
    return text


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_and_gives_the_stored_answers(tab, name):
    stored = read_notebook(NOTEBOOKS / name).cells
    with tab.showing(name):
        tab.run_all()
        cells = tab.notebook().cells
        assert [each.source for each in cells] == [each.source for each in stored]
        assert [(each.source, said(each)) for each, old in zip(cells, stored) if said(each) != said(old)] == []
        assert all(each.execution_count for each in cells if each.cell_type == "code")

        page = tab.page.locator(".jp-NotebookPanel:visible")
        explorers = sum(said(each).count("Explorer. ") for each in stored)
        expect(page.locator(".gridlib-explorer canvas[aria-label]")).to_have_count(explorers, timeout=PATIENCE)
        assert page.locator(".gridlib-error:not([hidden])").count() == 0
        pictures = page.locator(".jp-OutputArea img")
        assert pictures.evaluate_all("all => Promise.all(all.map(it => it.decode().then(() => it.alt)))").count("") == 0
        if name[0].isdigit():  # an assignment's reference is too slow to pass
            tab.run(EVERY_REFERENCE_PASSES.format(name=name))
