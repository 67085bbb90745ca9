"""Exercises of lesson 05, Through the walls."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Exercise, Function, Game, Mistake, StateExercise
from gridcourse.lessons.l05_through_the_walls.exercise_farthest_tunnel import FARTHEST_TUNNEL
from gridcourse.lessons.l05_through_the_walls.exercise_measure_out import MEASURE_OUT
from gridcourse.lessons.l05_through_the_walls.mistakes import YES_OR_NO, marks_squares, mine_moves, search, to_goal
from gridcourse.lessons.shared.maze_exercises import (
    OFF_THE_EDGE,
    back_door,
    big_maze,
    every_maze,
    every_way_round,
    random_maze,
    room,
)
from gridcourse.lessons.shared.maze_mistakes import SQUARES_REVISITED
from gridcourse.lessons.shared.state_exercises import (
    CORRIDOR,
    MOVE_ORDERS,
    answer_board,
    distance_to,
    walk_board,
    walking_game,
)
from gridcourse.pictures.parts import Board
from gridlib.grid import Grid, Square
from gridlib.moves import neighbours
from gridlib.search import breadth_first, fewest_moves
from gridlib.states import State, breaking_moves


def wall_state(grid: list[str], history: list[Square]) -> tuple[Square, int]:
    used = 0
    for r, c in history:
        # Gap: true if the step onto this square used a break.
        if grid[r][c] == "#":
            used += 1
    # Gap: the state: where she stands now, and what she has used up.
    return history[-1], used


def _mine_game(grid: list[str], breaks: int) -> Game:
    def picture(history: list[Square], future: list[Square]) -> Board:
        board = walk_board(answer_board(grid, history[0]), history, future)
        board.row_notes = {0: f"{wall_state(grid, history)[1]} used of {breaks}"}
        return _with_rubble(board, history)

    return walking_game(grid, (0, 0, 0), partial(breaking_moves, Grid(grid), breaks=breaks), picture)


def _with_rubble(board: Board, squares: list[Square]) -> Board:
    board.fills |= {square: "broken" for square in squares if board.fills.get(square) == "wall"}
    return board


WALL_STATE = StateExercise(
    reference=wall_state,
    title="Choose the state",
    section="Two miners, one square",
    games=[
        _mine_game(["..#", "#.."], 1),
        _mine_game([".#.#.", "...##"], 2),
        _mine_game(["..##.", "#.#..", "##.#."], 3),
    ],
    mistakes=[
        Mistake(
            "square-only",
            "Your state tells histories apart only by their last square. Two miners on one square may have different "
            "numbers of breaks left.",
            like=[lambda grid, history: history[-1]],
        ),
        Mistake(
            "square-forgotten",
            "Your state tells histories apart only by the breaks used. It also needs where the miner stands.",
            like=[lambda grid, history: wall_state(grid, history)[1]],
        ),
        Mistake(
            "breaks-as-yes-or-no",
            "Your state tells only the square, and whether a wall was broken. With more than one break, it matters "
            "how many were.",
            like=[lambda grid, history: (history[-1], wall_state(grid, history)[1] > 0)],
        ),
        Mistake(
            "each-wall-once",
            "Your state tells histories apart as if each wall counted once. The rubble falls back in, so a second step "
            "onto a wall uses another break.",
            like=[
                lambda grid, history: (history[-1], wall_state(grid, list(set(history)))[1]),
                lambda grid, history: (history[-1], {(r, c) for r, c in history if grid[r][c] == "#"}),
            ],
        ),
        Mistake(
            "moves-not-breaks",
            "Your state tells only the square and the length of the history. The length does not say how many breaks "
            "the miner has left.",
            like=[lambda grid, history: (history[-1], len(history))],
        ),
    ],
    hints=[
        "You take over from the miner in the middle of her walk. What must she tell you?",
        "Two things, returned as a tuple. One is `history[-1]`. The other is a number.",
        'Count the squares of the history for which `grid[r][c] == "#"`.',
    ],
    explanation="The square says which moves there are, and the count says which of them are allowed. Which walls "
    "were broken, and in what order, makes no difference to any later move.",
)


def moves_by_budget(grid: list[str], start: Square, goal: Square, breaks: int) -> list[int]:
    answers = [-1] * (breaks + 1)
    first = (start[0], start[1], 0)
    distance = {first: 0}
    queue = deque([first])
    while queue:
        state = queue.popleft()
        r, c, used = state
        if (r, c) == goal:
            # Gap: every budget that is enough for a path with `used` breaks.
            for k in range(used, breaks + 1):
                # Gap: true if no shorter path has been found for this budget.
                if answers[k] == -1:
                    answers[k] = distance[state]
        for nr, nc in neighbours(grid, (r, c), blocked=""):
            # Gap: the breaks used after this step: one more if it is onto a wall.
            now_used = used + 1 if grid[nr][nc] == "#" else used
            # Gap: true if the step is within the limit, and leads to a state that is not yet visited.
            if now_used <= breaks and (nr, nc, now_used) not in distance:
                distance[nr, nc, now_used] = distance[state] + 1
                queue.append((nr, nc, now_used))
    return answers


def _by_layer(grid: list[str], start: Square, goal: Square, breaks: int, past_goal: bool = True) -> list[int]:
    maze = Grid(grid)

    def onward(state: State) -> Any:
        return breaking_moves(maze, state, breaks) if past_goal or state[:2] != goal else []

    found = {s[2]: d for d, wave in enumerate(breadth_first([(*start, 0)], onward)) for s in wave if s[:2] == goal}
    return [found.get(used, -1) for used in range(breaks + 1)]


def _each_budget(search: Function, grid: list[str], start: Square, goal: Square, breaks: int) -> list[int]:
    return [to_goal(search, grid, start, goal, k) for k in range(breaks + 1)]


def _all_budgets(search: Function, grid: list[str], start: Square, goal: Square, breaks: int) -> list[int]:
    found = search(grid, start, breaks)
    return [distance_to(goal, {state: found[state] for state in found if state[2] <= k}) for k in range(breaks + 1)]


def _first_goal_only(grid: list[str], start: Square, goal: Square, breaks: int, order: Any) -> list[int]:
    found = search(grid, start, breaks, order=order)
    first = next((state for state in found if state[:2] == goal), None)
    return [found[first] if first and first[2] <= k else -1 for k in range(breaks + 1)]


def _random_mine(chance: Random, characters: str = "..##") -> Args:
    grid, start = random_maze(chance, 1, characters=characters)
    return grid, start, (chance.randrange(len(grid)), chance.randrange(len(grid[0]))), chance.randint(0, 3)


def _big_mine(chance: Random, characters: str = "..##") -> Args:
    return *big_maze(chance, 2, 12, characters), chance.randint(1, 9)


def _every_mine(characters: str = ".#", most: int = 4) -> Iterator[Args]:
    for grid, start in every_maze(1, most, characters):
        yield from ((grid, start, (len(grid) - 1, len(grid[0]) - 1), breaks) for breaks in (0, 1))


def _large_mine() -> Args:
    """Wide rooms, with very many equally short paths, between walls that have one gap each."""
    rows = ["".join("#" if c % 5 == 4 and r != c * 7 % 24 else "." for c in range(28)) for r in range(24)]
    return rows, (0, 0), (23, 27), 4


def _is_a_journey(grid: list[str], start: Square, goal: Square, breaks: int) -> bool:
    return grid[start[0]][start[1]] == "." and start != goal


def _mine_picture(args: Args, answer: Any) -> Board:
    """The right answer comes with its path."""
    grid, start, goal, breaks = args
    board = answer_board(grid, start, goal)
    path = fewest_moves((*start, 0), partial(mine_moves, grid, breaks), lambda state: state[:2] == goal)
    if path and answer == len(path) - 1:
        squares = [(r, c) for r, c, _ in path]
        walk_board(_with_rubble(board, squares), squares)
    return board


def _budget_picture(args: Args, answer: Any) -> Board:
    """The path for the smallest budget that gets through, if the answer has its length."""
    right = moves_by_budget(*args)
    k = next((k for k, moves in enumerate(right) if moves >= 0), args[3])
    board = _mine_picture((*args[:3], k), right[k] if answer == right else None)
    board.title = f"{'Right' if answer == right else 'Yours'}: {str(answer)[:24]}"
    return board


# The path through the first wall reaches (0, 2) two moves before the path round it, and then meets another wall.
FORK: Args = ([".#..#.", "...###"], (0, 0), (0, 5), 1)
# The same with walls in front, so that both paths have broken something.
LATER_FORKS: list[Args] = [
    ([".#.#..#.", "##...###"], (0, 0), (0, 7), 2),
    ([".##.#..#.", "###...###"], (0, 0), (0, 8), 3),
    ([".#.#..##.", "##...####"], (0, 0), (0, 8), 3),
]
HARD_MINES: list[Args] = [
    (["." + "#" * 105 + "."], (0, 0), (0, 106), 105),
    ([CORRIDOR], (0, 0), (0, len(CORRIDOR) - 1), 0),
    (*back_door(), 0),
]
MINE_EDGES = [
    (["."], (0, 0), (0, 0), 0),
    (["..."], (0, 0), (0, 2), 0),
    ([".#."], (0, 0), (0, 2), 0),
    ([".#."], (0, 0), (0, 2), 1),
    ([".#"], (0, 0), (0, 1), 0),
    ([".#"], (0, 0), (0, 1), 1),
    ([".", "#", "#", "."], (3, 0), (0, 0), 1),
    ([".", "#", "#", "."], (3, 0), (0, 0), 4),
]
MINE_TRAPS = [
    (["..#.#", "#..#."], (0, 0), (1, 4), 1),
    *every_way_round(FORK, *LATER_FORKS),
    *((*args, 0) for args in OFF_THE_EDGE),
    ([".#.", "..."], (0, 0), (0, 2), 2),
    ([".#.#"], (0, 0), (0, 3), 1),
    *((room(4), (1, 2), corner, 0) for corner in [(0, 0), (0, 3), (3, 0), (3, 3)]),
    *((room(3), (0, 0), goal, 1) for goal in [(0, 2), (2, 0)]),
    *((room(3), (2, 2), goal, 1) for goal in [(0, 2), (2, 0)]),
]

MOVES_BY_BUDGET = Exercise(
    reference=moves_by_budget,
    title="What does each break buy?",
    section="Layers",
    edges=MINE_EDGES,
    traps=MINE_TRAPS,
    tiny=_every_mine,
    random=_random_mine,
    randoms=200,
    large=_large_mine,
    hard=lambda: HARD_MINES,
    big=_big_mine,
    bigs=12,
    valid=_is_a_journey,
    picture=_budget_picture,
    mistakes=[
        Mistake(
            "exactly-k-breaks",
            "Your answers are exactly those for paths that use all `k` breaks. Breaks may be left over, so entry `k` "
            "is the smallest distance on layers 0 to `k`.",
            like=[_by_layer, partial(_by_layer, past_goal=False)],
        ),
        marks_squares(_each_budget, _all_budgets),
        Mistake(
            "stops-at-first-goal",
            "Your answers are exactly those of a search that keeps only its first arrival at the goal. A longer path "
            "with fewer breaks arrives later, and it is the answer for a smaller budget.",
            like=[partial(_first_goal_only, order=order) for order in MOVE_ORDERS],
        ),
    ],
    hints=[
        "One search with the full `breaks` fills every layer. Where in `distance` is the goal?",
        "It may be there once on each layer, as `(goal[0], goal[1], used)`.",
        "With a budget of `k`, any of layers 0 to `k` will do. Take the smallest distance among them, or -1.",
    ],
    explanation="One search answers every budget, since no path ever returns to an earlier layer. States leave the "
    "queue in order of distance, so the first arrival that is within a budget is the shortest for it.",
)


def with_refills(grid: list[str], start: Square, goal: Square, breaks: int) -> int:
    def onward_with_stores(state: tuple[int, int, int]) -> list[tuple[int, int, int]]:
        r, c, used = state
        found = []
        for nr, nc in neighbours(grid, (r, c), blocked=""):
            if grid[nr][nc] == "+":
                # Gap: the breaks that count as used after a step onto a store.
                now_used = 0
            elif grid[nr][nc] == "#":
                # Gap: the breaks used after a step onto a wall.
                now_used = used + 1
            else:
                now_used = used
            if now_used <= breaks:
                found.append((nr, nc, now_used))
        return found

    # Gap: search from the start with no breaks used, to the goal on any layer.
    path = fewest_moves((start[0], start[1], 0), onward_with_stores, lambda state: state[:2] == goal)
    return -1 if path is None else len(path) - 1


# The store is in a side passage, so the only way steps on (0, 2) twice.
SIDE_STORE: Args = ([".#.#.", "##.##", "##+##"], (0, 0), (0, 4), 1)


WITH_REFILLS = Exercise(
    reference=with_refills,
    title="Stores of charges",
    section="One search for all of them",
    edges=[*MINE_EDGES, ([".+"], (0, 0), (0, 1), 0), ([".+#."], (0, 0), (0, 3), 0)],
    traps=[
        *every_way_round(FORK, SIDE_STORE),
        ([".##+##."], (0, 0), (0, 6), 2),
        ([".++##."], (0, 0), (0, 5), 1),
        *((*args, 0) for args in OFF_THE_EDGE),
    ],
    tiny=partial(_every_mine, ".#+", 3),
    random=partial(_random_mine, characters="..####+"),
    randoms=200,
    large=lambda: ([row.replace("....#", "..+.#", 2) for row in _large_mine()[0]], (0, 0), (23, 27), 2),
    hard=lambda: HARD_MINES,
    big=lambda chance: (*_big_mine(chance, "....######+")[:3], chance.randint(1, 4)),
    bigs=12,
    valid=_is_a_journey,
    picture=_mine_picture,
    mistakes=[marks_squares(to_goal)],
    hints=[
        "Does the state need anything new? The stores never run out, so it does not matter which were used.",
        "Only the neighbours change. Begin from a copy of `onward`.",
        'A step onto `"+"` leads to `(nr, nc, 0)`, whatever `used` was.',
    ],
    explanation="The state stays the same, but a store leads back to layer 0. A shortest path may now cross one square "
    "twice, on the way to a store and on the way back. It never repeats a state, which is all that matters.",
)


def through_walls(grid: list[str], start: Square, goal: Square, breaks: int) -> int:
    # Gap: the first state: the start, with no breaks used.
    first = (start[0], start[1], 0)
    distance = {first: 0}
    queue = deque([first])
    while queue:
        state = queue.popleft()
        r, c, used = state
        # Gap: true if this state is on the goal, on any layer.
        if (r, c) == goal:
            return distance[state]
        for nr, nc in neighbours(grid, (r, c), blocked=""):
            # Gap: the breaks used after this step: one more if it is onto a wall.
            now_used = used + 1 if grid[nr][nc] == "#" else used
            # Gap: true if the step is within the limit, and leads to a state that is not yet visited.
            if now_used <= breaks and (nr, nc, now_used) not in distance:
                distance[nr, nc, now_used] = distance[state] + 1
                queue.append((nr, nc, now_used))
    return -1


THROUGH_WALLS = Exercise(
    reference=through_walls,
    title="The whole search, from a blank cell",
    section="Search the states",
    edges=MINE_EDGES,
    traps=MINE_TRAPS,
    tiny=_every_mine,
    random=_random_mine,
    randoms=200,
    large=_large_mine,
    hard=lambda: HARD_MINES,
    big=_big_mine,
    bigs=12,
    valid=_is_a_journey,
    picture=_mine_picture,
    mistakes=[
        Mistake(
            "exactly-k-breaks",
            "Your answers are exactly those of a search that accepts the goal only when every break has been used. "
            "Breaks may be left over: any layer will do.",
            like=[lambda *args: _by_layer(*args)[-1]],
        ),
        marks_squares(to_goal),
        YES_OR_NO,
        SQUARES_REVISITED,
    ],
    hints=[
        "Name the state first. The queue holds states, and so does the record of what has been visited.",
        '`neighbours` lists walls only if you pass `blocked=""`. A step onto one adds 1 to the breaks used. Refuse it '
        "if that makes more than `breaks`.",
        "The first state to leave the queue with its square on the goal gives the answer. If none does, it is -1.",
    ],
    explanation="It is the search of lesson 02 with `(row, column, used)` wherever that had a square. States leave "
    "the queue in order of distance, so the first one on the goal is the nearest, whichever layer it is on.",
)


def reachable_squares(grid: list[str], start: Square, breaks: int) -> int:
    # Gap: the first state: the start's row and column, with no breaks used.
    first = (start[0], start[1], 0)
    visited, squares = {first}, set()
    queue = deque([first])
    while queue:
        r, c, used = queue.popleft()
        squares.add((r, c))
        for nr, nc in neighbours(grid, (r, c), blocked=""):
            # Gap: the breaks used after this step: one more if it is onto a wall.
            now_used = used + 1 if grid[nr][nc] == "#" else used
            # Gap: true if the step is within the limit, and leads to a state that is not yet visited.
            if now_used <= breaks and (nr, nc, now_used) not in visited:
                visited.add((nr, nc, now_used))
                queue.append((nr, nc, now_used))
    return len(squares)


def _without_goal(args: Args) -> Args:
    grid, start, _, breaks = args
    return grid, start, breaks


def _count_squares(search: Function, grid: list[str], start: Square, breaks: int) -> int:
    return len({state[:2] for state in search(grid, start, breaks)})


def _reach_picture(args: Args, answer: Any) -> Board:
    """The right answer comes with the squares that it counts."""
    grid, start, breaks = args
    board, squares = answer_board(grid, start), {state[:2] for state in search(grid, start, breaks)}
    if answer == len(squares):
        board.fills |= {(r, c): "broken" if grid[r][c] == "#" else "reached" for r, c in squares}
    return board


REACHABLE_SQUARES = Exercise(
    reference=reachable_squares,
    title="Fill the gaps",
    section="Search the states",
    starter='''def reachable_squares(grid, start, breaks):
    """How many squares can be reached with at most `breaks` steps onto walls."""
    # Gap 1: the first state: the start's row and column, with no breaks used.
    first = ...
    visited, squares = {first}, set()
    queue = deque([first])
    while queue:
        r, c, used = queue.popleft()
        squares.add((r, c))
        for nr, nc in neighbours(grid, (r, c), blocked=""):
            # Gap 2: the breaks used after this step: one more if it is onto a wall.
            now_used = ...
            # Gap 3: true if the step is within the limit, and leads to a state that is not yet visited.
            if ...:
                visited.add((nr, nc, now_used))
                queue.append((nr, nc, now_used))
    return len(squares)''',
    edges=[*map(_without_goal, MINE_EDGES)],
    traps=[*map(_without_goal, MINE_TRAPS)],
    random=lambda chance: _without_goal(_random_mine(chance)),
    randoms=150,
    large=lambda: _without_goal(_large_mine()),
    hard=lambda: map(_without_goal, HARD_MINES),
    big=lambda chance: _without_goal(_big_mine(chance)),
    bigs=6,
    valid=lambda grid, start, breaks: grid[start[0]][start[1]] == ".",
    picture=_reach_picture,
    mistakes=[marks_squares(_count_squares)],
    hints=[
        "A state is three numbers, `(r, c, used)`. The start's row is `start[0]`, and its column is `start[1]`.",
        'The step is onto a wall if `grid[nr][nc] == "#"`. Then `now_used` is `used + 1`; otherwise it is `used`.',
        "Gap 3 joins two tests with `and`: `now_used` is at most `breaks`, and the new state is not in `visited`.",
    ],
    explanation="`visited` holds states, so a square is entered again when it is reached with a different number of "
    "breaks used. `squares` holds each square once, however many of its states were reached.",
)

EXERCISES = [FARTHEST_TUNNEL, WALL_STATE, REACHABLE_SQUARES, THROUGH_WALLS, MOVES_BY_BUDGET, MEASURE_OUT, WITH_REFILLS]
