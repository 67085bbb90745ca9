"""The shed's three methods, beside the matchings of SciPy and networkx and an integer programme in HiGHS."""

from argparse import Namespace
from collections.abc import Callable, Iterator

import numpy as np

from benchmarks.measuring import credited, duration, installed, peak_megabytes, print_table, ratio, timed
from gridlib import Grid, shed
from gridlib.shed import rows, subsets
from gridlib.waves import Array

NOTE = (
    "The quickest of up to five runs. Every method starts from a list of strings, so building a graph or a model is "
    "counted. The peers' matchings give only the count; gridlib's methods also find the tiles. A ratio is the "
    "method's time over that of the first method on the same shed, so below 1 it is the faster. Memory is the rise "
    "in a fresh process. The slower peers sit out the largest shed; SciPy's matching slows sharply on it."
)


def random_shed(side: int, warped: float) -> list[str]:
    return ["".join(shelf) for shelf in np.where(np.random.default_rng(0).random((side, side)) < warped, "x", ".")]


def by_rows(shelves: list[str]) -> int:
    return sum(mask.bit_count() for mask in rows.best_masks(Grid(shelves)))


def by_subsets(shelves: list[str]) -> int:
    return sum(mask.bit_count() for mask in subsets.best_masks(shelves))


def clashes(shelves: list[str]) -> tuple[int, Array, Array]:
    """How many sound slots there are, and each clash's even end and odd end, by their numbers."""
    sound = np.frombuffer("".join(shelves).encode(), np.uint8).reshape(len(shelves), -1) == ord(".")
    number = np.pad(np.where(sound, sound.cumsum().reshape(sound.shape) - 1, -1), 1, constant_values=-1)
    evens = np.tile(number[1:-1, 1:-1:2].ravel(), 6)
    shifts = [(dr, dc) for dr in (0, -1, 1) for dc in (1, -1)]
    odds = np.concatenate([np.roll(number, shift, (0, 1))[1:-1, 1:-1:2].ravel() for shift in shifts])
    both = (evens >= 0) & (odds >= 0)
    return int(sound.sum()), evens[both], odds[both]


def by_scipy(shelves: list[str]) -> int:
    from scipy.sparse import csgraph, csr_matrix

    slots, evens, odds = clashes(shelves)
    graph = csr_matrix((np.ones(len(evens), bool), (evens, odds)), shape=(slots, slots))
    return slots - int((csgraph.maximum_bipartite_matching(graph) >= 0).sum())


def by_scipy_flow(shelves: list[str]) -> int:
    """The same matching as a flow: from a source to the even slots, along clashes, and from the odd ones to a sink."""
    from scipy.sparse import csgraph, csr_matrix

    slots, evens, odds = clashes(shelves)
    source, sink, firsts, lasts = slots, slots + 1, np.unique(evens), np.unique(odds)
    tails = np.concatenate([np.full_like(firsts, source), evens, lasts])
    heads = np.concatenate([firsts, odds, np.full_like(lasts, sink)])
    graph = csr_matrix((np.ones(len(tails), np.int32), (tails, heads)), shape=(slots + 2, slots + 2))
    return slots - int(csgraph.maximum_flow(graph, source, sink).flow_value)


def by_networkx(shelves: list[str]) -> int:
    import networkx

    slots, evens, odds = clashes(shelves)
    graph = networkx.Graph(zip(evens.tolist(), odds.tolist()))
    return slots - len(networkx.bipartite.hopcroft_karp_matching(graph, set(evens.tolist()))) // 2


def by_highs(shelves: list[str]) -> int:
    """A variable of 0 or 1 for each slot, and at most one tile for each clash."""
    import highspy

    slots, evens, odds = clashes(shelves)
    model, count, columns = highspy.Highs(), len(evens), np.arange(slots)
    model.silent()
    model.setOptionValue("mip_rel_gap", 0.0)
    model.addVars(slots, np.zeros(slots), np.ones(slots))
    model.changeColsCost(slots, columns, -np.ones(slots))
    model.changeColsIntegrality(slots, columns, np.ones(slots, np.uint8))
    starts, ends = 2 * np.arange(count), np.column_stack([evens, odds]).ravel()
    model.addRows(count, np.full(count, -np.inf), np.ones(count), 2 * count, starts, ends, np.ones(2 * count))
    model.run()
    return round(-model.getObjectiveValue())


# Each method, and the peer that it needs.
METHODS: dict[str, tuple[Callable[[list[str]], int], str]] = {
    "subset maximum": (by_subsets, ""),
    "lesson 09's DP": (by_rows, ""),
    "shed.most_tiles": (shed.most_tiles, ""),
    "SciPy matching": (by_scipy, "scipy.sparse.csgraph"),
    "SciPy flow": (by_scipy_flow, "scipy.sparse.csgraph"),
    "networkx matching": (by_networkx, "networkx"),
    "HiGHS": (by_highs, "highspy"),
}
SHEDS = [
    (16, 0.0, ["subset maximum", "lesson 09's DP", "shed.most_tiles"]),
    (16, 0.1, ["subset maximum", "lesson 09's DP", "shed.most_tiles"]),
    (20, 0.0, ["subset maximum", "shed.most_tiles"]),
    (100, 0.1, ["shed.most_tiles", "SciPy flow", "SciPy matching", "networkx matching", "HiGHS"]),
    (316, 0.1, ["shed.most_tiles", "SciPy flow"]),
]


def compared(side: int, warped: float, names: list[str]) -> Iterator[list[object]]:
    shelves, label = random_shed(side, warped), f"{side} x {side}, {warped:.0%} warped"
    results = []
    for name in names:
        method, module = METHODS[name]
        seconds, tiles = timed(method, shelves)
        results.append((seconds, tiles))
        if tiles != results[0][1]:
            raise RuntimeError(f"{name} and {names[0]} disagree on the shed of {label}.")
        memory = peak_megabytes(method, shelves, imports=[module] if module else [])
        yield [label, name, f"{tiles:,}", duration(seconds), ratio(seconds / results[0][0]), f"{memory:,.0f} MB"]


def run(options: Namespace) -> None:
    present = installed(module for _, module in METHODS.values())
    sheds = [(side, warped, [n for n in names if METHODS[n][1] in ("", *present)]) for side, warped, names in SHEDS]
    header = ["Shed", "Method", "Tiles", "Time", "Ratio", "Memory"]
    print_table("The shed", header, (row for each in sheds for row in compared(*each)), f"{NOTE} {credited(present)}")
