from tests.lessons.answer_kit import edit

ALL_PAIRS = """
def most_tiles(shelves):
    n = len(shelves[0])
    dp = [0] + [-10**9] * (2**n - 1)
    for row in shelves:
        bad = int(row.replace(".", "0").replace("x", "1"), 2)
        new = [-10**9] * 2**n
        for m in range(2**n):
            for p in range(2**n):
                if m & bad or m & m >> 1:
                    continue
                if m & p << 1 or m & p >> 1:
                    continue
                new[m] = max(new[m], dp[p] + bin(m).count("1"))
        dp = new
    return max(dp)
"""

# As wasteful as an honest method can be: every pair of tuples, every slot, no early exit.
TUPLES = """
from itertools import product
def most_tiles(shelves):
    n = len(shelves[0])
    table = {(0,) * n: 0}
    for shelf in shelves:
        new = {}
        for row in product((0, 1), repeat=n):
            for under in product((0, 1), repeat=n):
                ok = under in table
                for c in range(n):
                    if row[c] and shelf[c] == "x":
                        ok = False
                    if c and row[c] and row[c - 1]:
                        ok = False
                    if c and row[c] and under[c - 1]:
                        ok = False
                    if c and row[c - 1] and under[c]:
                        ok = False
                if ok:
                    new[row] = max(new.get(row, 0), table[under] + sum(row))
        table = new
    return max(table.values())
"""

RECURSIVE = """
from functools import cache
def most_tiles(shelves):
    def options(r):
        sound = sum(1 << c for c, x in enumerate(shelves[r]) if x == ".")
        return [m for m in range(1 << len(shelves[r])) if m | sound == sound and not m & 2 * m]
    @cache
    def best(r, p):
        if r == len(shelves):
            return 0
        return max(m.bit_count() + best(r + 1, m) for m in options(r) if not m & (p << 1 | p >> 1))
    return best(0, 0)
"""

GREEDY = """
from gridlib.shed.rows import fits, loadings
def most_tiles(shelves):
    total = below = 0
    for shelf in shelves:
        below = max([m for m in loadings(shelf) if fits(m, below)], key=int.bit_count)
        total += below.bit_count()
    return total
"""

BEAM = """
from gridlib.shed.rows import fits, loadings
def most_tiles(shelves):
    beam = [(0, 0)]
    for shelf in shelves:
        totals = {m: [total for total, p in beam if fits(m, p)] for m in loadings(shelf)}
        beam = sorted([(max(t) + m.bit_count(), m) for m, t in totals.items() if t], reverse=True)[:12]
    return beam[0][0]
"""

SLOT_BY_SLOT = """
def most_tiles(shelves):
    tiles = set()
    for r, shelf in enumerate(shelves):
        for c, x in enumerate(shelf):
            if x == "." and not any((r + a, c + b) in tiles for a in (-1, 0, 1) for b in (-1, 1)):
                tiles.add((r, c))
    return len(tiles)
"""

SUBSETS = """
def most_tiles(shelves):
    slots = [(r, c) for r, row in enumerate(shelves) for c, x in enumerate(row) if x == "."]
    best = 0
    for m in range(1 << len(slots)):
        tiles = [s for i, s in enumerate(slots) if m >> i & 1]
        if not any(abs(c - d) == 1 and abs(r - q) < 2 for r, c in tiles for q, d in tiles):
            best = max(best, len(tiles))
    return best
"""

FINISH = """
from gridlib.shed.rows import fits, loadings
from gridlib.shed.shelves import mask_of
def finish_loading(shelves):
    best = {0: []}
    count = lambda masks: sum(m.bit_count() for m in masks)
    for shelf in shelves:
        old, new = mask_of(shelf, "o"), {}
        for m in reversed(loadings(shelf.replace("o", "."))):
            ways = [masks + [m] for p, masks in best.items() if fits(m, p) and m & old == old]
            if ways:
                new[m] = max(ways, key=count)
        best = new
    masks = max(best.values(), key=count)
    return [["o" if m >> c & 1 else x for c, x in enumerate(shelf)] for m, shelf in zip(masks, shelves)]
"""

