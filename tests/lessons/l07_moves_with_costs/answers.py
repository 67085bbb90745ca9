from tests.lessons.answer_kit import edit

HEAP = """
import heapq
def within_budget(roads, start, budget):
    best, heap, n = {start: 0}, [(0, 0, start)], 0
    while heap:
        cost, _, place = heapq.heappop(heap)
        if cost > best[place]: continue
        for other, toll in roads[place].items():
            if cost + toll <= budget and (other not in best or cost + toll < best[other]):
                best[other], n = cost + toll, n + 1
                heapq.heappush(heap, (cost + toll, n, other))
    return best
"""

SCAN = """
def within_budget(roads, start, budget):
    done, waiting = {}, [(0, 0, start)]
    while waiting:
        waiting.sort(key=lambda entry: entry[0])
        cost, _, place = waiting.pop(0)
        if place not in done:
            done[place] = cost
            waiting += [(cost + toll, toll, other) for other, toll in roads[place].items()]
    return {place: cost for place, cost in done.items() if cost <= budget}
"""

DEQUE = """
from collections import deque
def fewest_strokes(grid, start, goal):
    best, q = {start: 0}, deque([start])
    while q:
        r, c = q.popleft()
        for arrow, a, b in ((">", r, c + 1), ("<", r, c - 1), ("v", r + 1, c), ("^", r - 1, c)):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] != "#":
                paid = grid[r][c] != arrow
                if (a, b) not in best or best[r, c] + paid < best[a, b]:
                    best[a, b] = best[r, c] + paid
                    q.append((a, b)) if paid else q.appendleft((a, b))
    return best.get(goal, -1)
"""

RIVER_HEAP = """
from heapq import heappop, heappush
from gridlib.moves import neighbours
ARROW = {(-1, 0): "^", (0, 1): ">", (1, 0): "v", (0, -1): "<"}
def fewest_strokes(grid, start, goal):
    heap, done, n = [(0, 0, start)], set(), 0
    while heap:
        cost, _, (r, c) = heappop(heap)
        if (r, c) == goal: return cost
        if (r, c) in done: continue
        done.add((r, c))
        for a, b in neighbours(grid, (r, c)):
            n += 1
            heappush(heap, (cost + (grid[r][c] != ARROW[a - r, b - c]), n, (a, b)))
    return -1
"""

ORDERS = """
from itertools import permutations
def open_road_cost(square, facing, goal, turn_cost):
    dr, dc = goal[0] - square[0], goal[1] - square[1]
    ways = [way for way, wanted in enumerate([dr < 0, dc > 0, dr > 0, dc < 0]) if wanted]
    def turns(order):
        order = ["NESW".index(facing), *order]
        return sum(min((a - b) % 4, (b - a) % 4) for a, b in zip(order, order[1:]))
    return abs(dr) + abs(dc) + turn_cost * min(map(turns, permutations(ways)))
"""

AHEAD = """
def open_road_cost(square, facing, goal, turn_cost):
    dr, dc = goal[0] - square[0], goal[1] - square[1]
    ahead, aside = {"N": (-dr, dc), "S": (dr, dc), "E": (dc, dr), "W": (-dc, dr)}[facing]
    return abs(dr) + abs(dc) + turn_cost * (2 if ahead < 0 else aside != 0)
"""

FIRST_VISIT = " or cost + toll < best[other]"
RIVER_FIRST_VISIT = " or best[r, c] + paid < best[a, b]"

RIGHT = {
    "within_budget": [
        HEAP,
        SCAN,
        # A queue is slower, but right, if it goes back to a place whenever it finds a cheaper way.
        edit(HEAP, "heapq.heappop(heap)", "heap.pop(0)", "heapq.heappush(heap, ", "heap.append("),
    ],
    "fewest_strokes": [DEQUE, RIVER_HEAP],
    "open_road_cost": [ORDERS, AHEAD],
}

WRONG = {
    ("within_budget", "bfs-on-unequal-costs"): [
        edit(HEAP, FIRST_VISIT, "", "heapq.heappop(heap)", "heap.pop(0)", "heapq.heappush(heap, ", "heap.append("),
        edit(SCAN, "waiting.sort(key=lambda entry: entry[0])", "pass"),
    ],
    ("within_budget", "marked-on-push"): [
        edit(HEAP, FIRST_VISIT, ""),
        edit(SCAN, ".items()]", ".items() if other not in [entry[2] for entry in waiting]]"),
    ],
    ("within_budget", "ordered-by-last-price"): [
        edit(SCAN, "entry[0]", "entry[1]"),
        edit(SCAN, "cost, _, place", "_, cost, place", "(cost + toll, toll, other)", "(toll, cost + toll, other)"),
    ],
    ("within_budget", "budget-excluded"): [edit(HEAP, "<= budget", "< budget"), edit(SCAN, "<= budget", "< budget")],
    ("within_budget", "ties-compare-states"): [
        edit(HEAP, "(cost + toll, n, other)", "(cost + toll, 0, other)"),
        edit(SCAN, "key=lambda entry: entry[0]", ""),
    ],
    ("within_budget", None): [edit(HEAP, "return best", "return list(best)")],
    ("fewest_strokes", "bfs-on-unequal-costs"): [
        edit(DEQUE, RIVER_FIRST_VISIT, "", "appendleft", "append"),
        edit(RIVER_HEAP, "heappop(heap)", "heap.pop(0)", "heappush(heap, ", "heap.append("),
    ],
    ("fewest_strokes", "marked-on-push"): [
        edit(DEQUE, RIVER_FIRST_VISIT, ""),
        edit(
            RIVER_HEAP,
            "if (r, c) in done: continue",
            "pass",
            "n += 1",
            "if (a, b) in done: continue\n            done.add((a, b)); n += 1",
        ),
    ],
    ("fewest_strokes", "wrong-square-priced"): [
        edit(DEQUE, "grid[r][c]", "grid[a][b]"),
        edit(RIVER_HEAP, "grid[r][c]", "grid[a][b]"),
    ],
    ("fewest_strokes", "no-bounds-check"): [edit(DEQUE, "a < len(grid)", "a <= len(grid)")],
    ("fewest_strokes", "no-way-value"): [edit(DEQUE, "goal, -1", "goal")],
    ("open_road_cost", "turns-ignored"): [edit(ORDERS, "turn_cost *", "0 *"), edit(AHEAD, "turn_cost *", "0 *")],
    ("open_road_cost", "half-turn-as-one"): [
        edit(ORDERS, "min((a - b) % 4, (b - a) % 4)", "a != b"),
        edit(AHEAD, "2 if ahead < 0 else aside != 0", "(ahead < 0) + (aside != 0)"),
    ],
    ("open_road_cost", "guess-too-high"): [
        edit(ORDERS, "min(map(turns, permutations(ways)))", "turns(ways)"),
        edit(AHEAD, "2 if ahead < 0 else aside != 0", "2 * (ahead < 0) + (aside != 0)"),
    ],
}
