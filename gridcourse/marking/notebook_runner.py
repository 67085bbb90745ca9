"""Run one student's notebook in a worker process, and collect her answers. Nothing here judges them.

It is an IPython shell with no kernel round it, since nobody reads its output. It runs a statement at a time, and
announces each one first. So if the worker has to be killed, another can run the notebook without that statement.
"""

import ast
import asyncio
import inspect
import io
import linecache
import os
import random
import re
import sys
from collections.abc import Generator, Iterator
from types import CodeType
from typing import Any, NamedTuple, TypeAlias

from gridcourse.checker.report.verdict import Verdict
from gridcourse.checker.run.line_counter import PATIENT, RUN, STATE, Meter, meter
from gridcourse.checker.run.program import Program
from gridcourse.checker.run.serialisation import Packer, own_modules_copied, pack
from gridcourse.checker.spec.arguments import Function
from gridcourse.practice import catalogue, checking
from gridcourse.practice.attempts import unfinished

Step: TypeAlias = tuple[int, int]  # the number of a cell, and of a statement in it
# ("step", cell, statement), ("error", the code, what it raised), or ("answer", the parts of an Answer)
Entry: TypeAlias = tuple[Any, ...]

NOT_JUDGED = Verdict("passed", "In marking, answers are judged after the notebook has run.")


class Answer(NamedTuple):
    name: str  # of the exercise
    packed: bytes  # its Program; empty if that cannot be copied
    is_checked: bool  # whether she gave it to `check`
    texts: tuple[str, ...]  # of the functions in it that she wrote


def run_notebook(cells: list[tuple[str, bool]], names: list[str], skipped: list[Step]) -> Iterator[Entry]:
    """Each cell comes with whether it is the student's own. The `skipped` steps killed earlier workers."""
    runner = NotebookRunner(cells, names, skipped)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.path.insert(0, os.getcwd())
    random.seed(0)
    checking.marker = runner.check
    # The whole notebook is one run, and only a new entry counts as progress, whatever its cells do with the meter.
    meter.slots[RUN], meter.slots[STATE] = 1, PATIENT
    meter.reset(Meter().slots, {})
    return runner.run()


class NotebookRunner:
    def __init__(self, cells: list[tuple[str, bool]], names: list[str], skipped: list[Step]) -> None:
        self.cells, self.names, self.skipped, self.shell = cells, names, skipped, _shell()
        self.is_own = True  # the cell that is running
        self.given = {_filename(i) for i, (_, is_own) in enumerate(cells) if not is_own}
        self.answers: list[Answer] = []  # found, and not yet sent
        self.packed: dict[bytes, bytes] = {}  # by `_identity`, so that one version is judged once
        self.named: dict[tuple[str, int], Function] = {}

    def run(self) -> Iterator[Entry]:
        """Run each cell. Then define again what failed, since it may have needed a later cell.

        A function with an exercise's name counts too, checked or not: as it was when defined, and at the end.
        """
        failed = []
        for i in range(len(self.cells)):
            for j, node in enumerate((yield from self._statements(i))):
                if not (yield from self._execute((i, j), node)):
                    failed.append(((i, j), node))
            yield from self._named_functions()
        for step, node in failed:
            if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign):
                yield from self._execute(step, node)
        self.named = {}
        yield from self._named_functions()

    def check(self, name: str, function: Function) -> Verdict:
        if self.is_own and name in self.names:
            self._collect(name, function, is_checked=True)
        return NOT_JUDGED

    def _named_functions(self) -> Iterator[Entry]:
        for name in self.names:
            if (key := (name, id(function := self.shell.user_ns.get(name)))) not in self.named:
                self.named[key] = function  # kept, so that no other function gets its id
                self._collect(name, function, is_checked=False)
        yield from self._collected()

    def _collect(self, name: str, function: Function, is_checked: bool) -> None:
        if callable(function) and unfinished(catalogue.find(name), function) is None:
            program = Program(function)
            texts = tuple(piece.text for piece in program.pieces if piece.filename not in self.given)
            packed = b"" if program.original else self.packed.setdefault(_identity(function), pack(program))
            self.answers.append(Answer(name, packed, is_checked, texts))

    def _collected(self) -> Iterator[Entry]:
        answers, self.answers = self.answers, []
        return (("answer", *answer) for answer in dict.fromkeys(answers))

    def _statements(self, i: int) -> Generator[Entry, None, list[ast.stmt]]:
        source = self.cells[i][0]
        if (i, -1) in self.skipped:
            return []
        yield "step", i, -1
        try:
            # IPython drops the blank lines at the top, and the student counts them.
            blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
            text = "\n" * blank_lines + self.shell.transform_cell(source).lstrip("\n")
            linecache.cache[_filename(i)] = len(text), None, text.splitlines(keepends=True), _filename(i)
            return ast.parse(text, "its cell").body
        except Exception as error:
            yield "error", source, _in_words(error)
            return []

    def _execute(self, step: Step, node: ast.stmt) -> Generator[Entry, None, bool]:
        """Returns whether the statement went well."""
        if step in self.skipped:
            return True
        yield "step", *step
        self.is_own, raised = self.cells[step[0]][1], ""
        try:
            with self.shell.builtin_trap, self.shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
                code = self.shell.compile(ast.Module([node], []), _filename(step[0]), "exec")
                if inspect.iscoroutine(value := eval(code, self.shell.user_ns)):
                    asyncio.run(value)
        except BaseException as error:
            raised = _in_words(error)
        yield from self._collected()
        if raised:
            yield "error", ast.unparse(node), raised
        return not raised


def _identity(function: Function) -> bytes:
    """The same while the function and all that it uses are. Its packed bytes are not, since `marshal` varies."""

    class Describer(Packer):
        def reducer_override(self, value: Any) -> Any:
            if isinstance(value, CodeType):
                return str, (f"{value.co_filename} {hash(value)}",)
            return super().reducer_override(value)

    with own_modules_copied(function):
        Describer(file := io.BytesIO()).dump(function)
    return file.getvalue()


def _filename(cell: int) -> str:
    return f"<cell {cell}>"


def _in_words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def _shell() -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    class Shell(InteractiveShell):
        def enable_gui(self, gui: object = None) -> None:
            """For %matplotlib."""

        def system(self, command: str) -> None:
            """A notebook that installs its needs must not change the marker's Python."""
            if not re.search(r"\b(pip3?|conda|mamba|uv)\b.* (install|uninstall|add)\b", command):
                self.system_raw(command)

    shell = Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.display_formatter.format = lambda *args, **options: ({}, {})  # type: ignore[method-assign,union-attr]
    return shell
