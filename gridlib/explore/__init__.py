"""Explorers: controls and a live picture that you can draw on. Each shows itself in a notebook."""

import importlib
import re
from pathlib import Path
from typing import Any


def __getattr__(name: str) -> Any:
    for path in sorted(Path(__file__).parent.glob("*.py")):
        if re.search(rf'^__all__ = \[[^\]]*"{name}"', path.read_text(), re.M):
            return getattr(importlib.import_module(f"{__name__}.{path.stem}"), name)
    raise AttributeError(name)
