"""What a function is judged against: a right answer, and inputs to try."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from gridlib.engine.checker.arguments import Args, Function
from gridlib.engine.pictures.parts import Board


@dataclass(frozen=True, kw_only=True)
class Answered:
    """Something with a right answer, from which it takes its name and its parameters."""

    reference: Function  # in plain Python, since `solution` shows it

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def parameters(self) -> list[str]:
        """What the learner's function takes. Keyword-only parameters are the reference's own affair."""
        return inspect.getfullargspec(self.reference).args


@dataclass(frozen=True, kw_only=True)
class Problem(Answered):
    edges: Sequence[Args]  # the smallest and oddest inputs
    traps: Sequence[Args]  # inputs on which nearly right code fails
    random: Callable[[Random], Args]  # one small input
    large: Callable[[], Args]  # too large for the wrong complexity
    randoms: int = 40
    slack: float = 15  # on the large input, how many times the reference's work is allowed
    # If the reference is too slow for the large input: its right answer, and the lines that a good method runs.
    large_known: tuple[Any, int] | None = None
    # (args, answer, reference's answer) -> what is wrong, or None. By default the two answers must be equal.
    judge: Callable[[Args, Any, Any], str | None] | None = None
    # (args, answer) -> the input with that answer drawn on it. Without this, a verdict has no picture.
    picture: Callable[[Args, Any], Board] | None = None
    valid: Callable[..., bool] | None = None  # whether shrunken args still make a fair puzzle
    shrink: Callable[[Args], Iterable[Args]] | None = None  # slightly smaller args; guessed by default
    may_change_input: bool = False
