"""`gridlib start`: give the learner a copy of the course, and open it."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

from gridlib.cli.material import FIGURES, NOTEBOOKS, lessons, notebooks_in, read_notebook
from gridlib.errors import InputError

RECORD = ".gridlib-versions.json"  # {file: the version that it was copied from}


def start(folder: Path, copy_only: bool) -> int:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder, new or old.")
    copied, outdated = copy_course(folder)
    print(f"Your course is in {folder.resolve()}. Files added: {len(copied)}. Files overwritten: none.")
    if outdated:
        print("These have a newer version than the one that your copy came from:")
        print(*(f"  {name}" for name in outdated), sep="\n")
        print("To get one, rename your copy, which keeps your work, and run this command again.")
    return 0 if copy_only else _open_lab(folder)


def copy_course(folder: Path) -> tuple[list[str], list[str]]:
    """Copy what is missing. Returns the files copied, and the notebooks that have a newer version."""
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.iterdir()):  # in a folder that holds other things, this would hide them from git too
        (folder / ".gitignore").write_text("*\n")
    sources = {path.relative_to(NOTEBOOKS).as_posix(): path for path in notebooks_in(NOTEBOOKS)}
    sources |= {f"figures/{path.name}": path for path in sorted(FIGURES.glob("[!.]*"))}
    record = _record(folder)
    before, copied, outdated = dict(record), [], []
    for name, source in sources.items():
        target = folder / name
        target.parent.mkdir(exist_ok=True)
        try:
            with target.open("xb") as file:
                file.write(source.read_bytes())
            copied.append(name)
        except FileExistsError:
            pass
        if source.suffix == ".ipynb":
            latest = _version(source)
            if name in copied or (record.get(name) != latest and _version(target) == latest):
                record[name] = latest
            elif record.get(name, latest) != latest:
                outdated.append(name)
    if record != before:
        (folder / RECORD).write_text(json.dumps(record, indent=1) + "\n")
    return copied, outdated


def _record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_text()))
    except (OSError, ValueError, TypeError):
        return {}


def _version(path: Path) -> str:
    """A digest of what the cells say. Running a lesson does not change it."""
    try:
        return hashlib.sha256(json.dumps([cell.source for cell in read_notebook(path).cells]).encode()).hexdigest()
    except InputError:
        return "unreadable"


def _open_lab(folder: Path) -> int:
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{lessons()[0].name}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    print("Opening JupyterLab. If no browser appears, open the address below. Ctrl+C twice stops it.", flush=True)
    os.chdir(folder)
    if os.name == "posix":
        os.execv(sys.executable, command)  # Jupyter takes this process over, and with it Ctrl+C
    return subprocess.call(command)
