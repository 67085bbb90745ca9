"""Five well-known problems from outside the course, model-written. Each has one bug, which `mended=True` takes out."""

import heapq
from collections import deque
from functools import partial
from itertools import combinations, product

import numpy as np
import pytest

from gridlib import Grid
from gridlib.practice import compare, watch

pytestmark = pytest.mark.slow

ORANGES = "grid = [[2,1,1],[1,1,0],[0,1,2]]"  # LeetCode 994
LABYRINTH = "3 4\n.A.#\n...#\nB...\n"  # CSES
CHITON = "191\n215\n873\n"  # Advent of Code 2021, day 15
KEYS = '["a.@Ab","##.##"]'  # LeetCode 864
SEATS = 'seats = [["#",".","#"],\n         [".","#","#"]]'  # LeetCode 1349


def squares(grid):
    return {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}


def around(r, c):
    return [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]


def digits(text):
    return [[int(digit) for digit in row] for row in Grid(text).rows]


def least_costs(starts, moves):
    """Relax every move until nothing improves."""
    costs, before = dict.fromkeys(starts, 0), None
    while costs != before:
        before = dict(costs)
        for state, cost in before.items():
            for other, price in moves(state):
                costs[other] = min(cost + price, costs.get(other, cost + price))
    return costs


def refuses_only_the_bug(function, reference, *grids):
    inputs = [(grid,) for grid in grids]
    assert compare(function, reference, inputs).status == "wrong"
    assert compare(partial(function, mended=True), reference, inputs)


def last_scene(function, grid):
    explorer = watch(function, grid)
    explorer.set(step=explorer.controls["step"].max)
    return explorer.scene


def variables(scene):
    return {row[0]: row[1] for panel in scene.panels if panel.title == "Variables" for row in panel.rows}


def rotting(grid, mended=False):
    queue = deque(square for square, value in squares(grid).items() if value == 2)
    fresh, minutes = sum(row.count(1) for row in grid), 0
    while queue and (fresh or not mended):  # The bug counts a last minute in which nothing rots.
        for _ in range(len(queue)):
            for x, y in around(*queue.popleft()):
                if 0 <= x < len(grid) and 0 <= y < len(grid[0]) and grid[x][y] == 1:
                    grid[x][y] = 2
                    fresh -= 1
                    queue.append((x, y))
        minutes += 1
    return -1 if fresh else minutes


def rotting_reference(grid):
    box = squares(grid)
    times = least_costs([s for s in box if box[s] == 2], lambda s: [(o, 1) for o in around(*s) if box.get(o)])
    return -1 if any(box[s] and s not in times for s in box) else max(times.values(), default=0)


def test_rotting_oranges():
    assert digits(ORANGES) == [[2, 1, 1], [1, 1, 0], [0, 1, 2]]
    refuses_only_the_bug(rotting, rotting_reference, digits(ORANGES), [[2]], [[0]], [[2, 0, 1]])
    assert variables(last_scene(rotting, digits(ORANGES)))["minutes"] == "3"


def labyrinth(rows, mended=False):
    todo = [(row.index("A"), y) for y, row in enumerate(rows) if "A" in row]
    far = {todo[0]: 0}
    while todo:
        x, y = todo.pop(0 if mended else -1)  # The bug makes the queue a stack.
        if rows[y][x] == "B":
            return far[x, y]
        for nx, ny in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
            if 0 <= nx < len(rows[0]) and 0 <= ny < len(rows) and rows[ny][nx] != "#" and (nx, ny) not in far:
                far[nx, ny] = far[x, y] + 1
                todo.append((nx, ny))
    return -1


def labyrinth_reference(rows):
    maze = squares(rows)
    starts = [s for s in maze if maze[s] == "A"]
    far = least_costs(starts, lambda s: [(o, 1) for o in around(*s) if maze.get(o) in {".", "B"}])
    return min((far[s] for s in far if maze[s] == "B"), default=-1)


