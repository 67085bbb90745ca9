"""CSV as spreadsheets save it, and CSV that a spreadsheet will show as it is."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridlib.errors import InputError

# Control characters, those that turn text round, and bytes that were not text.
UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass
class Sheet:
    path: Path
    rows: list[list[str]]  # from the header down
    first_line: int  # the header's, from 1
    delimiter: str
    mark: str  # of byte order, if it had one

    @property
    def header(self) -> list[str]:
        return [key(cell) for cell in self.rows[0]]

    def cell(self, row: Sequence[str], column: str | int) -> str:
        i = column if isinstance(column, int) else self.header.index(column) if column in self.header else len(row)
        return row[i].strip() if i < len(row) else ""

    def to_bytes(self) -> bytes:
        """Neither system takes UTF-16, and Canvas takes no tabs."""
        csv.writer(text := io.StringIO(), delimiter=self.delimiter.replace("\t", ",")).writerows(self.rows)
        return (self.mark + text.getvalue()).encode("utf-8", "surrogateescape")


def read_sheet(path: Path, is_header: Callable[[list[str]], bool], wanted: str) -> Sheet:
    """Bytes that are not UTF-8 are carried through as they are."""
    data = path.read_bytes()
    encoding = json.detect_encoding(data)
    csv.field_size_limit(2**31 - 1)  # Moodle puts a student's whole online text in one cell
    try:
        text = data.decode(encoding, "surrogateescape")
        for delimiter in ",;\t":
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
            for i, row in enumerate(rows[:20]):
                if is_header([key(cell) for cell in row]):
                    return Sheet(path, rows[i:], i + 1, delimiter, "\ufeff" * (encoding != "utf-8"))
    except (UnicodeDecodeError, csv.Error):
        pass
    raise InputError(f"{path} is not {wanted}. If it is a workbook, save it as CSV UTF-8.")


def key(text: str) -> str:
    """For comparing: case, spacing and the apostrophe that keeps text as text make no difference."""
    return one_line(text).lstrip("'").casefold()


def id_of(text: str) -> str:
    """
    >>> id_of("1,234.00"), id_of("1234,0"), id_of(" anon_x7")
    ('1234', '1234', 'anon_x7')
    """
    return re.sub(r"(?<=\d)[,. ](?=\d{3})", "", re.sub(r"[.,]00?$", "", key(text)))


def value_of(text: str) -> float | None:
    """With a decimal point or a decimal comma. Before another mark, either one only groups digits.

    >>> value_of("1,5"), value_of("1.000,25"), value_of("1,000.00"), value_of("EX")
    (1.5, 1000.25, 1000.0, None)
    """
    text = re.sub(r"[.,](?=.*[.,])|\s", "", text).replace(",", ".")
    return float(text) if re.fullmatch(r"\d+\.?\d*|\.\d+", text, re.ASCII) else None


def one_line(text: str) -> str:
    return " ".join(UNSEEN.sub("\ufffd", " ".join(text.split())).split())


def as_text(cell: str) -> str:
    """A cell that begins like a formula gets an apostrophe."""
    return re.sub(r"^(?=[-=+@])", "'", one_line(cell))


def csv_bytes(rows: Iterable[Iterable[str]]) -> bytes:
    """With a byte-order mark, Excel reads the accents."""
    csv.writer(text := io.StringIO()).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
