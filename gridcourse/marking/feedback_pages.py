"""A page of feedback for each student, and one that gathers the written answers. Each needs no other file."""

import io
from collections import Counter
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import mistune

from gridcourse.checker.report.verdict import Note
from gridcourse.marking.csv_files import UNSEEN
from gridcourse.marking.gradebook import Gradebook, number
from gridcourse.marking.reports import fates
from gridcourse.marking.students import Student

STYLE = (
    "body { font: 16px/1.5 system-ui, sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em; color: #222; "
    "background: white } img { max-width: 100% } h2, h3 { margin-top: 1.6em } "
    "pre, blockquote { white-space: pre-wrap; overflow-wrap: anywhere } "
    "blockquote { margin: 0 0 1em; padding: .6em .8em; background: #f3f3f3 }"
)


def feedback_page(book: Gradebook, student: Student) -> bytes:
    """It holds nothing about anyone else, and none of the flags."""
    total, title = book.total(student), ", ".join(paper.title for paper in book.papers)
    score = "Not fully marked yet." if total is None else f"{number(total)} of {number(book.out_of)} points."
    waiting = [name for name in book.questions if book.points(student, name) is None and book.worth[name]]
    if waiting:
        most = number(sum(book.worth[name] for name in waiting))
        score += f" The points for the written answer, up to {most} more, are still to come."
    parts = [_tag("p", title), _tag("p", score + " Handed in late." * student.late)]
    for name in [*book.exercises, *book.questions]:
        points, (given, comment, _) = book.points(student, name), book.hand_mark(student, name)
        result = "not marked yet" if points is None else f"{number(points)} of {number(book.worth[name])}"
        result = result if book.worth[name] else "carries no points"
        parts.append(_tag("h2", f"{'Written answer' if name in book.questions else name}: {result}"))
        if mark := book.marks[student].get(name):
            parts += [_tag("p", "Your instructor set these points by hand.")] * (given is not None)
            parts += [*(Note(remark)._repr_html_() for remark in mark.remarks), mark.verdict._repr_html_()]
        else:
            parts.append(_tag("blockquote", book.written.get((student, name)) or "No answer was found."))
        parts += [_tag("p", f"Your instructor says: {comment}")] * bool(comment)
    parts += [_tag("h2", "Your files"), *(_tag("p", fate) for fate in fates(student))]
    return _page(f"Feedback for {student.name}", parts)


def written_page(book: Gradebook, models: dict[str, str]) -> bytes:
    parts = []
    for name, paper in book.questions.items():
        parts.append(_tag("h2", f"{paper.title}: {number(book.worth[name])} points"))
        parts += [_from_markdown(book.asked[paper].text), _from_markdown(models[name])]
        answers = {student: book.written.get((student, name)) for student in book.students if student.files}
        copies = Counter(answers.values())
        for student, answer in answers.items():
            parts.append(_tag("h3", student.name))
            if answer:
                parts += [_tag("p", f"{copies[answer]} students have exactly this text.")] * (copies[answer] > 1)
                parts.append(_tag("blockquote", answer))
            else:
                parts.append(_tag("p", f"No answer was found. {' '.join(fates(student))}"))
    return _page("Written answers", parts)


def zipped(pages: dict[str, bytes]) -> bytes:
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, page in pages.items():
            info = ZipInfo(name)  # with no date, so the same pages make the same zip
            info.external_attr = 0o644 << 16
            archive.writestr(info, page, ZIP_DEFLATED)
    return data.getvalue()


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _from_markdown(text: str) -> str:
    """HTML in it stays text, and so do images and links, so that the page loads nothing."""
    render = mistune.create_markdown(escape=True, plugins=["table"])
    render.inline.rules.remove("link")
    return str(render(text))


def _page(title: str, parts: list[str]) -> bytes:
    head = f'<!doctype html><html lang="en"><meta charset="utf-8">{_tag("title", title)}<style>{STYLE}</style>'
    text = "\n".join(
        [head, '<meta name="viewport" content="width=device-width">', _tag("h1", title), *parts, "</html>"]
    )
    return UNSEEN.sub("\ufffd", text.replace("\r", "")).encode()
