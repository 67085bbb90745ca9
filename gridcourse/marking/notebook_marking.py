"""Mark one notebook: one worker runs it and collects the answers, and this process judges each as `check` does."""

import tempfile
import threading
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from gridcourse.checker.judging import judge, running, subtasks_earned
from gridcourse.checker.report.verdict import Verdict
from gridcourse.checker.run.isolation import Worker
from gridcourse.checker.run.process import Desk, Limits, Lost
from gridcourse.checker.run.program import Sealed
from gridcourse.checker.spec.exercise import Exercise, Task
from gridcourse.checker.subtasks import in_words
from gridcourse.marking.gradebook import Mark
from gridcourse.marking.notebook_runner import Answer, Step, run_notebook
from gridcourse.marking.plagiarism import copied_from_the_course, fingerprint, names_the_checker
from gridcourse.marking.python_version import version_of, why_not_marked
from gridcourse.marking.students import original_path
from gridcourse.marking.submissions import Submission, names_defined, program
from gridcourse.practice import catalogue
from gridcourse.practice.passes import SWITCH
from gridcourse.workspace.cell_dependencies import names_in
from gridcourse.workspace.cell_syntax import exercises_checked, functions_defined
from gridlib.errors import InputError

MOST_RESTARTS = 5
MOST_VERSIONS = 20  # of one answer
SLOW_SHARE = 0.5  # of the points, for an answer that is right but too slow, if the exercise has no subtasks
TOO_SLOW = "Right, but too slow, so it earns half marks."
NEW_INPUTS = "It passes the check in the notebook, but not on the new inputs that marking adds."
NEWER_PYTHON = "The answer could not be run. It may need a newer Python than the one that was used for marking."
NOT_COPIED = "Not marked, since the answer uses something that cannot be copied to the checker, such as an open file."


@dataclass
class Rules:
    seconds: int
    megabytes: int
    seed: str
    worth: dict[str, float]
    cancelled: threading.Event


@dataclass
class Record:
    """What has come of running a notebook, in all its runs."""

    answers: list[Answer] = field(default_factory=list)
    errors: list[tuple[str, str]] = field(default_factory=list)  # the code, and what it raised
    stops: dict[Step, str] = field(default_factory=dict)  # the steps that killed a worker, and how
    is_finished: bool = False


def mark(submission: Submission, names: list[str], rules: Rules) -> dict[str, Mark]:
    """If a statement kills the worker, and some answer has not passed yet, a new one runs everything but that."""
    record, judged = Record(is_finished=not submission.own), {name: dict[bytes, Mark]() for name in names}
    best: dict[str, Mark | None] = dict.fromkeys(names)
    while not record.is_finished and len(record.stops) <= MOST_RESTARTS:
        with tempfile.TemporaryDirectory(prefix="gridlib-", ignore_cleanup_errors=True) as scratch:
            settings = {SWITCH: "off", "TMPDIR": scratch, "IPYTHONDIR": scratch}
            desk = Desk(_lay_out(submission, Path(scratch, "work")), settings, rules.cancelled)
            _run_once(program(submission), names, desk, rules, record)
            for name in names:
                best[name] = _best([each for each in record.answers if each.name == name], judged[name], desk, rules)
        record.is_finished |= all(each and each.verdict.status == "passed" for each in best.values())
    helpers = [file.read() for file in submission.student.files if file.path.suffix == ".py" and not file.refusal]
    if any(map(names_the_checker, [*submission.own, *(each.decode(errors="replace") for each in helpers)])):
        submission.student.looks.append("The code names gridcourse, the package that holds the checker.")
    return {name: _completed(best[name], submission, name, record) for name in names}


def _run_once(cells: list[tuple[str, bool]], names: list[str], desk: Desk, rules: Rules, record: Record) -> None:
    """Run the notebook once, and add what comes of it to the record."""
    step: Any = None
    limits = Limits(busy=rules.seconds, waiting=rules.seconds, memory=rules.megabytes * 1e6)
    try:
        with Worker(desk) as worker:
            for kind, *parts in worker.results(partial(run_notebook, cells, names, [*record.stops]), limits, retries=0):
                if kind == "step":
                    step = tuple(parts)
                elif kind == "error":
                    record.errors.append((str(parts[0]), str(parts[1])))
                else:
                    record.answers.append(Answer(*parts))
        record.is_finished = True
    except Lost as loss:
        how = {"memory": f"passed the memory limit of {rules.megabytes} MB", "crash": "killed the kernel"}.get(
            str(loss), f"timed out after {rules.seconds} s, perhaps in an endless loop"
        )
        if step is None or step in record.stops:
            raise InputError(f"its Python {how}, outside any of its statements.") from None
        first_line = cells[step[0]][0].strip().split("\n")[0]
        record.stops[step] = f"A cell {how}. It begins: {first_line[:60]}"


def _best(versions: list[Answer], judged: dict[bytes, Mark], desk: Desk, rules: Rules) -> Mark | None:
    """The best version counts. Of equals, the last that she checked. `judged` keeps the marks of earlier runs."""
    marks = []
    for answer in sorted(versions, key=lambda answer: answer.is_checked)[::-1]:
        if answer.packed not in judged and len(judged) < MOST_VERSIONS:
            judged[answer.packed] = _judged(answer, desk, rules)
        if answer.packed in judged:
            marks.append(judged[answer.packed])
            if marks[-1].verdict.status == "passed":
                break
    # A version that could not be judged might be right, so it goes before a wrong one, and a person decides.
    return max(marks, key=lambda mark: (mark.share == 1, not mark.is_marked, mark.rank), default=None)


