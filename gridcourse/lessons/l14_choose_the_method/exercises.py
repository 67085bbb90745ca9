"""Lesson 14: six jobs at a fair. Nothing that the reader sees before asking for a hint names a method."""

from collections.abc import Iterator
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Known, Mistake, smaller, too_slow
from gridcourse.lessons.l14_choose_the_method import answer_pictures as pictures
from gridcourse.lessons.l14_choose_the_method import mistakes as wrong
from gridcourse.lessons.l14_choose_the_method.answers import (
    dodgems,
    grow_patch,
    lights_out,
    one_colour,
    roll_die,
    taxis_first,
    two_baskets,
)
from gridcourse.lessons.shared.maze_exercises import (
    OFF_THE_EDGE,
    back_door,
    big_maze,
    every_grid,
    every_maze,
    random_maze,
    room,
)
from gridcourse.lessons.shared.maze_mistakes import NEGATIVE_INDEX, SQUARES_REVISITED
from gridcourse.lessons.shared.state_exercises import MOVE_ORDERS
from gridcourse.pictures.words import counted

SECTION = "Four questions"


def _random_rows(chance: Random, height: int, width: int, characters: str) -> list[str]:
    return ["".join(chance.choices(characters, k=width)) for _ in range(height)]


ROLL_DIE = Exercise(
    reference=roll_die,
    title="The giant die",
    section=SECTION,
    edges=[
        (["."], (0, 0), (0, 0)),
        ([".."], (0, 0), (0, 1)),
        ([".."], (0, 1), (0, 0)),
        ([".", "."], (0, 0), (1, 0)),
        ([".", "."], (1, 0), (0, 0)),
        ([".#."], (0, 0), (0, 2)),
    ],
    traps=[*wrong.LONG_PATH_IS_CHEAPER, wrong.NEEDS_THE_DIE, *wrong.NEEDS_THE_SIDES, *OFF_THE_EDGE],
    tiny=lambda: every_maze(2, 6, "."),
    random=lambda chance: random_maze(chance, 2, side=5, characters=".....#"),
    randoms=100,
    large=lambda: (room(13), (0, 0), (12, 12)),
    hard=lambda: [back_door(7), (["." * 3000], (0, 0), (0, 2999))],  # the second costs over 10,000
    big=partial(big_maze, squares=2, side=7),
    bigs=8,
    picture=pictures.die_picture,
    legend={"move": "a roll, to the number paid"},
    mistakes=[
        Mistake(
            "fewest-rolls",
            "Your answers are exactly the costs of paths of fewest rolls, but a path with more rolls can be cheaper. "
            "Rolls have different weights, so the cheapest waiting state must be taken next.",
            like=[wrong.cheapest_of_fewest_rolls, *(partial(wrong.first_path_by_rolls, order=o) for o in MOVE_ORDERS)],
        ),
        Mistake(
            "die-forgotten",
            "Your answers are exactly those of a search that settles each square once, or once for each top face. Two "
            "dice on one square roll differently unless their sides match too, so the state needs how the die lies.",
            like=[partial(wrong.forgetting_the_die, faces=n, order=order) for n in (0, 1) for order in MOVE_ORDERS],
        ),
        SQUARES_REVISITED,
        NEGATIVE_INDEX,
    ],
    hints=[
        "Two dice stand on the same square. What must match for every later roll to cost them the same?",
        "Three numbers say how the die lies: top, north (up the page) and east. The others are 7 minus these.",
        "A roll east turns (top, north, east) into (7 - east, north, top). Work out the other three with a real "
        "die, and give `cheapest_path` states of the form (square, die).",
    ],
    explanation="The state is the square and the way that the die lies, so there are at most 24 states a square. "
    "The die can roll in circles, and its rolls have different weights, so the method is Dijkstra's.",
)

