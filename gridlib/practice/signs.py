"""Mistakes that can be made in many exercises, and the signs by which each is known."""

import math
from typing import Any

from gridlib.practice.exercise import Args, Mistake
from gridlib.practice.shrinking import is_fair, is_grid, with_squares_moved
from gridlib.practice.spying import reads
from gridlib.practice.trials import Evidence, Trial, is_table

__all__: list[str] = []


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


def grid_of(args: Args) -> list[str]:
    return next(filter(is_grid, args))


def _fenced(args: Args, all_round: bool) -> Args:
    """The same puzzle with walls added above and to the left, or on all four sides."""
    grid = grid_of(args)
    rows = ["#" + row + "#" * all_round for row in grid]
    fence = ["#" * len(rows[0])]
    moved = with_squares_moved(args, lambda r, c: (r + 1, c + 1))
    return tuple(fence + rows + fence * all_round if old is grid else new for old, new in zip(args, moved))


def _cured_by_a_fence(evidence: Evidence, all_round: bool) -> bool:
    """Whether the failures stop once no square is at the edge. Several are tried, since one might be luck."""
    trials = [*evidence.failures[:12], *evidence.trials[-8:]]
    fenced = (_fenced(trial.args, all_round) for trial in trials)
    return bool(evidence.failures) and all(evidence.attempt(args).right for args in fenced)


def _reads_negative(evidence: Evidence, trial: Trial) -> bool:
    return any(min(square) < 0 for square in reads(evidence.function, trial.args)[0])


def _wraps(evidence: Evidence) -> bool:
    negative = any(_reads_negative(evidence, trial) for trial in evidence.failures[:5])
    return negative and _cured_by_a_fence(evidence, all_round=False)


def _falls_off(evidence: Evidence) -> bool:
    crashes = any(isinstance(trial.run.error, IndexError) for trial in evidence.failures)
    return crashes and _cured_by_a_fence(evidence, all_round=True)


def _avoids_edge(evidence: Evidence) -> bool:
    quiet = all(trial.kind == "wrong" for trial in evidence.failures)
    return quiet and _cured_by_a_fence(evidence, all_round=True)


def _needs_a_square_grid(evidence: Evidence) -> bool:
    """Whether each failure goes away when walls pad the grid out to a square."""

    def squared(args: Args) -> Args:
        grid = grid_of(args)
        side = max(len(grid), len(grid[0]))
        rows = [row.ljust(side, "#") for row in grid] + ["#" * side] * (side - len(grid))
        return tuple(rows if value is grid else value for value in args)

    padded = [squared(trial.args) for trial in evidence.failures]
    return len(padded) >= 3 and all(evidence.attempt(args).right for args in padded)


def _swaps_squares(evidence: Evidence) -> bool:
    """Whether it answers rightly when each square is handed over as (column, row)."""

    def swapped(*args: Any) -> Any:
        return evidence.function(*with_squares_moved(args, lambda r, c: (c, r)))

    return bool(evidence.failures) and not Evidence(evidence.exercise, swapped).failures


def _open_room(evidence: Evidence, height: int, width: int) -> Trial:
    """A trial on a grid with no walls, from the top left corner, with any other square in the far one."""
    corners = iter([(0, 0)])
    model = next(trial.args for trial in reversed(evidence.trials) if is_fair(evidence.exercise, trial.args))
    args = with_squares_moved(model, lambda r, c: next(corners, (height - 1, width - 1)))
    return evidence.attempt(tuple(["." * width] * height if is_grid(value) else value for value in args))


def _never_marks(evidence: Evidence) -> bool:
    """It ends when there is nowhere to go, but not when two squares lead to each other."""

    def endless(trial: Trial) -> bool:
        return trial.kind == "stopped" or isinstance(trial.run.error, RecursionError)

    if not evidence.failures or not all(map(endless, evidence.failures)) or not _open_room(evidence, 1, 1).right:
        return False
    return endless(_open_room(evidence, 1, 2)) or (_open_room(evidence, 1, 4).right and _doubles(evidence))


def _doubles(evidence: Evidence) -> bool:
    """Whether the work grows exponentially along a corridor, which has only one way through."""
    return _open_room(evidence, 1, 30).kind == "stopped"


def _marks_late(evidence: Evidence) -> bool:
    """Right, and quick in a corridor, but the work multiplies with the number of equally short ways."""
    if not evidence.only_slow or _doubles(evidence):
        return False
    small, larger = _open_room(evidence, 5, 5), _open_room(evidence, 8, 8)
    return small.right and (larger.kind == "stopped" or larger.run.lines > 20 * small.run.lines)


SWAPPED = Mistake(
    "rows-columns-swapped",
    "Rows and columns have changed places somewhere. A square is `(row, column)`; the row runs up to "
    "`len(grid)` and the column up to `len(grid[0])`.",
    sign=lambda evidence: _needs_a_square_grid(evidence) or _swaps_squares(evidence),
)
NEGATIVE_INDEX = Mistake(
    "negative-index",
    "Your code reads row -1 or column -1. Python takes that to mean the last one, so a step off the top or "
    "the left comes back in on the far side. Check `0 <= r` and `0 <= c` too.",
    sign=_wraps,
)
NO_BOUNDS = Mistake(
    "no-bounds-check",
    "Your code is right when walls surround the grid, and steps off the edge when they do not. Check that a "
    "square is inside before you read it: the last row is `len(grid) - 1`.",
    sign=_falls_off,
)
EDGE = Mistake(
    "edge-mishandled",
    "Your code is right when walls surround the grid, so the trouble is at the edge. Rows run from 0 to "
    "`len(grid) - 1`, both included, and nothing lies beyond them. The same goes for columns.",
    sign=_avoids_edge,
)
NEVER_MARKED = Mistake(
    "never-marked",
    "Your search walks back onto squares that it has already been to, again and again. "
    "Record each one when you first reach it, and skip any that is recorded.",
    sign=_never_marks,
)
MARKED_LATE = Mistake(
    "marked-late",
    "Your answers are right, but in an open room the work explodes. That happens when a square is marked only "
    "as it leaves the queue: until then each neighbour can push it again. Mark it as it joins.",
    sign=_marks_late,
)

# For any function of a maze, where "#" blocks the way and extra walls round the edge change nothing.
ON_A_GRID = (SWAPPED, NEGATIVE_INDEX, NO_BOUNDS, EDGE)
# For a search on a maze whose arguments are the grid, a start, and perhaps a goal and numbers.
IN_A_SEARCH = (NEVER_MARKED, MARKED_LATE, *ON_A_GRID)
