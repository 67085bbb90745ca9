import gridlib
from gridlib import explore
from tests.lessons.sweeping import sweep

SEA = [
    "#.....###.#.##",
    "#.###.###.#.#.",
    "#.#.#.###...#.",
    "#.###..#####..",
    "#.....##..####",
    "######.#...#.#",
    "..#####.#.####",
]


def test_every_setting_ends_on_the_true_islands():
    def check(sea):
        board, land = sea.scene.boards[0], sea.grid.find_all(".")
        moves = gridlib.FOUR if sea.controls["joined"].value == "sides" else gridlib.EIGHT
        if sea.controls["watch"].value == "one fill":
            painted = [square for square in land if board.fills[square] == "paint"]
            table = gridlib.distances(sea.grid, painted[:1], moves)
            assert painted == [square for square in land if table[square] >= 0]
            assert bool(sea.scene.banner) == (not painted)
            return
        assert sorted(board.labels) == land
        assert bool(sea.scene.banner) == (not land)
        for r, c in land:
            assert all(board.labels.get((r + a, c + b)) in (None, board.labels[r, c]) for a, b in moves)
        if moves == gridlib.FOUR:
            numbers = list(dict.fromkeys(board.labels[square] for square in land))
            assert numbers == [str(n + 1) for n in range(gridlib.count_islands(sea.grid))]

    sweep(explore.island_scan(), check)


def test_the_bucket_fills_by_waves_and_leaves_the_map_alone():
    sea = explore.island_scan(SEA)
    sea.paint([(0, 11)])
    assert sea.scene.description == "The fill from (0, 11) has ended, with 7 squares painted."
    sea.set(step=2)
    assert (sea.scene.boards[0].fills[0, 11], sea.scene.boards[0].fills[1, 11]) == ("paint", "frontier")
    sea.paint([(0, 0)])
    assert sea.scene.description == "(0, 0) is water. Click on land."
    assert list(sea.grid) == SEA


def test_the_answers_that_the_lesson_gives():
    sea = explore.island_scan(SEA)
    sea.press("Reset")
    assert "9 islands" in sea.scene.description
    sea.set(joined="sides or corners")
    assert "5 islands" in sea.scene.description
    sea.set(joined="sides")
    sea.paint([(5, 7)], "land or water")
    assert "7 islands" in sea.scene.description
