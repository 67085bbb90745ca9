"""The live site in Chromium, on loopback: its size, its start, and a step of an explorer."""

import argparse
import contextlib
import importlib
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.explorers import MAZES, MOVES, OPENING, TIMER
from benchmarks.measuring import duration, peer, print_table
from gridcourse.site.live.fetching import check_tools
from gridcourse.site.site import site
from gridcourse.workspace.material import lessons
from gridlib.errors import InputError

VISITS = 3


def run(options: argparse.Namespace) -> None:
    """GRIDLIB_SITE can name a site that is built already."""
    if not peer("playwright"):
        return
    lab, lite = (importlib.import_module(f"tests.browser.{name}") for name in ("lab", "lite"))
    try:
        check_tools()
    except InputError as error:
        print(f"Skipped the live site: {error}\n")
        return
    if not lab.finding.browser():
        print("Skipped the live site: Chromium is not on PATH.\n")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(os.environ.get("GRIDLIB_SITE", scratch))
        if folder == Path(scratch):
            with contextlib.redirect_stdout(sys.stderr):
                site(folder, force=False, live=True)
        starts = []
        for _ in range(VISITS):
            with lab.chromium() as browser, lite.visitor(browser, folder, refusing=False) as visitor:
                starts.append([*_start(visitor, lite), *_start(visitor, lite)])
        text, slider, _, again = (duration(statistics.median(column)) for column in zip(*starts))
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        rows = [
            ["The whole site", f"{size / 1e6:.1f} MB"],
            ["From opening lesson 00 live to its text", text],
            ["To a slider that has moved its picture", slider],
            ["The same, on a second visit", again],
        ]
        print_table("The live site", ["What", "Measured"], rows, f"Medians of {VISITS}, each in a new browser.")
        with lab.chromium() as browser, lite.visitor(browser, folder, refusing=False) as visitor:
            tab = visitor.scratch()
            steps = ([f"`explore.{name}`", *_step_and_paint(tab, name)] for name in MAZES)
            header = ["Explorer", "A step", "Painting a square"]
            print_table("Control to picture on the live site, at grid size 40", header, steps, f"Medians of {MOVES}.")


def _start(visitor: Any, lite: Any) -> tuple[float, float]:
    began = time.perf_counter()
    page = visitor.page(f"lab/index.html?path={lessons()[0].name}")
    page.locator(".jp-CodeCell .cm-content").first.click()
    text = time.perf_counter() - began
    page.keyboard.press("Shift+Enter")
    page.wait_for_selector(".gridlib-explorer canvas[aria-label]")
    tab = lite.LiveTab(page)
    tab.explorer().slide("step", 3)
    page.wait_for_function("document.querySelector('.gridlib-caption').textContent.includes('After 3 moves')")
    slider = time.perf_counter() - began
    tab.wait_until_saved()
    page.close()
    return text, slider


def _step_and_paint(tab: Any, name: str) -> list[str]:
    tab.run_cell(0, OPENING.format(name=name))
    root = tab.explorer().root
    tab.page.wait_for_timeout(1500)
    return [f"{statistics.median(root.evaluate(TIMER, [MOVES, painting])):.0f} ms" for painting in (False, True)]
