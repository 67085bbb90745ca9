"""Exercises of lesson 10b, One integer."""

from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise
from gridcourse.lessons.l10b_one_integer.exercise_count_layouts import COUNT_LAYOUTS
from gridcourse.lessons.l10b_one_integer.exercise_forward_dp import FEWEST_COINS, PATCH_ROAD
from gridcourse.lessons.shared.beam_tools import relax
from gridcourse.lessons.shared.wall_exercises import EXPENSIVE_BRICKS, drawn_wall, every_wall, small_wall, smaller_walls
from gridcourse.pictures.bricks import wall_board
from gridcourse.pictures.parts import Board
from gridlib.grid import Square
from gridlib.wall import Wall, exact
from gridlib.wall.obligations import choices, lay, price


def owed_cells(state: int, row: int, column: int) -> set[Square]:
    cells = set()
    for c in range(state.bit_length()):
        # Gap: whether bit c of the state is on.
        if state & (1 << c):
            # Gap: whether that bit belongs to the row below.
            if c < column:
                cells.add((row - 1, c))
            else:
                cells.add((row, c))
    return cells


OWED_CELLS = Exercise(
    reference=owed_cells,
    title="Fill in: read the integer",
    section="Two sets in one integer",
    starter='''def owed_cells(state, row, column):
    """The set of cells that the state's bits stand for, when the scan is at (row, column)."""
    cells = set()
    for c in range(state.bit_length()):
        # Gap 1: whether bit c of the state is on.
        if ...:
            # Gap 2: whether that bit belongs to the row below.
            if ...:
                cells.add((row - 1, c))
            else:
                cells.add((row, c))
    return cells''',
    edges=[(0, 1, 0), (1, 1, 0), (1, 1, 1), (2, 1, 1), (5, 2, 1)],
    traps=[(1156, 1, 5)],
    random=lambda chance: (chance.getrandbits(8), chance.randint(1, 4), chance.randint(0, 8)),
    large=lambda: (Random(0).getrandbits(60) | 1 << 59, 39, 45),
    valid=lambda state, row, column: state >= 0 and row > 0 and column >= 0,
    hints=[
        "`1 << c` is the mask that has only bit c on. Use `&` to see whether the state has that bit too.",
        "Bits left of the scan belong to the row below. The scan's own column has not been dealt with yet.",
    ],
    explanation="The integer alone does not say which row a bit belongs to. The scan's column does: bits to its left "
    "are centres of bricks just laid, and the rest, its own included, are still owed by this row.",
)


def optimal_cost(w: Wall) -> int:
    table = {0: 0}  # state: least cost
    for row in reversed(range(w.height)):
        waiting: list[dict[int, int]] = [{} for _ in range(w.width + 1)]
        holes = w.hole_masks()[row]
        for state, cost in table.items():
            # Gap: add this row's holes to the state, and relax it in the table of column 0.
            relax(waiting[0], state | holes, cost)
        for column in range(w.width):
            for state, cost in waiting[column].items():
                for width in choices(w, state, column):
                    after = lay(state, row, column, width)
                    # Gap: relax the new state, in the table of the column that this choice moves the scan to.
                    relax(waiting[column + max(width, 1)], after, cost + price(w, width))
        # Gap: the table that the next row starts from.
        table = waiting[w.width]
    return table[0]


def _optimal_picture(args: Args, answer: Any) -> Board:
    """Only the right answer has bricks to show."""
    best = exact(args[0])
    return wall_board(args[0], best.bricks if answer == best.cost else [])


def _hard_walls() -> list[Args]:
    """Large totals, and then walls whose optimal layouts look poor at first, so that a pruned scan misses them."""
    return [
        (Wall.random(3, 150, 90, costs=EXPENSIVE_BRICKS),),
        (drawn_wall("oo.o.oo oo..oo. ...oo.. ..ooo.. ..o.... ....... ...o... ...o...", (2, 13, 38, 63, 99)),),
        (drawn_wall("o..ooo. .o.o.oo ooooooo ..ooo.o ..ooo.. ....o.. ....... ooooooo", (2, 16, 30, 50, 99)),),
    ]


OPTIMAL_COST = Exercise(
    reference=optimal_cost,
    title="The whole scan, from a blank cell",
    section="Forward DP on the wall",
    edges=[(Wall(1, 1, []),), (Wall(1, 1, [(0, 0)]),), (Wall(1, 3, [(2, 0)]),), (Wall(3, 2, [(1, 0), (1, 2)]),)],
    traps=[
        (Wall(3, 2, [(1, 2), (0, 1)]),),
        (Wall(3, 3, [(2, 2), (1, 1), (0, 0)], (5, 6, 7, 8, 9)),),
        (Wall(9, 1, [(0, 0), (0, 3), (0, 5), (0, 8)]),),
    ],
    tiny=lambda: every_wall(4),
    random=lambda chance: (small_wall(chance, 5, 3, 5),),
    randoms=60,
    large=lambda: (Wall.random(5, 12, 14),),
    hard=_hard_walls,
    picture=_optimal_picture,
    shrink=smaller_walls,
    hints=[
        "Start from the table `{0: 0}`, and take the rows from the top. For each row, make `w.width + 1` empty tables.",
        "Put each state of the last row's table, with this row's holes added, into the first of them. Then go through "
        "the columns, the states in each column's table, and the choices of each state.",
        "A choice moves the scan by `max(width, 1)`. Relax the state that `lay` gives, in the table of that column.",
    ],
    explanation="It is the road's forward DP with a table at each position in place of one number, because partial "
    "solutions that reach one column may still differ in their obligations.",
)

EXERCISES = [FEWEST_COINS, PATCH_ROAD, OWED_CELLS, OPTIMAL_COST, COUNT_LAYOUTS]
