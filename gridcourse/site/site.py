"""`gridlib site`: choose the notebooks, and write their site to a folder."""

from pathlib import Path

from gridcourse.site.live import building, fetching
from gridcourse.site.pages import INDEX, pages
from gridcourse.workspace.material import NOTEBOOKS, make_room, notebooks_in
from gridlib.files import write_whole


def site(folder: Path, force: bool, live: bool = False) -> None:
    sources = {path.relative_to(NOTEBOOKS).with_suffix(".html"): path for path in notebooks_in(NOTEBOOKS)}
    if live:
        fetching.check_tools()
    make_room((folder / name for name in [INDEX, *sources, *[building.LAB] * live]), force)
    files = pages(sources, live) | (building.live_files() if live else {})
    make_room((folder / name for name in files), force)
    for name, data in files.items():
        write_whole(folder / name, data)
    if live:
        print(f"Wrote {sum(map(len, files.values())) / 1e6:.0f} MB to {folder}. Put it on any host of static files.")
        print(f'To try it, run `python -m http.server --directory "{folder}"`, and open http://localhost:8000.')
    else:
        print(f"Wrote {sum(name.suffix == '.html' for name in files)} pages. Open {folder / INDEX}.")
