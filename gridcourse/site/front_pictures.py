"""The front page's pictures. Each shows what the course's own code finds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridcourse.explorers.frames import Frame
from gridcourse.pictures.boards import put_board
from gridcourse.pictures.bricks import wall_board
from gridcourse.pictures.mazes import add_distances, add_role, maze_board
from gridcourse.pictures.parts import Board
from gridcourse.pictures.sheet import Sheet
from gridcourse.pictures.shelves import shed_board
from gridcourse.pictures.vector import svg_url
from gridcourse.site.recording import Recording, Setting, packed
from gridlib import explore, shed, wall
from gridlib.grid import Grid
from gridlib.moves import neighbours
from gridlib.search import breadth_first
from gridlib.shed.matching import most_pairs
from gridlib.states import collect_keys

CELL = 36
ROOM = ["....#......", ".#..#..##..", ".#.....#...", ".#..S..#.#.", "....##...#.", ".##......#.", "......#...."]
MUSEUM = ["S..#...#..b", ".#.#.#.#.#.", ".#.A.#.....", ".#.#.#####.", ".#.#...#...", ".#.###.#B##", "..a#...#..c"]
SHED = ["..x.....x..", ".....x.....", "x..x.....x.", "......x....", ".x..x.....x", "........x..", "..x..x....."]


class Picture(NamedTuple):
    address: str
    alt: str


def search() -> tuple[Recording, Picture]:
    """Lesson 00's search, with a run for each square that the goal can stand on, and a still of it."""
    explorer = explore.first_search()
    start, goal = explorer.start, explorer.goal

    def runs() -> Iterator[tuple[Setting, list[Frame]]]:
        for square in [goal, *explorer.grid.find_all(".")]:
            explorer.paint([square], "goal")
            frames = []
            for step in range(explorer.controls["step"].max + 1):
                scene = explorer._show(step)
                frames.append(vars(_sheet(scene.boards[0])) | {"step": step, "description": scene.description})
                if scene.boards[0].paths:
                    break
            yield square, frames

    explorer.set(step=explorer.controls["step"].max)
    still = _picture(explorer.scene.boards[0], f"A search has spread through a maze from {start}. {explorer.scene}")
    return packed({"opening": goal}, runs()), still


def of_the_parts() -> dict[str, Picture]:
    room = Grid(ROOM)
    levels = list(breadth_first(room.find_all("S"), lambda square: neighbours(room, square)))[:6]
    squares = maze_board(room)
    add_distances(squares, {square: d for d, level in enumerate(levels) for square in level if d})
    add_role(squares, "frontier", levels[-1])

    museum = Grid(MUSEUM)
    states = maze_board(museum)
    states.paths.append((collect_keys(museum, (0, 0)).squares, "route"))  # type: ignore[union-attr]
    add_role(states, "key", museum.find_all("abc"))
    add_role(states, "door", museum.find_all("AB"))

    w = wall.Wall.random(17, 11, 17, seed=1)
    pairs = shed_board(Grid(SHED))
    pairs.paths += [(pair, "pair") for pair in most_pairs(SHED)]
    add_role(pairs, "vertex", Grid(SHED).find_all("."))
    return {
        "Squares": _picture(squares, "A search spreads from a start, and numbers each square with its distance."),
        "States": _picture(states, "A path fetches each key before it passes that key's door."),
        "Rows": _picture(shed_board(Grid(shed.best_loading(SHED))), "Shelves that hold as many tiles as can fit."),
        "Beams": _picture(wall_board(w, wall.solve(w, 100).bricks), "Staircases of bricks reach every hole of a wall."),
        "Further": _picture(pairs, "The slots of a shed, joined in pairs that cannot both hold a tile."),
    }


def _sheet(board: Board) -> Sheet:
    """The board alone, with no legend, no numbers round it, and no distances to break up the line of a path."""
    sheet = Sheet(CELL * board.width, CELL * board.height)
    on_paths = {square for path, _ in board.paths for square in path}
    labels = {square: label for square, label in board.labels.items() if square not in on_paths or not board.shades}
    put_board(sheet, replace(board, numbered=False, labels=labels), 0, 0, CELL, sheet.width)
    return sheet


def _picture(board: Board, alt: str) -> Picture:
    return Picture(svg_url(_sheet(board)), alt)
