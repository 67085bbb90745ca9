"""Assignment 4, Bricks on both ends. The references are slow brute force: enough to judge small inputs, and no more."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Known, Mistake, Subtask, too_slow
from gridcourse.lessons.shared.wall_exercises import drawn_wall
from gridcourse.pictures.bricks import wall_board
from gridcourse.pictures.parts import Board
from gridlib.grid import Square
from gridlib.wall import Wall, problems
from gridlib.wall.problem import COSTS, WIDTHS, Brick

PRICE = dict(zip(WIDTHS, COSTS))
ALLOWANCE = 1.1
LARGE_TARGET = 740  # a well-ranked beam of 10 gets under this; a beam of 1 does not
UNSEEN_TARGET = 950  # for any other wall of that size: far above such a beam, and far below filling the wall
# Walls whose optimal layouts rank poorly at first, so that a narrow beam misses them, each with its least cost.
DECEPTIVE = {
    ".o..o.. ...o... ....... ......o ....... oo..o.. ooooo.. .o.....": 95,
    ".o..oo. o..ooo. .....o. ...o.o. .oo.... .o..o.. o.....o ...o.o.": 103,
    "..oo... o...... o...... .o.ooo. .....o. .....o. .o...o. ...oo..": 97,
    ".o.o..o ...o... o....o. ..o.... o.o.... ..o..o. ..o.o.. ..ooo..": 108,
    "...o... o....o. ....... .....o. o....o. ...oo..": 69,
    # The top brick can lie in either of two places. Down the long run of single holes, one choice costs 1 more in each
    # row, and falls far behind. In the last eight rows it costs 3 less in each, and wins.
    ".oooo.. " + ".o..... " * 23 + "oo..o.. " * 8: 352,
    "..oooo. " + ".....o. " * 23 + "..o..oo " * 8: 352,
}


def _rows(width: int, row: int, left: int = 0) -> Iterator[list[Brick]]:
    """Every way at all to lay one row."""
    yield []
    for start in range(left, width):
        for length in WIDTHS:
            if start + length <= width:
                yield from ([(row, start, length), *rest] for rest in _rows(width, row, start + length))


def _cost(bricks: Any) -> int:
    return sum(PRICE[length] for _, _, length in bricks)


def _cheapest(width: int, holes: list[Square], row: int, feet: set[int], rests_on: str) -> list[Brick]:
    if row < 0:
        return []
    needed, options = feet | {c for r, c in holes if r == row}, []
    for bricks in _rows(width, row):
        covered = [needed.intersection(range(left, left + length)) for _, left, length in bricks]
        if all(covered) and sum(map(len, covered)) == len(needed):
            shares = {"ends": (0, 1), "centre": (0.5,), "left": (0,), "right": (1,)}[rests_on]
            below = {left + int(share * (length - 1)) for _, left, length in bricks for share in shares}
            options.append(bricks + _cheapest(width, holes, row - 1, below, rests_on))
    return min(options, key=_cost)


def two_ended_cost(width: int, height: int, holes: list[Square], *, rests_on: str = "ends") -> int:
    return _cost(_cheapest(width, holes, height - 1, set(), rests_on))


def two_ended_layout(width: int, height: int, holes: list[Square]) -> list[Brick]:
    return _cheapest(width, holes, height - 1, set(), "ends")


def _loose_ends(bricks: Any) -> list[str]:
    covered = {(row, left + i) for row, left, length in bricks for i in range(length)}
    return [
        f"The brick {(row, left, length)} has nothing under its end in column {end}."
        for row, left, length in bricks
        for end in sorted({left, left + length - 1})
        if row > 0 and (row - 1, end) not in covered
    ]


def _other_problems(args: Args, bricks: Any) -> list[str]:
    return [words for words in problems(Wall(*args), bricks) if "unsupported" not in words]


def _layout_fault(args: Args, bricks: Any, expected: Any) -> str | None:
    if broken := _other_problems(args, bricks) or _loose_ends(bricks):
        return broken[0]
    most = expected if isinstance(expected, int) else int(ALLOWANCE * _cost(expected))
    return (
        f"Your layout is valid, but costs {_cost(bricks)}. It may cost at most {most}." * (_cost(bricks) > most) or None
    )


def _step_fault(large_cost: int, args: Args, bricks: Any, expected: Any) -> str | None:
    """A step towards the target. Any other wall that is too large for brute force is allowed the same extra cost."""
    most = expected + large_cost - LARGE_TARGET if isinstance(expected, int) else 2 * _cost(expected)
    return _layout_fault(args, bricks, most)


def _picture(args: Args, answer: Any) -> Board:
    return wall_board(Wall(*args), answer if isinstance(answer, list) else [])


def _random(chance: Random) -> Args:
    width, height = chance.randint(3, 5), chance.randint(2, 3)
    return _wall(width, height, chance.randint(1, 5), chance.randrange(1000))


def _wall(width: int, height: int, holes: int, seed: int) -> Args:
    return width, height, list(Wall.random(width, height, holes, seed).holes)


def _smaller(args: Args) -> Iterator[Args]:
    width, height, holes = args
    yield from ((width, height, list(fewer)) for fewer in combinations(holes, max(1, len(holes) - 1)) if len(holes) > 1)
    yield from [(width - 1, height, holes), (width, height - 1, holes)]


def _fits(width: int, height: int, holes: list[Square]) -> bool:
    return width > 0 and height > 0 and all(r < height and c < width for r, c in holes)


def _only_support_fails(evidence: Evidence) -> bool:
    failures = [evidence.worst, *evidence.failures]
    return any(_loose_ends(t.got) for t in failures) and not any(_other_problems(t.args, t.got) for t in failures)


def _stored(lines: int, *walls: tuple[int, int, int, int]) -> list[Known]:
    """Random walls that are too large for brute force, as (width, height, holes, the most that it may cost)."""
    return [Known(_wall(*wall[:3], seed), wall[3], lines) for seed, wall in enumerate(walls, 2)]


def _hard_narrow_walls() -> list[Known]:
    walls = [(drawn_wall(rows), cost) for rows, cost in DECEPTIVE.items()]
    deceptive = [Known((w.width, w.height, list(w.holes)), cost, 100_000) for w, cost in walls]
    return deceptive + _stored(
        100_000, (7, 5, 12, 63), (7, 8, 9, 78), (6, 10, 20, 117), (7, 3, 15, 42), (5, 16, 14, 156)
    )


def _storeys(chance: Random) -> Known:
    """Low walls, one above another. A row that is all holes is as good as a floor to the rows above it."""
    full = [(1, c) for c in range(7)]
    storeys = [full + [(0, c) for c in chance.sample(range(7), chance.randint(1, 4))] for _ in range(4)]
    storeys = [*chance.choices(storeys, k=7), _wall(7, 2, 5, chance.randrange(1000))[2]]
    costs = {holes: two_ended_cost(7, 2, list(holes)) for holes in set(map(tuple, storeys))}
    holes = [(2 * level + r, c) for level, storey in enumerate(storeys) for r, c in storey]
    return Known((7, 16, sorted(holes)), sum(costs[tuple(storey)] for storey in storeys), 150_000)


SHARED: dict[str, Any] = {
    "edges": [(1, 1, []), (1, 3, [(2, 0)]), (3, 1, [(0, 0), (0, 2)]), (3, 2, [(1, 0), (1, 2)])],
    "traps": [(5, 3, [(2, 0), (2, 2), (2, 4)]), (3, 3, [(2, 0), (2, 1), (2, 2)]), (5, 2, [(1, 1), (1, 2), (0, 4)])],
    "random": _random,
    "randoms": 40,
    "points": 4,
    "picture": _picture,
    "shrink": _smaller,
    "valid": _fits,
}

EXERCISES = [
    Exercise(
        reference=two_ended_cost,
        title="The least cost of a narrow wall",
        section="10b · One integer",
        large=lambda: Known(_wall(7, 16, 26, 1), 188, 150_000),
        unseen=_storeys,
        subtasks=[
            Subtask("Small walls with at least one hole", 1, lambda args, cost: cost > 0),
            Subtask("All small walls", 1),
            Subtask("Walls of every size with at least one hole", 1, lambda args, cost: cost > 0, full_size=True),
        ],
        hard=_hard_narrow_walls,
        mistakes=[
            Mistake(
                "centre-supported",
                "Your answers are exactly those of the old rule, in which a brick rests on its centre. "
                "Here it needs a brick under each of its two ends.",
                like=[partial(two_ended_cost, rests_on="centre")],
            ),
            Mistake(
                "one-end-supported",
                "Your answers are exactly those of a rule in which only one end of a brick needs support. "
                "Both ends need a brick under them.",
                like=[partial(two_ended_cost, rests_on=end) for end in ("left", "right")],
            ),
        ],
        hints=[
            "Is the set of obliged columns still all that matters between rows?",
            "Only one step of lesson 10b's scan changes: which bits a brick turns on. Take care with width 1.",
        ],
        **SHARED,
    ),
    Exercise(
        reference=two_ended_layout,
        title="A cheap layout for a wide wall",
        section="11b · A beam for the wall",
        large=lambda: Known(_wall(30, 20, 100, 0), LARGE_TARGET, 400_000),
        unseen=lambda chance: Known(_wall(30, 20, 100, chance.randint(1, 10**9)), UNSEEN_TARGET, 400_000),
        hard=lambda: _stored(200_000, (12, 16, 40, 324), (30, 4, 45, 201)),
        judge=_layout_fault,
        subtasks=[
            Subtask("Small walls: a valid layout, at up to twice the optimal cost", 1, judge=partial(_step_fault, 0)),
            *(
                Subtask(f"Also the large wall, at up to {cost}", 1, full_size=True, judge=partial(_step_fault, cost))
                for cost in (850, 760)
            ),
        ],
        mistakes=[
            Mistake(
                "end-unsupported",
                "Your bricks cover the holes, but some lack support. Above the floor, both ends need a brick below.",
                sign=_only_support_fails,
            ),
            too_slow("beam-too-wide", "The checker allows about the work of a beam of width 100."),
        ],
        hints=[
            "Start from your exact scan. Add parent pointers, and prune each column's table to the best few states.",
            "What does an obligation cost in the end, under the new rule? Try several weights on walls of your own.",
        ],
        **SHARED,
    ),
]
