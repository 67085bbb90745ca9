"""Draw a Sheet as an SVG."""

import base64
import html
import re
from typing import Any

from gridcourse.pictures.roles import THEME
from gridcourse.pictures.sheet import Sheet

ANCHORS = {"left": "start", "center": "middle", "right": "end"}
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")  # one of these would spoil the whole picture


def svg(sheet: Sheet) -> bytes:
    """The sheet on opaque paper, so that it reads the same in a dark theme."""
    items = "".join(_texts(item) if "texts" in item else _shapes(item) for item in sheet.items)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{sheet.width:g}" height="{sheet.height:g}" '
        f'viewBox="0 0 {sheet.width:g} {sheet.height:g}" font-family="DejaVu Sans, Verdana, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round" style="white-space: pre">'
        f'<rect width="100%" height="100%" fill="{_colour("paper")}"/>{items}</svg>'
    ).encode()


def svg_url(sheet: Sheet) -> str:
    """For the `src` of an image."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg(sheet)).decode()}"


def _shapes(item: dict[str, Any]) -> str:
    """Each path is written once, in steps from its first point, so that a copy of it needs only a new start."""
    parts = []
    for path in item["paths"]:
        steps = "".join(f"l{x1 - x0:g} {y1 - y0:g}" for (x0, y0), (x1, y1) in zip(path, path[1:]))
        (x, y), steps = path[0], steps + "z" * item["closed"]
        parts += [f"M{x + dx:g} {y + dy:g}{steps}" for dx, dy in item["at"]]
    dashes = f' stroke-dasharray="{2 * item["weight"]:g}"' * item["dashed"]
    look = f'fill="{_colour(item["fill"])}" stroke="{_colour(item["stroke"])}" stroke-width="{item["weight"]:g}"'
    return f'<path {look}{dashes} d="{"".join(parts)}"/>'


def _texts(item: dict[str, Any]) -> str:
    texts = "".join(
        f'<text x="{x:g}" y="{y + 0.36 * item["size"]:g}">{html.escape(NOT_XML.sub(" ", str(text)))}</text>'
        for x, y, text in item["texts"]
    )
    font = f'font-size="{item["size"]:g}" font-weight="{"bold" if item["bold"] else "normal"}"'
    return f'<g fill="{_colour(item["colour"])}" {font} text-anchor="{ANCHORS[item["align"]]}">{texts}</g>'


def _colour(name: str | None) -> str:
    return html.escape(THEME.get(name, name)) if name else "none"
