"""Breadth-first, cheapest-first and beam search over states of any kind, each written once.

The first two are generators, so a caller can stop at a goal, or record every step and watch it.
"""

import heapq
import reprlib
import warnings
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import count
from math import inf
from typing import Any, TypeVar

from gridlib.errors import InputError, function_of, refusal, whole_number

__all__ = [
    "beam_search",
    "breadth_first",
    "cheapest_first",
    "cheapest_path",
    "fewest_moves",
    "path_to",
    "zero_one_first",
]

State = TypeVar("State", bound=Hashable)

LOOK_ON, LOOK_ON_MOVES = 200_000, 1000  # states, and moves of a beam that has a width; see beam_search
ROUNDING = 1e-15  # adding two floats is wrong by less than this fraction of their sizes


def breadth_first(
    starts: Iterable[State], neighbours: Callable[[State], Iterable[State]]
) -> Iterator[dict[State, State | None]]:
    """Yield each level as {state: its parent}. Level d holds the states d moves away, in queue order.

    >>> list(breadth_first([1], lambda n: [m for m in (n + 1, n * 2) if m <= 4]))
    [{1: None}, {2: 1}, {3: 2, 4: 2}]
    """
    level: dict[State, State | None] = dict.fromkeys(starts)
    visited = set(level)
    while level:
        yield level
        previous, level = level, {}
        for state in previous:
            for neighbour in neighbours(state):
                if neighbour not in visited:
                    visited.add(neighbour)
                    level[neighbour] = state


def cheapest_first(
    starts: Iterable[State],
    moves: Callable[[State], Iterable[tuple[State, float]]],
    guess: Callable[[State], float] = lambda state: 0,
) -> Iterator[tuple[State, float, State | None]]:
    """Yield (state, cost, parent) as each state's cheapest cost becomes certain.

    `moves` gives (next state, cost) pairs. This is Dijkstra's algorithm. `guess` is a heuristic, an estimate of the
    cost still to pay, and makes it A*. If a move can lower the heuristic by more than its cost, the heuristic is
    inconsistent: then a state may be yielded too early, and again when a cheaper path to it is found.

    >>> roads = {"a": [("b", 5), ("c", 1)], "b": [], "c": [("b", 1)]}
    >>> list(cheapest_first(["a"], roads.get))
    [('a', 0, None), ('c', 1, 'a'), ('b', 2, 'c')]
    """
    best: dict[State, float] = dict.fromkeys(starts, 0)
    ticket = count()  # settles ties, so that the heap never compares two states
    heap: list[tuple[float, int, float, State, State | None]]
    heap = sorted((guess(start), next(ticket), 0, start, None) for start in best)
    while heap:
        _, _, cost, state, parent = heapq.heappop(heap)
        if cost > best[state]:
            continue  # a cheaper path here was found after this one was pushed
        yield state, cost, parent
        for neighbour, price in moves(state):
            if not price >= 0:
                raise InputError(
                    f"The move from {state!r} to {neighbour!r} costs {price!r}, but Dijkstra's algorithm needs costs "
                    "of 0 or more. For negative costs, use beam_search with a beam_width of None."
                )
            total = cost + price
            if neighbour not in best or total < best[neighbour]:
                best[neighbour] = total
                heapq.heappush(heap, (total + max(0, guess(neighbour)), next(ticket), total, neighbour, state))


def path_to(state: State, parents: Mapping[State, State | None]) -> list[State]:
    """The states from a start to this one, found by following parents back.

    >>> path_to("c", {"a": None, "b": "a", "c": "b"})
    ['a', 'b', 'c']
    """
    path = [state]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]


def _path_between(start: State, state: State, parents: Mapping[Any, Any]) -> list[State]:
    """As `path_to`, where the start is known. Then None may be a state like any other."""
    path = [state]
    while path[-1] is not start:
        path.append(parents[path[-1]])
    return path[::-1]


def _check(start: Any, **functions: Any) -> None:
    """Refuse a start that cannot be a dict's key, or anything that is not a function of one state."""
    try:
        hash(start)
    except TypeError:
        wanted = "fit to be a dict's key, like every state. Use tuple(items) for a list, and frozenset(items) for a set"
        raise refusal(start, "The start", wanted) from None
    for name, function in functions.items():
        function_of(function, name, "state")


def fewest_moves(
    start: State, neighbours: Callable[[State], Iterable[State]], is_goal: Callable[[State], bool]
) -> list[State] | None:
    """The states along a shortest path from the start to a goal, or None.

    >>> fewest_moves(1, lambda n: [n + 1, n * 2], lambda n: n == 10)
    [1, 2, 4, 5, 10]
    """
    _check(start, neighbours=neighbours, is_goal=is_goal)
    parents: dict[State, State | None] = {}
    for level in breadth_first([start], neighbours):
        parents.update(level)
        for state in level:
            if is_goal(state):
                return _path_between(start, state, parents)
    return None


def cheapest_path(
    start: State,
    moves: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], bool],
    guess: Callable[[State], float] = lambda state: 0,
) -> tuple[list[State], float] | None:
    """The states along a cheapest path from the start to a goal, and its cost; or None.

    `guess` is a heuristic, which makes it A*. The path is optimal if the heuristic is admissible: never more than
    the cost still to pay. Costs may not be negative; for those, use `beam_search` with a width of None.

    >>> cheapest_path(1, lambda n: [(n + 1, 1), (n * 2, 3)], lambda n: n == 8)
    ([1, 2, 3, 4, 8], 6)
    """
    _check(start, moves=moves, is_goal=is_goal, guess=guess)
    parents: dict[State, State | None] = {}
    for state, cost, parent in cheapest_first([start], moves, guess):
        parents[state] = parent
        if is_goal(state):
            return _path_between(start, state, parents), cost
    return None


