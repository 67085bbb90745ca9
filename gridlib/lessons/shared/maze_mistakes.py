"""Mistakes that can be made in any exercise on a maze, and the signs by which each is known."""

from typing import Any

from gridlib.engine.checker.arguments import Args, grid_of, is_grid, with_squares_moved
from gridlib.engine.checker.exercise import Mistake
from gridlib.engine.checker.shrinking import is_fair
from gridlib.engine.checker.spying import reads
from gridlib.engine.checker.trials import Evidence, Trial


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

    return bool(evidence.failures) and not Evidence(evidence.problem, swapped).failures


def _open_room(evidence: Evidence, height: int, width: int) -> Trial:
    """A trial on a grid with no walls, from the top left corner, with any other square in the far one."""
    corners = iter([(0, 0)])
    model = next(trial.args for trial in reversed(evidence.trials) if is_fair(evidence.problem, trial.args))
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
