"""Diagrams of lesson 08."""

from gridlib.draw.scene import Scene, side_by_side
from gridlib.draw.shelves import shed


def what_spoils() -> Scene:
    """The rule of the shed, on three shelves of three slots."""
    return side_by_side(
        shed(["...", ".o.", "..."], "One tile", spoiled=True),
        shed(["...", ".oo", "..."], "Side by side: no"),
        shed(["...", ".o.", "o.."], "Diagonal: no"),
        shed(["...", ".o.", ".o."], "Above: fine"),
        columns=4,
    )


FIGURES = {"what-spoils": what_spoils}
