"""Run one submission in a kernel of its own, under limits of time and memory, and mark its answers."""

import contextlib
import json
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from gridlib.cli.executing import client_for
from gridlib.cli.submissions import Submission, defines, definitions, program

MOST_RESTARTS = 5
EXAMINER = "__import__('gridlib.cli.examiner').cli.examiner"
JUDGING_SECONDS = 60  # the checker has limits of its own; this one is for what they cannot stop


class Mark(NamedTuple):
    status: str
    mistake: str = ""
    note: str = ""


@dataclass
class Limits:
    seconds: int
    megabytes: int
    cancelled: threading.Event


class KernelLost(Exception):
    """The kernel died, or was killed for passing a limit. The message says which."""


class Silent(NotebookClient):
    def output(self, *args: Any, **options: Any) -> None:
        """Outputs play no part in marking, and a flood of them would fill this process's memory."""

    def handle_comm_msg(self, *args: Any, **options: Any) -> None:
        """Nor do widgets."""


class Kernel:
    def __init__(self, client: Any, limits: Limits) -> None:
        self.client, self.limits = client, limits
        self.process = psutil.Process(client.km.provisioner.pid)

    def run(self, source: str, seconds: float) -> str:
        """Run one cell. Returns the error that it raised, in words, or ""."""
        done, reasons = threading.Event(), ["killed the kernel"]
        guard = threading.Thread(target=self._guard, args=(seconds, done, reasons))
        guard.start()
        try:
            self.client.nb.cells = [new_code_cell(source)]
            self.client.execute_cell(self.client.nb.cells[0], 0)
        except CellExecutionError as error:
            return f"{error.ename}: {error.evalue}"[:200]
        except DeadKernelError:
            raise KernelLost(reasons[-1]) from None
        finally:
            done.set()
            guard.join()
        return ""

    def kill(self) -> None:
        for process in self._family():
            with contextlib.suppress(psutil.Error):
                process.kill()

    def _family(self) -> list[psutil.Process]:
        with contextlib.suppress(psutil.Error):
            return [*self.process.children(recursive=True), self.process]
        return []

    def _guard(self, seconds: float, done: threading.Event, reasons: list[str]) -> None:
        deadline = time.monotonic() + seconds
        while len(reasons) == 1 and not done.wait(0.05):
            with contextlib.suppress(psutil.Error):
                if sum(process.memory_info().rss for process in self._family()) > self.limits.megabytes * 1e6:
                    reasons.append(f"passed the memory limit of {self.limits.megabytes} MB")
            if time.monotonic() > deadline or self.limits.cancelled.is_set():
                reasons.append(f"timed out after {seconds} s, perhaps in an endless loop")
        if len(reasons) > 1:
            self.kill()


def mark(submission: Submission, names: list[str], limits: Limits) -> dict[str, Mark]:
    """A mark for each exercise. If a cell costs the kernel, a new kernel runs only that cell's definitions."""
    written = program(submission)
    cells, marks = list(written), dict[str, Mark]()
    troubles: dict[int, str] = {}  # cell: what went wrong in it
    lost: list[str] = []
    wanted = [name for name in names if any(name in cell for cell in written)]
    while len(marks) < len(wanted) and len(lost) <= MOST_RESTARTS and not limits.cancelled.is_set():
        with _kernel(submission, wanted, limits) as (kernel, report):
            try:
                _run_cells(kernel, cells, troubles)
            except KernelLost as loss:
                lost.append(f"A cell {loss}.")
                continue
            for name in (name for name in wanted if name not in marks):
                errors = [words for i, words in troubles.items() if defines(written[i], name)]
                try:
                    marks[name] = _examine(kernel, report, name, errors)
                except KernelLost as loss:
                    marks[name] = Mark("wrong", "", f"When it was called, it {loss}.")
                    break
    unreached = Mark("wrong", "", "It could not be judged: the kernel was lost too often.")
    marks = dict.fromkeys(names, Mark("not attempted")) | dict.fromkeys(wanted, unreached) | marks
    return {
        name: each._replace(note=" ".join([*dict.fromkeys(lost), each.note]).strip()) for name, each in marks.items()
    }


def _run_cells(kernel: Kernel, cells: list[str], troubles: dict[int, str]) -> None:
    """Run each cell. Then define again what a failing cell held, since it may have needed a later one."""

    def run(i: int, source: str) -> None:
        try:
            if error := kernel.run(source, kernel.limits.seconds):
                troubles.setdefault(i, f"raised {error}")
        except KernelLost as loss:
            troubles[i] = str(loss)
            cells[i] = "" if source == definitions(source) else definitions(source)
            raise

    for i, source in enumerate(cells):
        run(i, source)
    for i in list(troubles):
        run(i, definitions(cells[i]))


def _examine(kernel: Kernel, report: Path, name: str, errors: list[str]) -> Mark:
    if error := kernel.run(f"{EXAMINER}.examine({name!r})", JUDGING_SECONDS):
        return Mark("wrong", "", f"It could not be judged: {error}")
    result = json.loads(report.read_text())
    if errors and (result is None or result[0] == "not attempted"):
        return Mark("wrong", "", f"Its cell {errors[-1]}.")
    return Mark(*result) if result else Mark("not attempted")


@contextlib.contextmanager
def _kernel(submission: Submission, names: list[str], limits: Limits) -> Iterator[tuple[Kernel, Path]]:
    """A fresh kernel in a scratch folder, with copies of any small files that stand beside the notebook."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for path in submission.path.parent.iterdir():
            if path.is_file() and path.suffix != ".ipynb" and path.stat().st_size < 5e6:
                shutil.copyfile(path, Path(folder, path.name))
        client = client_for(new_notebook(), folder, Silent, timeout=None, shutdown_kernel="immediate")
        with client.setup_kernel():
            kernel, report = Kernel(client, limits), Path(folder, ".verdict.json")
            try:
                if error := kernel.run(f"{EXAMINER}.begin(get_ipython(), {names!r}, {str(report)!r})", JUDGING_SECONDS):
                    raise KernelLost(f"could not load gridlib: {error}")
                yield kernel, report
            finally:
                kernel.kill()
