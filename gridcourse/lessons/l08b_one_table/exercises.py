"""Exercises of lesson 08b, One table."""

import math
from itertools import product
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Mistake, too_slow
from gridcourse.lessons.shared.bookings import booked_stages
from gridcourse.lessons.shared.listed_loadings import listing_picture
from gridcourse.lessons.shared.maze_exercises import every_grid
from gridcourse.lessons.shared.shed_exercises import every_shelf, legal, random_shelf
from gridcourse.pictures.parts import Board
from gridcourse.pictures.shelves import masks_board


def diagonal_paths(grid: list[str]) -> int:
    table = [[0] * len(row) for row in grid]
    # Gap: the base case.
    table[0][0] = 1
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if (r, c) != (0, 0) and grid[r][c] != "#":
                above = table[r - 1][c] if r > 0 else 0
                left = table[r][c - 1] if c > 0 else 0
                # Gap: the entry that a diagonal move comes from, or 0 if that is outside the park.
                diagonal = table[r - 1][c - 1] if r > 0 and c > 0 else 0
                table[r][c] = above + left + diagonal
    # Gap: the entry that is the answer.
    return table[-1][-1]


def _ends_open(grid: list[str]) -> bool:
    return grid[0][0] == grid[-1][-1] == "."


def _park(chance: Random, most: int) -> Args:
    width = chance.randint(2, most)
    rows = [chance.choices(".....#", k=width) for _ in range(chance.randint(2, most))]
    rows[0][0] = rows[-1][-1] = "."
    return (["".join(row) for row in rows],)


BRUTE_FORCE = too_slow("brute-force", "One entry for each square is enough, if each entry is worked out only once.")

DIAGONAL_PATHS = Exercise(
    reference=diagonal_paths,
    title="A third move",
    section="The recipe",
    starter='''def diagonal_paths(grid):
    """How many paths lead from corner to corner, by moves right, down, or diagonally right and down."""
    table = [[0] * len(row) for row in grid]
    # Gap 1: the base case.
    table[0][0] = ...
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if (r, c) != (0, 0) and grid[r][c] != "#":
                above = table[r - 1][c] if r > 0 else 0
                left = table[r][c - 1] if c > 0 else 0
                # Gap 2: the entry that a diagonal move comes from, or 0 if that is outside the park.
                diagonal = ...
                table[r][c] = above + left + diagonal
    # Gap 3: the entry that is the answer.
    return ...''',
    edges=[(["."],), ([".."],), ([".", "."],), (["..", ".."],)],
    traps=[([".#", "#."],), ([".#."],), (["...", "...", "..."],), (["...", ".#.", "..."],)],
    tiny=lambda: ((grid,) for grid in every_grid(".#", 6) if _ends_open(grid)),
    random=lambda chance: _park(chance, 5),
    randoms=100,
    large=lambda: (["." * 30] * 30,),
    big=lambda chance: _park(chance, 20),
    bigs=10,
    valid=_ends_open,
    mistakes=[BRUTE_FORCE],
    hints=[
        "One path reaches the start: the path with no moves. The answer is the entry of the bottom right square.",
        "A diagonal move into `(r, c)` comes from `(r - 1, c - 1)`. That is in the park only if `r > 0 and c > 0`.",
        "Test before you read: with `r` at 0, `table[r - 1]` would quietly give the bottom row.",
    ],
    explanation="A new kind of move is one more transition, so the recurrence gains one term. The entry that it reads "
    "is in the row above, so filling row by row still fills every entry before it is read.",
)


def count_loadings(shelf: str) -> int:
    # Gap: the base case. How many loadings so far end in an empty slot, and how many in a tile?
    empty, filled = 1, 0
    for slot in shelf:
        if slot == ".":
            # Gap: the two counts after a sound slot.
            empty, filled = empty + filled, empty
        else:
            # Gap: the two counts after a warped slot.
            empty, filled = empty + filled, 0
    return empty + filled


def _count_picture(args: Args, answer: Any) -> Board:
    (shelf,) = args
    if answer == count_loadings(shelf) and len(shelf) <= 10:
        return listing_picture(shelf, legal(shelf))
    return masks_board(shelf, [0])