TWO_BASKETS = Exercise(
    reference=two_baskets,
    title="Two baskets",
    section=SECTION,
    edges=[(["0"],), (["7"],), (["123"],), (["1", "2"],), (["00", "00"],), (["000", "090"],)],
    traps=[*wrong.NOT_IN_TURN, *wrong.NOT_ROW_BY_ROW, (["00000", "00900", "00900"],)],
    tiny=lambda: zip(every_grid("03", 6)),
    random=lambda chance: (_random_rows(chance, chance.randint(2, 4), chance.randint(2, 5), "0000123456789"),),
    randoms=200,
    large=lambda: (_random_rows(Random(1), 15, 9, "0123456789"),),
    hard=lambda: [(wrong.LATE_PRIZES,), ([row[::-1] for row in wrong.LATE_PRIZES],)],
    big=lambda chance: (_random_rows(chance, chance.randint(5, 15), chance.randint(5, 9), "0000123456789"),),
    bigs=8,
    valid=lambda prizes: "".join(prizes).isdigit(),
    picture=pictures.basket_picture,
    legend={"chosen": "a basket lands here"},
    mistakes=[
        Mistake(
            "prize-taken-twice",
            "Your answers are exactly those that count a prize twice when both baskets land on it. There is only "
            "one prize.",
            like=[wrong.baskets_apart],
        ),
        too_slow(
            "every-pair-of-routes",
            "A row of the large board has 81 pairs of columns, and each needs only one total.",
        ),
    ],
    hints=[
        "The baskets are always in the same row, and never go back up. What do the rows below need to know?",
        "Keep a dict from (one basket's column, the other's) to the best total so far.",
        "Make a new dict for each row. Each entry leads to at most nine pairs of columns; keep the larger total.",
    ],
    explanation="The state is the two columns, so a row has at most C x C states. The baskets only go down, which "
    "makes each row a stage: the shed's DP, with a pair of columns where the shed had a mask.",
)


# The dodgems must first move apart, so a search that keeps only the 50 closest pairs misses the shortest path.
APART_FIRST = ["..#.#....", ".#..#..#.", ".....#.#.", "....#....", "...#..##.", "..#......", ".#.#####.", "........."]

DODGEMS = Exercise(
    reference=dodgems,
    title="One remote, two dodgems",
    section=SECTION,
    edges=[(["."], (0, 0), (0, 0)), ([".."], (0, 0), (0, 1)), ([".#."], (0, 0), (0, 2))],
    traps=[
        (room(3), (0, 0), (2, 2)),
        (["....."], (0, 1), (0, 3)),
        (["...", ".#.", "..."], (0, 1), (2, 1)),
        (["..#", "#..", "..#"], (0, 0), (2, 0)),
        *OFF_THE_EDGE,
        ([".#.", "...", "...", "#..", "..."], (1, 2), (3, 1)),
    ],
    tiny=lambda: every_maze(2),
    random=lambda chance: random_maze(chance, 2, side=5, characters="....#"),
    randoms=120,
    large=lambda: (
        ["." * 9, ".#.#.#.#.", "." * 9, "..#...#..", "#" * 9, "." * 9, ".#..#..#.", "." * 9],
        (0, 0),
        (7, 8),
    ),
    hard=lambda: [(APART_FIRST, (0, 1), (2, 6)), (["." * 102], (0, 0), (0, 101))],  # the second takes 101 presses
    big=partial(big_maze, squares=2, side=7),
    bigs=6,
    picture=pictures.dodgem_picture,
    mistakes=[
        NEGATIVE_INDEX,
        Mistake(
            "dodgem-forgotten",
            "Your answers are exactly those of a search that records only one dodgem, or only the gap between them, "
            "as visited. That may be as it was before while the pair is somewhere new. The state is both squares.",
            like=[
                partial(wrong.forgetting_a_dodgem, key=key, order=order)
                for key in wrong.PARTS_OF_A_PAIR
                for order in MOVE_ORDERS
            ],
        ),
    ],
    hints=[
        "Is it enough to know where one dodgem is? Or how far apart they are?",
        "A state is a pair of squares, and has four neighbours, one for each button.",
        "Write a function that moves one dodgem, or leaves it if it is blocked. Apply it to both, and hand the "
        "pairs to `fewest_moves`.",
    ],
    explanation="The state is both squares, so n open squares give at most n x n states. A press can undo an "
    "earlier one, and every press counts 1, so the method is BFS.",
)

MOSAIC = [
    *("cccbeedacbbe", "eaedbbdcddad", "eedaaaebbebc", "caceabcacedc", "eacbdadaaeec", "cbbdaacadedc"),
    *("bcadbbaccbed", "bcecdacccccc", "cacecaacaaac", "ecccccdedcde", "abdddceceece", "deaedeebdace"),
]


def _random_coat(chance: Random, side: int = 4, most_coats: int = 2) -> Args:
    tiles = _random_rows(chance, chance.randint(2, side), chance.randint(2, side), "abc")
    return tiles, wrong.patch_after(tiles, chance.choices("abc", k=chance.randint(0, most_coats))), chance.choice("abc")


CORNER = frozenset([(0, 0)])

