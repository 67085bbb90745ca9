from tests.lessons.answer_kit import edit

SHARES = """
def equal_shares(w):
    bills = {}
    for reach, price in enumerate(w.costs):
        for centre in range(reach, w.width - reach):
            under = [hole for hole in w.holes if abs(hole[1] - centre) <= reach]
            for hole in under:
                bills[hole] = min(bills.get(hole, price), price * (1 / len(under)))
    return sum(bills.values())
"""

CREW = """
def cheapest_crew(prices, known):
    def hire(i, free, cost, best):
        if cost + sum(min(row) for row in prices[i:]) >= best:
            return best
        if not free:
            return cost
        for j in free:
            best = hire(i + 1, free - {j}, cost + prices[i][j], best)
        return best
    return hire(0, set(range(len(prices))), 0, known)
"""

EVERY_SET = """
from functools import cache
def cheapest_crew(prices, known):
    @cache
    def rest(taken):
        if taken.bit_count() == len(prices):
            return 0
        return min(p + rest(taken | 1 << j) for j, p in enumerate(prices[taken.bit_count()]) if not taken >> j & 1)
    return min(known, rest(0))
"""

FLOATING = """
from functools import cache
def floating_bound(w):
    @cache
    def best(r, c):
        if c >= w.width:
            return 0
        ways = [p + best(r, c + k) for k, p in zip((1, 3, 5, 7, 9), w.costs) if c + k <= w.width]
        if (r, c) not in w.holes:
            ways.append(best(r, c + 1))
        return min(ways)
    return sum(best(r, 0) for r in range(w.height))
"""

FORWARD = """
def floating_bound(w):
    total = 0
    for mask in w.hole_masks():
        table = [0] + [float("inf")] * (w.width + 9)
        for c in range(w.width):
            if not mask >> c & 1:
                table[c + 1] = min(table[c + 1], table[c])
            for i, price in enumerate(w.costs):
                table[c + 2 * i + 1] = min(table[c + 2 * i + 1], table[c] + price)
        total += table[w.width]
    return total
"""

CREW_BY_TABLES = """
def cheapest_crew(prices, known):
    table = {0: 0}
    for i, row in enumerate(prices):
        rest, after = sum(min(later) for later in prices[i + 1 :]), {}
        for taken, cost in table.items():
            for j, asked in enumerate(row):
                if not taken >> j & 1 and cost + asked + rest < known:
                    after[taken | 1 << j] = min(cost + asked, after.get(taken | 1 << j, known))
        table = after
    return min(table.values(), default=known)
"""

PAINT = """
def cheapest_paint(prices, known):
    totals = [0, 0, 0]
    for row in prices:
        totals = [row[c] + min(totals[:c] + totals[c + 1 :]) for c in range(3)]
    return min(known, *totals)
"""

EVERY_PAINTING = """
def cheapest_paint(prices, known, last=None):
    if not prices:
        return min(0, known)
    return min(p + cheapest_paint(prices[1:], known - p, c) for c, p in enumerate(prices[0]) if c != last)
"""

PAINT_BY_BEAM = """
def cheapest_paint(prices, known):
    beam = [(0, None)]
    for row in prices:
        beam = sorted((cost + row[c], c) for cost, last in beam for c in range(3) if c != last)[:60]
    return min(known, beam[0][0])
"""

RIGHT = {
    "cheapest_paint": [PAINT],
    "cheapest_crew": [CREW, CREW_BY_TABLES],
    "equal_shares": [SHARES],
    "floating_bound": [FLOATING, FORWARD],
}

WRONG = {
    ("equal_shares", "usual-prices"): [edit(SHARES, "w.costs", "[5, 8, 11, 14, 17]")],
    ("equal_shares", "small-infinity"): [edit(SHARES, "get(hole, price)", "get(hole, 10**5)")],
    ("cheapest_paint", "beam"): [PAINT_BY_BEAM],
    ("cheapest_paint", "weak-pruning"): [
        EVERY_PAINTING,
        edit(EVERY_PAINTING, "not prices", "not prices or known <= 0"),
    ],
    ("cheapest_paint", None): [
        edit(PAINT, "totals[:c] + totals[c + 1 :]", "totals"),
        edit(PAINT, "known, ", "known, 10**6, "),
    ],
    ("cheapest_crew", "beam"): [
        edit(
            CREW_BY_TABLES, "table = after", f"table = dict(sorted(after.items(), key=lambda item: item[1])[:{width}])"
        )
        for width in (12, 200)
    ],
    ("cheapest_crew", "small-infinity"): [edit(CREW_BY_TABLES, "j, known))", "j, 10**6))")],
    ("floating_bound", "small-infinity"): [edit(FORWARD, 'float("inf")', small) for small in ("999", "10**6")],
    ("cheapest_crew", "weak-pruning"): [EVERY_SET, edit(CREW, " + sum(min(row) for row in prices[i:])", "")],
    ("floating_bound", "a-brick-a-hole"): [
        "def floating_bound(w): return 5 * len(w.holes)",
        edit(FLOATING, "(1, 3, 5, 7, 9)", "(1,)"),
    ],
    ("floating_bound", "brick-sticks-out"): [
        edit(FLOATING, " if c + k <= w.width", ""),
        edit(FORWARD, "table[w.width]", "min(table[w.width :])"),
    ],
    ("floating_bound", "starts-only-at-holes"): [
        edit(FLOATING, "ways.append(best(r, c + 1))", "return best(r, c + 1)"),
        edit(FORWARD, "table[c])\n", "table[c])\n                continue\n"),
    ],
    ("floating_bound", "usual-prices"): [
        edit(FLOATING, "w.costs", "(5, 8, 11, 14, 17)"),
        edit(FORWARD, "+ price", "+ 5 + 3 * i"),
    ],
}
