"""Compare and quote what a learner's function returns, which may be anything, of any size."""

import math
import reprlib
import sys
from collections import deque
from typing import Any

MOST_ITEMS = 2_000_000
# What reading an answer of the wrong form can raise.
MALFORMED = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError)
SIMPLE = {int, bool, float, str, type(None)}
ABRIDGED = reprlib.Repr()
ABRIDGED.maxother = 400  # NumPy abridges an array by itself, and a second cut would garble it


def loaded(module: str, *names: str) -> tuple[Any, ...]:
    """These classes, for `isinstance`. No value can be of them until their module has been imported.

    A worker does not import NumPy or gridlib for itself, since that would take longer than most checks do.
    """
    return tuple(getattr(sys.modules[module], name, ()) for name in names) if module in sys.modules else ()


def is_array(value: Any) -> bool:
    """Or one of NumPy's numbers."""
    return isinstance(value, loaded("numpy", "ndarray", "generic"))


def is_a_grid(value: Any) -> bool:
    return isinstance(value, loaded("gridlib.grid", "Grid"))


def size(value: Any, most: int) -> int:
    """How many items it holds, at any depth. The count ends once it has passed `most`."""
    total, waiting = 1, [value]
    while waiting and total <= most:
        each = waiting.pop()
        if isinstance(each, list | tuple | deque | set | frozenset | dict):
            total += len(each)
            items = each.values() if isinstance(each, dict) else each
            if total <= most and not SIMPLE.issuperset(map(type, items)):
                waiting += items
        elif isinstance(each, loaded("numpy", "ndarray")):
            total += each.size
    return total


def plain(value: Any, depth: int = 4) -> Any:
    """Tuples, deques and arrays as lists, and NumPy's numbers as Python's, so that any of them will do."""
    if type(value) in SIMPLE:
        return value
    if depth and (isinstance(value, list | tuple | deque) or is_a_grid(value)):
        return list(value) if SIMPLE.issuperset(map(type, value)) else [plain(item, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return {key: plain(item, depth - 1) for key, item in value.items()}
    return value.tolist() if is_array(value) else value


def equal(one: Any, other: Any) -> bool:
    """`==`, for values that may hold arrays or refuse to be compared."""
    try:
        return bool(one == other)
    except Exception:
        try:
            return bool(plain(one) == plain(other))
        except Exception:
            return False


def same(got: Any, expected: Any) -> bool:
    """`==`, but floats need agree only to nine digits, since two right methods round differently.

    >>> import numpy as np
    >>> same([0.1 + 0.2], [0.3]), same((1, 2), [1, 2]), same(np.arange(2), [0, 1])
    (True, False, True)
    """
    if is_array(got) or is_array(expected):
        got, expected = plain(got), plain(expected)
    if equal(got, expected):
        return True
    if isinstance(got, float) and isinstance(expected, float):
        return math.isclose(got, expected, abs_tol=1e-12) or (math.isnan(got) and math.isnan(expected))
    if type(got) is type(expected) and isinstance(got, list | tuple):
        return len(got) == len(expected) and all(map(same, got, expected))
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(same(got[key], expected[key]) for key in got)
    return False


def brief(value: Any, most: int = 160) -> str:
    """A repr that is safe to put in a message, whatever the value.

    >>> import numpy as np
    >>> brief(np.full(100_000, 1234))[:47]
    'array([1234, 1234, 1234, ..., 1234, 1234, 1234]'
    """
    try:
        text = repr(value) if type(value) in SIMPLE or size(value, 5000) <= 5000 else ABRIDGED.repr(value)
        if "\n" in text:
            text = " ".join(text[: 4 * most].split())
    except Exception:
        text = f"<{type(value).__name__}, too large or too odd to write>"
    return text if len(text) <= most else text[:most] + " ..."
