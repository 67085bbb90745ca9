"""Draw a learner's answer beside a right one."""

import contextlib
from typing import Any

from gridlib.draw.mazes import add_distances, maze_board
from gridlib.draw.scene import Board, Scene
from gridlib.draw.shelves import shed_board
from gridlib.grid import Grid
from gridlib.practice.exercise import Args, Exercise
from gridlib.practice.shrinking import is_grid, is_square, parameters, squares_in
from gridlib.practice.trials import MALFORMED, Trial, is_table
from gridlib.practice.verdict import brief

__all__: list[str] = []

LARGEST = 2000  # characters of input that are still worth drawing or quoting


def comparison(exercise: Exercise, trial: Trial) -> Scene | None:
    if len(repr(trial.args)) > LARGEST or not (exercise.picture or any(map(is_grid, trial.args))):
        return None
    draw = exercise.picture or (lambda args, answer: guessed(parameters(exercise), args, answer))
    right = draw(trial.args, trial.expected)
    right.title = right.title or _titled("Right" if exercise.judge is None else "One right answer", trial.expected)
    yours = None
    if trial.kind == "wrong":
        with contextlib.suppress(*MALFORMED):
            yours = draw(trial.args, trial.got)
    if yours is None:
        return Scene("The input on which your function failed, with a right answer.", [right])
    yours.title = yours.title or _titled("Yours", trial.got)
    if exercise.judge is None and yours.shades:
        squares = yours.labels.keys() | right.labels.keys()
        yours.marks += [(s, "wrong") for s in sorted(squares) if yours.labels.get(s) != right.labels.get(s)]
    return Scene(f"Two answers to one input, side by side. {yours.title}. {right.title}.", [yours, right])


def guessed(names: list[str], args: Args, answer: Any) -> Board:
    """The input grid, with a table of numbers, a route or a new grid drawn on it."""
    name, rows = next((name, value) for name, value in zip(names, args) if is_grid(value))
    grid = Grid([list(row) for row in (answer if is_grid(answer) else rows)])
    if name == "shelves":
        return shed_board(grid)
    board = maze_board(grid)
    board.numbered = True
    for name, value in zip(names, args):
        role = "goal" if "goal" in name else "exit" if "exit" in name else "fire" if "fire" in name else "start"
        board.marks += [(square, role) for square in squares_in((value,))]
    if is_table(answer) and (len(answer), len(answer[0])) == (grid.height, grid.width):
        cells = {(r, c): value for r, row in enumerate(answer) for c, value in enumerate(row)}
        add_distances(board, {s: v for s, v in cells.items() if isinstance(v, int | float) and 0 <= v < 1e6})
        board.labels |= {s: brief(v, 5) for s, v in cells.items() if s not in board.shades and v != -1}
    return board


def route_picture(args: Args, answer: Any) -> Board:
    """For a function of (grid, start, goal, ...) that returns a list of squares, or None."""
    board = guessed(["grid", "start", "goal"], args[:3], None)
    route = [(r, c) for r, c in answer or []]
    inside = [s for s in route if is_square(s) and 0 <= s[0] < board.height and 0 <= s[1] < board.width]
    board.arrows = [(here, there, "move") for here, there in zip(inside, inside[1:])]
    return board


def _titled(whose: str, answer: Any) -> str:
    return whose if isinstance(answer, list | dict | set) else f"{whose}: {brief(answer, 16)}"
