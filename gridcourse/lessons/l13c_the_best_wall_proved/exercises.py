"""Exercises of lesson 13c, The best wall, proved."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from math import isclose
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Known, Mistake, too_slow
from gridcourse.lessons.shared.wall_exercises import EXPENSIVE_BRICKS, drawn_wall, every_wall, smaller_walls
from gridcourse.pictures.bricks import wall_board
from gridcourse.pictures.parts import Board
from gridlib.wall import Wall, exact
from gridlib.wall.problem import COSTS, WIDTHS, Brick


def equal_shares(w: Wall) -> float:
    columns = [column for _, column in w.holes]
    total = 0.0
    for column in columns:
        shares = []
        for width, cost in zip(WIDTHS, w.costs):
            for left in range(w.width - width + 1):
                covered = [other for other in columns if left <= other < left + width]
                if column in covered:
                    # Gap: this hole's share of the brick.
                    shares.append(cost / len(covered))
        # Gap: add this hole's bill.
        total += min(shares)
    return total


def _row(text: str) -> Args:
    return (Wall(len(text), 1, [(0, c) for c, cell in enumerate(text) if cell == "o"]),)


EQUAL_SHARES = Exercise(
    reference=equal_shares,
    title="Equal shares",
    section="A lower bound for the wall",
    edges=[_row("."), _row("o"), _row("oo"), _row("o.o")],
    traps=[_row("oooo"), _row("o.o.o"), _row("o" * 9), _row("o" * 11), _row("oo...o")],
    random=lambda chance: _row("".join(chance.choices(".oo", k=chance.randint(2, 12)))),
    randoms=60,
    large=lambda: _row("oo..o.o...ooo...o..o"),
    hard=lambda: [(drawn_wall("o.........oo.o", EXPENSIVE_BRICKS),)],
    judge=lambda args, answer, expected: None if isclose(answer, expected) else "",
    picture=lambda args, answer: wall_board(args[0]),
    shrink=smaller_walls,
    hints=[
        "Take one hole at a time. Try every width, at every `left` where the brick fits and covers that hole.",
        "Count the holes under the brick, and divide its price by that count. The hole's bill is the least result.",
    ],
    explanation="The shares of a brick add up to its price, so the total is a lower bound. "
    "No share is wasted on a hole that the brick does not cover.",
)


def cheapest_paint(prices: list[list[int]], known: int) -> int:
    best = known
    stack: list[tuple[list[int], int]] = [([], 0)]
    while stack:
        colours, cost = stack.pop()
        house = len(colours)  # the next one to paint
        # Gap: the heuristic. Add up the lowest price of each house that is not yet painted.
        rest = sum(min(row) for row in prices[house:])
        bound = cost + rest
        if bound >= best:
            continue
        if house == len(prices):
            # Gap: every house is painted, and this plan was not pruned. What is the best cost now?
            best = cost
        else:
            for colour in range(3):
                if house == 0 or colour != colours[-1]:
                    # Gap: the child, as a pair. It has one more colour, and has paid for it.
                    child = (colours + [colour], cost + prices[house][colour])
                    stack.append(child)
    return best


def _street(chance: Random, houses: int, scale: int = 1) -> Args:
    prices = [[scale * chance.randint(1, 9) for _ in range(3)] for _ in range(houses)]
    return prices, scale * chance.randint(2 * houses, 7 * houses)


def _long_street() -> Args:
    """Neighbours are cheap in different colours, so the heuristic is exact at the root, and prunes nearly all."""
    return [[100 if colour == house % 3 else 110 + colour for colour in range(3)] for house in range(30)], 3015


# The last house needs colour 0, so the one before it must pass over its own cheapest colour. The 64 cheapest ways to
# paint the first seven houses all end in colour 0, so a narrower beam loses the optimal plan.
TEMPTING_STREET: Args = ([*([1, 1, 1] for _ in range(5)), [50, 1, 1], [1, 2, 2], [1, 50, 50]], 100)


def _shorter_streets(args: Args) -> Iterator[Args]:
    prices, known = args
    for gone in range(len(prices) if len(prices) > 1 else 0):
        yield prices[:gone] + prices[gone + 1 :], known


WEAK_PRUNING = too_slow(
    "weak-pruning",
    "The large input has too many partial solutions to list. Nearly all are pruned by a bound of the cost so far "
    "plus the lowest price in each later row.",
)

CHEAPEST_PAINT = Exercise(
    reference=cheapest_paint,
    title="Paint the street",
    section="Branch and bound",
    starter='''def cheapest_paint(prices, known):
    """The least cost of painting every house, with neighbours in different colours, or `known` if that is less."""
    best = known
    stack = [([], 0)]
    while stack:
        colours, cost = stack.pop()
        house = len(colours)  # the next one to paint
        # Gap 1: the heuristic. Add up the lowest price of each house that is not yet painted.
        rest = ...
        bound = cost + rest
        if bound >= best:
            continue
        if house == len(prices):
            # Gap 2: every house is painted, and this plan was not pruned. What is the best cost now?
            best = ...
        else:
            for colour in range(3):
                if house == 0 or colour != colours[-1]:
                    # Gap 3: the child, as a pair. It has one more colour, and has paid for it.
                    child = ...
                    stack.append(child)
    return best''',
    edges=[([[3, 4, 5]], 9), ([[3, 4, 5]], 3), ([[3, 4, 5]], 2), ([[5, 4, 3]], 4)],
    traps=[([[1, 2, 9], [1, 9, 9]], 20), ([[1, 2, 9], [1, 9, 9]], 4), ([[9, 2, 1], [9, 9, 1]], 20)],
    random=lambda chance: _street(chance, chance.randint(1, 5)),
    randoms=150,
    large=_long_street,
    hard=lambda: [TEMPTING_STREET],
    slack=60,
    big=lambda chance: _street(chance, chance.randint(5, 8), chance.choice([1, 10**9])),
    bigs=10,
    shrink=_shorter_streets,
    mistakes=[WEAK_PRUNING],
    hints=[
        "The houses not yet painted are `prices[house:]`. Each of those rows will cost at least its `min`.",
        "A complete plan gets past the test only if it is cheaper than `best`, so it is the new best.",
        "A node is `(colours, cost)`. Make a new list with `colours + [colour]`, and add `prices[house][colour]`.",
    ],
    explanation="The heuristic lets two neighbours have the same colour, so it is never too high, and pruning loses no "
    "cheaper plan. Starting `best` at `known` lets the search prune before it has found any plan of its own.",
)


def cheapest_crew(prices: list[list[int]], known: int) -> int:
    best = known
    stack: list[tuple[list[int], int]] = [([], 0)]
    while stack:
        taken, cost = stack.pop()
        person = len(taken)  # the next one to hire
        # Gap: the lower bound, which is the cost so far plus a heuristic that is never too high.
        bound = cost + sum(min(row) for row in prices[person:])
        # Gap: the test for pruning.
        if bound >= best:
            continue
        if person == len(prices):
            best = cost
        for job in range(len(prices)):
            # Gap: this job is still free.
            if job not in taken:
                stack.append((taken + [job], cost + prices[person][job]))
    return best


def _crew(chance: Random, size: int, low: int, high: int) -> list[list[int]]:
    return [[chance.randint(low, high) for _ in range(size)] for _ in range(size)]


def _random_crew(chance: Random, most: int = 4) -> Args:
    size = chance.randint(most // 2, most)
    return _crew(chance, size, 1, 9), chance.randint(2 * size, 7 * size)


def _large_crew() -> Args:
    """Each bricklayer is cheap on a different job, so the heuristic is close, and nearly every node is pruned."""
    prices = _crew(Random(13), 20, 110, 199)
    for i, row in enumerate(prices):
        row[7 * i % 20] = 100 + i % 4
    return prices, 2045


def _patient_crew(pairs: int) -> Known:
    """Each of the first half must pass over a cheaper job, which one of the second half needs.

    Halfway through, the optimal plan is the most expensive of 2 ** pairs, so a narrower beam loses it.
    """
    prices = [[100] * 2 * pairs for _ in range(2 * pairs)]
    for i in range(pairs):
        prices[i][2 * i : 2 * i + 2], prices[pairs + i][2 * i : 2 * i + 2] = [1, 2], [1, 50]
    return Known((prices, 3 * pairs + 1), 3 * pairs, 400 * 2**pairs)


def _smaller_crews(args: Args) -> Iterator[Args]:
    prices, known = args
    for i, j in product(range(len(prices) if len(prices) > 1 else 0), repeat=2):
        yield [row[:j] + row[j + 1 :] for row in prices[:i] + prices[i + 1 :]], known


CHEAPEST_CREW = Exercise(
    reference=cheapest_crew,
    title="Hire a crew, from a blank cell",
    section="Branch and bound",
    edges=[([[3]], 5), ([[3]], 3), ([[3]], 2), ([[3]], 4)],
    traps=[([[1, 2], [1, 9]], 10), ([[1, 2], [1, 9]], 4), ([[2, 1], [9, 1]], 4)],
    random=_random_crew,
    large=_large_crew,
    slack=60,
    hard=lambda: [(_crew(Random(1), 4, 10**9, 10**10), 10**11), _patient_crew(4), _patient_crew(8)],
    big=partial(_random_crew, most=6),
    bigs=10,
    shrink=_smaller_crews,
    mistakes=[WEAK_PRUNING],
    hints=[
        "Keep a stack of nodes, each a list of the jobs taken and their cost. Start `best` at `known`.",
        "Each bricklayer still to be hired will cost at least `min(row)`. The sum of those is an admissible heuristic.",
        "Prune a node if its cost plus the heuristic is `best` or more. Otherwise it is a new best, or has children.",
    ],
    explanation="The heuristic lets two bricklayers take the same job, so it is never too high, and no cheaper plan is "
    "pruned. A complete plan has no free job, so the last loop adds no children to it.",
)


def row_cost(w: Wall, columns: list[int]) -> int:
    """The cheapest bricks that cover these columns of one row."""
    rest = [0] * (w.width + 1)  # rest[c] deals with column c and all those to its right
    for c in reversed(range(w.width)):
        options = []
        if c not in columns:
            # Gap: the cost if this column is left empty.
            options.append(rest[c + 1])
        for width, price in zip(WIDTHS, w.costs):
            if c + width <= w.width:
                # Gap: the cost if a brick of this width starts here.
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


FLOATING_BOUND = Exercise(
    reference=floating_bound,
    title="Let the bricks float",
    section="Optional: a bound from a relaxation",
    edges=[_row("."), _row("o"), _row("..o"), (Wall(3, 3, [(2, 1)]),)],
    traps=[_row("o.o"), _row("oooo"), _row(".oooo"), _row("o...o.o"), (Wall(3, 2, [(0, 0), (1, 0), (1, 2)]),)],
    tiny=lambda: every_wall(5),
    random=_random_wall,
    randoms=200,
    large=lambda: (Wall.random(60, 3, 80, seed=13),),
    slack=60,
    big=lambda chance: (Wall.random(60, 4, chance.randint(10, 120), chance.randrange(1000), (5, 6, 9, 13, 15)),),
    bigs=8,
    hard=lambda: [(Wall.random(20, 2, 18, 1, tuple(50_000 * cost for cost in COSTS)),)],
    picture=_floating_picture,
    shrink=_smaller_walls,
    mistakes=[
        Mistake(
            "usual-prices",
            "Your answers are exactly those for the usual prices, but this wall has its own. Read them from `w.costs`.",
            like=[lambda w: floating_bound(Wall(w.width, w.height, w.holes))],
        ),
        Mistake(
            "a-brick-a-hole",
            "Your answers are exactly the cost of a narrow brick for each hole. A wide one may cover several for less, "
            "so your number can be above the cost of a valid layout, and is no bound.",
            like=[lambda w: w.costs[0] * len(w.holes)],
        ),
        Mistake(
            "starts-only-at-holes",
            "Your answers are exactly those of a method whose bricks always start at a hole. Near the right edge, "
            "a wide brick may fit only if it starts sooner.",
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

EXERCISES = [CHEAPEST_PAINT, CHEAPEST_CREW, EQUAL_SHARES, FLOATING_BOUND]
