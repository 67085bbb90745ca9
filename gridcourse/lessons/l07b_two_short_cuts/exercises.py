"""Exercises of lesson 07b, Two short cuts."""

from collections import deque
from functools import partial
from itertools import permutations
from random import Random
from typing import Any

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Mistake
from gridcourse.lessons.shared.maze_answer_pictures import marked_maze
from gridcourse.lessons.shared.maze_exercises import OFF_THE_EDGE, back_door, big_maze, every_grid, neighbours
from gridcourse.lessons.shared.maze_mistakes import NEGATIVE_INDEX
from gridcourse.lessons.shared.priced_mistakes import BFS, ON_PUSH, miscounted
from gridcourse.lessons.shared.state_exercises import CORRIDOR
from gridcourse.pictures.parts import Board
from gridlib.grid import Square
from gridlib.search import cheapest_path
from gridlib.states import facing_route

CURRENTS = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}


def fewest_strokes(grid: list[str], start: Square, goal: Square) -> int:
    settled = set()
    queue = deque([(0, start)])
    while queue:
        strokes, (r, c) = queue.popleft()
        if (r, c) == goal:
            return strokes
        if (r, c) not in settled:
            settled.add((r, c))
            for nr, nc in neighbours(grid, (r, c)):
                # Gap: true if this move follows the arrow on the square that it leaves.
                if CURRENTS.get(grid[r][c]) == (nr - r, nc - c):
                    # Gap: a free move joins the deque, with the same number of strokes.
                    queue.appendleft((strokes, (nr, nc)))
                else:
                    # Gap: a paid move joins the deque, with one stroke more.
                    queue.append((strokes + 1, (nr, nc)))
    return -1


def _paddles(grid: list[str], square: Square, turn: tuple[int, ...] = ()) -> list[Any]:
    """Moves with their weights. `turn` lists the directions in another order."""
    (r, c), steps = square, list(CURRENTS.values())
    open_water = neighbours(grid, square, [steps[i] for i in turn] or steps)
    return [((a, b), int(CURRENTS.get(grid[r][c]) != (a - r, b - c))) for a, b in open_water]


def _miscounted_strokes(grid: list[str], start: Square, goal: Square, order: str, mark: str, **how: Any) -> int:
    return miscounted(start, partial(_paddles, grid, **how), order, mark).get(goal, -1)


def _on_water(*orders: str) -> list[Any]:
    """What a first visit finds depends on the order of the four moves, so each order has its model."""
    turns = list(permutations(range(4)))
    return [partial(_miscounted_strokes, order=order, mark="push", turn=turn) for order in orders for turn in turns]


def _river_picture(args: Args, answer: Any) -> Board:
    grid, start, goal = args
    board = marked_maze(args, "start", "goal")
    board.labels = {square: "↑→↓←"["^>v<".index(arrow)] for square, arrow in board.labels.items()}
    found = cheapest_path(start, partial(_paddles, grid), lambda square: square == goal)
    if found and found[1] == answer:
        board.paths.append((found[0], "route"))
    return board


def _random_river(chance: Random, side: int = 0) -> Args:
    height, width = side or chance.randint(2, 6), side or chance.randint(2, 6)
    rows = [chance.choices("^>v<^>v<.#", k=width) for _ in range(height)]
    ends = [(0, 0), (side - 1, side - 1)] if side else [(chance.randrange(height), c) for c in (0, width - 1)]
    for r, c in ends:
        rows[r][c] = chance.choice("^>v<.")
    return ["".join(row) for row in rows], *ends


FEWEST_STROKES = Exercise(
    reference=fewest_strokes,
    title="Go with the current",
    section="Use both ends",
    edges=[(["."], (0, 0), (0, 0)), ([">>."], (0, 0), (0, 2)), (["<.."], (0, 0), (0, 2)), ([">#."], (0, 0), (0, 2))],
    traps=[
        (["v.", ">^"], (0, 0), (0, 1)),
        ([">v", ".<"], (0, 0), (1, 0)),
        (["v..", "v#^", ">>^"], (0, 0), (0, 2)),
        ([">v.", "^<."], (0, 0), (1, 2)),
        ([".", "^"], (0, 0), (1, 0)),
        *OFF_THE_EDGE,
    ],
    tiny=lambda: ((grid, (0, 0), (len(grid) - 1, len(grid[0]) - 1)) for grid in every_grid("^>v<.", 3)),
    random=_random_river,
    large=lambda: _random_river(Random(1), 45),
    hard=lambda: [back_door(), ([CORRIDOR], (0, 0), (0, len(CORRIDOR) - 1))],
    big=partial(big_maze, squares=2, side=16, characters="^>v<^>v<.#"),
    bigs=12,
    picture=_river_picture,
    mistakes=[
        Mistake("bfs-on-unequal-costs", BFS, like=_on_water("queue"), section="A queue is not enough"),
        Mistake("marked-on-push", ON_PUSH, like=_on_water("deque", "cost"), section="Use both ends"),
        NEGATIVE_INDEX,
    ],
    hints=[
        "The state is just the square. What are the weights of its four moves?",
        "The move that follows the arrow on the square you are leaving costs 0. Any other costs 1.",
        "Free moves join the front of a deque, and paid ones the back. Settle a square when it leaves, not before.",
    ],
    explanation="This is 0-1 BFS. A square may join the back by a stroke, and then the front by drifting, "
    "so its first entry need not be its cheapest. The first to leave is.",
)


