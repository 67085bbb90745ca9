"""Assignment 2. The first answer to each exercise is the worked one."""

from tests.lessons.answer_kit import edit

GATES = """
from gridlib.moves import neighbours
from gridlib.search import fewest_moves

def gate_ticks_with_rests(grid, start, goal, rests):
    # The gates repeat every 12 ticks, so the state is (square, tick % 12, rests left).
    def onward(state):
        square, phase, left = state
        options = [(there, left) for there in neighbours(grid, square)]
        if left > 0:
            options.append((square, left - 1))
        return [
            ((r, c), (phase + 1) % 12, left)
            for (r, c), left in options
            if grid[r][c] == "." or (phase + 1) % int(grid[r][c]) == 0
        ]

    path = fewest_moves((start, 0, rests), onward, lambda state: state[0] == goal)
    return -1 if path is None else len(path) - 1

def gate_ticks(grid, start, goal):
    return gate_ticks_with_rests(grid, start, goal, 0)
"""

QUEUE = """
from collections import deque
def gate_ticks_with_rests(grid, start, goal, rests):
    q, seen = deque([(*start, 0, 0)]), {(*start, 0 % 12, 0)}
    while q:
        r, c, t, used = q.popleft()
        if (r, c) == goal:
            return t
        for a, b, u in (r + 1, c, used), (r - 1, c, used), (r, c + 1, used), (r, c - 1, used), (r, c, used + 1):
            if not (0 <= a < len(grid) and 0 <= b < len(grid[0])) or grid[a][b] == "#" or u > rests:
                continue
            if grid[a][b].isdigit() and (t + 1) % int(grid[a][b]):
                continue
            if (a, b, (t + 1) % 12, u) not in seen:
                seen.add((a, b, (t + 1) % 12, u))
                q.append((a, b, t + 1, u))
    return -1
gate_ticks = lambda grid, start, goal: gate_ticks_with_rests(grid, start, goal, 0)
"""

NO_RESTS = edit(QUEUE, "% 12, u)", "% 12, 0)")

RIGHT = {"gate_ticks": [GATES, QUEUE], "gate_ticks_with_rests": [GATES, QUEUE]}

MISREADINGS = {
    "clock-forgotten": [edit(QUEUE, "% 12", "% 1"), edit(QUEUE, "(t + 1) % 12", "0")],
    "cycle-too-short": [edit(QUEUE, "% 12", f"% {cycle}") for cycle in (4, 5, 6, 8)],
    "gate-checked-early": [
        edit(GATES, "(phase + 1) % int", "phase % int"),
        edit(QUEUE, "(t + 1) % int", "t % int"),
    ],
    "endless-without-a-path": [edit(GATES, "(phase + 1) % 12", "phase + 1"), edit(QUEUE, " % 12", "")],
}

WRONG = {
    **{(name, mistake): sources for name in RIGHT for mistake, sources in MISREADINGS.items()},
    **{(name, "other-cycle"): [edit(QUEUE, "% 12", f"% {cycle}") for cycle in (7, 11, 13, 16)] for name in RIGHT},
    # The same, by a walker whose state leaves out her rests as well.
    ("gate_ticks_with_rests", "clock-forgotten"): [*MISREADINGS["clock-forgotten"], edit(NO_RESTS, "% 12", "% 1")],
    ("gate_ticks_with_rests", "cycle-too-short"): [*MISREADINGS["cycle-too-short"], edit(NO_RESTS, "% 12", "% 4")],
    ("gate_ticks_with_rests", "rests-forgotten"): [
        NO_RESTS,
        edit(NO_RESTS, "(r + 1, c, used), (r - 1, c, used)", "(r - 1, c, used), (r + 1, c, used)"),
    ],
    # The same mistake, but resting first changes which arrivals are lost.
    ("gate_ticks_with_rests", "rests-forgotten-unseen"): [
        edit(NO_RESTS, ", (r, c, used + 1):", ":", "in (r + 1, c, used)", "in (r, c, used + 1), (r + 1, c, used)"),
    ],
    ("gate_ticks_with_rests", "gives-up"): [
        edit(QUEUE, "u > rests", f"u > rests or t > {tick}") for tick in (40, 3000)
    ],
    ("gate_ticks_with_rests", "rests-miscounted"): [
        edit(GATES, "left > 0", "left > 1"),
        edit(QUEUE, "u > rests", "u > rests + 1"),
    ],
}
