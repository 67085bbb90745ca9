"""Routes, islands and fills at a judge's size, beside the plain searches, tcod and SciPy."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from unittest.mock import patch

import numpy as np

import gridlib
from benchmarks.distances import corridor, open_squares, scattered, tcod_search
from benchmarks.measuring import credited, duration, installed, peak_megabytes, print_table, ratio, timed
from gridlib import limits
from gridlib.grid import Square
from gridlib.waves import Array

SIDE, BREAKING_SIDE = 1000, 200
ROUTE_NOTE = (
    "Four moves, from a corner; the quickest of up to five runs. gridlib starts from a list of strings, and its time "
    "includes reading and checking them. tcod is handed its array ready made, for `dijkstra2d` with `hillclimb2d` "
    "and for `Pathfinder`, which is A* and stops at the goal. *Plain* is gridlib with the arrays switched off, and "
    "must give the same squares. A ratio is that method's time over gridlib's, so below 1 it wins."
)
ISLAND_NOTE = (
    "The quickest of up to five runs. gridlib starts from a list of strings, and `flood_fill` ends with a new Grid. "
    "SciPy's `ndimage.label` is handed its array ready made. A ratio is gridlib's time over SciPy's."
)
BREAKING_NOTE = "Corner to corner. *Plain* is as above, and sits out the large mazes, where it needs gigabytes."


def plainly(function: Callable[..., Any], *args: Any) -> Any:
    with patch.object(limits, "SMALL_GRID", 10**12):
        return function(*args)


def as_rows(is_open: Array) -> list[str]:
    return [row.tobytes().decode() for row in np.where(is_open, ord("."), ord("#")).astype(np.uint8)]


def random_land(side: int, share: float) -> list[str]:
    land = np.random.default_rng(0).random((side, side)) < share
    land[0, 0] = land[-1, -1] = True
    return as_rows(land)


def perfect_maze(side: int) -> list[str]:
    """Passages one square wide, with no loop: each room opens either upwards or to its left."""
    is_open = np.zeros((side, side), bool)
    up = np.random.default_rng(0).random(is_open[2::2, 2::2].shape) < 0.5
    is_open[::2, ::2] = is_open[0] = is_open[:, 0] = True
    is_open[1:-1:2, 2::2], is_open[2::2, 1:-1:2] = up, ~up
    return as_rows(is_open)


def shapes(side: int) -> dict[str, list[str]]:
    r, c = np.indices((side, side))
    return {
        "all land": ["." * side] * side,
        "25% water": scattered(side),
        "41% water, barely joined": random_land(side, 0.59),
        "chessboard": as_rows((r + c) % 2 == 0),
        "corridor": corridor(side),
        "upright corridor": as_rows(open_squares(corridor(side)).T),
        "staircases": as_rows((r + c) % 3 < 2),
        "rings": as_rows(np.minimum(np.minimum(r, c), side - 1 - np.maximum(r, c)) % 2 == 0),
        "maze": perfect_maze(side),
    }


def tcod_descent(is_open: Array, goal: Square) -> int:
    import tcod.path

    return len(tcod.path.hillclimb2d(tcod_search(is_open), goal, True, False)) - 1


def tcod_a_star(is_open: Array, goal: Square) -> int:
    import tcod.path

    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=is_open.view(np.int8), cardinal=1, diagonal=0))
    finder.add_root((0, 0))
    return len(finder.path_to(goal)) - 1


def routes(tcod: bool) -> Iterator[list[str]]:
    maze, winding = scattered(SIDE), corridor(SIDE)
    table = gridlib.distances(maze, (0, 0))
    jobs = [("25% walls", maze, np.argwhere(table == moves)[0]) for moves in (table.max(), SIDE // 10, 10)]
    jobs.append(("corridor", winding, divmod(gridlib.distances(winding, (0, 0)).argmax(), SIDE)))
    for name, rows, (r, c) in jobs:
        goal = int(r), int(c)
        ours, route = timed(gridlib.shortest_route, rows, (0, 0), goal)
        plain, expected = timed(plainly, gridlib.shortest_route, rows, (0, 0), goal)
        theirs = [timed(method, open_squares(rows), goal) for method in (tcod_descent, tcod_a_star) if tcod]
        if not route or route != expected or any(moves != route.cost for _, moves in theirs):
            raise RuntimeError(f"The routes to {goal} differ on the maze '{name}'.")
        others = [text for t in (plain, *(t for t, _ in theirs)) for text in (duration(t), ratio(t / ours))]
        yield [f"{SIDE} x {SIDE}, {name}", f"{route.cost:,}", duration(ours), *others, *[""] * (6 - len(others))]


def islands() -> Iterator[list[str]]:
    from scipy.ndimage import label

    for name, rows in shapes(SIDE).items():
        theirs, (labels, expected) = timed(label, open_squares(rows))
        counting, count = timed(gridlib.count_islands, rows)
        filling, filled = timed(gridlib.flood_fill, rows, (0, 0), "#")
        if count != expected or not np.array_equal(open_squares(list(filled)), labels > 1):
            raise RuntimeError(f"SciPy and gridlib disagree on the land '{name}'.")
        times = [text for t in (counting, filling) for text in (duration(t), ratio(t / theirs))]
        yield [name, f"{count:,}", duration(theirs), *times]


def breaking() -> Iterator[list[str]]:
    for side in (BREAKING_SIDE, SIDE):
        for walls, breaks in [(0.25, 1), (0.5, side // 5), (0.5, side // 4), (0.5, 2 * side)]:
            job = partial(gridlib.through_walls, random_land(side, 1 - walls), (0, 0), (side - 1, side - 1), breaks)
            (ours, route), plain = timed(job), ["", ""]
            if side == BREAKING_SIDE:
                seconds, expected = timed(plainly, job)
                plain = [duration(seconds), ratio(seconds / ours)]
                if route != expected:
                    raise RuntimeError(f"The routes with {breaks} breaks differ.")
            moves, memory = f"{route.cost:,}" if route else "no way", f"{peak_megabytes(job, imports=[]):,.0f} MB"
            yield [f"{side} x {side}, {walls:.0%} walls", f"{breaks:,}", moves, duration(ours), memory, *plain]


def run(options: Namespace) -> None:
    tcod = installed(["tcod.path"])
    header = ["Maze", "Moves", "gridlib", "Plain", "Ratio", "tcod Dijkstra", "Ratio", "tcod A*", "Ratio"]
    print_table("Shortest routes", header, routes(bool(tcod)), f"{ROUTE_NOTE} {credited(tcod)}")
    if scipy := installed(["scipy.ndimage"]):
        header = ["Land", "Islands", "SciPy", "count_islands", "Ratio", "flood_fill", "Ratio"]
        print_table(f"Islands and fills, {SIDE} x {SIDE}", header, islands(), f"{ISLAND_NOTE} {credited(scipy)}")
    header = ["Maze", "Breaks", "Moves", "through_walls", "Memory", "Plain", "Ratio"]
    print_table("Through the walls", header, breaking(), BREAKING_NOTE)
