"""Exercises of lesson 13, How good is the answer?"""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

from gridlib.engine.checker.arguments import Args
from gridlib.engine.checker.exercise import Exercise, Mistake, best_missed, too_low
from gridlib.engine.pictures.bricks import wall_board
from gridlib.engine.pictures.mazes import maze_board
from gridlib.engine.pictures.parts import Board
from gridlib.grid import Grid, Square
from gridlib.lessons.shared.maze_exercises import big_maze, every_maze, neighbours, random_maze, room
from gridlib.lessons.shared.wall_exercises import every_wall
from gridlib.search import fewest_moves
from gridlib.wall import Wall, exact
from gridlib.wall.problem import COSTS, WIDTHS, Brick


def columns_of(mask: int) -> list[int]:
    return [c for c in range(mask.bit_length()) if mask >> c & 1]


def nearest_guess(state: int, below: int) -> int:
    total = 0
    for column in columns_of(state):
        company = [other for other in columns_of(state) if other != column] + columns_of(below)
        charge = 15
        for other in company:
            charge = min(charge, 2 * abs(column - other))
        total += charge
    return total


def _charges(state: int, below: int, most: int = 15) -> dict[int, int]:
    def charge(c: int) -> int:
        company = columns_of(state & ~(1 << c) | below)
        return min([2 * abs(c - other) for other in company], default=15)

    return {c: min(most, charge(c)) for c in columns_of(state)}


def _guess_picture(args: Args, answer: Any) -> Board:
    state, below = args
    board = Board(2, max(3, (state | below).bit_length()), floor=True, numbered=True)
    board.marks = [((1, c), "obligation") for c in columns_of(state)] + [((0, c), "hole") for c in columns_of(below)]
    if answer == nearest_guess(state, below):
        board.labels = {(1, c): str(charge) for c, charge in _charges(state, below).items()}
    return board


def _random_masks(chance: Random) -> Args:
    return tuple(sum(1 << c for c in chance.sample(range(20), chance.randint(least, 3))) for least in (1, 0))


def _smaller_masks(args: Args) -> Iterator[Args]:
    state, below = args
    yield from ((state ^ 1 << c, below) for c in columns_of(state))
    yield from ((state, below ^ 1 << c) for c in columns_of(below))
    if state | below and not (state | below) & 1:
        yield state >> 1, below >> 1


NEAREST_GUESS = Exercise(
    reference=nearest_guess,
    title="The nearest company",
    section="A better guess",
    edges=[(0, 0), (0, 0b101), (0b1, 0), (0b1, 0b1), (0b11, 0)],
    traps=[(0b1, 0b100), (0b100, 0b1), (1 << 12 | 1, 0), (1 << 7 | 1, 0), (0b10011, 0b10000), (0b1, 0b11000)],
    tiny=lambda: product(range(16), repeat=2),
    random=_random_masks,
    large=lambda: (sum(1 << c for c in range(0, 90, 7)), sum(1 << c for c in range(3, 90, 11))),
    slack=100,
    big=lambda chance: tuple(sum(1 << c for c in chance.sample(range(80), chance.randint(0, 12))) for _ in range(2)),
    picture=_guess_picture,
    shrink=_smaller_masks,
    mistakes=[
        Mistake(
            "charge-not-capped",
            "Distant company makes your charge rise past 15. An obligation can always go down alone, so stop at 15.",
            like=[lambda state, below: sum(_charges(state, below, most=10**6).values())],
        ),
        Mistake(
            "holes-not-company",
            "You measure only to other obligations. A hole in the row below is company too.",
            like=[lambda state, below: sum(_charges(state, 0).values())],
        ),
        Mistake(
            "hole-underneath-lost",
            "You miss a hole straight under an obligation, which is company at distance 0. "
            "Leave the obligation's own column out of `state` only, and not out of `below`.",
            like=[lambda state, below: sum(_charges(state, below & ~state).values())],
        ),
    ],
    hints=[
        "`columns_of` turns each mask into a list. Deal with one obligation at a time.",
        "An obligation's company is every other column of `state`, and every column of `below`, even its own.",
        "Start its charge at 15, and lower it to `2 * abs(column - other)` whenever that is less.",
    ],
    explanation="Starting each charge at 15 gives the cap, and also settles the obligation that has no company. "
    "The two masks are kept apart because `state | below` would lose a hole that lies straight under an obligation.",
)


