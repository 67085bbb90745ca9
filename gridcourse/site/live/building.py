"""Build JupyterLite, with the course as its files."""

import hashlib
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from gridcourse import HOME
from gridcourse.practice.passes import PASSES, RECORD
from gridcourse.site.live import fetching
from gridcourse.site.live.runtime import LIVE, add_python
from gridcourse.site.live.updating import stamped
from gridcourse.workspace.material import lessons
from gridcourse.workspace.saving import OURS, WIDGET_VIEW
from gridcourse.workspace.working_folder import fresh_copy, originals, version

LAB = Path("lab/index.html")
# JupyterLab reads settings from the site's first page too, and stops if this is not there.
FOR_THE_FIRST_PAGE = '<script id="jupyter-config-data" type="application/json">{}</script>'
BAR = '<link rel="stylesheet" href="../{0}/bar.css"><script type="module" src="../{0}/bar.js"></script>'
OUR_EXTENSION = HOME / "gridcourse" / "workspace" / "lab_extension"
# What the bar imports, in each package from npm. The browser's own SHA-256 is missing on a plain http:// address.
LIBRARIES = {"fflate": ("esm/browser.js", "LICENSE"), "js-sha256": ("build/sha256.min.mjs", "LICENSE.txt")}
# JupyterLite's own first page, what it was built with, and fonts in formats that no browser of today asks for.
UNWANTED = re.compile(r"index\.html|rspack\..*|build/fa-.*\.(eot|svg|ttf)")
SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {
        "autosave": False,  # autosave.js does it, and sooner
        "defaultViewers": {"markdown": "Markdown Preview"},
    },
    "@jupyterlab/notebook-extension:tracker": {
        "kernelShutdown": True,  # each open notebook has a Python of its own
        "codeCellConfig": {"lineNumbers": True, "lineWrap": False},  # verdicts cite lines by number
    },
}
OPTIONS = {
    "appName": "Search on grids",
    "exposeAppInBrowser": True,  # to bar.js
    # Otherwise every lesson that was ever left open would open again, and start a Python.
    "enableMemoryStorage": True,
    "workspacesStorageDrivers": ["memoryStorageDriver"],
    "contentsStorageDrivers": ["asyncStorage"],  # IndexedDB, and never memory: work must not only seem to be saved
}


def live_files(files: dict[str, Path]) -> dict[Path, bytes]:
    """All that the live site has besides its reading pages. `files` are the learner's, by their names there."""
    with tempfile.TemporaryDirectory(prefix="gridlib-") as name:
        scratch = Path(name).resolve()
        site, npm = scratch / "site", scratch / "npm"
        print("Fetching JupyterLab's extensions, and Python for the browser.", flush=True)
        fetching.npm_packages(npm)
        extensions = fetching.wheels(fetching.EXTENSIONS, scratch / "extensions")
        print("Building the site.", flush=True)
        _build_lab(site, files, [*extensions, OUR_EXTENSION], scratch / "lite")
        kernel = next(path for path in extensions if "kernel" in path.name)
        settings = {"@jupyterlite/pyodide-kernel-extension:kernel": add_python(site, npm / "pyodide", kernel, scratch)}
        config = json.loads((site / "jupyter-lite.json").read_bytes())
        config["jupyter-config-data"] |= OPTIONS | {"litePluginSettings": settings, "settingsOverrides": SETTINGS}
        (site / "jupyter-lite.json").write_text(json.dumps(config, indent=1), "utf-8")
        _add_bar(site, npm)
        _add_facts(site, files)
        paths = [path.relative_to(site) for path in sorted(site.rglob("*")) if path.is_file()]
        return {path: (site / path).read_bytes() for path in paths if not UNWANTED.fullmatch(path.as_posix())}


def _build_lab(site: Path, files: dict[str, Path], extensions: list[Path], folder: Path) -> None:
    for name, path in files.items():
        copy = folder / "files" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(_for_the_browser(path) if path.suffix == ".ipynb" else path.read_bytes())
    config = {"apps": ["lab"], "federated_extensions": list(map(str, extensions)), "output_dir": str(site)}
    switches = dict.fromkeys(["ignore_sys_prefix", "no_sourcemaps", "no_unused_shared_packages"], True)
    (folder / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": config | switches}), "utf-8")
    fetching.call([sys.executable, "-m", "jupyterlite_core", "build"], "JupyterLite could not be built", folder)


def _for_the_browser(path: Path) -> bytes:
    """Each picture is stored twice, and JupyterLab shows only the one in HTML."""
    notebook = fresh_copy(path)
    for output in (output for cell in notebook.cells for output in cell.get("outputs", [])):
        if "<img" in output.get("data", {}).get("text/html", ""):
            output.data.pop("image/png", None)
    return stamped(notebook, version(path))


def _add_bar(site: Path, npm: Path) -> None:
    """The folder's name changes with its scripts, so no browser mixes them with those of an older site."""
    scripts = b"".join(path.read_bytes() for path in sorted((LIVE / "page").iterdir()))
    folder = shutil.copytree(LIVE / "page", site / f"bar-{hashlib.sha256(scripts).hexdigest()[:8]}")
    for name, (script, licence) in LIBRARIES.items():
        shutil.copy(npm / name / script, folder / f"{name}.js")
        shutil.copy(npm / name / licence, folder / f"{name}.LICENSE.txt")
    page = (site / LAB).read_text("utf-8")
    (site / LAB).write_text(page.replace("</head>", f"{BAR.format(folder.name)}</head>"), "utf-8")


def _add_facts(site: Path, files: dict[str, Path]) -> None:
    facts = {
        "files": list(files),
        "lessons": [path.name for path in lessons()],
        "versions": {name: version(path) for name, path in files.items() if path.suffix == ".ipynb"},
        "beside": [name for name in files if not name.endswith(".ipynb") and name not in originals()],
        "record": RECORD,
        "passes": PASSES,
        "widgetView": WIDGET_VIEW,
        "ourWidgets": OURS,
    }
    (site / "course").mkdir()
    (site / "course" / "facts.json").write_text(json.dumps(facts), "utf-8")
