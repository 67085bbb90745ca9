"""The glaze shed: load the most wet tiles, with none side by side or diagonal to another.

Shelves are given from the floor up: "." is a sound slot and "x" a warped one.
"""

from gridlib.grid import GridLike
from gridlib.shed import rows
from gridlib.shed.shelves import as_shed, loaded

__all__ = ["best_loading", "most_tiles"]


def best_loading(shelves: GridLike) -> list[str]:
    """The shelves again, with "o" for each tile of a fullest loading.

    >>> best_loading(["...", "..."])
    ['o.o', 'o.o']
    """
    shed = as_shed(shelves)
    return loaded(shed, rows.best_masks(shed))


def most_tiles(shelves: GridLike) -> int:
    """The most tiles that the shed can hold.

    >>> most_tiles(["..x..", ".....", "x...x"])
    6
    """
    return sum(shelf.count("o") for shelf in best_loading(shelves))