COUNT_LOADINGS = Exercise(
    reference=count_loadings,
    title="Count without listing",
    section="One line, one bit",
    edges=[(".",), ("x",), ("..",), ("xx",)],
    traps=[("...",), (".x.",), ("x..",), ("..x",), ("..xx...",)],
    tiny=lambda: zip(every_shelf(7)),
    random=lambda chance: (random_shelf(chance, chance.randint(2, 9)),),
    large=lambda: ("." * 70 + "x" + "." * 29,),
    big=lambda chance: (random_shelf(chance, chance.randint(10, 100), ".......x"),),
    picture=_count_picture,
    mistakes=[
        Mistake(
            "warped-skipped",
            "Your answers are exactly those for the shelf with its warped slots cut out, so that the slots on either "
            "side become neighbours. A warped slot is an empty slot: after it, every loading so far ends empty.",
            like=[lambda shelf: count_loadings(shelf.replace("x", ""))],
        ),
        too_slow(
            "brute-force",
            "Two counts for each slot are enough: the loadings that end empty, and those that end in a tile.",
        ),
    ],
    hints=[
        "Walk along the shelf with two numbers, as for the stages. This time they are counts, not fees.",
        "Any loading so far can be followed by an empty slot. Which can be followed by a tile?",
        "Where the stages took the larger of two numbers, add them. Before the first slot there is one loading.",
    ],
    explanation="The state is the same bit: whether the last slot holds a tile. Two ways into one state are added, "
    "where the stages kept the better of them. A warped slot can only be empty.",
)


def richest_route(grid: list[str]) -> float:
    table = [[-math.inf] * len(row) for row in grid]  # -inf until a path is known to reach the square
    # Gap: the base case.
    table[0][0] = int(grid[0][0])
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if (r, c) != (0, 0) and grid[r][c] != "#":
                above = table[r - 1][c] if r > 0 else -math.inf
                left = table[r][c - 1] if c > 0 else -math.inf
                # Gap: the recurrence.
                table[r][c] = max(above, left) + int(grid[r][c])
    # Gap: the answer, or -1 if no path reaches the last square.
    return max(table[-1][-1], -1)


def _corners_open(grid: list[str]) -> bool:
    return (grid[0][0] + grid[-1][-1]).isdigit() and "." not in "".join(grid)


def _coins(chance: Random, height: int, width: int, walls: int) -> Args:
    rows = [chance.choices("0123456789" + "#" * walls, k=width) for _ in range(height)]
    rows[0][0], rows[-1][-1] = chance.choices("0123456789", k=2)
    return (["".join(row) for row in rows],)


RICHEST_ROUTE = Exercise(
    reference=richest_route,
    title="The richest path, from a blank cell",
    section="The quickest path",
    edges=[(["0"],), (["7"],), (["12"],), (["1", "2"],), (["1#", "#1"],), (["00", "00"],)],
    traps=[(["1#9", "111"],), (["11", "#1", "91"],), (["121", "111", "911"],), (["0#0"],), (["0", "#", "0"],)],
    tiny=lambda: ((grid,) for grid in every_grid("02#", 4) if _corners_open(grid)),
    random=lambda chance: _coins(chance, chance.randint(2, 5), chance.randint(2, 5), 2),
    large=lambda: _coins(Random(8), 30, 30, 0),
    big=lambda chance: _coins(chance, chance.randint(2, 20), chance.randint(2, 20), 1),
    valid=_corners_open,
    # A rich square that no path reaches, a total over a thousand, and coins that only the poorest start leads to.
    hard=lambda: [
        (["0#" + "9" * 130, "0" * 132],),
        (["0#" + "9" * 130, "#" * 131 + "0"],),
        (["9" * 130],),
        (["0" + "1" * 39, *["0" + "1" * 38 + "0"] * 37, "0" + "#" * 38 + "0", "9" * 40],),
    ],
    mistakes=[BRUTE_FORCE],
    hints=[
        "The subproblem: `table[r][c]` is the most coins on any path from the start to `(r, c)`. Fill it row by row.",
        "An entry is the larger of the entries above it and to its left, plus the square's own coins.",
        "A square that no path reaches must not look like one reached with 0 coins. Start every entry at `-inf`.",
    ],
    explanation="This is the table of minutes with `max` for `min`. A path may collect 0 coins, so 0 cannot also "
    "mean that there is no path. `-inf` does: it loses every `max`, and stays `-inf` when coins are added to it.",
)


