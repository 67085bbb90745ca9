"""No work is lost on the live site: not by typing, reloading or uploading. And it can be handed in."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from gridcourse.authoring.written_answers import PROMPT, answer_in, question_of
from gridcourse.practice.passes import RECORD
from gridcourse.workspace.material import NOTEBOOKS, notebook_bytes, read_notebook
from gridcourse.workspace.working_folder import version
from tests.browser.lite import PATIENCE, SUBFOLDER, LiveTab

pytestmark = [pytest.mark.live, pytest.mark.timeout(1800)]

ASSIGNMENT = "assignments/assignment_1.ipynb"
FIRST, SECOND = "00_start_here.ipynb", "01_grids_as_graphs.ipynb"
NO_SAVE_ENDS = "() => { jupyterapp.serviceManager.contents.save = () => new Promise(() => {}) }"
NO_ROOM = "() => { jupyterapp.serviceManager.contents.save = () => Promise.reject(new Error('Full')) }"
NO_WRITE_FITS = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
        if (localStorage.full) throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, args);
    };
"""


def persistence(learner, is_granted):
    learner.context.add_init_script(f"navigator.storage.persist = async () => {json.dumps(is_granted)}")


def downloaded(tab, label, folder):
    with tab.page.expect_download() as download:
        tab.press(label)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def stored(tab, name):
    script = "async name => (await jupyterapp.serviceManager.contents.get(name, {content: true})).content"
    return json.dumps(tab.page.evaluate(script, name), ensure_ascii=False)


def passed(page):
    return json.loads(page.evaluate("key => localStorage[key]", f"gridlib-passed:{SUBFOLDER}/"))


def test_a_written_answer_is_typed_outlasts_a_reload_and_is_handed_in(learner, tmp_path):
    persistence(learner, False)
    tab = learner.open(ASSIGNMENT)
    tab.expect_status("Your work is saved in this browser")
    tab.page.evaluate(NO_SAVE_ENDS)
    tab.page.locator(".jp-RenderedMarkdown em", has_text=PROMPT.strip("*")).dblclick()
    tab.page.keyboard.type("The exits")
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.page.reload()
    tab.expect_status("not yet downloaded")

    path, original = downloaded(tab, "Download this notebook", tmp_path), read_notebook(NOTEBOOKS / ASSIGNMENT)
    notebook = read_notebook(path)
    assert (path.name, notebook.metadata.kernelspec.name) == ("assignment_1.ipynb", "python3")
    assert answer_in(notebook, question_of(original)) == "The exits"
    assert [(cell.id, len(cell.get("outputs", []))) for cell in notebook.cells] == [
        (cell.id, len(cell.get("outputs", []))) for cell in original.cells
    ]
    tab.expect_status("Your work is saved in this browser")

    tab.page.evaluate(NO_ROOM)
    tab.page.locator(".jp-RenderedMarkdown p", has_text=re.compile("^The exits$")).dblclick()
    tab.page.keyboard.type(" lead")
    tab.expect_status("could not be saved")
    tab.page.keyboard.type(" out")  # no dialog has taken the keys
    assert b"The exits lead out" in ZipFile(downloaded(tab, "Download my work", tmp_path)).read(
        f"my-course/{ASSIGNMENT}"
    )


def test_with_no_room_to_save_typing_outlasts_a_reload_and_a_second_tab(learner, tmp_path):
    def add(tab, after, words):
        tab.page.locator(".jp-RenderedMarkdown p", has_text=re.compile(f"^{after}")).dblclick()
        tab.page.keyboard.type(words)
        tab.expect_status("could not be saved")

    def zipped(tab, label):
        return ZipFile(downloaded(tab, label, tmp_path)).read(f"my-course/{ASSIGNMENT}").decode()

    learner.context.add_init_script(NO_WRITE_FITS)
    tab = learner.open(ASSIGNMENT)
    tab.expect_status("Your work is saved")
    tab.page.evaluate("localStorage.full = 1")
    add(tab, "Double-click this cell", "The exits")
    tab.page.on("dialog", lambda dialog: dialog.accept())
    tab.page.reload()
    tab.wait_until_idle()
    add(tab, "The exits$", " lead out")

    second = LiveTab(learner.page("lab/index.html?path=glossary.md"))
    second.expect_status(f"{ASSIGNMENT} could not be saved")
    assert "The exits lead out" in zipped(second, "Download my work")
    expect(tab.page.locator("#gridlib-left p")).to_be_focused()  # and not a button, which a typed space would press
    assert "The exits lead out" in zipped(tab, "Download this tab's copy")

    second.page.evaluate("delete localStorage.full")
    second.page.reload()
    second.expect_status("Your work is saved")
    assert "The exits lead out" in stored(second, ASSIGNMENT)


