"""Exercises of lesson 09, Shelf by shelf."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Known, Mistake, brief, too_slow
from gridcourse.lessons.l09_shelf_by_shelf.exercise_plan_pours import PLAN_POURS
from gridcourse.lessons.l09_shelf_by_shelf.exercise_shed_state import SHED_STATE
from gridcourse.lessons.shared import shed_exercises as glaze
from gridcourse.lessons.shared.maze_exercises import every_grid
from gridcourse.lessons.shared.shed_exercises import best_total, big_shed, legal, random_shed, tall_shed
from gridcourse.pictures.parts import Board
from gridcourse.pictures.shelves import clashes, shed_board, spoilers
from gridcourse.pictures.words import counted
from gridlib.grid import Grid
from gridlib.shed.rows import best_masks, fits, loadings
from gridlib.shed.shelves import loaded, mask_of

# Speed is judged on height and width apart. With both, an honest method on tuples would be busy for many seconds.
BIG_SHED = [".x......", "........", ".x.x....", "...x..x.", "x.xxx...", "x.x.....", "x.....x.", "......x."]
NARROW_SHED = ["...", ".x.", "x..", "...", "..x"] * 3  # too tall for brute force
# Keeping only the 20 best entries of each table loses the first of these, and the 8 best the second.
BEHIND = ["..xx.x.x", ".....x..", "x.x.x...", "....x...", "..x..x.."]
NARROW_BEHIND = ["..x...", "x....x", "..x...", ".x...x", ".x...x"]
# The 25 best lose this one, if an entry is also credited with the slots that it leaves free on the next shelf.
FAR_BEHIND = ["...xxxxx", "x.x.x..x", "xxxxxx.x", "x.x.x.x.", "........", "........", "...x.x.x", "...x...."]
WIDE_SHED = [".x.x....", "....x.x."]  # every best loading uses both end columns
# This allows a hundred lines for each pair of masks, as a method on tuples may need.
WIDE_LINES, WIDE_SLACK = len(WIDE_SHED) * 4**8, 100


def shed_capacity(shelves: list[str]) -> int:
    table = {0: 0}
    for shelf in shelves:
        new: dict[int, int] = {}
        for mask in loadings(shelf):
            for below in table:
                if fits(mask, below):
                    total = table[below] + mask.bit_count()
                    # Gap: keep the best total for this loading.
                    new[mask] = max(total, new.get(mask, 0))
        table = new
    # Gap: the answer, from the top shelf's table.
    return max(table.values())


def finish_loading(shelves: list[str]) -> list[str]:
    table, parents = {0: 0}, []
    for shelf in shelves:
        already = mask_of(shelf, "o")
        new: dict[int, int] = {}
        parent = {}
        for mask in loadings(shelf.replace("o", ".")):
            # Gap: the only new test. The loading includes every tile that is already there.
            if already & ~mask == 0:
                for below in table:
                    total = table[below] + mask.bit_count()
                    if fits(mask, below) and total > new.get(mask, -1):
                        new[mask], parent[mask] = total, below
        table = new
        parents.append(parent)
    mask = max(table, key=lambda top: table[top])
    masks = []
    for parent in reversed(parents):
        masks.append(mask)
        # Gap: follow the parent pointer to the shelf below.
        mask = parent[mask]
    return loaded(shelves, masks[::-1])


def _bare(shelves: list[str]) -> list[str]:
    return [shelf.replace("o", ".") for shelf in shelves]


def _tiles(shelves: Any) -> list[tuple[int, int]]:
    return [(r, c) for r, shelf in enumerate(shelves) for c, slot in enumerate(shelf) if slot == "o"]


def _as_shelves(answer: Any) -> list[str]:
    if not isinstance(answer, list):
        raise TypeError("not a list of shelves")
    return ["".join(shelf) for shelf in answer]


def _broken_rule(shelves: list[str], answer: Any) -> str | None:
    got = _as_shelves(answer)
    if _bare(got) != _bare(shelves):
        return f"`{brief(got)}` is not the same shed. Only a `.` may change, and only into an `o`."
    if moved := sorted(set(_tiles(shelves)) - set(_tiles(got))):
        return f"The tile that stood at {moved[0]} has gone."
    pairs = clashes(_tiles(got))
    return f"The tiles at {pairs[0][0]} and {pairs[0][1]} spoil each other." if pairs else None


def _loading_fault(args: Args, got: Any, expected: list[str]) -> str | None:
    broken = _broken_rule(args[0], got)
    if not broken and len(_tiles(got)) < len(_tiles(expected)):
        return f"It holds {counted(len(_tiles(got)), 'tile')}, and there is room for {len(_tiles(expected))}."
    return broken


def _loading_picture(args: Args, answer: Any) -> Board:
    board = shed_board(Grid(_as_shelves(answer)))
    if (board.height, board.width) == (len(args[0]), len(args[0][0])):
        placed = _tiles(answer)
        board.labels = {tile: "old" for tile in _tiles(args[0]) if tile in placed}
        board.marks += [(tile, "lost") for tile in _tiles(args[0]) if tile not in placed]
    return board


def _started(shelves: list[str], chance: Random, tiles: int) -> list[str]:
    grid = Grid(shelves)
    for _ in range(tiles):
        if free := sorted(set(grid.find_all(".")) - set(spoilers(grid))):
            grid = grid.painted([chance.choice(free)], "o")
    return list(grid)


def _always(holds: Callable[[list[str], list[str], list[str]], bool]) -> Callable[[Evidence], bool]:
    """A sign: this holds of (the shed, the answer, a right answer) in every trial."""
    return lambda e: bool(e.failures) and all(holds(t.args[0], _as_shelves(t.got), t.expected) for t in e.trials)


def _starts_afresh(shelves: list[str], got: list[str], _: list[str]) -> bool:
    """It is a best loading of the bare shed, perhaps with the old tiles left standing among the new."""
    old, most = _tiles(shelves), best_total(_bare(shelves))
    if _broken_rule(_bare(shelves), got) is None:
        return len(_tiles(got)) == most
    return bool(old) and len(_tiles(got)) >= most and all({*pair} & {*old} for pair in clashes(_tiles(got)))


def _adds_as_if_warped(shelves: list[str], got: list[str], _: list[str]) -> bool:
    added = sorted(set(_tiles(got)) - set(_tiles(shelves)))
    return not clashes(added) and len(added) == best_total([shelf.replace("o", "x") for shelf in shelves])


BRUTE_FORCE = too_slow(
    "brute-force",
    "Partial solutions that end in the same loading have the same futures, so one total for each loading of each "
    "shelf is enough.",
    "One table a shelf",
)


def _tall_and_started() -> Args:
    return (_started(tall_shed(), Random(1), 3),)


FINISH_LOADING = Exercise(
    reference=finish_loading,
    title="Finish what was started",
    legend={"lost": "old tile taken away"},
    section="Getting the tiles back",
    edges=[(["."],), (["x"],), (["o"],), (["...", "xxx", "..."],)],
    traps=[
        ([".o."],),
        (["...", ".o."],),
        ([".o.", "..."],),
        (["o..", "...", "..."],),
        (["x.x", ".x.", "..x"],),
        ([".x.", "x.x", ".x."],),
        (["....", ".o..", "...."],),
        (NARROW_SHED,),
    ],
    tiny=lambda: ((shed,) for shed in every_grid(".xo", 4) if not clashes(_tiles(shed))),
    random=lambda chance: (_started(random_shed(chance), chance, chance.randint(0, 2)),),
    randoms=150,
    large=_tall_and_started,
    slack=380,  # about a hundred lines for each pair of masks
    hard=lambda: [
        (["...xxo", "..xx.x", "......", ".xx...", "xo.xxx", "......", ".x..x.", "x..ox."],),
        (NARROW_BEHIND,),
    ],
    big=lambda chance: (_started([shelf[:6] for shelf in big_shed(chance)[:20]], chance, 3),),
    bigs=30,
    valid=lambda shelves: not clashes(_tiles(shelves)),
    judge=_loading_fault,
    picture=_loading_picture,
    mistakes=[
        Mistake(
            "old-tiles-do-not-spoil",
            "You add exactly as many tiles as would fit if the old tiles' slots were warped. But the old tiles are "
            "wet, and spoil their neighbours, so they belong in their shelf's mask.",
            sign=_always(_adds_as_if_warped),
        ),
        Mistake(
            "old-tiles-ignored",
            "Your answers hold as many tiles as the shed would with no old tiles in the way. A shelf may take only "
            "those loadings that include its old tiles.",
            sign=_always(_starts_afresh),
        ),
        BRUTE_FORCE,
    ],
    hints=[
        "Start from `table_and_parents` and `fullest_loading`. Only the loadings that a shelf may take change.",
        '`loadings` knows only `.` and `x`, so give it `shelf.replace("o", ".")`. Then discard some of its masks.',
        'With `already = mask_of(shelf, "o")`, keep a mask only if `already & ~mask == 0`.',
    ],
    explanation="An old tile only narrows the choice on its own shelf, and `fits` does the rest. The empty loading may "
    "now be ruled out, so some masks fit on nothing below. They never enter the table.",
)


def most_tiles(shelves: list[str]) -> int:
    # Gap: the base case, which is the table of the bare floor.
    table = {0: 0}
    for shelf in shelves:
        warped = sum(1 << c for c, slot in enumerate(shelf) if slot == "x")
        new = {}
        for mask in range(1 << len(shelf)):
            # Gap: no tile is on a warped slot, and no two are side by side.
            if mask & warped == 0 and mask & (mask << 1) == 0:
                # Gap: the slots of the shelf below that are diagonal to these tiles.
                spoiled = (mask << 1) | (mask >> 1)
                totals = [table[below] for below in table if below & spoiled == 0]
                # Gap: the recurrence.
                new[mask] = max(totals) + mask.bit_count()
        table = new
    return max(table.values())


def _total_picture(args: Args, answer: Any) -> Board:
    """A number alone does not say which tiles were meant, so only the right one gets any."""
    shed = Grid(args[0])
    best = Grid(loaded(shed, best_masks(shed)))
    return shed_board(best if answer == len(best.find_all("o")) else shed)


def _spoiling(spoil: Callable[[int], int]) -> Callable[[list[str]], int]:
    """The answer if a loading spoiled these slots of the shelf above."""
    return partial(best_total, rule=lambda mask, below: not mask & spoil(below))


PITFALLS = "Three ways to get it wrong"
AS_IF = "Your answers are exactly those of a method that"
HARD_SHEDS: list[Args] = [
    *((shed[::way],) for shed in (BEHIND, FAR_BEHIND) for way in (1, -1)),
    (["..."] * 130,),
    (BIG_SHED,),
]

SHED_CAPACITY = Exercise(
    reference=shed_capacity,
    title="Fix two bugs",
    section="One table a shelf",
    starter='''def shed_capacity(shelves):
    """The most tiles that the shed can hold."""
    table = {0: 0}
    for shelf in shelves:
        new = {}
        for mask in loadings(shelf):
            for below in table:
                if fits(mask, below):
                    new[mask] = table[below] + mask.bit_count()
        table = new
    return max(table)''',
    edges=[(["."],), (["x"],), (["..."],), ([".", "."],)],
    traps=[(["....", "xxxx"],), (["x.", ".x"],), (["x.x", ".x.", "xxx", ".x.", "x.x"],), (NARROW_SHED,)],
    tiny=lambda: zip(every_grid(".x", 4)),
    random=lambda chance: (random_shed(chance),),
    randoms=100,
    large=lambda: (tall_shed(),),
    slack=380,
    hard=lambda: HARD_SHEDS,
    big=lambda chance: (big_shed(chance),),
    bigs=10,
    picture=_total_picture,
    hints=[
        "One bug is in the last line. Looping over a dict, as `max` does, gives its keys. What are the keys here?",
        "A loading may fit on several loadings below. Which of their totals is left in `new[mask]` after the loop?",
        "Replace an entry only by a larger total. `new.get(mask, 0)` is the entry so far.",
    ],
    explanation="The assignment kept the total of the last loading below that fitted, where the recurrence asks for "
    "the largest. And `max(table)` is the largest key, which is a mask. The totals are `table.values()`.",
)

MOST_TILES = Exercise(
    reference=most_tiles,
    title="The whole method, from a blank cell",
    section="One table a shelf",
    edges=[(["."],), (["x"],), ([".x."],), (["....."],), (["xxx", "xxx"],), ([".", ".", "."],)],
    traps=[
        (["...", "..."],),
        (["x.", ".x"],),
        ([".x", "x."],),
        (["x...", "...x"],),
        (["..", "xx", ".."],),
        ([".x.", "x.x", ".x."],),
        (["x.x", ".x.", "xxx", ".x.", "x.x"],),  # greed fails from either end, however it breaks ties
        (["...x", "x.x.", "x...", "...x"],),  # the same, with no need of an empty shelf
        ([".xx.", ".xx."],),
        (["..x..", ".....", "x...x"],),
        (NARROW_SHED,),
    ],
    tiny=lambda: zip(every_grid(".x", 6, widest=5)),
    random=lambda chance: (random_shed(chance),),
    large=lambda: Known((list(WIDE_SHED),), 8, WIDE_LINES),
    slack=WIDE_SLACK,
    hard=lambda: HARD_SHEDS,
    big=lambda chance: (big_shed(chance),),
    bigs=30,
    picture=_total_picture,
    mistakes=[
        Mistake(
            "warped-ignored",
            f"{AS_IF} uses warped slots too. A loading must have no bit where its shelf has an `x`.",
            like=[partial(best_total, choices=lambda shelf: legal("." * len(shelf)))],
            section=PITFALLS,
        ),
        Mistake(
            "side-neighbours-allowed",
            f"{AS_IF} lets tiles stand side by side on a shelf. A loading needs `mask & (mask << 1) == 0`.",
            like=[partial(best_total, choices=glaze.crowded)],
        ),
        Mistake(
            "tile-above-banned",
            f"{AS_IF} forbids a tile straight above another. Between shelves, only the diagonals spoil.",
            like=[_spoiling(lambda below: below | below << 1 | below >> 1)],
            section=PITFALLS,
        ),
        Mistake(
            "tile-above-banned",
            f"{AS_IF} forbids a tile straight above another, and allows the diagonals. It is the other way round: "
            "shift the loading below one place each way before you compare.",
            like=[_spoiling(lambda below: below)],
            section=PITFALLS,
        ),
        Mistake(
            "one-diagonal-only",
            f"{AS_IF} tests one diagonal and not the other. A mask must share no bit with `below << 1`, "
            "and none with `below >> 1`.",
            like=[_spoiling(lambda below: below << 1), _spoiling(lambda below: below >> 1)],
        ),
        Mistake(
            "alternate-columns",
            f"{AS_IF} fills every other column. That is optimal if all slots are sound, but otherwise it can pay "
            "to use odd columns in one place and even ones in another.",
            like=[
                lambda shelves: sum(shelf[::2].count(".") for shelf in shelves),
                lambda shelves: max(sum(shelf[first::2].count(".") for shelf in shelves) for first in (0, 1)),
            ],
        ),
        BRUTE_FORCE,
    ],
    hints=[
        "Keep a dict from the loading of the last shelf to the best total so far. What is it before any shelf?",
        "For each shelf make a new dict. Try each mask that avoids warped slots and has no two bits side by side.",
        "A mask's total is its own tiles plus the largest total among the loadings below that miss both diagonals.",
    ],
    explanation="Each table holds the best total for every way of loading its shelf, which is all that the next shelf "
    "needs. Mask 0 is in every table and fits under anything, so `totals` is never empty.",
)

EXERCISES = [SHED_STATE, SHED_CAPACITY, MOST_TILES, FINISH_LOADING, PLAN_POURS]
