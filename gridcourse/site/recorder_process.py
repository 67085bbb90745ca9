"""The process that runs one notebook's cells for recorder.py. It leaves out nbformat, which takes seconds to import."""

import pickle
import sys
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell

from gridcourse.checker.run import guarded_call
from gridcourse.explorers.explorer import Explorer
from gridcourse.site.recording import Recording, record


def run_and_record(sources: dict[int, str], stored: dict[int, str], failing: set[int]) -> dict[int, Recording]:
    """Cells go by their numbers. `stored` has the text of each stored explorer, and `failing` those meant to raise."""
    shell: Any = InteractiveShell.instance()
    shell.display_formatter.mimebundle_formatter.enabled = False  # nobody sees these outputs, so none is drawn
    shell.display_formatter.active_types = ["text/plain"]
    found = {}
    for number, source in sorted(sources.items()):
        result = shell.run_cell(source)
        error, explorer = result.error_before_exec or result.error_in_exec, result.result
        if isinstance(error, KeyboardInterrupt):
            raise KeyboardInterrupt
        if error and number not in failing:
            sys.exit(f"Cell {number + 1} raised {type(error).__name__}: {' '.join(str(error).split())[:200]}")
        if number in stored:
            if not isinstance(explorer, Explorer) or repr(explorer) != stored[number]:
                sys.exit(f"Cell {number + 1} does not end with the explorer that is stored under it.")
            if explorer.controls.keys() - {"brush"}:
                found[number] = record(explorer)
    return found


if __name__ == "__main__":
    # To stop a runaway, an explorer counts the lines that a notebook's function runs, which is many times slower.
    # This whole process has a time limit, so here such a function is called directly.
    guarded_call.called = lambda function, use, again, most_lines=0: use(function)
    Path(sys.argv[1]).write_bytes(pickle.dumps(run_and_record(*pickle.load(sys.stdin.buffer))))
