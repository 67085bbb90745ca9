from itertools import combinations

from gridlib import Grid, explore, shed
from tests.lessons.sweeping import sweep

SHED = ["..x..", ".....", "x...x"]


def legal(tiles):
    return not any(abs(c - d) == 1 and abs(r - q) <= 1 for (r, c), (q, d) in combinations(tiles, 2))


def test_every_setting_ends_on_a_best_loading():
    def check(explorer):
        tiles = [tile for tile, _ in explorer.scene.boards[0].marks]
        assert legal(tiles) and set(tiles) <= set(Grid(explorer.shelves).find_all("."))
        assert len(tiles) == shed.most_tiles(explorer.shelves)
        assert f"the answer: {len(tiles)} tile" in explorer.scene.description

    sweep(explore.shelf_by_shelf(), check)


def test_every_entry_is_the_best_that_brute_force_finds():
    slots, best = Grid(SHED).find_all("."), {}
    for tiles in (tiles for n in range(8) for tiles in combinations(slots, n) if legal(tiles)):
        for r in range(3):
            key = r, sum(1 << c for q, c in tiles if q == r)
            best[key] = max(best.get(key, 0), sum(q <= r for q, _ in tiles))

    explorer, shown = explore.shelf_by_shelf(SHED), {}
    explorer.set(by="entry")
    for step in range(1, explorer.controls["step"].max + 1):
        explorer.set(step=step)
        table = explorer.scene.panels[0]
        _, mask, total, _, parent = table.rows[next(iter(table.roles))]
        r, tiles = int(table.title[6]), [tile for tile, _ in explorer.scene.boards[0].marks]
        assert len(tiles) == int(total) and sum(1 << c for q, c in tiles if q == r - 1) == int(parent)
        shown[r, int(mask)] = int(total)
    assert shown == best


def test_the_caption_works_one_entry_out():
    explorer = explore.shelf_by_shelf(["x.x", "..."])
    explorer.set(by="entry", step=8)
    assert explorer.scene.description == "Loading 5 fits on 1 of the 2 below. The best is loading 0: 0 + 2 = 2."


def test_a_useless_shed_says_so():
    explorer = explore.shelf_by_shelf(["x."])
    explorer.paint([(0, 1)])
    assert explorer.shelves == ["xx"] and explorer.scene.banner == "Every slot is warped"