GROW_PATCH = Exercise(
    reference=grow_patch,
    title="One coat of paint",
    section="Job 4: repaint the mosaic",
    edges=[(["a"], CORNER, "b"), (["ab"], CORNER, "b"), (["abb", "cab"], CORNER, "b"), (["acb"], CORNER, "b")],
    traps=[
        (["ac", "cb"], CORNER, "b"),
        (["acb", "ccc", "bcc"], CORNER, "b"),
        (["aba"], frozenset([(0, 0), (0, 1)]), "a"),
    ],
    random=_random_coat,
    randoms=150,
    large=lambda: (["a" + "b" * 24, *["b" * 25] * 24], CORNER, "b"),
    big=partial(_random_coat, side=12, most_coats=9),
    shrink=lambda args: (),  # a smaller mosaic would need another patch
    picture=pictures.patch_picture,
    legend={"current": "the patch before", "pointer": "joins it"},
    hints=[
        "`set(patch)` is a copy that you can add to. Keep a list of the squares whose neighbours are still to be seen.",
        "Take a square from the list. Each neighbour of that colour that is not in the set joins the set and the list.",
        "`neighbours(tiles, square)` keeps you inside the mosaic. When the list is empty, return `frozenset(...)`.",
    ],
    explanation="This is a flood fill that starts from every square of the patch. Tiles outside the patch have never "
    "been painted, so `tiles` still gives their colours. A `frozenset` can be a dict's key, and so can be a state.",
)


def _coats_fault(args: Args, coats: Any, expected: Any) -> str | None:
    tiles, budget = args
    if not isinstance(coats, list | str) or not all(isinstance(each, str) and len(each) == 1 for each in coats):
        return "The answer must be a list of colours, such as `['b', 'a']`."
    if left := len(tiles) * len(tiles[0]) - len(wrong.patch_after(tiles, list(coats))):
        return f"After your {counted(len(coats), 'coat')}, the patch still lacks {counted(left, 'tile')}."
    if len(coats) > budget:
        return f"You finish in {counted(len(coats), 'coat')}, and the budget is {budget}."
    return None


def _with_budget(tiles: list[str]) -> Args:
    return tiles, wrong.fewest_coats(tiles) + 1


def _smaller_mosaics(args: Args) -> Iterator[Args]:
    """Only small ones, since a new budget takes an exact search."""
    cut = (tiles for (tiles,) in smaller(args[:1]) if "." not in "".join(tiles))
    return (_with_budget(tiles) for tiles in cut if len(tiles) * len(tiles[0]) <= 36)


ONE_COLOUR = Exercise(
    reference=one_colour,
    title="Repaint the mosaic",
    section=SECTION,
    edges=[(["a"], 0), (["bb", "bb"], 0), (["ab"], 1), (["a", "b", "a"], 2)],
    traps=[(["ab", "ba"], 2), (["aab", "cbb", "bca"], 4)],
    tiny=lambda: map(_with_budget, every_grid("ab", 4)),
    random=lambda chance: _with_budget(_random_rows(chance, chance.randint(2, 3), chance.randint(2, 4), "abc")),
    randoms=60,
    large=lambda: Known((MOSAIC, 15), list("edabcacedbcaed"), 400_000),
    judge=_coats_fault,
    picture=pictures.mosaic_picture,
    legend={"wrong": "outside the patch when the paint runs out"},
    shrink=_smaller_mosaics,
    mistakes=[
        Mistake(
            "over-budget",
            "Your coats do finish the mosaic, but there are more of them than the budget allows.",
            sign=wrong.only_over_budget,
        ),
        too_slow(
            "too-many-patches",
            "Any list of coats within the budget will do, and the large mosaic can be finished by growing under "
            "two thousand patches in all.",
        ),
    ],
    hints=[
        "Tiles outside the patch still have their first colours. So what is there to remember?",
        "There are too many patches to keep. Among those made by the same number of coats, which look best?",
        "Keep a dict from patch (a `frozenset` of squares) to its coats. Try each colour on each patch, with "
        "`grow_patch`, and keep the 20 largest.",
    ],
    explanation="The state is the set of tiles in the patch, and there are too many such sets. A good answer will "
    "do, so the method is a beam. It compares patches made by the same number of coats, and ranks them by size.",
)


def _pressed_panel(chance: Random, height: int, width: int, share: float = 0.5) -> list[str]:
    """A panel that can be put out, since presses lit it."""
    presses = {(r, c) for r in range(height) for c in range(width) if chance.random() < share}
    flips = [[sum(abs(r - a) + abs(c - b) <= 1 for a, b in presses) for c in range(width)] for r in range(height)]
    return ["".join(".o"[count % 2] for count in row) for row in flips]


