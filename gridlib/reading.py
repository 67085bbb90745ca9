"""From text as people type, paste and save it, to clean rows of one character a square."""

import csv
import json
import reprlib
import textwrap
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from gridlib.errors import InputError

SEPARATORS = "\t,; "
# Web pages and editors slip these in: a byte-order mark, a zero-width space, a no-break space.
INVISIBLE = str.maketrans({"\ufeff": None, "\u200b": None, "\xa0": " "})
MOVING_AI = dict.fromkeys(".GS", ".") | dict.fromkeys("@OTW", "#")


def read_text(path: str | PathLike[str]) -> str:
    """The text of a UTF-8 or UTF-16 file."""
    try:
        data = Path(path).read_bytes()
    except (OSError, TypeError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "that is not the path of a file"
        raise InputError(f"Cannot read {str(path)!r}: {reason}.") from None
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    return text.translate(INVISIBLE)


def rows_of(source: Any, keep: str = "") -> list[str]:
    """Rows from one string, or from a list of strings or of lists of characters.

    The characters in `keep` are squares, even if they usually separate squares.
    """
    if isinstance(source, str):
        source = source.splitlines()
    if not isinstance(source, Iterable) or isinstance(source, bytes | set | Mapping):
        raise InputError(f"{reprlib.repr(source)} is not a grid; give a list of strings, one a row.")
    rows = list(source)
    if not all(isinstance(row, str) for row in rows):
        return [_joined(row, r) for r, row in enumerate(rows)]
    lines = [row.translate(INVISIBLE).rstrip("\r\n" if " " in keep else None) for row in rows]
    lines = _trimmed(lines)
    if " " not in keep:
        lines = _dedented(lines)
    for separator in SEPARATORS:
        if separator not in keep and (split := _separated(lines, separator)):
            return split
    return lines


def map_rows(lines: list[str]) -> list[str]:
    """The rows of a Moving AI map, checked against its four header lines."""
    header = [line.split() for line in lines[:4]]
    sizes = {words[0]: words[1] for words in header if len(words) == 2}
    if header[3:] != [["map"]] or not all(sizes.get(key, "").isdecimal() for key in ("height", "width")):
        raise InputError("a map begins with four lines: 'type octile', 'height H', 'width W' and 'map'.")
    rows = rows_of(lines[4:])
    found = len(rows), len(rows[0]) if rows else 0
    if found != (int(sizes["height"]), int(sizes["width"])):
        raise InputError(
            f"the header declares height {sizes['height']} and width {sizes['width']}, "
            f"but the map has height {found[0]} and width {found[1]}."
        )
    return rows


def _joined(row: Any, r: int) -> str:
    if not isinstance(row, Iterable):
        raise InputError(f"Row {r} is {reprlib.repr(row)}; a row is a string or a list of characters.")
    squares = [str(square) for square in row]
    for c, square in enumerate(squares):
        if len(square) != 1:
            raise InputError(f"Row {r}, column {c} holds {square!r}; a square is exactly one character.")
    return "".join(squares)


def _trimmed(lines: list[str]) -> list[str]:
    filled = [i for i, line in enumerate(lines) if line]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _dedented(lines: list[str]) -> list[str]:
    if not any(line[:1].isspace() or "\n" in line for line in lines):
        return lines  # nothing to take off, and dedent is slow on a large grid
    lines = textwrap.dedent("\n".join(lines)).split("\n")
    # The first row of a triple-quoted string may sit right behind the quotes, with no indent.
    rest = textwrap.dedent("\n".join(lines[1:])).split("\n")
    return [lines[0], *rest] if len(lines) > 1 and len(rest[0]) == len(lines[0]) else lines


def _separated(lines: list[str], separator: str) -> list[str] | None:
    """The rows, if this separator stands between the squares throughout."""
    if not any(separator in line for line in lines):
        return None
    try:
        # A spreadsheet pads with empty cells, and may put each cell in quotes.
        table = [next(csv.reader([line.rstrip(separator)], delimiter=separator), []) for line in lines]
    except csv.Error:
        return None
    rows = [[cell.strip() for cell in cells] for cells in table]
    clean = sum(all(len(square) == 1 for square in row) for row in rows)
    # Mostly clean, and no rectangle if read as it stands: a table with a bad cell, which _joined will name.
    if clean == len(rows) or (2 * clean > len(rows) and separator != " " and len(set(map(len, lines))) > 1):
        return _trimmed([_joined(row, r) for r, row in enumerate(rows)])
    return None
