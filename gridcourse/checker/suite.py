"""Try a function on a problem's inputs, and keep the evidence."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, tee
from operator import length_hint
from typing import Any, TypeAlias

from gridcourse.checker.run.calls import UNREADABLE, Order, RemoteFunction, Reply, call
from gridcourse.checker.run.line_counter import RUN, Run, meter
from gridcourse.checker.run.plain_values import TOO_LARGE
from gridcourse.checker.run.program import Program
from gridcourse.checker.run.values import MALFORMED, SIMPLE, equal, plain, size
from gridcourse.checker.spec.arguments import Args, Function
from gridcourse.checker.spec.problem import Case, Problem

Callee: TypeAlias = Function | RemoteFunction

# Lines allowed: on a small input, and beyond the exercise's own slack on the large one.
SMALL_LINES, SMALL_SLACK, LARGE_LINES = 250_000, 30, 50_000
# A slow but honest method is spared further random inputs once it has used this many lines on those of one size.
ENOUGH_LINES, LEAST_SMALL = 4_000_000, 60
# A wrong function is tried on this many small inputs, unless it is stopped on a few or they take too many lines.
EVIDENCE, MOST_STOPS, EVIDENCE_LINES = 150, 3, 1_500_000
LEAST_FAILURES = 3  # fewer could match a known mistake by chance
BAD_FORM = "That is not of the right form."


class TooCostly(Exception):
    """A sign wants to run again a function that takes seconds to stop."""


@dataclass
class Trial:
    case: Case
    run: Run  # in a diagnosis, run.value is the very object returned
    got: Any  # the same in plain lists and numbers
    fault: str | None  # None if the answer is right; else what is wrong, if there is more to say than that
    changed: bool  # whether the function changed its input
    reply: Reply

    @property
    def args(self) -> Args:
        return self.case.args

    @property
    def expected(self) -> Any:
        return self.case.expected

    @property
    def kind(self) -> str:
        """One of "right", "wrong", "changed", "error" and "stopped"."""
        if not self.run.finished:
            return "stopped" if self.run.stopped else "error"
        return "wrong" if self.fault is not None else "changed" if self.changed else "right"

    @property
    def right(self) -> bool:
        return self.kind == "right"

    @property
    def puzzle(self) -> object:
        """Equal for the quarter turns of a grid whose answer is a number, since they are one piece of evidence."""
        match self.args, self.expected:
            case (list(grid), *_), int(answer) if all(isinstance(row, str) for row in grid):
                turns = [grid := ["".join(column) for column in zip(*reversed(grid))] for _ in range(4)]
                return tuple(min(turns)), answer
        return self.case

    @property
    def costly(self) -> bool:
        """Whether running the function again could take seconds."""
        return self.run.stopped not in (None, "work") or self.fault == UNREADABLE


class Suite:
    """A problem's inputs, made as they are first wanted and then kept, on which any function can be tried."""

    def __init__(self, problem: Problem, least_lines: int = SMALL_LINES, seed: str = "") -> None:
        self.problem, self.least_lines = problem, least_lines
        self._small, self._big = problem.small_cases(seed), problem.big_cases(seed)
        self.fatal: dict[bytes, tuple[str, int]] = {}  # inputs on which to stop early: why, and after how many lines

    def small(self) -> Iterator[Case]:
        self._small, again = tee(self._small)
        return again

    def big(self) -> Iterator[Case]:
        self._big, again = tee(self._big)
        return again

    @cached_property
    def large(self) -> Case | None:
        if not self.problem.large:
            return None
        case = self.problem.case(self.problem.large())
        case.is_large = True
        return case

    def trials(
        self, fresh: Callable[[], Callee], cases: Iterable[Case], allowed: float, hasty: bool = False
    ) -> Iterator[Trial]:
        """`fresh()` gives the function for each input. Its answers are judged here, wherever it runs."""
        cases, ahead = tee(cases)
        calls: Iterator[Any]
        calls = ((fresh(), Order(case.packed, case.seed, int(allowed), case.is_large and not hasty)) for case in ahead)
        for function, order in calls:
            if isinstance(function, RemoteFunction):  # so are the rest, and they are sent in batches
                yield from map(self._judged, cases, function.runner.replies(chain([(function, order)], calls)))
            else:
                yield self._judged(next(cases), self._call(function, order, hasty))

    def trial(self, function: Callee, case: Case, allowed: float, hasty: bool = False) -> Trial:
        return next(self.trials(lambda: function, [case], allowed, hasty))

    def _call(self, function: Function, order: Order, hasty: bool) -> Reply:
        if order.packed in self.fatal:
            meter.fatal.setdefault(meter.slots[RUN] + 1, self.fatal[order.packed])
        return call(function, order, hasty)

    def _judged(self, case: Case, reply: Reply) -> Trial:
        result = reply.run
        trial = Trial(case, result, None, None, reply.changed and not self.problem.may_change_input, reply)
        if not result.finished:
            return trial
        if reply.unreadable:
            trial.fault = reply.unreadable
        elif type(reply.value) not in SIMPLE and size(reply.value, case.most_items) > case.most_items:
            result.lines += 3 * case.most_items + length_hint(reply.value)  # so that it is not asked for many more
            trial.fault = TOO_LARGE
        else:
            trial.got = plain(reply.value)
            try:
                trial.fault = self.problem.fault(case, reply.value, trial.got)
            except (*MALFORMED, MemoryError):
                trial.fault = BAD_FORM
        return trial

    def small_trial(self, fresh: Callable[[], Callee], case: Case) -> Trial:
        return self.with_more_lines(fresh, self.trial(fresh(), case, self.least_lines))

    def with_more_lines(self, fresh: Callable[[], Callee], trial: Trial) -> Trial:
        """The reference's work is measured only if the function needs more than any small input allows."""
        if trial.run.stopped == "work" and SMALL_SLACK * trial.case.lines > self.least_lines / 4:
            return self.trial(fresh(), trial.case, self.least_lines + SMALL_SLACK * trial.case.lines)
        return trial

    def examine(self, fresh: Callable[[], Callee]) -> tuple[list[Trial], list[Trial]]:
        """The trials on small inputs and on larger ones, up to the first that fails. `fresh()` copies the function.

        One copy answers all the small inputs, so that whatever survives between calls does its harm.
        """
        small, function, spent = list[Trial](), fresh(), 0
        for trial in self.trials(lambda: function, self.small(), self.least_lines):
            small.append(self.with_more_lines(lambda: function, trial))
            spent += small[-1].run.lines
            if not small[-1].right:
                return small, []
            if spent > ENOUGH_LINES and len(small) >= LEAST_SMALL and self.problem.large:
                break
        if not self.large:
            return small, []
        larger, spent = [self.trial(fresh(), self.large, LARGE_LINES + self.problem.slack * self.large.lines)], 0
        for trial in self.trials(fresh, self.big() if larger[0].right else (), ENOUGH_LINES):
            spent += trial.run.lines
            if trial.run.stopped == "work" and trial.run.lines < self._honest(trial.case, larger[0]):
                break  # it may only be slow, and its speed has been judged already
            larger.append(trial)
            if not trial.right or spent > ENOUGH_LINES:
                break
        return small, larger

    def _honest(self, case: Case, large: Trial) -> float:
        """Work that may be honest on a big input, in a function that took this trial on the large one."""
        assert self.large
        return 12 * large.run.lines + max(self.problem.slack, 10 * large.run.lines / self.large.lines) * case.lines


