"""Whatever is passed to a public function, it either works or raises InputError."""

import inspect
import itertools
import re
from math import inf, nan
from pathlib import Path
from random import Random

import numpy as np
import pytest

import gridlib
from gridcourse.pictures.layout import lay_out
from gridcourse.pictures.vector import svg
from gridlib import Grid, InputError, draw, errors, explore, practice, search, shed, wall
from gridlib.practice import compare

MAZE, SHED, W = ["S.#", "..G"], ["..x", "..."], wall.Wall(3, 2, [(1, 0)])
ENDS, PATH, BRICKS = [(0, 0), (1, 2)], [(0, 0), (0, 1)], [(0, 1, 1), (1, 0, 3)]


def one_move(state):
    return [("goal", 1)]


# For each function, one good call. Parameters that it leaves out get bad values too.
GOOD = {
    Grid: [[[0, 1], [0, 0]], {0: ".", 1: "#"}],
    Grid.read: ["maze.txt"],
    Grid.random: [2, 3],
    Grid(MAZE).find: ["S"],
    Grid(MAZE).find_all: ["SG"],
    Grid(MAZE).painted: [PATH, "#"],
    Grid(MAZE).__getitem__: [(0, 1)],
    gridlib.distances: [MAZE, PATH, [(0, 1), (1, 0)]],
    gridlib.shortest_route: [MAZE, *ENDS],
    gridlib.cheapest_route: [MAZE, *ENDS, {".": 2}],
    gridlib.through_walls: [MAZE, *ENDS, 1],
    gridlib.collect_keys: [["@.a"], (0, 0)],
    gridlib.facing_route: [MAZE, *ENDS],
    gridlib.flood_fill: [MAZE, (0, 0), "o"],
    gridlib.count_islands: [MAZE],
    search.fewest_moves: [0, lambda state: ["goal"], lambda state: state == "goal"],
    search.cheapest_path: [0, one_move, lambda state: state == "goal"],
    search.beam_search: [0, one_move, lambda state: state == "goal", 2],
    shed.most_tiles: [SHED],
    shed.best_loading: [SHED],
    wall.Wall: [3, 2, [(1, 0)], [5, 8, 11, 14, 17]],
    wall.Wall.read: ["wall.txt"],
    wall.Wall.random: [3, 2, 1],
    wall.Wall.contest: [0],
    wall.Wall.from_text: [W.to_text()],
    wall.Layout.from_text: ["2\n1 0 1\n0 1 3\n", W],
    W.cost_of: [BRICKS],
    wall.problems: [W, BRICKS],
    wall.exact: [W],
    wall.beam_search: [W, 2],
    wall.solve: [W, 2],
    wall.lower_bound: [W, 1],
    wall.prove: [W, 1],
    draw.maze(MAZE).save: ["maze.svg"],
    draw.maze: [MAZE, [[0, 1, -1], [1, 2, 3]], PATH, {(0, 1): (0, 0)}, {(0, 0): "a"}, "", True, {"wall": "x"}, PATH],
    draw.shed: [SHED, "", [(0, 0)]],
    draw.wall: [W, BRICKS],
    draw.chart: [[1, 2], {"cost": [3, 4]}, "x", "y", "", "y", {"bound": 2}],
    draw.side_by_side: [draw.maze(MAZE)],
    draw.layers: [MAZE, {(0, 0, 0): 0, (0, 1, 1): 1}, [(0, 0, 0), (0, 1, 1)]],
    draw.graph: [MAZE, [(0, 1)]],
    draw.islands: [[".#"], {(0, 0): 1}],
    draw.new_land: [1, 3, {(0, 0): (0, 1)}, {(0, 0): "a"}],
    draw.key_maze: [["@aA"], PATH],
    draw.bits: [{"held": 5}, "abc"],
    draw.shelf_masks: ["..x", {"mask": 1}],
    draw.shelf_tables: [SHED, [{0: 0, 1: 1}, {1: 2}]],
    draw.soundstages: [[2, 3], [(0, 2), (2, 3)]],
    draw.filled_table: [MAZE, [[1, 1, 0], [1, 2, 2]]],
    draw.wax_blocks: [[5, 4], {"pour": 3}],
    draw.owed_columns: [W, BRICKS, 0, [1]],
    draw.part_built: [W, BRICKS, "", (1, 1), 1],
    draw.pothole_road: [".o", [{0: 0, 1: 0}]],
    draw.ski_slope: [["12", "3#"], [{0: 1, 1: 2}], [[0]], PATH],
    draw.beam_states: [W, [3, 5]],
    draw.pairing: [SHED, [((0, 0), (0, 1))], PATH, "", [(1, 0)]],
    draw.hole_chains: [W, {(1, 0): BRICKS}, lambda w, hole, brick: 2.5],
    draw.bill_tables: [W, {(1, 0): {(1, 0): (1, []), (0, 0): (2, [])}}, [(0, 0)]],
    draw.fair_job: ["lamps", ["o.", ".o"]],
}

