"""The exercises on the plain search: one from a skeleton, and one from a blank cell."""

from collections import deque
from functools import partial

from gridcourse.checker.spec.kit import Exercise, Mistake
from gridcourse.lessons.l02_fewest_moves.wrong_searches import in_every_order, table_by_counter, table_by_stack
from gridcourse.lessons.shared.maze_answer_pictures import marked_maze, table_picture
from gridcourse.lessons.shared.maze_exercises import (
    OFF_THE_EDGE,
    back_door,
    big_maze,
    every_maze,
    every_way_round,
    long_walk,
    random_maze,
    room,
)
from gridcourse.lessons.shared.maze_mistakes import IN_A_SEARCH
from gridlib.grid import Square
from gridlib.moves import neighbours


def moves_to_goal(grid: list[str], start: Square, goal: Square) -> int:
    distance = {start: 0}
    queue = deque([start])
    while queue:
        # Gap: take out the square that has waited longest.
        square = queue.popleft()
        if square == goal:
            return distance[square]
        for neighbour in neighbours(grid, square):
            # Gap: whether this neighbour is still unvisited.
            if neighbour not in distance:
                # Gap: the neighbour's distance from the start.
                distance[neighbour] = distance[square] + 1
                queue.append(neighbour)
    return -1


MOVES_TO_GOAL = Exercise(
    reference=moves_to_goal,
    title="Fill in the search",
    section="One queue",
    starter='''def moves_to_goal(grid, start, goal):
    """The fewest moves from start to goal, or -1 if there is no path."""
    distance = {start: 0}
    queue = deque([start])
    while queue:
        # Gap 1: take out the square that has waited longest.
        square = ...
        if square == goal:
            return distance[square]
        for neighbour in neighbours(grid, square):
            # Gap 2: whether this neighbour is still unvisited.
            if ...:
                # Gap 3: the neighbour's distance from the start.
                distance[neighbour] = ...
                queue.append(neighbour)
    return -1''',
    edges=[(["."], (0, 0), (0, 0)), (["..."], (0, 1), (0, 2)), ([".#."], (0, 0), (0, 2))],
    traps=[*every_way_round((["...", "..."], (0, 0), (0, 2))), *OFF_THE_EDGE],
    tiny=lambda: every_maze(2),
    random=partial(random_maze, squares=2),
    large=back_door,
    hard=lambda: [long_walk()],
    big=partial(big_maze, squares=2),
    bigs=10,
    picture=lambda args, answer: marked_maze(
        args, "start", "goal", answer=distances(*args[:2]) if answer == moves_to_goal(*args) else None
    ),
    mistakes=IN_A_SEARCH,
    hints=[
        "Squares join a `deque` at the back, so the one that has waited longest is at the front.",
        "A square is visited if it is a key of `distance`. A new neighbour is one move farther than `square`.",
    ],
    explanation="This is `bfs`, with one more test. A square's distance never changes once it is written, so the "
    "search may stop at the goal. If the queue empties first, every square that can be reached has been tried.",
)


def distances(grid: list[str], start: Square) -> list[list[int]]:
    table = [[-1] * len(row) for row in grid]  # -1 also means "not visited yet"
    table[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        # Gap: take out the square that has waited longest.
        r, c = queue.popleft()
        for nr, nc in neighbours(grid, (r, c)):
            # Gap: whether the table says that (nr, nc) is still unvisited.
            if table[nr][nc] == -1:
                # Gap: its distance from the start.
                table[nr][nc] = table[r][c] + 1
                # Gap: make it wait its turn.
                queue.append((nr, nc))
    return table


def _start_revisited(grid: list[str], start: Square, alone: int) -> list[list[int]]:
    table = distances(grid, start)
    table[start[0]][start[1]] = 2 if neighbours(grid, start) else alone
    return table


DISTANCES = Exercise(
    reference=distances,
    own_search=True,
    title="The whole search, from a blank cell",
    section="One queue",
    edges=[
        (["."], (0, 0)),
        (["...."], (0, 1)),
        ([".", ".", "."], (2, 0)),
        ([".#."], (0, 0)),
        ([".#", "#."], (1, 1)),
    ],
    traps=[
        (room(3), (0, 0)),
        (room(4), (1, 2)),
        (["....", ".##.", "...."], (0, 1)),
        ([".#.", ".#.", "..."], (0, 0)),
    ],
    tiny=lambda: every_maze(1, 5),
    random=lambda chance: random_maze(chance, 1),
    large=lambda: (room(90), (0, 0)),  # so that a list for `seen` is far over the limit, and not just over it
    hard=lambda: [back_door()[:2], long_walk()[:2]],
    big=partial(big_maze, squares=1),
    bigs=10,
    picture=table_picture,
    mistakes=[
        Mistake(
            "walls-ignored",
            "Your answers are exactly those for the same grid with its walls taken away. No move may land on a `#`.",
            like=[lambda grid, start: distances([row.replace("#", ".") for row in grid], start)],
        ),
        Mistake(
            "start-not-marked",
            "Your tables are right except at the start. They are exactly those of a search that takes the start for "
            "unvisited, so that any open neighbour reaches it again and writes 2 there.",
            like=[partial(_start_revisited, alone=alone) for alone in (0, -1)],
        ),
        Mistake(
            "stack-for-queue",
            "Your answers are exactly those of a search that takes the newest square first, as `pop()` and recursion "
            "do. The first visit to a square is by a shortest path only if the oldest square goes first.",
            like=[*in_every_order(table_by_stack, on_leaving=False), *in_every_order(table_by_stack, on_leaving=True)],
            section="Two ways to break it",
        ),
        Mistake(
            "counts-pops",
            "Your answers are exactly those of a search whose distance goes up by 1 with every square handled. But "
            "many squares share a level. A neighbour's distance is that of the square it was reached from, plus 1.",
            like=[
                *in_every_order(table_by_counter, counts_pops=True),
                *in_every_order(table_by_counter, counts_pops=False),
            ],
        ),
        *IN_A_SEARCH,
    ],
    hints=[
        "You need two things: a table that starts as all -1, and a queue that starts with `start` in it.",
        "Take a square from the front. Which of its neighbours are new, and how does the table tell you?",
        "A new neighbour gets this square's distance plus 1, at once, and joins the back of the queue.",
    ],
    explanation="The table does two jobs: it holds the answers, and its -1 says that a square has not been visited. "
    "Walls and cut-off squares are never written, so they keep their -1.",
)
