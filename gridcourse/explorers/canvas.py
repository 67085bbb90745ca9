"""The live picture. canvas.js draws a Sheet, and reports strokes of the pointer or the keyboard."""

from pathlib import Path

import anywidget
import traitlets

HERE = Path(__file__).parent


class Canvas(anywidget.AnyWidget):
    _esm = "".join((HERE / name).read_text(encoding="utf-8") for name in ("drawing.js", "controls.js", "canvas.js"))
    _css = (HERE / "canvas.css").read_text(encoding="utf-8")

    # One JSON string, because ipywidgets is slow to walk through thousands of small lists.
    frame = traitlets.Unicode("").tag(sync=True)
    error = traitlets.Unicode("").tag(sync=True)
    progress = traitlets.Float(1).tag(sync=True)  # below 1, work is under way; 0 if it is not known how far
    stopping = traitlets.Int(0).tag(sync=True)  # after Stop: round trips to the browser before moves count again
    pause = traitlets.Int(0).tag(sync=True)  # milliseconds between steps; 0 when not playing
    help = traitlets.Unicode("").tag(sync=True)
    asleep = traitlets.Unicode("").tag(sync=True)  # what to say once the kernel has gone
    comm_id = traitlets.Unicode("").tag(sync=True)
    paintable = traitlets.Bool(False).tag(sync=True)
    on_release = traitlets.Bool(False).tag(sync=True)  # send a stroke only when it ends
