from playwright.sync_api import expect

from tests.browser.visits import visit


def test_stepping_and_adding_a_crate(lab):
    with visit(lab, "14") as tab:
        yard = tab.explorer()
        expect(yard.caption).to_contain_text("The least effort is 30")
        before = yard.pixels()
        yard.slide("step", 1)
        expect(yard.caption).to_contain_text("Effort so far: 1.")
        assert yard.pixels() != before

        yard.drag((1, 5))  # seven steps, then one push
        expect(yard.caption).to_contain_text("The least effort is 10")
        assert tab.python("yard.grid[1]") == "'.....oG.'"
