"""The stretch exercise of lesson 03b: the first day on which land joins two shores."""

from collections.abc import Iterable
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Mistake, too_slow
from gridcourse.lessons.l03b_land_that_arrives.union_find import find, touching, union
from gridcourse.lessons.shared.land_and_water import sea_board
from gridcourse.lessons.shared.maze_exercises import FOUR
from gridcourse.lessons.shared.patches import patch
from gridcourse.pictures.parts import Board
from gridlib.grid import Grid, Square
from gridlib.moves import EIGHT


def first_crossing(height: int, width: int, arrivals: list[Square]) -> int:
    parent: dict[Any, Any] = {"west": "west", "east": "east"}  # each shore is one more piece of land
    size: dict[Any, int] = {"west": 1, "east": 1}
    for i in range(len(arrivals)):
        new = arrivals[i]
        parent[new], size[new] = new, 1
        for neighbour in touching(new, parent):
            union(neighbour, new, parent, size)
        if new[1] == 0:
            # Gap: this square touches the west shore.
            union("west", new, parent, size)
        # Gap: whether it touches the east shore.
        if new[1] == width - 1:
            union("east", new, parent, size)
        # Gap: whether one can now walk from shore to shore.
        if find("west", parent) == find("east", parent):
            return i + 1
    return -1


def _by_filling(height: int, width: int, arrivals: list[Square], moves: Iterable[Square] = FOUR) -> int:
    for day, square in enumerate(arrivals, 1):
        if {0, width - 1} <= {c for _, c in patch(set(arrivals[:day]), square, moves)}:
            return day
    return -1


def _random_strait(chance: Random, side: int = 5) -> Args:
    height, width = chance.randint(1, side), chance.randint(1, side)
    squares = [(r, c) for r in range(height) for c in range(width)]
    return height, width, chance.sample(squares, chance.randint(len(squares) // 2, len(squares)))


def _large_strait() -> Args:
    """One column in the middle stays water to the last, so a search from either shore has far to go each day."""
    squares = [(r, c) for r in range(40) for c in range(41) if c != 20]
    Random(0).shuffle(squares)
    return 40, 41, [*squares, (7, 20)]


def _picture(args: Args, answer: Any) -> Board:
    """The map on the day named, with the day on which each square arrived."""
    height, width, arrivals = args
    land = arrivals if answer == -1 else arrivals[: max(0, answer)]
    board = sea_board(Grid(["#" * width] * height).painted(land, "."))
    board.labels = {square: str(day) for day, square in enumerate(land, 1)}
    board.numbered = True
    return board


def _late_crossing() -> Args:
    """Over 10,000 squares arrive that touch no other. Then the gaps in the top row are filled."""
    apart = [(r, c) for r in range(143) for c in range(r % 2, 143, 2)]
    return 143, 143, apart + [(0, c) for c in range(1, 143, 2)]


FIRST_CROSSING = Exercise(
    reference=first_crossing,
    title="The first crossing",
    section="Find and union",
    edges=[(1, 1, [(0, 0)]), (2, 2, []), (1, 3, [(0, 0), (0, 2)]), (3, 1, [(1, 0), (0, 0)])],
    traps=[
        (1, 3, [(0, 0), (0, 2), (0, 1)]),
        (2, 2, [(0, 0), (1, 1), (1, 0)]),
        (3, 2, [(0, 0), (1, 0), (2, 0), (2, 1)]),
    ],
    tiny=lambda: ((2, 2, list(days)) for n in range(5) for days in permutations(product(range(2), range(2)), n)),
    random=_random_strait,
    large=_large_strait,
    hard=lambda: [_late_crossing()],
    big=partial(_random_strait, side=16),
    picture=_picture,
    valid=lambda height, width, arrivals: min(height, width) > 0 and all(r < height and c < width for r, c in arrivals),
    mistakes=[
        Mistake(
            "rows-columns-swapped",
            "Your answers are exactly those for a crossing from the top row to the bottom row. The shores are the "
            "first and the last column.",
            like=[lambda height, width, arrivals: first_crossing(width, height, [(c, r) for r, c in arrivals])],
        ),
        Mistake(
            "islands-joined-diagonally",
            "Your answers are exactly those for land that is joined at corners too. It is joined only up, down, left "
            "and right.",
            like=[partial(_by_filling, moves=EIGHT)],
        ),
        too_slow(
            "too-slow",
            "There are 1,600 days in the largest input, and each has time for only a few calls of `find`.",
        ),
    ],
    hints=[
        "Two squares are on one island when `find` gives the same root. But there are many pairs to ask about.",
        'A key of `parent` need not be a square. Begin with two extra pieces of land, "west" and "east".',
        "Merge each square of column 0 with the one, and each of the last column with the other. Compare their roots.",
    ],
    explanation="Each shore is treated as a piece of land that touches a whole column. There is a crossing exactly "
    "when the two shores have the same root, so each day costs a few unions and one comparison.",
)
