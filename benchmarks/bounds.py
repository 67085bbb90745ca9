"""`wall.lower_bound` against the cost of `wall.solve`, beside the bounds that HiGHS proves."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain
from statistics import mean

import numpy as np

from benchmarks.measuring import duration, peak_megabytes, peer, print_table, timed, versioned
from benchmarks.walls import generated
from gridlib import wall
from gridlib.wall.bound import EFFORT
from gridlib.wall.problem import WIDTHS

MOST_WALLS, MIP_WALLS, MIP_SECONDS = 10, 2, 20
HEADER = ["Walls", "Method", "Mean bound", "Of solve's cost", "Worst", "Time a wall", "Memory"]
NOTE = (
    "One run each. A bound is set against the cost of `wall.solve` on the same wall, so 100% proves that layout the "
    "best. HiGHS gets the plain model: a variable for each possible brick, each cell covered at most once, each "
    "hole exactly once, and each brick no more present than the cover under its centre. Its time limit does not "
    "count building the model, and the times shown do. Memory is the rise in a fresh process, on the first wall."
)


def by_highs(w: wall.Wall, seconds: float | None = None) -> float:
    """The value of the linear relaxation or, given a time limit, the bound that the integer search has proved."""
    import highspy

    bricks = [(r, left, width) for r in range(w.height) for width in WIDTHS for left in range(w.width - width + 1)]
    over, centred = defaultdict(list), defaultdict(list)
    for number, (r, left, width) in enumerate(bricks):
        centred[r, left + width // 2].append(number)
        for c in range(left, left + width):
            over[r, c].append(number)
    model, count = highspy.Highs(), len(bricks)
    model.silent()
    model.addVars(count, np.zeros(count), np.ones(count))
    model.changeColsCost(count, np.arange(count), np.array([w.cost_of([brick]) for brick in bricks], float))
    for (r, c), covers in list(over.items()):
        model.addRow((r, c) in w.holes, 1, len(covers), np.array(covers), np.ones(len(covers)))
        if r > 0:  # at most one brick is centred here, so one constraint serves for them all
            upper, lower = centred[r, c], over[r - 1, c]
            signs = np.array([1.0] * len(upper) + [-1.0] * len(lower))
            model.addRow(-np.inf, 0, len(signs), np.array(upper + lower), signs)
    if seconds is None:
        model.setOptionValue("solver", "ipm")
        model.run()
        return float(model.getObjectiveValue())
    model.changeColsIntegrality(count, np.arange(count), np.ones(count, np.uint8))
    model.setOptionValue("time_limit", float(seconds))
    model.run()
    return max(0.0, model.getInfo().mip_dual_bound)


def compared(walls: list[wall.Wall], efforts: list[int], highs: bool) -> Iterator[list[object]]:
    costs = [wall.solve(w).cost for w in walls]
    # The method's name, its function and argument, and on how many of the walls it is run.
    methods: list[tuple[str, Callable[..., float], int | None, int]]
    methods = [(f"lower_bound, effort {effort}", wall.lower_bound, effort, len(walls)) for effort in efforts]
    if highs:
        methods.append(("HiGHS, linear relaxation", by_highs, None, MIP_WALLS))
        methods.append((f"HiGHS, integer, {MIP_SECONDS} s limit", by_highs, MIP_SECONDS, MIP_WALLS))
    for name, method, argument, count in methods:
        times, bounds = zip(*(timed(method, w, argument, repeats=1) for w in walls[:count]))
        parts = [bound / cost if cost else 1 for bound, cost in zip(bounds, costs)]
        # The memory of lower_bound does not grow with its effort.
        memory = f"{peak_megabytes(method, walls[0], 2):,.0f} MB" if method is wall.lower_bound else ""
        label = f"{len(bounds)} of {walls[0].width} x {walls[0].height}"
        yield [
            label,
            name,
            f"{mean(bounds):,.1f}",
            f"{mean(parts):.1%}",
            f"{min(parts):.1%}",
            duration(mean(times)),
            memory,
        ]


def run(options: Namespace) -> None:
    if options.walls:
        walls = [wall.Wall.read(path) for path in sorted(options.walls.glob("*.txt"))[:MOST_WALLS]]
        if not walls:
            raise SystemExit(f"There is no wall file (*.txt) in {options.walls}.")
    else:
        walls = [generated(seed) for seed in range(100, 105)]
    highs = peer("highspy") is not None
    rows = chain(compared(walls, [10, 50, EFFORT], highs), compared([generated(100, 190, 126)], [10, 50], False))
    print_table("Lower bounds for the wall", HEADER, rows, NOTE + (f" Peer: {versioned('highspy')}." if highs else ""))
