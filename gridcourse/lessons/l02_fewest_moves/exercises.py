"""Exercises of lesson 02, Fewest moves."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Mistake, reads, too_slow
from gridcourse.lessons.l02_fewest_moves.exercise_distances import DISTANCES, MOVES_TO_GOAL
from gridcourse.lessons.l02_fewest_moves.wrong_searches import in_every_order, newest_first
from gridcourse.lessons.shared.maze_answer_pictures import marked_maze, route_picture
from gridcourse.lessons.shared.maze_exercises import (
    FOUR,
    OFF_THE_EDGE,
    big_maze,
    every_maze,
    long_walk,
    random_maze,
    room,
    route_fault,
)
from gridcourse.lessons.shared.maze_mistakes import IN_A_SEARCH, NEGATIVE_INDEX
from gridcourse.pictures.parts import Board
from gridlib.grid import Grid, Square
from gridlib.moves import neighbours
from gridlib.search import breadth_first, fewest_moves, path_to

Onward = Callable[[list[str], Square], list[Square]]


def reached(grid: list[str], start: Square, onward: Onward = neighbours) -> dict[Square, int]:
    """The search that the wrong answers below are made from."""
    levels = breadth_first([start], partial(onward, grid))
    return {square: distance for distance, level in enumerate(levels) for square in level}


def within_reach(grid: list[str], start: Square, moves: int) -> int:
    distance = {start: 0}
    queue = deque([start])
    while queue:
        square = queue.popleft()
        # Gap: whether the battery is flat on this square.
        if distance[square] == moves:
            break  # every square behind it in the queue is just as far
        for neighbour in neighbours(grid, square):
            if neighbour not in distance:
                distance[neighbour] = distance[square] + 1
                queue.append(neighbour)
    # Gap: how many squares were visited.
    return len(distance)


def _count_within(grid: list[str], start: Square, moves: int, least: int = 0, extra: int = 0) -> int:
    return sum(least <= distance <= moves + extra for distance in reached(grid, start).values())


def _reads_too_far(evidence: Evidence) -> bool:
    if not evidence.only_slow or evidence.failures or evidence.too_costly:
        return False
    return any(r + c > 20 for r, c in reads(evidence.program.fresh(), (room(25), (0, 0), 1))[0])


def _reach_picture(args: Args, answer: Any) -> Board:
    grid, start, moves = args
    board = marked_maze(args, "start")
    board.labels = {square: str(distance) for square, distance in reached(grid, start).items()}
    if answer == within_reach(*args):
        board.fills |= {square: "chosen" for square, d in reached(grid, start).items() if d <= moves}
    return board


WITHIN_REACH = Exercise(
    reference=within_reach,
    title="Stop when the battery runs out",
    section="One queue",
    edges=[(["."], (0, 0), 0), (["..."], (0, 1), 0), (["..."], (0, 0), 9), ([".#."], (0, 0), 2)],
    traps=[(room(4), (0, 0), 3), (room(5), (2, 2), 2), ([".#.", ".#.", "..."], (0, 0), 3)],
    tiny=lambda: ((*args, moves) for args in every_maze(1) for moves in (1, 2)),
    random=lambda chance: (*random_maze(chance, 1), chance.randint(0, 5)),
    large=lambda: (room(400), (200, 200), 22),
    hard=lambda: [(*long_walk()[:2], 10_100)],
    big=lambda chance: (*big_maze(chance, 1), chance.choice([8, 15, 30, 70, 1000])),
    picture=_reach_picture,
    legend={"chosen": "within reach"},
    mistakes=[
        Mistake(
            "limit-off-by-one",
            "Your answers are exactly those for a battery that lasts one move more, or one move fewer. A square "
            "exactly `moves` away is within reach, and the next is not.",
            like=[partial(_count_within, extra=1), partial(_count_within, extra=-1)]
            + [lambda grid, start, moves: max(1, _count_within(grid, start, moves, extra=-1))],
        ),
        Mistake(
            "one-too-few",
            "Your count is always exactly 1 too small. Is the start in it? It is 0 moves away, so it counts.",
            like=[partial(_count_within, least=1)],
        ),
        Mistake(
            "reads-too-far",
            "Your answers are right, but even with a battery of 1 move your code reads squares that are more than 20 "
            "moves away. In an enormous warehouse that takes too long.",
            sign=_reads_too_far,
        ),
        *IN_A_SEARCH,
    ],
    hints=[
        "Start from a copy of `bfs`. What would `len(distance)` be at the end, if the search never went too far?",
        "Squares leave the queue in order of distance. What do you know when one at distance `moves` leaves?",
        "Just after `popleft`, leave the loop if that square's distance equals `moves`.",
    ],
    explanation="Squares leave the queue in order of distance. When the first one at distance `moves` leaves, every "
    "nearer square has been dealt with, so all the squares at that distance are in `distance`, and no farther one is.",
)


def slide(grid: list[str], square: Square, dr: int, dc: int) -> Square:
    r, c = square
    # Gap: whether one more step stays inside the grid and off the walls.
    while 0 <= r + dr < len(grid) and 0 <= c + dc < len(grid[0]) and grid[r + dr][c + dc] != "#":
        r, c = r + dr, c + dc
    return r, c


def ice_route(grid: list[str], start: Square, goal: Square) -> list[Square] | None:
    parent: dict[Square, Any] = {start: None}
    queue = deque([start])
    while queue:
        square = queue.popleft()
        for dr, dc in FOUR:
            # Gap: the neighbour that this move leads to.
            stop = slide(grid, square, dr, dc)
            if stop not in parent:
                # Gap: where we came from.
                parent[stop] = square
                queue.append(stop)
    if goal not in parent:
        return None
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    return path[::-1]


def _stops(grid: list[str], square: Square) -> list[Square]:
    return [slide(grid, square, dr, dc) for dr, dc in FOUR]


def _walks(evidence: Evidence) -> bool:
    def walked(grid: list[str], start: Square, goal: Square) -> list[Square] | None:
        return fewest_moves(start, partial(neighbours, grid), goal.__eq__)

    return bool(evidence.failures) and not any(route_fault(t.args, t.got, walked(*t.args)) for t in evidence.trials)


def _slides_by_stack(grid: list[str], start: Square, goal: Square, moves: list[Square]) -> list[Square] | None:
    parents = newest_first(start, lambda square: [slide(grid, square, *move) for move in moves], on_leaving=False)
    return path_to(goal, parents) if goal in parents else None


def _random_rink(chance: Any, side: int = 7) -> Args:
    grid, start, goal = random_maze(chance, 2, side, characters=".....#")
    return grid, start, chance.choice([goal, *sorted(reached(grid, start, _stops))])


def _large_rink() -> Args:
    """Rocks along the diagonals, so that there are many stops and many equally short paths between them."""
    grid = ["".join("#" if (2 * r + c) % 5 == 1 else "." for c in range(60)) for r in range(60)]
    return grid, (0, 0), list(reached(grid, (0, 0), _stops))[-1]


ICE_ROUTE = Exercise(
    reference=ice_route,
    title="Cross the ice",
    section="Recover the path",
    edges=[(["."], (0, 0), (0, 0)), (["..."], (0, 0), (0, 2)), ([".#."], (0, 0), (0, 2))],
    traps=[(["..."], (0, 0), (0, 1)), (room(3), (0, 0), (2, 2)), (["...#", "....", "#..."], (0, 0), (2, 1))],
    tiny=lambda: every_maze(2),
    random=_random_rink,
    large=_large_rink,
    hard=lambda: [
        (["..", "#.", "..", ".#"] * 300, (0, 0), (1199, 0)),  # 1,200 slides
        (list(Grid.random(64, 64, 0.15, seed=12)), (30, 30), (30, 42)),  # a beam of 50 misses the shortest path
    ],
    big=partial(_random_rink, side=24),
    judge=partial(route_fault, onward=_stops),
    picture=route_picture,
    legend={"move": "slide"},
    mistakes=[
        Mistake(
            "one-square-a-move",
            "Each of your answers is a shortest path for a robot that moves one square at a time. On ice, a square's "
            "neighbours are the places where a slide stops.",
            sign=_walks,
        ),
        Mistake(
            "stack-for-queue",
            "Your paths are exactly those of a search that takes the newest square first, as `pop()` does. The first "
            "visit to a square is by a shortest path only if the oldest square goes first.",
            like=in_every_order(_slides_by_stack),
            section="Two ways to break it",
        ),
        NEGATIVE_INDEX,
    ],
    hints=[
        "The search does not care what a move is. Only the neighbours change.",
        "Write `slide(grid, square, dr, dc)`: keep stepping while the next square is inside the grid and not a wall.",
        "A square's neighbours are its four slides. Keep parents as `bfs_parents` does, and follow them back.",
    ],
    explanation="The queue and the parents are those of the lesson. All that is new is the meaning of a neighbour: "
    "the square where a slide ends. The squares slid over never enter `parent`, since you cannot stop on them.",
)


def count_routes(grid: list[str], start: Square, goal: Square) -> int:
    distance = {start: 0}
    paths = {start: 1}  # how many shortest paths end on each square
    queue = deque([start])
    while queue:
        square = queue.popleft()
        for neighbour in neighbours(grid, square):
            if neighbour not in distance:
                distance[neighbour] = distance[square] + 1
                paths[neighbour] = 0
                queue.append(neighbour)
            # Gap: whether this move ends a shortest path to the neighbour, on the first visit or a later one.
            if distance[neighbour] == distance[square] + 1:
                # Gap: how many shortest paths arrive by this move.
                paths[neighbour] += paths[square]
    return paths.get(goal, 0)


def _parents_of_goal(grid: list[str], start: Square, goal: Square) -> int:
    distance = reached(grid, start)
    nearer = [s for s in neighbours(grid, goal) if goal in distance and distance[s] < distance[goal]]
    return 1 if start == goal else len(nearer)


def _first_visit_only(grid: list[str], start: Square, goal: Square) -> int:
    return int(goal in reached(grid, start))


def _routes_picture(args: Args, answer: Any) -> Board:
    """Each square holds its own count, by a way of counting that gives this answer at the goal."""
    grid, start, _ = args
    board = marked_maze(args, "start", "goal")
    for count in (count_routes, _first_visit_only, _parents_of_goal):
        if count(*args) == answer:
            board.labels = {square: str(count(grid, start, square)) for square in reached(grid, start)}
            board.fills |= dict.fromkeys(board.labels, "reached")
            break
    return board


COUNT_ROUTES = Exercise(
    reference=count_routes,
    title="Count the shortest paths",
    section="Two ways to break it",
    edges=[(["."], (0, 0), (0, 0)), (["..."], (0, 0), (0, 2)), ([".#."], (0, 0), (0, 2))],
    traps=[
        (room(3), (0, 0), (2, 2)),
        (["...", ".#.", "..."], (0, 0), (2, 2)),
        (["...."] * 2, (0, 0), (1, 3)),
        *OFF_THE_EDGE,
    ],
    tiny=lambda: every_maze(2),
    random=lambda chance: random_maze(chance, 2, side=5, characters="......#"),
    large=lambda: (room(30), (0, 0), (29, 29)),
    hard=lambda: [(room(40), (0, 0), (39, 39)), long_walk()],  # the first count needs more than 64 bits
    big=partial(big_maze, squares=2),
    bigs=10,
    picture=_routes_picture,
    legend={"reached": "paths counted to here"},
    mistakes=[
        Mistake(
            "never-more-than-one",
            "You return 1 whenever the goal can be reached, however many shortest paths lead to it. A square can be "
            "entered from several squares of the level before, and the paths through each of them count.",
            like=[_first_visit_only],
        ),
        Mistake(
            "counts-parents",
            "Your answer is always the number of the goal's neighbours that are one level nearer to the start. But "
            "many shortest paths may end on one such neighbour, and every one of them carries on to the goal.",
            like=[_parents_of_goal],
        ),
        too_slow("too-slow", "A room of 30 × 30 has more than 10**16 shortest paths, but only 900 squares."),
        NEGATIVE_INDEX,
    ],
    hints=[
        "Keep a second dict, `paths`: how many shortest paths end on each square. The start has 1.",
        "A shortest path to a square in level 5 arrives from a neighbour in level 4. If there are two such "
        "neighbours, with 3 paths and 1 path, the square has 3 + 1 = 4.",
        "Queue a neighbour only on its first visit, but add `paths[square]` to its count whenever it is one level on.",
    ],
    explanation="A square's count is the sum of the counts of its neighbours in the level before. All of that level "
    "leaves the queue before the square does, so the square's count is complete before it is added to any other.",
)

EXERCISES = [MOVES_TO_GOAL, DISTANCES, WITHIN_REACH, ICE_ROUTE, COUNT_ROUTES]
