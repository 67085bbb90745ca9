"""Notice an answer that may fail only because it was written for a newer Python than the one that marks it."""

import re
import sys
from collections.abc import Iterable

from nbformat import NotebookNode

LIVE_SITE = (3, 14)
# In the words of an error: a name that one of Python's own modules lacks.
MISSING = r"cannot import name '\w+' from '(\w+)|module '(\w+)' has no attribute '\w+'"


def version_of(notebook: NotebookNode) -> tuple[int, ...]:
    """Of the Python that last ran it, or () if it does not say. The live site's kernel misreports its own."""
    if "Pyodide" in str(notebook.metadata.get("kernelspec")):
        return LIVE_SITE
    about = notebook.metadata.get("language_info")
    parts = str(about.get("version") if isinstance(about, dict) else "").split(".")[:2]
    return tuple(int(part) for part in parts if part.isdecimal())


def why_not_marked(errors: Iterable[str], version: tuple[int, ...], outputs: str, showed_a_pass: bool) -> str:
    """Empty unless a newer Python may not give one of these errors, and the student did not see it."""
    if sys.version_info >= (newest := max(version, LIVE_SITE)):
        return ""
    for error in errors:
        missing = re.search(MISSING, error)
        if missing and (missing[1] or missing[2]) in sys.stdlib_module_names:
            kind = missing[0]
        elif error.startswith("SyntaxError"):
            kind = "SyntaxError"
        else:
            continue
        # Python 3.12 allowed much that is new in an f-string, so such an error needs no other evidence.
        if showed_a_pass or (kind not in outputs and (sys.version_info < version or "f-string" in error)):
            ours, theirs = (".".join(map(str, each[:2])) for each in (sys.version_info, newest))
            return (
                f"Not marked, since the code may need a newer Python than {ours}, which marked it. "
                f"Install gridlib on Python {theirs} and mark again. "
                f"In a clone, `uv run --python {theirs} gridlib grade ...` does both. "
                f"The error here was: {missing[0] if missing else error}"
            )
    return ""