@pytest.mark.sweep(0.5)
def test_an_upload_asks_before_it_replaces_work(learner, tmp_path):
    def copy(name, added=""):
        """As an older release handed it out, with letters that JSON has to escape."""
        notebook = read_notebook(NOTEBOOKS / name)
        notebook.cells[0].source += '\n"Naïve" \\ \x7f 🧱'
        (tmp_path / "old.ipynb").write_bytes(notebook_bytes(notebook))
        record[name] = version(tmp_path / "old.ipynb")
        notebook.cells[0].source += added
        return notebook_bytes(notebook)

    def upload(files):
        with ZipFile(tmp_path / "work.zip", "w") as archive:
            for name, data in (files | {RECORD: json.dumps(record)}).items():
                archive.writestr(f"my-course/{name}", data)
        tab.bar.locator("[type=file]").set_input_files(tmp_path / "work.zip")

    persistence(learner, True)
    record, tab = {}, learner.open(FIRST)
    expect(tab.bar.get_by_role("button", name="Download this notebook")).to_be_hidden()
    tab.run_cell(1, "here = 1")
    upload({FIRST: copy(FIRST), SECOND: copy(SECOND, "at home"), "my-passes/find_goal.2026-01-02.abcdef.py": "pass"})
    told = tab.told()
    assert SECOND in told and FIRST not in told and passed(tab.page) == ["find_goal"]
    assert "here = 1" in stored(tab, FIRST) and "at home" in stored(tab, SECOND)
    tab.expect_status("Your work is saved in this browser")

    both, choice = {name: copy(name, "at school") for name in (FIRST, SECOND)}, tab.page.locator("#gridlib-choice")
    upload(both)
    expect(choice.locator("legend")).to_have_text([FIRST, SECOND])
    choice.get_by_role("button", name="Cancel").click()
    assert tab.told() == "Nothing was changed." and "at home" in stored(tab, SECOND)
    upload(both)
    choice.get_by_role("group", name=SECOND).get_by_label("The uploaded one").check()
    choice.get_by_role("button", name="Continue").click()
    kept = tab.told().split()[-1].rstrip(".")
    assert "here = 1" in stored(tab, FIRST) and "at school" in stored(tab, f"{kept}/{FIRST}")
    assert "at school" in stored(tab, SECOND) and "at home" in stored(tab, f"{kept}/{SECOND}")

    (tmp_path / "assignment_1 (1).ipynb").write_bytes(copy(ASSIGNMENT, "by itself"))
    tab.bar.locator("[type=file]").set_input_files(tmp_path / "assignment_1 (1).ipynb")
    assert ASSIGNMENT in tab.told() and "by itself" in stored(tab, ASSIGNMENT)


@pytest.mark.sweep(0.5)
def test_a_link_opens_a_cell_ready_to_use_and_runs_none_of_her_code(learner):
    cells = read_notebook(NOTEBOOKS / FIRST).cells
    number = next(i for i, cell in enumerate(cells) if cell.source.startswith("def find_goal"))
    link = f"lab/index.html?path={FIRST}&cell={cells[number].id}"
    tab = LiveTab(learner.page(link))
    active = tab.page.locator(".jp-Cell.jp-mod-active")
    expect(active.filter(has_text="find_goal")).to_be_in_viewport(timeout=PATIENCE)
    active.get_by_text("find_goal").first.click()
    tab.page.keyboard.press("Control+a")
    answer = 'return next((r, row.index("G")) for r, row in enumerate(grid) if "G" in row)'
    tab.page.keyboard.insert_text(f'def find_goal(grid):\n    {answer}\ncheck("find_goal", find_goal)')
    tab.page.keyboard.press("Control+Enter")  # it waits for the cells above
    expect(active).to_contain_text("Passed", timeout=PATIENCE)
    tab.page.wait_for_function("key => localStorage[key] === '[\"find_goal\"]'", arg=f"gridlib-passed:{SUBFOLDER}/")

    tab.page.evaluate(f"{tab.PANEL}.content.widgets[{number}].model.sharedModel.setSource('while True: pass')")
    tab.wait_until_saved()
    last = max(i for i, cell in enumerate(cells) if cell.cell_type == "code")
    tab.page.goto(f"{learner.url}/{link.replace(cells[number].id, cells[last].id)}")
    tab.expect_status("except those that you changed")
    assert tab.page.evaluate(f"{tab.PANEL}.content.activeCellIndex") == last
    expect(active).to_be_in_viewport()
    assert "cell=" not in tab.page.url
