"""`wall.prove` beside `solve` with `lower_bound`, and beside HiGHS given as long."""

from argparse import Namespace
from collections.abc import Iterator
from statistics import fmean
from time import process_time

from benchmarks.bounds import by_highs
from benchmarks.measuring import duration, peak_megabytes, peer, print_table, versioned
from benchmarks.walls import generated
from gridlib import wall

SEEDS, HIGHS_SECONDS = range(100, 120), 60
HEADER = ["Wall", "solve", "lower_bound", "prove's layout", "prove's bound", "Proved", "Time", "Notes"]
NOTE = (
    "One run a wall, and every layout is checked by `problems`. Time is the processor's for `prove`, which includes "
    "a `solve` and a `lower_bound` of its own. Memory is the rise in a fresh process, on the slowest wall."
)


def compared(walls: dict[str, wall.Wall], highs: bool) -> Iterator[list[object]]:
    figures, times = [], {}
    for name, w in walls.items():
        began = process_time()
        proof = wall.prove(w)
        times[name], cost = process_time() - began, proof.layout.cost
        figures.append([wall.solve(w).cost, wall.lower_bound(w), cost, proof.bound])
        if wall.problems(w, proof.layout.bricks) or w.cost_of(proof.layout.bricks) != cost or proof.bound > cost:
            raise RuntimeError(f"prove gave a broken layout or bound on the wall '{name}'.")
        note = ""
        if highs and len(figures) == 1:
            note = f"HiGHS's bound after {HIGHS_SECONDS} s: {by_highs(w, HIGHS_SECONDS):,.0f}"
        proved = "yes" if proof.bound == cost else "no"
        yield [name, *(f"{figure:,}" for figure in figures[-1]), proved, duration(times[name]), note]
    memory = peak_megabytes(wall.prove, walls[max(times, key=times.__getitem__)])
    proved = f"{sum(cost == bound for *_, cost, bound in figures)} of {len(figures)}"
    means = [f"{fmean(column):,.1f}" for column in zip(*figures)]
    yield ["Mean", *means, proved, duration(fmean(times.values())), f"Memory: {memory:,.0f} MB"]


def run(options: Namespace) -> None:
    if options.walls:
        walls = {path.stem: wall.Wall.read(path) for path in sorted(options.walls.glob("*.txt"))}
        if not walls:
            raise SystemExit(f"There is no wall file (*.txt) in {options.walls}.")
    else:
        walls = {f"seed {seed}": generated(seed) for seed in SEEDS}
    highs = peer("highspy") is not None
    note = NOTE + (f" Peer: {versioned('highspy')}, with the model of the bounds' table." if highs else "")
    print_table("Proofs for the wall", HEADER, compared(walls, highs), note)
