"""What the exercises on mazes share: the helper that their solutions use, random inputs, and a judge of routes."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from gridlib.engine.checker.arguments import Args
from gridlib.grid import Square

FOUR = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def neighbours(grid: list[str], square: Square, moves: Iterable[Square] = FOUR) -> list[Square]:
    r, c = square
    found = []
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc] != "#":
            found.append((nr, nc))
    return found


def random_maze(chance: Random, squares: int = 0, side: int = 6, characters: str = "...#") -> Args:
    """A small grid, and after it this many squares that are open."""
    height, width = chance.randint(2, side), chance.randint(2, side)
    rows = [chance.choices(characters, k=width) for _ in range(height)]
    chosen = [(chance.randrange(height), chance.randrange(width)) for _ in range(squares)]
    for r, c in chosen:
        rows[r][c] = "."
    return (["".join(row) for row in rows], *chosen)


def room(side: int) -> list[str]:
    return ["." * side] * side


def route_fault(args: Args, route: Any, expected: Any, onward: Callable[..., list[Square]] = neighbours) -> str | None:
    """Accepts any shortest route for (grid, start, goal), and None where there is no way."""
    grid, start, goal = args[:3]
    if expected is None:
        return None if route is None else "There is no way to the goal here, so the answer is `None`."
    if route is None:
        return f"It returned `None`, but there is a route of {len(expected) - 1} moves."
    squares = [(r, c) for r, c in route]
    if squares[:1] != [start] or squares[-1:] != [goal]:
        return f"Your route, `{squares[:30]}`, must begin with the start, {start}, and end with the goal, {goal}."
    for here, there in zip(squares, squares[1:]):
        if there not in onward(grid, here):
            return f"Your route goes from {here} to {there}, which is not a legal move."
    if len(squares) > len(expected):
        return f"Your route takes {len(squares) - 1} moves, and {len(expected) - 1} are enough."
    return None
