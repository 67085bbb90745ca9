"""`live` and `watch`, in a real JupyterLab."""

import json

from playwright.sync_api import expect

BFS = """
from collections import deque
from gridlib.moves import neighbours

def distances(grid, start):
    table = [[-1] * len(grid[0]) for row in grid]
    table[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        r, c = queue.pop()
        for nr, nc in neighbours(grid, (r, c)):
            if table[nr][nc] == -1:
                table[nr][nc] = table[r][c] + 1
                queue.append((nr, nc))
    return table
"""
IMPORTS = "from gridlib import Grid, draw, explore\nfrom gridlib.practice import check, watch"
LIVE = """
mine = explore.live(lambda maze, row: draw.maze(maze, distances(maze, (row, 0))), ["...."] * 4, row=range(4))
mine
"""


def test_a_slider_follows_the_cell_through_an_edit_an_error_and_a_runaway(lab):
    with lab.scratch(IMPORTS, BFS, LIVE) as tab:
        tab.run_all()
        mine = tab.explorer()
        mine.drag((1, 1), (1, 3))
        expect(mine.caption).to_contain_text("3 walls")
        tab.run_cell(1, BFS.replace("== -1", "== -1 or True").strip())
        mine.slide("row", 1)
        expect(mine.error).to_contain_text("at line 8, in distances")
        tab.run_cell(1, BFS.replace("[r][c] + 1", "[r][c] + one").strip())
        mine.press("Redraw")
        expect(mine.error).to_contain_text("is not defined at line 12")
        tab.run_cell(1, BFS.replace("+ 1", "+ 10").replace("pop(", "popleft(").strip())
        mine.press("Redraw")
        expect(mine.caption).to_contain_text("3 walls, and 13 squares numbered up to 50")
        expect(mine.error).to_be_hidden()
        assert tab.python("mine.puzzle[1]") == "'.###'"


def test_from_a_wrong_verdict_to_its_line(lab):
    with lab.scratch(IMPORTS, BFS + "\ncheck('distances', distances)", "watch(distances)", height=720) as tab:
        tab.run_all()
        debugger = tab.explorer()
        expect(debugger.caption).to_contain_text("The right answer is")
        debugger.choose("step by", "turn of while queue")
        debugger.slide("step", 2)
        expect(debugger.root.locator("mark")).to_contain_text("8      while queue:")
        debugger.choose("step by", "line")
        expect(debugger.caption).to_contain_text("line 8")
        debugger.press("Next")
        debugger.press("Next")
        expect(debugger.caption).to_contain_text("Just changed: queue")
        debugger.press("Back")
        expect(debugger.root.locator("mark")).to_contain_text("9          r, c = queue.pop()")


SLOW = """
import time
from gridlib import draw, explore
from gridcourse.explorers import controls

class Slow(explore.Explorer):
    _slow = True

    def _record(self):
        searches.append((self._value("width"), self._value("size")))
        if self._value("width") == 100:
            self._working(0.5)
            time.sleep(100)
        return 0

    def _show(self, step):
        return draw.maze(["..."], title=f"Width {self._value('width')}, size {self._value('size')}")

searches = []
Slow({"width": controls.scale("width", 5, [1, 10, 11, 20, 100]), "size": controls.slider("size", 3, 1, 9)}, ["wall"])
"""


def test_a_typed_value_is_used_and_the_box_always_shows_the_value_in_use(lab):
    with lab.scratch(SLOW) as tab:
        tab.run_all()
        slow = tab.explorer()
        box, handle = slow.root.get_by_role("textbox", name="width"), slow.root.get_by_role("slider", name="width")
        for typed, key, used in ("11", "Enter", "11"), ("23", "Tab", "20"), ("wide", "Enter", "20"):
            box.fill(typed)
            box.press(key)
            expect(slow.caption).to_contain_text(f"Width {used},")
            expect(box).to_have_text(used)
            expect(handle).to_have_attribute("aria-valuetext", used)
        box.fill("11")
        slow.press("Reset")
        tab.python("0")
        expect(box).to_have_text("5")
        expect(slow.caption).to_contain_text("Width 5,")
        expect(slow.root.get_by_role("slider", name="step", exact=True)).to_have_count(1)


def test_stop_drops_the_moves_made_during_the_search(lab):
    with lab.scratch(SLOW) as tab:
        tab.run_all()
        slow = tab.explorer()
        slow.handle("width").press("End")
        expect(slow.root.locator("progress")).to_be_visible()
        for label, key in [("width", "ArrowLeft"), ("size", "ArrowRight")] * 3:
            slow.handle(label).press(key)
        slow.drag((0, 0))
        slow.drag((0, 1))
        slow.press("Reset")
        expect(slow.root.locator("progress:indeterminate")).to_be_visible()  # it does not sit at a half
        tab.command("notebook:interrupt-kernel")
        expect(slow.error).to_contain_text("Stopped.")
        for _ in range(3):
            assert tab.python("searches") == "[(5, 3), (100, 3)]"
        expect(slow.root.locator(".widget-readout")).to_have_text(["5", "3", "0"])
        expect(slow.error).to_be_visible()
        slow.handle("size").press("ArrowRight")
        expect(slow.caption).to_contain_text("Width 5, size 4")


def test_an_old_picture_is_marked_while_a_function_or_a_cell_is_still_running(lab):
    room = "import time\ndef room(size):\n    while size == 2: time.sleep(0.1)\n    return draw.maze(['.' * size])"
    with lab.scratch(IMPORTS, room, "explore.live(room, size=range(1, 9))", "pass") as tab:
        tab.run_all()
        mine = tab.explorer()
        busy = mine.root.get_by_role("status")
        mine.slide("size", 2)
        expect(busy).to_contain_text("Waiting for Python")
        tab.command("notebook:interrupt-kernel")
        expect(busy).to_be_empty()

        tab.page.evaluate(f"void {tab.PANEL}.sessionContext.session.kernel.requestExecute({{code: 'time.sleep(99)'}})")
        mine.handle("size").press("End")
        expect(busy).to_contain_text("Waiting for Python")
        tab.command("notebook:interrupt-kernel")
        expect(busy).to_be_empty()


def test_in_a_narrow_window_squares_stay_large_and_can_be_painted(lab):
    with lab.scratch(IMPORTS, "maze = explore.first_search(['S...', '....', '...G'])\nmaze", width=400) as tab:
        tab.command("application:toggle-left-area")
        tab.run_all()
        maze = tab.explorer()
        (board,) = json.loads(maze.canvas.get_attribute("data-boards"))
        assert board["cell"] * maze.canvas.bounding_box()["width"] / 800 > 40  # pixels
        maze.drag((1, 1), (1, 2))
        expect(maze.caption).to_contain_text("10 squares")
        assert tab.python("maze.grid.find_all('#')") == "[(1, 1), (1, 2)]"
