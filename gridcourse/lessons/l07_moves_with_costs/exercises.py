"""Exercises of lesson 07, Moves with costs."""

from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import Any, TypeAlias

from gridcourse.checker.spec.kit import Args, Evidence, Exercise, Mistake, brief
from gridcourse.lessons.l07_moves_with_costs.pictures import road_board
from gridcourse.lessons.shared.maze_answer_pictures import marked_maze
from gridcourse.lessons.shared.maze_exercises import OFF_THE_EDGE, back_door
from gridcourse.lessons.shared.priced_mistakes import BFS, ON_PUSH, miscounted
from gridcourse.pictures.parts import Board
from gridlib.grid import Square
from gridlib.moves import neighbours
from gridlib.search import cheapest_path

Roads: TypeAlias = dict[Any, dict[Any, int]]


def cross_the_moor(grid: list[str], start: Square, goal: Square) -> float:
    def moor_moves(square: Square) -> list[tuple[Square, int]]:
        moves = []
        for r, c in neighbours(grid, square):
            # Gap: the minutes that it takes to step onto (r, c), as a number.
            weight = int(grid[r][c])
            moves.append(((r, c), weight))
        return moves

    # Gap: search from the start with those moves, until the goal.
    found = cheapest_path(start, moor_moves, lambda square: square == goal)
    # Gap: true if there is no path.
    if found is None:
        return -1
    _, cost = found
    return cost


def _random_moor(chance: Random, side: int = 0) -> Args:
    height, width = side or chance.randint(1, 6), side or chance.randint(2, 6)
    rows = [chance.choices("1111123456789#", k=width) for _ in range(height)]
    ends = [(chance.randrange(height), c) for c in chance.sample([0, width - 1], 2)]
    for r, c in ends:
        rows[r][c] = chance.choice("123456789")
    return ["".join(row) for row in rows], *ends


CROSS_THE_MOOR = Exercise(
    reference=cross_the_moor,
    title="Cross the moor",
    section="When costs tie",
    edges=[(["5"], (0, 0), (0, 0)), (["52"], (0, 0), (0, 1)), (["1#1"], (0, 0), (0, 2))],
    traps=[
        (["191", "111"], (0, 0), (0, 2)),
        *(([row.replace(".", "2") for row in grid], *ends) for grid, *ends in OFF_THE_EDGE),
    ],
    random=_random_moor,
    randoms=150,
    large=lambda: _random_moor(Random(1), 30),
    slack=40,
    hard=lambda: [back_door(floor="1"), (["9" * 1200], (0, 0), (0, 1199))],  # the second takes 10,791 minutes
    big=partial(_random_moor, side=14),
    bigs=8,
    valid=lambda grid, *ends: "." not in "".join(grid) and all(grid[r][c] != "#" for r, c in ends),
    picture=lambda args, answer: marked_maze(args, "start", "goal"),
    hints=[
        "`cheapest_path` does the search. You give it a start, a function that lists moves, and a goal test.",
        "Define the moves function inside your own, like `barrow_moves`. A weight is `int(grid[r][c])`.",
        "`cheapest_path` returns `None` if there is no path, and otherwise a path and its cost.",
    ],
    explanation="Only the weights are new. Dijkstra's algorithm is written once, and each puzzle brings its own moves.",
)


def within_budget(roads: Roads, start: Any, budget: int) -> dict[Any, int]:
    settled: dict[Any, int] = {}
    counter = count()  # the tie-breaker: a name and a number cannot be compared
    heap = [(0, next(counter), start)]
    while heap:
        cost, _, place = heappop(heap)
        # Gap: true if this entry, and so everything that still waits, is too expensive.
        if cost > budget:
            break
        # Gap: true if this is the first entry to leave the heap for this place.
        if place not in settled:
            settled[place] = cost
            for neighbour, toll in roads[place].items():
                # Gap: push the neighbour, with its cost through this place and a tie-breaker.
                heappush(heap, (cost + toll, next(counter), neighbour))
    return settled


# Where each place is drawn. Roads join only places that are next to each other.
WHERE: dict[Any, Square] = {"A": (0, 0), 1: (0, 2), "B": (0, 4), "C": (2, 0), "D": (2, 2), 2: (2, 4)}
WHERE |= {3: (4, 0), "E": (4, 2), "F": (4, 4)}