POURS = """
def plan_pours(weights, capacity):
    best = {0: [[]]}
    rank = lambda plan: (len(plan), sum(plan[-1]))
    for mask in range(1, 1 << len(weights)):
        plans = []
        for b, w in enumerate(weights):
            if mask >> b & 1:
                *done, pot = best[mask - (1 << b)]
                plans.append([*done, pot + [w]] if sum(pot) + w <= capacity else [*done, pot, [w]])
        best[mask] = min(plans, key=rank)
    return best[mask]
"""

POURS_BY_PAIRS = """
def plan_pours(weights, capacity):
    n = len(weights)
    blocks = [tuple(b for b in range(n) if m >> b & 1) for m in range(1 << n)]
    weight = [sum(weights[b] for b in each) for each in blocks]
    plan = {0: ()}
    for m in range(1, 1 << n):
        ways = []
        for pot in range(1, 1 << n):
            if pot & m == pot and weight[pot] <= capacity:
                ways.append(plan[m ^ pot] + (pot,))
        plan[m] = min(ways, key=len)
    return [tuple(weights[b] for b in blocks[pot]) for pot in plan[m]]
"""

FIRST_FIT = """
def plan_pours(weights, capacity):
    pots = []
    for w in sorted(weights, reverse=True):
        roomy = [pot for pot in pots if sum(pot) + w <= capacity]
        roomy[0].append(w) if roomy else pots.append([w])
    return pots
"""

EVERY_ORDER = """
from itertools import permutations
def plan_pours(weights, capacity):
    def packed(order):
        pots = [[]]
        for w in order:
            if sum(pots[-1]) + w > capacity:
                pots.append([])
            pots[-1].append(w)
        return pots
    return min(map(packed, permutations(weights)), key=len)
"""

EVERY_NEXT_BLOCK = """
def plan_pours(weights, capacity, pot=()):
    if not weights:
        return [pot]
    plans = []
    for b, w in enumerate(weights):
        rest = weights[:b] + weights[b + 1:]
        if sum(pot) + w <= capacity:
            plans.append(plan_pours(rest, capacity, pot + (w,)))
        else:
            plans.append([pot] + plan_pours(rest, capacity, (w,)))
    return min(plans, key=len)
"""


def state(expression):
    return f"def shed_state(shelves, history):\n    return {expression}"


# Every pair of masks, at about a dozen lines a pair: slow on a big shed, and honest.
EVERY_PAIR = """
def most_tiles(shelves):
    width = len(shelves[0])
    best = [0] + [-99] * (2**width - 1)
    for shelf in shelves:
        warped = sum(2**c for c in range(width) if shelf[c] == "x")
        new = [-99] * 2**width
        for mask in range(2**width):
            for below in range(2**width):
                beside = mask & mask * 2
                left = mask & below * 2
                right = mask & below // 2
                total = best[below] + mask.bit_count()
                if not (beside or left or right or mask & warped):
                    new[mask] = max(new[mask], total)
        best = new
    return max(best)
"""

POURS_BY_BEAM = """
def plan_pours(weights, capacity):
    everything = (1 << len(weights)) - 1
    blocks = [[weight for b, weight in enumerate(weights) if mask >> b & 1] for mask in range(everything + 1)]
    potfuls = [mask for mask in range(1, everything + 1) if sum(blocks[mask]) <= capacity]
    beam = {0: []}
    while everything not in beam:
        new = {done | pot: [*pours, blocks[pot]] for done, pours in beam.items() for pot in potfuls if not done & pot}
        beam = {done: new[done] for done in sorted(new, key=lambda done: -sum(blocks[done]))[:30]}
    return beam[everything]
"""

RIGHT = {
    "shed_capacity": [edit(RECURSIVE, "most_tiles", "shed_capacity")],
    "shed_state": [state("history[-1]"), state("history[-2:]"), state("history[-1] * 2 | history[-1] // 2")],
    "finish_loading": [FINISH],
    "plan_pours": [POURS, POURS_BY_PAIRS],
    "most_tiles": [EVERY_PAIR, ALL_PAIRS, TUPLES, RECURSIVE],
}

