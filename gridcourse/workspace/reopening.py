"""An IPython extension: under a NameError in a working folder, say how to run the cells above.

A reopened lesson shows its old outputs, so it looks as if its cells had been run. Nothing has been imported yet,
so only the kernel itself can say so. Installing gridlib switches this on.
"""

from pathlib import Path
from typing import Any

ADVICE = (
    "If a cell above defines or imports `{name}`, that cell has not been run yet. "
    "Python forgets everything when you close a notebook or restart it, even though the old outputs still show.\n\n"
    "Click this cell, choose **Run All Above Selected Cell** in the **Run** menu, and then run this cell again."
)


def advise(result: Any) -> None:
    error = result and result.error_in_exec
    if type(error) is NameError and error.name:
        # Every kernel loads this module, so these wait until they are needed.
        from IPython.display import Markdown, display

        from gridcourse.practice.passes import course_around

        if course_around(Path()):
            display(Markdown(ADVICE.format(name=error.name)))


def load_ipython_extension(shell: Any) -> None:
    shell.events.register("post_run_cell", advise)
