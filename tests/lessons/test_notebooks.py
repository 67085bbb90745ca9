"""What every notebook owes its reader. nbval runs them, and `gridlib verify` runs both."""

import base64
import difflib
import json
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest

from gridcourse.authoring.execution import WIDGET_VIEW
from gridcourse.authoring.refresh import digest
from gridcourse.authoring.solutions import worked
from gridcourse.practice import catalogue, checking
from gridcourse.workspace.cells import is_untouched
from gridcourse.workspace.material import FIGURES, NOTEBOOKS, ROOT, lessons, notebooks_in
from tests.lessons.stored import Stored, advice, rule, tags

LEAST_ALT = 20  # characters


def course():
    return [path for path in lessons() if Stored.at(path).is_well_named]


def least(book):
    """Pictures and exercises. The first lesson only shows how they work."""
    return 1 if book.path == course()[0] else 3


@rule
def test_it_is_no_stray_file(book):
    if not book.is_well_named:
        forms = "07b_two_short_cuts.ipynb or assignments/assignment_5.ipynb"
        yield book.fault(None, f"`gridlib start` would give it to learners. Delete it, or name it like {forms}.")


@rule
def test_it_has_its_own_number_and_title(book):
    number = book.path.name.split("_")[0]
    if twins := [path.name for path in course() if path != book.path and path.name.startswith(f"{number}_")]:
        yield book.fault(None, f"{twins[0]} has the same number. Give the newer lesson a letter, as in {number}b.")
    opening = f"{number if book.is_lesson else book.path.stem.replace('_', ' ').capitalize()} · "
    if not book.title.startswith(opening):
        yield book.fault(next(iter(book.notebook.cells), None), f'Begin with a heading like "# {opening}Its title".')


@rule
def test_it_is_stored_run_and_reads_without_a_kernel(book):
    unrun = [cell for i, cell in enumerate(book.code, 1) if cell.execution_count != i and cell.source.strip()]
    if unrun:
        yield book.fault(unrun[0], f"It was not stored as part of one run from the top, so {book.refresh}.")
    elif edited := [cell for cell in book.notebook.cells if cell.source.strip() and not is_untouched(cell)]:
        yield book.fault(edited[0], f"It has been edited, and would be taken for a learner's work, so {book.refresh}.")
    live = [cell for cell, output in book.outputs if WIDGET_VIEW in output.get("data", {})]
    if live or "widgets" in book.notebook.metadata:
        yield book.fault(next(iter(live), None), f"A widget is stored, and cannot be shown, so {book.refresh}.")
    for cell in book.notebook.cells:
        if not cell.source.strip():
            yield book.fault(cell, "It is empty. Delete it.")
    for cell in book.code:
        if re.search(r"(?m)^\s*[%!]", cell.source):
            yield book.fault(cell, "nbval cannot follow a magic or a shell command. Write it in plain Python.")
    for cell, output in book.outputs:
        if output.output_type == "error" or output.get("name") == "stderr":
            yield book.fault(cell, f"An error or a warning is stored. Mend the cell, and {book.refresh}.")


@advice
def test_a_lesson_has_pictures_an_explorer_and_exercises(book):
    pictures = [output.data for _, output in book.outputs if "image/png" in output.get("data", {})]
    if book.is_lesson:
        if len(pictures) < least(book):
            yield book.fault(None, f"It stores {len(pictures)} pictures. Show {least(book)}, and {book.refresh}.")
        if not any(picture.get("text/plain", "").startswith("Explorer") for picture in pictures):
            yield book.fault(None, f"It has no explorer. End a cell with one, and {book.refresh}.")
    if len(book.exercise_cells) < (wanted := least(book) if book.is_lesson else 1):
        yield book.fault(None, f"It has {len(book.exercise_cells)} exercises. Give it at least {wanted}.")


@advice
def test_a_lesson_ends_with_problems_elsewhere_and_the_glossary(book):
    if book.is_lesson and book.path != course()[0] and book.prose:
        cell = next((cell for cell in book.prose if cell.source.startswith("## Elsewhere")), None)
        if not cell or not 3 <= len(re.findall(r"(?m)^- ", cell.source)) <= 5:
            yield book.fault(cell, 'Give it a cell that begins "## Elsewhere", and lists three to five problems.')
        if "(glossary.md)" not in book.prose[-1].source:
            yield book.fault(book.prose[-1], "Link to the glossary from this last cell: [Glossary](glossary.md).")