def domino_partners(grid: list[str]) -> dict[Square, Square]:
    partner: dict[Square, Square] = {}  # a dark square -> the light square under the same domino

    def is_dark(square: Square) -> bool:
        return (square[0] + square[1]) % 2 == 1

    def onward(square: Square) -> list[Square]:
        return [partner[square]] if is_dark(square) else neighbours(grid, square)

    def is_single(square: Square) -> bool:
        return is_dark(square) and square not in partner

    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "." and not is_dark((r, c)):
                path = fewest_moves((r, c), onward, is_single) or []
                for light, dark in zip(path[::2], path[1::2]):
                    partner[dark] = light
    return partner


def most_dominoes(grid: list[str]) -> int:
    return len(domino_partners(grid))


def _colours(grid: list[str]) -> list[int]:
    return [sum((r + c) % 2 == dark for r, c in Grid(grid).find_all(".")) for dark in (0, 1)]


def _never_swaps(grid: list[str], moves: list[Square], light_only: bool) -> int:
    covered: set[Square] = set()
    for square in Grid(grid).find_all("."):
        free = [other for other in neighbours(grid, square, moves) if other not in covered]
        if free and square not in covered and not (light_only and sum(square) % 2):
            covered |= {square, free[0]}
    return len(covered) // 2


def _domino_picture(args: Args, answer: Any) -> Board:
    grid = Grid(args[0])
    board = maze_board(grid)
    board.groups = {square: 0 for square in grid.find_all(".") if sum(square) % 2}
    if answer == most_dominoes(*args):
        board.paths = [(pair, "pair") for pair in domino_partners(*args).items()]
    return board


