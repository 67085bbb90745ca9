"""Choose the two percentages of wall.solve's forecast: `python -m benchmarks.tune_forecast`, about five minutes.

Only generated walls are used, and their seeds are not those that benchmarks/walls.py judges on.
"""

from statistics import fmean

from benchmarks.walls import generated
from gridlib.wall.beam_by_brick import brick_beam
from gridlib.wall.forecast import Trust

SEEDS = range(1000, 1050)
BEAM_WIDTH = 300  # narrow, so that a poor ranking shows in the cost
BELOW, SAVING = (80, 85, 90, 95), (65, 70, 75, 80, 85)


def main() -> None:
    walls = [generated(seed) for seed in SEEDS]
    print(f"Mean cost of {len(walls)} walls at beam width {BEAM_WIDTH}. wall.solve uses {Trust()}.\n")
    print("| below |", *(f"saving {saving} |" for saving in SAVING))
    print("|---" * (len(SAVING) + 1) + "|")
    for below in BELOW:
        means = [fmean(brick_beam(w, BEAM_WIDTH, Trust(below, saving)).cost for w in walls) for saving in SAVING]
        print(f"| {below} |", *(f"{mean:.1f} |" for mean in means), flush=True)


if __name__ == "__main__":
    main()
