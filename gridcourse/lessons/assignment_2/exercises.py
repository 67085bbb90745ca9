"""Assignment 2, Clockwork gates. The references are slow brute force: enough to judge small inputs, and no more."""

from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Known, Mistake, Subtask
from gridcourse.lessons.shared.maze_answer_pictures import marked_maze
from gridcourse.lessons.shared.maze_exercises import (
    FOUR,
    OFF_THE_EDGE,
    back_door,
    big_maze,
    every_way_round,
    neighbours,
    random_maze,
)
from gridcourse.lessons.shared.maze_mistakes import NEGATIVE_INDEX
from gridcourse.pictures.parts import Board
from gridlib.grid import Square

Walkers = set[tuple[Square, int]]  # where each could be, and the rests that she has left


def _step(grid: list[str], now: Walkers, tick: int) -> Walkers:
    """Everywhere that these walkers could be one tick later, which is at `tick`."""
    moves = {(there, left) for here, left in now for there in neighbours(grid, here)}
    moves |= {(here, left - 1) for here, left in now if left}
    return {((r, c), left) for (r, c), left in moves if grid[r][c] == "." or tick % int(grid[r][c]) == 0}


def gate_ticks_with_rests(
    grid: list[str], start: Square, goal: Square, rests: int, *, late: int = 0, forget: int = 0, tally: bool = True
) -> int:
    """Follow everywhere that the walker could be, tick after tick.

    `late` and `forget` make it wrong. A search that forgets may still `tally` her rests, or may not.
    """
    now, tick, earlier, seen = {(start, rests)}, 0, set(), {(start, rests * tally, 0)}
    while (frozenset(now), tick % 12) not in earlier:
        if any(square == goal for square, _ in now):
            return tick
        earlier.add((frozenset(now), tick % 12))
        tick += 1
        now = _step(grid, now, tick - late)
        if forget:
            now = {(square, left) for square, left in now if (square, left * tally, tick % forget) not in seen}
            seen |= {(square, left * tally, tick % forget) for square, left in now}
    return -1


def gate_ticks(
    grid: list[str], start: Square, goal: Square, *, late: int = 0, forget: int = 0, tally: bool = True
) -> int:
    return gate_ticks_with_rests(grid, start, goal, 0, late=late, forget=forget, tally=tally)


def _walk(grid: list[str], start: Square, goal: Square, rests: int, ticks: int) -> list[Square]:
    """Her square at each tick, on one walk that reaches the goal at `ticks`."""
    could_be = [{(start, rests)}]
    for tick in range(1, ticks + 1):
        could_be.append(_step(grid, could_be[-1], tick))
    walk = [max(walker for walker in could_be[-1] if walker[0] == goal)]
    for tick in range(ticks, 0, -1):
        walk.append(max(walker for walker in could_be[tick - 1] if walk[-1] in _step(grid, {walker}, tick)))
    return [square for square, _ in reversed(walk)]


def _picture(args: Args, answer: Any) -> Board:
    """A right answer has its walk drawn, and listed too, since it may go back and forth."""
    grid, start, goal = args[:3]
    rests = args[3] if len(args) > 3 else 0
    board = marked_maze(args, "start", "goal")
    board.fills |= dict.fromkeys(board.labels, "reached")
    ticks = gate_ticks_with_rests(grid, start, goal, rests)
    if answer == ticks > 0:
        walk = _walk(grid, start, goal, rests, ticks)
        arrows = dict(zip([*FOUR, (0, 0)], [*"↑→↓←", "rest"]))
        steps = " ".join(arrows[nr - r, nc - c] for (r, c), (nr, nc) in pairwise(walk))
        board.paths.append((walk, "route"))
        board.row_notes = {0: steps}
    return board


def _random(chance: Random) -> Args:
    return random_maze(chance, 2, side=4, characters=".....#234")


def _big(chance: Random) -> Args:
    return big_maze(chance, 2, side=9, characters=chance.choice([".....#234", "..234"]))


