"""Imports point one way, and nothing loads before it is wanted."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import gridlib
from gridlib.cli.material import lessons, read_notebook
from gridlib.lessons import catalogue

PACKAGE = Path(gridlib.__file__).parent
FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
TREES = {module: ast.parse(path.read_text("utf-8")) for module, path in FILES.items()}
# From the bottom up. Whatever is not named here is an algorithm.
LAYERS = ["engine.pictures", "engine.explorers", "engine", "lessons", "draw", "explore", "practice", "cli"]


def layer(module):
    return next((i for i, name in enumerate(LAYERS, 1) if f"{module}.".startswith(f"gridlib.{name}.")), 0)


def imported(module):
    """Wherever the import stands: in a function, or only for the type checker."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            paths = [f"{node.module}.{alias.name}" for alias in node.names]
            yield from (path if path in FILES else node.module for path in paths)


IMPORTS = {module: {each for each in imported(module) if each.startswith("gridlib")} for module in FILES}


def test_a_layer_imports_nothing_above_it_and_no_old_path():
    for module, others in IMPORTS.items():
        assert all(other in FILES and layer(other) <= layer(module) for other in others), module


def test_there_is_no_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(FILES)


def test_no_lesson_imports_another():
    for module, others in IMPORTS.items():
        for other in others:
            if folder := re.match(r"gridlib\.lessons\.(l\d|assignment_)\w+", other):
                assert f"{module}.".startswith(f"{folder[0]}."), f"{module} imports {other}"


def test_the_engine_names_no_lesson():
    for module, path in FILES.items():
        if module.startswith("gridlib.engine"):
            assert not re.search(r"(?i)(lesson|assignment)s? \d", path.read_text("utf-8")), module


def test_the_algorithms_need_only_numpy_and_never_print():
    for module in (module for module in FILES if layer(module) == 0):
        assert {each.split(".")[0] for each in imported(module)} <= {"gridlib", "numpy", *sys.stdlib_module_names}
        assert not any(isinstance(node, ast.Name) and node.id == "print" for node in ast.walk(TREES[module])), module


def loaded_by(code):
    report = "\nimport sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code + report], text=True).splitlines()[-1].split())


def test_the_algorithms_load_no_drawing_library():
    assert not {"matplotlib", "ipywidgets"} & loaded_by("import gridlib.shed, gridlib.wall")


def test_no_first_cell_loads_matplotlib_until_its_picture_is_shown():
    books = [read_notebook(path) for path in lessons()]
    firsts = [next(cell.source for cell in book.cells if cell.cell_type == "code") for book in books]
    assert "matplotlib" not in loaded_by("\n".join(firsts))
    assert "matplotlib" in loaded_by("from gridlib import draw; draw.maze(['.'])._repr_mimebundle_()")


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("dir(draw), dir(explore)", set()),
        ("explore.through_walls()", {"l05_through_the_walls"}),
        ("practice.check('distances', None); practice.scoreboard(2)", {"l02_fewest_moves"}),
    ],
)
def test_a_lesson_loads_only_when_it_is_wanted(code, wanted):
    modules = loaded_by(f"from gridlib import draw, explore, practice; {code}")
    assert {folder for folder in catalogue.folders() if f"gridlib.lessons.{folder}" in modules} == wanted