WRONG = {
    ("shed_capacity", None): [edit(source, "most_tiles", "shed_capacity") for source in (GREEDY, BEAM)],
    ("most_tiles", "beam"): [BEAM, edit(BEAM, "[:12]", "[:23]")],
    ("shed_state", "counts-for-places"): [
        state("history[-1].bit_count()"),
        state("sum(bin(mask).count('1') for mask in history)"),
    ],
    ("shed_state", "shelves-merged"): [
        state("{c for mask in history for c in range(9) if mask >> c & 1}"),
        "def shed_state(shelves, history):\n    seen = 0\n    for m in history: seen |= m\n    return seen",
    ],
    ("shed_state", "one-diagonal-only"): [
        state("history[-1] // 2"),
        state("[c for c, x in enumerate(shelves[len(history)]) if x == '.' and 2 * history[-1] >> c & 1]"),
    ],
    ("shed_state", "forgets-nothing"): [state("history"), state("str(history[1:])")],
    ("shed_state", None): [state("len(history)"), state("history[-1] > 0")],
    ("finish_loading", "shelves-upside-down"): [
        edit(FINISH, "zip(masks, shelves)]", "zip(masks, shelves)][::-1]"),
        edit(FINISH, "    best = {0", "    shelves = shelves[::-1]\n    best = {0"),
    ],
    ("finish_loading", "old-tiles-ignored"): [
        edit(FINISH, " and m & old == old", ""),
        "from gridlib import shed\n"
        "def finish_loading(shelves): return shed.best_loading([s.replace('o', '.') for s in shelves])",
    ],
    ("finish_loading", "old-tiles-do-not-spoil"): [
        edit(FINISH, "m & old == old", "not m & old"),
        edit(FINISH, " and m & old == old", "", '("o", ".")', '("o", "x")'),
    ],
    ("finish_loading", "brute-force"): [
        edit(
            FINISH,
            "for p, masks in best.items() if fits(m, p)",
            "for masks in best.values() if fits(m, ([0] + masks)[-1])",
            "if ways:\n                new[m] = max(ways, key=count)",
            "for way in ways:\n                new[tuple(way)] = way",
        ),
    ],
    ("plan_pours", "count-for-plan"): [
        edit(POURS, "return best[mask]", "return len(best[mask])"),
        edit(EVERY_ORDER, "return pots", "return len(pots)", ", key=len", ""),
    ],
    ("plan_pours", "positions-for-weights"): [
        edit(POURS_BY_PAIRS, "tuple(weights[b] for b in blocks[pot])", "blocks[pot]"),
        edit(POURS, "[w]", "[b]", "sum(pot)", "sum(weights[i] for i in pot)"),
    ],
    ("plan_pours", "beam"): [POURS_BY_BEAM, edit(POURS_BY_BEAM, "-sum(", "-len(")],
    ("plan_pours", None): [
        FIRST_FIT,
        edit(FIRST_FIT, "roomy[0]", "max(roomy, key=sum)", ", reverse=True", ""),
        edit(EVERY_ORDER, "permutations(weights)", "[weights]"),
    ],
    ("plan_pours", "brute-force"): [
        EVERY_ORDER,
        EVERY_NEXT_BLOCK,
    ],
    ("most_tiles", "tile-above-banned"): [
        edit(ALL_PAIRS, "m & p << 1 or", "m & p or m & p << 1 or"),
        edit(TUPLES, 'shelf[c] == "x"', '(shelf[c] == "x" or under[c])'),
        edit(RECURSIVE, "(p << 1 | p >> 1)", "p"),
    ],
    ("most_tiles", "one-diagonal-only"): [
        edit(ALL_PAIRS, "m & p << 1 or ", ""),
        edit(ALL_PAIRS, " or m & p >> 1", ""),
        edit(RECURSIVE, "m & (p << 1 | p >> 1)", "(m & p << 1 or m >> 1 & p)"),
        edit(RECURSIVE, "p << 1 | p >> 1", "p << 1 or p >> 1"),
    ],
    ("most_tiles", "both-diagonals-needed"): [
        edit(ALL_PAIRS, "p << 1 or", "p << 1 and"),
        edit(RECURSIVE, "p << 1 | p", "p << 1 & p"),
    ],
    ("most_tiles", "side-neighbours-allowed"): [
        edit(ALL_PAIRS, " or m & m >> 1", ""),
        edit(RECURSIVE, " and not m & 2 * m", ""),
    ],
    ("most_tiles", "warped-ignored"): [edit(ALL_PAIRS, "m & bad or ", ""), edit(RECURSIVE, ' if x == "."', "")],
    ("most_tiles", "warped-for-sound"): [edit(ALL_PAIRS, "m & bad", "m & ~bad"), edit(RECURSIVE, '== "."', '== "x"')],
    ("most_tiles", "top-shelf-lost"): [
        edit(ALL_PAIRS, "max(dp)", "dp[0]"),
        edit(RECURSIVE, "r == len(shelves)", "r == len(shelves) - 1"),
    ],
    ("most_tiles", "alternate-columns"): [
        "def most_tiles(shelves): return max(''.join(s[k::2] for s in shelves).count('.') for k in (0, 1))",
        "def most_tiles(shelves): return sum(x == '.' and c % 2 == 0 for s in shelves for c, x in enumerate(s))",
    ],
    ("most_tiles", "empty-loading-left-out"): [
        edit(ALL_PAIRS, "for m in range(2", "for m in range(1, 2"),
        edit(ALL_PAIRS, "for m in range(2", "for m in range(1, 2", "new = [-10**9]", "new = [0]"),
        edit(RECURSIVE, "range(1 <<", "range(1, 1 <<"),
        edit(RECURSIVE, "range(1 <<", "range(1, 1 <<", "2 * m]", "2 * m] or [0]"),
        edit(TUPLES, "if ok:", "if ok and any(row):", "table.values()", "table.values(), default=0"),
        edit(TUPLES, "if ok:", "if ok and any(row):", "table = new", "table = new or table"),
    ],
    ("most_tiles", "greedy"): [
        GREEDY,
        edit(GREEDY, "key=int.bit_count", "key=lambda m: (m.bit_count(), m)"),
        edit(GREEDY, "key=int.bit_count", "key=lambda m: (m.bit_count(), m * 37 % 11)"),
        edit(GREEDY, "in shelves", "in reversed(shelves)"),
        SLOT_BY_SLOT,
    ],
    ("most_tiles", "brute-force"): [SUBSETS, edit(RECURSIVE, "    @cache\n", "")],
    ("most_tiles", "small-sheds-only"): [
        edit(RECURSIVE, "range(1 << len(shelves[r]))", "range(128)"),  # right up to seven slots
        edit(RECURSIVE, "r == len(shelves)", "r == min(8, len(shelves))"),  # right up to eight shelves
    ],
    ("most_tiles", None): [
        # The first ignores the shelf below. The second tests it, and gives the same answers, so no cause can be named.
        edit(RECURSIVE, " if not m & (p << 1 | p >> 1)", ""),
        """
def most_tiles(shelves):
    known = {len(shelves): 0}
    def go(r, p):
        if r not in known:
            bad = sum(1 << c for c, x in enumerate(shelves[r]) if x != ".") | p << 1 | p >> 1
            masks = [m for m in range(1 << len(shelves[r])) if not m & (bad | m << 1)]
            known[r] = max(m.bit_count() + go(r + 1, m) for m in masks)
        return known[r]
    return go(0, 0)
""",
        edit(RECURSIVE, "m.bit_count()", "m"),
        edit(RECURSIVE, "not m & 2 * m", "not m & 6 * m"),
        edit(RECURSIVE, "return best(0, 0)", "return best(0, 0) - 1"),
        edit(RECURSIVE, "range(1 << len(shelves[r]))", "range(len(shelves[r]))"),
    ],
}
