"""Draw a Sheet with matplotlib, for pictures that are stored."""

import base64
import html
import io
from typing import Any

from matplotlib import style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from PIL import Image

from gridlib.engine.pictures.layout import lay_out
from gridlib.engine.pictures.parts import Composition
from gridlib.engine.pictures.roles import THEME
from gridlib.engine.pictures.sheet import Sheet


def mimebundle(scene: Composition, height: float | None = None) -> dict[str, str]:
    """The picture for a notebook. Only an HTML image can carry alt text; the PNG is for other viewers."""
    sheet = lay_out(scene, height)
    data = base64.b64encode(png(sheet)).decode()
    alt = html.escape(scene.description)
    return {
        "text/plain": scene.description,
        "text/html": f'<img alt="{alt}" width="{sheet.width:.0f}" src="data:image/png;base64,{data}">',
        "image/png": data,
    }


def png(sheet: Sheet, scale: float = 2) -> bytes:
    """The sheet on opaque paper, so that it reads the same in a dark theme."""
    with style.context("default"):
        # At 72 dots an inch, matplotlib's points are the sheet's pixels.
        figure = Figure(figsize=(sheet.width / 72, sheet.height / 72), dpi=72 * scale)
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, sheet.width), ylim=(sheet.height, 0))
        axes.set_axis_off()
        for order, item in enumerate(sheet.items):
            (_write if "texts" in item else _draw)(axes, item, order)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
    image = Image.frombuffer("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba())).convert("RGB")
    file = io.BytesIO()
    # A palette makes the file a third of the size, and a lesson stores many.
    image.quantize(palette=_palette(image), dither=Image.Dither.NONE).save(file, "png")
    return file.getvalue()


def _palette(image: Image.Image) -> Image.Image:
    """The commonest colours, exactly. Near twins are left out, since Pillow would mix them up."""
    counted: list[Any] = image.getcolors(image.width * image.height) or []
    colours: dict[bytes, bytes] = {}
    for _, colour in sorted(counted, reverse=True):
        colours.setdefault(bytes(part // 8 for part in colour), bytes(colour))
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(list(colours.values())[:256]))
    return palette


def _colour(name: str | None) -> str:
    return THEME.get(name, name) if name else "none"


def _draw(axes: Any, item: dict[str, Any], order: int) -> None:
    outlines = [[(x + dx, y + dy) for x, y in path] for dx, dy in item["at"] for path in item["paths"]]
    shapes = PolyCollection(
        outlines,
        closed=item["closed"],
        facecolors=_colour(item["fill"]),
        edgecolors=_colour(item["stroke"]),
        linewidths=item["weight"] if item["stroke"] else 0,
        linestyles=[(0, (2, 2))] if item["dashed"] else "solid",
        capstyle="round",
        joinstyle="round",
        zorder=order,
    )
    axes.add_collection(shapes, autolim=False)


def _write(axes: Any, item: dict[str, Any], order: int) -> None:
    font = {"size": item["size"], "weight": "bold" if item["bold"] else "normal", "ha": item["align"]}
    for x, y, text in item["texts"]:
        baseline = y + 0.36 * item["size"]
        axes.text(x, baseline, text, color=_colour(item["colour"]), zorder=order, parse_math=False, **font)
