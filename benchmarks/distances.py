"""`gridlib.distances` beside the plain loop of lesson 02, tcod, SciPy and networkx."""

from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

import gridlib
from benchmarks.measuring import credited, duration, installed, peak_megabytes, print_table, ratio, timed
from gridlib.moves import neighbours
from gridlib.waves import Array

SIDE, TENFOLD_SIDE = 1000, 3162
NOTE = (
    "Four moves, from a corner; the quickest of up to five runs. *From text* starts from a list of strings and "
    "counts building the peer's array or graph; *search alone* leaves that out, as for many searches of one maze. "
    "gridlib's time always includes reading and checking the text. Ratios are the method's time over gridlib's, so "
    "below 1 the peer wins. Memory is the rise in a fresh process, building included. Every answer is compared "
    "with gridlib's. The plain loop and networkx sit out the largest maze, where they need gigabytes, and "
    "networkx, to save time, runs on one maze."
)


class Method(NamedTuple):
    module: str  # the peer that it needs, if any
    build: Callable[[list[str]], Any]
    search: Callable[[Any], Any]


def corridor(side: int) -> list[str]:
    """One passage that winds from side to side, so that each wave is a single square."""
    turns = ["#" * (side - 1) + ".", "." + "#" * (side - 1)]
    return [turns[r // 2 % 2] if r % 2 else "." * side for r in range(side)]


def scattered(side: int) -> list[str]:
    """A quarter of the squares are walls, but none near the start, which could be shut in."""
    walls = np.random.default_rng(0).random((side, side)) < 0.25
    walls[:10, :10] = False
    return [row.tobytes().decode() for row in np.where(walls, ord("#"), ord(".")).astype(np.uint8)]


def open_squares(rows: list[str]) -> Array:
    return np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1) != ord("#")


def edges(is_open: Array) -> tuple[Array, Array]:
    """The two ends of each edge, as square numbers."""
    number = np.arange(is_open.size, dtype=np.int32).reshape(is_open.shape)
    across, down = number[:, :-1][is_open[:, :-1] & is_open[:, 1:]], number[:-1][is_open[:-1] & is_open[1:]]
    return np.concatenate([across, down]), np.concatenate([across + 1, down + is_open.shape[1]])


def gridlib_search(rows: list[str]) -> Array:
    return gridlib.distances(rows, (0, 0))


def plain_search(rows: list[str]) -> dict[tuple[int, int], int]:
    distance = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        square = queue.popleft()
        for neighbour in neighbours(rows, square):
            if neighbour not in distance:
                distance[neighbour] = distance[square] + 1
                queue.append(neighbour)
    return distance


def tcod_search(is_open: Array) -> Array:
    import tcod.path

    table = tcod.path.maxarray(is_open.shape, dtype=np.int32)
    table[0, 0] = 0
    return tcod.path.dijkstra2d(table, is_open.view(np.int8), 1, None, out=table)


def scipy_graph(rows: list[str]) -> Any:
    from scipy.sparse import csr_matrix

    is_open = open_squares(rows)
    one, other = edges(is_open)
    # Both directions are stored, which spares each search a transposition.
    ends = np.concatenate([one, other]), np.concatenate([other, one])
    return csr_matrix((np.ones(2 * len(one)), ends), shape=(is_open.size, is_open.size))


def scipy_search(graph: Any) -> Array:
    from scipy.sparse.csgraph import dijkstra

    return dijkstra(graph, indices=0)


def scipy_order(graph: Any) -> Array:
    """SciPy's own BFS gives parents and no distances, so add them up, doubling the stride each time."""
    from scipy.sparse.csgraph import breadth_first_order

    order, above = breadth_first_order(graph, 0)
    distance = (above >= 0).astype(np.int32)
    above[above < 0] = 0
    while above[order[-1]] != 0:
        distance += distance[above]
        above = above[above]
    distance[1:][distance[1:] == 0] = -1
    return distance


def networkx_graph(rows: list[str]) -> Any:
    import networkx

    graph = networkx.Graph()
    graph.add_node(0)
    graph.add_edges_from(zip(*(ends.tolist() for ends in edges(open_squares(rows)))))
    return graph


def networkx_search(graph: Any) -> Any:
    import networkx

    return networkx.single_source_shortest_path_length(graph, 0)


METHODS = {
    "gridlib": Method("", list, gridlib_search),
    "lesson 02's loop": Method("", list, plain_search),
    "tcod dijkstra2d": Method("tcod.path", open_squares, tcod_search),
    "SciPy dijkstra": Method("scipy.sparse.csgraph", scipy_graph, scipy_search),
    "SciPy breadth_first_order": Method("scipy.sparse.csgraph", scipy_graph, scipy_order),
    "networkx": Method("networkx", networkx_graph, networkx_search),
}


def from_text(name: str, rows: list[str]) -> Any:
    return METHODS[name].search(METHODS[name].build(rows))


def as_table(answer: Any, shape: tuple[int, ...]) -> Array:
    """Any method's answer in gridlib's form. This is not timed."""
    if not isinstance(answer, dict):
        return np.where(answer < answer.size, answer, -1).reshape(shape)
    table, squares = np.full(shape, -1), np.array(list(answer))
    table[tuple(squares.T) if squares.ndim == 2 else np.unravel_index(squares, shape)] = list(answer.values())
    return table


def compared(maze: str, rows: list[str], names: list[str]) -> Iterator[list[str]]:
    ours, expected = timed(gridlib_search, rows, enough=2)
    for name in names:
        module, build, search = METHODS[name]
        if name == "gridlib":
            building, searching = 0.0, ours
        else:
            building, built = timed(build, rows)
            searching, answer = timed(search, built)
            if not np.array_equal(as_table(answer, expected.shape), expected):
                raise RuntimeError(f"{name} and gridlib disagree on the maze '{maze}'.")
            del built, answer
        memory = peak_megabytes(from_text, name, rows, imports=[module] if module else [])
        times = [building + searching, searching]
        yield [maze, name, *(text for t in times for text in (duration(t), ratio(t / ours))), f"{memory:,.0f} MB"]


def run(options: Namespace) -> None:
    present = installed(method.module for method in METHODS.values())
    every = [name for name, method in METHODS.items() if method.module in ("", *present)]
    usual = [name for name in every if name != "networkx"]
    lean = [name for name in usual if name != "lesson 02's loop"]
    mazes = [
        (f"{SIDE} x {SIDE}, open", ["." * SIDE] * SIDE, usual),
        (f"{SIDE} x {SIDE}, 25% walls", scattered(SIDE), every),
        (f"{SIDE} x {SIDE}, corridor", corridor(SIDE), usual),
        (f"{TENFOLD_SIDE} x {TENFOLD_SIDE}, 25% walls", scattered(TENFOLD_SIDE), lean),
    ]
    header = ["Maze", "Method", "From text", "Ratio", "Search alone", "Ratio", "Memory"]
    print_table("Distances", header, (row for maze in mazes for row in compared(*maze)), f"{NOTE} {credited(present)}")