def _judged(answer: Answer, desk: Desk, rules: Rules) -> Mark:
    """As in the notebook and then, if it passes, on new inputs."""
    if not answer.packed:
        return Mark.unmarked(NOT_COPIED)
    find, looks = partial(catalogue.find, answer.name), []
    sealed: Any = Sealed(answer.packed)
    try:
        with running(sealed, desk) as runner:
            verdict = judge(runner, find)
            if verdict.status == "passed" and (unseen := judge(runner, find, rules.seed)).status != "passed":
                verdict, looks = replace(unseen, message=f"{NEW_INPUTS}\n\n{unseen.message}"), [NEW_INPUTS]
        share, why = _share(verdict, find(), sealed, desk, rules)
    except RuntimeError as error:
        return Mark.unmarked(f"Not marked, since the checker could not run the answer: {str(error).splitlines()[-1]}")
    if verdict.mistake == "borrowed":
        looks.append("It hands its whole job to gridlib, or to the checker's own solution.")
    statements = fingerprint(answer.texts)
    looks += copied_from_the_course(find(), statements)
    verdict = replace(verdict, repair=None, _difference="", _failure=None)
    return Mark(verdict, looks=looks, fingerprint=statements, share=share, why=why)


def _share(verdict: Verdict, exercise: Task, sealed: Any, desk: Desk, rules: Rules) -> tuple[float, str]:
    """Of the exercise's points, and why. A subtask has to be earned on the notebook's inputs and on the new ones."""
    if verdict.status != "wrong" or verdict.mistake == "borrowed":
        return verdict.status == "passed", ""
    if isinstance(exercise, Exercise) and exercise.subtasks:
        earned = subtasks_earned(sealed, exercise, ["", rules.seed], desk)
        share = sum(each.points for each in earned) / exercise.points
        return share, in_words(exercise, earned, rules.worth[exercise.name])
    return (SLOW_SHARE, TOO_SLOW) if verdict._only_slow else (0, "")


def _completed(mark: Mark | None, submission: Submission, name: str, record: Record) -> Mark:
    """The mark, with what went wrong elsewhere in the notebook. If there was no answer, it says why."""
    if mark is None or (mark.is_marked and mark.verdict.status == "not attempted"):
        hers = [words for code, words in record.errors if _is_about(code, name)]
        only_empty = ("AssertionError", f"NameError: name '{name}'")  # from a test of what she has not written
        raised = [f"Its cell raised {words}." for words in hers if not words.startswith(only_empty)]
        has_cell = any(name in names_defined(source) for source, _ in submission.cells)
        absent = "The function is still empty." if has_cell else f"The notebook has no function called `{name}`."
        verdict = Verdict("wrong", raised[0]) if raised else Verdict("not attempted", absent)
        mark = Mark(verdict, looks=[] if raised else _hiding_places(submission))
    mark.file, mark.troubles = submission.file.label, list(dict.fromkeys(record.stops.values()))
    if mark.verdict.status != "passed":
        errors = [words for _, words in record.errors]
        missing = [words for words in errors if words.startswith(("ModuleNotFoundError", "FileNotFoundError"))]
        mark.looks += [f"The notebook needs something that is not here. {words}" for words in missing[:1]]
        mark.looks += mark.troubles
        notebook = submission.notebook
        outputs = str([cell.get("outputs") for cell in notebook.cells])
        showed_a_pass, message = f"Passed. `{name}`" in outputs, mark.verdict.message
        # An error in another cell matters only if it has left the answer without a name that it needs.
        causes = [words for code, words in record.errors if _is_about(code, name) or "NameError" in message]
        if not record.is_finished:
            mark = Mark.unmarked("Not marked, since the notebook had to be stopped too often.", *mark.troubles)
        elif why := why_not_marked([*causes, message], version_of(notebook), outputs, showed_a_pass):
            mark = replace(Mark.unmarked(NEWER_PYTHON), looks=[why])  # the cure is for the instructor
        elif showed_a_pass and not mark.looks:
            mark.looks.append("The notebook was saved showing a pass, which running it from the top does not give.")
    return mark


def _is_about(code: str, name: str) -> bool:
    return name in names_defined(code) or name in exercises_checked(code)


def _hiding_places(submission: Submission) -> list[str]:
    """Where an answer may be, when none was found: in another file, or in a function that nothing calls or checks."""
    exercises = {name for paper in submission.papers for name in paper.exercises}
    used = {name for source in submission.own for name in names_in(source)[1]}
    functions = [name for source in submission.own for name in functions_defined(source) if name in names_in(source)[0]]
    places = [f"`{name}`" for name in functions if name not in used | exercises]
    places += [file.label for file in submission.student.files if not (file.is_notebook or file.refusal)]
    return [f"No answer was found, but there may be one in {' or '.join(places[:3])}."] * bool(places)


def _lay_out(submission: Submission, folder: Path) -> Path:
    """A helper that Canvas has renamed gets its first name too. Returns the notebook's own folder."""
    student = submission.student
    for file in [*student.shared, *sorted(student.files, key=lambda file: file.upload)]:
        # Of two modules the later upload wins. But maze.txt and maze-1.txt may well be two mazes.
        is_taken = file.path.suffix != ".py" and any(each.path == original_path(file) for each in student.files)
        for name in [] if file.refusal else {file.path, file.path if is_taken else original_path(file)}:
            try:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(file.read())
            except (OSError, ValueError) as error:
                file.refusal = f"could not be unpacked: {getattr(error, 'strerror', error)}"
    (folder / submission.file.path.parent).mkdir(parents=True, exist_ok=True)
    return folder / submission.file.path.parent
