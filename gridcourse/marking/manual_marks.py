"""The sheet in which an instructor marks written answers, and overrules any other mark.

Each row has the digest of the files that it was made for, so a mark is never given to work that came later.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from gridcourse.marking.csv_files import Sheet, as_text, csv_bytes, id_of, key, read_sheet, value_of
from gridcourse.marking.gradebook import Gradebook, HandMark, number
from gridcourse.marking.students import Student, same_letters
from gridlib.errors import InputError

COLUMNS = ["student", "id", "exercise", "points", "out_of", "comment", "digest"]
NO_NOTEBOOK = "no notebook"  # stands for the digest of files that could not be marked
NOT_TEXT = r"[\udc80-\udcff]"  # how `read_sheet` keeps bytes that are not UTF-8


def blank_sheet(book: Gradebook) -> bytes:
    return csv_bytes([COLUMNS, *(_blank_row(book, student, name) for student, name in _awaiting(book))])


def extended_sheet(book: Gradebook, path: Path) -> tuple[bytes, int] | None:
    """An earlier run's sheet with rows added for new work, and how many. None if the sheet is about other work."""
    sheet = _earlier_sheet(path)
    if not sheet or not (rows := _rows_about_this_work(book, sheet)):
        return None
    present = {(student, name) for student, name, digest, _ in rows if digest in ("", student.digest)}
    added = [dict(zip(COLUMNS, _blank_row(book, *each))) for each in _awaiting(book) if each not in present]
    sheet.rows[0] += [column for column in COLUMNS if column not in sheet.header]
    sheet.rows += [[as_text(row.get(column, "")) for column in sheet.header] for row in added]
    return sheet.to_bytes(), len(added)


def is_filled_in(book: Gradebook, path: Path) -> bool:
    """Whether an earlier run's sheet is there, with points or a comment for this work of these students."""
    sheet = _earlier_sheet(path)
    return sheet is not None and any(
        sheet.cell(row, "points") or sheet.cell(row, "comment") for *_, row in _rows_about_this_work(book, sheet)
    )


def read_into(book: Gradebook, path: Path) -> None:
    sheet, names = _read(path), {key(name): name for name in book.worth}
    for line, (row, digest) in enumerate(_with_digests(book, sheet), sheet.first_line + 1):
        what, text, comment = (sheet.cell(row, column) for column in ("exercise", "points", "comment"))
        if not (text or comment or (what and _named(book, sheet, row))):
            continue
        where, name, points = f"{path}, row {line}", names.get(key(what)), value_of(text)
        student = _student_of(book, sheet, row, where)
        if name is None:
            raise InputError(f"{where}: {what!r} is not being marked. These are: {', '.join(book.worth)}.")
        if text and (points is None or points > book.worth[name]):
            raise InputError(f"{where}: the points are {text!r}. Give a number from 0 to {number(book.worth[name])}.")
        book.in_the_sheet.add(name)
        if digest not in ("", student.digest):
            book.outdated |= {(student, name): where} if text else {}
        elif (earlier := book.hand_mark(student, name).points) is None:
            book.by_hand[student, name] = HandMark(points, comment, "" if digest else where)
        elif points not in (None, earlier):
            raise InputError(f"{where}: an earlier row gives {student.name} other points for {name}. Keep one.")


def flag_doubtful_marks(book: Gradebook, path: Path) -> None:
    """After the marking: marks by hand that were set aside, and those that may be meant for other files."""
    for (student, name), where in book.outdated.items():
        if book.hand_mark(student, name).points is None:
            student.looks.append(
                f"{where} marks {name} in files that have since been replaced, so that mark is not used. "
                f"To give it to the new files, change its digest to {student.digest}."
            )
    for (student, name), given in book.by_hand.items():
        if not given.doubtful_row or given.points in (None, earned := book.earned(student, name)):
            continue
        if earned is None:  # The same words for everyone, so that the run says them once.
            student.looks.append(
                f"The marks in {path} have no digest, so they may be for work that has since been handed in again. "
                "Check that they are not. Then add a column `digest`, and copy each student's from the file of marks."
            )
        else:
            student.looks.append(
                f"{given.doubtful_row} gives {number(given.points)} for {name}, but this notebook earns "
                f"{number(earned)}. If you marked these very files, put {student.digest} in a column `digest`. "
                "If not, delete the row."
            )


