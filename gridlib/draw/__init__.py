"""Pictures for the lessons. Each function returns a Scene, which shows itself in a notebook."""

from gridlib.draw.bitmasks import bits
from gridlib.draw.bricks import part_built, wall
from gridlib.draw.fairground import fair_job
from gridlib.draw.graphs import graph
from gridlib.draw.key_mazes import key_maze
from gridlib.draw.layered import layers
from gridlib.draw.mazes import maze
from gridlib.draw.plots import chart
from gridlib.draw.proofs import hole_chains, pairing
from gridlib.draw.scene import Scene, side_by_side
from gridlib.draw.sea import islands
from gridlib.draw.shed_cousins import soundstages, wax_blocks
from gridlib.draw.shelves import shed, shelf_masks, shelf_tables

__all__ = [
    "Scene",
    "bits",
    "chart",
    "fair_job",
    "graph",
    "hole_chains",
    "islands",
    "key_maze",
    "layers",
    "maze",
    "pairing",
    "part_built",
    "shed",
    "shelf_masks",
    "shelf_tables",
    "side_by_side",
    "soundstages",
    "wall",
    "wax_blocks",
]
