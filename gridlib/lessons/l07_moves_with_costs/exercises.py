"""Exercises of lesson 07, Moves with costs."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count, permutations
from random import Random
from typing import Any, TypeAlias

from gridlib.engine.checker.arguments import Args
from gridlib.engine.checker.exercise import ANY_CHANGE, Exercise, Mistake
from gridlib.engine.checker.trials import Evidence
from gridlib.engine.checker.values import brief
from gridlib.engine.pictures.parts import Board
from gridlib.grid import Square
from gridlib.lessons.l07_moves_with_costs.mistakes import miscounted
from gridlib.lessons.l07_moves_with_costs.pictures import road_board
from gridlib.lessons.shared.maze_answer_pictures import marked_maze
from gridlib.lessons.shared.maze_exercises import OFF_THE_EDGE, big_maze, every_grid, neighbours
from gridlib.lessons.shared.maze_mistakes import NEGATIVE_INDEX
from gridlib.search import cheapest_path
from gridlib.states import facing_route

Roads: TypeAlias = dict[Any, dict[Any, int]]

BFS = (
    "You take states in order of moves, as BFS does, and keep the first cost found. When prices differ, a way with "
    "more moves can be cheaper. Always take the cheapest waiting state next."
)
ON_PUSH = (
    "You fix a state's cost when it is first pushed, so a cheaper way that turns up later is ignored. "
    "A cost is certain only when the state is taken out: settle it then."
)


def within_budget(roads: Roads, start: Any, budget: int) -> dict[Any, int]:
    settled: dict[Any, int] = {}
    ticket = count()  # a name and a number cannot be compared, so ties must stop here
    heap = [(0, next(ticket), start)]
    while heap:
        cost, _, place = heappop(heap)
        if cost > budget:
            break  # everything still waiting costs at least as much
        if place not in settled:
            settled[place] = cost
            for neighbour, price in roads[place].items():
                heappush(heap, (cost + price, next(ticket), neighbour))
    return settled


# Where each place is drawn. Roads join only places that are next to each other.
WHERE: dict[Any, Square] = {"A": (0, 0), 1: (0, 2), "B": (0, 4), "C": (2, 0), "D": (2, 2), 2: (2, 4)}
WHERE |= {3: (4, 0), "E": (4, 2), "F": (4, 4)}


def _two_way(*roads: tuple[Any, Any, int]) -> Roads:
    joined: Roads = {"A": {}}
    for here, there, price in roads:
        joined.setdefault(here, {})[there] = joined.setdefault(there, {})[here] = price
    return joined


def _random_roads(chance: Random) -> Args:
    steps = [(0, 2), (2, 0), (2, 2)]
    pairs = [(a, b) for a, (r, c) in WHERE.items() for b, (nr, nc) in WHERE.items() if (nr - r, nc - c) in steps]
    roads = _two_way(*((a, b, chance.choice([0, 1, 1, 2, 3, 5, 9])) for a, b in pairs if chance.random() < 0.75))
    return roads, chance.choice(list(roads)), chance.randint(2, 14)


def _large_roads() -> Args:
    chance = Random(0)
    links = [(i, i + step, chance.randint(1, 9)) for i in range(900) for step in (1, 30)]
    return _two_way(("A", 0, 1), *links), "A", 90


def _big_roads(chance: Random) -> Args:
    places = ["A", *range(20), *(f"P{i}" for i in range(20))]
    links: list[Any] = [
        (*chance.sample(places, 2), chance.choice([0, *range(200)])) for _ in range(chance.randint(50, 120))
    ]
    return _two_way(("A", 0, 1), *links), "A", chance.randint(100, 600)


def _fewer_roads(args: Args) -> Iterator[Args]:
    roads, start, budget = args
    for gone in [place for place in roads if place != start]:
        yield {a: {b: p for b, p in roads[a].items() if b != gone} for a in roads if a != gone}, start, budget
    for ends in [{a, b} for a in roads for b in roads[a]]:
        yield {a: {b: p for b, p in roads[a].items() if {a, b} != ends} for a in roads}, start, budget


def _roads_picture(args: Args, answer: Any) -> Board:
    roads, start, _ = args
    if not roads.keys() <= WHERE.keys():
        raise ValueError("these places are not on the map")
    board = road_board(roads, WHERE)
    board.marks.append((WHERE[start], "start"))
    board.fills = {WHERE[place]: "reached" for place in roads if place in answer}
    for r in range(0, board.height, 2):
        costs = [f"{place}: {brief(answer[place], 4)}" for place in WHERE if place in answer and WHERE[place][0] == r]
        board.row_notes[r] = ", ".join(costs)
    return board


def _miscounted_roads(roads: Roads, start: Any, budget: int, order: str, mark: str, prune: bool) -> dict[Any, int]:
    found = miscounted(start, lambda place: roads[place].items(), order, mark, budget if prune else float("inf"))
    return {place: cost for place, cost in found.items() if cost <= budget}


def _on_roads(order: str, *marks: str) -> list[Any]:
    return [partial(_miscounted_roads, order=order, mark=m, prune=prune) for m in marks for prune in (False, True)]


def _compares_places(evidence: Evidence) -> bool:
    """It fails on a tie between a name and a number, but not on the same tie between two names."""
    mixed, names = (evidence.attempt((_two_way(("A", "C", 2), ("A", other, 2)), "A", 9)) for other in (1, "D"))
    untied = evidence.attempt((_two_way(("A", "C", 2), ("A", 1, 3)), "A", 9))
    return isinstance(mixed.run.error, TypeError) and names.right and untied.right


WITHIN_BUDGET = Exercise(
    reference=within_budget,
    title="As far as the money goes",
    legend={"neighbour": "place", "edge": "road, with its toll"},
    section="Let a heap choose",
    edges=[(_two_way(), "A", 0), (_two_way(("A", "C", 0)), "A", 0), (_two_way(("A", "C", 3)), "C", 3)],
    traps=[
        (_two_way(("A", "D", 5), ("A", "C", 1), ("C", "D", 1)), "A", 9),
        (_two_way(("A", "D", 5), ("A", "C", 1), ("C", "D", 1)), "A", 3),
        (_two_way(("A", "C", 2), ("A", 1, 2)), "A", 4),
        (_two_way(("A", "D", 4), ("A", "C", 3), ("C", "D", 2)), "A", 9),
    ],
    random=_random_roads,
    large=_large_roads,
    slack=40,
    big=_big_roads,
    shrink=_fewer_roads,
    picture=_roads_picture,
    mistakes=[
        Mistake("bfs-on-unequal-costs", BFS, like=_on_roads("queue", "push", "pop"), section="Cheapest first"),
        Mistake("marked-on-push", ON_PUSH, like=_on_roads("cost", "push"), section="Two traps"),
        Mistake(
            "ties-compare-states",
            "When two costs tie, your code goes on to compare the places, and a name cannot be compared with a "
            "number. Put a ticket between the cost and the place: `(cost, next(ticket), place)`.",
            sign=_compares_places,
            section="Two traps",
            mended_by=ANY_CHANGE,
        ),
    ],
    hints=[
        "Begin from `dijkstra`. The moves from a place are `roads[place].items()`, and there is no goal.",
        "Places leave the heap in order of cost. What do you know when the first one over the budget leaves?",
        "Stop there, before settling it, and return `settled`. Keep the tickets.",
    ],
    explanation="Costs leave the heap in rising order, so the first one over the budget ends the search. "
    "A place may be pushed several times; its first pop is its cheapest, and the rest are skipped.",
)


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
                if CURRENTS.get(grid[r][c]) == (nr - r, nc - c):
                    queue.appendleft((strokes, (nr, nc)))  # drifting is free
                else:
                    queue.append((strokes + 1, (nr, nc)))
    return -1


def _paddles(grid: list[str], square: Square, turn: tuple[int, ...] = (), ahead: bool = False) -> list[Any]:
    """Priced moves. `turn` lists the directions in another order; `ahead` reads the current of the square entered."""
    (r, c), steps = square, list(CURRENTS.values())
    open_water = neighbours(grid, square, [steps[i] for i in turn] or steps)
    return [((a, b), int(CURRENTS.get(grid[a][b] if ahead else grid[r][c]) != (a - r, b - c))) for a, b in open_water]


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
    section="When the prices are 0 and 1",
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
    big=partial(big_maze, squares=2, side=16, characters="^>v<^>v<.#"),
    bigs=12,
    picture=_river_picture,
    mistakes=[
        Mistake("bfs-on-unequal-costs", BFS, like=_on_water("queue"), section="Cheapest first"),
        Mistake("marked-on-push", ON_PUSH, like=_on_water("deque", "cost"), section="Two traps"),
        NEGATIVE_INDEX,
    ],
    hints=[
        "The state is just the square. What are the prices of its four moves?",
        "The move that follows the arrow on the square you are leaving costs 0. Any other costs 1.",
        "Free moves join the front of a deque, and paid ones the back. Settle a square when it leaves, not before.",
    ],
    explanation="This is 0-1 BFS. A square may join the back by a stroke, and then the front by drifting, "
    "so its first entry need not be its cheapest. The first to leave is.",
)


def open_road_cost(square: Square, facing: str, goal: Square, turn_cost: int) -> int:
    down, right = goal[0] - square[0], goal[1] - square[1]
    needed = []  # the directions in which we must travel
    if down != 0:
        needed.append("S" if down > 0 else "N")
    if right != 0:
        needed.append("E" if right > 0 else "W")
    behind = {"N": "S", "E": "W", "S": "N", "W": "E"}[facing]
    if behind in needed:
        turns = 2  # any sideways travel is done between the two
    elif needed in ([], [facing]):
        turns = 0
    else:
        turns = 1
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
    steps, cost = (open_road_cost(square, facing, goal, price) for price in (0, turn_cost))
    return min(cost, steps + turn_cost) if square[0] == goal[0] or square[1] == goal[1] else cost


def _too_high(evidence: Evidence) -> bool:
    return bool(evidence.failures) and all(t.kind == "wrong" and t.got > t.expected for t in evidence.failures)


def _random_trip(chance: Random, side: int = 5) -> Args:
    square, goal = ((chance.randrange(side), chance.randrange(side)) for _ in range(2))
    return square, chance.choice("NESW"), goal, chance.randrange(2 * side)


OPEN_ROAD_COST = Exercise(
    reference=open_road_cost,
    title="A guess that counts the turns",
    section="A guess at the future",
    edges=[((0, 0), "N", (0, 0), 5), ((0, 0), "E", (0, 3), 5), ((0, 0), "W", (2, 2), 0)],
    traps=[((1, 1), facing, (r, c), 10) for facing in "NESW" for r in range(3) for c in range(3)],
    random=_random_trip,
    large=lambda: ((5, 3000), "E", (2000, 7), 4),
    big=partial(_random_trip, side=3000),
    picture=_open_road_picture,
    mistakes=[
        Mistake(
            "half-turn-as-one",
            "When the goal is straight behind, you pay for one turn. To face the other way takes two quarter turns.",
            like=[_one_turn_round],
        ),
        Mistake(
            "guess-too-high",
            "Wherever you are wrong, you charge more than the journey costs, and with such a guess A* can miss the "
            "cheapest route. Look for a way with fewer turns. It does not matter how you face at the goal.",
            sign=_too_high,
        ),
    ],
    hints=[
        "The steps are those of the lesson's `guess`. Only the turns are new, and there are never more than two.",
        "List the directions in which you must travel: none, one or two. Compare them with the way you face.",
        "If you must travel in the direction behind you, that is two turns. If only straight ahead, none. Else one.",
    ],
    explanation="Walls and mud can only add to this cost, so it never guesses too high. That is the usual way to "
    "find a guess: drop rules from the problem until it can be solved without a search.",
)

EXERCISES = [WITHIN_BUDGET, FEWEST_STROKES, OPEN_ROAD_COST]
