"""Pictures of two problems that are solved as the shed is: soundstages and wax pours."""

from collections.abc import Mapping, Sequence

from gridlib.draw.scene import Board, Scene
from gridlib.draw.shelves import bits
from gridlib.draw.words import counted, titled
from gridlib.errors import InputError, whole_number

__all__ = ["soundstages", "wax_blocks"]

FEE, FREE, BOOKED = range(3)  # the rows of the picture


def soundstages(fees: Sequence[int], totals: Sequence[tuple[int, int]] = (), title: str = "") -> Scene:
    """A line of stages with their fees. `totals` holds, for each stage, the best with it (free, booked).

    >>> soundstages([2, 3, 2], [(0, 2), (2, 3), (3, 4)])
    3 stages with fees [2, 3, 2]. The best total, 4, books stages [0, 2].
    """
    whole_number(len(fees), "The number of stages", 1)
    if len(totals) not in (0, len(fees)):
        raise InputError(f"There are {len(totals)} pairs of totals for {len(fees)} stages; give one pair a stage.")
    board = Board(3 if totals else 1, len(fees), title, row_notes={FEE: "fee"})
    board.column_notes = {c: str(c) for c in range(len(fees))}
    board.labels = {(FEE, c): str(fee) for c, fee in enumerate(fees)}
    sentence = f"{counted(len(fees), 'stage')} with fees {list(fees)}."
    if not totals:
        return Scene(titled(title, sentence), [board])

    board.row_notes |= {FREE: "best with this stage free", BOOKED: "best with this stage booked"}
    board.labels |= {(r, c): str(total) for c, pair in enumerate(totals) for r, total in zip((FREE, BOOKED), pair)}
    booked = booked_stages(totals)
    board.fills = {(FEE, c): "chosen" if c in booked else "unseen" for c in range(len(fees))}
    way = [(BOOKED if c in booked else FREE, c) for c in range(len(fees))]
    board.fills |= dict.fromkeys(way, "reached")
    board.arrows = [(here, there, "move") for here, there in zip(way, way[1:])]
    sentence += f" The best total, {max(totals[-1])}, books stages {booked}."
    legend = {"chosen": "booked", "move": "how the best total was made", "unseen": "", "reached": ""}
    return Scene(titled(title, sentence), [board], legend=legend)


def booked_stages(totals: Sequence[tuple[int, int]]) -> list[int]:
    """The stages behind the best total, read from the far end."""
    stages: list[int] = []
    for c, (free, booked) in reversed(list(enumerate(totals))):
        if booked > free and c + 1 not in stages:
            stages.append(c)
    return stages[::-1]


def wax_blocks(weights: Sequence[int], masks: Mapping[str, int], title: str = "") -> Scene:
    """Named masks, one under another, each over the blocks. Block 0 is on the left.

    >>> wax_blocks([5, 4, 3], {"first pour": 5})
    Blocks weighing [5, 4, 3]. first pour: mask 5, weight 8.
    """
    whole_number(len(weights), "The number of blocks", 1)
    board = Board(whole_number(len(masks), "The number of masks", 1), len(weights), title)
    board.column_notes = {b: str(1 << b) for b in range(len(weights))}
    for r, (name, mask) in enumerate(masks.items()):
        held = bits(whole_number(mask, name, 0, (1 << len(weights)) - 1))
        board.labels |= {(r, b): str(weight) for b, weight in enumerate(weights)}
        board.fills |= {(r, b): "chosen" for b in held}
        board.row_notes[r] = f"{name}: mask {mask}, weight {sum(weights[b] for b in held)}"
    sentence = f"Blocks weighing {list(weights)}. {'; '.join(board.row_notes.values())}."
    return Scene(titled(title, sentence), [board], legend={"chosen": "a block in the mask, with its weight"})