class Evidence:
    """How a wrong function behaves, with a fresh copy for each call. A sign of a mistake may `attempt` more inputs."""

    def __init__(self, suite: Suite, program: Program, small: list[Trial], larger: list[Trial]) -> None:
        self.suite, self.problem, self.program = suite, suite.problem, program
        self.trials = list(small)  # on the small inputs
        self.worst = [*small, *larger][-1]  # the first failure
        self.on_the_large_one = len(larger) == 1
        stops, spent = int(self.worst.kind == "stopped"), 0
        further = suite.trials(program.fresh, islice(suite.small(), len(small), None), suite.least_lines)
        while not (larger or self.too_costly or stops >= MOST_STOPS or spent > EVIDENCE_LINES):
            if (trial := next(further, None)) is None:
                break
            self.trials.append(trial := suite.with_more_lines(program.fresh, trial))
            stops, spent = stops + (trial.kind == "stopped"), spent + trial.run.lines
            if len(self.trials) > EVIDENCE and sum(not each.right for each in self.trials) >= 3 * LEAST_FAILURES:
                break
        self.failures = [trial for trial in self.trials if not trial.right]
        if larger and self.worst.kind == "wrong":
            self.worst = min([self.worst, *self._wrong_on_big_ones()], key=lambda trial: len(trial.case.packed))

    def _wrong_on_big_ones(self) -> Iterator[Trial]:
        """One of them may be small enough to read."""
        spent = 0
        for case in self.suite.big():
            if spent < EVIDENCE_LINES and len(case.packed) < len(self.worst.case.packed):
                trial = self.suite.trial(self.program.fresh(), case, EVIDENCE_LINES - spent)
                spent += trial.run.lines + EVIDENCE_LINES * trial.costly
                yield from [trial] * (trial.kind == "wrong")

    @property
    def too_costly(self) -> bool:
        return self.trials[-1].costly or self.worst.costly

    @property
    def only_slow(self) -> bool:
        """Whether every answer is right, and the work grows by degrees to where it was stopped.

        An endless loop is different: it ends quickly or never.
        """
        if self.worst.kind != "stopped" or self.worst.run.stopped in ("waiting", "crash"):
            return False
        if not self.failures:
            return self.on_the_large_one
        longest = max((trial.run.lines for trial in self.trials if trial.right), default=0)
        stopped = all(trial.kind == "stopped" for trial in self.failures)
        edges_right = all(trial.right for trial in self.trials[: len(self.problem.edges)])
        # Or it is stopped only on an input that is larger than any of the many that it finished.
        sizes = [len(trial.case.packed) for trial in self.trials if trial.right]
        is_larger = len(sizes) >= LEAST_SMALL and all(len(trial.case.packed) > max(sizes) for trial in self.failures)
        return stopped and edges_right and (longest > SMALL_LINES / 25 or is_larger)

    def attempt(self, args: Args) -> Trial:
        if self.too_costly:
            raise TooCostly
        return self.suite.small_trial(self.program.fresh, self.problem.case(args))

    def behaves_like(self, model: Function) -> bool:
        """Whether the model gives the same answer on every small input, and is wrong on several puzzles."""
        if len({trial.puzzle for trial in self.failures if trial.kind == "wrong"}) < LEAST_FAILURES:
            return False
        for trial in [*self.failures, *(trial for trial in self.trials if trial.right)]:
            try:
                if not trial.run.finished or not equal(plain(model(*trial.case.copy())), trial.got):
                    return False
            except MALFORMED:
                return False
        return True
