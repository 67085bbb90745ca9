"""Lesson 11b: the inside of the beam, a column at a time, and what its width buys."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import ipywidgets as widgets
import numpy as np

from gridcourse.checker.run.guarded_call import MOST_LINES, called, latest
from gridcourse.checker.spec.arguments import Function
from gridcourse.explorers import controls as make
from gridcourse.explorers.wall_explorer import WallExplorer
from gridcourse.pictures.bricks import BRICK_LEGEND, SCAN_LEGEND, add_tips, scan_board, state_slots, wall_board
from gridcourse.pictures.parts import Plot, Slots, Table
from gridcourse.pictures.scene import Scene
from gridcourse.pictures.words import counted
from gridlib.wall import Layout, Wall, beam_search
from gridlib.wall.beam_by_column import FLOOR, Stop, bricks_before, ranked_by, scan, weighted
from gridlib.wall.masks import Array, spreads

__all__ = ["beam_steps", "beam_widths"]


WIDTHS = (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000)
MOST_REMEMBERED = 100  # layouts
MOST_CURVES = 3
SAMPLE = 2000  # states on which two ranks must agree to share a curve
WIDEST_OWN, LINES_A_STATE = 500, 600  # a rank of the reader's own is plain Python
ROWS, HEAD = 11, 4  # states in the table, and how many of them always come from the top of the beam


def beam_steps(w: Wall | None = None, rank: Function | None = None) -> "BeamSteps":
    """Step through the beam: its ranked states, their three terms, and which are pruned. `.wall` is your wall.

    With a `rank(state, cost)` of your own, that prunes the beam, and the rank by the sliders' weights stands beside it.
    """
    return BeamSteps(Wall.random(16, 8, holes=9, seed=1) if w is None else w, rank)


def beam_widths(w: Wall | None = None, rank: Function | None = None) -> "BeamWidths":
    """Slide the beam's width, and plot the cost. Read the result back with `.wall` and `.found`, a Layout.

    With a `rank(state, cost)` of your own, that lays the wall, and is plotted against the sliders' weights.
    """
    return BeamWidths(Wall.random(60, 40, holes=120) if w is None else w, rank)


class OwnRank:
    """The reader's rank, as her cell now has it."""

    def __init__(self, rank: Function) -> None:
        ranked_by(rank)  # refuses what is no function
        self.rank, self.is_used = rank, False

    def call(self, search: Callable[[Wall, int, Function], Any], w: Wall, beam_width: int) -> Any:
        again, self.is_used = self.is_used, True
        most_lines = max(MOST_LINES, LINES_A_STATE * beam_width * w.width * w.height)
        return called(latest(self.rank), partial(search, w, beam_width), again, most_lines)


def _stops(w: Wall, beam_width: int, rank: Function) -> list[Stop]:
    return [replace(stop, ranks=stop.ranks.astype(float)) for stop in scan(w, beam_width, ranked_by(rank))]


@lru_cache(maxsize=4)
def _sample(w: Wall) -> tuple[Array, Array]:
    """States that arise on this wall, and their costs."""
    ways = [stop.ways for stop in scan(w, 2, weighted(10, 1))]
    states, costs = np.concatenate([each.states for each in ways]), np.concatenate([each.costs for each in ways])
    stride = 1 + len(states) // SAMPLE
    return states[::stride], costs[::stride]


def _layout(sample: tuple[Array, Array], w: Wall, beam_width: int, rank: Function) -> tuple[int, Layout]:
    """With a number that names the rank by what it returns, so that running its cell again does not make it new."""
    return hash(tuple(ranked_by(rank)(*sample, 0, 0))), beam_search(w, beam_width, rank=rank)


def _search_controls(beam_width: int, options: Sequence[int]) -> dict[str, widgets.Widget]:
    return {
        "beam_width": make.scale("beam width", beam_width, options),
        "obligation_weight": make.slider("per obligation", 10, 0, 30),
        "spread_weight": make.slider("per spread", 1, 0, 5),
    }


