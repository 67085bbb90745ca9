"""Exercises of lesson 08, One shelf."""

from collections.abc import Callable
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Mistake, brief
from gridcourse.lessons.shared.listed_loadings import listing_picture
from gridcourse.lessons.shared.shed_exercises import crowded, every_shelf, legal, random_shelf
from gridcourse.pictures.parts import Board
from gridcourse.pictures.shelves import shed_board
from gridlib.grid import Grid
from gridlib.shed.shelves import loaded, mask_of


def ways_to_load(shelf: str) -> int:
    if shelf == "":
        # Gap: the base case. How many loadings has a shelf with no slots?
        return 1
    # Gap: leave the first slot empty, and count the ways to load the other slots.
    ways = ways_to_load(shelf[1:])
    if shelf[0] == ".":
        # Gap: add the ways with a tile in the first slot. The second slot must then stay empty.
        ways += ways_to_load(shelf[2:])
    return ways


WAYS_TO_LOAD = Exercise(
    reference=ways_to_load,
    title="Your first recursion",
    section="Backtracking",
    starter='''def ways_to_load(shelf):
    """How many legal loadings one shelf has, the empty loading included."""
    if shelf == "":
        # Gap 1: the base case. How many loadings has a shelf with no slots?
        return ...
    # Gap 2: leave the first slot empty, and count the ways to load the other slots.
    ways = ...
    if shelf[0] == ".":
        # Gap 3: add the ways with a tile in the first slot. The second slot must then stay empty.
        ways += ...
    return ways''',
    edges=[(".",), ("x",), ("",), ("..",)],
    traps=[("...",), (".x.",), ("x..",), ("..xx..",)],
    tiny=lambda: zip(every_shelf(6)),
    random=lambda chance: (random_shelf(chance, chance.randint(2, 8)),),
    randoms=40,
    large=lambda: ("." * 15,),
    slack=200,  # speed is not the point here
    hints=[
        "A shelf with no slots can be loaded in exactly one way: put nothing on it.",
        "`shelf[1:]` is the shelf without its first slot. Trust `ways_to_load` to count the loadings of that.",
        "A tile in the first slot decides two slots, its own and the next. What is left is `shelf[2:]`.",
    ],
    explanation="Every loading either leaves the first slot empty or has a tile in it, and none does both, so the two "
    "counts add up. Each call is on a shorter shelf, so every chain of calls ends at the base case.",
)


def slots_of(mask: int, width: int) -> list[int]:
    slots = []
    for c in range(width):
        # Gap: test whether the bit of slot c is on.
        if mask & (1 << c):
            slots.append(c)
    return slots


SLOTS_OF = Exercise(
    reference=slots_of,
    title="From the number back to the slots",
    section="A loading is a number",
    edges=[(0, 1), (1, 1), (0, 3), (7, 3)],
    traps=[(9, 5), (2, 2), (4, 3), (6, 4)],
    tiny=lambda: ((mask, width) for width in range(1, 6) for mask in range(1 << width)),
    random=lambda chance: (chance.getrandbits(width := chance.randint(2, 8)), width),
    large=lambda: (Random(8).getrandbits(40), 40),
    big=lambda chance: (chance.getrandbits(width := chance.randint(9, 70)), width),
    valid=lambda mask, width: width > 0 and 0 <= mask < 1 << width,
    hints=[
        "Go through the slots, `range(width)`, and ask of each whether its bit is on.",
        "`1 << c` is the mask with only slot `c` in it. What does `&` make of that and `mask`?",
    ],
    explanation="`mask & (1 << c)` is 0 if slot `c` is empty, and `if` treats any other number as true.",
)


def platter_loadings(shelf: str) -> list[int]:
    sound = mask_of(shelf, ".")
    found = []
    for mask in range(1 << len(shelf)):
        # Gap: the mask of the slots that are one or two to the right of a platter.
        too_near = (mask << 1) | (mask << 2)
        # Gap: no platter is on a warped slot, and none is too near another.
        if mask & ~sound == 0 and mask & too_near == 0:
            found.append(mask)
    return found


def _platter_fault(args: Args, got: Any, expected: list[int]) -> str | None:
    if not isinstance(got, list | set | frozenset) or not all(type(mask) is int for mask in got):
        return f"It returned `{brief(got)}`. The answer is a list of masks, such as `{brief(expected)}`."
    if extra := sorted(set(got) - set(expected)):
        return f"It lists the mask {brief(extra[0])}, which the rules do not allow."
    if missing := sorted(set(expected) - set(got)):
        return f"It leaves out the mask {missing[0]}, which the rules allow."
    return "It lists a mask more than once." if len(got) > len(expected) else None


def _lists(model: Callable[[str], list[int]]) -> Callable[[Evidence], bool]:
    """A sign: it lists the same masks as the model, in any order."""
    return lambda e: bool(e.failures) and all(sorted(t.got) == sorted(model(*t.args)) for t in e.trials)


def _platter_picture(args: Args, answer: Any) -> Board:
    (shelf,) = args
    masks, allowed = sorted(mask for mask in answer if 0 <= mask < 2 << len(shelf)), platter_loadings(shelf)
    board = listing_picture(shelf, masks)
    board.marks += [(slot, "wrong") for slot, _ in board.marks if masks[slot[0]] not in allowed]
    return board


