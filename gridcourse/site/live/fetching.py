"""Fetch what the live site is made of, each at one version, with pip and npm as they are configured."""

import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from gridlib.errors import InputError

# jupyterlite-core in pyproject.toml, the kernel, Pyodide and the tags of its wheels must all be raised together.
FROM_NPM = {"pyodide": "314.0.8", "fflate": "0.8.4", "js-sha256": "1.1.0"}
TAGS = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=any"]
EXTENSIONS = ["jupyterlite-pyodide-kernel==0.8.8", "jupyterlab-widgets==3.0.17", "anywidget==0.11.0"]
FOR_THE_KERNEL = [
    "anywidget==0.11.0",
    "asttokens==3.0.2",
    "cloudpickle==3.1.3",
    "comm==0.2.3",
    "executing==2.3.0",
    "ipython==9.19.1",
    "ipython-pygments-lexers==1.2.0",
    "ipywidgets==8.1.9",
    "jedi==0.20.2",  # the kernel insists on its name, and precompiling.py empties it
    "micropip==0.11.1",
    "numpy==2.6.0rc1",  # no earlier one is published for this Python
    "psygnal==0.17.0",
    "pure-eval==0.2.4",
    "pygments==2.21.1",
    "stack-data==0.6.3",
    "traitlets==5.16.1",
    "typing-extensions==4.16.0",
]
FOR_UPDATING = [
    "attrs==26.1.0",
    "fastjsonschema==2.22.3",
    "jsonschema==4.26.0",
    "jsonschema-specifications==2025.9.1",
    "nbformat==5.11.1",
    "referencing==0.37.0",
    "rpds-py==2026.12.2",
]


def check_tools() -> None:
    """Name all that is missing at once."""
    missing = []
    if not all(map(find_spec, ["jupyterlite_core", "pip"])):
        missing.append(
            "gridlib's extra `live`. In a clone, write `uv run --extra live gridlib site ...`, "
            'or first run `pip install ".[live]"`.'
        )
    if not all(map(shutil.which, ["node", "npm"])):
        missing.append("Node.js 18 or later, with npm. On Debian and Ubuntu, `sudo apt install npm`.")
    if missing:
        raise InputError("\n  ".join(["--live needs something that is not installed:", *missing]))


def wheels(pins: Sequence[str], folder: Path) -> list[Path]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", *TAGS]
    call([*command, "--dest", folder, *pins], "pip could not fetch the packages for the browser")
    return sorted(folder.glob("*.whl"))


def npm_packages(folder: Path) -> None:
    """Each is unpacked under its name. None of their scripts is run."""
    folder.mkdir()
    pins = [f"{name}@{version}" for name, version in FROM_NPM.items()]
    command = [shutil.which("npm") or "npm", "pack", "--loglevel=error", "--pack-destination", folder, *pins]
    call(command, f"npm could not fetch {', '.join(pins)}")
    for name, version in FROM_NPM.items():
        with tarfile.open(folder / f"{name}-{version}.tgz") as archive:
            for member in archive:
                if (file := archive.extractfile(member)) and ".." not in member.name:
                    path = folder / name / member.name.removeprefix("package/")
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(file.read())


def call(command: Sequence[object], failure: str, folder: Path | None = None) -> None:
    """If the program fails, quote its last words."""
    result = subprocess.run(
        list(map(str, command)), cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if result.returncode:
        last = [line[:300] for line in re.findall(r".*\S.*", result.stdout)[-8:]]
        raise InputError("\n  ".join([f"{failure}. It said:", *last]))
