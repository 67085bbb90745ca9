"""Pictures of lesson 13's two proofs: pairs in the shed, and chains of bricks in the wall."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gridlib.engine.pictures.boards import MOST_DETAILED, drawable
from gridlib.engine.pictures.bricks import wall_board
from gridlib.engine.pictures.parts import Board, Point
from gridlib.engine.pictures.scene import Scene
from gridlib.engine.pictures.shelves import clashes, shed_board
from gridlib.engine.pictures.words import counted, titled
from gridlib.grid import Grid, GridLike, Square
from gridlib.wall.problem import Brick, Wall, as_wall

__all__ = ["hole_chains", "pairing"]


PAIRING_LEGEND = {"unseen": "odd column", "edge": "clash", "route": "path", "vertex": "sound slot"}


def pairing(
    shelves: GridLike,
    pairs: Mapping[Square, Square] | Iterable[tuple[Square, Square]] = (),
    path: Sequence[Square] = (),
    title: str = "",
) -> Scene:
    """A shed with every clash between sound slots, the pairs chosen among them, and any tiles ("o").

    >>> pairing(["o.o"], [((0, 0), (0, 1))])
    3 sound slots with 2 clashes, 1 pair and 2 tiles.
    """
    grid = drawable(shelves, MOST_DETAILED).only(".xXo", "a shed")
    joined = list(pairs.items() if isinstance(pairs, Mapping) else pairs)
    board = pairing_board(grid, joined, path, title)
    sound = grid.find_all(".o")
    sentence = f"{counted(len(sound), 'sound slot')} with {counted(len(clashes(sound)), 'clash', 'clashes')}, "
    sentence += f"{counted(len(joined), 'pair')} and {counted(len(grid.find_all('o')), 'tile')}."
    if path:
        sentence += f" A path of {counted(len(path), 'slot')} leads from {path[0]} to {path[-1]}."
    used = {*board.fills.values(), *(role for _, role in [*board.paths, *board.marks])}
    legend = {role: words for role, words in PAIRING_LEGEND.items() if role in used}
    return Scene(titled(title, sentence), [board], legend=legend)


def pairing_board(grid: Grid, pairs: Iterable[tuple[Square, Square]], path: Sequence[Square], title: str = "") -> Board:
    board, sound = shed_board(grid, title), grid.find_all(".o")
    board.fills |= {slot: "unseen" for slot in sound if slot[1] % 2}
    if max(grid.height, grid.width) <= 12:  # any smaller, and the clashes would hide the pairs
        board.paths += [(clash, "edge") for clash in clashes(sound)]
        board.marks += [(slot, "vertex") for slot in grid.find_all(".")]
    if path:
        board.paths.append((path, "route"))
    board.paths += [(pair, "pair") for pair in pairs]
    return board


def hole_chains(
    w: Wall, chains: Mapping[Square, Iterable[Brick]], share: Callable[[Wall, Square, Brick], float]
) -> Scene:
    """One copy of the wall for each hole, with its chain, and beside each brick what the hole pays for it.

    >>> hole_chains(Wall(3, 1, [(0, 1)]), {(0, 1): [(0, 1, 1)]}, lambda w, hole, brick: 2.5)
    Hole (0, 1) pays 2.5 for a chain of 1 brick.
    """
    w, boards, sentences = as_wall(w), [], []
    for hole, chain in chains.items():
        shares = {brick: share(w, hole, brick) for brick in chain}
        board = wall_board(w, shares, f"Hole {hole} pays {money(sum(shares.values()))}")
        board.row_notes = share_notes(w, shares)
        boards.append(board)
        sentences.append(f"{board.title} for a chain of {counted(len(shares), 'brick')}.")
    return Scene(" ".join(sentences), boards, columns=min(3, len(boards)))


def share_notes(w: Wall, shares: Mapping[Brick, float]) -> dict[int, str]:
    return {brick[0]: f"{money(share)} of {w.cost_of([brick]):,}" for brick, share in shares.items()}


def chain_line(hole: Square, chain: Iterable[Brick]) -> list[Point]:
    """From the hole along each brick to its centre, and down from there."""
    line: list[Point] = [hole]
    for row, left, width in chain:
        line += [(row, left + width // 2), (max(row - 1, -0.45), left + width // 2)]
    return line


def money(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0")
