"""Exercises of lesson 06, Keys, doors and facing."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Game, Mistake, StateExercise
from gridcourse.lessons.l06_keys_doors_and_facing.exercise_facing_state import FACING_STATE
from gridcourse.lessons.l06_keys_doors_and_facing.exercise_masks import COUNT_KEYS, KEYS_IN, MASK_OF, TRADE_KEYS, bit
from gridcourse.lessons.l06_keys_doors_and_facing.pictures import key_board, masks_along
from gridcourse.lessons.shared.maze_exercises import (
    OFF_THE_EDGE,
    back_door,
    big_maze,
    every_maze,
    every_way_round,
    random_maze,
    room,
)
from gridcourse.lessons.shared.state_exercises import (
    CORRIDOR,
    MOVE_ORDERS,
    answer_board,
    distance_to,
    first_arrivals,
    moves_along,
    walk_board,
    walking_game,
)
from gridcourse.pictures.parts import Board
from gridlib.grid import Grid, Square
from gridlib.moves import FOUR, neighbours
from gridlib.search import fewest_moves
from gridlib.states import State, key_bit, key_moves


def key_state(grid: list[str], history: list[Square]) -> tuple[Square, frozenset[str]]:
    keys = set()
    for r, c in history:
        # Gap: true if there is a key on this square.
        if grid[r][c].islower():
            keys.add(grid[r][c])
    # Gap: the state: where he stands now, and the keys, as a set that cannot change.
    return history[-1], frozenset(keys)


def _keys_met(grid: list[str], history: list[Square]) -> list[str]:
    return [grid[r][c] for r, c in history if grid[r][c].islower()]


def _museum_game(rows: list[str]) -> Game:
    grid = Grid(rows)

    def picture(history: list[Square], future: list[Square]) -> Board:
        board = key_board(grid)
        held = masks_along(grid, history)[-1]
        board.marks = [
            (s, "open door" if role == "door" and held & key_bit(grid[s]) else role) for s, role in board.marks
        ]
        board.numbered = True
        return walk_board(board, history, future)

    return walking_game(rows, (*grid.find("@"), 0), partial(key_moves, grid), picture)


KEY_STATE = StateExercise(
    reference=key_state,
    title="Choose the state: keys",
    section="Which keys, not how many",
    games=[_museum_game(rows) for rows in (["a.#", "@.A"], [".a.#", "@#.A", ".b.B"], ["a.Bc", ".@#.", "b.AC"])],
    mistakes=[
        Mistake(
            "square-only",
            "Your state tells histories apart only by their last square. A door beside it opens for one guard and "
            "not for another.",
            like=[lambda grid, history: history[-1]],
        ),
        Mistake(
            "square-forgotten",
            "Your state tells histories apart only by their keys. It also needs where the guard stands.",
            like=[lambda grid, history: key_state(grid, history)[1], _keys_met],
        ),
        Mistake(
            "counts-keys",
            "Your state tells only the square and how many keys were met. A door needs one key in particular.",
            like=[
                lambda grid, history: (history[-1], len(_keys_met(grid, history))),
                lambda grid, history: (history[-1], len(set(_keys_met(grid, history)))),
            ],
        ),
        Mistake(
            "last-key-only",
            "Your state tells only the square and the latest key. The earlier keys still open their doors.",
            like=[
                lambda grid, history: (history[-1], _keys_met(grid, history)[-1:]),
                lambda grid, history: (history[-1], list(dict.fromkeys(_keys_met(grid, history)))[-1:]),
            ],
        ),
    ],
    hints=[
        "The square is `history[-1]`. What else decides which moves are allowed from here on?",
        "`grid[r][c].islower()` is true on a key. Gather the keys that the history steps on.",
        "To make as few states as the reference, forget their order and any repeats: use a set, or sort them.",
    ],
    explanation="A door asks only whether you hold its key. When you found it, and how often you have walked over its "
    "square since, change no later move, so the state is the square and the set of keys.",
)


def brittle_keys(grid: list[str], start: Square, goal: Square) -> int:
    def brittle_moves(state: tuple[int, int, int]) -> list[tuple[int, int, int]]:
        r, c, held = state
        found = []
        for nr, nc in neighbours(grid, (r, c)):
            here = grid[nr][nc]
            if here.islower():
                # Gap: the mask after picking this key up.
                now_held = held | bit(here)
            elif here.isupper():
                # Gap: true if the key of this door is missing.
                if not held & bit(here):
                    continue
                # Gap: the mask after the key has snapped in the lock.
                now_held = held & ~bit(here)
            else:
                now_held = held
            found.append((nr, nc, now_held))
        return found

    # Gap: search from the start with no keys, to the goal with any keys.
    path = fewest_moves((start[0], start[1], 0), brittle_moves, lambda state: state[:2] == goal)
    return -1 if path is None else len(path) - 1


def _locked_moves(grid: list[str], state: State, snap: bool = True, order: Any = FOUR) -> Iterator[State]:
    held = state[2]
    for r, c in neighbours(grid, state[:2], order):
        if not grid[r][c].isalpha():
            yield r, c, held
        elif grid[r][c].islower():
            yield r, c, held | bit(grid[r][c])
        elif held & bit(grid[r][c]):
            yield r, c, held & ~bit(grid[r][c]) if snap else held


def _locked_path(grid: list[str], start: Square, goal: Square, snap: bool = True) -> list[State] | None:
    return fewest_moves((*start, 0), partial(_locked_moves, grid, snap=snap), lambda state: state[:2] == goal)


def _each_square_once(grid: list[str], start: Square, goal: Square, order: Any) -> int:
    onward = partial(_locked_moves, grid, order=order)
    return distance_to(goal, first_arrivals((*start, 0), onward, lambda state: state[:2]))


def _with_arrows(board: Board, path: list[State] | None, answer: Any) -> Board:
    """The right answer comes with its path. Arrows show where it doubles back."""
    if path and answer == len(path) - 1:
        for (r, c, _), (nr, nc, _) in zip(path, path[1:]):
            down, right = (nc - c) * 0.16, (r - nr) * 0.16  # keep to one side, as traffic does
            board.arrows.append(((r + down, c + right), (nr + down, nc + right), "move"))
    return board


def _locked_picture(args: Args, answer: Any) -> Board:
    board = key_board(Grid(args[0]))
    board.numbered = True
    board.marks += [(args[1], "start"), (args[2], "goal")]
    return _with_arrows(board, _locked_path(*args), answer)


def _on_plain_squares(grid: list[str], *squares: Square) -> bool:
    return all(grid[r][c] == "." for r, c in squares)


BRITTLE_KEYS = Exercise(
    reference=brittle_keys,
    title="Keys that snap",
    section="The same search",
    edges=[(["."], (0, 0), (0, 0)), ([".A."], (0, 0), (0, 2)), ([".aA."], (0, 0), (0, 3)), ([".zZ."], (0, 0), (0, 3))],
    traps=[
        *every_way_round((["a.A."], (0, 1), (0, 3)), (["a..A."], (0, 2), (0, 4))),
        ([".aAA."], (0, 0), (0, 4)),
        ([".abAB."], (0, 0), (0, 5)),
        ([".aaB."], (0, 0), (0, 4)),
        ([".aaA."], (0, 0), (0, 4)),
        ([".aAaA."], (0, 0), (0, 5)),
        ([".aAb", "B###", ".###"], (0, 0), (2, 0)),
        *OFF_THE_EDGE,
    ],
    tiny=lambda: (([f".{a}{b}{c}."], (0, 0), (0, 4)) for a, b, c in product("abAB", repeat=3)),
    random=lambda chance: random_maze(chance, 2, side=5, characters="...##abAABB"),
    randoms=200,
    large=lambda: (["a.b.c......d", *room(12)[:9], "A###########", "BCD........."], (5, 5), (11, 11)),
    hard=lambda: [back_door(), ([CORRIDOR], (0, 0), (0, len(CORRIDOR) - 1))],
    big=lambda chance: big_maze(chance, 2, 8, "......#abczAABBCCZZ"),
    bigs=12,
    valid=_on_plain_squares,
    picture=_locked_picture,
    mistakes=[
        Mistake(
            "key-kept",
            "Your answers are exactly those for keys that never snap. On a step onto a door, switch the key's bit "
            "off with `& ~`.",
            like=[moves_along(partial(_locked_path, snap=False))],
        ),
        Mistake(
            "marks-squares",
            "Your answers are exactly those of a search that visits each square only once, and so cannot come back "
            "with a new key. Record which states, `(row, column, held)`, have been visited.",
            like=[partial(_each_square_once, order=order) for order in MOVE_ORDERS],
        ),
    ],
    hints=[
        "The state is still a square and a mask. In a copy of `key_moves`, only the case of a door changes.",
        "A step onto a door needs `held & bit(here)`, and leads to a state whose mask lacks that bit.",
        "That mask is `held & ~bit(here)`. The goal is now a square: `lambda state: state[:2] == goal`.",
    ],
    explanation="One line of the moves changes. Masks can now shrink as well as grow, so a path may come back to a "
    "layer that it has left. That does no harm: BFS needs only the neighbours of each state.",
)


def night_round(grid: list[str], start: Square) -> int:
    bit_of: dict[Square, int] = {}
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "*":
                # Gap: a bit that no earlier clock has. There are `len(bit_of)` earlier clocks.
                bit_of[r, c] = 1 << len(bit_of)

    def round_moves(state: tuple[Square, int]) -> list[tuple[Square, int]]:
        square, wound = state
        found = []
        for there in neighbours(grid, square):
            # Gap: the mask of clocks wound after this step. `bit_of.get(there, 0)` is 0 where there is no clock.
            now_wound = wound | bit_of.get(there, 0)
            found.append((there, now_wound))
        return found

    # Gap: the goal state: back on the start, with every clock's bit on.
    home = (start, (1 << len(bit_of)) - 1)
    path = fewest_moves((start, 0), round_moves, lambda state: state == home)
    return -1 if path is None else len(path) - 1


def _round_path(grid: list[str], start: Square, home: bool = True, one_bit: bool = False) -> list[State] | None:
    bit_of = {square: 1 << i * (not one_bit) for i, square in enumerate(Grid(grid).find_all("*"))}
    every = sum(set(bit_of.values()))
    return fewest_moves(
        (*start, 0),
        lambda state: [(*there, state[2] | bit_of.get(there, 0)) for there in neighbours(grid, state[:2])],
        lambda state: state[2] == every and (state[:2] == start or not home),
    )


def _random_round(chance: Random, side: int = 5, clocks: int = 4) -> Args:
    grid, start = random_maze(chance, 1, side, characters=".....#")
    free = [square for square in Grid(grid).find_all(".") if square != start]
    return list(Grid(grid).painted(chance.sample(free, min(len(free), chance.randint(1, clocks))), "*")), start


# The shortest round falls far behind others in clocks wound, so a search that keeps only the leaders loses it.
SLOW_START: Args = (["......*.", "..*..*..", "#..#*.**", "*#.*....", "........"], (0, 7))

NIGHT_ROUND = Exercise(
    reference=night_round,
    title="The night round",
    section="Too small, or too large?",
    edges=[(["."], (0, 0)), ([".*"], (0, 0)), ([".#*"], (0, 0)), (["*.*"], (0, 1))],
    traps=[(["*..*.", ".....", "..*.*"], (0, 2)), (["*.*", "...", "*.*"], (1, 0)), (["*...", ".*.*", "*..*"], (0, 2))],
    tiny=lambda: every_maze(1, 3, ".#*"),
    random=_random_round,
    randoms=120,
    large=lambda: (["*.*.*", ".#...", "*..#*", "*....", "*.*.*"], (2, 2)),
    hard=lambda: [SLOW_START, (["*" + "." * 70 + "*"], (0, 30)), ([CORRIDOR[:5020] + "*"], (0, 0))],
    big=partial(_random_round, side=9, clocks=6),
    bigs=10,
    valid=_on_plain_squares,
    picture=lambda args, answer: _with_arrows(answer_board(*args), _round_path(*args), answer),
    mistakes=[
        Mistake(
            "no-way-home",
            "Your answers are exactly those for a round that stops at the last clock. It must end back at the start, "
            "with every bit on.",
            like=[moves_along(partial(_round_path, home=False))],
        ),
        Mistake(
            "one-bit-for-all",
            "Your answers are exactly those for a round that turns home after one clock. The clocks all look alike, "
            "but each needs a bit of its own.",
            like=[moves_along(partial(_round_path, one_bit=True))],
        ),
    ],
    hints=[
        "A clock is a key with no door. What does the guard need to remember?",
        "The clocks have no letters, so number them: make a dict from each clock's square to `1 << i`.",
        "With `n` clocks the full mask is `(1 << n) - 1`. The goal is one state: the start, with that mask.",
    ],
    explanation="The state is the square and the set of clocks wound. The start with an empty mask and the start with "
    "a full one are different states, so the search can end where it began. Ten clocks have 3,628,800 orders, "
    "but only 1,024 sets.",
)

EXERCISES = [KEY_STATE, MASK_OF, KEYS_IN, COUNT_KEYS, TRADE_KEYS, BRITTLE_KEYS, NIGHT_ROUND, FACING_STATE]