def diagonal_guess(square: Square, goal: Square) -> int:
    rows, columns = abs(square[0] - goal[0]), abs(square[1] - goal[1])
    # Gap: the number of diagonal moves. Each crosses a row and a column at once.
    diagonals = min(rows, columns)
    # Gap: the number of straight moves, for the rows or columns that are left.
    straights = max(rows, columns) - diagonals
    # Gap: the cost of all those moves.
    return 3 * diagonals + 2 * straights


def _random_ends(chance: Random, side: int = 9) -> Args:
    return tuple((chance.randrange(side), chance.randrange(side)) for _ in range(2))


DIAGONAL_GUESS = Exercise(
    reference=diagonal_guess,
    title="A heuristic for diagonal moves",
    section="When is a heuristic safe?",
    edges=[((0, 0), (0, 0)), ((0, 0), (0, 1)), ((0, 0), (1, 1)), ((0, 0), (1, 3))],
    traps=[((2, 2), (r, c)) for r in range(5) for c in range(5)],
    random=_random_ends,
    randoms=100,
    large=lambda: ((5, 3000), (2000, 7)),
    big=partial(_random_ends, side=3000),
    hints=[
        "Count the rows and the columns between the two squares. `abs` makes each count positive.",
        "One diagonal move does the work of two straight ones, and costs less. How many can you use?",
        "Use as many diagonals as the smaller count. Straight moves cover what is left of the larger.",
    ],
    explanation="Walls can only add to this cost, so the heuristic is admissible. Twice the Manhattan distance is not: "
    "it says 4 for a diagonal move that costs 3. A heuristic must be made for the moves that are allowed.",
)


def open_road_cost(square: Square, facing: str, goal: Square, turn_cost: int) -> int:
    down, right = goal[0] - square[0], goal[1] - square[1]
    needed = []  # the directions in which we must travel
    if down != 0:
        needed.append("S" if down > 0 else "N")
    if right != 0:
        needed.append("E" if right > 0 else "W")
    behind = {"N": "S", "E": "W", "S": "N", "W": "E"}[facing]
    # Gap: true if we must travel in the direction that is behind us.
    if behind in needed:
        turns = 2  # any sideways travel is done between the two turns
    # Gap: true if we need not move at all, or only straight ahead.
    elif needed == [] or needed == [facing]:
        turns = 0
    else:
        turns = 1
    # Gap: the cost of the steps and of the turns.
    return abs(down) + abs(right) + turns * turn_cost


def _open_road_picture(args: Args, answer: Any) -> Board:
    square, facing, goal, turn_cost = args
    height, width = (max(pair) + 1 for pair in zip(square, goal))
    if max(height, width) > 20:
        return Board(1, 1, marks=[((0, 0), f"facing {facing}")], row_notes={0: "The goal is too far off to draw"})
    board = Board(height, width, numbered=True, marks=[(goal, "goal"), (square, f"facing {facing}")])
    route = facing_route(["." * width] * height, square, goal, facing, turn_cost)
    if route and route.cost == answer:
        board.paths.append((route.squares, "route"))
    return board


def _one_turn_round(square: Square, facing: str, goal: Square, turn_cost: int) -> int:
    """The right answer, but for a goal straight behind."""
    steps, cost = (open_road_cost(square, facing, goal, weight) for weight in (0, turn_cost))
    return min(cost, steps + turn_cost) if square[0] == goal[0] or square[1] == goal[1] else cost


def _too_high(evidence: Evidence) -> bool:
    return bool(evidence.failures) and all(t.kind == "wrong" and t.got > t.expected for t in evidence.failures)


def _random_trip(chance: Random, side: int = 5) -> Args:
    square, goal = ((chance.randrange(side), chance.randrange(side)) for _ in range(2))
    return square, chance.choice("NESW"), goal, chance.randrange(2 * side)


OPEN_ROAD_COST = Exercise(
    reference=open_road_cost,
    title="A heuristic that counts the turns",
    section="Optional: a heuristic that counts the turns",
    edges=[((0, 0), "N", (0, 0), 5), ((0, 0), "E", (0, 3), 5), ((0, 0), "W", (2, 2), 0)],
    traps=[((1, 1), facing, (r, c), 10) for facing in "NESW" for r in range(3) for c in range(3)],
    random=_random_trip,
    large=lambda: ((5, 3000), "E", (2000, 7), 4),
    big=partial(_random_trip, side=3000),
    picture=_open_road_picture,
    mistakes=[
        Mistake(
            "half-turn-as-one",
            "Your answers are exactly those that count one turn when the goal is straight behind. To face the other "
            "way takes two quarter turns.",
            like=[_one_turn_round],
        ),
        Mistake(
            "guess-too-high",
            "Wherever your answer is wrong, it is more than the true cost. Such a heuristic is not admissible, and "
            "with it A* can miss the optimal path.",
            sign=_too_high,
        ),
    ],
    hints=[
        "The steps come to the Manhattan distance. Only the turns are new, and there are never more than two.",
        "List the directions in which you must travel: none, one or two. Compare them with the way you face.",
        "If you must travel in the direction behind you, that is two turns. If only straight ahead, none. Else one.",
    ],
    explanation="Walls and mud can only add to this cost, so it is never too high. That is the usual way to "
    "find a heuristic: drop rules from the problem until it can be solved without a search.",
)

EXERCISES = [FEWEST_STROKES, DIAGONAL_GUESS, OPEN_ROAD_COST]
