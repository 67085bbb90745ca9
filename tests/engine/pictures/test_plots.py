from random import Random

import pytest
from matplotlib.ticker import MaxNLocator

from gridlib.engine.pictures.plots import round_ticks


@pytest.mark.parametrize("whole", [False, True])
def test_ticks_are_where_matplotlib_puts_them(whole):
    chance = Random(0)
    for _ in range(1000):
        low = chance.uniform(-1, 1) * 10 ** chance.randint(-3, 6)
        high, gaps = low + 2 * whole + 10 ** chance.uniform(-3, 9), chance.randint(3, 9)
        theirs = MaxNLocator(gaps, integer=whole, steps=[1, 2, 5, 10]).tick_values(low, high)
        assert round_ticks(low, high, gaps, whole) == pytest.approx([t for t in theirs if low <= t <= high], rel=1e-9)
