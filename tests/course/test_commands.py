import json
import os
import shutil
import subprocess
import sys

import pytest

from gridlib.course.cells import exercise_cells
from gridlib.course.material import ROOT, lessons, read_notebook
from gridlib.course.start import RECORD
from tests.course.running import contents, gridlib

LESSON = "02_fewest_moves.ipynb"


@pytest.mark.parametrize("name", ["start", "refresh", "solutions", "grade", "site"])
def test_help_and_wrong_usage(name):
    assert gridlib(name, "--help").stdout.startswith(f"usage: gridlib {name}")
    assert gridlib(name, "--no-such-flag").returncode == 2


def test_start_copies_and_never_overwrites(tmp_path):
    folder = tmp_path / "mon cours é"
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    assert gridlib("start", folder, "--copy-only").returncode == 0
    assert all((folder / path.name).read_bytes() == path.read_bytes() for path in lessons())
    assert (folder / "figures" / "one-queue.png").exists() and (folder / "assignments").is_dir()
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path) == b""

    (folder / LESSON).write_text((folder / LESSON).read_text("utf-8").replace("A robot", "My robot"), "utf-8")
    mine = contents(folder)
    assert "newer version" not in gridlib("start", folder, "--copy-only").stdout
    assert contents(folder) == mine

    record = json.loads((folder / RECORD).read_text()) | {LESSON: "copied from an earlier release"}
    (folder / RECORD).write_text(json.dumps(record))
    said = gridlib("start", folder, "--copy-only").stdout
    assert "newer version" in said and LESSON in said and "rename" in said and "03_" not in said

    (folder / LESSON).rename(folder / "mine.ipynb")
    assert "newer version" not in gridlib("start", folder, "--copy-only").stdout
    assert "A robot" in (folder / LESSON).read_text("utf-8") and "My robot" in (folder / "mine.ipynb").read_text(
        "utf-8"
    )


def test_start_hides_nothing_else_from_git(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    assert gridlib("start", tmp_path, "--copy-only").returncode == 0
    assert not (tmp_path / ".gitignore").exists()


@pytest.mark.parametrize("name", ["start", "solutions", "site"])
def test_a_file_in_place_of_the_folder_is_a_plain_error(name, tmp_path):
    (tmp_path / "file").write_text("mine")
    result = gridlib(name, tmp_path / "file")
    assert result.returncode == 1 and "file" in result.stderr and "Traceback" not in result.stderr
    assert (tmp_path / "file").read_text() == "mine"


def test_solutions_are_worked_and_run(tmp_path):
    assert gridlib("solutions", tmp_path, "--only", "2").returncode == 0
    cells = exercise_cells(read_notebook(tmp_path / LESSON)).values()
    assert [cell.outputs[0].data["text/plain"][:7] for cell in cells] == ["Passed."] * 4
    before = contents(tmp_path)
    again = gridlib("solutions", tmp_path)
    assert again.returncode == 1 and "--force" in again.stderr and contents(tmp_path) == before


@pytest.fixture
def clone(tmp_path):
    """A copy of the course with one lesson, and a way to run Python on the gridlib in it."""
    for name in ("gridlib", "figures"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "tests/nbval.cfg", f"notebooks/{LESSON}"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    return lambda *args: subprocess.run(
        [sys.executable, *args], cwd=tmp_path, env=environment, capture_output=True, text=True
    )


def test_a_second_refresh_changes_no_byte(clone, tmp_path):
    refresh = "import sys, gridlib.course.command as c; sys.exit(c.main(['refresh']))"
    (tmp_path / "figures" / "one-queue.png").unlink()
    assert clone("-B", "-c", refresh).returncode == 0
    first = contents(tmp_path)
    assert clone("-B", "-c", refresh).stdout == f"{LESSON}: unchanged\n"
    assert contents(tmp_path) == first and (tmp_path / "figures" / "one-queue.png").exists()


def test_breaking_the_search_fails_a_lesson_under_nbval(clone, tmp_path):
    search = tmp_path / "gridlib" / "search.py"
    search.write_text(search.read_text().replace("return path[::-1]", "return path[:0:-1]"))
    result = clone("-m", "pytest", "-q", "-n", "0", "-x", "notebooks")
    assert result.returncode == 1 and f"FAILED notebooks/{LESSON}::Cell" in result.stdout
