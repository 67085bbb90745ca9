"""The part of `gridlib grade` that runs inside a student's kernel."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from gridlib.engine.checker.blank import is_blank
from gridlib.engine.checker.running import Clipped
from gridlib.lessons.asking import SEE_THE_CHANGE
from gridlib.practice import check

ADVICE = rf"{SEE_THE_CHANGE}|\n\n`watch\("  # for a learner at her notebook, and of no use in the marks
BEST_FIRST = ("passed", "wrong", "not attempted")

_versions: dict[str, list[Any]] = {}
_report = Path()


def begin(shell: Any, names: list[str], report: str) -> None:
    """After each cell, keep any new function with an exercise's name. A later copy of the stub then hides nothing."""
    global _report
    _report = Path(report)

    def silence(_: object) -> None:
        # A new stream each time, since IPython keeps all that is written to the one that it finds.
        sys.stdout = sys.stderr = Clipped()

    def collect(_: object) -> None:
        for name in names:
            function, kept = shell.user_ns.get(name), _versions.setdefault(name, [])
            if callable(function) and function not in kept:
                kept.append(function)

    shell.events.register("pre_run_cell", silence)
    shell.events.register("post_run_cell", collect)


def examine(name: str) -> None:
    """Write the verdict on the best version of one answer to the report file."""
    result = None
    if versions := _versions.get(name):
        attempts = [function for function in versions if not is_blank(function)] or versions
        verdict = min((check(name, each) for each in reversed(attempts)), key=lambda v: BEST_FIRST.index(v.status))
        note = " ".join(re.split(ADVICE, verdict.message.removeprefix("Not yet."))[0].replace("`", "").split()) * (
            verdict.status == "wrong"
        )
        if str(getattr(attempts[-1], "__module__", "")).startswith("gridlib"):
            note = f"This is gridlib's own function. {note}"
        result = verdict.status, verdict.mistake or "", note.strip()
    _report.write_text(json.dumps(result))