class BeamSteps(WallExplorer):
    _largest = (20, 12)
    _height = 372
    _slow = True
    _opens_at = 0.3

    def __init__(self, w: Wall, rank: Function | None) -> None:
        self._own = None if rank is None else OwnRank(rank)
        self._needs_a_search = True
        controls = _search_controls(5, (*range(1, 13), 20, 50, 100))
        super().__init__(w, controls | {"shown": make.slider("line to draw", 1, 1, ROWS)})
        self.controls["shown"].continuous_update = True  # it needs no new search

    def _changed(self, name: str) -> None:
        super()._changed(name)
        self._needs_a_search = name != "shown"

    def _record(self) -> int:
        beam_width, each, apart = map(self._value, ("beam_width", "obligation_weight", "spread_weight"))
        if self._needs_a_search:
            stops = list(scan(self.wall, beam_width, weighted(each, apart)))
            self._stops = self._own.call(_stops, self.wall, beam_width) if self._own else stops
            self._weighted_cost = stops[-1].ways.costs[0]
            self._links = [(stop.ways.parents[stop.kept], stop.ways.widths[stop.kept]) for stop in self._stops]
        self._needs_a_search = True
        return len(self._stops) - 1

    def _show(self, step: int) -> Scene:
        w, stop = self.wall, self._stops[step]
        order = np.argsort(stop.ranks, kind="stable").tolist()  # the ways are in order of state, which settles ties
        kept, count = len(stop.kept), len(order)
        # A long beam shows its head, and then the last states kept and the first pruned.
        places = list(range(min(count, ROWS)))
        if kept > ROWS - 3 and count > ROWS:
            end = min(count, kept + 3)
            places = [*range(HEAD), *range(end - (ROWS - HEAD), end)]
        drawn = places[min(self._value("shown"), len(places)) - 1] if places else None
        rows = [self._row(stop, order[place], place, place == drawn) for place in places]
        roles = {i: "chosen" if place < kept else "dropped" for i, place in enumerate(places)}
        cut = sum(place < kept for place in places) if count > kept else None
        if places and places[-1] >= len(places):
            rows.insert(HEAD, ["", f"{places[HEAD] - HEAD} more, all kept", "", "", "", ""])
            roles = {i + (i >= HEAD): role for i, role in roles.items()}
            cut = cut and cut + 1
        header = ("", "state", "cost", "+ owed", "+ spread", "= rank")
        header = ("", "state", "cost", "", "weights", "yours") if self._own else header
        table = Table(f"{counted(count, 'state')}, best first", header, rows, roles, cut)

        if drawn is None:
            board = scan_board(w, [], stop.row, stop.column, 0, "No state stops here")
        else:
            way = order[drawn]
            # A pruned state has no link of its own in the beam, so lend it one.
            links = [*self._links[:step], (stop.ways.parents, stop.ways.widths)]
            bricks, title = bricks_before(w, links, step, way), f"State {drawn + 1}: "
            title += "kept" if drawn < kept else "pruned"
            if stop.row == FLOOR:
                board = wall_board(w, bricks, "The finished wall")
            else:
                board = scan_board(w, bricks, stop.row, stop.column, int(stop.ways.states[way]), title)
        add_tips(board, w)
        legend = SCAN_LEGEND | {"chosen": "kept", "dropped": "pruned"} | BRICK_LEGEND
        return Scene(self._caption(stop, order), [board], [table], legend, panel_width=430)

    def _row(self, stop: Stop, way: int, place: int, drawn: bool) -> list[str | Slots]:
        state = int(stop.ways.states[way])
        owed = self._value("obligation_weight") * state.bit_count()
        spread = self._value("spread_weight") * int(spreads(stop.ways.states[way : way + 1])[0])
        cost = stop.ways.costs[way]
        terms = ("", cost + owed + spread) if self._own else (owed, spread)
        numbers = [*map(str, (cost, *terms)), f"{stop.ranks[way]:.5g}"]
        return [f"{place + 1}{' <' * drawn}", state_slots(self.wall, state), *numbers]

    def _caption(self, stop: Stop, order: list[int]) -> str:
        if stop.row == FLOOR:
            words = (
                f"The scan has finished. Parent pointers lead back through a layout that costs {stop.ways.costs[0]:,}."
            )
            return words + f" With the sliders' weights it costs {self._weighted_cost:,}." * bool(self._own)
        where, kept = f"Row {stop.row}, column {stop.column}:", len(stop.kept)
        if not order:
            return f"{where} no state stops here, because every choice made so far jumps past this column."
        if kept == len(order):
            return f"{where} {counted(kept, 'state')} arrived. The beam has room, so nothing is pruned."
        return (
            f"{where} {len(order)} states arrived. The beam keeps {kept}, up to rank "
            f"{stop.ranks[order[kept - 1]]:.5g}, and prunes {len(order) - kept}."
        )