def beam_search(
    start: State,
    moves: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], bool],
    beam_width: int | None,
    rank: Callable[[State, float], Any] = lambda state, cost: cost,
) -> tuple[list[State], float] | None:
    """As `cheapest_path`, but after each move only the `beam_width` states of lowest rank go on.

    So the path may not be the cheapest, and None does not prove that there is none. With a width of None nothing is
    pruned, and this is the row-by-row DP. Costs may be negative. A path ends at the first goal that it reaches.

    A negative cost may lie beyond any goal, so the search goes on until it runs out of states. But there may be no
    end to them. So it does stop once 200,000 states that are behind the best goal have shown no negative cost, and
    with a width of None it warns that it has. A beam with a width also stops after 1,000 moves of that kind.

    >>> roads = {"a": [("b", 1), ("c", 2)], "b": [("d", 9)], "c": [("d", 1)]}
    >>> [beam_search("a", roads.get, lambda place: place == "d", width) for width in (1, 2)]
    [(['a', 'b', 'd'], 10), (['a', 'c', 'd'], 3)]
    """
    _check(start, moves=moves, is_goal=is_goal)
    function_of(rank, "rank", "state", "cost")
    most = None if beam_width is None else whole_number(beam_width, "beam_width", 1)
    # For each state, its cost, its path, and the most that rounding may have changed that cost.
    # A path is a linked list: (state, the path before it).
    table: dict[State, tuple[float, Any, float]] = {start: (0, (start, None), 0)}
    expanded_at: dict[State, float] = {}  # a state is expanded again only at a lower cost
    least, best, can_gain = inf, None, False
    spare_states, spare_moves = LOOK_ON, inf if most is None else LOOK_ON_MOVES
    while table and (can_gain or min(spare_states, spare_moves) > 0):
        for state in [state for state in table if is_goal(state)]:
            cost, path, _ = table.pop(state)
            if best is None or cost < least:
                least, best = cost, path
        # A state that already costs as much as the best goal can win only by a negative cost, so it goes last.
        behind = set() if can_gain else {state for state in table if table[state][0] >= least}
        beam = sorted(table, key=lambda state: (state in behind, rank(state, table[state][0])))[:most]  # prune
        if behind.issuperset(beam):
            spare_states, spare_moves = spare_states - len(beam), spare_moves - 1
        if can_gain and (again := [table[state] for state in beam if state in expanded_at]):
            _refuse_a_cycle(_as_a_list(min(again, key=lambda entry: entry[0])[1]))
        expanded_at.update((state, table[state][0]) for state in beam)
        previous, table = table, {}
        for state in beam:
            cost, path, error = previous[state]
            for after, price in moves(state):
                if not price > -inf:
                    raise InputError(f"The move from {state!r} to {after!r} costs {price!r}; give a finite cost.")
                total, can_gain = cost + price, can_gain or price < 0
                # In floats, 0.3 + 0.6 - 0.6 is less than 0.3. That is no gain, so a cycle must gain more than rounding.
                doubt = error + ROUNDING * (abs(cost) + abs(price)) if can_gain and isinstance(total, float) else error
                if total + doubt < expanded_at.get(after, inf) and (after not in table or total < table[after][0]):
                    table[after] = total, (after, path), doubt
    if table and most is None:
        warnings.warn(
            f"beam_search stopped {LOOK_ON:,} states past its best goal, with states still left. Its path is optimal "
            "if no cost is negative, and it met none. For such problems cheapest_path is exact, and much quicker.",
            stacklevel=2,
        )
    return None if best is None else (_as_a_list(best), least)


def _as_a_list(path: Any) -> list[Any]:
    states = []
    while path:
        state, path = path
        states.append(state)
    return states[::-1]


def _refuse_a_cycle(path: list[State]) -> None:
    """A path comes back to a state only at a lower cost, so it could go round and gain for ever."""
    places: dict[State, int] = {}
    for place, state in enumerate(path):
        if places.setdefault(state, place) != place:
            raise InputError(
                f"The cycle {reprlib.repr(path[places[state] : place + 1])} has a negative cost, so each turn round it "
                "is cheaper than the last, and the search would never end. If a gain can be taken only once, put "
                "what has been taken into the state."
            )


def zero_one_first(
    starts: Iterable[State], moves: Callable[[State], Iterable[tuple[State, float]]]
) -> Iterator[tuple[State, float, State | None]]:
    """As `cheapest_first`, where every cost is 0 or 1. This is 0-1 BFS: a deque does the heap's work.

    >>> roads = {"a": [("b", 1), ("c", 0)], "b": [], "c": [("b", 0)]}
    >>> list(zero_one_first(["a"], roads.get))
    [('a', 0, None), ('c', 0, 'a'), ('b', 0, 'c')]
    """
    queue: deque[tuple[State, float, State | None]] = deque((start, 0, None) for start in starts)
    settled = set()
    while queue:
        state, cost, parent = queue.popleft()
        if state in settled:
            continue
        settled.add(state)
        yield state, cost, parent
        for neighbour, price in moves(state):
            if price == 0:
                queue.appendleft((neighbour, cost, state))
            elif price == 1:
                queue.append((neighbour, cost + 1, state))
            else:
                raise InputError(
                    f"The move from {state!r} to {neighbour!r} costs {price!r}, but 0-1 BFS takes only "
                    "costs of 0 and 1; use cheapest_first."
                )
