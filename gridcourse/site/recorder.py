"""Record the explorers of many notebooks, each notebook in a process of its own."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from nbformat import NotebookNode

from gridcourse.explorers.explorer import STILL
from gridcourse.practice.passes import SWITCH
from gridcourse.site import recorder_process
from gridcourse.site.recording import Recording
from gridcourse.workspace.cell_dependencies import needed_cells

ONLY = "GRIDLIB_RECORD"  # if set, only the notebooks whose names begin with this are recorded
MOST_SECONDS, MOST_PROCESSES = 600, 4  # for one notebook, and at once


def shows_an_explorer(cell: NotebookNode) -> bool:
    return any(STILL in output.get("data", {}).get("text/html", "") for output in cell.get("outputs", [])[-1:])


def recordings(notebooks: dict[Path, NotebookNode]) -> dict[Path, dict[int, Recording]]:
    """For each notebook that has explorers, its recordings by the number of their cell."""
    paths = [
        path
        for path, notebook in notebooks.items()
        if path.name.startswith(os.environ.get(ONLY, "")) and any(map(shows_an_explorer, notebook.cells))
    ]
    if paths:
        print("Recording the explorers.", flush=True)
    with ThreadPoolExecutor(min(MOST_PROCESSES, os.cpu_count() or 1)) as pool:
        return dict(zip(paths, pool.map(lambda path: _recorded(path, notebooks[path].cells), paths)))


def _recorded(path: Path, cells: list[NotebookNode]) -> dict[int, Recording]:
    """Running only the cells that define an explorer's names is quick, but misses one that changes a value in place.

    So if the explorer then differs from the stored one, every cell above it is run.
    """
    stored = {i: cell.outputs[-1].data.get("text/plain") for i, cell in enumerate(cells) if shows_an_explorer(cell)}
    sources = {i: cell.source for i, cell in enumerate(cells[: max(stored) + 1]) if cell.cell_type == "code"}
    needed = {i: sources[i] for number in stored for i in _needed(number, sources)}
    failing = {i for i in sources if any(output.output_type == "error" for output in cells[i].outputs)}
    for chosen in (needed, sources):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # cells may write files
            for file in path.parent.iterdir():  # and may import or read those beside their notebook
                if file.is_file() and file.suffix != ".ipynb":
                    shutil.copy(file, folder)
            result = Path(folder, "recordings.pickle")
            try:
                run = subprocess.run(
                    [sys.executable, "-m", recorder_process.__name__, result],
                    input=pickle.dumps((chosen, stored, failing)),
                    capture_output=True,
                    cwd=folder,
                    env=os.environ | {SWITCH: "off", "IPYTHONDIR": folder, "PYTHONHASHSEED": "0"},
                    timeout=MOST_SECONDS,
                )
            except subprocess.TimeoutExpired:
                why = f"It took more than {MOST_SECONDS} seconds."
                break
            if run.returncode == 0 and result.exists():
                return pickle.loads(result.read_bytes())
        if run.returncode != 1:  # as after Ctrl+C
            why = "Its Python was stopped."
            break
        why = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    print(f"The explorers of {path.name} could not be recorded, so its page has still pictures. {why}", flush=True)
    return {}


def _needed(number: int, sources: dict[int, str]) -> set[int]:
    """The cell and those that it needs. A function may use a name that is defined below it, so keep looking."""
    above = {each: source for each, source in sources.items() if each < number}
    found = {number}
    while more := {each for known in found for each in needed_cells(sources[known], above)} - found:
        found |= more
    return found
