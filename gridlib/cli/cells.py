"""Find the exercise cells of a notebook."""

import re

from nbformat import NotebookNode


def exercise_cells(notebook: NotebookNode) -> dict[str, NotebookNode]:
    """Each exercise's cell, by name. It holds an empty function and a call of `check`."""
    return {
        name: cell
        for cell in notebook.cells
        if cell.cell_type == "code"
        for name in re.findall(r'(?m)^check\("(\w+)", \1\)$', cell.source)
        if re.search(rf"(?m)^def {name}\(", cell.source)
    }
