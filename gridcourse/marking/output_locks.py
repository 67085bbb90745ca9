"""Make sure, before any marking, that the outputs can be written and that no other run will write them."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from gridcourse.workspace.material import make_room
from gridlib.errors import InputError


@contextlib.contextmanager
def claimed(paths: Sequence[Path], inputs: Sequence[Path], force: bool) -> Iterator[None]:
    """A hidden file beside each output holds the id of this process, so that one left by a killed run is void."""
    for i, path in enumerate(paths):
        if path.resolve() in (other.resolve() for other in [*inputs, *paths[:i]]):
            raise InputError(f"{path} is named twice. Each output needs a file of its own, which is not an input.")
    make_room(paths, force)
    with contextlib.ExitStack() as held:
        for path in paths:
            if path.is_file():
                path.open("ab").close()  # it may be read-only, or open in Excel
            elif path.exists():  # such as /dev/stdout
                continue
            held.callback(_claim(path).unlink, missing_ok=True)
        make_room(paths, force)  # a run may have ended meanwhile
        yield


def _claim(path: Path) -> Path:
    claim = path.resolve().with_name(f".{path.name}.lock")
    if _is_void(claim):
        claim.unlink(missing_ok=True)
    try:
        with claim.open("x") as file:
            file.write(str(os.getpid()))
    except FileExistsError:
        raise InputError(f"Another run is about to write {path}. If none is, delete {claim}.") from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    return claim


def _is_void(claim: Path) -> bool:
    try:
        return not psutil.pid_exists(int(claim.read_text()))
    except (OSError, ValueError):
        return False
