"""What the checker says, and how that looks in a notebook."""

import contextlib
import html
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gridcourse.checker.report.notebook_display import before_an_assert_fails
from gridcourse.pictures.layout import lay_out
from gridcourse.pictures.parts import Board
from gridcourse.pictures.roles import BLUE, GREEN, GREY, RED
from gridcourse.pictures.scene import Scene
from gridcourse.pictures.vector import svg_url
from gridlib.grid import Square

__all__ = ["Verdict"]


EDGES = {"passed": GREEN, "wrong": RED, "not attempted": GREY}


@dataclass(frozen=True)
class Failure:
    """What `watch` needs to show a failing call again."""

    packed: bytes  # its arguments
    args: tuple[Any, ...] = ()  # the same, if they hold only plain data
    which: str = "this input"
    right: str = ""  # a sentence
    board: Board | None = None  # with the right answer on it
    answer: str = ""  # the wrong one, as text
    differs: Sequence[Square] = ()  # where it was wrong


@dataclass(frozen=True, repr=False)
class Verdict:
    """True only when passed, so `assert check(...)` works. `mistake` is a short id, or None if unsure."""

    status: Literal["passed", "wrong", "not attempted"]
    message: str
    mistake: str | None = None
    scene: Scene | None = None
    line: int | None = None  # the line of the learner's cell or file to look at
    repair: str | None = None  # the whole text of that cell or file, with the smallest change found that passes
    _difference: str = field(default="", compare=False)  # that change, as `hint` shows it
    _failure: Failure | None = field(default=None, compare=False)
    _only_slow: bool = field(default=False, compare=False)  # every answer that it gave was right

    def __bool__(self) -> bool:
        if self.status != "passed":
            before_an_assert_fails(sys._getframe(1), self, self.scene)
        return self.status == "passed"

    def __repr__(self) -> str:
        return self.message

    def _repr_html_(self) -> str:
        picture = ""
        with contextlib.suppress(Exception):  # a wrong answer may be beyond drawing, and the words must still be seen
            picture = self.scene._repr_mimebundle_()["text/html"] if self.scene else ""
        return _panel(self.message, EDGES[self.status], picture)

    def interim(self, note: str) -> dict[str, str]:
        """How it looks while the check goes on. The picture is an SVG, since matplotlib takes a second to load."""
        text, picture = f"{self.message}\n\n{note}".strip(), ""
        with contextlib.suppress(Exception):
            if self.scene:
                picture = f'<img alt="{html.escape(self.scene.description)}" src="{svg_url(lay_out(self.scene))}">'
        return {"text/plain": text, "text/html": _panel(text, EDGES[self.status], picture)}


@dataclass(frozen=True, repr=False)
class Note:
    """A hint, a worked answer or a scoreboard."""

    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return _panel(self.text, BLUE)


def indented(code: str) -> str:
    """Code as a block of a message."""
    return "\n".join("    " + line for line in code.split("\n"))


def _panel(text: str, colour: str, picture: str = "") -> str:
    """Paragraphs, `code` and indented blocks. Everything is escaped first: a learner's values are in it."""
    blocks = []
    for block in html.escape(text).split("\n\n"):
        if block.startswith("    "):
            blocks.append(f'<pre style="margin: 0 0 .7em 1em">{re.sub(r"(?m)^    ", "", block)}</pre>')
        else:
            words = re.sub(r"`([^`]+)`", r"<code>\1</code>", block)
            blocks.append(f'<p style="margin: 0 0 .7em">{words}</p>')
    style = f"border-left: 5px solid {colour}; padding: .4em 0 .1em .8em"
    return f'<div class="tex2jax_ignore" style="{style}">{"".join(blocks)}{picture}</div>'
