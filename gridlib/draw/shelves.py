"""Pictures of the glaze shed."""

from gridlib.draw.scene import Board, Scene, Slots
from gridlib.draw.words import counted, titled
from gridlib.grid import Grid, GridLike, Square

__all__ = ["shed"]


def shed(shelves: GridLike, title: str = "") -> Scene:
    """The shelves from the floor up, with their tiles ("o"). Tiles that spoil each other are joined.

    >>> shed(["o.x", ".o."])
    2 shelves of 3 slots, 1 of them warped, holding 2 tiles with 1 clash.
    """
    grid = Grid(shelves).only(".xXo", "a shed")
    board = shed_board(grid, title)
    size = f"{counted(grid.height, 'shelf', 'shelves')} of {counted(grid.width, 'slot')}"
    load = f"{counted(len(board.marks), 'tile')} with {counted(len(board.paths), 'clash', 'clashes')}"
    sentence = f"{size}, {len(board.fills)} of them warped" + (f", holding {load}." if board.marks else ".")
    return Scene(titled(title, sentence), [board])


def shed_board(grid: Grid, title: str = "") -> Board:
    board = Board(grid.height, grid.width, title, floor=True, numbered=True)
    tiles = grid.find_all("o")
    board.fills = dict.fromkeys(grid.find_all("xX"), "warped")
    board.marks = [(tile, "tile") for tile in tiles]
    board.paths = [(clash, "clash") for clash in clashes(tiles)]
    return board


def clashes(tiles: list[Square]) -> list[tuple[Square, Square]]:
    """The pairs of tiles that spoil each other."""
    placed = set(tiles)
    pairs = (((r, c), (r + dr, c + dc)) for r, c in tiles for dr, dc in ((0, 1), (1, -1), (1, 1)))
    return [(tile, other) for tile, other in pairs if other in placed]


def slots(mask: int, shelf: str) -> Slots:
    """A mask over its shelf, for a table."""
    return tuple("tile" if mask >> c & 1 else "open" if x == "." else "warped" for c, x in enumerate(shelf))
