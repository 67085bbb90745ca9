"""A frame is one picture of an explorer, as the browser is given it."""

from dataclasses import replace
from typing import Any, TypeAlias

from gridcourse.pictures.boards import margins
from gridcourse.pictures.layout import GAP, ICON, PAD, lay_out, legend_places
from gridcourse.pictures.parts import Board, Plot, Table
from gridcourse.pictures.scene import Scene
from gridcourse.pictures.sheet import LINE, Sheet, text_width
from gridcourse.pictures.tables import table_height

Frame: TypeAlias = dict[str, Any]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

WIDEST_PART = 480  # boards that take more than this together are a part each


def frame_of(scene: Scene, height: float) -> Frame:
    """The banner stands beside the caption, and not in the picture."""
    sheet = lay_out(replace(scene, banner=""), height)
    return vars(sheet) | {"description": scene.description, "banner": scene.banner, "parts": _parts(scene, sheet)}


def _parts(scene: Scene, sheet: Sheet) -> list[list[list[int]]]:
    """The boxes round the boards, the legend's entries and the columns of panels, in groups that may share a line.

    The whole sheet would be too small to read on a phone, so there drawing.js sets these out one under another.
    """
    if not scene.boards or len(scene.boards) != len(sheet.boards):  # a sheet does not say where a tree is
        return []
    boards = list(map(_box_round, scene.boards, sheet.boards))
    lefts, tops, rights, bottoms = zip(*boards)
    if max(rights) - min(lefts) <= WIDEST_PART:
        boards = [(min(lefts), min(tops), max(rights), max(bottoms))]

    places = legend_places(scene)
    floor = sheet.height - PAD - (places[-1][3] + 1) * LINE if places else sheet.height
    legend = [
        (
            PAD + x - 3,
            floor + line * LINE + 1,
            PAD + x + 1.5 * ICON + 7 + text_width(words, 14),
            floor + line * LINE + LINE,
        )
        for _, words, x, line in places
    ]

    columns: list[float] = []  # their heights
    for panel in scene.panels:
        if not columns or (isinstance(panel, Table) and panel.beside):
            columns.append(PAD)
        columns[-1] += floor if isinstance(panel, Plot) else table_height(panel) + GAP / 2
    width = scene.panel_width + GAP
    edge = sheet.width - PAD - len(columns) * width + GAP / 2
    panels = [(edge + i * width, 0, edge + (i + 1) * width, min(height, floor)) for i, height in enumerate(columns)]
    return [[list(map(round, box)) for box in group] for group in (boards, legend, panels) if group]


def _box_round(board: Board, place: dict[str, Any]) -> Box:
    """With its title, numbers and notes."""
    left, top, right, bottom = margins(board)
    x, y, width, height = place["x"], place["y"], place["cell"] * board.width, place["cell"] * board.height
    overhang = (1.13 * text_width(board.title) - width) / 2
    return x - max(left, overhang) - 3, y - top - 3, x + width + max(right, overhang) + 3, y + height + bottom + 3
