"""A full disk or Ctrl+C leaves no file half-written, and nothing running."""

import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from gridcourse.workspace.material import NOTEBOOKS
from gridcourse.workspace.working_folder import handed_out
from tests.command_line import GRIDLIB, contents, gridlib

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")]


def on_a_full_disk(room, *words):
    """No file can grow past `room` bytes."""
    code = f"import resource as r, sys, gridcourse.cli as c; r.setrlimit(r.RLIMIT_FSIZE, ({room}, {room}))"
    command = [sys.executable, "-B", "-c", f"{code}; sys.exit(c.main())", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200)


def test_start_leaves_only_whole_lessons_and_finishes_next_time(tmp_path):
    result = on_a_full_disk(
        max(len(handed_out(path)) for path in NOTEBOOKS.glob("*.ipynb")) - 1, "start", tmp_path, "--copy-only"
    )
    assert result.returncode == 1 and ".ipynb: File too large" in result.stderr
    assert all(
        data == handed_out(NOTEBOOKS / name) for name, data in contents(tmp_path).items() if name.name != ".gitignore"
    )
    assert gridlib("start", tmp_path, "--copy-only").returncode == 0
    assert all((tmp_path / path.name).read_bytes() == handed_out(path) for path in NOTEBOOKS.glob("*.ipynb"))


@pytest.mark.parametrize("command", ["site", "solutions", "grade"])
def test_force_keeps_the_old_file_if_the_new_one_does_not_fit(tmp_path, command, monkeypatch):
    monkeypatch.setenv("GRIDLIB_RECORD", "none")
    (tmp_path / "class").mkdir()
    for number in range(60):
        (tmp_path / "class" / f"student {number}.ipynb").write_text("damaged")
    name, words = {
        "site": ("index.html", [tmp_path]),
        "solutions": ("00_start_here.ipynb", [tmp_path, "--only", "00"]),
        "grade": ("marks.csv", [tmp_path / "class", "--csv", tmp_path / "marks.csv"]),
    }[command]
    (tmp_path / name).write_text("the old one")
    before = contents(tmp_path)
    result = on_a_full_disk(3000 if command == "grade" else 30_000, command, *words, "--force")
    assert result.returncode == 1 and name in result.stderr and contents(tmp_path) == before


@pytest.mark.parametrize("delay", [0, 1.5])
def test_ctrl_c_while_a_lesson_runs(tmp_path, delay):
    """`refresh` runs its lessons in the same way."""
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    words = [GRIDLIB, "solutions", tmp_path, "--only", "13"]
    command = psutil.Popen(words, stderr=subprocess.PIPE, text=True, preexec_fn=as_in_a_terminal)
    while not (kernels := command.children()):
        assert command.poll() is None
        time.sleep(0.02)
    time.sleep(delay)
    command.send_signal(signal.SIGINT)
    said = command.communicate(timeout=60)[1]
    assert (command.returncode, said.strip()) == (130, "gridlib solutions: interrupted.")
    assert not contents(tmp_path) and not any(each.is_running() and each.status() != "zombie" for each in kernels)


def test_where_lab_is_a_child_ctrl_c_leaves_it_time_to_clean_up(tmp_path):
    """As on Windows, with a stand-in for JupyterLab that takes a second to shut down."""
    (tmp_path / "jupyterlab").mkdir()
    (tmp_path / "jupyterlab" / "commands.py").write_text("def get_user_settings_dir(): return 'none'")
    (tmp_path / "jupyterlab" / "__init__.py").touch()
    (tmp_path / "jupyterlab" / "__main__.py").write_text(
        "import time\ntry:\n print('up', flush=True); time.sleep(60)\n"
        "except KeyboardInterrupt:\n time.sleep(1); print('cleaned up')"
    )
    code = "import sys, gridcourse.workspace.start as s, gridcourse.cli as c; s.HANDS_OVER = False; sys.exit(c.main())"
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    options = {"cwd": tmp_path, "env": environment, "stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", code, "start"], **options) as command:
        said = "".join(iter(command.stdout.readline, "up\n"))
        os.killpg(command.pid, signal.SIGINT)
        assert (command.stdout.read(), command.wait()) == ("cleaned up\n", 0) and "twice" not in said
