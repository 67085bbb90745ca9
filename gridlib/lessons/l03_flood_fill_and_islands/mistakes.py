"""Mistakes that can be made in any flood fill."""

from dataclasses import replace

from gridlib.engine.checker.common_mistakes import ALWAYS
from gridlib.engine.checker.exercise import Mistake
from gridlib.engine.checker.trials import Evidence


def _writes_in_a_string(evidence: Evidence) -> bool:
    errors = [trial.run.error for trial in evidence.failures]
    return any(isinstance(error, TypeError) and "'str' object does not support item" in str(error) for error in errors)


def _in_section(mistake_id: str, section: str) -> Mistake:
    return replace(next(mistake for mistake in ALWAYS if mistake.id == mistake_id), section=section)


IN_A_FILL = (
    Mistake(
        "writes-in-a-string",
        "You try to change one character of a string, which Python does not allow. "
        "Mark a copy, `[list(row) for row in grid]`, or keep a set of the squares filled.",
        sign=_writes_in_a_string,
        section="The paint bucket",
    ),
    _in_section("recursion-too-deep", "Too deep"),
    _in_section("changed-input", "Scan and fill"),
)
