"""`gridlib site`: choose the notebooks, and write their site to a folder."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from gridcourse.authoring.execution import tidy
from gridcourse.site.live import building, fetching
from gridcourse.site.pages import INDEX, pages
from gridcourse.workspace.material import make_room, notebook_bytes, read_notebook
from gridcourse.workspace.working_folder import originals
from gridlib.errors import InputError
from gridlib.files import write_whole

OWN = "class"  # the site's folder for the instructor's files


def site(folder: Path, force: bool, live: bool = False, assignments: bool = True, add: Sequence[Path] = ()) -> None:
    if live:
        fetching.check_tools()
    with tempfile.TemporaryDirectory(prefix="gridlib-") as scratch:
        own = own_files(add, Path(scratch))
        course = originals(assignments) | own
        sources = {Path(name).with_suffix(".html"): path for name, path in course.items() if path.suffix == ".ipynb"}
        # A reading page may show a picture, or link to a file, that stands beside its notebook.
        files = {Path(name): path.read_bytes() for name, path in own.items() if path.suffix != ".ipynb"}
        if clashes := files.keys() & sources.keys():
            raise InputError(f"{min(clashes).name} is the name of a notebook's page. Rename that file.")
        _refuse_leftovers(folder, originals().keys() - course.keys())
        make_room((folder / name for name in [INDEX, *sources, *files, *[building.LAB] * live]), force)
        files |= pages(sources, live) | (building.live_files(course) if live else {})
    make_room((folder / name for name in files), force)
    for name, data in files.items():
        write_whole(folder / name, data)
    if live:
        print(f"Wrote {sum(map(len, files.values())) / 1e6:.0f} MB to {folder}. Put it on any host of static files.")
        print(f'To try it, run `python -m http.server --directory "{folder}"`, and open http://localhost:8000.')
    else:
        print(f"Wrote {sum(name.suffix == '.html' for name in files)} pages. Open {folder / INDEX}.")


def own_files(paths: Sequence[Path], scratch: Path) -> dict[str, Path]:
    """The instructor's files, by their names on the site.

    A notebook with the name of one of the course's takes its place. Any other file goes beside each added notebook.
    """
    paths = list({path.resolve(): path for path in paths}.values())
    for path in paths:
        if path.is_dir():
            raise InputError(
                f"{path} is a folder. Name each file that students may read, as in --add week3.ipynb week3.py."
            )
        if not path.is_file():
            raise InputError(f"There is no file {path}.")
        if len(twins := [str(each) for each in paths if each.name.lower() == path.name.lower()]) > 1:
            raise InputError(f"{' and '.join(twins)} have the same name, and would share a folder. Rename one.")
    places = {path.name: name for name, path in originals().items()}
    notebooks = {
        places.get(path.name, f"{OWN}/{path.name}"): _like_ours(path, scratch)
        for path in paths
        if path.suffix == ".ipynb"
    }
    others = [Path(shutil.copy(path, scratch)) for path in paths if path.suffix != ".ipynb"]  # recording may need them
    folders = sorted({PurePosixPath(name).parent for name in notebooks}) or [PurePosixPath(OWN)]
    return notebooks | {str(each / path.name): path for each in folders for path in others}


def _like_ours(path: Path, scratch: Path) -> Path:
    """A copy with the course's kernel, and with the cell ids by which an update tells what a learner has changed."""
    tidy(notebook := read_notebook(path))
    write_whole(scratch / path.name, notebook_bytes(notebook))
    return scratch / path.name


def _refuse_leftovers(folder: Path, held_back: set[str]) -> None:
    """An earlier build's pages would stay in the folder, and be published with the rest."""
    if old := sorted(name for name in held_back if (folder / name).with_suffix(".html").exists()):
        raise InputError(
            f"{folder} has {Path(old[0]).stem} from an earlier build. To leave it out, build in a new folder."
        )
