"""An instructor's notebook and its exercise file."""

import nbformat
from nbformat import v4

EXERCISES = """from gridlib.practice import exercise


@exercise([(["#.", ".#"],), (["##"],), (["."],)], hints=["A string has a `count` method."])
def count_walls(grid):
    return "".join(grid).count("#")
"""
STUB = 'def count_walls(grid):\n    ...\n\n\ncheck("count_walls", count_walls)'


def written_to(folder, title="Week 3"):
    code = map(v4.new_code_cell, ["from gridlib.practice import check, hint", STUB])
    nbformat.write(v4.new_notebook(cells=[v4.new_markdown_cell(f"# {title}"), *code]), folder / "week 3.ipynb")
    (folder / "week3.py").write_text(EXERCISES)
    return [folder / "week 3.ipynb", folder / "week3.py"]
