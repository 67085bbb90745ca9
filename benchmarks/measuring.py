"""What the groups share: peers, a clock, peak memory and Markdown tables."""

import importlib
import multiprocessing
import time
from collections.abc import Callable, Iterable, Sequence
from importlib import metadata
from multiprocessing.connection import Connection
from types import ModuleType
from typing import Any, TypeVar

import psutil

Result = TypeVar("Result")


def peer(name: str) -> ModuleType | None:
    """The named module. If it is not installed, say so and return None."""
    try:
        return importlib.import_module(name)
    except ImportError:
        print(f"Skipped {name}: it is not installed. `uv sync --group peers` installs the peers.\n")
        return None


def versioned(package: str) -> str:
    return f"{package} {metadata.version(package)}"


def installed(modules: Iterable[str]) -> list[str]:
    """Those of the named modules that are there. The others are reported, and "" is ignored."""
    return [name for name in dict.fromkeys(modules) if name and peer(name)]


def credited(modules: Iterable[str]) -> str:
    return "Peers: " + (", ".join(versioned(name.split(".")[0]) for name in modules) or "none") + "."


def timed(function: Callable[..., Result], *args: Any, repeats: int = 5, enough: float = 1) -> tuple[float, Result]:
    """The seconds of the quickest run, and its result. It stops repeating once `enough` seconds are spent."""
    times: list[float] = []
    while True:
        began = time.perf_counter()
        result = function(*args)
        times.append(time.perf_counter() - began)
        if len(times) >= repeats or sum(times) >= enough:
            return min(times), result


def peak_megabytes(function: Callable[..., object], *args: Any, imports: Sequence[str] = ()) -> float:
    """How far one call raises the resident memory of a fresh process, read every half millisecond.

    Unlike tracemalloc, this sees what compiled peers allocate. The function must be at the top level of a
    module. Its arguments, and the modules named in `imports`, are loaded first and are not counted.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_call, args=(theirs, function, args, imports), daemon=True)
    child.start()
    theirs.close()
    try:
        process = psutil.Process(child.pid)
        before = peak = ours.recv()
        while not ours.poll(0.0005):
            peak = max(peak, process.memory_info().rss)
        return (max(peak, ours.recv()) - before) / 1e6
    except (EOFError, psutil.NoSuchProcess):
        raise RuntimeError(f"{function!r} failed while its memory was being measured.") from None
    finally:
        ours.close()
        child.join()


def _call(pipe: Connection, function: Callable[..., object], args: Sequence[Any], imports: Sequence[str]) -> None:
    for name in imports:
        importlib.import_module(name)
    pipe.send(psutil.Process().memory_info().rss)
    _result = function(*args)  # held, so that the last reading includes it
    pipe.send(psutil.Process().memory_info().rss)
    pipe.poll(None)  # stay until the reader has finished


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def ratio(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.2g}" if value < 1 else f"{value:.1f}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]], note: str = "") -> None:
    """Each row is printed as it arrives, so a generator shows progress."""
    print(f"## {title}\n")
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print(f"\n{note}\n" if note else "", flush=True)
