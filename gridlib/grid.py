"""The grid: rows of characters, and squares named (row, column)."""

import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any, TypeAlias

from gridlib.errors import InputError, amount, pair, whole_number
from gridlib.reading import MOVING_AI, map_rows, read_text, rows_of

__all__ = ["Grid"]

Square: TypeAlias = tuple[int, int]
GridLike: TypeAlias = str | Iterable[Iterable[str]]  # a Grid is one of these too

WALL = "#"
OPEN = ".SG"


@dataclass(frozen=True, init=False, repr=False)
class Grid:
    """A rectangle of characters that never changes. `grid[r][c]` works too, as on a list of strings.

    >>> grid = Grid(["S.#", "..G"])
    >>> grid.height, grid.width, grid[0, 2], grid.find("G")
    (2, 3, '#', (1, 2))
    """

    rows: tuple[str, ...]

    def __init__(self, rows: GridLike) -> None:
        clean = rows.rows if isinstance(rows, Grid) else tuple(rows_of(rows))
        if not any(clean):
            raise InputError("The grid is empty; it needs at least one row of at least one square.")
        for r, row in enumerate(clean):
            if len(row) != len(clean[0]):
                raise InputError(
                    f"Row {r} ({row[:40]!r}) has {len(row)} squares, but row 0 has {len(clean[0])}; "
                    "all rows must have the same length."
                )
        object.__setattr__(self, "rows", clean)

    @classmethod
    def read(cls, path: str | PathLike[str], legend: Mapping[str, str] | None = None) -> "Grid":
        """The grid in a text file or a Moving AI map. `legend` renames characters: {"1": "#", "0": "."}."""
        if not isinstance(legend, Mapping | None):
            raise InputError(f'The legend is {legend!r}; it must be a dict such as {{"1": "#", "0": "."}}.')
        names = {str(old): str(new) for old, new in (legend or {}).items()}
        if any(len(old) != 1 or len(new) != 1 for old, new in names.items()):
            raise InputError(f"The legend is {legend!r}; it must turn one character into one character.")
        text = read_text(path)
        try:
            if text.lstrip().startswith("type "):
                names = MOVING_AI | names
                rows = Grid(map_rows(text.strip().splitlines())).only("".join(names), "a map").rows
            else:
                rows = tuple(rows_of(text, keep="".join(names)))
            return cls([row.translate(str.maketrans(names)) for row in rows])
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    @classmethod
    def random(cls, height: int, width: int, density: float = 0.25, seed: int = 0) -> "Grid":
        """A maze in which each square is a wall with chance `density`. The four corners stay open."""
        height, width = whole_number(height, "height", 1), whole_number(width, "width", 1)
        if amount(density, "density") > 1:
            raise InputError(f"density is {density}; it must be from 0 to 1.")
        chance = random.Random(whole_number(seed, "seed")).random
        rows = [[WALL if chance() < density else "." for _ in range(width)] for _ in range(height)]
        rows[0][0] = rows[0][-1] = rows[-1][0] = rows[-1][-1] = "."
        return cls(["".join(row) for row in rows])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __getitem__(self, where: int | Square) -> str:
        if not hasattr(where, "__len__"):
            return self.rows[whole_number(where, "The row", 0, self.height - 1)]
        r, c = self.square(where)
        return self.rows[r][c]

    def __len__(self) -> int:
        return self.height

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __repr__(self) -> str:
        return "Grid([" + ",\n      ".join(map(repr, self.rows)) + "])"

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def find(self, character: str) -> Square:
        """The first square that holds the character, in reading order."""
        for square in self.find_all(character):
            return square
        raise InputError(f"The grid has no {character!r}; it holds only {_listed(set(''.join(self.rows)))}.")

    def find_all(self, characters: str) -> list[Square]:
        """Every square that holds one of the characters, in reading order."""
        return [(r, c) for r, row in enumerate(self.rows) for c, x in enumerate(row) if x in characters]

    def painted(self, squares: Iterable[Square], paint: str) -> "Grid":
        """A new grid, with `paint` on these squares."""
        rows = [list(row) for row in self.rows]
        for r, c in map(self.square, squares):
            rows[r][c] = paint
        return Grid(rows)

    def square(self, value: Any, what: str = "The square") -> Square:
        """The value as a square of this grid. Negative numbers do not wrap round."""
        r, c = pair(value, what)
        if not (0 <= r < self.height and 0 <= c < self.width):
            raise InputError(
                f"{what} {(r, c)} is outside the grid: rows run from 0 to {self.height - 1} "
                f"and columns from 0 to {self.width - 1}."
            )
        return r, c

    def only(self, known: str, what: str = "a maze") -> "Grid":
        """This grid, provided that it holds no character but the known ones."""
        remove = str.maketrans("", "", known)
        for r, row in enumerate(self.rows):
            if unknown := row.translate(remove):
                raise InputError(
                    f"Row {r}, column {row.index(unknown[0])} holds {unknown[0]!r}, "
                    f"but {what} may hold only {_listed(known)}."
                )
        return self


def maze(grid: GridLike) -> Grid:
    """The grid, provided that it holds only open squares and walls."""
    return Grid(grid).only(OPEN + WALL)


def open_start(grid: Grid, start: Any) -> Square:
    """The start as a square, provided that someone could stand there."""
    r, c = grid.square(start, "The start")
    if grid.rows[r][c] == WALL:
        raise InputError(f"The start {(r, c)} is on a wall ('#'); start on an open square.")
    return r, c


def _listed(characters: Iterable[str]) -> str:
    return " ".join(sorted(set(characters)))
