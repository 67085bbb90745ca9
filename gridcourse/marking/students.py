"""Tell whose each file is, from the names that Canvas and Moodle give, or from a plain folder's."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from gridcourse.marking.archives import LEADS_OUT, File, files_of, is_litter, opened
from gridcourse.marking.csv_files import UNSEEN, key

# lovelaceada_LATE_101_9001_work-1.ipynb: the user, then the upload. Text and links have no upload.
CANVAS = re.compile(
    r"(?P<name>[^ ]*?)_?(?P<late>(?:(?<=_)|^)(?:LATE|late)_)?(?<![^_])(?P<id>anon_[A-Za-z\d]+|[1-9]\d*)_"
    r"(?:(?P<upload>[1-9]\d*)_(?P<file>.+)|(?P<entry>text|link)\.html)"
)
# Ada Lovelace_101_assignsubmission_file, as a folder or at the head of a file's name.
MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z\d]+)_?(?P<file>.*)")
# In a plain folder, a loose file of one of these kinds is someone's work. Any other is for everyone's use.
HANDED_IN = {".zip", ".html", ".htm", ".pdf", ".doc", ".docx", ".odt", ".rar", ".7z", ".tar", ".gz", ".tgz"}
TYPED_IN = "was entered in the browser, and is not a notebook"


@dataclass(eq=False)
class Student:
    name: str
    id: str = ""
    system: str = ""  # "Canvas", "Moodle" or ""
    late: bool = False
    files: list[File] = field(default_factory=list)
    shared: list[File] = field(default_factory=list)  # what stood beside her loose notebook
    page: str = ""  # the name by which the system knows a page of feedback for hers
    looks: list[str] = field(default_factory=list)  # reasons for a person to look
    digest: str = "none"  # of all that was handed in for the work that is being marked
    has_notebook: bool = False  # for that work, and one that can be opened
    may_be_a_teammate: bool = False  # has no file, in a download that Canvas filed by group

    def __post_init__(self) -> None:
        self.filed_as = self.name  # a roster may give a better one

    @property
    def names(self) -> set[str]:
        """What a sheet may call the student."""
        return {key(self.name), key(self.name.removesuffix(f" ({self.id})")), key(self.filed_as)}


def students_in(download: Path) -> tuple[list[Student], list[File]]:
    """The students, and the files that are nobody's."""
    found: dict[tuple[str, str], Student] = {}
    loose: list[File] = []
    for file in _unwrapped(files_of(download), is_zip=not download.is_dir()):
        first, *rest = file.path.parts or [".."]
        if is_litter(PurePosixPath(first)):
            continue
        if first in ("..", "/"):
            loose.append(file)
            continue
        if match := MOODLE.fullmatch(first):
            page = f"{match['name']}_{match['id'] or ''}_assignsubmission_file_feedback.html"
            student = Student(match["name"], match["id"] or "", "Moodle", page=page)
            rest = rest or [match["file"] or first]
            file.refusal = file.refusal or TYPED_IN * (match["plugin"] == "onlinetext")
        elif not rest and (match := CANVAS.fullmatch(first)):
            page = first[: match.start("file" if match["file"] else "entry")] + "feedback.html"
            student = Student(match["name"] or match["id"], match["id"], "Canvas", bool(match["late"]), page=page)
            rest, file.upload = [match["file"] or f"{match['entry']}.html"], int(match["upload"] or 0)
            file.refusal = file.refusal or TYPED_IN * bool(match["entry"])
        elif rest:
            student = Student(first)
        elif file.is_notebook or file.path.suffix.lower() in HANDED_IN:
            student, rest = Student(re.sub(r"(?i)(\.ipynb|\.tar)?\.\w+$", "", first), shared=loose), [first]
        else:
            loose.append(file)
            continue
        known = found.setdefault((student.name, student.id), student)
        known.late |= student.late
        if not is_litter(path := PurePosixPath(*rest)):
            leads_out = LEADS_OUT * (path.name == ".." or bool(re.match(r"\w:", rest[0])))
            known.files.append(replace(file, path=path, label=str(path), refusal=file.refusal or leads_out))
    for student in found.values():
        student.files = opened(student.files)
    loose[:] = opened(loose)
    return list(found.values()), loose


def same_letters(written: str, name: str) -> bool:
    """Whether two spellings of a name agree, given that their ids do. An older encoding loses the accented letters.

    >>> same_letters("Lovelace, Ada", "adalovelace"), same_letters("Ada Lovelace", "Team 1")
    (True, False)
    """
    is_garbled = bool(UNSEEN.search(written))
    first, second = (
        sorted(each for each in key(text) if each.isalnum() and (each.isascii() or not is_garbled))
        for text in (written, name)
    )
    return first == second


def original_path(file: File) -> PurePosixPath:
    """Canvas adds -1, -2 and so on to the name of a file that a student has uploaded before."""
    return file.path.with_name(re.sub(r"(?<=.)-\d+(?=\.\w+$)", "", file.path.name)) if file.upload else file.path


def tell_apart(students: list[Student]) -> None:
    """Namesakes get their ids added, and everyone a page of her own, also where case does not count."""
    names, pages = Counter(student.name for student in students), {"written-answers.html"}
    for student in students:
        student.name += f" ({student.id})" * bool(names[student.name] > 1 and student.id)
        stem = re.sub(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff/\\:*?"<>|]', "-", student.page[:-5] or student.name[:60])
        while f"{stem}.html".casefold() in pages:
            stem += "-"
        student.page = f"{stem}.html"
        pages.add(student.page.casefold())


def _unwrapped(files: list[File], is_zip: bool) -> list[File]:
    """Without the one folder that may stand round a whole class."""
    seen = [file for file in files if not is_litter(PurePosixPath(*file.path.parts[:1]))]
    if len({file.path.parts[:1] for file in seen}) != 1 or any(len(file.path.parts) < 2 for file in seen):
        return files
    outer, inner = seen[0].path.parts[0], [file.path.parts[1] for file in seen]
    is_a_download = any(MOODLE.fullmatch(name) or CANVAS.fullmatch(name) for name in inner)
    if MOODLE.fullmatch(outer) or not (is_zip or is_a_download):
        return files
    return [replace(file, path=PurePosixPath(*file.path.parts[1:])) for file in seen]
