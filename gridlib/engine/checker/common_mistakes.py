"""Mistakes that can be made in any exercise, and the signs by which each is known."""

import math
from typing import Any

from gridlib.engine.checker.arguments import is_table
from gridlib.engine.checker.exercise import Mistake
from gridlib.engine.checker.trials import Evidence


def _never_returns(evidence: Evidence) -> bool:
    ended = all(trial.run.finished and trial.got is None for trial in evidence.trials)
    return ended and bool(evidence.failures)


def _no_way_misspelt(evidence: Evidence) -> bool:
    def same(got: Any, expected: Any) -> bool:
        if isinstance(expected, list):
            return len(got) == len(expected) and all(map(same, got, expected))
        return got == expected or (expected == -1 and got in (None, math.inf, 0, "#"))

    wrong = [trial for trial in evidence.failures if trial.kind == "wrong" and same(trial.got, trial.expected)]
    if not wrong or len(wrong) < len(evidence.failures):
        return False
    # A function that gives 0 for some hopeless inputs and -1 for others has a different bug.
    return all(trial.got != -1 for trial in evidence.trials)


def _aliased(evidence: Evidence) -> bool:
    tables = [trial.run.value for trial in evidence.failures if is_table(trial.got) and len(trial.got) > 1]
    return bool(tables) and all(isinstance(table[0], list) and table[0] is table[1] for table in tables)


def _too_deep(evidence: Evidence) -> bool:
    return not evidence.failures and isinstance(evidence.large.run.error, RecursionError)


def _changes_input(evidence: Evidence) -> bool:
    return all(trial.kind == "changed" for trial in [evidence.worst, *evidence.failures])


ALWAYS = (
    Mistake(
        "missing-return",
        "Your function gives back `None` every time. It needs a `return`; printing an answer does not return it.",
        sign=_never_returns,
    ),
    Mistake(
        "aliased-rows",
        "All the rows of your table are one and the same list, so writing in one writes in all. "
        "`[[0] * width] * height` does that. Make each row afresh, with a `for`.",
        sign=_aliased,
    ),
    Mistake(
        "no-way-value",
        "Wherever there is a way, your answer is right. Where there is none, the answer must be -1.",
        sign=_no_way_misspelt,
    ),
    Mistake(
        "recursion-too-deep",
        "Your recursion goes one call deeper for each step, and Python allows only a few thousand calls at once. "
        "Keep the work still to do in a list or a queue of your own.",
        sign=_too_deep,
    ),
    Mistake(
        "changed-input",
        "Your answers are right, but your function changes what it was given, which the caller may still need. "
        "Work on a copy.",
        sign=_changes_input,
    ),
)
