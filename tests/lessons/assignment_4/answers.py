"""Assignment 4. The first answer to each exercise is the worked one."""

from tests.lessons.answer_kit import edit

SCAN = """
PRICES = {1: 5, 3: 8, 5: 11, 7: 14, 9: 17}

def scan(width, height, holes, beam_width):
    # The scan of lessons 10b and 11b. The one change: a brick makes obligations under its two ends.
    ways = {0: (0, ())}
    for row in reversed(range(height)):
        waiting = [{} for _ in range(width + 1)]

        def relax(column, state, cost, bricks):
            if state not in waiting[column] or cost < waiting[column][state][0]:
                waiting[column][state] = cost, bricks

        row_holes = sum(1 << c for r, c in set(holes) if r == row)
        for state, (cost, bricks) in ways.items():
            relax(0, state | row_holes, cost, bricks)
        for column in range(width):
            here = waiting[column]
            for state in sorted(here, key=lambda s: here[s][0] + 12 * s.bit_count())[:beam_width]:
                cost, bricks = here[state]
                if not state >> column & 1:
                    relax(column + 1, state, cost, bricks)
                for length, price in PRICES.items():
                    span = (1 << length) - 1 << column
                    if column + length <= width and state & span:
                        ends = 1 << column | 1 << column + length - 1
                        after = state & ~span | (ends if row else 0)
                        relax(column + length, after, cost + price, (*bricks, (row, column, length)))
        ways = waiting[width]
    return ways[0]

def two_ended_cost(width, height, holes):
    return scan(width, height, holes, None)[0]

def two_ended_layout(width, height, holes):
    return list(scan(width, height, holes, 40)[1])
"""

RECURSIVE = """
from functools import cache
def two_ended_cost(width, height, holes):
    @cache
    def rest(row, c, needed, below):
        if c == width:
            return begin(row - 1, below)
        options = [] if c in needed else [rest(row, c + 1, needed, below)]
        for w in range(1, min(9, width - c) + 1, 2):
            left = frozenset(x for x in needed if x >= c + w)
            if left != needed:
                options.append(3.5 + 1.5 * w + rest(row, c + w, left, below | {c, c + w - 1}))
        return min(options)
    def begin(row, feet):
        return 0 if row < 0 else rest(row, 0, feet | {c for r, c in holes if r == row}, frozenset())
    return begin(height - 1, frozenset())
"""

ENDS = "1 << column | 1 << column + length - 1"

RIGHT = {
    "two_ended_cost": [SCAN, RECURSIVE],
    "two_ended_layout": [SCAN, edit(SCAN, "12 * s", "6 * s", "40)", "20)")],
}

WRONG = {
    ("two_ended_cost", "centre-supported"): [
        edit(SCAN, ENDS, "1 << column + length // 2"),
        edit(RECURSIVE, "{c, c + w - 1}", "{c + w // 2}"),
    ],
    ("two_ended_cost", "one-end-supported"): [
        edit(SCAN, ENDS, "1 << column"),
        edit(RECURSIVE, "{c, c + w - 1}", "{c + w - 1}"),
    ],
    ("two_ended_cost", "pruned"): [
        edit(SCAN, "None)", f"{width})", "12 * s", f"{weight} * s")
        for weight, width in [(12, 6), (12, 12), (8, 18), (4, 28), (0, 40)]
    ],
    ("two_ended_layout", "end-unsupported"): [
        edit(SCAN, ENDS, "1 << column"),
        "from gridlib import wall\ndef two_ended_layout(*args): return wall.beam_search(wall.Wall(*args), 30).bricks",
    ],
    ("two_ended_layout", "beam-too-wide"): [edit(SCAN, "40)", "None)"), edit(SCAN, "40)", "5000)")],
    ("two_ended_layout", None): [edit(SCAN, "12 * s", "0 * s"), edit(SCAN, "40)", "1)")],
}