def _new_hall(length: int, rests: tuple[int, ...], lines: int, chance: Random) -> Known:
    """A short hall that can be passed, drawn out: twelve more plain squares in a stretch are twelve more ticks."""
    ticks = -1
    while ticks < 0:
        parts = ["." * chance.randint(2, 5) + chance.choice(["2", "3", "4", "43", "34", "23"]) for _ in range(4)]
        short = "".join(parts) + "."
        ticks = gate_ticks_with_rests([short], (0, 0), (0, len(short) - 1), sum(rests))
    hall = "".join("." * 12 * chance.randint(length // 60, length // 50) + part for part in parts) + "."
    args = chance.choice(every_way_round(([hall], (0, 0), (0, len(hall) - 1), *rests)))
    return Known(args, ticks + len(hall) - len(short), lines)


def _detour(top: str, junction: int, gates: str, depth: int) -> Args:
    """The top row reaches the junction at a tick when she can neither go on nor wait. A loop gets her there later.

    A search loses the later arrival if its period divides the number of ticks between the two, which `depth` sets.
    The loop runs down column 0, and up the junction's column, where `gates` are its top squares.
    """
    sides = ["." + "#" * (junction - 1) + square for square in gates.ljust(depth, ".")]
    return [row.ljust(len(top), "#") for row in [top, *sides, "." * (junction + 1)]], (0, 0), (0, len(top) - 1)


def _detours(*rests: int) -> list[Known]:
    """Between them, they defeat every period up to 30 that is wrong for a walker with no rests."""
    depths = (24, 36, 54, 72, 96)
    return [Known((*_detour("..3.4.3.", 5, "4", depth), *rests), 2 * depth + 19, 60_000) for depth in depths]


def _never_gives_up(evidence: Evidence) -> bool:
    """It is stopped only where there is no path, and is seen not to end on two open squares."""
    shut_in, pacing = (([row], (0, 0), (0, 3), 0)[: len(evidence.worst.args)] for row in (".##.", "..#."))
    stopped = all(trial.kind == "stopped" and trial.expected == -1 for trial in evidence.failures)
    return stopped and evidence.attempt(shut_in).right and evidence.attempt(pacing).kind == "stopped"


def _misreadings(function: Any) -> list[Mistake]:
    return [
        Mistake(
            "clock-forgotten",
            "Your answers are exactly those of a search that never returns to a square. But a later visit, at another "
            "point in the gates' cycle, can pass a gate that the first could not.",
            like=[partial(function, forget=1, tally=tally) for tally in (True, False)],
        ),
        Mistake(
            "cycle-too-short",
            "Your answers are exactly those of a search that takes two ticks to be alike when the gates are not all "
            "the same at both. After how many ticks do all the gates repeat?",
            like=[partial(function, forget=cycle, tally=tally) for cycle in (3, 4, 5, 6, 8) for tally in (True, False)],
        ),
        Mistake(
            "gate-checked-early",
            "Your answers are exactly those for testing a gate at the tick when the step begins. It must be open at "
            "the tick when the walker arrives.",
            like=[partial(function, late=1)],
        ),
        Mistake(
            "endless-without-a-path",
            'Your answers are right when they come. But on `["..#."]`, where the walker can only step to and fro, your '
            "search does not end. A search ends when it runs out of new states: how many can yours make there?",
            sign=_never_gives_up,
        ),
        NEGATIVE_INDEX,
    ]


TRAPS: list[Args] = [
    (["..4."], (0, 1), (0, 3)),
    (["." * 13], (0, 0), (0, 12)),
    (["..3."], (0, 0), (0, 3)),
    (["..3.4."], (0, 0), (0, 5)),
    (["..34."], (0, 1), (0, 4)),
    (["..43."], (0, 0), (0, 4)),
    (["..23."], (0, 0), (0, 4)),
    (["...4."], (0, 1), (0, 4)),
    (["..4.", ".###"], (1, 0), (0, 3)),
    # She must lose ten ticks before the gates, the most that is ever needed, so a shorter cycle loses her.
    ([".....34."], (0, 0), (0, 7)),
    (["....234."], (0, 0), (0, 7)),
    ([".2.34", ".2.#."], (0, 0), (1, 4)),
]
EDGES: list[Args] = [(["."], (0, 0), (0, 0)), (["..2."], (0, 0), (0, 3)), ([".2."], (0, 0), (0, 2))]
# The short path uses up the rests that the last two gates need. A walker who goes round still has them.
TWO_WAYS = ["..4.4...4.4.", *["#.###.######"] * 8, "#.....######"]
SAVES_HER_RESTS = [(["..4.", "44.4", ".44."], (0, 0), (2, 3), 2), (TWO_WAYS, (0, 0), (0, 11), 2)]
# Some wrong periods fail on TWO_WAYS too. None fails on these, so they tell the two mistakes apart.
ONLY_THE_RESTS = [(*_detour("..34..43.4.", 4, "", 7), 2), (*_detour("...4..4.34.", 5, "", 9), 2)]
# Every pair of gates takes twelve ticks, for an answer that is three times the number of squares.
SLOW_HALL = (["..43" * 375 + "."], (0, 0), (0, 1500))
HALL = ["." * 1500 + "43."]
SUBTASKS = [
    Subtask("Small grids where the answer is 1 or more", 1, lambda args, ticks: ticks > 0),
    Subtask("All small grids, also where the answer is 0 or -1", 1),
    Subtask("Grids of every size where the answer is 1 or more", 1, lambda args, ticks: ticks > 0, full_size=True),
]

EXERCISES = [
    Exercise(
        reference=gate_ticks,
        title="Never stand still",
        section="05 · Through the walls",
        edges=EDGES,
        traps=every_way_round(*[*TRAPS, *OFF_THE_EDGE]),
        tiny=lambda: ((grid, (0, 0), (0, 4)) for grid in ([f"..{a}{b}."] for a in ".234" for b in ".234")),
        random=_random,
        randoms=150,
        large=lambda: Known((HALL, (0, 0), (0, 1502)), 1510, 300_000),
        unseen=partial(_new_hall, 1500, (), 300_000),
        points=4,
        subtasks=SUBTASKS,
        slack=10,
        hard=lambda: [
            *_detours(),
            Known(back_door(16), 80, 300_000),
            (["." * 60 + "43."], (0, 0), (0, 62)),
            Known(SLOW_HALL, 4498, 200_000),
            Known((["." * 200 + "44."], (0, 0), (0, 202)), -1, 50_000),
        ],
        big=_big,
        bigs=12,
        picture=_picture,
        legend={"reached": "gate"},
        mistakes=_misreadings(gate_ticks),
        hints=[
            "Two walkers stand on one square, one at tick 5 and one at tick 7. Are their futures the same?",
            "And at ticks 5 and 17? Find the least about the time that the state has to hold.",
        ],
    ),
    Exercise(
        reference=gate_ticks_with_rests,
        title="A few rests",
        section="06 · Keys, doors and facing",
        edges=[(*args, rests) for rests in (0, 1) for args in EDGES],
        traps=every_way_round(
            *[
                *((*args, rests) for rests in (0, 1) for args in TRAPS),
                ([".4.4."], (0, 0), (0, 4), 3),
                *SAVES_HER_RESTS,
                *ONLY_THE_RESTS,
                *((*args, 1) for args in OFF_THE_EDGE),
            ]
        ),
        random=lambda chance: (*_random(chance), chance.randint(0, 3)),
        randoms=150,
        large=lambda: Known((["." * 350 + "4.3" + "." * 350 + "43."], (0, 0), (0, 705), 1), 718, 300_000),
        unseen=partial(_new_hall, 1400, (1,), 350_000),
        points=4,
        subtasks=SUBTASKS,
        slack=10,
        hard=lambda: [
            *every_way_round((["." * 45 + "4.3."], (0, 0), (0, 48), 1))[:2],
            *_detours(0),
            Known((*_detour("..34..4.4.3.", 6, "...3", 20), 2), 67, 60_000),  # with rests, 9, 15, 18... are wrong too
            Known((*back_door(16), 0), 80, 300_000),
            Known((*SLOW_HALL, 0), 4498, 200_000),
            Known((["." * 200 + "44."], (0, 0), (0, 202), 1), -1, 100_000),
        ],
        big=lambda chance: (*_big(chance), chance.randint(0, 3)),
        bigs=8,
        picture=_picture,
        legend={"reached": "gate"},
        mistakes=[
            Mistake(
                "rests-forgotten",
                "Your answers are exactly those of a search that ignores a later arrival on a square, at the same "
                "point of the cycle, even if it has more rests left. That walker may be the one who gets through.",
                like=[partial(gate_ticks_with_rests, forget=12, tally=False)],
            ),
            *_misreadings(gate_ticks_with_rests),
        ],
        hints=[
            "A rest is one more kind of move. What does it change, and what does it use up?",
            "Lesson 05 had a walker with a few of something to spend. What did her state hold?",
        ],
    ),
]
