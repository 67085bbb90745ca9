"""Each public function at its stated limit, or at the largest usual size if it has none, under a memory cap."""

import multiprocessing
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import gridlib
from benchmarks.distances import scattered
from benchmarks.measuring import duration, print_table
from benchmarks.routes import random_land
from gridlib import draw, shed, wall
from gridlib.shed import rows, subsets
from gridlib.wall import Wall

CAP = 3 * 10**9  # bytes of address space
NOTE = (
    f"One run each, in a fresh process that may map {CAP // 10**9} GB. Time is the processor's, and leaves out making "
    "the input. Memory is the peak of the whole process, input included. A picture is drawn as a notebook draws it."
)


def shown(picture: Callable[..., draw.Scene], *args: Any) -> object:
    return picture(*args)._repr_mimebundle_()


def across(search: Callable[..., object], grid: list[str], *more: Any) -> Callable[[], object]:
    return partial(search, grid, (0, 0), (len(grid) - 1, len(grid) - 1), *more)


def hall(side: int) -> list[str]:
    return ["." * side] * side


def holed(width: int, height: int) -> Wall:
    return Wall.random(width, height, width * height // 20)


def solid(side: int) -> tuple[Wall, list[tuple[int, int, int]]]:
    return holed(side, side), [(r, c, 1) for r in range(side) for c in range(side)]


def measured_maze(side: int) -> Callable[[], object]:
    return partial(shown, draw.maze, grid := scattered(side), gridlib.distances(grid, (0, 0)))


KEYS = [".".join(row) for row in ("abcde.f", "g.....h", "i.j.k.l", "m.....n", "opqrstu", ".vwxyz.")]
# Each makes its input, and returns the call that is to be timed.
JOBS: dict[str, Callable[[], Callable[[], object]]] = {
    "distances, 5000 x 5000": lambda: partial(gridlib.distances, scattered(5000), (0, 0)),
    "shortest_route, 5000 x 5000": lambda: across(gridlib.shortest_route, hall(5000)),
    "count_islands, 5000 x 5000": lambda: partial(gridlib.count_islands, random_land(5000, 0.59)),
    "flood_fill, 5000 x 5000": lambda: partial(gridlib.flood_fill, random_land(5000, 0.59), (0, 0), "o"),
    "through_walls, 5000 x 5000, half walls, 10,000 breaks": lambda: across(
        gridlib.through_walls, random_land(5000, 0.5), 10_000
    ),
    "through_walls, 2000 x 2000, half walls, 280 breaks": lambda: across(
        gridlib.through_walls, random_land(2000, 0.5), 280
    ),
    "cheapest_route, 2000 x 2000": lambda: across(gridlib.cheapest_route, hall(2000)),
    "facing_route, 1000 x 1000": lambda: across(gridlib.facing_route, hall(1000)),
    "collect_keys, 26 keys": lambda: partial(gridlib.collect_keys, KEYS, (1, 1)),
    "shed.best_loading, 316 x 316": lambda: partial(
        shed.best_loading, [row.replace("#", "x") for row in random_land(316, 0.9)]
    ),
    "shed.subsets.best_masks, 64 x 22": lambda: partial(subsets.best_masks, ["." * 22] * 64),
    "shed.rows.loadings, 24 slots": lambda: partial(rows.loadings, "." * 24),
    "Wall.random, 1000 x 1000, all holes": lambda: partial(Wall.random, 1000, 1000, 10**6),
    "wall.problems, 1,000,000 bricks": lambda: partial(wall.problems, *solid(1000)),
    "wall.exact, 17 x 40": lambda: partial(wall.exact, Wall.random(17, 40, 100)),
    "wall.beam_search, 60 x 40, width 62,500": lambda: partial(wall.beam_search, holed(60, 40), 62_500),
    "wall.beam_search, 1000 x 500, width 1": lambda: partial(wall.beam_search, holed(1000, 500), 1),
    "wall.solve, 60 x 40, width 133,333": lambda: partial(wall.solve, holed(60, 40), 133_333),
    "wall.solve, 200 x 200": lambda: partial(wall.solve, holed(200, 200)),
    "wall.solve, 1000 x 8": lambda: partial(wall.solve, holed(1000, 8)),
    "wall.lower_bound, 300 x 200, effort 2": lambda: partial(wall.lower_bound, holed(300, 200), 2),
    "wall.prove, 64 x 100, effort 400": lambda: partial(wall.prove, holed(64, 100), 400),
    "draw.maze, 1000 x 1000": lambda: partial(shown, draw.maze, scattered(1000)),
    "draw.maze, 1000 x 1000, with distances": lambda: measured_maze(1000),
    "draw.maze, 2000 x 2000, with distances": lambda: measured_maze(2000),
    "draw.maze, 500,000 arrows": lambda: partial(
        shown, partial(draw.maze, parents={(r, c + 1): (r, c) for r in range(1000) for c in range(500)}), hall(1000)
    ),
    "draw.shed, 500,000 tiles, all clashing": lambda: partial(shown, draw.shed, ["o" * 1000] * 500),
    "draw.wall, 1,000,000 bricks": lambda: partial(shown, draw.wall, *solid(1000)),
    "draw.chart, 2,000,000 points": lambda: partial(
        shown, draw.chart, range(2_000_000), {"y": [x * x % 1009 for x in range(2_000_000)]}, "x", "y"
    ),
}


def capped(name: str) -> list[str]:
    import resource  # which Windows lacks

    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    call, outcome = JOBS[name](), "done"
    began = time.process_time()
    try:
        call()
    except gridlib.InputError:
        outcome = "refused"
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return [name, outcome, duration(time.process_time() - began), f"{kilobytes / 1000:,.0f} MB"]


def tried(names: list[str]) -> Iterator[list[str]]:
    for name in names:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            yield pool.submit(capped, name).result()


def run(options: Namespace) -> None:
    print_table("At the limits", ["Call", "Outcome", "Time", "Memory"], tried(list(JOBS)), NOTE)
