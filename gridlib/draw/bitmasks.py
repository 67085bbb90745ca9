"""Pictures of masks, each bit over its slot."""

from collections.abc import Mapping
from numbers import Integral

from gridlib.draw.scene import Board, Scene
from gridlib.draw.words import titled
from gridlib.errors import InputError

__all__ = ["bits"]


def bits(masks: Mapping[str, int], slots: str, title: str = "") -> Scene:
    """A row for each named mask, with bit 0 on the left. `slots` has one character a bit, to name it.

    >>> bits({"held": 5, "~held": ~5}, "abcd")
    held = 5 has a, c; ~held = -6 has b, d.
    """
    if not isinstance(slots, str) or not slots:
        raise InputError(f"slots is {slots!r}; it must be a string with one character for each bit, such as 'abc'.")
    if not isinstance(masks, Mapping) or not masks:
        raise InputError(f"masks is {masks!r}; it must be a dict from names to masks, such as {{'held': 5}}.")
    for name, mask in masks.items():
        if not isinstance(mask, Integral):
            raise InputError(f"The mask {name!r} is {mask!r}; it must be a whole number.")
        if int(mask) >= 1 << len(slots):
            raise InputError(f"The mask {name!r} is {mask}, which needs more than {len(slots)} slots.")
    facts = [
        f"{name} = {mask} has {', '.join(slot for c, slot in enumerate(slots) if mask >> c & 1) or 'nothing'}"
        for name, mask in masks.items()
    ]
    board = bits_board(masks, slots, title)
    return Scene(titled(title, "; ".join(facts) + "."), [board], legend={"chosen": "in the set"})


def bits_board(masks: Mapping[str, int], slots: str, title: str = "") -> Board:
    """Under the masks goes a row that says what each bit is worth."""
    board = Board(len(masks) + 1, len(slots), title, column_notes=dict(enumerate(slots)))
    for r, (name, mask) in enumerate(masks.items()):
        board.row_notes[r] = f"{name} = {mask}"
        board.labels |= {(r, c): str(mask >> c & 1) for c in range(len(slots))}
        board.fills |= {(r, c): "chosen" for c in range(len(slots)) if mask >> c & 1}
    board.row_notes[len(masks)] = "what each bit is worth"
    board.labels |= {(len(masks), c): str(1 << c) for c in range(len(slots))}
    board.groups = {(len(masks), c): 4 for c in range(len(slots))}
    return board
