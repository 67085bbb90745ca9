"""The shelf-by-shelf DP of lesson 09."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridlib.errors import InputError
from gridlib.grid import Grid
from gridlib.shed.shelves import as_shed, mask_of

__all__ = ["fits", "loadings"]

MOST_SLOTS = 16
MOST_SLOTS_LISTED = 24  # listing the loadings of one shelf is far less work than pairing them


class Entry(NamedTuple):
    total: int  # the most tiles so far, with this loading on the newest shelf
    parent: int  # the loading of the shelf below that gives that total


def loadings(shelf: str) -> list[int]:
    """Every mask with tiles on sound slots only, and no two side by side.

    >>> loadings("...")
    [0, 1, 2, 4, 5]
    """
    (shelf,) = as_shed([shelf])
    if len(shelf) > MOST_SLOTS_LISTED:
        raise InputError(
            f"The shelf has {len(shelf)} slots. Each slot doubles the masks to try, "
            f"so loadings are listed for at most {MOST_SLOTS_LISTED}."
        )
    sound = mask_of(shelf)
    return [mask for mask in range(1 << len(shelf)) if not mask & ~sound and not mask & mask << 1]


def fits(mask: int, below: int) -> bool:
    """Whether one loading may stand on the shelf above another: no tile is diagonal to a tile.

    >>> fits(1, below=1), fits(2, below=1)
    (True, False)
    """
    return not mask & (below << 1 | below >> 1)


def tables(shed: Grid) -> Iterator[dict[int, Entry]]:
    """Yield one table a shelf, from the floor up: {loading: its best total and its parent}."""
    if shed.width > MOST_SLOTS:
        raise InputError(
            f"The shelves have {shed.width} slots. The table grows exponentially with the slots, "
            f"so this method takes at most {MOST_SLOTS}."
        )
    table = {0: Entry(0, 0)}
    for shelf in shed:
        below, table = table, {}
        for mask in loadings(shelf):
            spoiled = mask << 1 | mask >> 1  # the test of `fits`, with the shifts done once
            parent = max((under for under in below if not under & spoiled), key=lambda m: below[m].total)
            table[mask] = Entry(below[parent].total + mask.bit_count(), parent)
        yield table


def best_masks(shed: Grid) -> list[int]:
    """A fullest loading, one mask a shelf, found by following parents down from the top."""
    history = list(tables(shed))
    return masks_under(max(history[-1], key=lambda mask: history[-1][mask].total), history)


def masks_under(top: int, history: Sequence[dict[int, Entry]]) -> list[int]:
    """The loadings, from the floor up, that give an entry of the last table its total."""
    masks = [top]
    for table in reversed(history[1:]):
        masks.append(table[masks[-1]].parent)
    return masks[::-1]
