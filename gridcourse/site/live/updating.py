"""`gridlib update` for a learner whose working folder is in her browser.

A copy there has no record beside it of the version that it came from, so it carries that in its own metadata.
"""

import base64
import contextlib
import io
import json
import tempfile
from pathlib import Path
from zipfile import ZipFile

from IPython.display import publish_display_data
from nbformat import NotebookNode

from gridcourse.workspace.material import NOTEBOOKS, ROOT, read_notebook
from gridcourse.workspace.update import update
from gridcourse.workspace.working_folder import handed_out, originals, read_record, version, write_record

STAMP = "gridlib_version"  # notebooks.js reads it


def stamped(notebook: NotebookNode, came_from: str) -> bytes:
    """Texts are not split into lines, as nbformat would have them: JupyterLite joins printed lines with commas."""
    notebook.metadata[STAMP] = came_from
    return json.dumps(notebook, indent=1).encode()


def in_the_browser(course: str, work: str) -> None:
    """Takes two zips in base64. Shows what was done, the files to write and those to remove, as JSON."""
    for name, data in _unzipped(course).items():  # the browser's gridlib has no lessons of its own
        _write((ROOT if name.startswith("figures/") else NOTEBOOKS) / name, data)
    publish_display_data({"text/plain": json.dumps(updated(_unzipped(work)))})  # a print would be cut short


def updated(work: dict[str, bytes]) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as place, contextlib.redirect_stdout(io.StringIO()) as printed:
        folder = Path(place)
        for name, data in work.items():
            _write(folder / name, data)
        # Here NOTEBOOKS holds just what the site has, the instructor's own too. So nothing in it is held back.
        write_record(folder, read_record(folder) | {"assignments/": ""})
        update(folder)
        record, course, changed = read_record(folder), originals(), {}
        for path in filter(Path.is_file, folder.rglob("*")):
            name, data = path.relative_to(folder).as_posix(), path.read_bytes()
            if name.startswith(".") or (name not in work and name in course and data == handed_out(course[name])):
                continue  # the site has it
            if name in record and version(course.get(name, path)) == record[name]:
                data = stamped(read_notebook(path), record[name])
            if data != work.get(name):
                changed[name] = base64.b64encode(data).decode()
        removed = [name for name in work if not (folder / name).exists()]
    # A lesson that she has never saved is new only to that folder.
    lines = [line for line in printed.getvalue().splitlines()[:-1] if not line.endswith((": new", "from Disk."))]
    return {"told": "\n".join(lines).replace(f"{folder}/", ""), "changed": changed, "removed": removed}


def _unzipped(text: str) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(base64.b64decode(text))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
