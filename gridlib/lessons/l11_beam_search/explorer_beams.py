"""Lesson 11: the inside of the beam, a column at a time, and what its width buys."""

from collections.abc import Sequence

import ipywidgets as widgets
import numpy as np

from gridlib.engine.explorers import controls as make
from gridlib.engine.explorers.wall_explorer import WallExplorer
from gridlib.engine.pictures.bricks import BRICK_LEGEND, SCAN_LEGEND, add_tips, scan_board, state_slots, wall_board
from gridlib.engine.pictures.parts import Plot, Slots, Table
from gridlib.engine.pictures.scene import Scene
from gridlib.engine.pictures.words import counted
from gridlib.wall import Layout, Wall, beam_search
from gridlib.wall.beam_by_column import FLOOR, Stop, bricks_before, scan, weighted
from gridlib.wall.masks import spreads

__all__ = ["beam_steps", "beam_widths"]


WIDTHS = (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 3000, 5000)
MOST_REMEMBERED = 100  # layouts
MOST_CURVES = 3
ROWS, HEAD = 11, 4  # states in the table, and how many of them always come from the top of the beam


def beam_steps(w: Wall | None = None) -> "BeamSteps":
    """Step through the beam: its ranked states, their three terms, and the cut. `.wall` is your wall."""
    return BeamSteps(Wall.random(16, 8, holes=9, seed=1) if w is None else w)


def beam_widths(w: Wall | None = None) -> "BeamWidths":
    """Slide the beam's width, and plot the cost. Read the result back with `.wall` and `.found`, a Layout."""
    return BeamWidths(Wall.random(60, 40, holes=120) if w is None else w)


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

    def __init__(self, w: Wall) -> None:
        self._search: tuple[Wall, int, int, int] | None = None  # what the stops were recorded for
        controls = _search_controls(5, (*range(1, 9), 10, 20, 50, 100))
        super().__init__(w, controls | {"shown": make.slider("line to draw", 1, 1, ROWS)})
        self.controls["shown"].continuous_update = True  # it needs no new search

    def _record(self) -> int:
        beam_width, each, apart = map(self._value, ("beam_width", "obligation_weight", "spread_weight"))
        search = self.wall, beam_width, each, apart
        if search != self._search:
            self._stops = list(scan(self.wall, beam_width, weighted(each, apart)))
            self._links = [(stop.ways.parents[stop.kept], stop.ways.widths[stop.kept]) for stop in self._stops]
            self._search = search
        return len(self._stops) - 1

    def _show(self, step: int) -> Scene:
        w, stop = self.wall, self._stops[step]
        order = np.argsort(stop.ranks, kind="stable").tolist()  # the ways are in order of state, which settles ties
        kept, count = len(stop.kept), len(order)
        # A long beam shows its head, and then both sides of the cut.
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
        table = Table(f"{counted(count, 'state')}, best first", header, rows, roles, cut)

        if drawn is None:
            board = scan_board(w, [], stop.row, stop.column, 0, "No state stops here")
        else:
            way = order[drawn]
            # A dropped way has no link of its own in the beam, so lend it one.
            links = [*self._links[:step], (stop.ways.parents, stop.ways.widths)]
            bricks, title = bricks_before(w, links, step, way), f"State {drawn + 1}: "
            title += "kept" if drawn < kept else "dropped"
            if stop.row == FLOOR:
                board = wall_board(w, bricks, "The finished wall")
            else:
                board = scan_board(w, bricks, stop.row, stop.column, int(stop.ways.states[way]), title)
        add_tips(board, w)
        legend = SCAN_LEGEND | {"chosen": "kept", "dropped": "dropped"} | BRICK_LEGEND
        return Scene(self._caption(stop, order), [board], [table], legend, panel_width=430)

    def _row(self, stop: Stop, way: int, place: int, drawn: bool) -> list[str | Slots]:
        state = int(stop.ways.states[way])
        owed = self._value("obligation_weight") * state.bit_count()
        spread = self._value("spread_weight") * int(spreads(stop.ways.states[way : way + 1])[0])
        numbers = (stop.ways.costs[way], owed, spread, stop.ranks[way])
        return [f"{place + 1}{' <' * drawn}", state_slots(self.wall, state), *(str(int(n)) for n in numbers)]

    def _caption(self, stop: Stop, order: list[int]) -> str:
        if stop.row == FLOOR:
            return f"The scan has finished. Parent links lead back through a wall that costs {stop.ways.costs[0]:,}."
        where, kept = f"Row {stop.row}, column {stop.column}:", len(stop.kept)
        if not order:
            return f"{where} every state in the beam has jumped this column with a wide brick."
        if kept == len(order):
            return f"{where} {counted(kept, 'state')} arrived. The beam has room, so nothing is dropped."
        return (
            f"{where} {len(order)} states arrived. The beam keeps {kept}, up to rank "
            f"{stop.ranks[order[kept - 1]]:.0f}, and drops {len(order) - kept}."
        )


class BeamWidths(WallExplorer):
    _height = 420
    _slow = True

    def __init__(self, w: Wall) -> None:
        # (wall, weights, beam width) -> layout, with the most recently used last
        self._found: dict[tuple[Wall, tuple[int, int], int], Layout] = {}
        super().__init__(w, _search_controls(1, WIDTHS), steps=False)
        self.set(beam_width=10)  # so that the plot opens with a line on it

    def _record(self) -> int:
        weights = self._value("obligation_weight"), self._value("spread_weight")
        key = self.wall, weights, self._value("beam_width")
        if key not in self._found:
            self._found[key] = beam_search(self.wall, key[2], *weights, progress=self._working)
        self.found = self._found[key] = self._found.pop(key)
        if len(self._found) > MOST_REMEMBERED:
            del self._found[next(iter(self._found))]
        return 0

    def _curves(self) -> dict[str, Sequence[tuple[float, float]]]:
        """The costs found on this wall so far, for the last few pairs of weights."""
        points: dict[tuple[int, int], list[tuple[float, float]]] = {}
        for (w, weights, beam_width), layout in reversed(self._found.items()):
            if w == self.wall:
                points.setdefault(weights, []).append((beam_width, layout.cost))
        latest = sorted(list(points)[:MOST_CURVES], key=lambda weights: (weights != (10, 1), weights))
        return {f"weights {each}, {apart}": sorted(points[each, apart]) for each, apart in latest}

    def _show(self, step: int) -> Scene:
        w, found, beam_width = self.wall, self.found, self._value("beam_width")
        board = wall_board(w, found.bricks, f"Cost {found.cost:,}")
        add_tips(board, w)
        plot = Plot("Widths tried so far", self._curves(), "beam width", "cost", log_x=True)
        plot.ringed, plot.x_range = (beam_width, found.cost), (WIDTHS[0], WIDTHS[-1])
        least = min(layout.cost for (other, _, _), layout in self._found.items() if other == w)
        caption = f"A beam {beam_width:,} wide covers {counted(len(w.holes), 'hole')} with "
        caption += f"{counted(len(found.bricks), 'brick')}, at a cost of {found.cost:,}. "
        caption += f"Your best on this wall is {least:,}." if least < found.cost else "That is your best on this wall."
        return Scene(caption, [board], [plot], {"hole": "hole"} | BRICK_LEGEND, panel_width=240)
