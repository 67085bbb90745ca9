"""Lesson 08: load the shed by hand, and see what spoils and what the masks make of it."""

from gridcourse.explorers import controls as make
from gridcourse.explorers.explorer import Stroke
from gridcourse.explorers.shed_explorer import ShedExplorer, opening
from gridcourse.pictures.parts import Slots, Table
from gridcourse.pictures.scene import Scene
from gridcourse.pictures.shelves import shed_board, slots, spoilers
from gridcourse.pictures.words import counted
from gridlib.errors import of_type
from gridlib.grid import Grid, GridLike
from gridlib.shed.rows import best_masks
from gridlib.shed.shelves import loaded, mask_of

__all__ = ["place_tiles"]


LEGEND = {"tile": "tile", "warped": "warped", "spoiled": "spoiled", "clash": "clash"}


def place_tiles(shelves: GridLike | None = None, masks: bool = False) -> "PlaceTiles":
    """Place tiles and warp slots. Read your shed back with `.shelves`, or with its tiles as `.loading`."""
    return PlaceTiles(Grid(opening(shelves)).only(".xXo", "a shed"), of_type(masks, int, "masks", "True or False"))


class PlaceTiles(ShedExplorer):
    _height = 310
    _help = "Click to add or remove a tile."

    def __init__(self, shed: Grid, masks: bool) -> None:
        self._shelf = max((r for r, _ in shed.find_all("o")), default=0)  # whose masks are shown
        self._solved: list[str] = []
        controls = {"masks": make.switch("show masks", bool(masks))}
        buttons = {"Clear tiles": self._clear_tiles, "Show a best": self._load_best}
        super().__init__(shed, controls, ["tile", "warp"], buttons, steps=False)

    @property
    def loading(self) -> list[str]:
        """The shed as you have left it, with "o" for each tile."""
        return self._rows()

    def _clear_tiles(self) -> None:
        self._slots = {square: slot for square, slot in self._slots.items() if slot != "o"}

    def _load_best(self) -> None:
        self._clear_tiles()
        self._slots |= dict.fromkeys(self._best.find_all("o"), "o")

    def _edit(self, stroke: Stroke) -> None:
        super()._edit(stroke)
        self._shelf = stroke.squares[-1][0]

    def _record(self) -> int:
        if self.shelves != self._solved:  # moving a tile does not change the best
            self._solved = self.shelves
            self._best = Grid(loaded(self._solved, best_masks(Grid(self._solved))))
        return 0

    def _show(self, step: int) -> Scene:
        grid = Grid(self.loading)
        board, spoiled = shed_board(grid), spoilers(grid)
        board.tips = dict.fromkeys(grid.find_all("."), "free") | dict.fromkeys(board.fills, "warped")
        board.tips |= {slot: f"spoiled by the tile at {tile}" for slot, tile in spoiled.items()}
        board.tips |= dict.fromkeys(grid.find_all("o"), "a tile")
        for (one, other), _ in board.paths:
            board.tips[int(one[0]), int(one[1])] = f"a tile that clashes with {other}"
            board.tips[int(other[0]), int(other[1])] = f"a tile that clashes with {one}"
        board.fills |= dict.fromkeys(spoiled, "spoiled")
        full = len(spoiled) == len(grid.find_all("."))
        scene = Scene(self._caption(len(board.marks), len(board.paths), full), [board], legend=dict(LEGEND))
        if not any("." in shelf for shelf in self.shelves):
            scene.banner = "Every slot is warped"
        if self._value("masks"):
            r = min(self._shelf, grid.height - 1)
            board.row_notes = {i: f"{mask_of(shelf, 'o')}{' ←' * (i == r)}" for i, shelf in enumerate(grid)}
            board.tips = {(i, c): f"{tip}; bit {c}, worth {1 << c}" for (i, c), tip in board.tips.items()}
            scene.panels, scene.panel_width = [self._tests(r)], 400
            scene.legend["lost"] = "a bit beyond the shelf"
        return scene

    def _tests(self, r: int) -> Table:
        """The masks of one shelf, and the tests that must all come to 0."""
        shelf, mask = self.shelves[r], mask_of(self.loading[r], "o")
        below, bare = mask_of(self.loading[r - 1], "o") if r else 0, "." * len(shelf)
        rows: list[tuple[str, Slots, str]] = [("mask", slots(mask, shelf), str(mask))]
        for name, value in {"below": below, "below << 1": below << 1, "below >> 1": below >> 1}.items():
            off_the_shelf = ("lost",) * (value >> len(shelf))  # the bit is still in the number
            rows.append((name, slots(value, bare) + off_the_shelf, str(value)))
        tests = {
            "mask & ~sound": mask & ~mask_of(shelf),
            "mask & (mask << 1)": mask & mask << 1,
            "mask & (below << 1)": mask & below << 1,
            "mask & (below >> 1)": mask & below >> 1,
        }
        roles = {i: "spoiled" if value else "chosen" for i, value in enumerate(tests.values(), len(rows))}
        rows += [
            (name, slots(value, bare), f"{value}, {'fails' if value else 'fine'}") for name, value in tests.items()
        ]
        return Table(f"Shelf {r}, the last that you touched", ("", "slots", "value"), rows, roles)

    def _caption(self, tiles: int, clashes: int, full: bool) -> str:
        most = len(self._best.find_all("o"))
        if not most:
            return "Every slot is warped, so the shed holds no tiles."
        if clashes:
            return (
                f"{counted(tiles, 'tile')}, with {counted(clashes, 'clash', 'clashes')}. Click a tile to take it away."
            )
        if not tiles:
            return "The shed is empty. Click a slot to put a tile there."
        if tiles == most:
            return f"{counted(tiles, 'tile')} and no clash. No loading of this shed holds more."
        room = "No slot is left, yet another loading holds more." if full else "There is room for more."
        return f"{counted(tiles, 'tile')} and no clash. {room}"