def best_in_line(fees: list[int]) -> int:
    free, booked = 0, 0
    for fee in fees:
        free, booked = max(free, booked), free + fee
    return max(free, booked)


def ring_of_stages(fees: list[int]) -> int:
    # Gap: the best total if stage 0 is free. The other stages then form a line.
    first_free = best_in_line(fees[1:])
    # Gap: the best total if stage 0 is booked. Both of its neighbours must stay free.
    first_booked = fees[0] + best_in_line(fees[2:-1])
    return max(first_free, first_booked)


def _ring_picture(args: Args, answer: Any) -> Board:
    """The ring cut open, with stage 0 at both ends. Only a right total has a booking to show."""
    (fees,) = args
    board = Board(1, len(fees) + 1, column_notes=dict(enumerate(map(str, [*range(len(fees)), "0 again"]))))
    board.labels = {(0, c): str(fee) for c, fee in enumerate([*fees, fees[0]])}
    if answer == ring_of_stages(fees):
        booked = _booking(fees, 1, len(fees))
        if sum(fees[c] for c in booked) < answer:
            booked = [0, *_booking(fees, 2, len(fees) - 1), len(fees)]
        board.fills = {(0, c): "chosen" for c in booked}
    return board


def _booking(fees: list[int], first: int, end: int) -> list[int]:
    totals = [(0, 0)]
    for fee in fees[first:end]:
        totals.append((max(totals[-1]), totals[-1][0] + fee))
    return [first + c for c in booked_stages(totals[1:])]


RING_OF_STAGES = Exercise(
    reference=ring_of_stages,
    title="Soundstages round a yard",
    legend={"chosen": "booked"},
    section="One line, one bit",
    edges=[([1, 1, 1],), ([0, 0, 0],), ([5, 1, 2],), ([1, 2, 5],)],
    traps=[([4, 1, 2, 5],), ([4, 5, 3, 1],), ([9, 1, 2, 8, 3, 4],), ([1, 9, 2, 3, 8],), ([5, 1, 4, 2, 3],)],
    tiny=lambda: ((list(fees),) for count in (3, 4, 5) for fees in product((0, 1, 3), repeat=count)),
    random=lambda chance: (chance.sample(range(13), chance.randint(3, 8)),),
    large=lambda: (Random(8).choices(range(100, 1000), k=420),),
    big=lambda chance: (chance.choices(range(1000), k=chance.randint(9, 300)),),
    hard=lambda: [([chance.randrange(10**10) for _ in range(9)],) for chance in map(Random, range(6))],
    valid=lambda fees: len(fees) >= 3,
    picture=_ring_picture,
    mistakes=[
        Mistake(
            "ring-left-open",
            "Your answers are exactly those for a line. In a ring the first stage and the last are neighbours, "
            "so they cannot both be booked.",
            like=[best_in_line],
        ),
        Mistake(
            "one-end-never-booked",
            "Your answers are exactly those of a method that always leaves the same end free. That keeps the two ends "
            "apart, but the optimal booking may need that stage. Try it both ways.",
            like=[lambda fees: best_in_line(fees[1:]), lambda fees: best_in_line(fees[:-1])],
        ),
        too_slow(
            "brute-force",
            "A few totals for each stage are enough: the best for each state, each worked out only once.",
        ),
    ],
    hints=[
        "On reaching the last stage, one bit is no longer enough. What else must you know?",
        "You must also know whether stage 0 was booked. Decide that first, and try it both ways.",
        "If stage 0 is free, the rest are a line. If it is booked, so are the rest without its two neighbours.",
    ],
    explanation="The state is now two bits: the last stage, and stage 0. The second never changes on the way, "
    "so we can fix it, solve the line that is left, and take the better of the two cases.",
)

EXERCISES = [DIAGONAL_PATHS, RICHEST_ROUTE, COUNT_LOADINGS, RING_OF_STAGES]
