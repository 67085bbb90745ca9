"""What an exercise is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from gridlib.engine.checker.arguments import Function
from gridlib.engine.checker.problem import Answered, Problem
from gridlib.engine.checker.trials import Evidence


@dataclass(frozen=True)
class Mistake:
    """A misunderstanding, known by how the code behaves.

    It is named if the learner's function answers exactly as one of the wrong functions in `like` does, on
    every small case, or else if `sign` finds it in the evidence.
    """

    id: str
    advice: str
    like: Sequence[Function] = ()
    sign: Callable[[Evidence], bool] | None = None
    section: str = ""  # the heading to read again, if it is not the exercise's own


@dataclass(frozen=True, kw_only=True)
class Task(Answered):
    """What every kind of exercise has: the words that go with it."""

    title: str
    section: str  # the heading in the lesson that teaches it
    hints: Sequence[str]
    explanation: str = ""  # goes with the solution; an assignment has none, and shows no solution
    mistakes: Sequence[Mistake] = ()
    legend: dict[str, str] = field(default_factory=dict)  # for its pictures: what each role means here


@dataclass(frozen=True, kw_only=True)
class Exercise(Task, Problem):
    """A function to write, judged on its answers."""
