"""Assignment 3. The first answer to each exercise is the worked one."""

from tests.lessons.answer_kit import edit

LOADINGS = """
def loadings(shelf, spoils):
    warped = sum(1 << c for c, slot in enumerate(shelf) if slot == "x")
    return [mask for mask in range(1 << len(shelf)) if not mask & warped and not mask & spoils(mask)]
"""

MISTY = (
    LOADINGS
    + """
def mist(mask):
    return mask << 1 | mask >> 1 | mask << 2 | mask >> 2

def misty_tiles(shelves):
    # The mist still reaches only one shelf, so the state is lesson 09's. Only the tests change.
    table = {0: 0}
    for shelf in shelves:
        table = {
            mask: mask.bit_count() + max([0] + [n for below, n in table.items() if not below & mist(mask)])
            for mask in loadings(shelf, mist)
        }
    return max(table.values())
"""
)

DRIPPING = (
    LOADINGS
    + """
def sides(mask):
    return mask << 1 | mask >> 1

def dripping_tiles(shelves):
    # A drip reaches two shelves, so the state is the last two loadings.
    table = {(0, 0): 0}
    for shelf in shelves:
        new = {}
        for mask in loadings(shelf, sides):
            for (older, below), total in table.items():
                if not below & sides(mask) and not older & mask:
                    new[below, mask] = max(new.get((below, mask), 0), total + mask.bit_count())
        table = new
    return max(table.values())
"""
)

SETS = """
from functools import cache
from itertools import combinations
def solve(shelves, near, drips):
    @cache
    def options(r):
        slots = [c for c, x in enumerate(shelves[r]) if x == "."]
        every = [s for n in range(len(slots) + 1) for s in combinations(slots, n)]
        return [s for s in every if all(b - a not in near for a, b in combinations(s, 2))]
    @cache
    def best(r, last, older):
        if r == len(shelves):
            return 0
        fits = [s for s in options(r) if all(abs(a - b) not in near for a in s for b in last)]
        return max(len(s) + best(r + 1, s, last * drips) for s in fits if not set(s) & set(older))
    return best(0, (), ())
misty_tiles = lambda shelves: solve(shelves, (1, 2), False)
dripping_tiles = lambda shelves: solve(shelves, (1,), True)
"""

ALL_PAIRS = """
def misty_tiles(shelves):
    table = {0: 0}
    for shelf in shelves:
        warped, new = sum(1 << c for c, slot in enumerate(shelf) if slot == "x"), {}
        for mask in range(1 << len(shelf)):
            for below in range(1 << len(shelf)):
                mist = mask << 1 | mask >> 1
                mist |= mask << 2 | mask >> 2
                ok = below in table and not mask & warped
                ok = ok and not mist & (mask | below)
                if ok:
                    new[mask] = max(new.get(mask, 0), table[below] + mask.bit_count())
        table = new
    return max(table.values())
"""

ONE_SHELF = edit(
    DRIPPING,
    "table = new",
    "table = dict({key[1]: (key, n) for key, n in sorted(new.items(), key=lambda item: item[1])}.values())",
)


FREE_SLOTS = "sum(x == '.' and not (item[0][0] | sides(item[0][1])) >> c & 1 for c, x in enumerate(shelf))"


def beam(source, width, estimate="0"):
    pruned = f"table = dict(sorted(table.items(), key=lambda item: -item[1] - {estimate})[:{width}])"
    return edit(source, "    for shelf in shelves:\n", f"    for shelf in shelves:\n        {pruned}\n")


RIGHT = {"misty_tiles": [MISTY, SETS, ALL_PAIRS], "dripping_tiles": [DRIPPING, SETS]}

WRONG = {
    ("misty_tiles", "beam"): [beam(MISTY, 4), beam(MISTY, 10)],
    ("dripping_tiles", "beam"): [beam(DRIPPING, 12), beam(DRIPPING, 28), beam(DRIPPING, 29, FREE_SLOTS)],
    ("misty_tiles", "mist-half-applied"): [
        edit(MISTY, " | mask >> 2", ""),
        edit(SETS, "abs(a - b) not in near", "abs(a - b) != 1"),
    ],
    ("misty_tiles", "old-rule"): [edit(MISTY, " | mask << 2 | mask >> 2", ""), edit(SETS, "(1, 2)", "(1,)")],
    ("dripping_tiles", "old-rule"): [edit(SETS, "True", "False"), edit(DRIPPING, " and not older & mask", "")],
    ("misty_tiles", "next-shelf-banned"): [
        edit(MISTY, "below & mist(mask)", "below & (mask | mist(mask))"),
        edit(SETS, "set(older)", "set(older + last)"),
    ],
    ("dripping_tiles", "next-shelf-banned"): [
        edit(SETS, "set(older)", "set(older + last)"),
        edit(DRIPPING, "older & mask", "(older | below) & mask"),
    ],
    ("misty_tiles", "warped-slots-used"): [edit(MISTY, "not mask & warped and ", ""), edit(SETS, ' if x == "."', "")],
    ("dripping_tiles", "state-too-small"): [
        ONE_SHELF,
        edit(ONE_SHELF, "item: item[1]", "item: (item[1], -item[0][0])"),
    ],
    ("dripping_tiles", "warped-slots-used"): [
        edit(DRIPPING, "not mask & warped and ", ""),
        edit(SETS, ' if x == "."', ""),
    ],
}
