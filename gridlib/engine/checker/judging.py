"""From evidence to a verdict: the diagnosis first, then the smallest input that shows it."""

import linecache
import sysconfig
import traceback
from collections.abc import Sequence
from pathlib import Path

from gridlib.engine.checker.arguments import Function, is_grid
from gridlib.engine.checker.common_mistakes import ALWAYS
from gridlib.engine.checker.comparison import LARGEST, comparison
from gridlib.engine.checker.exercise import Exercise, Mistake
from gridlib.engine.checker.running import MOST_PRINTED, Run
from gridlib.engine.checker.shrinking import smallest_failure
from gridlib.engine.checker.trials import MALFORMED, Evidence, Trial
from gridlib.engine.checker.verdict import Verdict, brief, indented
from gridlib.engine.pictures.words import counted

NOT_THE_LEARNERS = (str(Path(__file__).parents[2]), *map(sysconfig.get_path, ("stdlib", "purelib")))
STOPS = {
    "work": "It was still running after far more work than this input needs, so it was stopped.",
    "time": "It was still running, or waiting for something, after several seconds, so it was stopped.",
    "memory": "It filled hundreds of megabytes of memory, so it was stopped. Something grows without end.",
}


def judge(exercise: Exercise, function: Function) -> Verdict:
    evidence = Evidence(exercise, function)
    if all(isinstance(trial.run.error, NotImplementedError) for trial in evidence.trials):
        return not_attempted(exercise.name)
    if evidence.worst.right:
        tried = (
            f"{counted(len(exercise.edges), 'edge case')}, {counted(len(exercise.traps), 'input')} made to catch "
            f"near misses, {counted(exercise.randoms, 'random input')} and a large one"
        )
        return Verdict("passed", f"Passed. `{exercise.name}` was right on {tried}.")
    mistake = _diagnosis(evidence, exercise.mistakes)
    trial = smallest_failure(evidence)
    paragraphs = [f"Not yet. {mistake.advice}" if mistake else "Not yet.", *_account(evidence, trial)]
    return Verdict("wrong", "\n\n".join(paragraphs), mistake.id if mistake else None, comparison(exercise, trial))


def not_attempted(name: str) -> Verdict:
    words = f'Not attempted yet. Write `{name}` and run this cell again. If you are stuck, try `hint("{name}")`.'
    return Verdict("not attempted", words)


def what_happened(run: Run) -> list[str]:
    """Why a call gave no answer. An exception is placed at the learner's own line."""
    if run.stopped or run.error is None:
        return [STOPS[run.stopped or "work"]]
    raised = "It raised `" + f"{type(run.error).__name__}: {run.error}"[:300].replace("`", "'") + "`"
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(run.error.__traceback__)]
    own = [(code, line) for code, line in places if not code.co_filename.startswith(NOT_THE_LEARNERS)]
    if not own:
        return [raised + "."]
    code, line = own[-1]
    text = linecache.getline(code.co_filename, line).strip()
    where = f"{raised} at line {line}, in `{code.co_name}`"
    return [where + ":", indented(text)] if text else [where + "."]


def _diagnosis(evidence: Evidence, own: Sequence[Mistake]) -> Mistake | None:
    if evidence.too_costly:
        return None
    mistakes = [*own, *ALWAYS]
    # To match a wrong function answer for answer is stronger proof than any sign.
    for mistake in mistakes:
        if any(map(evidence.behaves_like, mistake.like)):
            return mistake
    for mistake in mistakes:
        try:
            if mistake.sign and mistake.sign(evidence):
                return mistake
        except MALFORMED:
            continue  # the answers are not even of the form that this sign reads
    return None


def _account(evidence: Evidence, trial: Trial) -> list[str]:
    if evidence.failures:
        lead = f"Your function failed on {len(evidence.failures)} of {counted(len(evidence.trials), 'small input')}."
        paragraphs = [f"{lead} This is the smallest failing input that the checker could find:"]
    else:
        paragraphs = [f"Your function was right on {len(evidence.trials)} small inputs, but not on a large one:"]
    names = evidence.problem.parameters
    paragraphs.append(indented("\n".join(f"{name} = {_quoted(v)}" for name, v in zip(names, trial.args))))
    if not trial.run.finished:
        paragraphs += what_happened(trial.run)
    else:
        paragraphs.append(trial.fault or "The answer is right, but the input was not the same afterwards.")
    if printed := trial.run.printed.strip("\n"):
        cut = " ... (cut short)" * (len(trial.run.printed) > MOST_PRINTED)
        lines = printed.split("\n")
        paragraphs += ["It printed:", indented("\n".join(lines[:8]) + (cut or " ..." * (len(lines) > 8)))]
    return paragraphs


def _quoted(value: object) -> str:
    if len(repr(value)) > LARGEST / 4 and isinstance(value, list) and is_grid(value):
        return f"{counted(len(value), 'row')} of {len(value[0]):,} squares"
    return brief(value, LARGEST // 4)