def _read(path: Path) -> Sheet:
    wanted = "a CSV file with the columns student, exercise and points"
    return read_sheet(path, lambda header: {"student", "exercise", "points"} <= set(header), wanted)


def _earlier_sheet(path: Path) -> Sheet | None:
    try:
        return _read(path) if path.is_file() else None
    except InputError:
        return None


def _with_digests(book: Gradebook, sheet: Sheet) -> Iterator[tuple[list[str], str]]:
    """Each row, with the digest of the files that it is about. That is empty if the sheet does not tell.

    A row that the instructor added is about the same files as the nearest of this student's rows above it.

    A sheet with no digests tells one thing. A run writes a row for an exercise, with `out_of`, only if it cannot mark
    it. So if a student's rows begin with one for each exercise, there was no notebook, and one that is here now is new.
    """
    rows = [(tuple(_named(book, sheet, row)), row) for row in sheet.rows[1:]]
    listed = defaultdict(list)
    for who, row in rows:
        listed[who].append(sheet.cell(row, "exercise") if sheet.cell(row, "out_of") else "")
    digests = {
        who: NO_NOTEBOOK
        for who, names in listed.items()
        if names[: len(book.exercises)] == book.exercises and any(student.has_notebook for student in who)
    }
    for who, row in rows:
        digests[who] = sheet.cell(row, "digest") or digests.get(who, "")
        yield row, digests[who]


def _rows_about_this_work(book: Gradebook, sheet: Sheet) -> list[tuple[Student, str, str, list[str]]]:
    """For each: the student, the exercise or question, the digest, and the row itself."""
    names = {key(name): name for name in book.worth}
    return [
        (student, name, digest, row)
        for row, digest in _with_digests(book, sheet)
        if (name := names.get(key(sheet.cell(row, "exercise"))))
        for student in _named(book, sheet, row)
    ]


def _awaiting(book: Gradebook) -> list[tuple[Student, str]]:
    """Each written answer, and each exercise that could not be marked."""
    students = [student for student in book.students if not student.may_be_a_teammate]
    return [(student, name) for student in students for name in book.worth if book.earned(student, name) is None]


def _blank_row(book: Gradebook, student: Student, name: str) -> list[str]:
    return [student.name, student.id, name, "", number(book.worth[name]), "", student.digest]


def _named(book: Gradebook, sheet: Sheet, row: list[str]) -> list[Student]:
    """Whom the row may be about: by the id if it has one, and then by the name."""
    who, id = key(sheet.cell(row, "student")), id_of(sheet.cell(row, "id"))
    by_id = [student for student in book.students if id and key(student.id) == id]
    return [student for student in by_id or book.students if who in student.names] or by_id


def _student_of(book: Gradebook, sheet: Sheet, row: list[str], where: str) -> Student:
    who, id, found = sheet.cell(row, "student"), sheet.cell(row, "id"), _named(book, sheet, row)
    if re.search(NOT_TEXT, sheet.cell(row, "comment") + who * (not found)):
        raise InputError(f"{where}: its accents are in an older encoding. Save the sheet as CSV UTF-8.")
    if len(found) != 1:
        raise InputError(f"{where}: {'several students are' if found else 'no student is'} called {who or id!r}.")
    (student,) = found
    if id and student.id and id_of(id) != key(student.id):
        raise InputError(f"{where}: the id is {id}, but that of {who} is {student.id}. Correct one of them.")
    is_anothers = any(key(who) in other.names for other in book.students)
    is_respelt = not is_anothers and any(same_letters(who, name) for name in student.names)
    if who and key(who) not in student.names and not is_respelt:
        raise InputError(f"{where}: the name is {who!r}, but the id {id} is {student.name}. Correct one of them.")
    return student
