"""The scan of lesson 10, one choice at a time, in plain Python.

A state is one integer. Its bits left of the scan are obligations of the row below, and the rest
are obligations of the row being scanned. A choice is the width of a brick, or PASS.
"""

from gridlib.wall.problem import WIDTHS, Wall

__all__ = ["PASS", "choices", "lay", "price", "span"]

PASS = 0


def span(column: int, width: int) -> int:
    """The mask of the columns under a brick whose left end is at this column.

    >>> span(2, 3) == 4 + 8 + 16
    True
    """
    return ((1 << width) - 1) << column


def choices(w: Wall, state: int, column: int) -> list[int]:
    """What may be done here: any brick that fits, or a pass if the column is not obliged.

    >>> choices(Wall(4, 1, []), 0b0100, 0), choices(Wall(4, 1, []), 0b0100, 2)
    ([0, 1, 3], [1])
    """
    fitting = [width for width in WIDTHS if column + width <= w.width]
    return fitting if state & (1 << column) else [PASS, *fitting]


def lay(state: int, row: int, column: int, width: int) -> int:
    """The state after a choice. A brick clears what it covers and, above the floor, raises its centre.

    >>> lay(0b101, 1, 0, 3), lay(0b101, 0, 0, 3)
    (2, 0)
    """
    state &= ~span(column, width)
    if width != PASS and row > 0:
        state |= 1 << (column + width // 2)
    return state


def price(w: Wall, width: int) -> int:
    """What a choice costs. A pass is free."""
    return 0 if width == PASS else w.costs[width // 2]
