import pytest

import gridlib
from gridlib import draw, explore
from tests.lessons.sweeping import sweep


def test_every_setting_walks_a_shortest_route():
    def check(museum):
        route = gridlib.collect_keys(museum.grid, museum.start)
        keys = set(str(museum.grid)) & set("abc")
        assert bool(museum.scene.banner) == (route is None)
        assert len(museum.scene.panels[0].rows) == 2 ** len(keys)
        if museum.controls["layers"].value == "all":
            walked = sum(len(path) - 1 for board in museum.scene.boards for path, _ in board.paths)
            assert walked == (route.cost if route else 0)
        shut = [row.translate(str.maketrans("abcABC@", "######.")) for row in museum.grid]
        assert museum.scene.panels[0].rows[0][2] == f"{(gridlib.distances(shut, museum.start) >= 0).sum():,}"

    sweep(explore.keys_and_doors(), check)


def test_stepping_and_painting():
    museum = explore.keys_and_doors(["a@Ab"])
    assert [row[2] for row in museum.scene.panels[0].rows] == ["1", "3", "0", "4"]
    museum.set(step=1)
    assert museum.scene.description == "Move 1 picks up key a. 0 | 1 = 1, so on to layer 1."
    museum.set(step=3)
    assert museum.scene.description == "Move 3 passes door A, because 1 & 1 is not 0."
    assert ((0, 2), "walker") in museum.scene.boards[1].marks
    museum.paint([(0, 2)], "door B", board=3)
    assert museum.grid.rows == ("a@Bb",) and museum.scene.description.endswith("Out of reach: b.")
    museum.paint([(0, 0), (0, 3)], "wall")
    assert "no keys to collect" in museum.scene.description


def test_bit_0_is_drawn_on_the_left():
    board = draw.bits({"x": 3, "~x": ~3}, "abc").boards[0]
    assert ["".join(board.labels[r, c] for c in range(3)) for r in range(3)] == ["110", "001", "124"]


def test_s_and_g_are_doors_in_a_key_maze():
    assert draw.key_maze(["@SG"]).boards[0].marks == [((0, 0), "start"), ((0, 1), "door"), ((0, 2), "door")]


@pytest.mark.parametrize(
    "call",
    [
        lambda: draw.bits({"x": 8}, "abc"),
        lambda: draw.bits({"x": "1"}, "abc"),
        lambda: draw.bits(5, "abc"),
        lambda: draw.bits({"x": 1}, 3),
        lambda: draw.key_maze(["@?"]),
        lambda: explore.keys_and_doors(["@d"]),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(gridlib.InputError):
        call()
