"""The live site as a learner meets it: from the front door to handing in."""

import json
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from gridcourse.practice.passes import passes_in
from gridcourse.workspace.cells import cell_id
from gridcourse.workspace.material import read_notebook
from tests.browser.lite import PATIENCE, LiveTab, visitor
from tests.command_line import gridlib

pytestmark = [pytest.mark.live, pytest.mark.timeout(1800)]

FIRST = "00_start_here.ipynb"
RIGHT = """def find_goal(grid):
    for r, row in enumerate(grid):
        if "G" in row:
            return r, row.index("G")  # naïve, but mine


check("find_goal", find_goal)"""


def output_of(tab, number):
    return str(tab.notebook().cells[number].outputs)


def test_a_first_visit_and_a_second_on_another_device(learner, browser, site, tmp_path):
    page = learner.page("index.html")
    page.get_by_role("link", name="00 · Start here").click()
    page.get_by_role("link", name="Open it live").click()
    tab = LiveTab(page)
    tab.expect_status("Python is loading")
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")  # it waits for Python
    page.wait_for_selector(".gridlib-explorer canvas[aria-label]")
    maze = tab.explorer()
    maze.slide("step", 3)
    expect(maze.caption).to_contain_text("After 3 moves", timeout=PATIENCE)
    before = tab.run("print(maze.grid)")
    maze.drag((0, 0))
    assert tab.run("print(maze.grid)") != before
    tab.expect_status("Your work is saved")

    exercise = tab.number_of("def find_goal")
    tab.run_cell(tab.number_of("import check"))
    tab.run_cell(exercise, RIGHT.replace("return r,", "return r + 1,"))
    assert "Not yet" in output_of(tab, exercise) and "line 4" in output_of(tab, exercise)
    assert "return r, row" in tab.run('print(hint("find_goal"))')
    tab.run_cell(exercise, RIGHT)
    assert "Passed" in output_of(tab, exercise) and "could not be kept" not in output_of(tab, exercise)

    tab.wait_until_saved()
    page.reload()
    tab.wait_until_idle()
    assert tab.notebook().cells[exercise].source == RIGHT
    expect(page.get_by_text("A still picture of an explorer").first).to_be_attached()
    tab.run_cell(exercise)
    assert "NameError" in output_of(tab, exercise) and "Run All Above" in output_of(tab, exercise)
    assert "1 of 1 passed" in tab.run("from gridlib.practice import scoreboard\nprint(scoreboard(0))")
    tab.wait_until_saved()
    page.close()

    tab = LiveTab(learner.page("lab/index.html"))
    tab.wait_until_idle()
    assert tab.notebook().cells[exercise].source == RIGHT
    with tab.page.expect_download() as download:
        tab.press("Download my work")
    download.value.save_as(handed_in := tmp_path / "class" / "ada.zip")
    ZipFile(handed_in).extractall(tmp_path)
    assert "find_goal" in passes_in(tmp_path / "my-course")
    started = gridlib("start", "my-course", "--copy-only", cwd=tmp_path)
    assert started.returncode == 0 and "newer version" not in started.stdout
    assert (tmp_path / "my-course" / "assignments" / "assignment_1.ipynb").exists()
    assert read_notebook(tmp_path / "my-course" / FIRST).cells[exercise].source == RIGHT

    with visitor(browser, site) as elsewhere:
        tab = elsewhere.open(FIRST)
        tab.bar.locator("[type=file]").set_input_files(site / "style.css")
        assert "style.css is not a zip file" in tab.told()
        tab.bar.locator("[type=file]").set_input_files(handed_in)
        assert FIRST in tab.told() and tab.notebook().cells[exercise].source == RIGHT
        assert "1 of 1 passed" in tab.run("from gridlib.practice import scoreboard\nprint(scoreboard(0))")


@pytest.mark.sweep(0.3, group="a learner on the live site")
def test_what_cannot_be_stopped_is_restarted_and_nothing_is_lost(learner):
    tab, endless = learner.open(FIRST), "while True:\n    print('again')"
    number = tab.number_of("def find_goal")
    tab.page.evaluate(
        f"([n, text]) => {{ const it = {tab.PANEL}.content; it.activeCellIndex = n;"
        " it.activeCell.model.sharedModel.setSource(text); jupyterapp.commands.execute('notebook:run-cell') }",
        [number, endless],
    )
    tab.expect_status("only a restart stops it")
    tab.press("Restart Python")
    tab.expect_status("Your work is saved")
    assert endless == json.loads(tab.run(f"print(open({FIRST!r}).read())"))["cells"][number]["source"]


@pytest.mark.sweep(0.3, group="a learner on the live site")
def test_work_is_carried_into_a_newer_lesson(learner, site):
    old = read_notebook(site / "files" / FIRST)
    new = [cell.source for cell in old.cells]
    old.cells[0].source, old.cells[0].id, old.metadata.gridlib_version = "# Old", cell_id("# Old", 1), "older"
    facts = json.loads((site / "course" / "facts.json").read_bytes())
    facts["versions"][FIRST] = "older"
    learner.instead |= {
        f"files/{FIRST}": nbformat.writes(old).encode(),
        "course/facts.json": json.dumps(facts).encode(),
    }
    tab = learner.open(FIRST)
    tab.expect_status("Your work is saved")
    exercise = tab.number_of("def find_goal")
    tab.run_cell(exercise, RIGHT)
    tab.wait_until_saved()

    learner.instead.clear()
    tab.page.reload()
    tab.expect_status("This lesson has a newer version")
    assert tab.notebook().cells[exercise].source == RIGHT
    tab.press("Update my lessons")
    assert "kept your answer to find_goal" in tab.told()
    new[exercise] = RIGHT
    assert [cell.source for cell in tab.notebook().cells] == new
    tab.expect_status("Your work is saved")
    assert "# Old" in tab.run("import glob\nprint(open(*glob.glob('before-update/*/00*')).read())")


@pytest.mark.sweep(0.3, group="a learner on the live site")
def test_a_second_tab_takes_the_work_over_and_a_phone_shows_the_lesson(learner):
    first = learner.open(FIRST)
    board = first.notebook().cells[first.number_of("print(maze.grid)")].outputs[0].text
    assert board.count("\n") > 5 and "," not in board
    number = first.number_of("def find_goal")
    first.run_cell(number, "mine = 1")
    page = learner.context.new_page()
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto(first.page.url)
    expect(first.page.get_by_text("now open in another tab")).to_be_visible(timeout=PATIENCE)
    second = LiveTab(page)
    second.wait_until_idle()
    assert second.notebook().cells[number].source == "mine = 1"
    expect(page.locator(".jp-FileBrowser")).to_be_hidden(timeout=PATIENCE)
    second.run_cell(number, "mine = 2")
    second.wait_until_saved()
    with first.page.expect_navigation():
        first.press("Work here again")
    first.wait_until_idle()
    assert first.notebook().cells[number].source == "mine = 2"


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize("query", ["", f"?path={FIRST}"])
@pytest.mark.sweep(0.25)
def test_the_lesson_opens_ready_for_the_keyboard(browser, site, width, query):
    with visitor(browser, site, width=width) as learner:
        page = learner.page(f"lab/index.html{query}")
        expect(page.locator(".jp-Notebook:focus-within")).to_contain_text("Start here", timeout=PATIENCE)


def test_the_site_is_small(site):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) <= 70e6