def _two_way(*roads: tuple[Any, Any, int]) -> Roads:
    joined: Roads = {"A": {}}
    for here, there, toll in roads:
        joined.setdefault(here, {})[there] = joined.setdefault(there, {})[here] = toll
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


def _expensive_roads() -> Args:
    """A chain whose tolls add up to over 10**11, so that no smaller number can stand for infinity."""
    return _two_way(("A", 0, 1), *((i, i + 1, 10**9 - i) for i in range(120))), "A", 10**12


def _dead_ends() -> Args:
    """Only the most expensive of the roads from A leads on, so a search that keeps only the cheapest places loses Z."""
    return _two_way(*(("A", i, 1) for i in range(200)), ("A", "B", 2), ("B", "Z", 1)), "A", 3


def _fewer_roads(args: Args) -> Iterator[Args]:
    roads, start, *rest = args
    for gone in [place for place in roads if place != start]:
        yield {a: {b: p for b, p in roads[a].items() if b != gone} for a in roads if a != gone}, start, *rest
    for ends in [{a, b} for a in roads for b in roads[a]]:
        yield {a: {b: p for b, p in roads[a].items() if {a, b} != ends} for a in roads}, start, *rest


def _roads_picture(args: Args, answer: Any) -> Board:
    roads, start, *_ = args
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
    slack=200,  # a list that is sorted at every step will do
    hard=lambda: [_expensive_roads(), _dead_ends()],
    big=_big_roads,
    shrink=_fewer_roads,
    picture=_roads_picture,
    mistakes=[
        Mistake("bfs-on-unequal-costs", BFS, like=_on_roads("queue", "push", "pop"), section="Cheapest first"),
        Mistake("marked-on-push", ON_PUSH, like=_on_roads("cost", "push"), section="Do not settle too early"),
        Mistake(
            "ties-compare-states",
            "Your code raises `TypeError` when a name and a number tie in cost, and is right when two names tie or "
            "nothing does. A name cannot be compared with a number, so a tie must be broken before the places are "
            "compared: `(cost, next(counter), place)`.",
            sign=_compares_places,
            section="When costs tie",
        ),
    ],
    hints=[
        "Begin from your `least_toll`. The moves are `roads[place].items()`. You need no goal.",
        "Places leave the heap in order of cost. What do you know when the first one over the budget leaves?",
        "Stop there, before settling it, and return a dict of the settled costs. Keep the tie-breaker.",
    ],
    explanation="Costs leave the heap in rising order, so the first one over the budget ends the search. "
    "A place may be pushed several times; its first pop is its cheapest, and the rest are skipped.",
)


def least_toll(roads: Roads, start: Any, goal: Any) -> int:
    settled, counter = set(), count()
    heap = [(0, next(counter), start)]
    while heap:
        # Gap: take out the cheapest entry.
        cost, _, place = heappop(heap)
        # Gap: true if the goal has left the heap, so that its cost is certain.
        if place == goal:
            return cost
        # Gap: true if this is the first entry to leave the heap for this place.
        if place not in settled:
            settled.add(place)
            for neighbour, toll in roads[place].items():
                # Gap: push the neighbour, with its cost through this place and a tie-breaker.
                heappush(heap, (cost + toll, next(counter), neighbour))
    return -1


def _trip(chance: Random, puzzle: Callable[[Random], Args] = _random_roads) -> Args:
    roads, start, _ = puzzle(chance)
    return roads, start, chance.choice(list(roads))


def _trip_picture(args: Args, answer: Any) -> Board:
    board = _roads_picture(args, {})
    board.marks.append((WHERE[args[2]], "goal"))
    return board


def _first_offer(roads: Roads, start: Any, goal: Any, order: str) -> int:
    return miscounted(start, lambda place: roads[place].items(), order, "push").get(goal, -1)


