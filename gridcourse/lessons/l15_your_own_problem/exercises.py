"""The exercises of lesson 15, Your own problem."""

from collections.abc import Iterator
from random import Random

from gridcourse.checker.spec.kit import Args, Exercise, smaller
from gridcourse.lessons.shared.maze_answer_pictures import marked_maze
from gridcourse.lessons.shared.maze_exercises import (
    FOUR,
    OFF_THE_EDGE,
    back_door,
    big_maze,
    every_maze,
    every_way_round,
    random_maze,
    room,
)
from gridlib.grid import Grid, Square
from gridlib.moves import neighbours
from gridlib.search import fewest_moves


def read_cases(text: str) -> list[list[str]]:
    words = text.split()
    yards, at = [], 1
    for _ in range(int(words[0])):
        height = int(words[at])
        # Gap: this case's rows, which come after the two words of its size.
        rows = words[at + 2 : at + 2 + height]
        yards.append(rows)
        # Gap: the index of the word at which the next case begins.
        at = at + 2 + height
    return yards


def _as_text(yards: list[list[str]]) -> Args:
    lines = [str(len(yards)), *(line for yard in yards for line in [f"{len(yard)} {len(yard[0])}", *yard])]
    return ("\n".join(lines) + "\n",)


def _some_yards(chance: Random, most: int, side: int) -> Args:
    return _as_text([random_maze(chance, 0, side, "...#*_|")[0] for _ in range(chance.randint(1, most))])


def _fewer_yards(args: Args) -> Iterator[Args]:
    yards = read_cases(*args)
    for i, yard in enumerate(yards):
        if len(yards) > 1:
            yield _as_text(yards[:i] + yards[i + 1 :])
        yield from (_as_text([*yards[:i], *less, *yards[i + 1 :]]) for less in smaller((yard,)))


READ_CASES = Exercise(
    reference=read_cases,
    title="Several cases",
    section="Read it",
    edges=[_as_text([["."]]), ("1\n1 2\nSG",), ("2\n1 2\nS*\n2 1\n#\nG\n",)],
    traps=[_as_text([["S.", "*G"], ["|_."], ["S", ".", "G"]]), _as_text([["."]] * 12), _as_text([room(11), ["#"]])],
    random=lambda chance: _some_yards(chance, 3, 4),
    randoms=60,
    large=lambda: _as_text([room(30)] * 30),
    slack=1000,  # any way of reading will do
    hard=lambda: [_as_text([["."]] * 1001), _as_text([["."] * 1000, ["." * 1000]])],
    big=lambda chance: _some_yards(chance, 15, 15),
    bigs=5,
    shrink=_fewer_yards,
    hints=[
        "`text.split()` gives every word. Keep a number, `at`, that says which word comes next.",
        "A case takes up two words for its size, and then one for each row.",
    ],
    explanation="No row holds a space, so each row is one word. `at` is the place where the next case begins.",
)


def pull_or_not(yard: list[str], start: Square, goal: Square) -> int:
    def onward(state: tuple[Square, int]) -> list[tuple[Square, int]]:
        (r, c), pulled = state
        # Gap: the characters that cannot be entered on this layer.
        blocked = "#_" if pulled else "#|"
        found = [(square, pulled) for square in neighbours(yard, (r, c), blocked=blocked)]
        # Gap: whether a pull is possible here.
        if yard[r][c] == "*":
            # Gap: add the state that a pull leads to.
            found.append(((r, c), 1 - pulled))
        return found

    path = fewest_moves((start, 0), onward, lambda state: state[0] == goal)
    return -1 if path is None else len(path) - 1


