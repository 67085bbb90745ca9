"""The command line. Exit codes: 0 done, 1 refused or failed, 2 wrong usage, 130 interrupted."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from gridlib.errors import InputError

# Each command is the function of its name in this module, which is loaded only when it is wanted.
MODULES = {
    "start": "workspace.start",
    "update": "workspace.update",
    "refresh": "authoring.refresh",
    "verify": "authoring.verify",
    "solutions": "authoring.solutions",
    "grade": "marking.grade",
    "site": "site.site",
}
WARNING = "It runs students' code with your permissions. It is not a sandbox."


def main(argv: Sequence[str] | None = None) -> int:
    options = vars(_parser().parse_args(argv))
    name = options.pop("command")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # an old Windows console cannot print every name
            stream.reconfigure(errors="replace")
    try:
        return getattr(importlib.import_module(f"gridcourse.{MODULES[name]}"), name)(**options) or 0
    except InputError as error:
        print(f"gridlib {name}: {error}", file=sys.stderr)
    except OSError as error:
        print(f"gridlib {name}: cannot use {error.filename or 'a file'}: {error.strerror}.", file=sys.stderr)
    except KeyboardInterrupt:
        print(f"\ngridlib {name}: interrupted.", file=sys.stderr)
        return 130
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gridlib", description="Search on grids: a Jupyter course.")
    parser.add_argument("--version", action="version", version=f"gridlib {version('gridlib')}")
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")

    def command(name: str, summary: str, more: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary.capitalize()}. {more}")

    start = command("start", "copy the course to a working folder and open it", "No file there is overwritten.")
    start.add_argument("folder", nargs="?", default="my-course", type=Path, metavar="FOLDER", help="default: my-course")
    start.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    start.add_argument(
        "--assignments", action=argparse.BooleanOptionalAction, help="copy them, or hold them back; it is remembered"
    )

    update = command("update", "bring a working folder up to date", "Your answers and notes are carried over.")
    update.add_argument(
        "folder", nargs="?", default="my-course", type=Path, metavar="FOLDER", help="default: my-course"
    )

    refresh = command("refresh", "re-run the lessons and redraw the figures", "For authors, in a clone of the course.")
    verify = command("verify", "say whether the notebooks hold", "For authors: runs nbval and the rules for a lesson.")
    for each in (refresh, verify):
        each.add_argument("names", nargs="*", metavar="NAME", help="only these notebooks, such as 02")

    solutions = command("solutions", "write the lessons with every exercise worked", "Assignments only if asked for.")
    solutions.add_argument("folder", type=Path, metavar="FOLDER", help="where to write them")

    grade = command("grade", "mark a download from Canvas or Moodle, or a folder", WARNING)
    grade.add_argument("folder", type=Path, metavar="FOLDER", help="the zip as it was downloaded, or a folder")
    grade.add_argument("--csv", type=Path, required=True, metavar="FILE", help="where to write the marks")
    for flag, name, words in [
        ("--roster", "FILE", "Canvas's gradebook export, or Moodle's grading worksheet"),
        ("--upload", "FILE", "where to write the scores, in the form that the roster's system imports"),
        ("--feedback", "FOLDER", "where to write a page for each student, and the written answers"),
        ("--by-hand", "FILE", "a sheet of your own marks, for written answers or in place of any other"),
    ]:
        grade.add_argument(flag, type=Path, metavar=name, help=words)
    grade.add_argument("--column", default="", metavar="TITLE", help="the roster's column for the scores")
    grade.add_argument(
        "--exercises", type=Path, action="append", default=[], metavar="FILE", help="your own exercises; repeatable"
    )
    grade.add_argument(
        "--points", action="append", default=[], metavar="NAME=N", help="what an exercise is worth; repeatable"
    )
    grade.add_argument("--seed", default="", metavar="WORD", help="the seed of an earlier run, to repeat its marks")
    grade.add_argument(
        "--seconds", type=_positive, default=20, metavar="N", help="time for one statement (default: 20)"
    )
    grade.add_argument("--megabytes", type=_positive, default=1500, metavar="N", help="memory a kernel (default: 1500)")

    site = command("site", "build the course as static web pages", "They ask no other host for anything.")
    site.add_argument("folder", type=Path, metavar="FOLDER", help="where to write them")
    site.add_argument("--live", action="store_true", help="add JupyterLab, with Python that runs in the browser")
    site.add_argument("--no-assignments", dest="assignments", action="store_false", help="leave the assignments out")
    site.add_argument(
        "--add",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="your own notebooks, and the exercise files and data that go beside them",
    )

    for each in (solutions, grade):
        each.add_argument(
            "--only", action="append", default=[], metavar="NAME", help="one notebook, such as 02; repeatable"
        )
        each.add_argument("--answers", type=Path, metavar="CLONE", help="a clone, which has the assignments' answers")
    for each in (solutions, grade, site):
        each.add_argument("--force", action="store_true", help="overwrite files that exist")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
