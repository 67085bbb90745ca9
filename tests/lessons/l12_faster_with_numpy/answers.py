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

WAVE_BY_WAVE = """
from gridlib.moves import neighbours
def squares_per_wave(grid, start):
    seen, wave, sizes = {start}, {start}, []
    while len(wave) > 0:
        sizes.append(len(wave))
        wave = {near for square in wave for near in neighbours(grid, square) if near not in seen}
        seen |= wave
    return sizes
"""

ALL_BUT_THE_REST = """
def count_near(distances, moves):
    too_far = len(distances[distances > moves])
    unreached = len(distances[distances == -1])
    return len(distances) - too_far - unreached
"""

TWO_FILTERS = """
def count_near(distances, moves):
    reached = distances[distances != -1]
    return (reached < moves + 1).sum()
"""

ALL_AT_ONCE = """
import numpy as np
def king_level(level, free, width):
    near = (level[:, None] + [a * width + b for a in (-1, 0, 1) for b in (-1, 0, 1)]).ravel()
    return np.unique(near[free[near]])
"""

RIGHT = {
    "squares_per_wave": [WAVE_BY_WAVE],
    "count_near": [ALL_BUT_THE_REST, TWO_FILTERS],
    "king_level": [ALL_AT_ONCE],
    "knight_waves": [FLAT, ROWS_AND_COLUMNS],
}

WRONG = {
    ("squares_per_wave", "gives-up"): [edit(WAVE_BY_WAVE, "len(wave) > 0", "wave and len(sizes) < 9999")],
    ("count_near", "small-infinity"): [
        f"def count_near(distances, moves): return (distances + (distances < 0) * {big} <= moves).sum()"
        for big in (999, 10**9)
    ],
    ("king_level", "repeats"): [edit(ALL_AT_ONCE, "np.unique", "")],
    ("king_level", "fixed-width"): [edit(ALL_AT_ONCE, "a * width", "a * 6")],
    ("knight_waves", "gives-up"): [edit(FLAT, "while len(wave):", "while len(wave) and d < 9999:")],
    ("squares_per_wave", "start-left-out"): [edit(WAVE_BY_WAVE, "return sizes", "return sizes[1:]")],
    ("count_near", "unreached-counted"): [edit(ALL_BUT_THE_REST, " - unreached", "")],
    ("count_near", "loop-over-elements"): [
        "def count_near(distances, moves):\n    return sum(0 <= d <= moves for d in distances)",
        edit(TWO_FILTERS, "(reached < moves + 1).sum()", "len([d for d in reached if d <= moves])"),
    ],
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
}
