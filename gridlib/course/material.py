"""Where the lessons and figures are, and how to read a notebook."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gridlib.errors import InputError
from gridlib.reading import read_text

__all__: list[str] = []

HERE = Path(__file__).parent
# A wheel carries the course inside the package. In a checkout it stands beside it.
ROOT = HERE / "material" if (HERE / "material").is_dir() else HERE.parents[1]
NOTEBOOKS, FIGURES = ROOT / "notebooks", ROOT / "figures"


def notebooks_in(folder: Path) -> list[Path]:
    """The notebooks in and below a folder, apart from hidden ones such as JupyterLab's checkpoints."""
    paths = [path for path in folder.rglob("*.ipynb") if path.is_file()]
    return sorted(path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts))


def lessons() -> list[Path]:
    return sorted(NOTEBOOKS.glob("[0-9]*.ipynb"))


def read_notebook(path: Path) -> NotebookNode:
    text = read_text(path) if not path.is_file() or path.read_bytes()[:1] != b"{" else None
    try:
        notebook = nbformat.reads(text or path.read_text(encoding="utf-8"), as_version=4)
        if not all(isinstance(cell.source, str) and cell.cell_type for cell in notebook.cells):
            raise ValueError("a cell has no text")
    except Exception as error:  # nbformat raises whatever a damaged file happens to cause
        raise InputError(f"{path.name} is damaged, or is not a notebook: {str(error)[:80]}") from None
    return notebook


def notebook_bytes(notebook: NotebookNode) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode()