PLATTER_LOADINGS = Exercise(
    reference=platter_loadings,
    title="Room for platters",
    legend={"tile": "platter"},
    section="The rules, as masks",
    edges=[(".",), ("x",), ("..",), ("xxx",)],
    traps=[("...",), ("....",), (".x.",), (".xx.",), ("..x",), (".......",)],
    tiny=lambda: zip(every_shelf(7)),
    random=lambda chance: (random_shelf(chance, chance.randint(2, 7)),),
    large=lambda: ("....x......",),
    hard=lambda: [("............",)],
    slack=40,
    big=lambda chance: (random_shelf(chance, chance.randint(8, 11)),),
    bigs=8,
    judge=_platter_fault,
    picture=_platter_picture,
    mistakes=[
        Mistake(
            "side-neighbours-allowed",
            "Your lists are exactly those of a rule that forbids platters two slots apart, but allows them side by "
            "side. Both distances must be ruled out, and each takes a shift.",
            sign=_lists(lambda shelf: [mask for mask in crowded(shelf) if not mask & mask << 2]),
        ),
        Mistake(
            "one-slot-between",
            "Your lists are exactly the loadings for ordinary tiles. Platters two slots apart are too near as well, "
            "and a shift by 1 cannot see that.",
            sign=_lists(legal),
        ),
        Mistake(
            "mask-mirrored",
            "Your masks are mirror images of the right ones. Slot 0, the first character, is the bit worth 1, "
            "although a written binary number puts that bit last.",
            sign=_lists(lambda shelf: platter_loadings(shelf[::-1])),
        ),
    ],
    hints=[
        "Start from a copy of `loadings`. Only the test for neighbours changes.",
        "`mask << 1` marks the slots one to the right of a platter. What marks the slots two to the right?",
        "The mask must share no bit with `mask << 1`, and none with `mask << 2`.",
    ],
    explanation="`too_near` holds the two slots to the right of every platter. There is no need to look left: "
    "if two platters are too near, one of them is to the right of the other.",
)


def safe_slots(shelf: str, below: int) -> int:
    # Gap: the mask of the slots that the tiles below spoil, on both diagonals.
    spoiled = (below << 1) | (below >> 1)
    # Gap: the slots that are sound and not spoiled.
    return mask_of(shelf, ".") & ~spoiled


def _sound_but(spoil: Callable[[int], int]) -> Callable[[str, int], int]:
    return lambda shelf, below: mask_of(shelf) & ~spoil(below)


def _random_pair(chance: Random) -> Args:
    width = chance.randint(2, 7)
    return random_shelf(chance, width), chance.choice(legal("." * width))


def _safe_picture(args: Args, answer: Any) -> Board:
    shelf, below = args
    board = shed_board(Grid(loaded(["." * len(shelf), shelf], [below, 0])))
    board.row_notes = {0: f"below = {below}", 1: f"safe = {brief(answer, 12)}"}
    said = [c for c in range(len(shelf)) if answer >> c & 1]
    board.fills |= {(1, c): "chosen" for c in said if shelf[c] == "."}
    board.marks += [((1, c), "wrong") for c in range(len(shelf)) if (answer ^ safe_slots(*args)) >> c & 1]
    return board


SAFE_SLOTS = Exercise(
    reference=safe_slots,
    title="Where can a tile still go?",
    legend={"chosen": "safe"},
    section="The shelf below",
    edges=[(".", 0), ("x", 0), (".", 1), ("...", 0)],
    traps=[("...", 2), ("...", 5), ("..", 1), ("..", 2), ("..x", 0), ("x....", 17)],
    tiny=lambda: ((shelf, below) for shelf in every_shelf(5) for below in legal("." * len(shelf))),
    random=_random_pair,
    large=lambda: ("..x....." * 5, sum(1 << c for c in range(0, 40, 5))),
    big=lambda chance: (random_shelf(chance, 70), (mask := chance.getrandbits(70)) & ~(mask << 1)),
    valid=lambda shelf, below: below < 1 << len(shelf) and not below & below << 1,
    picture=_safe_picture,
    mistakes=[
        Mistake(
            "mask-negative",
            "Every mask that you return is negative. To Python, a negative number has all its bits on beyond the end "
            "of the shelf, as after a `~`. Keep only the bits that are also in the mask of the sound slots.",
            sign=lambda evidence: all(trial.got < 0 for trial in evidence.trials),
        ),
        Mistake(
            "warped-ignored",
            "Your answers are exactly those for a shelf with no warped slots. Only a sound slot can be safe.",
            like=[lambda shelf, below: safe_slots("." * len(shelf), below)],
        ),
        Mistake(
            "one-diagonal-only",
            "Your answers are exactly those of a rule with one diagonal only. A tile spoils the slot above it to the "
            "right, `below << 1`, and the one above it to the left, `below >> 1`.",
            like=[_sound_but(lambda below: below << 1), _sound_but(lambda below: below >> 1)],
        ),
        Mistake(
            "tile-above-banned",
            "Your answers are exactly those of a rule that spoils the slot straight above a tile. That one is safe: "
            "only the two diagonals are spoiled.",
            like=[_sound_but(lambda below: below | below << 1 | below >> 1), _sound_but(lambda below: below)],
        ),
    ],
    hints=[
        "First make one mask of all the slots that `below` spoils.",
        "The spoiled slots are `below` moved one place each way. You want those that are sound and not spoiled.",
        "`a & ~b` is the set `a` without the members of `b`.",
    ],
    explanation="The two shifts find every spoiled slot at once. `below << 1` may spill over the end of the shelf, "
    "and `~` turns on every bit out there, but the `&` with the sound slots discards all that.",
)

EXERCISES = [WAYS_TO_LOAD, SLOTS_OF, PLATTER_LOADINGS, SAFE_SLOTS]
