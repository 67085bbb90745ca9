"""`gridlib grade`: mark a class, write the marks, and say what to teach again."""

import csv as csv_module
import io
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from gridlib.cli.command import WARNING
from gridlib.cli.examiner import BEST_FIRST
from gridlib.cli.marking import KernelLost, Limits, Mark, mark
from gridlib.cli.material import make_room, starting_with, title_of
from gridlib.cli.submissions import Submission, course, exercise_names, students_in
from gridlib.engine.pictures.words import counted
from gridlib.errors import InputError
from gridlib.files import write_whole
from gridlib.lessons import catalogue

Marks = dict[str, dict[str, Mark]]  # student: exercise: mark

MOST_KERNELS, LONGEST_NOTE = 4, 600


def grade(folder: Path, csv: Path, seconds: int, megabytes: int, only: Sequence[str], force: bool) -> None:
    students = students_in(folder)
    handed_in = {original for each in students.values() for submission in each for original in submission.originals}
    set_work = starting_with(only, list(course())) if only else sorted(handed_in)
    if csv.suffix == ".ipynb":
        raise InputError(f"{csv} is named like a notebook. Name a .csv file.")
    make_room([csv], force)
    print(f"Marking {counted(len(students), 'student')}. {WARNING}", file=sys.stderr)
    marks = _mark_all(students, set_work, Limits(seconds, megabytes, threading.Event()))
    writer = csv_module.writer(text := io.StringIO())
    writer.writerow(["student", "exercise", "status", "mistake", "note"])
    for student, row in marks.items():
        writer.writerows(map(_as_text, [student, name, *each]) for name, each in row.items())
    write_whole(csv, text.getvalue().encode("utf-8-sig", "replace"))  # with a byte-order mark, Excel reads the accents
    statuses = [each.status for row in marks.values() for each in row.values()]
    print(f"Wrote {csv}: " + ", ".join(f"{statuses.count(status)} {status}" for status in BEST_FIRST) + ".")
    print(_to_teach_again(marks))


def _mark_all(students: dict[str, list[Submission]], set_work: list[Path], limits: Limits) -> Marks:
    names = [name for original in set_work for name in exercise_names(original)]
    marks: Marks = {student: {} for student in students}
    jobs = [each for submissions in students.values() for each in submissions if set(each.originals) & set(set_work)]
    with ThreadPoolExecutor(min(MOST_KERNELS, os.cpu_count() or 1)) as pool:
        futures = [pool.submit(_mark_one, job, names, limits) for job in jobs]
        try:
            for done, _ in enumerate(as_completed(futures), 1):
                bar = f"[{'#' * (30 * done // len(jobs)):<30}] {done}/{len(jobs)} notebooks"
                print(f"\r{bar}", end="\n" * (done == len(jobs)), file=sys.stderr, flush=True)
        except KeyboardInterrupt:
            limits.cancelled.set()
            raise
    for job, future in zip(jobs, futures):
        row = marks[job.student]
        for name, each in future.result().items():  # of two notebooks with one exercise, the better counts
            row[name] = min(row.get(name, each), each, key=lambda m: BEST_FIRST.index(m.status))
    for student, submissions in students.items():
        damage = " ".join(each.damage for each in submissions if each.damage and not each.originals)
        missing = Mark("not attempted", "", damage or "No notebook with this exercise was handed in.")
        marks[student] = {name: marks[student].get(name, missing) for name in names} or {"": missing}
        if damage and missing not in marks[student].values():
            marks[student][""] = missing
    return marks


def _mark_one(submission: Submission, names: list[str], limits: Limits) -> dict[str, Mark]:
    names = [name for original in submission.originals for name in exercise_names(original) if name in names]
    if submission.damage:
        return dict.fromkeys(names, Mark("not attempted", "", submission.damage))
    for _ in range(2):  # kernels that start together now and then pick the same port
        try:
            return mark(submission, names, limits)
        except (KernelLost, RuntimeError, OSError, ValueError) as error:
            trouble = error
    return dict.fromkeys(names, Mark("not attempted", "", f"Not marked, since its kernel failed: {trouble}"))


def _as_text(value: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    value = value if len(value) <= LONGEST_NOTE else value[:LONGEST_NOTE] + " ..."
    return "'" + value if value.lstrip().startswith(("=", "+", "-", "@")) else value


def _to_teach_again(marks: Marks) -> str:
    made: dict[tuple[str, str], set[str]] = defaultdict(set)
    for student, row in marks.items():
        for name, each in row.items():
            if each.mistake:
                made[each.mistake, name].add(student)
    lines = ["Commonest mistakes:" if made else "No named mistake was found."]
    for (mistake, name), students in sorted(made.items(), key=lambda item: (-len(item[1]), item[0]))[:8]:
        exercise = catalogue.find(name)
        section = next((m.section for m in exercise.mistakes if m.id == mistake), "") or exercise.section
        # An assignment's exercises name the lesson themselves.
        homes = [title_of(course()[path]) for path in course() if name in exercise_names(path)]
        where = section if homes[0].startswith("Assignment") else f"{homes[0]}: {section}"
        lines.append(f"  {mistake} in {name}: {counted(len(students), 'student')}. Teach again: lesson {where}")
    return "\n".join(lines)
