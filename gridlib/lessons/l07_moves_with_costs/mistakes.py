"""For lesson 07's exercises: the ways in which a search with prices goes wrong, as searches that can be run."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

Moves: TypeAlias = Callable[[Any], Iterable[tuple[Any, int]]]


def miscounted(start: Any, moves: Moves, order: str, mark: str, budget: float = float("inf")) -> dict[Any, int]:
    """The costs found when states are marked on "push" or on "pop", and wait in the order named.

    "queue" is first come, first served, and "deque" lets free moves go in front. "cost" takes the cheapest
    so far, and "price" the one whose last move was cheapest.
    """
    found = {start: 0} if mark == "push" else {}
    waiting = deque([(start, 0, 0)])
    while waiting:
        if order in ("cost", "price"):
            waiting = deque(sorted(waiting, key=lambda entry: entry[1 if order == "cost" else 2]))
        state, cost, _ = waiting.popleft()
        if mark == "pop" and state in found:
            continue
        found[state] = cost
        for neighbour, price in moves(state):
            if neighbour not in found and cost + price <= budget:
                join = waiting.appendleft if order == "deque" and price == 0 else waiting.append
                join((neighbour, cost + price, price))
                if mark == "push":
                    found[neighbour] = cost + price
    return found
