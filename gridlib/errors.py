"""How gridlib refuses input, and the checks on numbers that every part shares."""

import math
import reprlib
from numbers import Integral, Real
from typing import Any

__all__ = ["InputError"]


class InputError(ValueError):
    """Input that gridlib will not guess about. The message says what would be accepted."""


def whole_number(value: Any, what: str, least: int = 0, most: int | None = None) -> int:
    """The value as a plain int, if it is a whole number in range."""
    if not _is_whole(value) or value < least or (most is not None and value > most):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise InputError(f"{what} is {reprlib.repr(value)}; it must be a whole number {allowed}.")
    return int(value)


def amount(value: Any, what: str) -> float:
    """The value as a plain int or float, if it is finite and not negative."""
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise InputError(f"{what} is {reprlib.repr(value)}; it must be a finite number of 0 or more.")
    return int(value) if isinstance(value, Integral) else float(value)


def pair(value: Any, what: str) -> tuple[int, int]:
    """The value as (row, column), from a tuple, a list or an array of two whole numbers."""
    parts = list(value) if hasattr(value, "__getitem__") and hasattr(value, "__len__") else []
    if len(parts) != 2 or not all(map(_is_whole, parts)):
        raise InputError(f"{what} is {reprlib.repr(value)}; it must be two whole numbers, (row, column).")
    return int(parts[0]), int(parts[1])


def _is_whole(value: Any) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)
