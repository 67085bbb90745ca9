"""Try a function on a problem's inputs, and keep the evidence."""

import copy
import pickle
from collections import deque
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Any

import numpy as np

from gridlib.engine.checker.arguments import Args, Function
from gridlib.engine.checker.problem import Problem
from gridlib.engine.checker.running import Run, run
from gridlib.engine.checker.verdict import brief
from gridlib.grid import Grid

# Small inputs allow any method that ends. The large one allows only the right complexity.
SMALL_LINES, SMALL_SLACK, LARGE_LINES = 250_000, 30, 50_000
MOST_STOPS = 3
# What reading an answer of the wrong form can raise.
MALFORMED = (TypeError, ValueError, LookupError, AttributeError, OverflowError)


@dataclass
class Trial:
    args: Args
    expected: Any
    run: Run  # run.value is the very object returned
    got: Any  # the same in plain lists and numbers
    fault: str | None  # what is wrong with the answer, if there is one
    changed: bool  # whether the function changed its input
    reference_lines: int

    @property
    def kind(self) -> str:
        """One of "right", "wrong", "changed", "error" and "stopped"."""
        if not self.run.finished:
            return "stopped" if self.run.stopped else "error"
        return "wrong" if self.fault else "changed" if self.changed else "right"

    @property
    def right(self) -> bool:
        return self.kind == "right"


class Evidence:
    """How one function behaves on one problem. A sign of a mistake may `attempt` further inputs."""

    def __init__(self, problem: Problem, function: Function) -> None:
        self.problem, self.function = problem, function
        self.trials: list[Trial] = []  # on the small inputs
        chance = Random(problem.name)
        randoms = [problem.random(chance) for _ in range(problem.randoms)]
        for args in [*problem.edges, *problem.traps, *randoms]:
            self.trials.append(self.attempt(args))
            if self.too_costly or sum(trial.kind == "stopped" for trial in self.trials) >= MOST_STOPS:
                break
        self.failures = [trial for trial in self.trials if not trial.right]

    @property
    def too_costly(self) -> bool:
        """Whether running the function again could take seconds."""
        return self.trials[-1].run.stopped in ("time", "memory")

    @property
    def only_slow(self) -> bool:
        """Whether every answer given was right, but some took too much work."""
        return all(trial.kind == "stopped" for trial in self.failures) and self.worst.kind == "stopped"

    @property
    def worst(self) -> Trial:
        """The first failure, or else the trial on the large input."""
        return self.failures[0] if self.failures else self.large

    @cached_property
    def large(self) -> Trial:
        args = self.problem.large()
        expected, lines = self.problem.large_known or self._reference(args)
        return self._trial(self.function, args, expected, lines, LARGE_LINES + self.problem.slack * lines)

    def attempt(self, args: Args) -> Trial:
        expected, lines = self._reference(args)
        return self._trial(self.function, args, expected, lines, SMALL_LINES + SMALL_SLACK * lines)

    def behaves_like(self, model: Function) -> bool:
        """Whether the model gives the same answer on every small input, wrong ones included."""
        if not any(trial.kind in ("wrong", "error") for trial in self.failures):
            return False
        for trial in [*self.failures, *(trial for trial in self.trials if trial.right)]:
            other = run(model, copy.deepcopy(trial.args), SMALL_LINES + SMALL_SLACK * trial.reference_lines)
            if (other.finished, type(other.error)) != (trial.run.finished, type(trial.run.error)):
                return False
            if other.finished and not _equal(plain(other.value), trial.got):
                return False
        return True

    def _reference(self, args: Args) -> tuple[Any, int]:
        return _right_answer(self.problem.reference, pickle.dumps(args))

    def _trial(self, function: Function, args: Args, expected: Any, lines: int, allowed: float) -> Trial:
        given = copy.deepcopy(args)
        result = run(function, given, int(allowed))
        got = plain(result.value)
        fault = self._fault(args, got, expected) if result.finished else None
        changed = not self.problem.may_change_input and not _equal(given, args)
        return Trial(args, expected, result, got, fault, changed, lines)

    def _fault(self, args: Args, got: Any, expected: Any) -> str | None:
        if self.problem.judge is None:
            return None if _equal(got, expected) else _difference(got, expected)
        try:
            return self.problem.judge(args, got, expected)
        except MALFORMED:
            return f"`{brief(got)}` is not of the right form. One right answer is `{brief(expected)}`."


@lru_cache(maxsize=500)
def _right_answer(reference: Function, pickled_args: bytes) -> tuple[Any, int]:
    """The answer and the lines that it took. Kept, since a learner checks one problem many times."""
    result = run(reference, pickle.loads(pickled_args), 10**9)
    if not result.finished:
        raise RuntimeError(f"The checker's own answer to {reference.__name__} failed.") from result.error
    return plain(result.value), result.lines


def plain(value: Any, depth: int = 4) -> Any:
    """Tuples, deques and arrays as lists, and NumPy's numbers as Python's, so that any of them will do."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if depth and isinstance(value, list | tuple | deque | Grid):
        return [plain(item, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        return {key: plain(item, depth - 1) for key, item in value.items()}
    return value


def _equal(one: Any, other: Any) -> bool:
    try:
        return bool(one == other)
    except Exception:  # an answer can be anything, even something that refuses to be compared
        return False


def _difference(got: Any, expected: Any) -> str:
    return f"It returned `{brief(got)}`. The right answer is `{brief(expected)}`."
