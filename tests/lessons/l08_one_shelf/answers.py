from tests.lessons.answer_kit import edit

PLATTERS = """
def platter_loadings(shelf):
    masks = [0]
    for c, slot in enumerate(shelf):
        if slot == ".":
            masks += [m + 2**c for m in masks if not any(m >> (c - d) & 1 for d in (1, 2) if d <= c)]
    return set(masks)
"""

PLATTERS_AS_TEXT = """
def platter_loadings(shelf):
    for m in reversed(range(2 ** len(shelf))):
        text = format(m, f"0{len(shelf)}b")[::-1]
        if "11" not in text and "101" not in text and ("1", "x") not in zip(text, shelf):
            yield m
"""

SAFE = """
def safe_slots(shelf, below):
    under = [c for c in range(len(shelf)) if below >> c & 1]
    return sum(2**c for c, x in enumerate(shelf) if x == "." and c - 1 not in under and c + 1 not in under)
"""

SAFE_BY_BITS = """
def safe_slots(shelf, below):
    warped = sum(1 << c for c, x in enumerate(shelf) if x == "x")
    return ~(warped | below * 2 | below // 2) % 2 ** len(shelf)
"""

COUNT = """
from functools import cache
def count_loadings(shelf):
    @cache
    def ways(c):
        if c >= len(shelf):
            return 1
        return ways(c + 1) + (ways(c + 2) if shelf[c] == "." else 0)
    return ways(0)
"""

COUNT_BY_RUNS = """
def count_loadings(shelf):
    product = 1
    for run in shelf.split("x"):
        a, b = 1, 2
        for _ in run:
            a, b = b, a + b
        product *= a
    return product
"""

RING = """
def ring_of_stages(fees):
    table = {(0, 0): 0, (1, 1): fees[0]}
    for fee in fees[1:]:
        new = {}
        for (first, last), total in table.items():
            for bit in range(2 - last):
                new[first, bit] = max(new.get((first, bit), 0), total + bit * fee)
        table = new
    return max(total for (first, last), total in table.items() if not (first and last))
"""

RING_AS_LINES = """
from functools import cache
def ring_of_stages(fees):
    @cache
    def best(i, end):
        return 0 if i >= end else max(best(i + 1, end), fees[i] + best(i + 2, end))
    return max(best(0, len(fees) - 1), best(1, len(fees)))
"""

RICHEST = """
def ring_of_stages(fees):
    left, total = list(fees), 0
    while max(left) > 0:
        i = left.index(max(left))
        total += left[i]
        left[i - 1] = left[i] = left[(i + 1) % len(left)] = 0
    return total
"""

EVERY_BOOKING = """
def ring_of_stages(fees):
    n, best = len(fees), 0
    for m in range(1 << n):
        if not m & (m << 1 | m >> (n - 1)):
            best = max(best, sum(fees[i] for i in range(n) if m >> i & 1))
    return best
"""

RIGHT = {
    "platter_loadings": [PLATTERS, PLATTERS_AS_TEXT],
    "safe_slots": [SAFE, SAFE_BY_BITS],
    "count_loadings": [COUNT, COUNT_BY_RUNS],
    "ring_of_stages": [RING, RING_AS_LINES],
}

WRONG = {
    ("platter_loadings", "one-slot-between"): [
        edit(PLATTERS, "(1, 2)", "(1,)"),
        edit(PLATTERS_AS_TEXT, ' and "101" not in text', ""),
    ],
    ("platter_loadings", "side-neighbours-allowed"): [
        edit(PLATTERS, "(1, 2)", "(2,)"),
        edit(PLATTERS_AS_TEXT, '"11" not', '"111" not'),
    ],
    ("platter_loadings", "warped-ignored"): [
        edit(PLATTERS, 'slot == "."', "slot"),
        edit(PLATTERS_AS_TEXT, '"x"', '"#"'),
    ],
    ("platter_loadings", "empty-loading-left-out"): [
        edit(PLATTERS, "set(masks)", "masks[1:]"),
        edit(PLATTERS_AS_TEXT, "range(2", "range(1, 2"),
    ],
    ("platter_loadings", "mask-mirrored"): [
        edit(PLATTERS, "enumerate(shelf)", "enumerate(reversed(shelf))"),
        edit(PLATTERS_AS_TEXT, "[::-1]", ""),
    ],
    ("platter_loadings", None): [edit(PLATTERS, "set(masks)", "masks + [0]"), edit(PLATTERS, "(1, 2)", "(1, 2, 3)")],
    ("safe_slots", "one-diagonal-only"): [
        edit(SAFE, " and c - 1 not in under", ""),
        edit(SAFE_BY_BITS, " | below // 2", ""),
    ],
    ("safe_slots", "tile-above-banned"): [
        edit(SAFE, "c - 1 not in under and c + 1", "c"),
        edit(SAFE_BY_BITS, "warped | ", "warped | below | "),
    ],
    ("safe_slots", "warped-ignored"): [edit(SAFE, 'x == "." and ', ""), edit(SAFE_BY_BITS, "warped | ", "")],
    ("safe_slots", "mask-negative"): [
        edit(SAFE_BY_BITS, " % 2 ** len(shelf)", ""),
        "def safe_slots(shelf, below): return ~(below << 1) & ~(below >> 1)",
    ],
    ("count_loadings", "empty-loading-left-out"): [
        edit(COUNT, "ways(0)", "ways(0) - 1"),
        edit(COUNT_BY_RUNS, "return product", "return product - 1"),
    ],
    ("count_loadings", "warped-ignored"): [edit(COUNT, 'shelf[c] == "."', "True"), edit(COUNT_BY_RUNS, '"x"', '"#"')],
    ("count_loadings", "warped-skipped"): [
        edit(COUNT, "    @cache", '    shelf = [x for x in shelf if x == "."]\n    @cache'),
        edit(COUNT_BY_RUNS, 'shelf.split("x")', '[range(shelf.count("."))]'),
    ],
    ("count_loadings", "brute-force"): [
        edit(COUNT, "    @cache\n", ""),
        """
        def count_loadings(shelf):
            warped = sum(1 << c for c, x in enumerate(shelf) if x == "x")
            return sum(not m & (warped | m << 1) for m in range(1 << len(shelf)))
        """,
    ],
    ("ring_of_stages", "ring-left-open"): [
        edit(RING, " if not (first and last)", ""),
        edit(RING_AS_LINES, "len(fees) - 1", "len(fees)"),
    ],
    ("ring_of_stages", "one-end-never-booked"): [
        edit(RING, "not (first and last)", "not last"),
        edit(RING_AS_LINES, "best(0, len(fees) - 1)", "0"),
    ],
    ("ring_of_stages", "best-missed"): [
        RICHEST,
        edit(RICHEST, "left.index(max(left))", "max((fee, i) for i, fee in enumerate(left))[1]"),
    ],
    ("ring_of_stages", "brute-force"): [EVERY_BOOKING, edit(RING_AS_LINES, "    @cache\n", "")],
}
