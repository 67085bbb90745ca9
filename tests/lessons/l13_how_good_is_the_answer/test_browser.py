from playwright.sync_api import expect

from tests.browser.visits import visit


def test_both_proofs_follow_the_pointer(lab):
    with visit(lab, "13") as tab:
        pottery, site = tab.explorer(0), tab.explorer(1)
        pottery.drag((2, 0))
        expect(pottery.caption).to_contain_text("the bound is 7, and this loading meets it")
        pottery.slide("step", 0)
        expect(pottery.caption).to_contain_text("no loading has more than 13 tiles")

        before = site.pixels()
        site.slide("step", 0)
        expect(site.caption).to_contain_text("With equal shares, no layout can cost less than 40")
        assert site.pixels() != before
        site.drag((5, 13))
        expect(site.caption).not_to_contain_text("Ours costs 86")
        expect(site.caption).to_contain_text(f"Ours costs {tab.python('wall.exact(site.wall).cost')}")
        assert tab.python("len(site.wall.holes)") == "6"
