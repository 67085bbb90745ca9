"""Find exercises by name or by lesson."""

import difflib
import importlib
import pkgutil
from functools import cache

from gridlib.errors import InputError
from gridlib.practice import lessons
from gridlib.practice.exercise import Task

__all__: list[str] = []

PARTS = [module.name for module in pkgutil.iter_modules(lessons.__path__)]


@cache
def exercises_of(part: str) -> list[Task]:
    """The exercises of "lesson_02" or "assignment_1". Any other module there holds what they share."""
    return getattr(importlib.import_module(f"{lessons.__name__}.{part}"), "EXERCISES", [])


def everything() -> dict[str, Task]:
    return {exercise.name: exercise for part in PARTS for exercise in exercises_of(part)}


def find(name: str) -> Task:
    if not isinstance(name, str):
        raise InputError('The name of the exercise comes first, in quotes: check("distances", distances).')
    known = everything()
    if name not in known:
        close = difflib.get_close_matches(name.lower(), known, n=1, cutoff=0.5)
        advice = f"Did you mean {close[0]!r}?" if close else "scoreboard(2) lists those of lesson 02."
        raise InputError(f"There is no exercise called {name!r}. {advice}")
    return known[name]