@advice
def test_a_prediction_offers_choices(book):
    for cell in book.prose:
        if "**Predict.**" in cell.source and cell.source.count("<details") < 2:
            yield book.fault(cell, "Offer choices, each in a <details> that says why it is right or what it overlooks.")


@advice
def test_a_lesson_recalls_earlier_ones(book):
    if book.path in course()[2:] and "Two quick questions" not in book.headings:
        yield book.fault(None, 'Open it with "## Two quick questions", on earlier lessons.')


@rule
def test_every_picture_has_alt_text(book):
    for cell, output in book.outputs:
        data = output.get("data", {})
        if "image/png" in data and not re.search(rf'<img alt="[^"]{{{LEAST_ALT},}}"', data.get("text/html", "")):
            yield book.fault(cell, "Its picture has no alt text. Draw it as a Scene, whose description is a sentence.")
    for cell in book.prose:
        for image in tags(cell, "img"):
            if len(image.get("alt") or "") < LEAST_ALT:
                yield book.fault(cell, f"Say what {image.get('src')} shows, in alt text of {LEAST_ALT} characters.")


@rule
def test_its_prose_renders(book):
    for cell in book.prose:
        prose = re.sub(r"(?s)```.*?```|`.*?`", "", cell.source)
        if re.search(r"(?m)^(<{7}|>{7}) ", prose):
            yield book.fault(cell, "It holds a merge conflict. Resolve it.")
        if prose.count("<details") != prose.count("</details>"):
            yield book.fault(cell, "Close each <details> with </details>, in the same cell.")
        if re.search(r"(?<!\\)\$[^$]+\$", prose):
            yield book.fault(cell, "The static site has no MathJax. Write the formula as plain text, or a $ as \\$.")


@rule
def test_every_diagram_is_attached_and_stored(book):
    shown = {}
    for cell in book.prose:
        for target in (image.get("src") or "" for image in tags(cell, "img")):
            name = target.removeprefix("attachment:")
            shown[name] = cell
            if name == target or name not in cell.get("attachments", {}):
                words = f"Write it as attachment:NAME.png, draw NAME in {book.source}/diagrams.py, and {book.refresh}."
                yield book.fault(cell, f"{target} is not attached. {words}")
    for name, draw in catalogue.diagrams_of(book.folder).items():
        file, cell = FIGURES / f"{name}.png", shown.get(f"{name}.png")
        if cell is None:
            yield book.fault(None, f"No cell shows attachment:{file.name}. Show it, or take it out of diagrams.py.")
        elif cell.metadata.get("diagrams", {}).get(name) != digest(draw()):
            yield book.fault(cell, f"diagrams.py now draws {name} otherwise, so {book.refresh}.")
        elif (attached := cell.get("attachments", {}).get(file.name)) and not (
            file.exists() and file.read_bytes() == base64.b64decode(attached["image/png"])
        ):
            words = f"If no other lesson has a diagram of that name, {book.refresh}."
            yield book.fault(cell, f"figures/{file.name} is not the picture that is attached. {words}")


@advice
def test_every_cell_of_a_lesson_is_on_a_slide(book):
    cells = book.notebook.cells if book.is_lesson else []
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in cells]
    if unset := [cell for cell, kind in zip(cells, kinds) if kind not in ("slide", "fragment")]:
        words = f"Set its Slide Type to Slide or Fragment, in JupyterLab's property inspector ({len(unset)} in all)."
        yield book.fault(unset[0], words)


@rule
def test_links_lead_somewhere(book):
    for cell in book.prose:
        links = [link.get("href") or "" for link in tags(cell, "a")]
        for file, _, anchor in (link.partition("#") for link in links if ":" not in link):
            target = (book.path.parent / unquote(file)).resolve() if file else book.path
            if not target.exists():
                yield book.fault(cell, f"It links to {file}, which is not there. Mend the link, or take it out.")
            elif anchor and target.suffix == ".ipynb" and unquote(anchor) not in Stored.at(target).anchors:
                yield book.fault(cell, f"It links to #{anchor}, and {target.name} has no such heading. Mend it.")


@advice
def test_a_lesson_links_to_those_on_each_side(book):
    if book.is_lesson and book.notebook.cells:
        place, last = course().index(book.path), book.notebook.cells[-1]
        for i, side in [(place - 1, "previous"), (place + 1, "next")]:
            if 0 <= i < len(course()) and f"({course()[i].name})" not in last.source:
                yield book.fault(last, f"Link to the {side} lesson from this last cell: [...]({course()[i].name}).")


