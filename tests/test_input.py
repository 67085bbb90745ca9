"""Grids as people type and save them, and what is refused."""

import numpy as np
import pytest

import gridlib
from gridlib import Grid, InputError, shed

ROWS = ("S.#", "#.G")


@pytest.mark.parametrize(
    "source",
    [
        "S.#\n#.G",
        "\ufeffS.#\r\n#.G\r\n",
        "\n\nS.#  \n#.G\t\n \n",
        "\n    S.#\n    #.G\n    ",
        "S.#\n    #.G",
        "\xa0\xa0S.#\u200b\n\xa0\xa0#.G",
        "S . #\n# . G",
        "S\t.\t#\n#\t.\tG",
        "S,.,#\n#,.,G",
        "S, ., #\n#, ., G",
        "S;.;#;;\n#;.;G;;\n;;;;",
        '"S",".","#"\n"#",".","G"',
        ["S.#\n", "#.G\n"],
        [list(row) for row in ROWS],
        np.array([list(row) for row in ROWS]),
        np.array(ROWS),
        Grid(ROWS),
    ],
    ids=ascii,
)
def test_these_all_read_as_the_clean_grid(source):
    assert Grid(source).rows == ROWS
    assert all(type(row) is str for row in Grid(source).rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_in_any_usual_encoding_with_a_legend(tmp_path, encoding):
    (tmp_path / "é.csv").write_bytes("0;1\r\n1;0\r\n".encode(encoding))
    assert Grid.read(tmp_path / "é.csv", {"1": "#", "0": "."}) == Grid([".#", "#."])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_is_no_square(tmp_path, encoding):
    (tmp_path / "m").write_bytes("\ufeff.#\n#.".encode(encoding))
    assert Grid.read(tmp_path / "m") == Grid([".#", "#."])


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_another_encoding_is_refused_at_its_line(tmp_path, mark):
    (tmp_path / "m").write_bytes(mark + ".\n.\né\n".encode("latin-1"))
    with pytest.raises(InputError, match="line 3: not UTF-8"):
        Grid.read(tmp_path / "m")


def test_a_legend_can_make_spaces_into_squares(tmp_path):
    (tmp_path / "m").write_text(" # \n   \n")
    assert Grid.read(tmp_path / "m", {" ": "."}).rows == (".#.", "...")


def test_moving_ai_maps(tmp_path):
    path = tmp_path / "a.map"
    path.write_text("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n")
    assert Grid.read(path).rows == ("...#", "###.")
    path.write_text("type octile\nheight 3\nwidth 4\nmap\n.GS@\nOTW.\n")
    with pytest.raises(InputError, match="declares height 3"):
        Grid.read(path)


def test_squares_as_lists_and_numpy_and_results_as_plain_python():
    route = gridlib.shortest_route(ROWS, [0, 0], np.array([1, 2]))
    assert route.cost == 3 and {type(part) for square in route.squares for part in square} == {int}
    assert gridlib.distances(ROWS, np.array([[0, 0], [1, 2]])).tolist() == [[0, 1, -1], [-1, 1, 0]]
    assert shed.best_loading([".X."]) == ["oxo"]


def test_a_grid_cannot_be_changed():
    with pytest.raises(AttributeError):
        Grid(ROWS).rows = ()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Grid(["..", "."]), "Row 1 .* has 1 squares"),
        (lambda: Grid("..\n\n.."), "Row 1"),
        (lambda: Grid([]), "empty"),
        (lambda: Grid(" \n"), "empty"),
        (lambda: Grid(None), "not a grid"),
        (lambda: Grid([[".", "##"]]), "Row 0, column 1"),
        (lambda: Grid("0,1\n1,NA\n0,0"), "Row 1, column 1 holds 'NA'"),
        (lambda: Grid(".;.;.\n.;;.\n.;.;."), "Row 1, column 1 holds ''"),
        (lambda: Grid.read("no such file"), "Cannot read"),
        (lambda: Grid(ROWS)[-1, 0], "outside"),
        (lambda: Grid(ROWS).find("@"), "no '@'"),
        (lambda: gridlib.distances(["..", ".?"], (0, 0)), r"Row 1, column 1 holds '\?'"),
        (lambda: gridlib.distances([". .", "..."], (0, 0)), "Row 0, column 1 holds ' '"),
        (lambda: gridlib.distances(ROWS, (0, 2)), "on a wall"),
        (lambda: gridlib.distances(ROWS, (0.0, 1)), "whole numbers"),
        (lambda: gridlib.count_islands(["10"]), "holds '1'"),
        (lambda: gridlib.shortest_route(ROWS, (0, 0), (2, 0)), r"goal \(2, 0\) is outside"),
        (lambda: gridlib.shortest_route(ROWS, (0, 0), (0, 1), moves="four"), "FOUR"),
        (lambda: gridlib.cheapest_route([".~"], (0, 0), (0, 1)), "holds '~'"),
        (lambda: gridlib.cheapest_route(ROWS, (0, 0), (0, 1), {".": -1}), "is -1"),
        (lambda: gridlib.cheapest_route(ROWS, (0, 0), (0, 1), {".": float("nan")}), "is nan"),
        (lambda: gridlib.flood_fill(ROWS, (0, 0), "red"), "one character"),
        (lambda: gridlib.through_walls(ROWS, (0, 0), (0, 1), -1), "breaks is -1"),
        (lambda: gridlib.collect_keys(["@é"], (0, 0)), "holds 'é'"),
        (lambda: gridlib.facing_route(ROWS, (0, 0), (0, 1), "up"), "facing is 'up'"),
        (lambda: shed.most_tiles([".#"]), "holds '#'"),
    ],
)
def test_refusals_name_their_cause(call, words):
    with pytest.raises(InputError, match=words):
        call()
