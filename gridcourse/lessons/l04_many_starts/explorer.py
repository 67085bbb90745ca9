"""Lesson 04: one search from many starts, a minute at a time."""

from collections import Counter
from collections.abc import Iterable
from typing import ClassVar

from gridcourse.explorers import controls as make
from gridcourse.explorers.explorer import Stroke
from gridcourse.explorers.maze_explorer import MazeExplorer
from gridcourse.pictures.mazes import add_distances, add_role, maze_board
from gridcourse.pictures.parts import Board, Table
from gridcourse.pictures.scene import Scene
from gridcourse.pictures.words import counted
from gridlib.grid import WALL, Grid, GridLike, Square, maze
from gridlib.moves import neighbours
from gridlib.search import breadth_first, path_to
from gridlib.squares import all_starts

__all__ = ["many_starts"]


# What each view calls the squares behind the frontier.
VIEWS = {"distance": {"shades": "near to far"}, "nearest start": {}, "fire": {"burning": "burning"}}


def many_starts(grid: GridLike | None = None, starts: Iterable[Square] = ()) -> "ManyStarts":
    """Place starts, and watch the search spread from them. Each "S" is a start too. Read back `.grid` and `.starts`."""
    plan = _random_plan(12, 25) if grid is None else maze(grid)
    given = all_starts(plan, starts)
    plan = plan.painted(plan.find_all("G"), ".").painted(given, "S")
    return ManyStarts(plan, given)


def _random_plan(size: int, density: int) -> Grid:
    """A random maze with three starts, well apart."""
    starts = [(size // 6, size // 6), (size // 3, size - 1 - size // 8), (size - 1 - size // 8, size // 3)]
    return Grid.random(size, size, density / 100, seed=1).painted(starts, "S")


class ManyStarts(MazeExplorer):
    _paints: ClassVar[dict[str, str]] = {"start": "S", "wall": WALL}
    _markers: ClassVar[dict[str, str]] = {}
    _height = 380
    _opens_at = 0.3
    _help = "Click to add or remove a start, and drag to move one. The wall brush paints or erases walls."

    def __init__(self, grid: Grid, starts: Iterable[Square] = ()) -> None:
        self._given = list(starts)
        self._carried: Square | None = None  # where the start being dragged is now
        super().__init__(grid, {"view": make.choice("show", list(VIEWS))})
        self._step.description = "time"

    @property
    def starts(self) -> list[Square]:
        """The starts as you have left them: those that were given, in their order, and then any others."""
        found = self._terrain.find_all("S")
        return list(dict.fromkeys([*(start for start in self._given if start in found), *found]))

    def _generated(self, size: int, density: int) -> Grid:
        return _random_plan(size, density)

    def _edit(self, stroke: Stroke) -> None:
        first, *rest = stroke.squares
        if stroke.fresh:
            on_start = self._terrain[first] == "S"
            self._carried = first if on_start or stroke.brush == "start" else None
            if stroke.brush == "start":
                self._painted[first] = "." if on_start else "S"
                self._rebuild()
        if self._carried is None:
            squares = [square for square in stroke.squares if self._terrain[square] != "S"]
            super()._edit(Stroke(stroke.brush, stroke.board, squares, stroke.fresh))
            return
        free = [square for square in (rest if stroke.fresh else stroke.squares) if self._terrain[square] == "."]
        if free:
            self._painted[self._carried] = "."
            self._painted[free[-1]], self._carried = "S", free[-1]
            self._rebuild()

    def _record(self) -> int:
        self._levels = list(breadth_first(self.starts, lambda square: neighbours(self._terrain, square)))
        self._parents = {square: parent for level in self._levels for square, parent in level.items()}
        self._number = {start: i for i, start in enumerate(self.starts)}
        self._origin: dict[Square, Square] = {}
        for square, parent in self._parents.items():
            self._origin[square] = square if parent is None else self._origin[parent]
        self._missed = [square for square in self._terrain.find_all(".") if square not in self._parents]
        return max(0, len(self._levels) - 1)

    def _show(self, step: int) -> Scene:
        distance = {square: d for d, level in enumerate(self._levels[: step + 1]) for square in level}
        frontier = list(self._levels[step]) if self._levels else []
        last, view = step >= len(self._levels) - 1, self._value("view")
        board = self._board(distance, frontier)
        if last and frontier:
            board.paths.append((path_to(frontier[0], self._parents), "route"))
            add_role(board, "lost", self._missed)
        legend = {"fire" if view == "fire" else "start": "start", "wall": "wall", **VIEWS[view]}
        legend |= {"frontier": "frontier", "route": "the longest walk", "lost": "never reached"}

        taken, queued = (Counter(self._origin[square] for square in squares) for squares in (distance, frontier))
        rows = [(f"{i}: {start}", str(queued[start]), str(taken[start])) for start, i in self._number.items()]
        table = Table("One queue, shared", ("start", "frontier", "reached"), rows)
        caption = self._caption(step, len(frontier), last)
        return Scene(caption, [board], [table], legend, banner="" if self._levels else "No starts")

    def _board(self, distance: dict[Square, int], frontier: list[Square]) -> Board:
        board, view = maze_board(self._terrain), self._value("view")
        board.numbered = True
        board.tips = dict.fromkeys(self._terrain.find_all("."), "not reached") | dict.fromkeys(board.fills, "wall")
        for square, d in distance.items():
            board.tips[square] = f"distance {d} from {self._origin[square]}, parent {self._parents[square]}"
        if view == "distance":
            add_distances(board, distance, len(self._levels) - 1)
        elif view == "nearest start":
            board.groups = {square: self._number[self._origin[square]] for square in distance}
            board.labels = {square: str(number) for square, number in board.groups.items()}
        else:
            add_role(board, "burning", distance)
            board.marks = [(start, "fire") for start in self._number]
            board.labels = {square: str(d) for square, d in distance.items() if d}
        add_role(board, "frontier", frontier)
        return board

    def _caption(self, step: int, joined: int, last: bool) -> str:
        if not self._levels:
            return "With no starts the queue is empty from the beginning. Click a square to add one."
        if last:
            missed = f" It never reached {len(self._missed):,} of the open squares." if self._missed else ""
            return (
                f"The last level is at distance {step}. From {counted(len(self._number), 'start')}, "
                f"the search handled {counted(len(self._parents), 'square')}, once each.{missed}"
            )
        if step == 0:
            return f"Time 0: the queue holds {counted(joined, 'start')}, at distance 0."
        return f"Time {step}: level {step - 1} left the queue and {counted(joined, 'square')} joined, as level {step}."
