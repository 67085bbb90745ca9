from tests.lessons.answer_kit import edit

BACKWARDS = """
from functools import cache
def patch_road(road, prices):
    @cache
    def rest(i):
        if i >= len(road):
            return 0
        ways = [p + rest(i + n) for n, p in prices.items() if i + n <= len(road)]
        return min(ways + [rest(i + 1) if road[i] == "." else 1e12])
    for i in reversed(range(len(road))):
        rest(i)
    return rest(0) if rest(0) < 1e12 else -1
"""

FORWARDS = """
def patch_road(road, prices):
    best = {0: 0}
    for i, ch in enumerate(road):
        steps = list(prices.items())
        for n, p in steps + [(1, 0)] * (ch == "."):
            j = i + n
            if i in best and j <= len(road):
                best[j] = min(best.get(j, 10**12), best[i] + p)
    return best.get(len(road), -1)
"""

EVERY_PATCHING = """
def patch_road(road, prices):
    todo, done = [(0, 0)], []
    while todo:
        i, cost = todo.pop()
        if i == len(road):
            done.append(cost)
        elif i < len(road):
            todo += [(i + n, cost + p) for n, p in [*prices.items()] + [(1, 0)] * (road[i] == ".")]
    return min(done, default=-1)
"""

COUNTER = """
from collections import Counter
from gridlib.wall.obligations import choices, lay, span
def count_layouts(w):
    table = {0: 1}
    for row in range(w.height)[::-1]:
        at = [Counter() for _ in range(w.width + 1)]
        for s, n in table.items():
            at[0][s | w.hole_masks()[row]] += n
        for c in range(w.width):
            for s, n in at[c].items():
                for k in choices(w, s, c):
                    at[c + (k or 1)][lay(s, row, c, k)] += n
        table = at[-1]
    return sum(table.values())
"""

RECURSIVE = """
from functools import cache
def count_layouts(w):
    @cache
    def count(r, c, owed):
        if c == w.width:
            return count(r - 1, 0, owed) if r else 1
        if c == 0:
            owed = owed | {x for y, x in w.holes if y == r}
        total = 0 if c in owed else count(r, c + 1, owed)
        for n in range(1, min(9, w.width - c) + 1, 2):
            total += count(r, c + n, owed - set(range(c, c + n)) | {c + n // 2})
        return total
    return count(w.height - 1, 0, frozenset())
"""

COINS = """
def fewest_coins(amount, coins):
    best = [0]
    for total in range(1, amount + 1):
        best.append(min([10**9] + [best[total - coin] + 1 for coin in coins if coin <= total]))
    return best[-1]
"""

COINS_BY_BEAM = """
def fewest_coins(amount, coins):
    beam, count = [amount], 0
    while 0 not in beam:
        beam, count = sorted({left - coin for left in beam for coin in coins if coin <= left})[:50], count + 1
    return count
"""

CELLS = """
def owed_cells(state, row, column):
    return {(row - (c < column), c) for c, bit in enumerate(bin(state)[:1:-1]) if bit == "1"}
"""

SETS = """
def optimal_cost(w):
    table = {frozenset(): 0}
    for r in range(w.height)[::-1]:
        at = [{} for _ in range(w.width + 1)]
        def arrive(c, owed, cost):
            at[c][owed] = min(cost, at[c].get(owed, 10**12))
        for owed, cost in table.items():
            arrive(0, owed | {x for y, x in w.holes if y == r}, cost)
        for c in range(w.width):
            for owed, cost in sorted(at[c].items(), key=lambda entry: entry[1]):
                if c not in owed:
                    arrive(c + 1, owed, cost)
                for n, price in zip((1, 3, 5, 7, 9), w.costs):
                    rest = owed.difference(range(c, c + n))
                    if c + n <= w.width and rest != owed:
                        arrive(c + n, rest | {c + n // 2}, cost + price)
        table = at[-1]
    return min(table.values())
"""

RIGHT = {
    "fewest_coins": [COINS],
    "patch_road": [BACKWARDS, FORWARDS],
    "owed_cells": [CELLS],
    "optimal_cost": [SETS],
    "count_layouts": [COUNTER, RECURSIVE],
}

WRONG = {
    ("fewest_coins", "small-infinity"): [edit(COINS, "10**9", "9999")],
    ("fewest_coins", "pruned"): [COINS_BY_BEAM],
    ("owed_cells", "scan-column-below"): [edit(CELLS, "c < column", "c <= column")],
    ("optimal_cost", "small-infinity"): [edit(SETS, "10**12", "999"), edit(SETS, "10**12", "10**7")],
    ("optimal_cost", "pruned"): [
        edit(SETS, "entry[1]):", "entry[1])[:60]:"),
        edit(SETS, "entry[1]):", "entry[1] + 10 * len(entry[0]))[:60]:"),
    ],
    ("patch_road", "small-infinity"): [edit(FORWARDS, "10**12", "10**9"), edit(BACKWARDS, "1e12", "9999")],
    ("patch_road", "patch-starts-at-pothole"): [
        edit(BACKWARDS, "<= len(road)]", "<= len(road) and road[i] == 'o']"),
        edit(FORWARDS, "list(prices.items())", "list(prices.items()) if ch == 'o' else []"),
    ],
    ("patch_road", "patch-overhangs"): [
        edit(BACKWARDS, " if i + n <= len(road)", ""),
        edit(FORWARDS, "j = i + n", "j = min(i + n, len(road))"),
    ],
    ("patch_road", "every-way-tried"): [edit(BACKWARDS, "    @cache\n", ""), EVERY_PATCHING],
    ("count_layouts", "merged-states-overwritten"): [
        edit(COUNTER, "[row]] += n", "[row]] = n"),
        edit(COUNTER, "at[0][s | w.hole_masks()[row]] += n", "at[0].setdefault(s | w.hole_masks()[row], n)"),
    ],
    ("count_layouts", "idle-bricks-left-out"): [
        edit(COUNTER, "c, k)] += n", "c, k)] += n * (k == 0 or s & span(c, k) != 0)"),
        edit(RECURSIVE, "total += count", "total += bool(owed & set(range(c, c + n))) * count"),
    ],
    ("count_layouts", "one-layout-at-a-time"): [
        edit(RECURSIVE, "    @cache\n", ""),
        edit(COUNTER, "s, n in at[c].items()", "s in at[c].elements()", "c, k)] += n", "c, k)] += 1"),
    ],
}