LEAST_TOLL = Exercise(
    reference=least_toll,
    own_search=True,
    title="The whole search, from a blank cell",
    legend=WITHIN_BUDGET.legend,
    section="Let a heap choose",
    edges=[(_two_way(), "A", "A"), (_two_way(("A", "C", 3)), "C", "A"), (_two_way(("C", "D", 0)), "A", "D")],
    traps=[(roads, "A", goal) for roads, _, _ in WITHIN_BUDGET.traps for goal in roads],
    random=_trip,
    randoms=200,
    large=lambda: (_large_roads()[0], "A", 899),
    slack=40,
    hard=lambda: [(_expensive_roads()[0], "A", 120), (_dead_ends()[0], "A", "Z")],
    big=partial(_trip, puzzle=_big_roads),
    shrink=_fewer_roads,
    valid=lambda roads, start, goal: goal in roads,
    picture=_trip_picture,
    mistakes=[
        Mistake(
            "first-offer-kept",
            ON_PUSH,
            like=[partial(_first_offer, order="cost")],
            section="Do not settle too early",
        ),
    ],
    hints=[
        "You need a heap of the paths found so far, cheapest first, and a record of the places that are settled.",
        "Pop an entry. Skip it if its place is settled. Otherwise settle it, and push one entry for each road.",
        "Stop when the goal is popped. Names and numbers cannot be compared, so push `(cost, next(counter), place)`.",
    ],
    explanation="Entries leave the heap in order of cost, and no toll is negative. So the first time that the goal "
    "leaves, nothing that still waits can lead to it for less.",
)


def toll_table(roads: Roads, start: Any) -> dict[Any, int]:
    best, counter = {start: 0}, count()
    heap = [(0, next(counter), start)]
    while heap:
        # Gap: take the cheapest entry out of the heap.
        cost, _, place = heappop(heap)
        if cost > best[place]:
            continue  # a cheaper entry for this place has left already
        for neighbour in roads[place]:
            # Gap: the cost of reaching the neighbour through this place.
            total = cost + roads[place][neighbour]
            # Gap: true if the neighbour has no cost yet, or a higher one than this.
            if neighbour not in best or total < best[neighbour]:
                best[neighbour] = total
                heappush(heap, (total, next(counter), neighbour))
    return best


TOLL_TABLE = Exercise(
    reference=toll_table,
    title="Fill the gaps",
    legend=WITHIN_BUDGET.legend,
    section="Cheapest first",
    starter='''def toll_table(roads, start):
    """{place: least cost} for each place that can be reached."""
    best, counter = {start: 0}, count()
    heap = [(0, next(counter), start)]
    while heap:
        # Gap 1: take the cheapest entry out of the heap.
        cost, _, place = ...
        if cost > best[place]:
            continue  # a cheaper entry for this place has left already
        for neighbour in roads[place]:
            # Gap 2: the cost of reaching the neighbour through this place.
            total = ...
            # Gap 3: true if the neighbour has no cost yet, or a higher one than this.
            if ...:
                best[neighbour] = total
                heappush(heap, (total, next(counter), neighbour))
    return best''',
    edges=[args[:2] for args in WITHIN_BUDGET.edges],
    traps=[args[:2] for args in WITHIN_BUDGET.traps],
    random=lambda chance: _random_roads(chance)[:2],
    randoms=200,
    large=lambda: _large_roads()[:2],
    slack=40,
    hard=lambda: [_expensive_roads()[:2], _dead_ends()[:2]],
    big=lambda chance: _big_roads(chance)[:2],
    shrink=_fewer_roads,
    picture=_roads_picture,
    mistakes=[
        Mistake(
            "marked-on-push",
            ON_PUSH,
            like=[lambda roads, start: miscounted(start, lambda place: roads[place].items(), "cost", "push")],
            section="Do not settle too early",
        ),
    ],
    hints=[
        "`heappop(heap)` removes the smallest entry and returns it. `cost` is then the cost of `place`.",
        "To reach the neighbour through this place, add the toll, `roads[place][neighbour]`, to `cost`.",
        "Gap 3 joins two tests with `or`. Test `neighbour not in best` first, since `best[neighbour]` fails otherwise.",
    ],
    explanation="Gaps 2 and 3 relax the edge. A place is pushed again each time that its cost is lowered, so the heap "
    "can hold old entries for it. Those cost more than `best[place]`, and are skipped.",
)

EXERCISES = [TOLL_TABLE, LEAST_TOLL, CROSS_THE_MOOR, WITHIN_BUDGET]
