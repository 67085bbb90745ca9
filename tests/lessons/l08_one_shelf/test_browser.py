from playwright.sync_api import expect

from tests.browser.visits import visit


def test_placing_tiles_and_growing_the_shed(lab):
    with visit(lab, "08") as tab:
        shed = tab.explorer()
        before = shed.pixels()
        shed.drag((0, 0), (1, 1))
        expect(shed.caption).to_contain_text("2 tiles, with 1 clash")
        assert shed.pixels() != before
        shed.point((0, 1))
        expect(shed.tip).to_have_text("(0, 1): spoiled by the tile at (0, 0)")

        shed.slide("shelves", 4)
        shed.press("Show a best")
        expect(shed.caption).to_contain_text("9 tiles and no clash. No loading of this shed holds more")
        expect(tab.explorer(1).caption).to_contain_text("2 tiles, with 1 clash")