def test_labyrinth():
    assert Grid(LABYRINTH, {"A": "S", "B": "G"}).rows == (".S.#", "...#", "G...")
    rows = list(Grid(LABYRINTH).rows)
    refuses_only_the_bug(labyrinth, labyrinth_reference, rows, ["AB"], ["A#B"])
    boards = {board.title: board for board in last_scene(labyrinth, rows).boards}
    assert boards["far"].labels[2, 0] == "5"  # B is three moves from A.


def chiton(risk, mended=False):
    risk = np.array(risk)
    best = np.full(risk.shape, 999)
    best[0, 0], heap = 0, [(0, 0, 0)]
    while heap:
        total, y, x = heapq.heappop(heap)
        for ny, nx in around(y, x):
            if 0 <= ny < risk.shape[0] and 0 <= nx < risk.shape[1]:
                new = total + (risk[ny, nx] if mended else risk[y, x])  # The bug pays for the square left.
                if new < best[ny, nx]:
                    best[ny, nx] = new
                    heapq.heappush(heap, (new, ny, nx))
    return int(best[-1, -1])


def chiton_reference(risk):
    cave = squares(risk)
    return least_costs([(0, 0)], lambda s: [(o, cave[o]) for o in around(*s) if o in cave])[max(cave)]


def test_chiton():
    assert digits(CHITON) == [[1, 9, 1], [2, 1, 5], [8, 7, 3]]
    refuses_only_the_bug(chiton, chiton_reference, digits(CHITON), [[2, 4]], [[7]])
    boards = {board.title: board for board in last_scene(chiton, digits(CHITON)).boards}
    assert boards["best"].labels[0, 1] == "1"  # To enter this square should cost 9.


def all_keys(grid, mended=False):
    maze = squares(grid)
    full = sum(1 << ord(mark) - 97 for mark in set(maze.values()) if mark.islower())
    queue, seen = deque((r, c, 0, 0) for r, c in maze if maze[r, c] == "@"), set()
    while queue:
        r, c, mask, steps = queue.popleft()
        if mask == full:
            return steps
        for square in around(r, c):
            mark = maze.get(square, "#")
            held = mask | 1 << ord(mark) - 97 if mark.islower() else mask
            state = (*square, held) if mended else square  # The bug forgets the keys.
            if mark != "#" and state not in seen and (not mark.isupper() or mask >> ord(mark) - 65 & 1):
                seen.add(state)
                queue.append((*square, held, steps + 1))
    return -1


def keys_reference(grid):
    maze = squares(grid)
    keys = frozenset(filter(str.islower, maze.values()))

    def moves(state):
        square, held = state
        free = {".", "@", *keys, *map(str.upper, held)}
        return [((o, held | keys & {maze[o]}), 1) for o in around(*square) if maze.get(o) in free]

    far = least_costs([(s, frozenset()) for s in maze if maze[s] == "@"], moves)
    return min((far[state] for state in far if state[1] == keys), default=-1)


def test_all_keys():
    assert (rows := list(Grid(KEYS).rows)) == ["a.@Ab", "##.##"]
    refuses_only_the_bug(all_keys, keys_reference, rows, ["@aAb"], ["@Aa"])
    assert "returned -1" in last_scene(all_keys, rows).description


def students(seats, mended=False):
    best = {0: 0}
    for row in seats:
        broken = sum(1 << j for j, seat in enumerate(row) if seat == "#")
        before, best = best, {}
        for mask, above in product(range(1 << len(row)), before):
            visible = above << 1 | (above >> 1 if mended else 0)  # The bug looks along one diagonal.
            if not mask & (broken | mask << 1 | visible):
                best[mask] = max(best.get(mask, 0), before[above] + mask.bit_count())
    return max(best.values())


def students_reference(seats):
    free = [square for square, seat in squares(seats).items() if seat == "."]
    groups = (group for size in range(len(free) + 1) for group in combinations(free, size))
    return max(len(g) for g in groups if all(r - a > 1 or abs(c - b) != 1 for (a, b), (r, c) in combinations(g, 2)))


def test_maximum_students():
    assert (seats := list(Grid(SEATS).rows)) == ["#.#", ".##"]
    refuses_only_the_bug(students, students_reference, seats, ["...", "..."], ["#"])
    assert "above = 2" in variables(last_scene(students, seats))
