"""Cut a failing input down until nothing more can go."""

import inspect
import time
from collections.abc import Iterator
from typing import Any

from gridlib.practice.exercise import Args, Exercise
from gridlib.practice.trials import Evidence, Trial

__all__: list[str] = []

MOST_LINES, MOST_SECONDS = 4_000_000, 5  # spent on shrinking; the seconds matter only if each call is slow


def smallest_failure(evidence: Evidence) -> Trial:
    """A small trial that fails in the same way as the first failure."""
    exercise, kind = evidence.exercise, evidence.worst.kind
    if not evidence.failures or evidence.too_costly:
        return evidence.worst
    alike = sorted((trial for trial in evidence.failures if trial.kind == kind), key=_size)
    spent, deadline = 0, time.monotonic() + MOST_SECONDS

    def shrunk(best: Trial) -> Trial:
        nonlocal spent
        while True:
            for args in (exercise.shrink or smaller)(best.args):
                if spent > MOST_LINES or time.monotonic() > deadline:
                    return best
                if is_fair(exercise, args):
                    trial = evidence.attempt(args)
                    spent += trial.run.lines + trial.reference_lines
                    if trial.kind == kind:
                        best = trial
                        break
            else:
                return best

    return min(map(shrunk, alike[:3]), key=_size)


def is_fair(exercise: Exercise, args: Args) -> bool:
    """By default a puzzle is fair if it names no square that is a wall."""
    if exercise.valid:
        return exercise.valid(*args)
    grid = next(filter(is_grid, args), None)
    return grid is None or all(grid[r][c] != "#" for r, c in squares_in(args))


def smaller(args: Args) -> Iterator[Args]:
    """Drop a row or a column, clear a square, drop an item of a list, or lower a number."""
    for i, value in enumerate(args):
        if is_grid(value):
            yield from _cropped(args, i)
            simpler: list[Any] = [
                [*value[:r], row[:c] + "." + row[c + 1 :], *value[r + 1 :]]
                for r, row in enumerate(value)
                for c in range(len(row))
                if row[c] != "."
            ]
        elif isinstance(value, list | str) and len(value) > 1:
            simpler = [value[:j] + value[j + 1 :] for j in range(len(value))]  # type: ignore[operator]
        else:
            simpler = [value // 2, value - 1] if type(value) is int and value > 0 else []
        yield from ((*args[:i], each, *args[i + 1 :]) for each in simpler)


def is_grid(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, str) for row in value)


def is_square(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(type(part) is int for part in value)


def squares_in(args: Args) -> list[tuple[int, int]]:
    return [item for value in args for item in (value if isinstance(value, list) else [value]) if is_square(item)]


def with_squares_moved(args: Args, move: Any) -> Args:
    """The args, with `move(r, c)` in place of each square."""

    def moved(value: Any) -> Any:
        return move(*value) if is_square(value) else [*map(moved, value)] if isinstance(value, list) else value

    return tuple(map(moved, args))


def parameters(exercise: Any) -> list[str]:
    """What the learner's function takes. Keyword-only parameters are the reference's own affair."""
    return inspect.getfullargspec(exercise.reference).args


def _cropped(args: Args, i: int) -> Iterator[Args]:
    grid, squares = args[i], squares_in(args)
    for gone in range(len(grid) if len(grid) > 1 else 0):
        if all(r != gone for r, _ in squares):
            rest = with_squares_moved(args, lambda r, c, gone=gone: (r - (r > gone), c))
            yield (*rest[:i], grid[:gone] + grid[gone + 1 :], *rest[i + 1 :])
    for gone in range(len(grid[0]) if len(grid[0]) > 1 else 0):
        if all(c != gone for _, c in squares):
            rest = with_squares_moved(args, lambda r, c, gone=gone: (r, c - (c > gone)))
            yield (*rest[:i], [row[:gone] + row[gone + 1 :] for row in grid], *rest[i + 1 :])


def _size(trial: Trial) -> int:
    return len(repr(trial.args))
