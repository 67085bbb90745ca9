"""A mark, and the book that holds a whole class's."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from gridcourse.checker.report.verdict import Verdict
from gridcourse.marking.coursework import Paper
from gridcourse.marking.plagiarism import Fingerprint
from gridcourse.marking.students import Student
from gridcourse.marking.written_questions import Question


@dataclass
class Mark:
    verdict: Verdict
    file: str = ""
    looks: list[str] = field(default_factory=list)  # for the instructor alone
    fingerprint: Fingerprint = field(default_factory=dict)
    share: float = 0  # of the exercise's points
    why: str = ""  # how it earns that share, if it does not pass
    troubles: list[str] = field(default_factory=list)  # what went wrong elsewhere in the notebook
    is_marked: bool = True  # if not, only a person can give it points

    @classmethod
    def unmarked(cls, *why: str) -> "Mark":
        return cls(Verdict("not attempted", " ".join(why)), looks=[why[0]], is_marked=False)

    @property
    def status(self) -> str:
        return self.verdict.status if self.is_marked else "not marked"

    @property
    def rank(self) -> tuple[float, bool, bool]:
        return self.share, self.verdict.status == "wrong", self.is_marked

    @property
    def remarks(self) -> list[str]:
        return [self.why] * bool(self.why) + self.troubles


class HandMark(NamedTuple):
    points: float | None = None
    comment: str = ""
    doubtful_row: str = ""  # its row, if that has no digest to say which files it was given for


@dataclass
class Gradebook:
    students: list[Student]
    papers: list[Paper]  # the work that was set
    asked: dict[Paper, Question]  # its written questions
    worth: dict[str, float]  # the points of each exercise, and of each written question
    seed: str  # of the new inputs, which are the same for the whole class
    marks: dict[Student, dict[str, Mark]] = field(default_factory=lambda: defaultdict(dict))
    written: dict[tuple[Student, str], str] = field(default_factory=dict)
    by_hand: dict[tuple[Student, str], HandMark] = field(default_factory=dict)
    outdated: dict[tuple[Student, str], str] = field(default_factory=dict)  # the rows that mark replaced files
    in_the_sheet: set[str] = field(default_factory=set)  # the exercises and questions that those rows name

    @property
    def exercises(self) -> list[str]:
        return list(dict.fromkeys(name for paper in self.papers for name in paper.exercises))

    @property
    def questions(self) -> dict[str, Paper]:
        return {paper.written: paper for paper in self.asked}

    @property
    def counted(self) -> list[str]:
        """A written question counts once a sheet of marks by hand names it."""
        return self.exercises + [name for name in self.questions if name in self.in_the_sheet and self.worth[name]]

    @property
    def out_of(self) -> float:
        return sum(self.worth[name] for name in self.counted)

    def hand_mark(self, student: Student, name: str) -> HandMark:
        return self.by_hand.get((student, name), HandMark())

    def earned(self, student: Student, name: str) -> float | None:
        """The points that the marking gives, or None if only a person can."""
        mark = self.marks[student].get(name)
        return mark.share * self.worth[name] if mark and mark.is_marked else None

    def points(self, student: Student, name: str) -> float | None:
        given = self.hand_mark(student, name).points
        return self.earned(student, name) if given is None else given

    def total(self, student: Student) -> float | None:
        """None until every part has its points."""
        parts = [self.points(student, name) for name in self.counted]
        return None if None in parts else sum(filter(None, parts))


def number(value: float | None) -> str:
    """
    >>> number(4.0), number(2 / 3), number(None)
    ('4', '0.67', '')
    """
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")
