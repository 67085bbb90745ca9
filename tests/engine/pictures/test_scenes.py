import pytest
from PIL import Image, ImageColor

from gridlib import InputError, draw
from gridlib.engine.pictures.layout import lay_out
from gridlib.engine.pictures.roles import LOOKS, SLATE


def test_the_stored_picture_has_each_square_in_its_place(tmp_path):
    scene = draw.maze(["..#", "#.."])
    scene.save(tmp_path / "maze.png")
    image, at = Image.open(tmp_path / "maze.png").convert("RGB"), lay_out(scene).boards[0]
    middles = {
        (r, c): (at["x"] + (c + 0.5) * at["cell"], at["y"] + (r + 0.5) * at["cell"]) for r in (0, 1) for c in (0, 1, 2)
    }
    walls = [square for square, (x, y) in middles.items() if image.getpixel((2 * x, 2 * y)) == ImageColor.getrgb(SLATE)]
    assert walls == [(0, 2), (1, 0)]
    with pytest.raises(FileExistsError):
        scene.save(tmp_path / "maze.png")


def test_a_title_stays_text():
    page = draw.maze(["."], title='"><script>$\\frac$')._repr_mimebundle_()["text/html"]
    assert "<script" not in page and 'alt="&quot;&gt;&lt;script&gt;' in page


def test_no_two_roles_look_alike():
    assert len(set(LOOKS.values())) == len(LOOKS)


def test_bad_input_is_refused():
    with pytest.raises(InputError, match="no role called 'fronteir'"):
        draw.maze(["."], fronteir=[(0, 0)])
    with pytest.raises(InputError, match="log axis"):
        draw.chart([1, 2], {"a": [0, 1]}, "x", "y", log="y")
