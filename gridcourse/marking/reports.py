"""The marks as CSV, and what the run ends by saying."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from importlib.metadata import version
from pathlib import Path

from gridcourse.marking.archives import File
from gridcourse.marking.csv_files import csv_bytes, one_line, read_sheet
from gridcourse.marking.gradebook import Gradebook, Mark, number
from gridcourse.marking.students import Student
from gridcourse.pictures.words import counted
from gridcourse.practice import catalogue
from gridlib.errors import InputError

COLUMNS = "student exercise status mistake note points out_of total total_out_of line look id late files"
COLUMNS += " digest file_digests seed release"  # what an appeal needs
LONGEST_NOTE, MOST_LISTED = 600, 12
UNTOUCHED = "as it was handed out"  # the fate of a notebook that only came along with the work


def marks_csv(book: Gradebook) -> bytes:
    run = [book.seed, version("gridlib")]
    return csv_bytes([COLUMNS.split(), *([*row, *run] for student in book.students for row in _rows(book, student))])


def earlier_seed(path: Path, exercises: Collection[str]) -> str:
    """The seed in the marks of an earlier run on this work, if there are any."""
    try:
        sheet = read_sheet(path, lambda header: "seed" in header, "a file of marks") if path.is_file() else None
    except InputError:  # such as the marks of a release that kept no seed
        return ""
    rows = [row for row in sheet.rows[1:] if sheet.cell(row, "exercise") in exercises] if sheet else []
    seed = sheet.cell(rows[0], "seed") if sheet and rows else ""
    return seed[1:] if seed[:2] in ("'-", "'=", "'+", "'@") else seed


def fates(student: Student) -> list[str]:
    """What became of each of her files. Of very many, the notebooks and the refused ones are named."""
    files = [file for file in student.files if file.fate != UNTOUCHED]
    files.sort(key=lambda file: (file.fate != "marked", not file.refusal, not file.is_notebook))
    more = [f"And {counted(len(files) - MOST_LISTED, 'other file')}."] * (len(files) > MOST_LISTED)
    if untouched := len(student.files) - len(files):
        more.append(f"Passed over: {counted(untouched, 'notebook')} in which no cell was changed.")
    return [f"{file.label} {_fate(file)}." for file in files[:MOST_LISTED]] + more


def _fate(file: File) -> str:
    return file.refusal or (f"was {file.fate}" if file.fate else "is not a notebook, so it is not marked")


def _rows(book: Gradebook, student: Student) -> Iterator[list[str]]:
    totals = [number(book.total(student)), number(book.out_of)]
    used = [file for file in student.files if file.fate == "marked" or (file.fate and file.path.suffix == ".py")]
    digests = "; ".join(f"{file.label} {file.digest}" for file in used)
    hers = [student.id, "late" * student.late, " ".join(fates(student)), student.digest, digests]
    for name in dict.fromkeys([*book.marks[student], *book.counted]):
        (given, comment, _), mark = book.hand_mark(student, name), book.marks[student].get(name)
        notes = ["The points were given by hand."] * (given is not None) + [comment]
        status, mistake, line, looks = "not marked", "", "", student.looks
        if mark:
            status, mistake, line = mark.status, mark.verdict.mistake or "", str(mark.verdict.line or "")
            notes += [*(each.split("\n")[0] for each in mark.remarks), _words(mark)]
            looks = [*mark.looks, *looks]
        if status == "not marked" and given is not None:
            status = "marked"
        note = one_line(" ".join(notes))
        note = note if len(note) <= LONGEST_NOTE else note[: LONGEST_NOTE - 4] + " ..."
        points = [number(book.points(student, name)), number(book.worth.get(name))]
        look = " ".join(dict.fromkeys(looks))
        yield [student.name, name, status, mistake, note, *points, *totals, line, look, *hers]


def _words(mark: Mark) -> str:
    return mark.verdict.message.replace("Not yet.", "", 1).replace("`", "") * (mark.verdict.status != "passed")


def counts(book: Gradebook) -> str:
    statuses = Counter(mark.status for row in book.marks.values() for mark in row.values())
    late = sum(student.late for student in book.students)
    words = ", ".join(f"{statuses[status]} {status}" for status in ("passed", "wrong", "not attempted"))
    words += f", {statuses['not marked']} not marked" * ("not marked" in statuses)
    return f"{words}." + f" Late, with nothing taken off: {counted(late, 'student')}." * bool(late)


def to_teach_again(book: Gradebook) -> str:
    marks = [(name, mark) for row in book.marks.values() for name, mark in row.items()]
    made = Counter((mark.verdict.mistake, name) for name, mark in marks if mark.verdict.mistake)
    lines = ["Commonest mistakes:" if made else "No named mistake was found."]
    for (mistake, name), count in sorted(made.items(), key=lambda item: (-item[1], item[0]))[:8]:
        exercise, title = catalogue.find(name), next(paper.title for paper in book.papers if name in paper.exercises)
        section = next((m.section for m in exercise.mistakes if m.id == mistake), "") or exercise.section
        # An assignment's exercises name the lesson themselves.
        where = f" Teach again: lesson {f'{title}: ' * bool(exercise.explanation)}{section}" * bool(section)
        lines.append(f"  {mistake} in {name}: {counted(count, 'student')}.{where}")
    return "\n".join(lines)


def to_look_at(book: Gradebook) -> str:
    """Each reason once, with all whom it concerns."""
    whom: dict[str, dict[str, None]] = defaultdict(dict)
    for student in book.students:
        reasons = list(student.looks)
        for name, mark in book.marks[student].items():
            if book.hand_mark(student, name).points is None:  # or else a person has looked
                reasons += [f"{name}: {look}" if mark.is_marked else look for look in mark.looks]
        for reason in reasons:
            whom[reason][student.name] = None
    shared: dict[str, list[str]] = defaultdict(list)
    for reason, names in whom.items():
        shared["; ".join(names)].append(reason)
    people = len({name for names in whom.values() for name in names})
    lines = [f"Look at {counted(people, 'student')}:" if people else "Nobody needs a second look."]
    for group, reasons in shared.items():
        lines += [f"  {one_line(group)}", *(f"      {one_line(reason)}" for reason in reasons)]
    return "\n".join(lines)