def _winding_yard() -> Args:
    """One corridor of over 10,000 moves, with a lever and a gate near its end."""
    turns = ["#" * 999 + ".", "." + "#" * 999]
    rows = [turns[r // 2 % 2] if r % 2 else "." * 1000 for r in range(20)]
    return [*rows, "._*|.".ljust(1000, "#")], (0, 0), (20, 4)


PULL_OR_NOT = Exercise(
    reference=pull_or_not,
    title="Levers that wait to be pulled",
    section="Put it on a slider",
    edges=[(["."], (0, 0), (0, 0)), ([".|."], (0, 0), (0, 2)), ([".*_."], (0, 0), (0, 3))],
    traps=[
        *every_way_round(([".*|*_."], (0, 0), (0, 5)), (["*.|."], (0, 1), (0, 3)), ([".*|_."], (0, 0), (0, 4))),
        ([".*|.", ".##.", "...."], (0, 0), (0, 3)),
        *OFF_THE_EDGE,
    ],
    tiny=lambda: every_maze(2, 3, ".*|"),
    random=lambda chance: random_maze(chance, 2, 5, "..#*__||"),
    large=lambda: ([".*" * 20] * 38 + ["|" * 40, "." * 40], (0, 0), (39, 39)),
    hard=lambda: [(["." + "*|*_" * 30 + "."], (0, 0), (0, 121)), back_door(), _winding_yard()],
    big=lambda chance: big_maze(chance, 2, 16, ".....#*_|"),
    valid=lambda yard, *squares: all(yard[r][c] == "." for r, c in squares),
    picture=lambda args, answer: marked_maze(args, "start", "goal"),
    hints=[
        "The state is the same as before. Only the moves have changed.",
        "A step never changes `pulled` now. On a lever there is a fifth move, which changes nothing else.",
    ],
    explanation="A pull is a move from one layer to the other, on the same square. It costs 1, as a step does, "
    "so breadth-first search still finds a shortest path.",
)


def hop_step_jump(text: str) -> int:
    field = text.split()[2:]
    height, width = len(field), len(field[0])
    start = divmod("".join(field).index("S"), width)

    def onward(state: tuple[int, int, int]) -> list[tuple[int, int, int]]:
        r, c, length = state
        found = []
        for dr, dc in FOUR:
            # Gap: the square where a move of this length lands.
            nr, nc = r + dr * length, c + dc * length
            if 0 <= nr < height and 0 <= nc < width and field[nr][nc] != "#":
                # Gap: the length of the move after this one.
                next_length = length % 3 + 1
                found.append((nr, nc, next_length))
        return found

    # Gap: the first state, as (row, column, length of the next move).
    first = (start[0], start[1], 1)
    path = fewest_moves(first, onward, lambda state: field[state[0]][state[1]] == "G")
    return -1 if path is None else len(path) - 1


def _field(grid: list[str], start: Square, goal: Square) -> Args:
    goal = goal if goal != start else (0, int(start == (0, 0)))
    return _field_text(list(Grid(grid).painted([start], "S").painted([goal], "G")))


def _field_text(rows: list[str]) -> Args:
    return ("\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]),)


def _thick_walled_room() -> Args:
    """The room with a back door, at three times the size, so that no jump clears its wall."""
    grid, *ends = back_door(6)
    rows = ["".join(square * 3 for square in row) for row in grid for _ in range(3)]
    return _field(rows, *((3 * r, 3 * c) for r, c in ends))


def _stepping_stones() -> Args:
    """Only the squares of one winding path are open, and it takes over 10,000 moves."""
    rows, r, c = [["#"] * 997 for _ in range(121)], 0, 0
    rows[0][0] = "S"
    for dr, dc, times in [(0, 1, 166), (1, 0, 1), (0, -1, 166), (1, 0, 1)] * 10 + [(0, 1, 10)]:
        for length in (1, 2, 3) * times:
            r, c = r + dr * length, c + dc * length
            rows[r][c] = "."
    rows[r][c] = "G"
    return _field_text(["".join(row) for row in rows])


HOP_STEP_JUMP = Exercise(
    reference=hop_step_jump,
    title="Hop, step and jump",
    section="Choose the state, and test it",
    edges=[_field_text(rows) for rows in (["SG"], ["S#G"], ["G", "S"], ["S.#G"], ["S.#.##G"])],
    traps=[
        _field(*args)
        for args in every_way_round(([".......#.#."], (0, 0), (0, 10)), ([".....", "##.#."], (0, 0), (1, 4)))
    ],
    random=lambda chance: _field(*random_maze(chance, 2, 7)),
    large=lambda: _field(room(40), (0, 0), (39, 39)),
    hard=lambda: [_thick_walled_room(), _stepping_stones()],
    big=lambda chance: _field(*big_maze(chance, 2, 16, "...#")),
    valid=lambda text: text.count("S") == text.count("G") == 1,
    shrink=lambda args: (_field_text(*each) for each in smaller((args[0].split()[2:],))),
    picture=lambda args, answer: marked_maze((args[0].split()[2:],)),
    hints=[
        "Two athletes stand on one square. When can one of them go somewhere that the other cannot?",
        "The state is the square and the length of the next move. Only the square where a move ends need be open.",
        "`neighbours` takes steps of 1, so write the four moves yourself, each multiplied by the length.",
    ],
    explanation="After a move of 1 comes 2, then 3, then 1 again: `length % 3 + 1`. That makes three layers. "
    "The goal counts on any of them.",
)

EXERCISES = [READ_CASES, PULL_OR_NOT, HOP_STEP_JUMP]
