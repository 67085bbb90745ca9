"""How the mistakes of a search that breaks walls are known, for a function of (grid, start, goal, breaks).

What a wrong search answers often depends on the order of its moves. So these signs compare it with no model:
they set it puzzles on which the order cannot matter.
"""

from dataclasses import replace
from typing import Any

from gridlib.engine.checker.arguments import Args, with_squares_moved
from gridlib.engine.checker.exercise import Mistake
from gridlib.engine.checker.spying import reads
from gridlib.engine.checker.trials import Evidence
from gridlib.lessons.shared.maze_mistakes import MARKED_LATE, NEGATIVE_INDEX, NEVER_MARKED, NO_BOUNDS, SWAPPED

# The way through the first wall reaches (0, 2) two moves before the way round it, and then meets another wall.
FORK: Args = ([".#..#.", "...###"], (0, 0), (0, 5), 1)
# The same with a wall in front, so that both ways have broken something.
LATER_FORK: Args = ([".#.#..#.", "##...###"], (0, 0), (0, 7), 2)
CROSSROADS = ["##.##", "#####", ".#.#.", "#####", "##.##"]
CORRIDORS = (".#.#.#.#.#.", ".#####.")


def _all_right(evidence: Evidence, puzzles: list[Args]) -> bool:
    return all(evidence.attempt(args).right for args in puzzles)


def _corridor(row: str, breaks: int, goal: int = -1) -> Args:
    return [row], (0, 0), (0, goal % len(row)), breaks


def _allows(evidence: Evidence, extra: int) -> bool:
    """Whether it gets through a corridor of just `breaks + extra` walls, and no more."""

    def gets_through(walls: int, breaks: int) -> Any:
        got = evidence.attempt(_corridor("." + "#." * walls, breaks)).got
        return True if got == 2 * walls else False if got in (-1, None) else None

    return all(gets_through(k + extra, k) and gets_through(k + extra + 1, k) is False for k in (1, 2, 3))


def _never_runs_out(evidence: Evidence) -> bool:
    return all(evidence.attempt(_corridor(row, k)).got == len(row) - 1 for row in CORRIDORS for k in (1, 2))


def _never_too_short(evidence: Evidence) -> bool:
    answered = [trial for trial in evidence.failures if trial.kind != "stopped"]
    return bool(answered) and all(t.kind == "wrong" and (t.got == -1 or t.got > t.expected >= 0) for t in answered)


def _room_trials(evidence: Evidence) -> list[Any]:
    starts = [(0, 0), (1, 2), (3, 3)]
    return [evidence.attempt((["...."] * 4, s, (r, c), 0)) for s in starts for r in range(4) for c in range(4)]


def _goes_deep(evidence: Evidence) -> bool:
    """In an empty room it finds real routes, which are an even number of moves too long."""
    if not _never_too_short(evidence) or not _all_right(evidence, [(["." * 7], (0, 3), (0, c), 0) for c in range(7)]):
        return False
    excess = [trial.got - trial.expected for trial in _room_trials(evidence) if trial.got != -1]
    return len(excess) == 48 and any(excess) and all(extra >= 0 and extra % 2 == 0 for extra in excess)


def _right_without_rivals(evidence: Evidence) -> bool:
    """Whether it is right wherever the first arrival on a square is as good as any."""
    puzzles = [_corridor(row, k) for row in CORRIDORS for k in (0, 4, 5)]
    puzzles += [(CROSSROADS, (2, 2), goal, 1) for goal in [(0, 2), (2, 0), (2, 4), (4, 2)]]
    puzzles += [(["...."] * 4, (1, 2), goal, 0) for goal in [(0, 0), (0, 3), (3, 0), (3, 3)]]
    return _never_too_short(evidence) and _all_right(evidence, puzzles)


def _marks_squares(evidence: Evidence) -> bool:
    return _right_without_rivals(evidence) and not any(evidence.attempt(args).right for args in (FORK, LATER_FORK))


def _marks_yes_or_no(evidence: Evidence) -> bool:
    return _right_without_rivals(evidence) and evidence.attempt(FORK).right and not evidence.attempt(LATER_FORK).right