@rule
def test_its_exercises_are_those_of_its_folder_in_order(book):
    cells, listed = book.exercise_cells, [exercise.name for exercise in catalogue.exercises_of(book.folder)]
    where = f"EXERCISES in {book.source}/exercises.py"
    if cells and not (ROOT / book.source / "exercises.py").exists():
        words = "Make it. If the notebook was renamed, rename its folders in gridcourse/lessons and tests/lessons too."
        yield book.fault(None, f"There is no {book.source}/exercises.py. {words}")
        return
    for name in cells.keys() - listed:
        yield book.fault(cells[name], f"`{name}` is not among the {where}. Add it there, or mend its name here.")
    for name in set(listed) - cells.keys():
        words = f'Add one with `def {name}(...)` and `check("{name}", {name})`, or take it out of {where}.'
        yield book.fault(None, f"No cell holds the exercise `{name}`. {words}")
    if sorted(listed) == sorted(cells) and listed != list(cells):
        first = next(name for name, other in zip(cells, listed) if name != other)
        yield book.fault(cells[first], f"The exercises have changed places. Put {where} in this order: {[*cells]}.")


@rule
def test_the_headings_that_its_exercises_cite_are_there(book):
    """`gridlib grade` quotes them, as what to teach again. An assignment cites the title of a lesson."""
    known = book.headings if book.is_lesson else [Stored.at(path).title for path in lessons()]
    kind = "a heading here" if book.is_lesson else "the title of a lesson"
    for name, exercise in book.exercises.items():
        for cited in {exercise.section, *(mistake.section for mistake in exercise.mistakes)} - {"", *known}:
            close = "".join(f' The nearest is "{each}".' for each in difflib.get_close_matches(cited, known, 1))
            words = f'`{name}` cites "{cited}", which is not {kind}.'
            advice = f"Put it back, or change that `section=` in {book.source}/."
            yield book.fault(book.exercise_cells.get(name), f"{words}{close} {advice}")


def first_failure(cells):
    """Lessons are plain Python, so no kernel is needed, and no time goes on painting pictures."""
    namespace = {"__name__": "__main__"}
    for i, cell in enumerate(cells):
        try:
            exec(cell.source, namespace)
        except (Exception, SystemExit, pytest.fail.Exception) as error:  # the last is the time limit
            return i, error


@pytest.mark.sweep(1)
@pytest.mark.timeout(180)
@rule
def test_a_lesson_runs_with_the_solutions_filled_in(book, tmp_path, monkeypatch):
    if not book.is_lesson or book.exercise_cells.keys() != book.exercises.keys():
        return
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checking, "verdicts", {})
    if failure := first_failure([cell for cell in worked(book.path).cells if cell.cell_type == "code"]):
        i, error = failure
        if isinstance(error, pytest.fail.Exception):
            yield book.fault(book.code[i], "It was still running at the time limit. Make it end sooner.")
        elif not first_failure(book.code[: i + 1]):  # or else it is nbval's to report
            words = "If a solution reuses one of the lesson's names, rename one of the two."
            yield book.fault(book.code[i], f"It raises {error!r} once the solutions are filled in. {words}")
        return
    for name, cell in book.exercise_cells.items():
        if not checking.verdicts.get(name):
            yield book.fault(cell, f"Its solution does not pass in the lesson. Mend `{name}` in {book.source}/.")


@rule
def test_its_code_is_tidy(book):
    pytest.importorskip("ruff", reason="ruff comes with the dev group")
    assert book.notebook

    def ruff(*words):
        command = [sys.executable, "-m", "ruff", *words, "--no-cache", book.path]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    for found in json.loads(ruff("check", "--output-format=json").stdout):
        words = f"Line {found['location']['row']}: {found['message']}. Mend it, as ruff's rule {found['code']} asks."
        yield book.fault(book.notebook.cells[found["cell"] - 1], words)
    for number in re.findall(r"(?m)^--- .*:cell (\d+)\n\+\+\+.*\n@@", ruff("format", "--diff").stdout):
        words = f"Lay out its code with `ruff format {book.path.relative_to(ROOT).as_posix()}`."
        yield book.fault(book.notebook.cells[int(number) - 1], words)


@rule
def test_every_figure_has_a_notebook():
    drawn = {name for path in notebooks_in(NOTEBOOKS) for name in catalogue.diagrams_of(catalogue.folder_of(path))}
    for name in sorted({path.stem for path in FIGURES.glob("*.png")} - drawn):
        yield f"No notebook has the diagram figures/{name}.png. Delete the file."
