"""What an exercise is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias

from gridlib.draw.scene import Board

if TYPE_CHECKING:
    from gridlib.practice.trials import Evidence

__all__: list[str] = []

Args: TypeAlias = tuple[Any, ...]
Function: TypeAlias = Callable[..., Any]


@dataclass(frozen=True)
class Mistake:
    """A misunderstanding, known by how the code behaves.

    It is named if the learner's function answers exactly as one of the wrong functions in `like` does, on
    every small case, or else if `sign` finds it in the evidence.
    """

    id: str
    advice: str
    like: Sequence[Function] = ()
    sign: Callable[["Evidence"], bool] | None = None
    section: str = ""  # the heading to read again, if it is not the exercise's own


@dataclass(frozen=True, kw_only=True)
class Task:
    """What every kind of exercise has. Its name and its parameters are those of `reference`."""

    reference: Function  # a right answer in plain Python, which `solution` shows
    title: str
    section: str  # the heading in the lesson that teaches it
    hints: Sequence[str]
    explanation: str = ""  # goes with the solution; an assignment has none, and shows no solution
    mistakes: Sequence[Mistake] = ()
    legend: dict[str, str] = field(default_factory=dict)  # for its pictures: what each role means here

    @property
    def name(self) -> str:
        return self.reference.__name__


@dataclass(frozen=True, kw_only=True)
class Exercise(Task):
    """A function to write, judged on its answers."""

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
    # (args, answer) -> the input with that answer drawn on it. By default it is guessed from their types.
    picture: Callable[[Args, Any], Board] | None = None
    valid: Callable[..., bool] | None = None  # whether shrunken args still make a fair puzzle
    shrink: Callable[[Args], Iterable[Args]] | None = None  # slightly smaller args; guessed by default
    may_change_input: bool = False
