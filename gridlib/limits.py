"""How far a plain search goes before it hands over to arrays, or gives up."""

from collections.abc import Callable
from itertools import count
from typing import TypeVar

from gridlib.errors import InputError
from gridlib.grid import Grid

State = TypeVar("State")
Result = TypeVar("Result")

MOST_STATES = 4_000_000  # every square of a 1000 x 1000 maze, facing every way
SMALL_GRID = 100  # squares. Up to here, a plain search is over before arrays would be ready.


def is_small(grid: Grid) -> bool:
    return grid.height * grid.width <= SMALL_GRID


def or_sooner(is_goal: Callable[[State], bool], grid: Grid) -> Callable[[State], bool]:
    """A goal test that also stops the search, once it has taken about as long as setting up arrays would."""
    tested, most = count(1), SMALL_GRID + grid.height * grid.width // 5000
    return lambda state: is_goal(state) or next(tested) > most


def limited(moves: Callable[[State], Result], most: int, cause: str, advice: str) -> Callable[[State], Result]:
    """The same moves, but a search that asks for those of more than `most` states is refused."""
    expanded = count(1)

    def counted_moves(state: State) -> Result:
        if next(expanded) > most:
            raise InputError(f"{cause}, and the search passed its limit of {most:,} states. {advice}")
        return moves(state)

    return counted_moves
