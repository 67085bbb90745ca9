"""Do a job that runs a learner's code in a process of its own, which can be ended whatever that code does.

A job is a generator, and its result is the last thing that it yielded. The process shows on a shared meter which
run it is in, and how many lines that has taken. If it has to be killed, or crashes, the job is done again from the
start, and that run is stopped just short of the fatal line. So a job needs to know nothing about processes.
"""

import contextlib
import mmap
import os
import pickle
import random
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from gridlib.engine.checker.packing import pack
from gridlib.engine.checker.running import HASTY, IDLE, LINES, RUN, STATE, meter

T = TypeVar("T")
Job: TypeAlias = Callable[[], Iterator[T]]

PID, RESULTS, DONE = 3, 4, 5  # further slots of the shared meter
MOST_MEMORY = 600e6  # bytes, beyond the size of the job itself
# For one line: seconds of the processor's time, and seconds on the clock.
BUSY, HASTY_BUSY, WAITING = 3.0, 0.5, 7.0
STARTING = 120.0
# Once there is a result, a better one is waited for until the first, or tried for again until the second.
LONGEST, WORTH_ANOTHER_TRY = 9.0, 2.5
START = "import sys; sys.path.append(sys.argv[1]); from gridlib.engine.checker.worker import main; main(sys.argv[2])"
SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONBREAKPOINT": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}


class Lost(Exception):
    """The process had to be ended outside any run, and had no result yet. The message is the reason."""


def isolated(job: Job[T]) -> T:
    """The one seam: a browser's Python has no processes, and there the counting of lines is the only limit."""
    if sys.platform == "emscripten":
        return here(job)
    began, packed, results = time.monotonic(), pack(job), list[T]()
    fatal: dict[int, tuple[str, int]] = {}
    while True:
        with tempfile.TemporaryDirectory(prefix="gridlib-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            (folder / "job").write_bytes(pickle.dumps((sys.path, sys.getrecursionlimit(), fatal, packed)))
            reason, slots = _supervise(folder, MOST_MEMORY + 3 * len(packed), began + LONGEST)
            results += [pickle.loads(path.read_bytes()) for path in sorted(folder.glob("*.result"))]
        if results and isinstance(results[-1], BaseException):
            if len(results) == 1:
                raise results[-1]
            warnings.warn(str(results.pop()), RuntimeWarning, stacklevel=1)  # the result before it still stands
        hopeless = slots[STATE] == IDLE or len(fatal) >= 3
        if results and (not reason or hopeless or time.monotonic() - began > WORTH_ANOTHER_TRY):
            return results[-1]
        if hopeless:
            raise Lost(reason)
        # A stack that overflows does so near the last line, but not always at it.
        short = slots[LINES] // 2 if reason == "crash" and slots[LINES] > 1000 else slots[LINES] - 1
        fatal[slots[RUN]] = reason, 0 if slots[RUN] in fatal else short


def here(job: Job[T]) -> T:
    """Do the job in this process."""
    meter.reset(meter.slots, {})
    chance = random.getstate()
    try:
        return list(job())[-1]
    finally:
        random.setstate(chance)


@contextlib.contextmanager
def shared_meter(folder: Path) -> Iterator[memoryview]:
    with (
        (folder / "meter").open("r+b") as file,
        mmap.mmap(file.fileno(), 0) as shared,
        memoryview(shared).cast("q") as slots,
    ):
        yield slots


def _supervise(folder: Path, most_memory: float, deadline: float) -> tuple[str, list[int]]:
    """Why the process was lost, or "", and its meter. It is gone afterwards, with all that it started."""
    import psutil

    (folder / "meter").write_bytes(bytes(8 * (DONE + 1)))
    command = [sys.executable, "-P", "-c", START, str(Path(__file__).parents[3]), str(folder)]
    with shared_meter(folder) as slots, (folder / "log").open("wb") as log:
        child = psutil.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=log,
            env=os.environ | SETTINGS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        try:
            latest = time.monotonic() + STARTING
            while not slots[PID]:  # on Windows, the child may be only a launcher
                if child.poll() is not None or time.monotonic() > latest:
                    raise RuntimeError(f"The checker could not start.\n{(folder / 'log').read_text(errors='replace')}")
                time.sleep(0.005)
            reason = _watch(psutil.Process(slots[PID]), child, slots, most_memory, deadline)
        except psutil.Error:
            reason = "crash"
        finally:
            family = [child]
            with contextlib.suppress(psutil.Error):
                family += child.children(recursive=True)
            for each in family:
                with contextlib.suppress(psutil.Error):
                    each.kill()
            child.wait()
        return reason, slots.tolist()


def _watch(worker: Any, child: Any, slots: memoryview, most_memory: float, deadline: float) -> str:
    seen, since, used = list[int](), 0.0, 0.0
    while not slots[DONE]:
        clock, processor = time.monotonic(), sum(worker.cpu_times()[:2])
        if slots.tolist() != seen:
            seen, since, used = slots.tolist(), clock, processor
        if child.poll() is not None:
            return "crash"
        if worker.memory_info().rss > most_memory:
            return "memory"
        if slots[RESULTS] and clock > deadline:
            return "time"
        if not slots[RUN]:  # still importing what the learner's code needs
            if clock - since > STARTING:
                return "waiting"
        elif processor - used > (HASTY_BUSY if slots[STATE] == HASTY else BUSY):
            return "time"
        elif clock - since > WAITING and processor - used < (clock - since) / 20:
            return "waiting"
        time.sleep(0.01)
    return ""
