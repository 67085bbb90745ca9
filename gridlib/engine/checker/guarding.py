"""A thread that stops a run for what lines cannot measure: memory, and lines that are very slow."""

import contextlib
import threading
import time
from collections.abc import Iterator

from gridlib.engine.checker.running import HASTY, LINES, RUN, STATE, meter

MOST_MEMORY, HASTY_MEMORY = 250e6, 40e6  # bytes of growth in one run
# Seconds of the processor's own time, which a busy machine does not use up any sooner.
SECONDS, HASTY_SECONDS, SECONDS_A_LINE = 4.0, 0.1, 2e-6


@contextlib.contextmanager
def guarded() -> Iterator[None]:
    """The thread only asks the run to look. If it looked itself, a list could double each time that it waited."""
    import psutil

    process, done = psutil.Process(), threading.Event()
    number, before, latest = 0, 0, process.memory_info().rss

    def danger() -> str | None:
        nonlocal number, before, latest
        if meter.slots[RUN] != number:
            number, before = meter.slots[RUN], latest
        memory, is_hasty = process.memory_info().rss, meter.slots[STATE] == HASTY
        if memory - before > (HASTY_MEMORY if is_hasty else MOST_MEMORY):
            return "memory"
        latest = memory
        allowed = HASTY_SECONDS if is_hasty else SECONDS - meter.seconds + SECONDS_A_LINE * meter.lines
        return "time" if time.process_time() - meter.began > allowed + SECONDS_A_LINE * meter.slots[LINES] else None

    def keep_asking() -> None:
        while not done.wait(0.01):
            meter.ask(danger)

    guard = threading.Thread(target=keep_asking, daemon=True)
    guard.start()
    try:
        yield
    finally:
        done.set()
        guard.join()
