"""List the files of a folder or a zip. Nothing is unpacked until it is wanted, and then only to a safe path."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZipFile

from gridlib.errors import InputError

MOST_IN_A_DOWNLOAD = 100_000  # files
LARGEST_FILE, MOST_BYTES, MOST_FILES = 50_000_000, 200_000_000, 2000  # the last two are for one student
DEEPEST_ZIP = 2  # a student's zip, and one inside that
LITTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
LITTER |= {"before-update", "before-upload", "my-passes"}  # where a working folder keeps work that was replaced
HAS_UTF8_NAME = 0x800
LEADS_OUT = "has a path that leads outside the zip"


@dataclass(eq=False)
class File:
    path: PurePosixPath  # where it goes in a scratch folder
    label: str  # what it is called in a report
    size: int
    open: Callable[[], IO[bytes]]
    refusal: str = ""  # why it cannot be used
    fate: str = ""  # what else became of it
    upload: int = 0  # Canvas's number for it; a later one is higher

    @property
    def is_notebook(self) -> bool:
        """A browser may add an ending of its own."""
        return bool(re.search(r"(?i)\.ipynb(\.txt|\.json)?$", self.path.name))

    @cached_property
    def digest(self) -> str:
        """The start of what `sha256sum` prints for it. Empty if it cannot be read."""
        try:
            return hashlib.sha256(self.read()).hexdigest()[:12]
        except InputError:
            return ""

    def read(self) -> bytes:
        if self.refusal:
            raise InputError(f"{self.label} {self.refusal}")
        try:
            with self.open() as file:
                return file.read(LARGEST_FILE)
        except Exception as error:  # each way of compressing has errors of its own
            why = "it needs a password" if "password" in str(error) else str(error)[:80]
            raise InputError(f"{self.label} cannot be read: {why}") from None


def is_litter(path: PurePosixPath) -> bool:
    return any(part in LITTER or (part.startswith(".") and part != "..") for part in path.parts)


def files_of(download: Path) -> list[File]:
    """A folder shows as a hidden file in it, so that an empty one is not lost."""
    if download.is_dir():
        return list(_in_folder(download))
    if not download.is_file():
        raise InputError(f"{download} is not a folder or a zip. Give the download, or a folder of notebooks.")
    try:
        archive = ZipFile(download)
    except PermissionError:
        raise
    except Exception:
        raise InputError(f"{download} is not a folder or a whole zip. If it is a zip, download it again.") from None
    if len(archive.infolist()) > MOST_IN_A_DOWNLOAD:
        raise InputError(f"{download} holds more than {MOST_IN_A_DOWNLOAD:,} files. Mark the class in parts.")
    return list(_in_zip(archive))


def opened(files: list[File]) -> list[File]:
    """One student's files, with what her zips hold in their place. Past her limits, notebooks come first."""
    for _ in range(DEEPEST_ZIP):
        files = [each for file in files for each in (_members(file) if _is_zip(file) else [file])]
    used = 0
    for count, file in enumerate(sorted(files, key=lambda file: (not file.is_notebook, len(file.path.parts))), 1):
        if _is_zip(file):
            file.refusal = "lies inside too many other zips"
        if file.size > LARGEST_FILE:
            file.refusal = f"is larger than {LARGEST_FILE // 10**6} MB"
        used += file.size * (not file.refusal)
        if not file.refusal and (count > MOST_FILES or used > MOST_BYTES):
            file.refusal = f"is beyond the {MOST_FILES:,} files and {MOST_BYTES // 10**6} MB allowed to one student"
    return files


def _is_zip(file: File) -> bool:
    return file.path.suffix.lower() == ".zip" and not file.refusal


def _members(file: File) -> list[File]:
    if file.size > MOST_BYTES:
        return [replace(file, refusal=f"is larger than {MOST_BYTES // 10**6} MB")]
    try:
        members = [each for each in _in_zip(ZipFile(file.open())) if not is_litter(each.path)]
    except Exception:
        return [replace(file, refusal="is damaged, or is not a zip")]
    for each in members:
        each.path, each.label = file.path.parent / each.path, f"{file.label}/{each.label}"
    return members or [replace(file, refusal="is empty")]


def _in_zip(archive: ZipFile) -> Iterator[File]:
    for info in archive.infolist():
        name = info.orig_filename
        if not info.flag_bits & HAS_UTF8_NAME:  # many programs write UTF-8 and do not say so
            name = name.encode("cp437").decode("utf-8", "surrogateescape")
        name = unicodedata.normalize("NFC", name.replace("\\", "/"))
        path = PurePosixPath(name + ".folder" * name.endswith("/"))
        leads_out = not path.parts or path.is_absolute() or ".." in path.parts or re.match(r"\w:", name)
        yield File(path, name, info.file_size, partial(archive.open, info), LEADS_OUT if leads_out else "")


def _in_folder(folder: Path) -> Iterator[File]:
    for entry in sorted(folder.iterdir()):
        paths = [entry]
        if entry.is_dir() and not is_litter(PurePosixPath(entry.name)):
            paths = [entry / ".folder"]
            for place, folders, names in os.walk(entry):
                folders[:] = sorted(name for name in folders if not is_litter(PurePosixPath(name)))
                paths += [Path(place, name) for name in sorted(names)]
        for path in paths:
            name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
            size, refusal = (path.stat().st_size, "") if path.is_file() else (0, "is not an ordinary file")
            yield File(PurePosixPath(name), name, size, partial(FileIO, path), refusal)
