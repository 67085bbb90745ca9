"""Arrays of masks: 64-bit integers where they fit, and Python's own integers for wider walls."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def mask_array(masks: list[int], width: int) -> Array:
    return np.array(masks, dtype=np.uint64 if width <= 64 else object)


def bit_counts(masks: Array) -> Array:
    """How many bits each mask has set."""
    if masks.dtype == object:
        return np.array([mask.bit_count() for mask in masks], dtype=np.int64)
    return np.bitwise_count(masks).astype(np.int64)


def spreads(masks: Array) -> Array:
    """Each mask's rightmost column minus its leftmost; 0 for the empty mask.

    >>> spreads(mask_array([0, 0b100, 0b10110], width=5)).tolist()
    [0, 0, 3]
    """
    if masks.dtype == object:
        return np.array([mask.bit_length() - (mask & -mask).bit_length() for mask in masks], dtype=np.int64)
    # A float's exponent is a bit length. A long run of ones would round up, so keep only the top of each run.
    _, highest = np.frexp((masks & ~(masks >> 1)).astype(float))
    _, lowest = np.frexp((masks & -masks).astype(float))
    return highest - lowest
