"""A progress bar for long searches."""

from collections.abc import Callable

import ipywidgets as widgets
from IPython.display import display

__all__ = ["progress_bar"]


class Bar(widgets.FloatProgress):
    def __repr__(self) -> str:
        return "(A progress bar shows here while the cell runs.)"


def progress_bar(label: str = "Searching") -> Callable[[float], None]:
    """Show a bar, and return the function that moves it: `beam_search(w, 30000, progress=progress_bar())`."""
    bar = Bar(min=0, max=1, description=str(label), style={"description_width": "initial"})
    display(bar)

    def move(fraction: float) -> None:
        bar.value = fraction

    return move
