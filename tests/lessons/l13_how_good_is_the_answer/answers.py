from tests.lessons.answer_kit import edit

NEAREST = """
def nearest_guess(state, below):
    ours = [c for c in range(state.bit_length()) if state & (1 << c)]
    holes = [c for c in range(below.bit_length()) if below & (1 << c)]
    total = 0
    for c in ours:
        gaps = [abs(c - h) for h in holes] + [abs(c - o) for o in ours if o != c]
        total += min(15, 2 * min(gaps)) if gaps else 15
    return total
"""

OUTWARD = """
def nearest_guess(state, below):
    def charge(c):
        company = state & ~(1 << c) | below
        for d in range(8):
            if company >> (c + d) & 1 or (d <= c and company >> (c - d) & 1):
                return 2 * d
        return 15
    return sum(charge(c) for c in range(100) if state >> c & 1)
"""

DOMINOES = """
def most_dominoes(grid):
    free = {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x == "."}
    mate = {}
    def place(square, seen):
        r, c = square
        for other in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            if other in free and other not in seen:
                seen.add(other)
                if other not in mate or place(mate[other], seen):
                    mate[other] = square
                    return True
        return False
    light = [(r, c) for r, c in sorted(free) if (r + c) % 2 == 0]
    for square in light:
        place(square, set())
    return len(mate)
"""

FIRST_FIT = """
def most_dominoes(grid):
    cells, count = [list(row) + ["#"] for row in grid] + [["#"] * len(grid[0])], 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            for a, b in [(r, c + 1), (r + 1, c)]:
                if cells[r][c] == cells[a][b] == ".":
                    cells[r][c] = cells[a][b] = "d"
                    count += 1
    return count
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

RIGHT = {"nearest_guess": [NEAREST, OUTWARD], "most_dominoes": [DOMINOES], "floating_bound": [FLOATING, FORWARD]}

WRONG = {
    ("nearest_guess", "own-company"): [edit(NEAREST, " if o != c", ""), edit(OUTWARD, " & ~(1 << c)", "")],
    ("nearest_guess", "holes-not-company"): [edit(NEAREST, "h in holes", "h in []"), edit(OUTWARD, " | below", "")],
    ("nearest_guess", "hole-underneath-lost"): [
        edit(NEAREST, "h in holes", "h in holes if h != c"),
        edit(OUTWARD, "state & ~(1 << c) | below", "(state | below) & ~(1 << c)"),
    ],
    ("nearest_guess", "charge-not-capped"): [
        edit(NEAREST, "min(15, 2 * min(gaps))", "2 * min(gaps)"),
        edit(OUTWARD, "range(8)", "range(100)"),
    ],
    ("nearest_guess", "holes-charged"): [
        edit(NEAREST, "    ours =", "    state, below = state | below, 0\n    ours ="),
        edit(
            OUTWARD, "state & ~(1 << c) | below", "(state | below) & ~(1 << c)", "if state >>", "if (state | below) >>"
        ),
    ],
    ("most_dominoes", "counts-squares"): [
        edit(DOMINOES, "len(mate)", "len({*mate, *mate.values()})"),
        edit(DOMINOES, " if (r + c) % 2 == 0", ""),
    ],
    ("most_dominoes", "bound-for-answer"): [
        edit(DOMINOES, "len(mate)", "min(len(light), len(free) - len(light))"),
        "def most_dominoes(grid): return ''.join(grid).count('.') // 2",
    ],
    ("most_dominoes", "one-way-dominoes"): [
        edit(DOMINOES, "(r + c) % 2", "c % 2", "(r + 1, c), ", "", ", (r - 1, c)", ""),
        "def most_dominoes(grid): return sum(row.count('..') for row in grid)",
    ],
    ("most_dominoes", "best-missed"): [FIRST_FIT, edit(DOMINOES, " or place(mate[other], seen)", "")],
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