def _goal_wall(evidence: Evidence, breaks: int, answer: int) -> bool:
    """Whether it fails only when the goal is a wall, and gives this answer when that wall is the second."""
    on_walls = all(t.args[0][t.args[2][0]][t.args[2][1]] == "#" for t in evidence.failures)
    return bool(evidence.failures) and on_walls and evidence.attempt(_corridor(".#.#", breaks)).got == answer


def _counts_squares(evidence: Evidence) -> bool:
    routes = [trial for trial in evidence.trials if trial.expected > 0]
    return bool(routes) and all(trial.got == trial.expected + 1 for trial in routes)


def _cured_by_rock(evidence: Evidence, all_round: bool) -> bool:
    """Whether failures stop behind a fence too thick to break, above and to the left or on all four sides."""

    def fenced(args: Args) -> Args:
        thick = args[3] + 1
        rows = ["#" * thick + row + "#" * thick * all_round for row in args[0]]
        fence = ["#" * len(rows[0])] * thick
        return fence + rows + fence * all_round, *with_squares_moved(args[1:], lambda r, c: (r + thick, c + thick))

    return _all_right(evidence, [fenced(trial.args) for trial in evidence.failures[:8]])


def _wraps(evidence: Evidence) -> bool:
    negative = any(min(s) < 0 for trial in evidence.failures[:5] for s in reads(evidence.function, trial.args)[0])
    return negative and _cured_by_rock(evidence, all_round=False)


def _falls_off(evidence: Evidence) -> bool:
    crashes = any(isinstance(trial.run.error, IndexError) for trial in evidence.failures)
    return crashes and _cured_by_rock(evidence, all_round=True)


MARKS_SQUARES = (
    "Your search lets one arrival on a square shut out another that has more breaks left, and that may be the one "
    "that gets through. Mark states, `(row, column, used)`, not squares."
)

BREAKING = (
    Mistake(
        "one-break-too-many",
        "You get through one wall more than `breaks` allows. Count the wall that you are stepping onto first, "
        "and then ask whether the total is still at most `breaks`.",
        sign=lambda evidence: _allows(evidence, 1),
    ),
    Mistake(
        "one-break-too-few",
        "You never use the last break. Exactly `breaks` walls may be broken, and with none left you can still "
        "walk on open squares. Look for a `<` that should be `<=`, or a table one layer short.",
        sign=lambda evidence: _allows(evidence, -1),
    ),
    Mistake(
        "breaks-never-run-out",
        "You get through any number of walls. Each state must hand its count of breaks on to the next, "
        "and a step that would pass the limit must be refused.",
        sign=_never_runs_out,
    ),
    Mistake(
        "goal-wall-refused",
        "You are right unless the goal is a wall. That wall can be broken into like any other.",
        sign=lambda evidence: _goal_wall(evidence, 2, -1),
    ),
    Mistake(
        "goal-wall-free",
        "You are right unless the goal is a wall, which you enter without paying. A break is used on stepping "
        "onto a wall, so count it before you ask whether you have arrived.",
        sign=lambda evidence: _goal_wall(evidence, 1, 3),
    ),
    Mistake("counts-squares", "Every answer is 1 too large. Count moves, not squares.", sign=_counts_squares),
    Mistake(
        "stack-for-queue",
        "Even with no walls, your search goes the long way round. It takes the newest state first, as `pop()` "
        "and recursion do. Take the oldest, with `popleft()`.",
        sign=_goes_deep,
    ),
    Mistake("marks-squares", MARKS_SQUARES, sign=_marks_squares, section="Two miners, one square"),
    Mistake(
        "breaks-as-yes-or-no",
        "You keep two arrivals on a square apart when one has broken nothing, but not when one has used 1 break "
        "and the other 2. The state needs the number itself.",
        sign=_marks_yes_or_no,
    ),
    NEVER_MARKED,
    MARKED_LATE,
    replace(NEGATIVE_INDEX, sign=_wraps),
    replace(NO_BOUNDS, sign=_falls_off),
    SWAPPED,
)
