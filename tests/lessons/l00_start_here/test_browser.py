from playwright.sync_api import expect

from tests.browser.visits import visit


def test_the_first_slider_the_first_wall_and_the_first_diagnosis(lab):
    with visit(lab, "00") as tab:
        maze = tab.explorer()
        maze.slide("step", 99)
        expect(maze.caption).to_contain_text("The goal is 26 moves away")
        maze.drag((6, 13))
        expect(maze.caption).to_contain_text("The goal is 24 moves away")
        expect(tab.page.get_by_alt_text("Yours: row 1, column 0")).to_be_attached()
