from tests.lessons.answer_kit import edit

FLAT = """
import numpy as np
from gridlib import KNIGHT, FOUR, EIGHT
def knight_waves(grid, start):
    k = 2
    free = np.pad(np.array([[x != "#" for x in row] for row in grid]), k)
    width, free = free.shape[1], free.flatten()
    table = np.full(len(free), -1)
    wave, d = np.array([(start[0] + k) * width + start[1] + k]), 0
    offsets = np.array([dr * width + dc for dr, dc in KNIGHT])
    while len(wave):
        table[wave], free[wave] = d, False
        near = np.concatenate([wave + offset for offset in offsets])
        wave, d = np.unique(near[free[near]]), d + 1
    return table.reshape(-1, width)[k:-k, k:-k]
"""

ROWS_AND_COLUMNS = """
import numpy as np
def knight_waves(grid, start):
    table = np.where(np.array([list(row) for row in grid]) == "#", -2, -1)
    jumps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
    rs, cs, d = np.array([start[0]]), np.array([start[1]]), 0
    table[start] = 0
    while rs.size:
        d, found = d + 1, []
        for a, b in jumps:
            r, c = rs + a, cs + b
            ok = (r >= 0) & (c >= 0) & (r < len(grid)) & (c < len(grid[0]))
            r, c = r[ok], c[ok]
            new = table[r, c] == -1
            table[r[new], c[new]] = d
            found.append(np.array([r[new], c[new]]))
        rs, cs = np.concatenate(found, axis=1)
    return np.maximum(table, -1).tolist()
"""

PLAIN_KNIGHT = """
from gridlib.moves import KNIGHT, neighbours
def knight_waves(grid, start):
    table, queue = [[-1] * len(row) for row in grid], [start]
    table[start[0]][start[1]] = 0
    for r, c in queue:
        for a, b in neighbours(grid, (r, c), KNIGHT):
            if table[a][b] < 0:
                table[a][b] = table[r][c] + 1
                queue.append((a, b))
    return table
"""

WHERE = """
import numpy as np
def can_mix(recipes, minerals):
    masks, total = np.arange(2 ** minerals), recipes
    for m in range(minerals):
        total = total + np.where(masks >> m & 1, total[masks ^ 1 << m], 0)
    return total
"""

CUBE = """
import numpy as np
def can_mix(recipes, minerals):
    cube = recipes.reshape([2] * minerals)
    for axis in range(minerals):
        cube = np.cumsum(cube, axis)
    return cube.ravel()
"""

IN_PLACE = """
def can_mix(recipes, minerals):
    for m in range(minerals):
        halves = recipes.reshape(-1, 2, 1 << m)
        halves[:, 1] += halves[:, 0]
    return list(recipes)
"""

SMEAR = """
import numpy as np
def all_spreads(states):
    lowest, below = states & -states, states
    for shift in (1, 2, 4, 8, 16, 32):
        below = below | below >> shift
    return np.where(states == 0, 0, np.bitwise_count(below // np.maximum(lowest, 1)).astype(int) - 1)
"""

COLUMNS = """
import numpy as np
def all_spreads(states):
    low, high = np.full(len(states), 99), np.zeros(len(states), int)
    for c in range(60):
        has = states >> c & 1 == 1
        low, high = np.where(has, np.minimum(low, c), low), np.where(has, c, high)
    return np.maximum(high - low, 0)
"""

LOGARITHM = """
import numpy as np
def all_spreads(states):
    states = np.maximum(states, 1)
    return np.log2(states).astype(int) - np.log2(states & -states).astype(int)
"""

RIGHT = {
    "knight_waves": [FLAT, ROWS_AND_COLUMNS],
    "can_mix": [WHERE, CUBE, IN_PLACE],
    "all_spreads": [SMEAR, COLUMNS],
}

