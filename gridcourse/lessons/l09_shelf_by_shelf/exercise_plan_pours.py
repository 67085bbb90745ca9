"""The wax pours of lesson 09."""

from collections import Counter
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Known, brief, too_slow
from gridcourse.pictures.parts import Board


def blocks_in(mask: int, weights: list[int]) -> list[int]:
    return [weight for b, weight in enumerate(weights) if mask & (1 << b)]


def plan_pours(weights: list[int], capacity: int) -> list[list[int]]:
    everything = (1 << len(weights)) - 1
    potfuls = [mask for mask in range(everything + 1) if sum(blocks_in(mask, weights)) <= capacity]
    last_pour = {0: 0}  # for each set of melted blocks, the potful that first completed it
    while everything not in last_pour:
        for melted in list(last_pour):  # a copy, so that each round adds just one pour
            for potful in potfuls:
                after = melted | potful
                # Gap: none of the potful is melted already, and the set that it leads to is new.
                if melted & potful == 0 and after not in last_pour:
                    last_pour[after] = potful
    pours, melted = [], everything
    while melted:
        pours.append(blocks_in(last_pour[melted], weights))
        # Gap: go to the parent, which is this set without its last potful.
        melted = melted & ~last_pour[melted]
    return pours


def _broken_rule(args: Args, pours: Any) -> str | None:
    weights, capacity = args
    if not isinstance(pours, list) or not all(isinstance(pour, list) for pour in pours):
        return f"It returned `{brief(pours)}`. The answer is a list of pours, each a list of weights."
    if Counter(weight for pour in pours for weight in pour) != Counter(weights):
        return f"The pours `{brief(pours)}` do not hold each block exactly once."
    heavy = [pour for pour in pours if sum(pour) > capacity]
    return f"The pour `{heavy[0]}` weighs {sum(heavy[0])}, and the pot holds {capacity}." if heavy else None


def _fault(args: Args, got: Any, expected: list[list[int]]) -> str | None:
    broken = _broken_rule(args, got)
    if not broken and len(got) > len(expected):
        return f"It takes {len(got)} pours, `{brief(got)}`, where {len(expected)} would do."
    return broken


def _picture(args: Args, pours: Any) -> Board:
    """One row a pour, one square a unit of weight, and a line where the pot is full."""
    capacity = args[1]
    width = max(capacity, *map(sum, pours))
    if width > 200 or len(pours) > 20:
        raise ValueError("too large to draw")
    board = Board(len(pours), width, row_notes={r: f"{sum(pour)} of {capacity}" for r, pour in enumerate(pours)})
    for r, pour in enumerate(pours):
        for b, weight in enumerate(pour):
            left = sum(pour[:b])
            board.groups |= {(r, c): b for c in range(left, left + weight)}
            board.labels[r, left] = str(weight)
        board.marks += [((r, c), "wrong") for c in range(capacity, sum(pour))]
    return board


def _random_wax(chance: Random) -> Args:
    capacity = chance.randint(8, 12)
    return [chance.randint(2, capacity * 2 // 3) for _ in range(chance.randint(3, 6))], capacity


def _exact_fit(chance: Random) -> Args:
    """Three full pots, cut into blocks. A rule of thumb seldom puts them together again."""
    capacity, blocks = chance.randint(20, 40), []
    for count in chance.choice([(3, 3, 2), (3, 2, 2), (3, 3)]):
        pot = [chance.randint(capacity // 5, capacity * 2 // 5) for _ in range(count - 1)]
        blocks += [*pot, capacity - sum(pot) - chance.randint(0, 1)]
    return chance.sample(blocks, len(blocks)), capacity


PLAN_POURS = Exercise(
    reference=plan_pours,
    title="Which blocks go in each pour?",
    section="Optional: bits for other things",
    edges=[([1], 1), ([2, 2], 4), ([3, 3, 3], 3), ([1, 1, 1], 9)],
    traps=[([3, 3, 2, 2, 2, 2], 7), ([4, 4, 4], 6), ([2, 2, 3, 3], 5), ([5, 4, 3, 3, 3, 2], 10), ([3, 2, 3, 1, 3], 3)],
    random=_random_wax,
    randoms=100,
    # Ten blocks have 3,628,800 orders, and 1,048,576 pairs of masks. The weights alone would allow one pour fewer.
    large=lambda: Known(
        ([13, 21, 12, 18, 14, 22, 10, 15, 11, 9], 30), [[10, 11, 9], [14, 15], [22], [12, 18], [21], [13]], 600_000
    ),
    slack=10,
    hard=lambda: [
        ([2, 8, 8, 2, 9, 6, 5], 15),
        ([6, 4, 15, 14, 7, 8, 5, 14], 25),
        ([19, 23, 12, 23, 19, 8], 39),
        ([15, 16, 10, 10, 14, 6], 26),
        ([weight * 10**7 for weight in (5, 4, 3, 3, 3, 2)], 10**8),
        ([6] * 10, 10),
        # A beam of 30 misses these, if it keeps the plans that have melted the most wax, or the most blocks.
        ([55, 38, 24, 25, 55, 22, 25, 55, 52, 40], 89),
        ([12, 61, 94, 39, 76, 89, 5, 93, 26, 9], 104),
    ],
    big=_exact_fit,
    valid=lambda weights, capacity: max(weights) <= capacity,
    judge=_fault,
    picture=_picture,
    mistakes=[
        too_slow(
            "brute-force",
            "The order of melting makes no difference to what is left, so one entry for each set of blocks is enough.",
        ),
    ],
    hints=[
        "Start from `pours_needed`. To get the pours back you need parent pointers, as in the shed.",
        "Make the set a dict, from a mask of melted blocks to the potful that first completed it.",
        "Start at the mask of all the blocks. Note its potful, take those bits away, and go on until you reach 0.",
    ],
    explanation="Each round adds one pour, so a set of blocks is first reached by the fewest pours. Its last potful "
    "serves as its parent: take those blocks away and you have the set that it came from.",
)
