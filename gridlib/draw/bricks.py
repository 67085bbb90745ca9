"""Pictures of the brick wall."""

from collections.abc import Iterable

from gridlib.draw.scene import Board, Scene
from gridlib.draw.words import counted, titled
from gridlib.wall import Layout, Wall, problems
from gridlib.wall.problem import Brick, as_wall

__all__ = ["wall"]


def wall(w: Wall, bricks: Layout | Iterable[Brick] = (), title: str = "") -> Scene:
    """The wall with its holes and bricks.

    >>> wall(Wall(3, 2, [(1, 0)]), [(0, 1, 1), (1, 0, 3)])
    A wall 3 wide and 2 high with 1 hole, and 2 bricks that obey every rule and cost 13.
    """
    w, laid = as_wall(w), list(bricks.bricks if isinstance(bricks, Layout) else bricks)
    sentence = f"A wall {w.width} wide and {w.height} high with {counted(len(w.holes), 'hole')}"
    if laid:
        broken = problems(w, laid)
        verdict = f"break {counted(len(broken), 'rule')}" if broken else ""
        sentence += f", and {counted(len(laid), 'brick')} that "
        sentence += verdict or f"obey every rule and cost {w.cost_of(laid):,}"
    return Scene(titled(title, sentence + "."), [wall_board(w, laid, title)])


def wall_board(w: Wall, bricks: Iterable[Brick] = (), title: str = "") -> Board:
    board = Board(w.height, w.width, title, floor=True, numbered=True)
    board.bricks = [(int(row), int(left), int(width)) for row, left, width in bricks]
    board.marks = [(hole, "hole") for hole in w.holes]
    return board
