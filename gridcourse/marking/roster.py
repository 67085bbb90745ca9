"""Canvas's gradebook export and Moodle's grading worksheet: who is in the class, and where the scores go."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from gridcourse.marking.coursework import Paper
from gridcourse.marking.csv_files import UNSEEN, id_of, key, read_sheet, value_of
from gridcourse.marking.gradebook import Gradebook, number
from gridcourse.marking.students import Student, same_letters
from gridlib.errors import InputError

NAMES = ["student", "lastname", "firstname", "full name"]
LOGINS = ["sis user id", "sis login id", "email address", "username", "id number"]
IDENTITY = [*NAMES, "id", "sis user id", "sis login id", "integration id", "root account", "section"]  # in Canvas
ASSIGNMENT = r"(.*) \(\d+\)"  # a title and its id
TEST_STUDENT = "Student, Test"  # Canvas adds this row once an instructor has used Student View


@dataclass(eq=False)
class Entry:
    row: list[str]
    id: str
    name: str
    student: Student | None = None
    aliases: set[tuple[str, ...]] = field(default_factory=set)  # what a plain folder of hers may be called


class Roster:
    def __init__(self, path: Path, column: str) -> None:
        def is_header(cells: list[str]) -> bool:
            is_named = bool(column) and key(column) in cells[1:]  # a worksheet in another language
            return _is_canvas(cells) or {"identifier", "grade"} <= set(cells) or is_named

        wanted = (
            "Canvas's gradebook export, with Student and ID, or Moodle's grading worksheet, with Identifier and Grade"
            " (in another language, give the heading of the grades with --column)"
        )
        self.sheet, self.wanted = read_sheet(path, is_header, wanted), column
        self.system = "Canvas" if _is_canvas(self.sheet.header) else "Moodle"
        self.entries = [entry for entry in map(self._entry, self.sheet.rows[1:]) if entry.id]
        self.column, self.possible = -1, ""
        if not self.entries:
            raise InputError(f"{path} lists no students.")

    def match(self, students: list[Student]) -> list[Student]:
        """Join the two lists. Returns those who handed nothing in. A match that is not certain is no match."""
        group_column = self._group_column(students)
        found = {student: self._entries_of(student, group_column) for student in students}
        claims = Counter(entry for entries in found.values() for entry in entries)
        if not claims:
            raise InputError(f"Nobody in {self.sheet.path} is in the download. Are both of one class and assignment?")
        for student, entries in found.items():
            if not entries:
                student.looks.append(f"Not in {self.sheet.path.name} for certain, so the score is not uploaded.")
            elif any(claims[entry] > 1 for entry in entries):
                student.looks.append(f"Other work fits the same row of {self.sheet.path.name}, so neither is uploaded.")
            else:
                self._join(student, entries)
        self.entries = [
            each for each in self.entries if each.student or not (claims[each] or each.name == TEST_STUDENT)
        ]
        in_groups = self._is_filed_by_group()
        absent = [entry for entry in self.entries if not entry.student]
        return [Student(entry.name or entry.id, entry.id, may_be_a_teammate=in_groups) for entry in absent]

    def choose_column(self, papers: Sequence[Paper]) -> None:
        sheet, header = self.sheet, self.sheet.header
        if self.system == "Moodle":
            if key(self.wanted or "Grade") not in header:
                raise InputError(f"{sheet.path} has no column {self.wanted!r}. For Moodle, leave out --column.")
            self.column = header.index(key(self.wanted or "Grade"))
            most = header.index("maximum grade") if "maximum grade" in header else self.column + 1
            self.possible = sheet.cell(self.entries[0].row, most) if self.entries else ""
        else:
            self.column = self._canvas_column(papers)
            self.possible = sheet.cell(self._points_rows[0], self.column) if self._points_rows else ""
        if not value_of(self.possible):
            raise InputError(
                f"{sheet.path} does not say how many points {self.title!r} is out of. Set the assignment to be graded "
                "in points, and export it again."
            )

    @property
    def title(self) -> str:
        return self.sheet.rows[0][self.column]

    def fill(self, book: Gradebook, absent: list[Student]) -> list[list[str]]:
        """Put in each total, scaled to the system's points. Returns the rows that got one."""
        filled, most, others = [], value_of(self.possible) or 0, {student.id: student for student in absent}
        for entry in self.entries:
            student, old = entry.student or others[entry.id], self.sheet.cell(entry.row, self.column)
            if (total := book.total(student)) is None:
                continue
            score = number(total * most / book.out_of)
            if old not in ("", "-") and value_of(old) is None:
                student.looks.append(f"The gradebook says {old}, which is left as it is.")
            elif key(self.sheet.cell(entry.row, "grade can be changed")) == "no":
                student.looks.append("Moodle says that the grade cannot be changed, so it is left as it is.")
            else:
                if value_of(old) not in (None, float(score)):
                    student.looks.append("The upload replaces a different score in the gradebook.")
                entry.row += [""] * (self.column + 1 - len(entry.row))
                entry.row[self.column] = score.replace(".", ",") if re.search(r",\d\d?$", self.possible) else score
                filled.append(entry.row)
        return filled

    def upload(self, filled: list[list[str]]) -> bytes:
        """Canvas posts every cell that it is sent, also a blank or a stale one. So it is sent only the new scores."""
        sheet = self.sheet
        if self.system == "Moodle":  # whose form expects commas
            return replace(sheet, rows=[sheet.rows[0], *filled], delimiter=",").to_bytes()
        kept = [i for i, title in enumerate(sheet.header) if title in IDENTITY or i == self.column]
        rows = [sheet.rows[0], *self._points_rows[:1], *filled]
        return replace(sheet, rows=[[row[i] if i < len(row) else "" for i in kept] for row in rows]).to_bytes()

    @property
    def _points_rows(self) -> list[list[str]]:
        return [row for row in self.sheet.rows if "points possible" in map(key, row)]

    def _join(self, student: Student, entries: list[Entry]) -> None:
        for entry in entries:
            entry.student, status = student, key(self.sheet.cell(entry.row, "status"))
            student.late |= bool(re.search(r"\blate\b", status))
            student.looks += ["Moodle has it as a draft, not yet submitted."] * status.startswith("draft")
        name = entries[0].name
        if [entry.id for entry in entries] == [student.id] and name and not UNSEEN.search(name):
            student.name = name

    def _is_filed_by_group(self) -> bool:
        """Canvas's export has no groups. But a group's file has the group's name, with the id of one member."""
        filed = [(each.student.filed_as, each.name) for each in self.entries if each.student and each.student.system]
        strangers = [not any(word in key(filed_as) for word in _words(name)) for filed_as, name in filed]
        return self.system == "Canvas" and 2 * sum(strangers) > len(strangers)

    def _entry(self, row: list[str]) -> Entry:
        cell, is_canvas = self.sheet.cell, self.system == "Canvas"
        identifier = cell(row, "identifier" if "identifier" in self.sheet.header else 0)  # "Participant 123"
        id = id_of(cell(row, "id")) if is_canvas else "".join(re.findall(r"\d+$", identifier))
        name = ", ".join(filter(None, (cell(row, column) for column in NAMES)))
        logins = [cell(row, column) for column in LOGINS]
        aliases = {_words(each) for each in [id, name, *logins, *(login.split("@")[0] for login in logins)]}
        return Entry(row, id, name, aliases=aliases - {()})

    def _group_column(self, students: list[Student]) -> int | None:
        """In a worksheet in another language, it is the one column before the grades that has the folders' names."""
        sheet, header = self.sheet, self.sheet.header
        if self.system == "Canvas" or "identifier" in header:
            return header.index("group") if "group" in header else None
        names = {_as_filed(student.name) for student in students if student.system == "Moodle"}
        between = range(2, header.index(key(self.wanted)))  # the identifier and the name come first
        found = [i for i in between if any(_as_filed(sheet.cell(entry.row, i)) in names for entry in self.entries)]
        return found[0] if len(found) == 1 else None

    def _entries_in_moodle(self, student: Student, group_column: int | None) -> list[Entry]:
        """A group's number may be some participant's too, so a number counts only if the name agrees."""
        cell = self.sheet.cell
        if group_column is not None:
            group = [
                each for each in self.entries if _as_filed(cell(each.row, group_column)) == _as_filed(student.name)
            ]
            if group:
                return group if len({cell(each.row, group_column) for each in group}) == 1 else []
        # An older Moodle puts "Group-" before a member's name. Anonymous work is named like its identifier.
        names = [student.name, f"{student.name} {student.id}"]
        names += [student.name[i + 1 :] for i, character in enumerate(student.name) if character == "-"]
        return [
            entry
            for entry in self.entries
            for written in [{entry.name or cell(entry.row, 1), cell(entry.row, 0)} - {""}]
            if entry.id == student.id and any(same_letters(text, name) for text in written for name in names)
        ]

    def _entries_of(self, student: Student, group_column: int | None) -> list[Entry]:
        if student.system == self.system == "Moodle":
            return self._entries_in_moodle(student, group_column)
        if student.system:
            return [entry for entry in self.entries if entry.id == student.id and student.system == self.system]
        found = [entry for entry in self.entries if _words(student.name) in entry.aliases]
        return found if len(found) == 1 else []

    def _canvas_column(self, papers: Sequence[Paper]) -> int:
        header = self.sheet.header
        titles = {i: match[1] for i, cell in enumerate(header) if (match := re.fullmatch(ASSIGNMENT, cell))}
        titles = {i: title for i, title in titles.items() if not re.search(r"(current|final) \w+$", title)}
        # Any course may have an "Assignment 1", so only the name of ours is evidence.
        names = [paper.title.partition(" · ")[2] for paper in papers if paper.is_assignment]
        phrases = [_spaced(phrase) for phrase in ([self.wanted] if self.wanted else names)]
        exact = [i for i in titles if self.wanted and key(self.wanted) in (header[i], titles[i])]
        named = [i for i in titles if any(phrase in _spaced(header[i]) for phrase in phrases)]
        if len(found := exact or named) != 1:
            choices = "".join(f"\n  {self.sheet.rows[0][i]}" for i in found or titles) or " It has none."
            raise InputError(f"Say with --column which assignment of {self.sheet.path} takes the scores:{choices}")
        return found[0]


def _is_canvas(header: list[str]) -> bool:
    return "id" in header and ("student" in header or "lastname" in header) and "exercise" not in header


def _as_filed(group: str) -> str:
    """A group's name as Moodle writes it in the name of a file. It may first have escaped each & as &amp;."""
    return " ".join(re.sub(r"""amp;|[&<>"`|':\\/]""", "", group).replace("_", " ").split())


def _words(text: str) -> tuple[str, ...]:
    """ "Lovelace, Ada" and "ada_lovelace" are one person. But "Lab 1 Team 2" is not "Lab 2 Team 1"."""
    words = _spaced(text).split()
    return tuple(words if any(word.isdigit() for word in words) else sorted(words))


def _spaced(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W\d_]+|\d+", key(text))) + " "