def _random_panel(chance: Random) -> Args:
    height, width = chance.choice([(1, 5), (2, 2), (2, 3), (3, 2), (3, 3), (2, 4), (5, 1)])
    return (
        _pressed_panel(chance, height, width) if chance.random() < 0.7 else _random_rows(chance, height, width, "o."),
    )


LIGHTS_OUT = Exercise(
    reference=lights_out,
    title="Lights out",
    section=SECTION,
    edges=[(["."],), (["o"],), (["o."],), (["oo"],), (["o", "o", "o"],)],
    traps=[([".o.", "ooo", ".o."],), (["ooo", "ooo", "ooo"],), (["oo.", "o.."],), ([".oo", "..o"],), (["...oo"],)],
    tiny=lambda: zip(every_grid(".o", 6, widest=5)),
    random=_random_panel,
    randoms=150,
    large=lambda: (_pressed_panel(Random(2), 10, 6),),
    slack=600,  # room for trying every set of presses against every state
    hard=lambda: [(_pressed_panel(Random(0), 10, 6, share=1),)],  # every lamp must be pressed
    big=lambda chance: (_pressed_panel(chance, chance.randint(4, 10), chance.randint(3, 6)),),
    picture=pictures.lamp_picture,
    legend={"chosen": "press this lamp"},
    mistakes=[
        Mistake(
            "top-row-untouched",
            "Your answers are exactly those for never pressing in the top row. Each later row is forced by the one "
            "above, but the top row is not: any set of presses there may be the right one.",
            like=[wrong.top_row_untouched],
        ),
        too_slow(
            "whole-panel-state",
            "The large sign has 10 rows and 6 columns, and can be solved with 64 states for each row.",
        ),
    ],
    hints=[
        "Does the order of two presses matter? Is it ever worth pressing a lamp twice?",
        "Decide the presses a row at a time, from the top. Once a row is decided, what can still change its lamps?",
        "A lamp left lit can be put out only by the press just under it. So try each mask of presses for the top "
        "row; the rest is forced, and the last row must end dark.",
    ],
    explanation="Order does not matter, so the rows can be stages, and the method is a DP. The state is two masks: "
    "the presses just made, and the lamps that they left lit, which the next row must press under. Each state has "
    "one transition, so a row never has more than 2^C of them.",
)


def _random_park(chance: Random, shapes: Any = ((1, 3), (2, 2), (2, 3), (3, 2), (3, 1), (2, 3))) -> Args:
    height, width = chance.choice(shapes)
    taxis = "XYZ"[: chance.choice([1, 2, 2, min(3, height * width - 1)])]
    cars = chance.sample(("." + taxis + ascii_lowercase)[: height * width], height * width)
    return (["".join(cars[r * width : (r + 1) * width]) for r in range(height)],)


TAXIS_FIRST = Exercise(
    reference=taxis_first,
    title="Taxis to the front",
    section=SECTION,
    edges=[(["X."],), ([".", "X"],), (["a", ".", "X"],), (["a.", "bc"],), (["X.", "YZ"],)],
    traps=[(["ab", "X."],), (["Xa", ".Y"],), (["a.b", "XcY"],), (["abc", ".de", "fXg"],)],
    random=_random_park,
    randoms=200,
    large=lambda: (["abc.", "defg", "hXij", "YklZ"],),
    slack=8,
    hard=lambda: [(["abcd", "efgh", "ijkl", "XY.Z"],)],  # a search that keeps the taxis nearest the front loses this
    big=lambda chance: _random_park(chance, [(3, 3), (2, 4), (4, 2), (3, 4), (4, 3), (2, 5)]),
    bigs=8,
    valid=lambda park: "".join(park).count(".") == 1,
    picture=pictures.taxi_picture,
    mistakes=[
        too_slow(
            "every-car-remembered",
            "The large car park can be solved with 7,280 states, each visited once.",
        ),
    ],
    hints=[
        "Swap two ordinary cars. Does the number of shunts still needed change?",
        "A state is the gap's square and the taxis' squares. Its neighbours move the gap by one square.",
        "Keep the taxis as a `frozenset`. If the gap moves onto a taxi, that taxi takes the gap's old square.",
    ],
    explanation="The state is the gap and the taxis' squares, with every letter forgotten. That is few enough to "
    "search in full. Shunts can be undone and each counts 1, so the method is BFS.",
)

EXERCISES = [ROLL_DIE, TWO_BASKETS, DODGEMS, GROW_PATCH, ONE_COLOUR, LIGHTS_OUT, TAXIS_FIRST]
