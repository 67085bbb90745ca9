"""Write the folder of feedback, so that all that stands in it belongs to this run."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from gridcourse.marking.feedback_pages import feedback_page, written_page, zipped
from gridcourse.marking.gradebook import Gradebook
from gridcourse.marking.manual_marks import blank_sheet, extended_sheet
from gridcourse.pictures.words import counted
from gridlib.files import write_whole

ALL_PAGES, WRITTEN_PAGE, SHEET = "feedback.zip", "written-answers.html", "by-hand.csv"


def write_feedback(book: Gradebook, folder: Path, models: dict[str, str], force: bool) -> None:
    each = {student.page: feedback_page(book, student) for student in book.students if student.files}
    files = each | {ALL_PAGES: zipped(each)}
    files |= {WRITTEN_PAGE: written_page(book, models)} if models else {}
    extended = extended_sheet(book, folder / SHEET)
    _set_aside(folder, {*_earlier_pages(folder), WRITTEN_PAGE, *[SHEET] * (extended is None)} - files.keys())
    for name, data in files.items():
        write_whole(folder / name, data, overwrite=force)
    print(f"Wrote {counted(len(each), 'page')} in {folder}. To hand them back, upload {folder / ALL_PAGES}.")
    if extended is None:
        write_whole(folder / SHEET, blank_sheet(book), overwrite=False)
    elif extended[1]:  # it may have been filled in, so not even --force takes a row out
        write_whole(folder / SHEET, extended[0])
        print(f"Added {counted(extended[1], 'row')} for new work at the end of {folder / SHEET}.")


def _earlier_pages(folder: Path) -> list[str]:
    with suppress(OSError, BadZipFile), ZipFile(folder / ALL_PAGES) as archive:
        return archive.namelist()
    return []


def _set_aside(folder: Path, names: set[str]) -> None:
    if paths := [path for path in folder.iterdir() if path.name in names]:
        earlier = next(path for i in count(1) if not (path := folder / f"earlier-{i}").exists())
        earlier.mkdir()
        for path in paths:
            path.rename(earlier / path.name)
        print(f"Moved {counted(len(paths), 'file')} of an earlier run to {earlier}.")