# These take longer to call, since each makes a widget or starts the checker.
TOOLS = {
    explore.live: [lambda grid: draw.maze(grid), MAZE],
    explore.progress_bar: [],
    **dict.fromkeys([explore.first_search, explore.neighbourhood, explore.fewest_moves, explore.through_walls], [MAZE]),
    **dict.fromkeys([explore.muddy_field, explore.one_table, explore.array_waves], [["..#", "..."]]),
    **dict.fromkeys([explore.place_tiles, explore.shelf_by_shelf, explore.pair_up], [SHED]),
    **dict.fromkeys([explore.lay_bricks, explore.scan_by_hand, explore.share_prices], [W]),
    **dict.fromkeys([explore.beam_steps, explore.beam_widths], [W]),
    explore.island_scan: [[".#"]],
    explore.many_starts: [MAZE, PATH],
    explore.keys_and_doors: [["@.a"]],
    explore.crate_yard: [],
    practice.by_hand: ["bfs"],
    practice.check: ["distances", lambda grid, start: ...],
    practice.check_state: [lambda n: n, 0, lambda state: ["goal"], lambda state: state == "goal"],
    practice.compare: [lambda n: ..., abs, [(1,)]],
    practice.exercise: [[(1,)]],
    **dict.fromkeys([practice.hint, practice.pieces, practice.skeleton, practice.solution], ["distances"]),
    practice.scoreboard: [2],
    practice.watch: [lambda grid: len(grid), MAZE],
}


class Endless:
    def __iter__(self):
        yield from itertools.repeat((0, 0), 2_500_000)
        raise AssertionError("This would have been read for ever.")


BAD = [None, True, -1, 0, 2.5, nan, inf, 10**12, 10**400, "", "x", "no/such.svg", b"x", [], [None], [[]], (1, 2, 3)]
BAD += [(9, 9), {}, {1: 2}, {1}, object(), np.zeros((2, 2)), lambda: 0, Endless()]


def swaps(value, bad):
    """The bad value in place of the whole, and then in place of each first part, all the way down."""
    yield bad
    if isinstance(value, list | tuple) and value:
        yield from (type(value)([each, *value[1:]]) for each in swaps(value[0], bad))
    if isinstance(value, dict):
        (key, item), *rest = value.items()
        yield from (dict([(key, each), *rest]) for each in swaps(item, bad))
        yield from (dict([(each, item), *rest]) for each in swaps(key, bad) if bad.__hash__)


def call(function, given):
    bound = inspect.signature(function).bind_partial()
    for name, value in given.items():
        kind = bound.signature.parameters[name].kind.name
        bound.arguments[name] = {"VAR_POSITIONAL": (value,), "VAR_KEYWORD": {"frontier": value}}.get(kind, value)
    if isinstance(result := function(*bound.args, **bound.kwargs), draw.Scene):
        svg(lay_out(result))  # a picture that cannot be shown is no success


EACH_TOOL = [pytest.param({tool: TOOLS[tool]}, marks=pytest.mark.sweep(0.1), id=tool.__name__) for tool in TOOLS]


@pytest.mark.parametrize("calls", [pytest.param(GOOD, id="library"), *EACH_TOOL])
def test_a_bad_value_anywhere_in_a_good_call_is_accepted_or_refused_clearly(calls, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(errors, "MOST_ITEMS", 1000)
    Path("maze.txt").write_text("\n".join(MAZE))
    Path("wall.txt").write_text(W.to_text())
    chance, raw = Random(0), {}
    for function, arguments in calls.items():
        names = inspect.signature(function).parameters
        call(function, good := dict(zip(names, arguments)))
        singly = [{name: value} for name in names for bad in BAD for value in swaps(good.get(name), bad)]
        for change in singly + [chance.choice(singly) | chance.choice(singly) for _ in range(20)]:
            Path("x").unlink(missing_ok=True)  # `save` overwrites nothing
            try:
                call(function, good | change)
            except InputError:
                pass
            except Exception as error:
                raw.setdefault((function.__qualname__, *change), []).append(f"{change!r:.80}: {error!r:.80}")
    assert not raw, "\n".join(f"{where}, {len(each)} such as {each[0]}" for where, each in raw.items())


def test_every_function_of_the_reference_has_a_good_call():
    documented = set(re.findall(r"`(\w+)", (Path(__file__).parents[2] / "docs" / "reference.md").read_text("utf-8")))
    parts = gridlib, shed, wall, draw, explore, practice
    public = [getattr(part, name) for part in parts for name in {*part.__all__} & documented]
    assert not [each.__name__ for each in public if inspect.isfunction(each) and each not in GOOD | TOOLS]


@pytest.mark.parametrize(
    ("bad_call", "words"),
    [
        (lambda: draw.side_by_side([]), r"side_by_side\(\*pictures\)"),
        (lambda: draw.maze(MAZE).save("no/such/maze.png"), "there is no folder"),
        (lambda: wall.beam_search(W, 2, rank=lambda s: s), r"rank\(state, cost\), but .* takes \(s\)"),
        (lambda: wall.solve(W, progress=5), "progress is 5"),
        (lambda: wall.lower_bound(W, 10**12), "effort is .* to 100,000"),
        (lambda: Grid([range(10**12)]), "Row 0 has more than 4,000,000 items"),
        (lambda: compare(abs, abs, ((n,) for n in itertools.count())), "inputs has more than 100,000 items"),
        (lambda: compare(abs, abs, lambda chance: (1,), tries=10**12), "tries is"),
    ],
)
def test_a_refusal_names_its_cause(bad_call, words):
    with pytest.raises(InputError, match=words):
        bad_call()
