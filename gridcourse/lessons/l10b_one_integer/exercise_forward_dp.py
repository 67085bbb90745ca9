"""Lesson 10b's exercises on forward DP along one line: coins, and a road."""

from functools import partial
from itertools import product
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Mistake, too_slow
from gridcourse.lessons.shared.beam_tools import relax
from gridcourse.pictures.parts import Board
from gridlib.wall.problem import Brick


def fewest_coins(amount: int, coins: list[int]) -> int:
    best = {0: 0}  # sum paid: fewest coins
    for paid in range(amount):
        for coin in coins:
            # Gap: whether one more coin gives the first entry for `paid + coin`, or a better one.
            if paid + coin not in best or best[paid] + 1 < best[paid + coin]:
                best[paid + coin] = best[paid] + 1
    return best[amount]


def _random_coins(chance: Random, largest: int = 9) -> Args:
    return chance.randint(2, 3 * largest), [1, *sorted(chance.sample(range(2, largest + 1), chance.randint(1, 3)))]


FEWEST_COINS = Exercise(
    reference=fewest_coins,
    title="Fix the bug: fewest coins",
    section="Forward DP",
    starter='''def fewest_coins(amount, coins):
    """The fewest coins that add up to the amount."""
    best = {0: 0}  # sum paid: fewest coins
    for paid in range(amount):
        for coin in coins:
            if paid + coin not in best:
                best[paid + coin] = best[paid] + 1
    return best[amount]''',
    edges=[(0, [1]), (1, [1]), (2, [1, 2]), (1, [1, 5])],
    traps=[(6, [1, 3, 4]), (8, [1, 4, 5]), (8, [1, 4, 6])],
    random=_random_coins,
    large=lambda: (2000, [1, 7, 23, 24]),
    hard=lambda: [(12_000, [1]), (600, [1, 300, 599]), (200, [1, *range(100, 160)])],
    big=partial(_random_coins, largest=90),
    bigs=10,
    valid=lambda amount, coins: amount >= 0 and 1 in coins and min(coins) > 0,
    hints=[
        "Take the coins `[1, 4, 6]` and the amount 8. Which value of `paid` is the first to write `best[8]`? "
        "Which later one could do better?",
        "The code keeps the first count that arrives at each sum. Compare its `if` with the one in `relax`.",
    ],
    explanation="In BFS the first visit is the best, but in forward DP it need not be. With coins of 1, 4 and 6, the "
    "sum 8 is first reached from 2, as 1 + 1 + 6, and only later from 4, as 4 + 4. So each arrival must be compared "
    "with the entry that is there.",
)


def patch_road(road: str, prices: dict[int, int]) -> int:
    best = {0: 0}  # position: least cost of dealing with every cell to its left
    for here in range(len(road)):
        if here in best:
            # Gap: whether we may pass this cell.
            if road[here] == ".":
                relax(best, here + 1, best[here])
            for length, cost in prices.items():
                # Gap: whether this patch fits on the road.
                if here + length <= len(road):
                    # Gap: relax the position just past the patch.
                    relax(best, here + length, best[here] + cost)
    return best.get(len(road), -1)


def _patches(road: str, prices: dict[int, int], early: bool = True) -> tuple[int, list[Brick]]:
    """The least cost and its patches, under the true rules or mistaken ones."""
    best: dict[int, tuple[int, list[Brick]]] = {0: (0, [])}
    for here in (here for here in range(len(road)) if here in best):
        cost, laid = best[here]
        onward = [(1, cost, laid)] * (road[here] != "o")
        if early or road[here] == "o":
            onward += [(n, cost + each, [*laid, (0, here, n)]) for n, each in prices.items()]
        for length, total, patches in onward:
            there = here + length
            best[there] = min((total, patches), best.get(there, (total, patches)))
    return best.get(len(road), (-1, []))


def _road_picture(args: Args, answer: Any) -> Board:
    road = args[0]
    cost, patches = _patches(*args)
    board = Board(1, len(road), numbered=True, marks=[((0, c), "hole") for c in range(len(road)) if road[c] == "o"])
    board.bricks = patches if answer == cost else []
    return board


def _random_road(chance: Random, longest: int = 12) -> Args:
    lengths = chance.sample([1, 2, 3, 5, 7], chance.randint(1, 3))
    road = "".join(chance.choices("..o", k=chance.randint(3, longest)))
    return road, {length: length + chance.randint(1, 6) for length in lengths}


PATCH_ROAD = Exercise(
    reference=patch_road,
    title="Any road, from a blank cell",
    section="Forward DP",
    edges=[(".", {1: 5}), ("o", {1: 5}), ("o", {3: 8}), ("oo", {2: 3}), ("...", {5: 1})],
    traps=[
        ("..o", {3: 8}),
        ("o..o", {3: 4}),
        (".o.o.o", {1: 9, 3: 4}),
        ("o.oo.o", {1: 5, 3: 6, 5: 14}),
        ("o", {1: 5, 3: 2}),
    ],
    tiny=lambda: (("".join(road), {2: 4, 3: 5}) for n in range(1, 7) for road in product(".o", repeat=n)),
    random=_random_road,
    large=lambda: ("".join(Random(0).choices("..o", k=400)), {1: 5, 3: 8, 5: 11, 7: 14}),
    hard=lambda: [
        ("o" * 900, {1: 3_000_001, 2: 5_000_000}),
        ("o" * 601, {2: 3, 4: 5}),
        ("." * 300 + "o" * 41 + "." * 300, {1: 2, 20: 39, 40: 77}),
    ],
    big=partial(_random_road, longest=300),
    picture=_road_picture,
    legend={"hole": "pothole"},
    mistakes=[
        Mistake(
            "patch-starts-at-pothole",
            "Your answers are exactly those of a DP whose patches start only at potholes. "
            "A patch may have to start earlier, on sound road, to fit.",
            like=[lambda road, prices: _patches(road, prices, early=False)[0]],
        ),
        too_slow("every-way-tried", "The checker allows about enough work to try each patch once at each position."),
    ],
    hints=[
        "Keep a dict from position to least cost, starting as `{0: 0}`. Go through the positions from left to right.",
        "With no patch of length 1, some positions are never reached. Skip a position that is not in the dict.",
        "From each of the others, relax the next position if this cell is sound, and the far end of each patch that "
        "fits. The answer is the entry for `len(road)`, or -1 if there is none.",
    ],
    explanation="Every choice writes to a later position, so an entry is final by the time that the loop reads it. "
    "A position that no choice leads to never enters the dict, so no number has to stand for infinity.",
)
