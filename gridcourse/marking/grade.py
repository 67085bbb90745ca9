"""`gridlib grade`: from a download to the marks, the file to upload and the feedback."""

import os
import signal
import sys
import threading
import warnings
from collections.abc import Sequence
from pathlib import Path

from gridcourse.authoring import written_answers as written
from gridcourse.checker.spec.own_exercise import CHOSEN
from gridcourse.cli import WARNING
from gridcourse.marking import reports
from gridcourse.marking.class_marking import mark_class
from gridcourse.marking.coursework import Paper, of_a_file, of_the_course
from gridcourse.marking.csv_files import one_line, value_of
from gridcourse.marking.feedback_folder import ALL_PAGES, SHEET, WRITTEN_PAGE, write_feedback
from gridcourse.marking.gradebook import Gradebook, number
from gridcourse.marking.manual_marks import flag_doubtful_marks, is_filled_in, read_into
from gridcourse.marking.notebook_marking import Rules
from gridcourse.marking.output_locks import claimed
from gridcourse.marking.roster import Roster
from gridcourse.marking.students import students_in, tell_apart
from gridcourse.marking.submissions import digest_of, record_digests, submissions_of, to_be_marked
from gridcourse.marking.work_selection import work_to_mark
from gridcourse.marking.written_questions import Question, written_questions
from gridcourse.pictures.words import counted
from gridcourse.practice import catalogue
from gridcourse.workspace.material import make_room
from gridlib.errors import InputError
from gridlib.files import write_whole


def grade(
    folder: Path,
    csv: Path,
    *,
    roster: Path | None,
    upload: Path | None,
    column: str,
    feedback: Path | None,
    by_hand: Path | None,
    answers: Path | None,
    exercises: Sequence[Path],
    points: Sequence[str],
    only: Sequence[str],
    seed: str,
    seconds: int,
    megabytes: int,
    force: bool,
) -> None:
    """Everything that can be refused is refused before any student's code runs."""
    _refuse_mixed_up_paths(folder, csv, roster, upload, feedback)
    for name in ("SIGTERM", "SIGHUP"):  # these clean up as Ctrl+C does, unless they are to be ignored
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    warnings.simplefilter("ignore")  # those about students' notebooks would break up the report
    exercises = list(dict.fromkeys(path.resolve() for path in exercises))
    os.environ[CHOSEN] = os.pathsep.join(map(str, exercises))
    students, loose = students_in(folder)
    if not any(student.files for student in students):
        raise InputError(f"{folder} holds no notebooks. Give the download, or one subfolder or notebook a student.")
    papers = [*of_the_course(), *map(of_a_file, exercises)]
    submissions = [each for student in students for each in submissions_of(student, papers)]
    papers = work_to_mark(papers, submissions, only)
    jobs = to_be_marked(submissions, papers)
    record_digests(students, jobs)
    asked = written_questions(papers, jobs)
    worth = _worth(papers, asked, points)
    # No student can know a seed that follows from the files of the whole class.
    seed = one_line(seed) or reports.earlier_seed(csv, worth) or digest_of(sorted(each.digest for each in students))
    listed = Roster(roster, column) if roster else None
    absent = listed.match(students) if listed else []
    book = Gradebook([*students, *absent], papers, asked, worth, seed)
    tell_apart(book.students)
    if listed and upload:
        if not book.out_of:
            raise InputError("No exercise with points was found. Name the work with --only or --exercises.")
        listed.choose_column(papers)
    if not by_hand and feedback and is_filled_in(book, feedback / SHEET):
        by_hand = feedback / SHEET
        print(f"Using your marks in {by_hand}.")
    if by_hand:
        read_into(book, by_hand)
    models = {name: _model_answer(paper, answers) for name, paper in book.questions.items()}
    outputs = [csv, *filter(None, [upload])]
    if feedback:
        outputs += [feedback / ALL_PAGES, *[feedback / WRITTEN_PAGE] * bool(models)]
        make_room([feedback / student.page for student in students], force)

    with claimed(outputs, [folder, *filter(None, [roster, by_hand]), *exercises], force):
        work = ", ".join(paper.path.stem for paper in papers) or "no known exercise"
        print(f"Marking {counted(len(students), 'student')} on {work}. {WARNING}", file=sys.stderr)
        mark_class(book, submissions, jobs, Rules(seconds, megabytes, seed, worth, threading.Event()))
        if by_hand:
            flag_doubtful_marks(book, by_hand)
        filled = listed.fill(book, absent) if listed and upload else []
        write_whole(csv, reports.marks_csv(book), overwrite=force)
        print(f"Wrote {csv}: {reports.counts(book)}")
        if listed and upload:
            write_whole(upload, listed.upload(filled), overwrite=force)
            scale = f"{number(book.out_of)} points here are {number(value_of(listed.possible))} there"
            print(f"Wrote {upload} for {listed.system}: {counted(len(filled), 'score')} in {listed.title!r}; {scale}.")
        if feedback:
            write_feedback(book, feedback, models, force)

    if any(worth[name] for name in book.questions if name not in book.counted):
        sheet = f"fill in {feedback / SHEET}" if feedback else f"add --feedback, fill in its {SHEET}"
        print(f"Written answers are not in the totals. To add them, {sheet}, and run again with --force.")
    if teammates := sum(student.may_be_a_teammate for student in absent):
        print(
            f"The files are named for groups. Canvas gives one member's score to the whole group, so the upload has no "
            f"row for {counted(teammates, 'other student')}. "
            "If you grade each member separately, enter their scores in Canvas."
        )
    for file in loose:
        print(one_line(f"{file.label} is no student's file, and {file.refusal or 'is not marked'}."))
    print(reports.to_teach_again(book), reports.to_look_at(book), sep="\n")


def _refuse_mixed_up_paths(
    folder: Path, csv: Path, roster: Path | None, upload: Path | None, feedback: Path | None
) -> None:
    for path in filter(None, [csv, upload]):
        if path.suffix == ".ipynb":
            raise InputError(f"{path} is named like a notebook. Name a .csv file.")
    if upload and not roster:
        raise InputError("--upload needs --roster: Canvas's gradebook export, or Moodle's grading worksheet.")
    if feedback and feedback.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{feedback} is among the submissions, and would be taken for a student. Put it elsewhere.")


def _worth(papers: list[Paper], asked: dict[Paper, Question], changes: Sequence[str]) -> dict[str, float]:
    worth = {name: catalogue.find(name).points for paper in papers for name in paper.exercises}
    worth |= {paper.written: written.POINTS for paper in asked}
    for change in changes:
        name, _, text = change.partition("=")
        if name not in worth or (value := value_of(text)) is None:
            raise InputError(f"--points is {change!r}. Give NAME=N, where NAME is one of: {', '.join(worth)}.")
        worth[name] = value
    return worth


def _model_answer(paper: Paper, clone: Path | None) -> str:
    """With its rubric, or else where to put one."""
    if paper.is_own:
        path = paper.path.with_suffix(".md")
        return path.read_text("utf-8", "replace") if path.is_file() else f"To see a rubric here, put it in {path.name}."
    if not paper.question:
        return "This question is your own, so the course has no rubric for it."
    absent = "The model answer and the rubric are in a clone of the course. Name one with --answers."
    return written.model_answer(written.answers_folder(clone, paper.path)) or absent
