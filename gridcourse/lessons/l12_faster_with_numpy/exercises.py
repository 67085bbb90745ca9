"""Exercises of lesson 12, Faster with NumPy."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

import numpy as np

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Mistake
from gridcourse.lessons.shared.array_exercises import loop_over
from gridcourse.lessons.shared.maze_answer_pictures import table_picture
from gridcourse.lessons.shared.maze_exercises import big_maze, every_maze, neighbours, random_maze, room
from gridcourse.pictures.parts import Board
from gridlib import EIGHT, FOUR, distances
from gridlib.grid import Square
from gridlib.waves import Array


def bfs(grid: list[str], start: Square) -> dict[Square, int]:
    distance = {start: 0}
    queue = deque([start])
    while queue:
        square = queue.popleft()
        for neighbour in neighbours(grid, square):
            if neighbour not in distance:
                distance[neighbour] = distance[square] + 1
                queue.append(neighbour)
    return distance


def squares_per_wave(grid: list[str], start: Square) -> list[int]:
    distance = bfs(grid, start)
    # Gap: a zero for each level, from 0 to the largest distance.
    sizes = [0] * (max(distance.values()) + 1)
    for moves in distance.values():
        # Gap: count this square in its level.
        sizes[moves] += 1
    return sizes


SQUARES_PER_WAVE = Exercise(
    reference=squares_per_wave,
    title="How large is each level?",
    section="The plain search",
    edges=[(["."], (0, 0)), ([".."], (0, 1)), ([".#."], (0, 0))],
    traps=[(room(3), (0, 0)), (room(3), (1, 1)), (["...", "##.", "..."], (0, 0))],
    random=partial(random_maze, squares=1),
    randoms=100,
    large=lambda: (room(50), (0, 0)),
    hard=lambda: [(["." * 10_001], (0, 0))],
    big=partial(big_maze, squares=1),
    bigs=8,
    hints=[
        "`bfs(grid, start)` gives a dict from each square to its distance. You need only its `.values()`.",
        "Make a list of zeros, one for each distance from 0 to the largest. Each square adds 1 to one entry.",
    ],
    explanation="A level is all the squares at one distance, so counting each distance gives the size of its level. "
    "The list is one longer than the largest distance, because the start is level 0.",
)


def count_near(distances: Array, moves: int) -> int:
    # Gap: an array that is True for each square that can be reached, and is near enough.
    is_near = (distances >= 0) & (distances <= moves)
    # Gap: how many entries are True.
    return int(is_near.sum())


def _some_distances(chance: Random, count: int, most: int) -> Args:
    return np.array(chance.choices(range(-1, most), k=count)), chance.randint(0, most)


def _fewer_distances(args: Args) -> Iterator[Args]:
    distances, moves = args
    if len(distances) > 1:
        yield from ((half, moves) for half in np.array_split(distances, 2))


COUNT_NEAR = Exercise(
    reference=count_near,
    title="Count without a loop",
    section="Arrays",
    edges=[(np.array([0]), 0), (np.array([-1]), 0), (np.array([0, 1]), 0), (np.array([0, 1]), 1)],
    traps=[(np.array([0, 1, -1, 2, 3]), 2), (np.array([2, 1, 0, 1, 2]), 5)],
    random=lambda chance: _some_distances(chance, chance.randint(1, 8), 6),
    randoms=60,
    large=lambda: (np.arange(100_000) % 500 - 1, 400),
    hard=lambda: [(np.array([0, -1, far - 1, far, far + 1]), far) for far in (1000, 100_000, 2 * 10**9)],
    big=lambda chance: _some_distances(chance, 1000, 300),
    bigs=5,
    shrink=_fewer_distances,
    may_change_input=True,
    mistakes=[loop_over("distances", lambda: _some_distances(Random(0), 2000, 50), 2000)],
    hints=[
        "`distances <= moves` is an array of True and False, and `.sum()` counts the Trues. What does it say of -1?",
        "You need two tests. Put each in brackets, and join them with `&`.",
    ],
    explanation="Each test gives an array of True and False, and `&` leaves True where both are. "
    "The first test is needed because -1 is less than any number of moves.",
)


def king_level(level: Array, free: Array, width: int) -> Array:
    parts = []
    # Gap: a list of the offsets of the king's eight moves.
    offsets = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1]
    for offset in offsets:
        near = level + offset
        # Gap: those of them that are free.
        near = near[free[near]]
        # Gap: record them as visited, so that no later move lists them again.
        free[near] = False
        parts.append(near)
    return np.concatenate(parts)


def _fenced(rows: list[str]) -> Args:
    """The arguments for a maze in which `o` marks the squares of the level."""
    squares = np.pad(np.array([list(row) for row in rows]), 1, constant_values="#")
    return np.flatnonzero(squares == "o"), (squares == ".").flatten(), squares.shape[1]


def _some_level(chance: Random, side: int) -> Args:
    rows = random_maze(chance, 0, side, "....#o")[0]
    return _fenced(rows if "o" in "".join(rows) else ["o" + rows[0][1:], *rows[1:]])


def _smaller_levels(args: Args) -> Iterator[Args]:
    level, free, width = args
    if len(level) > 1:
        yield from ((half, free, width) for half in np.array_split(level, 2))


def _level_fault(args: Args, answer: Any, expected: Any) -> str | None:
    found, right = Counter(answer), set(expected)
    for square, copies in found.items():
        if square not in right:
            return f"It lists {square}, which is not a free square one move from the level."
        if copies > 1:
            return f"It lists square {square} more than once."
    missing = right - found.keys()
    return f"It leaves out square {min(missing)}, which is free and one move from the level." if missing else None


def _level_picture(args: Args, answer: Any) -> Board:
    level, free, width = args
    board = Board(len(free) // width, width)
    board.labels = {divmod(n, width): str(n) for n in range(len(free))}
    board.fills = {divmod(n, width): "wall" for n in range(len(free)) if not free[n]}
    board.fills |= {divmod(n, width): "frontier" for n in level.tolist()}
    board.marks = [(divmod(n, width), "neighbour") for n in range(len(free)) if n in answer]
    return board


KING_LEVEL = Exercise(
    reference=king_level,
    title="A king's next level",
    section="A whole level at a time",
    starter='''def king_level(level, free, width):
    """The free squares one king's move from this level, each once."""
    parts = []
    # Gap 1: a list of the offsets of the king's eight moves.
    offsets = ...
    for offset in offsets:
        near = level + offset
        # Gap 2: those of them that are free.
        near = ...
        # Gap 3: record them as visited, so that no later move lists them again.
        ...
        parts.append(near)
    return np.concatenate(parts)''',
    edges=[_fenced(rows) for rows in (["o"], ["o."], ["o", "."], ["o#", "#."])],
    traps=[_fenced(rows) for rows in (["o.o"], ["...", ".o.", "..."], ["oo", ".."])],
    random=partial(_some_level, side=4),
    randoms=60,
    large=lambda: _fenced(["o..." * 75] * 300),
    big=partial(_some_level, side=40),
    bigs=5,
    judge=_level_fault,
    picture=_level_picture,
    legend={"frontier": "the level", "wall": "not free", "neighbour": "the next level"},
    shrink=_smaller_levels,
    may_change_input=True,
    hints=[
        "One row down adds `width`, and one column right adds 1. A diagonal move does both.",
        "The other two gaps are as in `next_level`: keep `near[free[near]]`, and set `free` to False there.",
    ],
    explanation="A move of `dr` rows and `dc` columns has the offset `dr * width + dc`. "
    "A king goes only one row and one column, "
    "so a fence one square thick still stops every move off the edge.",
)


JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def knight_level(level: Array, free: Array, width: int) -> Array:
    parts = []
    for dr, dc in JUMPS:
        near = level + (dr * width + dc)
        near = near[free[near]]
        free[near] = False
        parts.append(near)
    return np.concatenate(parts)


def knight_waves(grid: list[str], start: Square) -> Array:
    is_open = np.array([list(row) for row in grid]) != "#"
    # Gap: the maze inside a fence that a knight cannot jump.
    fenced = np.pad(is_open, 2)
    free, width = fenced.flatten(), len(fenced[0])
    table = np.full(len(free), -1)
    # Gap: the flat index of the start, allowing for the fence.
    first = (start[0] + 2) * width + (start[1] + 2)
    level, distance = np.array([first]), 0
    free[level] = False
    while len(level) > 0:
        table[level] = distance
        level = knight_level(level, free, width)
        distance += 1
    # Gap: the table in rows again, without the fence.
    return table.reshape(len(fenced), width)[2:-2, 2:-2]


def _fence_too_thin(evidence: Evidence) -> bool:
    """It steps off the array or wraps round, and is right once the grid brings two rings of walls of its own."""

    def cured(grid: list[str], start: Square) -> bool:
        fence = ["#" * (len(grid[0]) + 4)] * 2
        return evidence.attempt((fence + [f"##{row}##" for row in grid] + fence, (start[0] + 2, start[1] + 2))).right

    trials = [*evidence.failures[:12], *evidence.trials[-8:]]
    return bool(evidence.failures) and all(cured(*trial.args) for trial in trials)


KNIGHT_WAVES = Exercise(
    reference=knight_waves,
    title="A knight's levels",
    section="A whole level at a time",
    edges=[(["."], (0, 0)), (["...."], (0, 1)), (["...", "..."], (0, 0)), (["..", "##", ".."], (2, 1))],
    traps=[(room(3), (0, 0)), (room(4), (3, 3)), (["....."] * 2, (0, 4)), ([".#.", "##.", "..#"], (0, 0))],
    tiny=lambda: every_maze(1, 6, "."),
    random=lambda chance: random_maze(chance, 1, side=7, characters=".....#"),
    randoms=200,
    large=lambda: (room(200), (0, 0)),
    slack=35,  # enough to read the grid square by square, and not to search it so
    hard=lambda: [(["." * 10_010, "#" * 10_010, "." * 10_010], (0, 0))],  # a level for each column
    big=partial(big_maze, squares=1),
    bigs=12,
    picture=table_picture,
    mistakes=[
        Mistake(
            "not-a-knight",
            "Your answers are exactly those of a search that steps to adjacent squares. A knight has eight jumps, "
            "and each is one offset: `dr * width + dc`.",
            like=[partial(distances, moves=FOUR), partial(distances, moves=EIGHT)],
        ),
        Mistake(
            "fence-too-thin",
            "With two rings of walls added round the grid, your code gave the right answer on inputs where it had "
            "failed. So look at the jumps that leave the grid. A knight can go two squares past the edge.",
            sign=_fence_too_thin,
        ),
        loop_over("squares", lambda: (room(60), (0, 0)), 3 * 60 * 60),
    ],
    hints=[
        "Begin from `flattened`, `king_level`, `flat_distances` and `array_bfs`. A jump has an offset, as a step does.",
        "Put a knight on the edge of the numbered picture and jump two columns outward. Where does that number lie?",
        "Use `np.pad(is_open, 2)`. The start moves two rows and two columns, and `[2:-2, 2:-2]` cuts the fence off.",
    ],
    explanation="A jump is an offset like any other move. The fence must be as thick as the longest step, and the "
    "start and the final cut must allow for it. A knight's levels are large, so arrays suit it well.",
)


EXERCISES = [SQUARES_PER_WAVE, COUNT_NEAR, KING_LEVEL, KNIGHT_WAVES]
