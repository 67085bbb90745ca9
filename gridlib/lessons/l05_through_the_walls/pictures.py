"""Pictures of states (row, column, breaks used), as one copy of the maze for each number of breaks."""

from collections.abc import Iterable, Mapping, Sequence

from gridlib.engine.pictures.layout import in_a_row
from gridlib.engine.pictures.mazes import add_distances, maze_board
from gridlib.engine.pictures.parts import Board, Point
from gridlib.engine.pictures.scene import Scene
from gridlib.engine.pictures.words import counted
from gridlib.errors import InputError, whole_number
from gridlib.grid import WALL, Grid, GridLike
from gridlib.states import State

__all__ = ["layers"]


MOST_LAYERS = 12


def layers(grid: GridLike, distances: Mapping[State, int] | None = None, path: Iterable[State] | None = None) -> Scene:
    """The distance of each state `(row, column, used)`, written on layer `used`, and a path through the layers.

    With a path alone, only its own states are numbered.

    >>> layers([".#."], {(0, 0, 0): 0, (0, 1, 1): 1, (0, 2, 1): 2})
    2 layers of one maze: 1 state with 0 breaks used; 2 states with 1 break used.
    """
    grid = Grid(grid)
    steps = [_state(grid, state) for state in path or []]
    known = {_state(grid, state): distance for state, distance in (distances or {}).items()}
    known = known or {state: distance for distance, state in enumerate(steps)}
    count = 1 + max((used for _, _, used in [*known, *steps]), default=0)
    boards = layer_boards(grid, count, known, steps)
    facts = [f"{counted(len(b.shades), 'state')} with {counted(used, 'break')} used" for used, b in enumerate(boards)]
    route = f" A route of {counted(len(steps) - 1, 'move')} ends on layer {steps[-1][2]}." if steps else ""
    sentence = f"{counted(count, 'layer')} of one maze: {'; '.join(facts)}.{route}"
    return Scene(sentence, boards, legend={"broken": "broken into"} if count > 1 else {}, columns=in_a_row(boards))


def layer_boards(
    grid: Grid, count: int, distances: Mapping[State, int], path: Sequence[State], farthest: int | None = None
) -> list[Board]:
    """A step that breaks a wall is drawn half on the layer that it leaves and half on the next."""
    farthest = farthest or max(distances.values(), default=0)
    plain, boards = maze_board(grid), []
    for layer in range(count):
        here = {(r, c): distance for (r, c, used), distance in distances.items() if used == layer}
        title = f"Layer {layer}: {counted(len(here), 'state')}"
        board = Board(grid.height, grid.width, title, labels=dict(plain.labels))
        add_distances(board, here, farthest)
        board.fills = plain.fills | {(r, c): "broken" for r, c in here if grid.rows[r][c] == WALL}
        board.marks = [mark for mark in plain.marks if layer == 0 or mark[1] != "start"]
        line: list[Point] = []
        for (r, c, used), (nr, nc, now_used) in zip(path, path[1:]):
            if layer in (used, now_used):
                middle = (r + nr) / 2, (c + nc) / 2
                line += [(r, c) if used == layer else middle, (nr, nc) if now_used == layer else middle]
        board.paths = [(line, "route")] if line else []
        boards.append(board)
    return boards


def _state(grid: Grid, state: Sequence[int]) -> State:
    if not hasattr(state, "__len__") or len(state) != 3:
        raise InputError(f"A state is {state!r}; it must be three whole numbers, (row, column, breaks used).")
    return *grid.square(state[:2]), whole_number(state[2], "The number of breaks used", 0, MOST_LAYERS - 1)
