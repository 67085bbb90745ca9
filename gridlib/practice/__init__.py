"""Exercises that say what went wrong: `check` an answer, ask for a `hint`, read the `solution`."""

from gridlib.practice.asking import check, hint, scoreboard, solution
from gridlib.practice.verdict import Verdict
from gridlib.practice.watching import watch

__all__ = ["Verdict", "check", "hint", "scoreboard", "solution", "watch"]
