"""The way through one verdict, from top to bottom.

1. A worker process calls the learner's function on the inputs, and sends back plain values and counts of work.
2. This process holds the right answers, and decides.
3. If the answer is wrong, the failing input is shown at once. Only then is the worker given the right answers, to
   look for the cause. It can improve the words of the verdict, but it cannot change the decision.
"""

import contextlib
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from gridcourse.checker.answer_key import answer_key
from gridcourse.checker.diagnose.diagnosis import diagnose
from gridcourse.checker.explanation import Show, improved
from gridcourse.checker.report.first_verdict import borrowed, failed_on, not_attempted, passed, wrong_parameters
from gridcourse.checker.report.notebook_display import plainly
from gridcourse.checker.report.verdict import Verdict
from gridcourse.checker.run.calls import Runner
from gridcourse.checker.run.isolation import Worker, chance_kept
from gridcourse.checker.run.library_calls import handed_over, search_used
from gridcourse.checker.run.process import Desk, Lost
from gridcourse.checker.run.program import Program, names_used
from gridcourse.checker.spec.exercise import Exercise, Task
from gridcourse.checker.spec.own_exercise import OwnExercise
from gridcourse.checker.spec.subtask import Subtask
from gridcourse.checker.state_exercise import StateExercise, judge_state
from gridcourse.checker.subtasks import earned_on
from gridcourse.checker.suite import Evidence, Suite
from gridlib.errors import InputError

Find = Callable[[], Task]  # an exercise is sent to a worker as the way to find it
LOST = "The checker lost its own process ({}). That says nothing about your answer, so check it again."


class Subject(NamedTuple):
    """What a function is being judged as."""

    name: str
    suite: Callable[[], Suite]  # makes the inputs again in the worker, with their right answers
    fair: Collection[str] | None = None  # library functions that may do its whole job; None allows any


@contextlib.contextmanager
def running(program: Program, desk: Desk | None = None) -> Iterator[Runner]:
    """A worker for this program, which is gone afterwards."""
    try:
        with Runner(program, desk) as runner, chance_kept():
            yield runner
    except BaseException as error:
        _suite_of.cache_clear()  # a suite that was interrupted has lost the rest of its inputs
        if isinstance(error, KeyboardInterrupt):
            raise plainly(KeyboardInterrupt("The check was stopped. Run the cell again for a full verdict.")) from None
        if isinstance(error, Lost):
            raise plainly(RuntimeError(LOST.format(error))) from None
        raise (plainly(error) if isinstance(error, InputError) else error) from None


def judge(runner: Runner, find: Find, seed: str = "", show: Show = lambda verdict: None) -> Verdict:
    """The verdict on an exercise. Marking gives a `seed`, for inputs that `check` does not try."""
    exercise = find()
    if not runner.can_take(len(exercise.parameters)):
        return wrong_parameters(exercise)
    if isinstance(exercise, StateExercise):
        return judge_state(runner, find, show)
    if isinstance(exercise, OwnExercise):
        trusted = Program(exercise.reference)
        with Worker(can_copy=not trusted.original) as worker:  # not the student's, which must not see the answers
            key = answer_key(worker, trusted, exercise.parameters, exercise.inputs, exercise.large, seed)
        subject = Subject(exercise.name, partial(key.suite, in_a_worker=True), names_used(exercise.reference))
        return judge_answers(runner, key.suite(), subject, show)
    subject = Subject(exercise.name, partial(_suite, find, seed), fair=())
    return judge_answers(runner, subject.suite(), subject, show, find)


def subtasks_earned(
    program: Program, exercise: Exercise, seeds: Sequence[str] = ("",), desk: Desk | None = None
) -> list[Subtask]:
    """By an answer that does not pass, on the inputs of every seed. Its worker is one that no diagnosis has used."""
    with running(program, desk) as runner:
        earned = [*exercise.subtasks] if runner.can_take(len(exercise.parameters)) else []
        for seed in seeds:
            earned = earned_on(_suite(lambda: exercise, seed), runner, earned)
        return earned


def judge_answers(runner: Runner, suite: Suite, subject: Subject, show: Show, find: Find | None = None) -> Verdict:
    runner.spent = 0.0, 0
    small, larger = suite.examine(runner.fresh)
    last = [*small, *larger][-1]
    if isinstance(small[0].run.error, NotImplementedError):
        return not_attempted(subject.name)
    if subject.fair is not None and small[-1].right:
        seen = [trial.reply.library for trial in small]
        if doer := handed_over(seen, larger[0].reply.library if larger else {}, subject.fair):
            return borrowed(subject.name, doer)
        if suite.problem.own_search and (doer := search_used(seen)):
            return borrowed(subject.name, doer, "does the searching")
    if last.right:
        return passed(subject.name, len(small), len(larger))
    show(verdict := failed_on(suite.problem, last))
    # In marking, a right but slow answer earns part marks. So that too is decided here.
    only_slow = last.kind == "stopped" and Evidence(suite, runner, small, larger).only_slow  # type: ignore[arg-type]
    fatal = {last.case.packed: (last.run.stopped, last.reply.safe_lines)} if last.run.stopped and last.costly else {}
    job = partial(_diagnose, runner.program, subject.suite, find, fatal)
    return improved(replace(verdict, _only_slow=only_slow), runner, job, show)


def _diagnose(
    program: Program, make_suite: Callable[[], Suite], find: Find | None, fatal: dict[bytes, tuple[str, int]]
) -> Iterator[Verdict]:
    """In the worker. The trials are made again, since a diagnosis needs the function's own objects and frames."""
    suite, exercise = make_suite(), find and find()
    suite.fatal = fatal
    try:
        small, larger = suite.examine(program.fresh)
        if [*small, *larger][-1].right:
            return  # it does not fail every time
        for verdict in diagnose(suite, program, small, larger, exercise.mistakes if exercise else ()):
            if verdict.scene and exercise:
                verdict.scene.legend |= exercise.legend
            yield verdict
    finally:
        suite.fatal = {}


def _suite(find: Find, seed: str) -> Suite:
    exercise = find()
    assert isinstance(exercise, Exercise)
    return _suite_of(exercise, seed, threading.get_ident())


@lru_cache(maxsize=48)
def _suite_of(exercise: Exercise, seed: str, thread: int) -> Suite:
    """Kept, so that the next check of this exercise need not run the reference. Each thread has its own."""
    return Suite(exercise.afresh(seed), seed=seed) if seed else Suite(exercise)
