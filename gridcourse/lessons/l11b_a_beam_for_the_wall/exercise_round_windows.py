"""Lesson 11b's last exercise: a wall with windows, on which a beam can meet dead ends."""

from collections.abc import Iterator
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, too_slow
from gridcourse.lessons.l11b_a_beam_for_the_wall.ranked_scan import rank, useful_choices
from gridcourse.lessons.shared.beam_tools import prune, relax_linked, steps_of
from gridcourse.lessons.shared.wall_exercises import (
    EXPENSIVE_BRICKS,
    LAYOUT_MISTAKES,
    bricks_of,
    layout_fault,
    layout_picture,
    small_wall,
    smaller_walls,
)
from gridcourse.pictures.parts import Board
from gridlib.grid import Square
from gridlib.wall import Wall
from gridlib.wall.obligations import PASS, lay, price, span
from gridlib.wall.problem import Brick


def avoids_glass(glass: list[int], row: int, column: int, width: int) -> bool:
    if width == PASS:
        return True
    # Gap: whether the brick would cover a window. `glass[row]` is the mask of this row's windows.
    covers = glass[row] & span(column, width) != 0
    # Gap: whether the brick is above the floor, with a window under its centre.
    rests_on = row > 0 and glass[row - 1] & (1 << (column + width // 2)) != 0
    return not covers and not rests_on


def round_windows(w: Wall, windows: list[Square]) -> list[Brick] | None:
    glass = Wall(w.width, w.height, windows).hole_masks()
    table: dict[int, Any] = {0: (0, None)}  # state: (cost, link)
    for row in reversed(range(w.height)):
        waiting: list[dict[int, Any]] = [{} for _ in range(w.width + 1)]
        holes = w.hole_masks()[row]
        for state, (cost, link) in table.items():
            relax_linked(waiting[0], state | holes, cost, link)
        for column in range(w.width):
            ranks = {state: rank(state, waiting[column][state][0]) for state in waiting[column]}
            for state in prune(ranks, 30):
                cost, link = waiting[column][state]
                for width in useful_choices(w, state, column):
                    # Gap: whether the windows allow this choice.
                    if avoids_glass(glass, row, column, width):
                        after = lay(state, row, column, width)
                        longer = link if width == PASS else ((row, column, width), link)
                        relax_linked(waiting[column + max(width, 1)], after, cost + price(w, width), longer)
        table = waiting[w.width]
    return steps_of(table[0][1]) if table else None


def _on_glass(windows: list[Square], answer: Any) -> list[Square]:
    bricks = bricks_of(answer)
    return [(r, c) for r, c in windows if any(r == row and left <= c < left + n for row, left, n in bricks)]


def _window_fault(args: Args, got: Any, expected: Any) -> str | None:
    w, windows = args
    if covered := _on_glass(windows, got):
        return f"A brick covers the window at row {covered[0][0]}, column {covered[0][1]}."
    return layout_fault(w, got, w.cost_of(expected) * 21 // 20)


def _window_picture(args: Args, answer: Any) -> Board:
    board = layout_picture(args, answer)
    board.groups, board.labels = dict.fromkeys(args[1], 1), dict.fromkeys(args[1], "glass")
    board.marks += [(cell, "wrong") for cell in _on_glass(args[1], answer)]
    return board


def _can_be_built(w: Wall, windows: list[Square]) -> bool:
    inside = all(r < w.height and c < w.width and (r, c) not in w.holes for r, c in windows)
    return inside and round_windows(w, windows) is not None


def _random_house(chance: Random) -> Args:
    """A small wall with a window somewhere under a hole, where a pillar would go."""
    while True:
        w = small_wall(chance, 7, 4, 3)
        row, column = chance.choice(w.holes)
        below = chance.randrange(row) if row else 0
        windows = [(below, c) for c in range(column, column + chance.randint(1, 2))]
        if _can_be_built(w, windows):
            return w, windows


def _smaller_houses(args: Args) -> Iterator[Args]:
    w, windows = args
    yield from ((w, [cell for cell in windows if cell != gone]) for gone in windows)
    yield from smaller_walls(args)


def _large_house() -> Args:
    windows = [(r, c) for r in (2, 3, 4) for c in (3, 4, 5, 6, 13, 14, 15, 16)]
    return Wall(20, 10, set(Wall.random(20, 10, 24).holes) - set(windows)), windows


def _terraces() -> list[Args]:
    """Rows of windows with little wall between them. Dead ends fill a beam that does not refuse them at once."""
    found = []
    for width, height, glass, gap, seed in (20, 6, 3, 1, 11), (30, 5, 4, 3, 2):
        windows = [(2, c) for c in range(width) if c % (glass + gap) >= gap]
        holes = set(Wall.random(width, height, width * height // 7, seed).holes) - set(windows)
        found.append((Wall(width, height, holes), windows))
    return found


ROUND_WINDOWS = Exercise(
    reference=round_windows,
    title="Build round the windows",
    section="The whole wall",
    edges=[(Wall(1, 1, []), []), (Wall(2, 1, [(0, 0)]), [(0, 1)]), (Wall(1, 3, [(1, 0)]), [(2, 0)])],
    traps=[
        (Wall(3, 2, [(1, 0)]), [(0, 0)]),
        (Wall(3, 2, [(1, 0), (1, 2)]), [(1, 1)]),
        (Wall(7, 3, [(2, 0)]), [(0, 0), (0, 1), (0, 2)]),
        (Wall(5, 4, [(3, 0), (3, 4)]), [(0, 2)]),
        (Wall(6, 4, [(0, 4), (1, 2)]), [(0, 2)]),
        (Wall(5, 4, [(2, 0), (3, 4)]), [(1, 4)]),
    ],
    random=_random_house,
    randoms=100,
    large=_large_house,
    slack=40,
    hard=lambda: [*_terraces(), (Wall(3, 12, [(11, 0), (8, 2)], EXPENSIVE_BRICKS), [(4, 0)])],
    judge=_window_fault,
    picture=_window_picture,
    legend={"wrong": "breaks a rule"},
    valid=_can_be_built,
    shrink=_smaller_houses,
    mistakes=[
        *LAYOUT_MISTAKES,
        too_slow("never-cut", "The checker allows about enough work to extend 30 states at each column."),
    ],
    hints=[
        "Copy `scan_row` and `beam_search` under other names. Only the choices change. Make a mask of each row's "
        "windows, and leave out a brick whose span shares a bit with it.",
        "A state with no choice left is a dead end, and simply leads nowhere. But if every state in the beam is a dead "
        "end, the last table is empty.",
        "A brick whose centre is over a window can never be supported. Leave it out at once, or its state will take "
        "up a place in the beam until the scan reaches that window.",
    ],
    explanation="With windows, some choices no longer lead to a valid layout, and a dead end can still rank well. "
    "Refusing a brick that would rest on a window keeps most dead ends out of the beam.",
)
