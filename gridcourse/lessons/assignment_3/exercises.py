"""Assignment 3, Mist and drips. The references are slow brute force: enough to judge small inputs, and no more."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Known, Mistake, Subtask
from gridcourse.lessons.shared.maze_exercises import every_grid
from gridcourse.pictures.parts import Board
from gridcourse.pictures.shelves import shed_board
from gridlib.grid import Grid, Square

# Where a tile spoils others, as (shelves up, slots right), for tiles later in reading order.
USUAL = [(0, 1), (1, -1), (1, 1)]
MIST = [*USUAL, (0, 2), (1, -2), (1, 2)]
DRIP = [*USUAL, (2, 0)]
# Every optimal loading of these passes through an entry that is far behind the best of its table.
MIST_BEHIND = ["x..x..x", "...x...", "..x....", "..x.xx.", ".x....."]
DRIP_BEHIND = ["x.xx", ".x..", "...x", "..x.", "....", "....", "....", "x.x."]
# The same, if an entry is also credited with the slots that it leaves free on the next shelf.
MIST_CRAMPED = [".x.x..x", "x.x..x.", "...xx.x", "...xxxx", "x.....x", "...x...", ".xx..x.", "..xx..."]
DRIP_CRAMPED = [".x..", ".x.x", "x..x", "x...", "x...", "..x.", "....", "....", "....", "...x", ".x.x", "x.x."]


def _fullest(shelves: list[str], spoils: Sequence[Square], usable: str = ".") -> list[Square]:
    def best(slots: list[Square]) -> list[Square]:
        if not slots:
            return []
        (r, c), *rest = slots
        safe = [(a, b) for a, b in rest if (a - r, b - c) not in spoils]
        taken = [(r, c), *best(safe)]
        return taken if safe == rest else max(taken, best(rest), key=len)

    return best([(r, c) for r, shelf in enumerate(shelves) for c, slot in enumerate(shelf) if slot in usable])


def _most(shelves: list[str], spoils: Sequence[Square], usable: str = ".") -> int:
    return len(_fullest(shelves, spoils, usable))


def _picture(spoils: Sequence[Square], args: Args, answer: Any) -> Board:
    """The right total comes with its tiles, if the shed is small enough for brute force to find them."""
    shed = Grid(args[0])
    tiles = _fullest(args[0], spoils) if shed.height * shed.width <= 15 else []
    return shed_board(shed.painted(tiles, "o") if answer == len(tiles) else shed)


def misty_tiles(shelves: list[str]) -> int:
    return _most(shelves, MIST)


def dripping_tiles(shelves: list[str]) -> int:
    return _most(shelves, DRIP)


def _shed(chance: Random, height: int, width: int) -> Args:
    return (["".join(chance.choices("...x", k=width)) for _ in range(height)],)


def _stored(*sheds: tuple[int, int, int]) -> list[Known]:
    """Random sheds that are too large for brute force, as (height, width, right answer)."""
    return [Known(_shed(Random(i), h, w), answer, h * min(8**w, 4**7)) for i, (h, w, answer) in enumerate(sheds)]


def _both_ways(shelves: list[str], answer: int) -> list[Known]:
    """A table may be filled from the floor up or from the top down."""
    return [Known((shelves[::way],), answer, len(shelves) * min(8 ** len(shelves[0]), 4**7)) for way in (1, -1)]


def _stacked(spoils: list[Square], heights: list[int], width: int, lines: int, chance: Random) -> Known:
    """Small sheds, one above another. The warped shelves between them keep their totals apart."""
    parts = [_shed(chance, height, width)[0] for height in chance.sample(heights, len(heights))]
    gap = ["x" * width] * max(up for up, _ in spoils)
    shelves = [shelf for part in parts for shelf in gap + part][len(gap) :]
    return Known((shelves,), sum(_most(part, spoils) for part in parts), lines)


def _misreadings(rule: list[Square]) -> list[Mistake]:
    return [
        Mistake(
            "old-rule",
            "Your answers are exactly those for the shed of lesson 09, without the new way of spoiling.",
            like=[partial(_most, spoils=USUAL)],
        ),
        Mistake(
            "next-shelf-banned",
            "Your answers are exactly those of a rule that forbids a tile straight above another on the very next "
            "shelf. That is still allowed.",
            like=[partial(_most, spoils=[*rule, (1, 0)])],
        ),
    ]


EDGES: list[Args] = [(["."],), (["x"],), (["..."],), ([".", ".", "."],), (["..", "xx", ".."],)]
SUBTASKS = [
    Subtask("Small sheds with no warped slot", 1, lambda args, tiles: "x" not in "".join(args[0])),
    Subtask("Small sheds that hold at least one tile", 1, lambda args, tiles: tiles > 0),
    Subtask("Sheds of every size that hold at least one tile", 1, lambda args, tiles: tiles > 0, full_size=True),
]

EXERCISES = [
    Exercise(
        reference=misty_tiles,
        title="Mist that drifts two slots",
        section="09 · Shelf by shelf",
        edges=EDGES,
        traps=[([".xx", "xx."],), (["xx.", ".xx"],), ([".x."],), (["....", "...."],), (["x..x", ".xx."],)],
        tiny=lambda: zip(every_grid(".x", 6, widest=5)),
        random=lambda chance: _shed(chance, chance.randint(1, 3), chance.randint(2, 5)),
        randoms=200,
        large=lambda: Known(_shed(Random(3), 12, 7), 23, 12 * 4**7),
        unseen=partial(_stacked, MIST, [3, 3, 4], 7, 12 * 4**7),
        points=4,
        subtasks=SUBTASKS,
        slack=40,  # lines for each pair of masks, so that trying all of them passes, as it does in lesson 09
        hard=lambda: [
            *_both_ways(MIST_BEHIND, 11),
            *_both_ways(MIST_CRAMPED, 13),
            *_stored((7, 7, 12), (5, 7, 12), (12, 5, 16), (12, 4, 18), (6, 6, 10), (3, 7, 6)),
        ],
        picture=partial(_picture, MIST),
        mistakes=[
            Mistake(
                "mist-half-applied",
                "Your answers are exactly those for a mist that drifts two slots in some directions only. It goes "
                "both ways, on its own shelf and the next.",
                like=[
                    partial(_most, spoils=[*USUAL, *some])
                    for some in ([(0, 2)], [(1, 2), (1, -2)], [(0, 2), (1, 2)], [(0, 2), (1, -2)])
                ],
            ),
            *_misreadings(MIST),
        ],
        hints=[
            "How many shelves up does the mist reach? That decides whether the state has to change.",
            "Two tests change: the one for a single loading, and the one for a pair of loadings.",
        ],
    ),
    Exercise(
        reference=dripping_tiles,
        title="Drips that fall two shelves",
        section="09 · Shelf by shelf",
        edges=EDGES,
        traps=[
            ([".", ".", ".", "."],),
            ([".", "x", "."],),
            ([".", "x", "x", "."],),
            (["..."] * 4,),
            (["...", "xxx", ".x."],),
            (["...", "x.x", ".x."],),
            (["..", "..", "..", "..", ".x"],),
        ],
        tiny=lambda: zip(every_grid(".x", 6, widest=3)),
        random=lambda chance: _shed(chance, chance.randint(3, 5), chance.randint(1, 3)),
        randoms=150,
        large=lambda: Known(_shed(Random(4), 30, 4), 34, 30 * 8**4),
        unseen=partial(_stacked, DRIP, [5, 6, 6, 7], 4, 30 * 8**4),
        points=4,
        subtasks=SUBTASKS,
        slack=40,  # lines for each triple of masks
        hard=lambda: [
            *_both_ways(DRIP_BEHIND, 9),
            *_both_ways(DRIP_CRAMPED, 15),
            *_stored((8, 4, 9), (12, 4, 14), (30, 3, 27), (20, 4, 24), (30, 2, 18), (6, 4, 7)),
        ],
        picture=partial(_picture, DRIP),
        mistakes=_misreadings(DRIP),
        hints=[
            "Two partial solutions agree on the newest shelf. Can the same things be put on the next one?",
            "What is the least that you must remember now? The keys of the table need not be single masks.",
        ],
    ),
]