class BeamWidths(WallExplorer):
    _height = 420
    _slow = True

    def __init__(self, w: Wall, rank: Function | None) -> None:
        self._own = None if rank is None else OwnRank(rank)
        # (wall, the weights or the version of the reader's rank, beam width) -> layout, the most recently used last
        self._found: dict[tuple[Wall, Any, int], Layout] = {}
        widths = [width for width in WIDTHS if not self._own or width <= WIDEST_OWN]
        super().__init__(w, _search_controls(1, widths), steps=False)
        self.set(beam_width=10)  # so that the plot opens with a line on it
        self._opened, self._undone = self._now, None

    def _record(self) -> int:
        w, beam_width, own = self.wall, self._value("beam_width"), self._own
        weights = self._value("obligation_weight"), self._value("spread_weight")
        # The reader's rank runs in another process, which reports no progress, so a bar would stop halfway.
        progress = None if own else self._working
        self.found = self._found.get((w, weights, beam_width)) or beam_search(
            w, beam_width, *weights, progress=progress
        )
        self._weighted = self.found
        self._remember(weights)
        if own:
            version, self.found = own.call(partial(_layout, _sample(w)), w, beam_width)
            self._remember(version)
        return 0

    def _remember(self, rank: Any) -> None:
        key = self.wall, rank, self._value("beam_width")
        self._found.pop(key, None)
        self._found[key] = self.found
        if len(self._found) > MOST_REMEMBERED:
            del self._found[next(iter(self._found))]

    def _curves(self) -> dict[str, Sequence[tuple[float, float]]]:
        """The costs found on this wall so far, for the last few ranks."""
        points: dict[Any, list[tuple[float, float]]] = {}
        for (w, rank, beam_width), layout in reversed(self._found.items()):
            if w == self.wall:
                points.setdefault(rank, []).append((beam_width, layout.cost))
        own = dict(zip(["your rank", "your last rank"], (rank for rank in points if isinstance(rank, int))))
        weighed = [rank for rank in points if isinstance(rank, tuple)][: MOST_CURVES - len(own)]
        weighed.sort(key=lambda weights: (weights != (10, 1), weights))
        ranks = own | {f"weights {each}, {apart}": (each, apart) for each, apart in weighed}  # hers keeps its colour
        return {name: sorted(points[rank]) for name, rank in ranks.items()}

    def _show(self, step: int) -> Scene:
        w, found, beam_width = self.wall, self.found, self._value("beam_width")
        board = wall_board(w, found.bricks, f"Cost {found.cost:,}")
        add_tips(board, w)
        plot = Plot("Widths tried so far", self._curves(), "beam width", "cost", log_x=True)
        plot.ringed, plot.x_range = (beam_width, found.cost), (WIDTHS[0], WIDEST_OWN if self._own else WIDTHS[-1])
        least = min(layout.cost for (other, _, _), layout in self._found.items() if other == w)
        caption = f"A beam {beam_width:,} wide covers {counted(len(w.holes), 'hole')} with "
        caption += f"{counted(len(found.bricks), 'brick')}, at a cost of {found.cost:,}. "
        caption += f"Your best on this wall is {least:,}." if least < found.cost else "That is your best on this wall."
        if self._own:
            caption = f"With a beam {beam_width:,} wide, your rank lays this wall for {found.cost:,}, "
            weights = f"{self._value('obligation_weight')} and {self._value('spread_weight')}"
            caption += f"and the weights {weights} for {self._weighted.cost:,}."
        return Scene(caption, [board], [plot], {"hole": "hole"} | BRICK_LEGEND, panel_width=240)
