"""The explanatory diagrams in figures/. Each module here has a dict FIGURES from file name to function."""

import importlib
import pkgutil
from collections.abc import Callable

from gridlib.draw.scene import Scene

__all__: list[str] = []


def all_figures() -> dict[str, Callable[[], Scene]]:
    modules = (importlib.import_module(f"{__name__}.{info.name}") for info in pkgutil.iter_modules(__path__))
    figures = [figure for module in modules for figure in module.FIGURES.items()]
    assert len(dict(figures)) == len(figures), "two diagrams have one name"
    return dict(figures)
