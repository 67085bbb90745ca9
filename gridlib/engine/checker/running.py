"""Call a learner's function under limits of work, time and memory.

Work is the number of lines of Python run, which is the same on a slow machine. The function runs in a thread
of its own, so that this one can watch the clock and the memory without signals, on any system.
"""

import contextlib
import ctypes
import io
import sys
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any

import psutil

MOST_MEMORY = 300e6  # bytes of growth; a list that doubles once more is still under a gigabyte
MOST_PRINTED = 400  # characters
# For what lines cannot measure: a wait that never ends, or one very slow line.
SECONDS, SECONDS_A_LINE = 4.0, 2e-6
STACK = 64 << 20  # so that deep recursion ends in a RecursionError, and not in a crash


class Stop(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


@dataclass
class Run:
    value: Any = None
    error: BaseException | None = None
    stopped: str | None = None  # "work", "time" or "memory"
    lines: int = 0
    printed: str = ""

    @property
    def finished(self) -> bool:
        return self.error is None and self.stopped is None


class Clipped(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED + 1 - self.tell())])
        return len(text)


def run(function: Callable[..., Any], args: Sequence[Any], most_lines: int) -> Run:
    result, printed, done = Run(), Clipped(), threading.Event()

    def count(frame: FrameType, event: str, _: Any) -> Any:
        result.lines += event == "line"
        if result.lines > most_lines or result.stopped:
            result.stopped = result.stopped or "work"
            raise Stop
        return count

    def work() -> None:
        with contextlib.suppress(Stop):
            try:
                sys.settrace(count)
                value = function(*args)
                result.value = list(value) if hasattr(value, "__next__") else value
            except BaseException as error:
                result.error = None if result.stopped else error
            finally:
                sys.settrace(None)
                done.set()

    worker = threading.Thread(target=work, daemon=True)
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
        usual = threading.stack_size(STACK)
        try:
            worker.start()
            _watch(result, done)
        finally:
            threading.stack_size(usual)
            if not done.is_set():
                result.stopped = result.stopped or "time"
                _end(worker, done)
    result.printed = printed.getvalue()
    return result


def _watch(result: Run, done: threading.Event) -> None:
    began, process = time.monotonic(), psutil.Process()
    memory = process.memory_info().rss
    while not done.wait(0.005) and not result.stopped:
        if process.memory_info().rss - memory > MOST_MEMORY:
            result.stopped = "memory"
        elif time.monotonic() - began > SECONDS + SECONDS_A_LINE * result.lines:
            result.stopped = "time"


def _end(worker: threading.Thread, done: threading.Event) -> None:
    """A bare `except:` swallows Stop and switches the counting off, so raise it until it gets through.

    A thread that is waiting for ever cannot be ended. It costs nothing, and is left.
    """
    for _ in range(100):
        if done.wait(0.005) or not worker.is_alive():
            break
        _raise_in(worker)
    # In Python 3.11 an exception that was never delivered makes every later traced call hang. Any delivery cures it.
    with contextlib.suppress(Stop):
        _raise_in(threading.current_thread())
        for _ in range(100):
            time.sleep(0.001)


def _raise_in(thread: threading.Thread) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stop))
