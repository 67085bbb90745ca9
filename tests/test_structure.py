"""Imports point one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import gridlib

PACKAGE = Path(gridlib.__file__).parent
LAYERS = ["algorithms", "draw", "explore", "practice", "course"]


def layer(part):
    return LAYERS.index(part) if part in LAYERS else 0


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("name", LAYERS)
def test_a_layer_imports_nothing_above_it(name):
    paths = [path for path in PACKAGE.rglob("*.py") if layer(path.relative_to(PACKAGE).parts[0]) == layer(name)]
    assert paths
    for path in paths:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for top, *rest in imported(tree):
            if top == "gridlib":
                assert layer(rest[0] if rest else "") <= layer(name), path
            elif name == "algorithms":
                assert top == "numpy" or top in sys.stdlib_module_names, path
        if name == "algorithms":
            assert not any(isinstance(node, ast.Name) and node.id == "print" for node in ast.walk(tree)), path


def test_the_algorithms_load_no_drawing_library():
    code = "import sys, gridlib.shed, gridlib.wall; print({'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
