from playwright.sync_api import expect

from gridlib.wall import Wall, beam_search
from tests.browser.visits import visit


def test_laying_stepping_and_widening(lab):
    with visit(lab, "11") as tab:
        mine, steps, full = (tab.explorer(number) for number in range(3))
        mine.drag((7, 8), (7, 11), (7, 14))
        expect(mine.caption).to_contain_text("spent 14, with 7 holes still open and 1 brick resting on nothing")
        mine.point((4, 5))
        mine.canvas.focus()
        for key in ["Space", "Shift+ArrowRight", "Shift+ArrowRight"]:
            tab.page.keyboard.press(key)
        expect(mine.caption).to_contain_text("spent 22")
        assert tab.python("mine.bricks") == "[(4, 5, 3), (7, 8, 7)]"

        steps.slide("step", 999)
        expect(steps.caption).to_contain_text("a wall that costs 108")

        full.handle("beam width").press("ArrowRight")  # the search runs on release, which a key press counts as
        expect(full.caption).to_contain_text("A beam 20 wide covers 120 holes")
        expect(full.caption).to_contain_text(f"at a cost of {beam_search(Wall.random(60, 40, 120), 20).cost:,}")
        full.drag((38, 28))
        expect(full.caption).to_contain_text("covers 121 holes")
