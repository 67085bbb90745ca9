"""Watch your own code: a learner's search, square by square."""

import inspect
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from gridlib.engine.checker.arguments import Args, Function
from gridlib.engine.checker.blank import is_blank
from gridlib.engine.checker.explaining import STOPS, what_happened
from gridlib.engine.checker.isolation import Lost
from gridlib.engine.checker.judging import safely
from gridlib.engine.checker.program import Program
from gridlib.engine.checker.spying import reads
from gridlib.errors import InputError
from gridlib.grid import Grid, GridLike, Square

__all__ = ["watch"]


if TYPE_CHECKING:
    from gridlib.engine.explorers.own_code import OwnCode


def watch(function: Function, grid: GridLike | None = None) -> "OwnCode":
    """Step through the squares in the order in which `function(grid, start)` first reads them.

    A function of `(grid, start, goal)` works too. The first square read out of breadth-first order is marked.
    """
    from gridlib.engine.explorers.own_code import OwnCode

    if not callable(function):
        raise InputError("Give watch the function itself, with no brackets after its name.")
    needed = [p for p in inspect.signature(function).parameters.values() if p.default is p.empty]
    if len(needed) not in (2, 3):
        raise InputError("watch needs a function of (grid, start) or of (grid, start, goal).")

    def touches(maze: Grid, start: Square, goal: Square) -> tuple[list[Square], str]:
        if is_blank(function):
            return [], "The function has no body yet, so there is nothing to watch."
        program = Program(function)
        try:
            log, ending = safely(partial(_read, program, (list(maze.rows), start, goal)[: len(needed)]), program)
        except Lost as loss:
            return [], STOPS[str(loss)]
        every = [(r, c) for r in range(maze.height) for c in range(maze.width)]
        while log[: len(every)] == every:  # a sweep that sets up a table is not part of the search
            log = log[len(every) :]
        if not log and not ending:
            ending = "The search never read grid[r][c], so its order cannot be seen. It may be using a copy."
        return list(dict.fromkeys(log)), ending

    return OwnCode(touches, grid)


def _read(program: Program, args: Args) -> Iterator[tuple[list[Square], str]]:
    log, run = reads(program.fresh(), args)
    yield (
        log,
        "" if run.finished else " ".join(part.strip() for part in what_happened(program, run)[:2]).replace("`", ""),
    )
