"""Pictures of the glaze shed."""

from collections.abc import Iterable, Mapping, Sequence

from gridlib.draw.scene import Board, Scene, Slots, Table
from gridlib.draw.words import counted, titled
from gridlib.errors import InputError, whole_number
from gridlib.grid import Grid, GridLike, Square
from gridlib.shed.shelves import as_shed

__all__ = ["shed", "shelf_masks", "shelf_tables"]


def shed(shelves: GridLike, title: str = "", tiles: Iterable[Square] = (), spoiled: bool = False) -> Scene:
    """The shelves from the floor up, with their tiles ("o"). Tiles that spoil each other are joined.

    `tiles` adds more, as (shelf, slot). With `spoiled`, the empty slots that can no longer take a tile are marked too.

    >>> shed(["o.x", ".o."])
    2 shelves of 3 slots, 1 of them warped, holding 2 tiles with 1 clash.
    """
    grid = Grid(shelves).only(".xXo", "a shed")
    for tile in tiles:
        if grid[tile] in "xX":
            raise InputError(f"The slot {tile} is warped; a tile needs a sound one.")
        grid = grid.painted([tile], "o")
    board = shed_board(grid, title)
    size = f"{counted(grid.height, 'shelf', 'shelves')} of {counted(grid.width, 'slot')}"
    load = f"{counted(len(board.marks), 'tile')} with {counted(len(board.paths), 'clash', 'clashes')}"
    sentence = f"{size}, {len(board.fills)} of them warped" + (f", holding {load}." if board.marks else ".")
    if spoiled:
        board.fills |= dict.fromkeys(spoilers(grid), "spoiled")
    return Scene(titled(title, sentence), [board])


def shelf_masks(shelf: str, masks: Mapping[str, int] | Iterable[int], title: str = "") -> Scene:
    """Masks, named or not, one under another, each over the slots of the shelf. Slot 0 is on the left.

    >>> shelf_masks("..x", {"mask": 1, "mask << 1": 2})
    Masks over 3 slots: mask = 1, slots [0]; mask << 1 = 2, slots [1].
    """
    (shelf,) = as_shed([shelf])
    given = masks.items() if isinstance(masks, Mapping) else [("mask", mask) for mask in masks]
    named = [(name, whole_number(mask, name)) for name, mask in given]
    if not named:
        raise InputError('There are no masks to draw; give at least one, such as {"mask": 5}.')
    board = masks_board(shelf, [mask for _, mask in named], title)
    board.row_notes = {r: f"{name} = {mask}" for r, (name, mask) in enumerate(named)}
    board.labels = {square: "1" for square, _ in board.marks}
    words = "; ".join(f"{name} = {mask}, slots {bits(mask)}" for name, mask in named)
    legend = {"tile": "a bit that is 1"} | ({"unseen": "off the shelf"} if board.width > len(shelf) else {})
    return Scene(titled(title, f"Masks over {counted(len(shelf), 'slot')}: {words}."), [board], legend=legend)


def shelf_tables(shelves: GridLike, tables: Sequence[Mapping[int, int]]) -> Scene:
    """The tables {loading: best total} of the lowest shelves, side by side.

    >>> shelf_tables(["..", ".."], [{0: 0, 1: 1, 2: 1}])
    Shelf 0 has 3 loadings, and its best total is 1.
    """
    grid = as_shed(shelves)
    whole_number(len(tables), "The number of tables", 1, grid.height)
    scene, sentences = Scene("", legend={"tile": "tile", "warped": "warped", "chosen": "largest total"}), []
    for r, (shelf, table) in enumerate(zip(grid, tables)):
        most = max(table.values(), default=0)
        rows: list[Sequence[str | Slots]] = [(slots(mask, shelf), str(mask), str(table[mask])) for mask in table]
        best = {i: "chosen" for i, total in enumerate(table.values()) if total == most}
        scene.panels.append(Table(f"Shelf {r}", ("loading", "mask", "total"), rows, best))
        sentences.append(f"Shelf {r} has {counted(len(table), 'loading')}, and its best total is {most}.")
    scene.description = " ".join(sentences)
    return scene


def masks_board(shelf: str, masks: Sequence[int], title: str = "") -> Board:
    """One row a mask, with each slot's value above it. A bit beyond the shelf gets a column of its own."""
    board = Board(len(masks), max(len(shelf), *(mask.bit_length() for mask in masks)), title)
    board.column_notes = {c: str(1 << c) for c in range(board.width)} if board.width <= 12 else {}
    for r, mask in enumerate(masks):
        board.fills |= {(r, c): "warped" for c, slot in enumerate(shelf) if slot == "x"}
        board.fills |= {(r, c): "unseen" for c in range(len(shelf), board.width)}
        board.marks += [((r, c), "tile") for c in bits(mask)]
    return board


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


def spoilers(grid: Grid) -> dict[Square, Square]:
    """Each empty sound slot that can no longer take a tile, with a tile that would spoil it."""
    empty, ways = set(grid.find_all(".")), [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 1)]
    return {(r + dr, c + dc): (r, c) for r, c in grid.find_all("o") for dr, dc in ways if (r + dr, c + dc) in empty}


def bits(mask: int) -> list[int]:
    return [c for c in range(mask.bit_length()) if mask >> c & 1]


def slots(mask: int, shelf: str) -> Slots:
    """A mask over its shelf, for a table."""
    return tuple("tile" if mask >> c & 1 else "open" if x == "." else "warped" for c, x in enumerate(shelf))
