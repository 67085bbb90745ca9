"""The front page and the reading pages, opened from a disk on a phone."""

import json
from urllib.parse import urlparse

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell, new_notebook
from playwright.sync_api import expect

from gridcourse.lessons.l00_start_here.explorer import MAZE
from gridcourse.workspace.cells import exercise_cells
from gridcourse.workspace.material import NOTEBOOKS, lessons, notebooks_in, read_notebook
from gridlib import distances
from tests.command_line import contents, gridlib

pytestmark = pytest.mark.xdist_group("reading pages")  # so that the site is built once
OWN_TITLE = "<i>Mazes</i> & {{ 1 + 1 }}"
WIDTH = 375


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    place = tmp_path_factory.mktemp("pages")
    nbformat.write(new_notebook(cells=[new_markdown_cell(f"# {OWN_TITLE}")]), place / "week #3.ipynb")
    built = gridlib("site", place / "site", "--add", place / "week #3.ipynb")
    assert built.returncode == 0 and "could not" not in built.stdout
    return place / "site"


@pytest.fixture
def visit(browser, folder):
    contexts, faults = [], []

    def opened(name, **options):
        size = {"width": WIDTH, "height": 700}
        contexts.append(browser.new_context(viewport=size, has_touch=True, reduced_motion="reduce", **options))
        contexts[-1].route(lambda url: urlparse(url).hostname, lambda route: (faults.append(route), route.abort()))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto((folder / name).as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


def test_a_site_is_not_overwritten_unasked(folder):
    before = contents(folder)
    assert gridlib("site", folder).returncode == 1 and contents(folder) == before


def test_every_page_reads_with_no_script_and_no_network(visit, folder):
    page = visit("index.html", java_script_enabled=False)
    expect(page.locator(".search img")).to_be_visible()
    expect(page.locator(".others a").last).to_have_text(OWN_TITLE)
    links = page.locator(".notebooks a, footer a").evaluate_all("links => links.map(link => link.href)")
    pages = {path.as_uri() for path in folder.rglob("*.html")}
    assert {page.url, *links} == pages and len(links) == len(notebooks_in(NOTEBOOKS)) + 2
    for link in pages:
        page.goto(link)
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)"), link
        assert page.locator("figure:has(img) figcaption:not(:empty)").count() == page.locator("figure").count(), link
        assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH, link
        targets = page.locator("a").evaluate_all("links => links.map(link => link.href.split('#')[0])")
        assert {target for target in targets if target.startswith("file:")} <= pages, link


def test_a_picture_is_fetched_only_when_it_comes_near_and_its_space_is_kept(visit):
    last = visit("09_shelf_by_shelf.html").locator("figure img:visible").last
    height = last.bounding_box()["height"]
    assert height > 50 and not last.evaluate("image => image.naturalWidth")
    last.scroll_into_view_if_needed()
    expect(last).not_to_have_js_property("naturalWidth", 0)
    assert last.bounding_box()["height"] == pytest.approx(height, abs=1)


def test_the_goal_follows_a_finger_and_the_keys(visit):
    page = visit("index.html")
    far = distances(MAZE, (5, 1))
    caption = page.locator(".search figcaption")
    expect(caption).to_contain_text(f"The goal is {far[5, 15]} moves away")
    box, screen = page.locator(".maze").bounding_box(), page.context.new_cdp_session(page)

    def touch(kind, *squares):
        side = box["width"] / len(MAZE[0])
        points = [{"x": box["x"] + (c + 0.5) * side, "y": box["y"] + (r + 0.5) * side} for r, c in squares]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", (5, 15))
    for square in [(9, 13), (4, 8), (2, 4)]:
        touch("touchMove", square)
        expect(caption).to_contain_text(f"The goal is {far[square]} moves away")
    touch("touchEnd")
    page.locator(".goal").press("ArrowDown")  # over the wall
    expect(caption).to_contain_text(f"The goal is {far[4, 4]} moves away")
    page.get_by_role("slider").fill("2")
    expect(caption).to_contain_text(f"the search has reached {((far >= 0) & (far <= 2)).sum()} squares")


def test_the_front_page_shows_this_browsers_passes(visit):
    page = visit("index.html")
    second, fifth = (list(exercise_cells(read_notebook(lessons()[i]))) for i in (2, 6))

    def passing(names):
        page.evaluate(
            "names => localStorage['gridlib-passed:' + new URL('.', location).pathname] = names", json.dumps(names)
        )
        page.reload()

    expect(page.locator(".start .button")).to_have_text("Start the course")
    passing(second)
    expect(page.locator(".start .button")).to_have_text("Continue with lesson 05")
    passing([*second, fifth[0]])
    assert page.locator(".passed:not(:empty)").all_inner_texts() == [
        f"{len(second)} of {len(second)} passed",
        f"1 of {len(fifth)} passed",
    ]


def test_a_reading_pages_sliders_move_its_picture(visit):
    page = visit("00_start_here.html")
    caption, canvas = page.locator(".player .caption"), page.locator(".player canvas")
    size, walls = (page.get_by_role("slider", name=name) for name in ("grid size", "walls %"))
    expect(caption).to_contain_text("After 8 moves")
    before = canvas.evaluate("canvas => canvas.toDataURL()")
    page.get_by_role("button", name="Next").tap()
    expect(caption).to_contain_text("After 9 moves")
    assert canvas.evaluate("canvas => canvas.toDataURL()") != before
    walls.press("Home")
    expect(caption).to_contain_text("After 9 moves the search has reached 55 squares")  # 1 + 2 + ... + 10
    size.press("End")
    expect(size).to_have_attribute("aria-valuetext", "40")
    expect(walls).to_have_attribute("aria-valuetext", "37")  # only one setting is changed at a time
    page.get_by_role("button", name="Reset").tap()
    expect(caption).to_contain_text("The goal is 26 moves away")
    assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH
