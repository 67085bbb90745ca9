"""Pictures for the lessons. Each function returns a Scene, which shows itself in a notebook."""

from typing import Any

from gridlib import moved
from gridlib.engine.pictures.bricks import wall
from gridlib.engine.pictures.charts import chart
from gridlib.engine.pictures.mazes import maze
from gridlib.engine.pictures.scene import Scene, side_by_side
from gridlib.engine.pictures.shelves import shed
from gridlib.lessons import catalogue

__all__ = ["Scene", "chart", "maze", "shed", "side_by_side", "wall"]
__all__ += catalogue.public_names("pictures")
__path__: list[str] = []  # for the old paths in moved.py


def __getattr__(name: str) -> Any:
    return catalogue.public("pictures", name) if name in __all__ else moved.old_attribute(__name__, name)


def __dir__() -> list[str]:
    return __all__