MOST_DOMINOES = Exercise(
    reference=most_dominoes,
    title="Dominoes",
    section="Pairs are a proof",
    edges=[(["."],), (["#"],), ([".."],), ([".", "."],), ([".#", "#."],)],
    traps=[(room(3),), (["..", ".#", ".#"],), (["#.#", "...", "#.#"],), (["...#...", "###.###"],), (["...", ".##"],)],
    tiny=lambda: every_maze(0, 6),
    random=partial(random_maze, characters="....#"),
    large=lambda: (list(Grid.random(26, 26, density=0.15, seed=13).rows),),
    slack=60,
    big=partial(big_maze, side=14),
    bigs=14,
    picture=_domino_picture,
    legend={"pair": "domino"},
    mistakes=[
        Mistake(
            "bound-for-answer",
            "Counting squares gives a bound: there cannot be more dominoes than that. "
            "It is not always met, since the squares must also be side by side. Find the pairs.",
            like=[lambda grid: min(_colours(grid)), lambda grid: sum(_colours(grid)) // 2],
        ),
        Mistake(
            "one-way-dominoes",
            "Your dominoes all lie along the rows. Odd and even columns will not do as the two sides here, "
            "since an upright domino stays in one column. Think of a chessboard.",
            like=[partial(_never_swaps, moves=[(0, 1)], light_only=False)],
        ),
        best_missed(
            "When a square finds all its neighbours taken, look for a path, of any length, along which to swap.",
            too_low,
        ),
    ],
    hints=[
        "A domino is a pair of neighbouring squares, and no square is in two. You want as many pairs as can be.",
        "`most_pairs` needs two sides, with every pair joining one to the other. Colour the grid like a chessboard.",
        "Copy `most_pairs`. Let `(r + c) % 2` do the job of the column's parity, and `neighbours` that of the clashes.",
    ],
    explanation="Every domino covers one light square and one dark one, so light and dark do the job of even and odd "
    "columns. The search for a path is the same. Here the pairs are the answer itself, and not a bound on another.",
)


def row_cost(w: Wall, columns: list[int]) -> int:
    """The cheapest bricks that cover these columns of one row."""
    rest = [0] * (w.width + 1)  # rest[c] deals with column c and all those to its right
    for c in reversed(range(w.width)):
        options = [] if c in columns else [rest[c + 1]]
        for width, price in zip(WIDTHS, w.costs):
            if c + width <= w.width:
                options.append(price + rest[c + width])
        rest[c] = min(options)
    return rest[0]


def floating_bound(w: Wall) -> int:
    total = 0
    for row in range(w.height):
        total += row_cost(w, [c for r, c in w.holes if r == row])
    return total


def _floating_bricks(w: Wall) -> list[Brick]:
    """Each row is solved as a wall of its own, on the floor, where nothing needs support."""
    rows = (Wall(w.width, 1, [(0, c) for r, c in w.holes if r == row], w.costs) for row in range(w.height))
    return [(r, left, width) for r, row in enumerate(rows) for _, left, width in exact(row).bricks]


def _floating_picture(args: Args, answer: Any) -> Board:
    (w,) = args
    board = wall_board(w)
    if answer == floating_bound(w):
        board.bricks = _floating_bricks(w)
        board.row_notes = {r: str(w.cost_of(b for b in board.bricks if b[0] == r)) for r, _ in w.holes}
    return board


def _from_holes_only(w: Wall) -> int:
    def rest(row: int, c: int) -> int:
        if c == w.width or (row, c) not in w.holes:
            return 0 if c == w.width else rest(row, c + 1)
        return min(price + rest(row, c + width) for width, price in zip(WIDTHS, w.costs) if c + width <= w.width)

    return sum(rest(row, 0) for row in range(w.height))


def _random_wall(chance: Random) -> Args:
    width, height = chance.randint(3, 12), chance.randint(1, 3)
    costs = chance.choice([COSTS, (5, 6, 9, 13, 17), (5, 10, 11, 13, 22)])
    return (Wall.random(width, height, chance.randint(1, width * height // 2), chance.randrange(1000), costs),)


def _smaller_walls(args: Args) -> Iterator[Args]:
    (w,) = args
    for gone in range(w.height if w.height > 1 else 0):
        yield (Wall(w.width, w.height - 1, [(r - (r > gone), c) for r, c in w.holes if r != gone], w.costs),)
    for gone in range(w.width if w.width > 1 else 0):
        yield (Wall(w.width - 1, w.height, [(r, c - (c > gone)) for r, c in w.holes if c != gone], w.costs),)
    yield from ((Wall(w.width, w.height, set(w.holes) - {hole}, w.costs),) for hole in w.holes)


def _row(text: str) -> Args:
    return (Wall(len(text), 1, [(0, c) for c, cell in enumerate(text) if cell == "o"]),)


FLOATING_BOUND = Exercise(
    reference=floating_bound,
    title="Let the bricks float",
    section="Sharing the price",
    edges=[_row("."), _row("o"), _row("..o"), (Wall(3, 3, [(2, 1)]),)],
    traps=[_row("o.o"), _row("oooo"), _row(".oooo"), _row("o...o.o"), (Wall(3, 2, [(0, 0), (1, 0), (1, 2)]),)],
    tiny=lambda: every_wall(5),
    random=_random_wall,
    randoms=200,
    large=lambda: (Wall.random(60, 3, 80, seed=13),),
    slack=60,
    big=lambda chance: (Wall.random(60, 4, chance.randint(10, 120), chance.randrange(1000), (5, 6, 9, 13, 15)),),
    bigs=8,
    picture=_floating_picture,
    shrink=_smaller_walls,
    mistakes=[
        Mistake(
            "usual-prices",
            "You are right at the usual prices, but this wall has its own. Read them from `w.costs`.",
            like=[lambda w: floating_bound(Wall(w.width, w.height, w.holes))],
        ),
        Mistake(
            "a-brick-a-hole",
            "You buy one brick for each hole. One wide brick may cover several for less, "
            "so your number can be above the cost of a valid layout, and is no bound.",
            like=[lambda w: w.costs[0] * len(w.holes)],
        ),
        Mistake(
            "starts-only-at-holes",
            "Your bricks always start at a hole. Near the right edge, a wide brick may fit only if it starts sooner.",
            like=[_from_holes_only],
        ),
    ],
    hints=[
        "With no rule of support, what is laid in one row matters to no other. Solve each row, and add.",
        "In one row, all that you need remember is the column that you have reached.",
        "Let `rest[c]` be the cheapest way to deal with column `c` and all to its right. Pass if `c` is no hole, "
        "or start any brick that fits. Fill it in from the right.",
    ],
    explanation="Every valid layout is still valid when bricks may float, so the cheapest floating layout cannot cost "
    "more than the cheapest real one. The bound is weak, because most of a real layout's cost is support.",
)

EXERCISES = [NEAREST_GUESS, MOST_DOMINOES, FLOATING_BOUND]
