"""What was written against a release, or stored by it, keeps working. Each folder here is the record of one."""

import csv
import importlib
import json
import re
import shutil
from importlib.metadata import version
from itertools import product
from pathlib import Path

import nbformat
import pytest

from gridcourse.authoring.execution import client_for
from gridcourse.cli import _parser
from gridcourse.practice import catalogue
from gridcourse.workspace.material import ROOT
from tests.command_line import contents, gridlib
from tests.released.interface import commands, described, documented, parameters

HERE = Path(__file__).parent
RELEASES = {path.parent.name: json.loads(path.read_text("utf-8")) for path in sorted(HERE.glob("*/interface.json"))}

# The changelog's upgrade step: each name is imported from where the reference lists it.
UPGRADE = {"practice.asking": "practice", "draw.scene": "draw", "draw.shed_cousins": "draw", "explore.beams": "explore"}
UPGRADE |= {"wall.beam import": "wall import", "wall.solving": "wall", "1 of 4": "1 of 5"}  # 02 has gained an exercise

each_release = pytest.mark.parametrize("release", RELEASES)
each_folder = pytest.mark.parametrize("folder", sorted(HERE.glob("*/my-course")), ids=lambda path: path.parent.name)


def extends(now, then):
    """Whether every call that fitted the old parameters fits the new, and means the same."""
    if then is None:
        return True
    optional = all("=" in added or added.startswith("*") for added in now[len(then) :])
    return optional and len(now) >= len(then) and all(old in (new, new.split("=")[0]) for new, old in zip(now, then))


def test_what_counts_as_a_break():
    then = ["grid", "start", "moves=4"]
    assert extends(then, then) and extends(["grid", "start=None", "moves=4", "rank=None"], then)
    for now in (["grid", "start"], ["grid", "begin", "moves=4"], ["grid", "start", "moves=8"], [*then, "rank"]):
        assert not extends(now, then)


@each_release
def test_the_version_has_been_raised(release):
    """Or `pip install -U` would do nothing."""
    assert [*map(int, version("gridlib").split("."))] > [*map(int, release.split("."))]


@each_release
def test_the_reference_lists_every_name(release):
    """It is what makes a name public."""
    words = set(re.findall(r"\w+", (ROOT / "docs" / "reference.md").read_text("utf-8")))
    assert {name for names in RELEASES[release]["modules"].values() for name in names if "." not in name} <= words


@each_release
def test_every_name_is_at_its_path_with_its_parameters(release):
    for path, names in RELEASES[release]["modules"].items():
        module, starred = importlib.import_module(path), {}
        exec(f"from {path} import *", starred)
        for name, then in names.items():
            top = name.split(".")[0]
            assert starred[top] is getattr(module, top)
            assert extends(described(top, starred[top])[name], then), f"{path}.{name}"


@each_release
def test_every_exercise_keeps_its_name_and_its_parameters(release):
    for name, then in RELEASES[release]["exercises"].items():
        now = parameters(catalogue.find(name).reference)
        assert now[: len(then)] == then and all(added.endswith("(by name)") for added in now[len(then) :]), name


@each_release
def test_every_command_keeps_its_flags(release):
    now = commands(_parser())
    for name, then in RELEASES[release]["commands"].items():
        assert now[name].items() >= then.items(), name
        assert not [flag for flag in now[name].keys() - then.keys() if "required=True" in now[name][flag]], name


def test_the_next_record_would_hold_what_the_last_did():
    now, then = documented(), RELEASES[max(RELEASES, key=lambda release: [*map(int, release.split("."))])]
    assert now["exercises"].keys() >= then["exercises"].keys()
    assert all(now["modules"][path].keys() >= then["modules"][path].keys() for path in ("gridlib", "gridlib.explore"))


def printed(notebook):
    return [[out.text for out in cell.get("outputs", []) if out.output_type == "stream"] for cell in notebook.cells]


@pytest.mark.parametrize("path", sorted(HERE.glob("*/my-course/*.ipynb")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_a_learners_notebook_prints_what_it_did(path):
    notebook = nbformat.read(path, 4)
    then = printed(notebook)
    for cell, (old, new) in product(notebook.cells, UPGRADE.items()):
        cell.source = cell.source.replace(old, new)
    client_for(notebook, str(path.parent), timeout=120).execute()
    assert any(then) and printed(notebook) == then


@each_folder
@pytest.mark.slow
def test_a_working_folder_opens_with_its_work_untouched(folder, tmp_path):
    mine = shutil.copytree(folder, tmp_path / "mine")
    work = {path: data for path, data in contents(mine).items() if not path.name.startswith(".")}
    assert gridlib("start", mine, "--copy-only").returncode == 0
    assert contents(mine).items() > work.items()


@each_folder
@pytest.mark.slow
def test_the_same_work_gets_the_same_marks(folder, tmp_path):
    old_absence = "No notebook with this exercise was handed in."  # its status has changed, as the changelog says

    def marks(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        return header[:5], {(*row[:2], "not marked" if row[4] == old_absence else row[2]) for row in rows}

    shutil.copy(folder.with_name("marks.csv"), tmp_path)  # a run reads the marks that it replaces
    work = ["--only", "02_", "--only", "assignment_1"]
    assert gridlib("grade", folder, "--csv", tmp_path / "marks.csv", *work, "--force").returncode == 0
    (columns, now), (old_columns, then) = marks(tmp_path / "marks.csv"), marks(folder.with_name("marks.csv"))
    assert columns == old_columns and now >= then  # a lesson may have gained an exercise
