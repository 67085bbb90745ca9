"""From moving a control to seeing the picture, timed inside Chromium against a real JupyterLab."""

import argparse
import importlib
import statistics
import tempfile
from pathlib import Path

import nbformat

from benchmarks.measuring import peer, print_table, ratio

MAZES = [
    "first_search",
    "neighbourhood",
    "fewest_moves",
    "island_scan",
    "many_starts",
    "through_walls",
    "keys_and_doors",
    "muddy_field",
    "array_waves",
]
MOVES = 21
OPENING = """
from gridlib import explore
e = explore.{name}()
e.set(size=40, step=0, brush=next(x for x in e.controls["brush"].options if x in ("wall", "land or water")))
e
"""

# The usual way to do it: a slider that redraws a matplotlib image of the same size.
PEER = """
import ipywidgets, matplotlib.pyplot as plt, gridlib
table = gridlib.distances(gridlib.Grid.random(40, 40, 0.2), (0, 0))
def show(step=0):
    plt.imshow(table * (table <= step))
    plt.show()
ipywidgets.interactive(show, step=(0, 70))
"""

# The clock stops when the frame that holds the new picture has been rendered.
TIMER = """async (root, [moves, painting]) => {
    const slider = [...root.querySelectorAll('.noUi-target')].at(-1).noUiSlider;
    const press = key => root.querySelector('canvas').dispatchEvent(new KeyboardEvent('keydown', {key}));
    for (let i = 0; painting && i < 10; i++) ['ArrowDown', 'ArrowRight'].forEach(press);
    const last = slider.options.range.max, times = [];
    for (let i = 0; i < moves; i++) {
        const drawn = new Promise(done => {
            const watcher = new MutationObserver(changes => {
                const added = changes.flatMap(c => [...c.addedNodes]);
                const image = added.some(node => node.matches?.('img') || node.querySelector?.('img'));
                if (image || changes.some(c => c.attributeName === 'aria-label' && c.target.matches('canvas'))) {
                    watcher.disconnect();
                    requestAnimationFrame(() => setTimeout(done));
                }
            });
            watcher.observe(root, {subtree: true, childList: true, attributes: true});
        });
        const began = performance.now();
        if (painting) press(' ');
        else slider.set(Math.round(last * (i % 2 ? 0.9 : 0.6)));
        await drawn;
        times.push(performance.now() - began);
        if (painting) press('ArrowRight');
        await new Promise(done => setTimeout(done, 150));
    }
    return times;
}"""


def run(options: argparse.Namespace) -> None:
    if not peer("playwright"):
        return
    driver = importlib.import_module("tests.browser.lab")
    if not driver.finding.browser():
        print("Skipped the explorers: Chromium is not on PATH.\n")
        return
    sources = [OPENING.format(name=name) for name in MAZES]
    medians, paints = [], []
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{i}.ipynb") for i in range(len(MAZES) + 1)]
        for path, source in zip(paths, [*sources, PEER]):
            kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
            nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)], metadata=kernel), path)
        with driver.running_lab(paths) as lab:
            for path in paths:
                with lab.open(path.name) as tab:
                    tab.run_all()
                    tab.page.wait_for_timeout(1500)
                    root = tab.page.locator(".gridlib-explorer, .widget-interact")
                    medians.append(statistics.median(root.evaluate(TIMER, [MOVES, False])))
                    is_ours = path != paths[-1]
                    paints.append(f"{statistics.median(root.evaluate(TIMER, [MOVES, True])):.0f} ms" if is_ours else "")
    names = [*(f"`explore.{name}`" for name in MAZES), "`interactive` with `imshow`"]
    print_table(
        "Control to picture, at grid size 40",
        ["Explorer", "A step", "Times as fast as `interactive`", "Painting a square"],
        (
            [name, f"{step:.0f} ms", ratio(medians[-1] / step), paint]
            for name, step, paint in zip(names, medians, paints)
        ),
        f"Medians of {MOVES}, late in the search, when the picture is fullest. Painting runs the search again.",
    )
