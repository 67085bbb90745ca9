"""Exercises of lesson 08, One shelf."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import Any

from gridlib.engine.checker.arguments import Args
from gridlib.engine.checker.exercise import ANY_CHANGE, Exercise, Mistake, best_missed, too_low, too_slow
from gridlib.engine.checker.trials import Evidence
from gridlib.engine.checker.values import brief
from gridlib.engine.pictures.parts import Board
from gridlib.engine.pictures.shelves import masks_board, shed_board
from gridlib.grid import Grid
from gridlib.lessons.l08_one_shelf.pictures import booked_stages
from gridlib.lessons.shared.shed_exercises import crowded, every_shelf, legal, random_shelf
from gridlib.shed.shelves import loaded, mask_of

MOST_DRAWN = 13  # loadings in one picture


def platter_loadings(shelf: str) -> list[int]:
    sound = mask_of(shelf, ".")
    found = []
    for mask in range(1 << len(shelf)):
        too_near = (mask << 1) | (mask << 2)
        if mask & ~sound == 0 and mask & too_near == 0:
            found.append(mask)
    return found


def _platter_fault(args: Args, got: Any, expected: list[int]) -> str | None:
    if not isinstance(got, list | set | frozenset) or not all(type(mask) is int for mask in got):
        return f"It returned `{brief(got)}`. The answer is a list of masks, such as `{brief(expected)}`."
    if extra := sorted(set(got) - set(expected)):
        return f"It lists `{brief(extra)}`, which the rules do not allow."
    if missing := sorted(set(expected) - set(got)):
        return f"It leaves out `{brief(missing)}`, which the rules allow."
    return "It lists a mask more than once." if len(got) > len(expected) else None


def _lists(model: Callable[[str], list[int]]) -> Callable[[Evidence], bool]:
    """A sign: it lists the same masks as the model, in any order."""
    return lambda e: bool(e.failures) and all(sorted(t.got) == sorted(model(*t.args)) for t in e.trials)


def _listing_picture(shelf: str, masks: list[int]) -> Board:
    board = masks_board(shelf, masks[:MOST_DRAWN] or [0])
    board.row_notes = dict(enumerate(map(str, masks[:MOST_DRAWN]))) or {0: "nothing listed"}
    if len(masks) > MOST_DRAWN:
        board.row_notes[MOST_DRAWN - 1] += f", and {len(masks) - MOST_DRAWN} more"
    return board


def _platter_picture(args: Args, answer: Any) -> Board:
    (shelf,) = args
    masks, allowed = sorted(mask for mask in answer if 0 <= mask < 2 << len(shelf)), platter_loadings(shelf)
    board = _listing_picture(shelf, masks)
    board.marks += [(slot, "wrong") for slot, _ in board.marks if masks[slot[0]] not in allowed]
    return board


PLATTER_LOADINGS = Exercise(
    reference=platter_loadings,
    title="Room for platters",
    legend={"tile": "platter"},
    section="A loading is a number",
    edges=[(".",), ("x",), ("..",), ("xxx",)],
    traps=[("...",), ("....",), (".x.",), (".xx.",), ("..x",), (".......",)],
    tiny=lambda: zip(every_shelf(7)),
    random=lambda chance: (random_shelf(chance, chance.randint(2, 7)),),
    large=lambda: ("....x......",),
    slack=40,
    big=lambda chance: (random_shelf(chance, chance.randint(8, 11)),),
    bigs=8,
    judge=_platter_fault,
    picture=_platter_picture,
    mistakes=[
        Mistake(
            "side-neighbours-allowed",
            "You keep platters from being two slots apart, but let them stand side by side. Both shifts are needed.",
            sign=_lists(lambda shelf: [mask for mask in crowded(shelf) if not mask & mask << 2]),
        ),
        Mistake(
            "one-slot-between",
            "These are the loadings for ordinary tiles. Platters two slots apart spoil each other as well, "
            "and a shift by 1 cannot see that.",
            sign=_lists(legal),
            mended_by=ANY_CHANGE,
        ),
        Mistake(
            "mask-mirrored",
            "Your masks are mirror images of the right ones. Slot 0, the first character, is the bit worth 1, "
            "although a written binary number puts that bit last.",
            sign=_lists(lambda shelf: platter_loadings(shelf[::-1])),
            mended_by=ANY_CHANGE,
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
    spoiled = (below << 1) | (below >> 1)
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
            "Your mask is negative. `~` turns on every bit beyond the end of the shelf too, and Python shows that "
            "as a minus sign. Keep only the bits that are also in the mask of the sound slots.",
            sign=lambda evidence: all(trial.got < 0 for trial in evidence.trials),
        ),
        Mistake(
            "warped-ignored",
            "You count warped slots as safe. Start from the mask of the sound slots.",
            like=[lambda shelf, below: safe_slots("." * len(shelf), below)],
        ),
        Mistake(
            "one-diagonal-only",
            "You rule out one diagonal and not the other. A tile spoils the slot above it to the right, "
            "`below << 1`, and the one above it to the left, `below >> 1`.",
            like=[_sound_but(lambda below: below << 1), _sound_but(lambda below: below >> 1)],
        ),
        Mistake(
            "tile-above-banned",
            "You rule out the slot straight above a tile. That one is safe: only the two diagonals spoil.",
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


def count_loadings(shelf: str) -> int:
    empty, filled = 1, 0  # how many loadings so far end in an empty slot, and how many in a tile
    for slot in shelf:
        if slot == ".":
            empty, filled = empty + filled, empty
        else:
            empty, filled = empty + filled, 0
    return empty + filled


def _count_picture(args: Args, answer: Any) -> Board:
    (shelf,) = args
    if answer == count_loadings(shelf) and len(shelf) <= 10:
        return _listing_picture(shelf, legal(shelf))
    return masks_board(shelf, [0])


COUNT_LOADINGS = Exercise(
    reference=count_loadings,
    title="Count without listing",
    section="One line, one bit",
    edges=[(".",), ("x",), ("..",), ("xx",)],
    traps=[("...",), (".x.",), ("x..",), ("..x",), ("..xx...",)],
    tiny=lambda: zip(every_shelf(7)),
    random=lambda chance: (random_shelf(chance, chance.randint(2, 9)),),
    large=lambda: ("." * 70 + "x" + "." * 29,),
    big=lambda chance: (random_shelf(chance, chance.randint(10, 100), ".......x"),),
    picture=_count_picture,
    mistakes=[
        Mistake(
            "warped-skipped",
            "You pass over a warped slot as if it were not there, so the slots on either side become neighbours. "
            "It is an empty slot: after it, every loading so far ends empty.",
            like=[lambda shelf: count_loadings(shelf.replace("x", ""))],
        ),
        too_slow(
            "brute-force",
            "A long shelf has too many loadings to list. Count those that end empty, and those that end in a tile.",
        ),
    ],
    hints=[
        "Walk along the shelf with two numbers, as for the stages. This time they are counts, not fees.",
        "Any loading so far can be followed by an empty slot. Which can be followed by a tile?",
        "Where the stages took the larger of two numbers, add them. Before the first slot there is one loading.",
    ],
    explanation="The state is the same bit: whether the last slot holds a tile. Two ways into one state are added, "
    "where the stages kept the better of them. A warped slot can only be empty.",
)


def best_in_line(fees: list[int]) -> int:
    free, booked = 0, 0
    for fee in fees:
        free, booked = max(free, booked), free + fee
    return max(free, booked)


def ring_of_stages(fees: list[int]) -> int:
    first_free = best_in_line(fees[1:])
    first_booked = fees[0] + best_in_line(fees[2:-1])  # both of its neighbours must stay free
    return max(first_free, first_booked)


def _ring_picture(args: Args, answer: Any) -> Board:
    """The ring cut open, with stage 0 at both ends. Only a right total has a booking to show."""
    (fees,) = args
    board = Board(1, len(fees) + 1, column_notes=dict(enumerate(map(str, [*range(len(fees)), "0 again"]))))
    board.labels = {(0, c): str(fee) for c, fee in enumerate([*fees, fees[0]])}
    if answer == ring_of_stages(fees):
        booked = _booking(fees, 1, len(fees))
        if sum(fees[c] for c in booked) < answer:
            booked = [0, *_booking(fees, 2, len(fees) - 1), len(fees)]
        board.fills = {(0, c): "chosen" for c in booked}
    return board


def _booking(fees: list[int], first: int, end: int) -> list[int]:
    totals = [(0, 0)]
    for fee in fees[first:end]:
        totals.append((max(totals[-1]), totals[-1][0] + fee))
    return [first + c for c in booked_stages(totals[1:])]


RING_OF_STAGES = Exercise(
    reference=ring_of_stages,
    title="Soundstages round a yard",
    legend={"chosen": "booked"},
    section="One line, one bit",
    edges=[([1, 1, 1],), ([0, 0, 0],), ([5, 1, 2],), ([1, 2, 5],)],
    traps=[([4, 1, 2, 5],), ([4, 5, 3, 1],), ([9, 1, 2, 8, 3, 4],), ([1, 9, 2, 3, 8],), ([5, 1, 4, 2, 3],)],
    tiny=lambda: ((list(fees),) for count in (3, 4, 5) for fees in product((0, 1, 3), repeat=count)),
    random=lambda chance: (chance.sample(range(13), chance.randint(3, 8)),),
    large=lambda: (Random(8).choices(range(100, 1000), k=420),),
    big=lambda chance: (chance.choices(range(1000), k=chance.randint(9, 300)),),
    valid=lambda fees: len(fees) >= 3,
    picture=_ring_picture,
    mistakes=[
        Mistake(
            "ring-left-open",
            "That is the answer for a line. In a ring the first stage and the last are neighbours, "
            "so they cannot both be booked.",
            like=[best_in_line],
        ),
        Mistake(
            "one-end-never-booked",
            "You always leave the same end free. That keeps the two ends apart, but the best booking may need it. "
            "Try it both ways.",
            like=[lambda fees: best_in_line(fees[1:]), lambda fees: best_in_line(fees[:-1])],
        ),
        best_missed(
            "No rule of thumb, such as the richest first, always finds it. Keep the best total for each state.", too_low
        ),
        too_slow(
            "brute-force",
            "A large ring has too many bookings to try. Walk along it, keeping the best total for each state.",
        ),
    ],
    hints=[
        "On reaching the last stage, one bit is no longer enough. What else must you know?",
        "You must also know whether stage 0 was booked. Decide that first, and try it both ways.",
        "If stage 0 is free, the rest are a line. If it is booked, so are the rest without its two neighbours.",
    ],
    explanation="The state is now two bits: the last stage, and stage 0. The second never changes on the way, "
    "so we can fix it, solve the line that is left, and take the better of the two cases.",
)

EXERCISES = [PLATTER_LOADINGS, SAFE_SLOTS, COUNT_LOADINGS, RING_OF_STAGES]
