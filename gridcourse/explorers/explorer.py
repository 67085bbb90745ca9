"""What every explorer does: wire controls to a recorded search, and show one step of it."""

import html
import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import ipywidgets as widgets
from traitlets import TraitError

from gridcourse.explorers import controls as make
from gridcourse.explorers.canvas import Canvas
from gridcourse.explorers.frames import frame_of
from gridcourse.explorers.memory import Moment
from gridcourse.explorers.stopping import on_the_main_thread
from gridcourse.pictures import stills
from gridcourse.pictures.parts import Board
from gridcourse.pictures.scene import Scene
from gridlib.errors import InputError, pair, whole_number
from gridlib.grid import Square

__all__ = ["Explorer"]


WAKE = "To wake it, select its cell, choose Run All Above Selected Cell in the Run menu, and then run the cell."
STILL = "A still picture of an explorer."
ONE_DRAG = 0.8  # seconds; moves of one slider that follow as closely as this are undone together
# After Stop, one trip to the browser and back passes every move that was waiting in the kernel's queue. A second passes
# those that the browser was holding back, since a control sends no move until its last has been dealt with.
ROUND_TRIPS = 2
# What a Moment leaves out, beside all that belongs to a widget.
LASTING = ("_busy", "_opened", "_undone", "_now", "_last_move", "_trait", "_cross_validation")


@dataclass(frozen=True)
class Stroke:
    """A click or a drag. A drag arrives in pieces, and only its first piece is fresh."""

    brush: str
    board: int
    squares: list[Square]
    fresh: bool


