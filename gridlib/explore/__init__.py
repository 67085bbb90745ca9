"""Explorers: controls and a live picture that you can draw on. Each shows itself in a notebook."""

from gridlib.explore.beams import beam_steps, beam_widths
from gridlib.explore.bfs import fewest_moves
from gridlib.explore.breaking import through_walls
from gridlib.explore.bricklaying import lay_bricks
from gridlib.explore.costs import muddy_field
from gridlib.explore.crates import crate_yard
from gridlib.explore.explorer import Explorer
from gridlib.explore.filling import island_scan
from gridlib.explore.matching import pair_up
from gridlib.explore.one_move import neighbourhood
from gridlib.explore.progress import progress_bar
from gridlib.explore.scanning import scan_by_hand
from gridlib.explore.sharing import share_prices
from gridlib.explore.shelf_dp import shelf_by_shelf
from gridlib.explore.starts import many_starts
from gridlib.explore.tiles import place_tiles
from gridlib.explore.unlocking import keys_and_doors
from gridlib.explore.wave_sizes import array_waves
from gridlib.explore.welcome import first_search

__all__ = [
    "Explorer",
    "array_waves",
    "beam_steps",
    "beam_widths",
    "crate_yard",
    "fewest_moves",
    "first_search",
    "island_scan",
    "keys_and_doors",
    "lay_bricks",
    "many_starts",
    "muddy_field",
    "neighbourhood",
    "pair_up",
    "place_tiles",
    "progress_bar",
    "scan_by_hand",
    "share_prices",
    "shelf_by_shelf",
    "through_walls",
]
