import pytest

from gridlib import Grid, explore, wall
from gridlib.engine.pictures.shelves import clashes
from gridlib.shed import rows
from tests.lessons.sweeping import sweep


def test_the_pairs_end_on_the_dps_answer():
    def check(pottery):
        board, slots = pottery.scene.boards[0], Grid(pottery.shelves).find_all(".")
        tiles = [slot for slot, role in board.marks if role == "tile"]
        pairs = [pair for pair, role in board.paths if role == "pair"]
        most = sum(mask.bit_count() for mask in rows.best_masks(Grid(pottery.shelves)))
        assert len(tiles) == most == len(slots) - len(pairs) and not clashes(tiles)
        assert all(clashes(list(pair)) for pair in pairs)
        assert len({slot for pair in pairs for slot in pair}) == 2 * len(pairs)

    sweep(explore.pair_up(), check)


def test_a_path_is_shown_and_then_swapped():
    pottery = explore.pair_up(["...", "x.x"])
    pottery.set(step=1)
    assert pottery.scene.description == "(0, 0) and (0, 1) clash and are both single, so they can be a pair."
    pottery.set(step=2)
    assert pottery.scene.description == "With 1 pair, no loading has more than 3 tiles."
    assert pottery.scene.boards[0].tips[0, 1] == "odd column, paired with (0, 0)"
    assert explore.pair_up(["xx"]).scene.banner


def test_the_bills_are_a_bound_at_every_setting():
    def check(site):
        table, plot = site.scene.panels
        (cost,), bound = plot.levels.values(), plot.series["bound"][-1][1]
        assert len(table.rows) == len(site.wall.holes)
        assert sum(float(bill) for _, bill in table.rows) == pytest.approx(bound, abs=1 + 0.05 * len(table.rows))
        assert 0.9 * cost <= bound <= (wall.exact(site.wall).cost if site.wall.width < 16 else cost) <= cost
        assert bool(site.scene.banner) == (not site.wall.holes)
        if site.controls["show"].value == "the layout":
            bricks = site.scene.boards[0].bricks
            assert wall.problems(site.wall, bricks) == [] and site.wall.cost_of(bricks) == cost

    sweep(explore.share_prices(), check)


def test_following_a_hole_and_what_the_lesson_says_of_it():
    site = explore.share_prices()
    holes = site.wall.holes
    site.paint([(5, 14)], "follow")
    assert site.wall.holes == holes
    assert (
        site.scene.panels[0].rows[0] == ("(5, 13)", "20.2") == max(site.scene.panels[0].rows, key=lambda r: float(r[1]))
    )
    assert [row for row, _, _ in site.scene.boards[0].bricks] == [5, 4, 3, 2, 1, 0]
    site.set(step=11)
    assert "too much" in site.scene.description
    site.set(step=12)
    assert "Ours costs 86, so it is the best" in site.scene.description
