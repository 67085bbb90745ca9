"""Pictures of mazes with keys and doors."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from string import ascii_lowercase

from gridlib.draw.layered import in_a_row
from gridlib.draw.mazes import maze_board
from gridlib.draw.scene import Board, Scene
from gridlib.draw.words import counted, titled
from gridlib.grid import Grid, GridLike, Square
from gridlib.squares import Route
from gridlib.states import KEY_MAZE, key_bit

__all__ = ["key_maze"]


def key_maze(grid: GridLike, route: Route | Iterable[Square] | None = None, title: str = "") -> Scene:
    """Keys, doors and the start. A route is drawn in legs, on one copy of the maze for each set of keys held.

    >>> key_maze(["a@Ab"], [(0, 1), (0, 0), (0, 1), (0, 2), (0, 3)])
    A maze with 2 keys and 1 door. A route goes 1 move holding no keys, then 3 moves holding a.
    """
    grid = Grid(grid).only(KEY_MAZE, "a key maze")
    squares = [grid.square(s) for s in (route.squares if isinstance(route, Route) else route or [])]
    keys, doors = (len(grid.find_all(letters)) for letters in (ascii_lowercase, ascii_lowercase.upper()))
    sentence = f"A maze with {counted(keys, 'key')} and {counted(doors, 'door')}."
    boards, told = [], []
    for held, leg in legs(grid, squares).items():
        boards.append(key_board(grid, held, f"Holding {key_names(held)}"))
        boards[-1].paths.append((leg, "route"))
        boards[-1].marks.append((leg[0], "current"))
        told.append(f"{counted(len(leg) - 1, 'move')} holding {key_names(held)}")
    if not boards:
        return Scene(titled(title, sentence), [replace(key_board(grid, 0, title), numbered=True)])
    sentence += f" A route goes {', then '.join(told)}."
    return Scene(titled(title, sentence), boards, legend={"current": "where the leg begins"}, columns=in_a_row(boards))


def key_board(grid: Grid, held: int = 0, title: str = "") -> Board:
    """The maze as it is to someone who holds these keys: they are gone from the floor, and their doors open."""
    board = maze_board(grid, title)
    board.marks = [(square, "start") for square in grid.find_all("@")]  # S and G are doors here
    board.labels = {}
    for square in grid.find_all(KEY_MAZE[3:]):
        letter = grid[square]
        have = held & key_bit(letter)
        if letter.isupper() or not have:
            board.marks.append((square, "key" if letter.islower() else "open door" if have else "door"))
            board.labels[square] = letter
    return board


def legs(grid: Grid, squares: list[Square]) -> dict[int, list[Square]]:
    """The part of a route that is walked with each set of keys."""
    found: dict[int, list[Square]] = {}
    for held, here, there in zip(masks_along(grid, squares), squares, squares[1:]):
        found.setdefault(held, [here]).append(there)
    return found


def masks_along(grid: Grid, squares: list[Square]) -> list[int]:
    """The keys held on each square of a route."""
    return list(accumulate((key_bit(grid[s]) if grid[s].islower() else 0 for s in squares), int.__or__))


def key_names(held: int) -> str:
    return ", ".join(letter for letter in ascii_lowercase if held & key_bit(letter)) or "no keys"
