"""Shelves as text and as masks. Bit c of a mask is slot c."""

from collections.abc import Iterable

from gridlib.grid import Grid, GridLike

__all__: list[str] = []


def as_shed(shelves: GridLike) -> Grid:
    """The shelves, provided that each slot is sound or warped."""
    return Grid([shelf.lower() for shelf in Grid(shelves).only(".xX", "an empty shed")])


def mask_of(shelf: str, character: str = ".") -> int:
    """The slots that hold the character.

    >>> mask_of("..x.")
    11
    """
    return sum(1 << c for c, slot in enumerate(shelf) if slot == character)


def loaded(shed: Grid, masks: Iterable[int]) -> list[str]:
    """The shelves with one mask of tiles put on each."""
    return [
        "".join("o" if mask >> c & 1 else slot for c, slot in enumerate(shelf))
        for shelf, mask in zip(shed, masks, strict=True)
    ]
