"""What the exercises on mazes share: the helper that their solutions use, random inputs, and a judge of paths."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, with_squares_moved
from gridcourse.pictures.words import counted
from gridlib.grid import Square

FOUR = [(-1, 0), (0, 1), (1, 0), (0, -1)]
# (grid, start, goal) for which row -1, or column -1, would be a short cut.
OFF_THE_EDGE: list[Args] = [
    ([".#.", ".#.", ".#.", ".#.", "..."], (0, 0), (0, 2)),
    ([".....", "####.", "....."], (0, 0), (2, 0)),
]


def neighbours(grid: list[str], square: Square, moves: Iterable[Square] = FOUR, blocked: str = "#") -> list[Square]:
    r, c = square
    found = []
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        if 0 <= nr < len(grid) and 0 <= nc < len(grid[0]) and grid[nr][nc] not in blocked:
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


def big_maze(chance: Random, squares: int = 0, side: int = 20, characters: str = ".....#") -> Args:
    """Square, long or tall, and sometimes in lanes that make paths long. The first two squares are far apart."""
    shapes = [(side, side), (side, side // 2), (chance.randint(1, 3), 4 * side)]
    height, width = chance.sample(chance.choice(shapes), 2)
    in_lanes = chance.random() < 0.3 or min(height, width) < 4
    rows = [chance.choices(characters.replace("#", "") if in_lanes else characters, k=width) for _ in range(height)]
    for r in range(2, height - 1, 3) if in_lanes and "#" in characters else ():
        rows[r] = ["#"] * width
        rows[r][chance.choice([0, -1])] = "."
    places = [(chance.randrange(height), chance.randrange(width)) for _ in range(squares + 3 * (squares > 1))]
    if squares > 1:
        places[:2] = chance.sample([min(places), max(places)], 2)
    for r, c in places:
        rows[r][c] = "."
    return (["".join(row) for row in rows], *places[:squares])


def every_grid(characters: str, most: int, widest: int = 6) -> Iterator[list[str]]:
    """All the grids of at most this many squares.

    >>> list(every_grid(".", 2))
    [['.'], ['..'], ['.', '.']]
    """
    for height in range(1, most + 1):
        for width in range(1, min(widest, most // height) + 1):
            for cells in product(characters, repeat=height * width):
                yield ["".join(cells[r * width : (r + 1) * width]) for r in range(height)]


def every_maze(squares: int, most: int = 4, characters: str = ".#") -> Iterator[Args]:
    """Each of those grids, with each choice of this many open squares."""
    for grid in every_grid(characters, most):
        spaces = [(r, c) for r, row in enumerate(grid) for c, character in enumerate(row) if character == "."]
        yield from ((grid, *chosen) for chosen in product(spaces, repeat=squares))


def every_way_round(*puzzles: Args) -> list[Args]:
    """Each puzzle and its three quarter turns, so that a bug in one direction of movement shows."""
    found = []
    for args in puzzles:
        for _ in range(4):
            found.append(args)
            grid, last = args[0], len(args[0]) - 1
            turned = ["".join(column) for column in zip(*reversed(grid))]
            args = turned, *with_squares_moved(args[1:], lambda r, c, last=last: (c, last - r))
    return found


def room(side: int) -> list[str]:
    return ["." * side] * side


def winding(side: int, path: str = ".", bank: str = "#") -> list[str]:
    """One path, a square wide, that runs to and fro from (0, 0). It covers about half of the squares.

    >>> winding(3)
    ['...', '##.', '...']
    """
    bends = [bank * (side - 1) + path, path + bank * (side - 1)]
    return [bends[r // 2 % 2] if r % 2 else path * side for r in range(side)]


def long_walk() -> Args:
    """(grid, start, goal) with a shortest path of 10,366 moves, which is beyond the usual stand-ins for infinity."""
    return winding(143), (0, 0), (142, 0)


def back_door(depth: int = 26, floor: str = ".") -> Args:
    """(grid, start, goal), `5 * depth` moves apart. The only door of a room is on the side away from the goal.

    So a search that keeps only the squares that look nearest to the goal misses the shortest path.

    >>> back_door(2)
    (['.....', '.###.', '.#.#.', '.#.#.', '.....'], (2, 2), (0, 2))
    """
    side, half = 2 * depth + 1, "#" * (depth - 1)
    walls = [f"{half}#{half}", *["#" + "." * (side - 4) + "#"] * (side - 4), f"{half}.{half}"]
    grid = ["." * side, *(f".{row}." for row in walls), "." * side]
    return [row.replace(".", floor) for row in grid], (depth, depth), (0, depth)


def route_fault(args: Args, route: Any, expected: Any, onward: Callable[..., list[Square]] = neighbours) -> str | None:
    """Accepts any shortest path for (grid, start, goal), and None where there is none."""
    grid, start, goal = args[:3]
    if expected is None:
        return None if route is None else "There is no path to the goal here, so the answer is `None`."
    if route is None:
        return f"It returned `None`, but there is a path of {counted(len(expected) - 1, 'move')}."
    squares = [(r, c) for r, c in route]
    if squares[:1] != [start] or squares[-1:] != [goal]:
        return f"Your path, `{squares[:30]}`, must begin with the start, {start}, and end with the goal, {goal}."
    for here, there in zip(squares, squares[1:]):
        if there not in onward(grid, here):
            return f"Your path goes from {here} to {there}, which is not a legal move."
    if len(squares) > len(expected):
        return f"Your path takes {counted(len(squares) - 1, 'move')}, and the shortest takes {len(expected) - 1}."
    return None
