"""Mark every notebook, several at a time, and leave no student without a mark or a reason."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed

from gridcourse.checker.report.verdict import Verdict
from gridcourse.marking.gradebook import Gradebook, Mark
from gridcourse.marking.notebook_marking import Rules, mark
from gridcourse.marking.plagiarism import is_copy
from gridcourse.marking.reports import UNTOUCHED, fates
from gridcourse.marking.students import TYPED_IN, Student
from gridcourse.marking.submissions import Submission
from gridcourse.practice import catalogue

MOST_AT_ONCE = 4
IN_A_GROUP = "No file has this id. Canvas files a group's work under one member, and gives the score to all of them."


def mark_class(book: Gradebook, submissions: Sequence[Submission], jobs: Sequence[Submission], rules: Rules) -> None:
    """`jobs` are those of the submissions that are to be marked."""
    with ThreadPoolExecutor(min(MOST_AT_ONCE, os.cpu_count() or 1)) as pool:
        try:
            futures = [pool.submit(_mark_one, job, book.exercises, rules) for job in jobs]
            for done, _ in enumerate(as_completed(futures), 1):
                bar = f"[{'#' * (30 * done // len(jobs)):<30}] {done}/{len(jobs)} notebooks"
                print(f"\r{bar}", end="\n" * (done == len(jobs)), file=sys.stderr, flush=True)
        except BaseException:
            rules.cancelled.set()
            raise
    for job, future in zip(jobs, futures):
        row = book.marks[job.student]
        for file in (file for file in job.student.files if not file.is_notebook):
            file.fate = "put beside the notebook for it to use, and not marked itself"
        for name, new in future.result().items():  # of two notebooks with one exercise, the better counts
            row[name] = max(row.get(name, new), new, key=lambda mark: mark.rank)
    for each in submissions:
        each.file.fate = _fate(each, jobs)
    for student in book.students:
        _gather_written(book, student, [each for each in jobs if each.student is student])
        _complete(book, student, [each for each in submissions if each.student is student])
    _flag_copies(book)


def _mark_one(submission: Submission, set_names: list[str], rules: Rules) -> dict[str, Mark]:
    names = [name for name in set_names if any(name in paper.exercises for paper in submission.papers)]
    if submission.damage or rules.cancelled.is_set():
        return {name: Mark.unmarked(submission.damage) for name in names}
    try:
        return mark(submission, names, rules)
    except Exception as error:  # a student's code can spoil anything that it leaves behind, and the others go on
        return {name: Mark.unmarked(f"{submission.file.label} could not be marked: {error}") for name in names}


def _gather_written(book: Gradebook, student: Student, jobs: list[Submission]) -> None:
    """If two notebooks give different answers, each is shown under the name of its file."""
    for paper, question in book.asked.items():
        found = {question.answer_of(job): job.file.label for job in jobs if paper in job.papers}
        found.pop("", None)
        texts = [f"In {label}:\n\n" * (len(found) > 1) + text for text, label in found.items()]
        book.written[student, paper.written] = "\n\n".join(texts)


def _flag_copies(book: Gradebook) -> None:
    for name in book.exercises:
        answers = {student: book.marks[student][name].fingerprint for student in book.students}
        for student, own in answers.items():
            alike = [each.name for each, other in answers.items() if is_copy(own, other) or is_copy(other, own)]
            if len(alike) > 1:
                names = "; ".join(alike[:6]) + " and others" * (len(alike) > 6)
                book.marks[student][name].looks.append(f"{len(alike)} answers are the same or nearly so: {names}.")


def _fate(submission: Submission, jobs: Sequence[Submission]) -> str:
    if submission.damage:
        return "damaged"
    if submission in jobs:
        return "marked"
    if not submission.is_worked and any(job.student is submission.student for job in jobs):
        return UNTOUCHED
    if submission.papers:
        return f"not marked: it answers {submission.papers[0].path.stem}, which is not being marked"
    return "not marked: it holds no exercise that is known"


def _complete(book: Gradebook, student: Student, hers: list[Submission]) -> None:
    row, damage = book.marks[student], [each.damage for each in hers if each.damage]
    if damage and not any(mark.is_marked for mark in row.values()):
        missing = Mark.unmarked(" ".join(damage))
    elif student.may_be_a_teammate:
        missing = Mark(Verdict("not attempted", IN_A_GROUP), is_marked=False)
    elif not student.files:
        missing = Mark.unmarked("No notebook or other file was handed in.")
    elif not row:
        missing = Mark.unmarked(" ".join(["No notebook with this exercise was handed in.", *fates(student)]))
    else:
        missing = Mark(Verdict("not attempted", "No notebook with this exercise was handed in."))
        refused = [file for file in student.files if file.refusal not in ("", TYPED_IN) and not file.is_notebook]
        student.looks += damage + [f"{file.label} {file.refusal}." for file in refused[:3]]
    book.marks[student] = {name: row.get(name, missing) for name in book.exercises} or {"": missing}
    if row and (unplaced := [each.damage for each in hers if each.damage and not each.papers]):
        book.marks[student][""] = Mark.unmarked(" ".join(unplaced))
    for paper in book.papers:  # they may be several people's, under names that only look like one student's
        if len(labels := [each.file.label for each in hers if paper in each.papers and each.is_worked]) > 1:
            some = ", ".join(labels[:3]) + ", ..." * (len(labels) > 3)
            student.looks.append(f"{len(labels)} notebooks answer {paper.path.stem}, and the best counts: {some}")
    checked = {name for each in hers for name in each.checked}
    for name in sorted(name for name in checked - set(book.exercises) if not catalogue.homes_of(name))[:3]:
        student.looks.append(f"There is no exercise called {name}. If it is yours, name its file with --exercises.")
    if student.files and any(book.points(student, name) is None for name in book.counted if name in book.questions):
        student.looks.append("The written answer has no points yet, so there is no total.")