WRONG = {
    ("knight_waves", "not-a-knight"): [edit(FLAT, "in KNIGHT", "in FOUR"), edit(FLAT, "in KNIGHT", "in EIGHT")],
    ("knight_waves", "jumps-missing"): [
        edit(FLAT, "in KNIGHT", "in list(KNIGHT)[1:]"),
        edit(ROWS_AND_COLUMNS, "for a in range(-2, 3)", "for a in (-1, 1)"),
    ],
    ("knight_waves", "fence-left-on"): [edit(FLAT, "[k:-k, k:-k]", ""), edit(FLAT, "[k:-k, k:-k]", "[1:-1, 1:-1]")],
    ("knight_waves", "fence-too-thin"): [
        edit(FLAT, "k = 2", "k = 1"),
        edit(ROWS_AND_COLUMNS, "(r >= 0) & (c >= 0) & ", ""),
    ],
    ("knight_waves", "repeats-in-wave"): [
        edit(FLAT, "np.unique(near[free[near]])", "near[free[near]]"),
        edit(
            ROWS_AND_COLUMNS,
            "            table[r[new], c[new]] = d\n",
            "",
            "axis=1)",
            "axis=1); table[rs, cs] = d",
        ),
    ],
    ("knight_waves", "loop-over-elements"): [
        PLAIN_KNIGHT,
        edit(FLAT, "np.unique(near[free[near]])", "np.array(list({n for n in near if free[n]}), int)"),
    ],
    ("can_mix", "adds-to-itself"): [
        edit(WHERE, "np.where(masks >> m & 1, total[masks ^ 1 << m], 0)", "total[masks & ~(1 << m)]"),
        edit(IN_PLACE, "halves[:, 1] += halves[:, 0]", "halves += halves[:, :1].copy()"),
    ],
    ("can_mix", "largest-not-sum"): [
        edit(CUBE, "np.cumsum", "np.maximum.accumulate"),
        edit(WHERE, "total + np.where(masks >> m & 1, total[masks ^ 1 << m], 0)", "total.clip(total[masks & ~2**m])"),
    ],
    ("can_mix", "supersets"): [
        edit(IN_PLACE, "halves[:, 1] += halves[:, 0]", "halves[:, 0] += halves[:, 1]"),
        edit(WHERE, "masks >> m & 1", "~masks >> m & 1"),
    ],
    ("can_mix", "passes-not-chained"): [
        edit(WHERE, "total[masks", "recipes[masks"),
        edit(CUBE, "np.cumsum(cube, axis)", "cube + np.cumsum(first := recipes.reshape(cube.shape), axis) - first"),
    ],
    ("can_mix", "loop-over-elements"): [
        "def can_mix(recipes, minerals):\n"
        "    return [sum(n for m, n in enumerate(recipes) if m & c == m) for c in range(2**minerals)]",
        edit(IN_PLACE, "halves[:, 1] += halves[:, 0]", "for pair in halves:\n            pair[1] += pair[0]"),
    ],
    ("all_spreads", "empty-state-spread"): [
        edit(COLUMNS, "np.maximum(high - low, 0)", "high - low"),
        edit(SMEAR, "states == 0, 0", "states == 0, -1"),
    ],
    ("all_spreads", "rounded-to-float"): [
        LOGARITHM,
        edit(LOGARITHM, "np.log2(states).astype(int)", "np.frexp(states)[1] - 1"),
    ],
    ("all_spreads", "both-ends-counted"): [edit(SMEAR, " - 1)", ")"), edit(COLUMNS, "high - low", "high - low + 1")],
    ("all_spreads", "high-columns-lost"): [edit(COLUMNS, "range(60)", "range(59)"), edit(SMEAR, ", 32)", ")")],
    ("all_spreads", "loop-over-elements"): [
        "def all_spreads(states):\n    return [s.bit_length() - (s & -s).bit_length() for s in states.tolist()]",
        "def all_spreads(states):\n    found = []\n    for s in states:\n"
        "        found.append(max(0, len(bin(s)[2:].strip('0')) - 1))\n    return found",
    ],
}
