"""Slow, plainly right answers that share no code with gridlib, and the inputs to try them on."""

import itertools
import math

from hypothesis import strategies as st


def grids(characters, side=5):
    def of_width(width):
        return st.lists(st.text(characters, min_size=width, max_size=width), min_size=1, max_size=side)

    return st.integers(1, side).flatmap(of_width)


@st.composite
def puzzles(draw, characters="..#", side=5):
    """A grid, an open start and any goal."""
    grid = draw(grids(characters, side))
    squares = st.tuples(st.integers(0, len(grid) - 1), st.integers(0, len(grid[0]) - 1))
    (r, c), goal = draw(squares), draw(squares)
    grid[r] = grid[r][:c] + "." + grid[r][c + 1 :]
    return grid, (r, c), goal


def cells(grid):
    return {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row)}


def beside(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def relax(start, moves):
    """The cheapest cost of every state, by sweeping until nothing improves."""
    best, changed = {start: 0}, True
    while changed:
        changed = False
        for state in list(best):
            for after, price in moves(state):
                if best[state] + price < best.get(after, math.inf) - 1e-9:
                    best[after], changed = best[state] + price, True
    return best


def shed_is_legal(tiles):
    return not any(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) == 1 for a, b in itertools.combinations(tiles, 2))


def most_tiles(shelves):
    sound = [square for square, x in cells(shelves).items() if x == "."]
    sizes = range(len(sound), -1, -1)
    return next(n for n in sizes if any(map(shed_is_legal, itertools.combinations(sound, n))))


def cheapest_wall(width, height, holes, costs):
    """From the floor up, trying every row of bricks, useful or not."""

    def rows(left):
        yield []
        for start, length in itertools.product(range(left, width), (1, 3, 5, 7, 9)):
            if start + length <= width:
                yield from ([(start, length), *rest] for rest in rows(start + length))

    best = {frozenset(range(width)): 0}
    for row in range(height):
        below, best = best, {}
        for bricks in rows(0):
            filled = frozenset(start + i for start, length in bricks for i in range(length))
            centres = {start + length // 2 for start, length in bricks}
            totals = [total for under, total in below.items() if centres <= under]
            if totals and all(c in filled for r, c in holes if r == row):
                total = min(totals) + sum(costs[length // 2] for _, length in bricks)
                best[filled] = min(total, best.get(filled, math.inf))
    return min(best.values())
