"""What the exercises of lesson 03 share: patches of like squares, their pictures, and mistakes in filling."""

from collections.abc import Iterable
from dataclasses import replace

from gridlib.draw.scene import Board
from gridlib.draw.sea import add_numbers, sea_board
from gridlib.grid import Grid, Square
from gridlib.moves import FOUR
from gridlib.practice.exercise import Mistake
from gridlib.practice.signs import ALWAYS
from gridlib.practice.trials import Evidence
from gridlib.search import breadth_first


def patch(squares: set[Square], start: Square, moves: Iterable[Square] = FOUR) -> set[Square]:
    """Those of the squares that are joined to the start."""
    waves = breadth_first([start], lambda at: {(at[0] + dr, at[1] + dc) for dr, dc in moves} & squares)
    return {square for wave in waves for square in wave}


def patches(grid: list[str], character: str, moves: Iterable[Square] = FOUR) -> list[set[Square]]:
    """The patches of one character, in the order in which a scan fills them."""
    squares = Grid(grid).find_all(character)
    left, found = set(squares), []
    for square in squares:
        if square in left:
            found.append(patch(left, square, moves))
            left -= found[-1]
    return found


def numbered_board(grid: list[str], found: list[set[Square]]) -> Board:
    board = sea_board(Grid(grid))
    board.numbered = True
    add_numbers(board, {square: number for number, squares in enumerate(found, 1) for square in sorted(squares)})
    return board


def winding(side: int, path: str, bank: str) -> list[str]:
    """One path, a square wide, to and fro. Recursion goes its whole length, whatever order it tries the moves in."""
    bends = [bank * (side - 1) + path, path + bank * (side - 1)]
    return [bends[r // 2 % 2] if r % 2 else path * side for r in range(side)]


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
