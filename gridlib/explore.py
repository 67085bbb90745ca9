"""Explorers: controls and a live picture that you can draw on. Each shows itself in a notebook."""

from typing import Any

from gridlib import moved
from gridlib.engine.explorers.explorer import Explorer
from gridlib.engine.explorers.progress import progress_bar
from gridlib.engine.live import live
from gridlib.lessons import catalogue

__all__ = ["Explorer", "live", "progress_bar"]
__all__ += catalogue.public_names("explorer")
__path__: list[str] = []  # for the old paths in moved.py


def __getattr__(name: str) -> Any:
    return catalogue.public("explorer", name) if name in __all__ else moved.old_attribute(__name__, name)


def __dir__() -> list[str]:
    return __all__
