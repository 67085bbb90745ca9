"""Write a file whole or not at all."""

import errno
import os
import secrets
import shutil
from pathlib import Path


def write_whole(path: Path, data: bytes, overwrite: bool = True) -> None:
    """A full disk or Ctrl+C leaves the old file, or none. An OSError names `path`."""
    if not overwrite and os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(4)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
