"""Diagrams of the changed rules in the assignments."""

from gridlib.draw.scene import Board, Scene


def mist_and_drips() -> Scene:
    mist = Board(5, 7, "Mist", floor=True, marks=[((2, 3), "tile")])
    mist.fills = {(r, c): "spoiled" for r in (1, 2, 3) for c in (1, 2, 4, 5)}
    drips = Board(5, 7, "Drips", floor=True, marks=[((2, 3), "tile")])
    drips.fills = dict.fromkeys([(0, 3), (4, 3), *((r, c) for r in (1, 2, 3) for c in (2, 4))], "spoiled")
    return Scene("The slots that one tile rules out, under each rule.", [mist, drips], legend={"spoiled": "ruled out"})


def both_ends() -> Scene:
    bridge = Board(3, 7, "Allowed: both ends rest", floor=True, bricks=[(0, 1, 1), (0, 5, 1), (1, 1, 5)])
    bridge.arrows = [((1, c), (0, c), "support") for c in (1, 5)]
    seesaw = Board(3, 7, "No longer allowed", floor=True, bricks=[(0, 3, 1), (1, 1, 5)])
    seesaw.marks = [((0, c), "lost") for c in (1, 5)]
    legend = {"support": "rests on", "lost": "needs a brick"}
    return Scene("A brick may bridge two others, but not balance on one.", [bridge, seesaw], legend=legend)


FIGURES = {"mist-and-drips": mist_and_drips, "two-ended-bricks": both_ends}
