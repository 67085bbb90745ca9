"""The explorer behind `practice.watch`: squares in the order in which somebody's code touched them."""

from collections.abc import Callable

from gridlib.engine.explorers.maze_explorer import MazeExplorer
from gridlib.engine.pictures.mazes import add_role, maze_board
from gridlib.engine.pictures.parts import Table
from gridlib.engine.pictures.scene import Scene
from gridlib.engine.pictures.words import counted
from gridlib.grid import WALL, Grid, GridLike, Square
from gridlib.squares import distances

# (maze, start, goal) -> the squares read, and how the run ended if it ended badly
Touches = Callable[[Grid, Square, Square], tuple[list[Square], str]]


class OwnCode(MazeExplorer):
    _slow = True
    _largest = 20
    _most_side = 30

    def __init__(self, touches: Touches, grid: GridLike | None) -> None:
        self._touches = touches
        super().__init__(grid, size=8, density=15)
        if self._slip:
            self.set(step=self._slip)

    def _record(self) -> int:
        maze = self._terrain
        touched, self._ending = self._touches(maze, self.start, self.goal)
        table = distances(maze, self.start)
        self._true = {square: int(table[square]) for square in maze.find_all(".") if table[square] >= 0}
        self._order = [self.start]
        for r, c in touched:
            if -maze.height <= r < maze.height and -maze.width <= c < maze.width:
                wrapped = r % maze.height, c % maze.width
                if maze[wrapped] != WALL and (r, c) != self.start:
                    self._order.append((r, c))
        self._slip = next((step for step in range(len(self._order)) if self._objection(step)), None)
        return len(self._order) - 1

    def _skipped(self, step: int) -> list[Square]:
        """The squares nearer than this step's that had not been touched before it."""
        before, distance = set(self._order[:step]), self._true.get(self._order[step], 0)
        return [square for square, d in self._true.items() if d < distance and square not in before]

    def _objection(self, step: int) -> str:
        square = self._order[step]
        if min(square) < 0:
            return f"Your code read {square}. A negative index wraps round to the far side of the grid."
        if square not in self._true:
            return f"Your code read {square}, which four-way moves cannot reach from the start."
        if skipped := self._skipped(step):
            return (
                f"Here it stops being breadth-first: it read {square}, {counted(self._true[square], 'move')} away, "
                f"before {counted(len(skipped), 'nearer square')} such as {min(skipped, key=self._true.__getitem__)}."
            )
        return ""

    def _show(self, step: int) -> Scene:
        board = maze_board(self.grid)
        shown = [(r % board.height, c % board.width) for r, c in self._order[: step + 1]]
        for number, square in reversed(list(enumerate(shown))):
            board.shades[square], board.labels[square] = number / len(self._order), str(number)
            board.tips[square] = f"read as number {number}; true distance {self._true.get(square, 'none')}"
        add_role(board, "current", shown[-1:] if step != self._slip else [])
        rows = [(str(i), str(s), str(self._true.get(s, "none"))) for i, s in enumerate(self._order[: step + 1])]
        table = Table("Newest first", ("order", "square", "distance"), rows[::-1])
        if self._slip is not None and step >= self._slip:
            add_role(board, "wrong", [shown[self._slip]])
            add_role(board, "frontier", self._skipped(step) if step == self._slip else [])
            table.roles[step - self._slip] = "spoiled"
        legend = {
            "start": "start",
            "goal": "goal",
            "wall": "wall",
            "shades": "order read",
            "current": "newest",
        }
        legend |= {"wrong": "first slip", "frontier": "skipped"}
        return Scene(self._caption(step), [board], [table], legend)

    def _caption(self, step: int) -> str:
        if step == self._slip:
            return self._objection(step)
        if step < len(self._order) - 1:
            return f"Your code read {self._order[step]}." if step else f"Your code begins at {self.start}."
        if self._ending:
            return self._ending
        order = "in breadth-first order" if self._slip is None else f"and left breadth-first order at step {self._slip}"
        return f"Your code reached {counted(len(self._order), 'open square')}, {order}."
