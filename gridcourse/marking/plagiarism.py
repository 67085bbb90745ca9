"""Signs that an answer is not the student's own work. They are for a person to weigh, and take no points.

An answer is compared as the set of its statements, with the names taken out. So renaming, reordering and adding
statements hide nothing. `is_copy` says how many of the statements may be rewritten.
"""

import ast
import contextlib
import hashlib
import inspect
import json
import textwrap
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from pygments.lexers.python import PythonLexer
from pygments.token import Comment

from gridcourse.checker.spec.exercise import Exercise, Task
from gridcourse.marking.coursework import of_the_course

Fingerprint: TypeAlias = dict[str, int]  # the digest of each statement, and how many nodes its syntax tree has

# The model answers are not installed, but their fingerprints are. tests/marking/test_plagiarism.py writes this file.
MODEL_ANSWERS = Path(__file__).with_name("model_answers.json")
HOLDS_THE_REFERENCE = "It has all or nearly all the statements of the checker's own solution."
HOLDS_A_MODEL_ANSWER = "It has all or nearly all the statements of a model answer in the course's repository."
LEAST_NODES = 40  # Two people may well write a shorter answer alike.
MOST_REWRITTEN = 0.2  # of the original's nodes
NAMES, IGNORED = ("id", "arg", "name"), ("body", "orelse", "finalbody", "handlers", "cases")


def fingerprint(texts: Iterable[str]) -> Fingerprint:
    """Of the statements in these functions. A loop or an `if` counts as its first line."""
    found = {}
    for function in (function for text in texts for function in _functions(text)):
        for node in ast.walk(function):
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef | ast.Pass) and not is_docstring:
                with contextlib.suppress(RecursionError):
                    shape = _shape(node, {})
                    found[hashlib.sha256(shape.encode(errors="replace")).hexdigest()[:8]] = shape.count("<")
    return found


def is_copy(answer: Fingerprint, original: Fingerprint) -> bool:
    """Whether the answer has all the original's statements, or lacks only one of them, or only a small share.

    Two students who adapt the same lesson also differ in only a few statements. So if any is lacking, the statements
    that the lessons show are no evidence, and enough others must be shared.
    """
    size, lacking = sum(original.values()), [original[each] for each in original.keys() - answer.keys()]
    if not lacking:
        return size >= LEAST_NODES
    if len(lacking) > 1 and sum(lacking) > MOST_REWRITTEN * size:
        return False
    return sum(original[each] for each in original.keys() & answer.keys() if each not in _taught()) >= LEAST_NODES


def copied_from_the_course(exercise: Task, answer: Fingerprint) -> list[str]:
    originals = {HOLDS_THE_REFERENCE: _references(exercise), HOLDS_A_MODEL_ANSWER: _models().get(exercise.name, [])}
    return [words for words, group in originals.items() if any(is_copy(answer, each) for each in group)]


def names_the_checker(code: str) -> bool:
    tokens = PythonLexer().get_tokens(code) if "gridcourse" in code else ()
    return any("gridcourse" in text.split(".") for kind, text in tokens if kind not in Comment)


@cache
def _references(exercise: Task) -> list[Fingerprint]:
    # An assignment's module is brute force from end to end. A lesson's also holds helpers that the lesson shows.
    is_secret = isinstance(exercise, Exercise) and not exercise.explanation
    source = inspect.getsource((is_secret and inspect.getmodule(exercise.reference)) or exercise.reference)
    return [fingerprint([ast.unparse(function)]) for function in _functions(source)]


@cache
def _taught() -> Fingerprint:
    return fingerprint(cell for paper in of_the_course() for cell in paper.code)


@cache
def _models() -> dict[str, list[Fingerprint]]:
    return json.loads(MODEL_ANSWERS.read_bytes())


def _functions(code: str) -> list[ast.FunctionDef]:
    try:
        return [node for node in ast.parse(textwrap.dedent(code)).body if isinstance(node, ast.FunctionDef)]
    except (SyntaxError, RecursionError):
        return []


def _shape(node: Any, numbers: dict[str, int]) -> str:
    """Its syntax tree with the names numbered in order of use. Unlike `ast.dump`, it is the same in every Python."""
    match node:
        case list():
            return " ".join(_shape(each, numbers) for each in node)
        case ast.AnnAssign(target, _, ast.expr() as value):
            return _shape(ast.Assign([target], value), numbers)
        case ast.Constant(value):
            return f"<{ascii(value).replace('<', '&lt;')}>"
        case ast.AST():
            parts = [
                str(numbers.setdefault(value, len(numbers))) if key in NAMES else _shape(value, numbers)
                for key, value in ast.iter_fields(node)
                if value and key != "ctx" and not (key in IGNORED and isinstance(node, ast.stmt))
            ]
            return f"<{type(node).__name__} {', '.join(parts)}>"
    return str(node)