class Explorer(widgets.VBox):
    """Controls and a live picture. `set` and `paint` do from Python what a hand does in the browser.

    `scene` is the picture now showing, as data, and `controls` holds the widgets by name.
    A subclass writes `_record` and `_show`, and as it needs them `_changed` and `_edit`. It need not
    think of failure, Undo or Reset, which put its attributes back as they were.
    """

    _height = 400  # of the picture, which is 800 wide
    _slow = False  # if so, controls and strokes take effect on release
    _opens_at = 1.0  # how far through the steps the first picture is
    _ends_at = 1.0  # and the picture after a stroke or a button
    _help = "Point at a square to read it."
    _keys = "Keys: Space clicks, arrows move, Shift+arrows drag, Page Down goes to the next grid."
    _has_undo = True  # and Reset, if it has a brush

    def __init__(
        self,
        controls: Mapping[str, widgets.Widget],
        brushes: Sequence[str] = (),
        buttons: Mapping[str, Callable[[], object]] | None = None,
        steps: bool = True,
    ) -> None:
        super().__init__()
        self.controls = dict(controls)
        self.error: BaseException | None = None
        self._brushes, self._buttons, self._busy = tuple(brushes), dict(buttons or {}), True
        self._buttons |= {"Undo": self._undo, "Reset": self._reset} if brushes and self._has_undo else {}
        self._undone: Moment | None = None
        self._last_move = "", 0.0
        self._canvas = Canvas(help=f"{self._help} {self._keys}", paintable=bool(brushes), on_release=self._slow)
        self._canvas.comm_id = self._canvas.model_id
        self._canvas.asleep = f"This explorer is asleep, because its kernel has restarted or stopped. {WAKE}"
        self._canvas.on_msg(lambda _, message, __: self._heard(message))
        self._step = make.slider("step", 0, 0, 0)
        self._play = widgets.ToggleButton(description="Play", layout={"width": "64px", "flex": "none"})
        for name, control in controls.items():
            if self._slow and control.has_trait("continuous_update"):
                control.continuous_update = False
            if isinstance(control, widgets.SelectionSlider):
                control.add_class("gridlib-listed")
            control.observe(lambda _, name=name: self._moved_control(name), "value")
        tools, transport = self._tools(), self._transport() if steps else []
        rows = [tools, transport] if len(self._brushes) > 1 or len(tools) > 2 else [[*transport, *tools]]
        self.children = [*(make.row(*row) for row in [[*controls.values()], *rows] if row), self._canvas]
        self.add_class("gridlib-explorer")
        self._step.max = self._record()
        self._step.value = round(self._step.max * self._opens_at)
        self._draw()
        self._step.observe(lambda _: self._update(None), "value")
        self._canvas.progress, self._canvas.error = 1, _words(self.error)
        self._busy = False
        self._opened = self._now = self._moment()

    def set(self, **values: Any) -> None:
        """Move controls, in the order given: `set(size=30, step=5)`."""
        for name, value in values.items():
            if name not in self.controls:
                raise InputError(f"There is no control {name!r}; this explorer has {', '.join(self.controls)}.")
            control = self.controls[name]
            if isinstance(control, widgets.IntSlider):
                value = whole_number(value, name, control.min, control.max)
            self._last_move = "", 0.0
            self.error, self._canvas.stopping = None, 0
            try:
                control.value = value
            except TraitError:
                options = getattr(control, "_options_values", (False, True))
                raise InputError(f"{name} is {value!r}; it must be one of {list(options)}.") from None
            self._raise_any_error()

    def paint(self, squares: Iterable[Square], brush: str | None = None, board: int = 0) -> None:
        """Drag through these squares with a brush, by default the chosen one."""
        if not self._brushes or brush not in (None, *self._brushes):
            raise InputError(f"There is no brush {brush!r}; this explorer has {list(self._brushes)}.")
        on = self.scene.boards[whole_number(board, "board", 0, len(self.scene.boards) - 1)]
        path = [pair(square, "A square") for square in squares]
        for r, c in path:
            whole_number(r, "The row", 0, on.height - 1)
            whole_number(c, "The column", 0, on.width - 1)
        self._canvas.stopping = 0
        self._stroke(board, path, True, brush)
        self._raise_any_error()

    def press(self, button: str) -> None:
        """Press one of the explorer's own buttons, by its label."""
        if button not in self._buttons:
            raise InputError(f"There is no button {button!r}; this explorer has {list(self._buttons)}.")
        self._canvas.stopping = 0
        self._pressed(button)
        self._raise_any_error()

    def _record(self) -> int:
        """Run the search on the puzzle as it stands, keep what `_show` needs, and return the last step."""
        return 0

    def _show(self, step: int) -> Scene:
        """The picture at one step. Its description is the caption."""
        raise NotImplementedError

    def _changed(self, name: str) -> None:
        """The named control has moved. `_record` follows."""

    def _edit(self, stroke: Stroke) -> None:
        """Change the puzzle. `_record` follows."""

    def _tip(self, board: Board, square: Square) -> str:
        """What to say of a square that is pointed at."""
        return board.tips.get(square, "")

    def _value(self, name: str) -> Any:
        return self.controls[name].value

    def _working(self, fraction: float = 0) -> None:
        """Say how far a slow `_record` has got. With 0 or 1, or no call at all, the bar shows only that it is busy."""
        self._canvas.progress = fraction if fraction < 1 else 0

    def _tools(self) -> list[widgets.Widget]:
        tools = []
        if len(self._brushes) > 1:
            style = {"description_width": "initial"}
            self.controls["brush"] = widgets.ToggleButtons(options=self._brushes, description="brush", style=style)
            tools.append(self.controls["brush"])
        for label in self._buttons:
            tools.append(make.button(label))
            tools[-1].on_click(lambda _, label=label: self._pressed(label))
        return tools

    def _transport(self) -> list[widgets.Widget]:
        back, forward = make.button("Back"), make.button("Next")
        back.on_click(lambda _: self._advance(-1))
        forward.on_click(lambda _: self._advance(1))
        self._play.observe(lambda _: self._play_or_pause(), "value")
        self._step.layout = {"flex": "1", "width": "auto"}
        self._step.add_class("gridlib-step")
        self.controls["step"] = self._step
        return [self._play, back, forward, self._step]

    def _advance(self, steps: int) -> None:
        self._step.value += steps  # the slider stops at its ends

    def _play_or_pause(self) -> None:
        playing = self._play.value
        if playing and self._step.value == self._step.max:
            self._step.value = 0
        self._play.description = "Pause" if playing else "Play"
        self._canvas.pause = playing * max(20, min(600, 12_000 // (self._step.max + 1)))

    def _heard(self, message: dict[str, Any]) -> None:
        if message["kind"] == "stroke":
            try:
                self._stroke(message["board"], [(r, c) for r, c in message["squares"]], message["fresh"])
            finally:
                self._canvas.send({"kind": "ready"})
        elif message["kind"] == "point":  # tips are sent one at a time: all of them would triple a frame
            tips = [self._tip(board, tuple(message["square"])) for board in self.scene.boards[message["board"] :][:1]]
            self._canvas.send({"kind": "tip", "about": message["about"], "words": tips[0] if tips else ""})
        elif message["kind"] == "typed":
            for control in self.controls.values():
                if isinstance(control, widgets.SelectionSlider) and control.description == message["label"]:
                    control.index = make.nearest(control, message["text"])
        elif message["kind"] == "ping":
            self._canvas.send({"kind": "pong"})
        elif message["kind"] == "stopping":
            self._canvas.stopping = min(self._canvas.stopping, message["left"])
        elif self._play.value and message["after"] == self._step.value:  # two views of one explorer both ask
            self._advance(1)
            self._play.value = self._step.value < self._step.max

    def _stroke(self, board: int, squares: list[Square], fresh: bool, brush: str | None = None) -> None:
        brush = brush or (self._value("brush") if "brush" in self.controls else self._brushes[0])
        # The browser may have been drawing on a picture that has changed since.
        board = min(board, len(self.scene.boards) - 1)
        shown = self.scene.boards[board:][:1]
        squares = [(r, c) for on in shown for r, c in squares if r < on.height and c < on.width]
        if squares and (fresh or not isinstance(self.error, KeyboardInterrupt)):
            self._update(lambda: self._edit(Stroke(brush, board, squares, fresh)), self._ends_at, continues=not fresh)

    def _moved_control(self, name: str) -> None:
        if not self._busy:
            last, when = self._last_move
            self._update(lambda: self._changed(name), continues=last == name and time.monotonic() - when < ONE_DRAG)
            self._last_move = name, time.monotonic()

    def _pressed(self, button: str) -> None:
        self._update(self._buttons[button], None if button == "Undo" else self._ends_at)

    def _undo(self) -> None:
        self._restore(self._undone or self._now)

    def _reset(self) -> None:
        self._restore(self._opened)
        if "brush" in self.controls:
            self.controls["brush"].index = 0

    def _update(self, change: Callable[[], object] | None, to: float | None = None, continues: bool = False) -> None:
        """Make a change, record again and redraw, or else put everything back. With no change, only the step has moved.

        Controls that move on the way cause no second update.
        """

        def work() -> None:
            before = self._now
            try:
                self.error = None
                if change:
                    self._working()
                    was_at_the_end = self._step.value == self._step.max
                    change()
                    if change != self._undo:
                        self._step.max = self._record()
                        if to is not None or was_at_the_end:
                            self._step.value = round(self._step.max * (1 if to is None else to))
                self._draw()
                self._now = self._moment()
                self._undone = before if change and not continues else self._undone
                words = _words(self.error)
            except (Exception, KeyboardInterrupt) as error:  # JupyterLab would hide it in its log console
                self._restore(before)
                self._canvas.frame, self._play.value = self._frame, False
                self.error, words = error, f"{_words(error)}\nThe explorer is as it was before."
                self._canvas.stopping = ROUND_TRIPS * isinstance(error, KeyboardInterrupt)
            self._canvas.progress, self._canvas.error = 1, words

        if not self._busy:
            self._busy = True
            try:
                # A move made during a search that has since been stopped is taken back, not carried out.
                on_the_main_thread(self._now.restore_controls if self._canvas.stopping else work)
            finally:
                self._busy = False

    def _moment(self) -> Moment:
        own = {name: value for name, value in vars(self).items() if not hasattr(widgets.VBox, name)}
        own = {name: value for name, value in own.items() if not name.startswith(LASTING) and name != "controls"}
        return Moment(own, [control for name, control in self.controls.items() if name != "brush"])

    def _restore(self, moment: Moment) -> None:
        attributes = moment.attributes()
        for name in vars(self).keys() - attributes.keys():
            if not hasattr(widgets.VBox, name) and not callable(getattr(type(self), name, callable)):
                delattr(self, name)  # it still had its class's value then
        self.__dict__.update(attributes)
        moment.restore_controls()

    def _draw(self) -> None:
        self.scene = self._show(self._step.value)
        frame = frame_of(self.scene, self._height) | {"step": self._step.value}
        self._frame = self._canvas.frame = json.dumps(frame, separators=(",", ":"), default=float, check_circular=False)

    def _still_html(self, picture: str) -> str:
        return picture

    def _raise_any_error(self) -> None:
        if self.error:
            raise self.error

    def __repr__(self) -> str:
        return f"Explorer. {self.scene.description}"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live view, and a still picture to stand in for it wherever no kernel is running."""
        still = stills.mimebundle(self.scene, self._height)
        still["text/html"] = self._still_html(still["text/html"])
        still["text/html"] += f"<p>{html.escape(self.scene.description)}</p><p><em>{STILL} {WAKE}</em></p>"
        return still | super()._repr_mimebundle_(**options) | {"text/plain": repr(self)}


def _words(error: BaseException | None) -> str:
    """An error in the reader's own code comes with a note that places it."""
    if error is None or isinstance(error, KeyboardInterrupt):
        return "Stopped." if error else ""
    return "\n".join(getattr(error, "__notes__", [])) or f"{type(error).__name__}: {error}"
