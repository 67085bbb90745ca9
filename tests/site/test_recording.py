"""A recording shows what the live explorer would."""

import base64
import gzip
import json

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from gridcourse.site import recorder
from gridcourse.site.recording import record
from gridcourse.workspace.material import lessons, read_notebook
from gridlib import draw, explore
from gridlib.practice import watch
from gridlib.wall import Wall


def runs_of(recording):
    """By the words that the controls show, each run's frames."""
    runs = {}
    for script in recording.files.values():
        file = json.loads(gzip.decompress(base64.b64decode(script.split(b'"')[1])))
        for key, frames in file["runs"].items():
            words = [each["values"][int(i)] for each, i in zip(recording.index["controls"], key.split(","))]
            runs[tuple(words)] = [frame | {"items": [file["pool"][i] for i in frame["items"]]} for frame in frames]
    return runs


def test_every_frame_is_the_one_that_a_fresh_explorer_sends():
    def opened():
        explorer = explore.first_search(["S.#", "...", "#.G"])
        explorer.controls["size"].max = 6
        return explorer

    explorer = opened()
    before = explorer._frame
    runs = runs_of(record(explorer))
    assert explorer._frame == before
    assert list(runs) == [
        ("3", "22"),
        *((size, "22") for size in "456"),
        *(("3", str(walls)) for walls in range(0, 51, 10)),
    ]
    for (size, walls), frames in runs.items():
        explorer = opened()
        explorer.set(size=int(size), density=int(walls))
        assert [frame["step"] for frame in frames] == list(range(explorer.controls["step"].max + 1))
        for frame in frames:
            explorer.set(step=frame["step"])
            assert frame == json.loads(explorer._frame) | {"html": ["", ""]}


@pytest.mark.slow
def test_with_no_steps_every_combination_that_has_a_picture_is_recorded():
    explorer = explore.live(lambda rows=1, step=1: draw.maze(["." * step] * rows), rows=range(3), step=[1, 5])
    found = {
        words: (run[0]["boards"][0]["height"], run[0]["boards"][0]["width"])
        for words, run in runs_of(record(explorer)).items()
    }
    assert found == {(str(rows), str(across)): (rows, across) for rows in (1, 2) for across in (1, 5)}


@pytest.mark.slow
def test_the_debuggers_source_is_recorded_with_each_step():
    def double(n):
        twice = "<b>" * n
        return twice

    frames = runs_of(record(watch(double, 2)))["line", "off"]
    sources = [frame["html"][0] for frame in frames]
    assert len(set(sources)) == len(sources) > 1 and all("&lt;b&gt;" in each and "<b>" not in each for each in sources)


def recorded(tmp_path, monkeypatch, *sources, stored):
    monkeypatch.delenv(recorder.ONLY)
    cells = [new_code_cell(source) for source in sources]
    cells[-1].outputs = [new_output("execute_result", stored._repr_mimebundle_(), execution_count=1)]
    return recorder.recordings({tmp_path / "mine.ipynb": new_notebook(cells=cells)})[tmp_path / "mine.ipynb"]


SLIDER = "from gridlib import draw, explore\nexplore.live(lambda n: draw.maze(rows() * n), n=[1, 2])"


def slider(row):
    return explore.live(lambda n: draw.maze([row] * n), n=[1, 2])


@pytest.mark.slow
@pytest.mark.parametrize(
    "above",
    [
        ["raise SystemExit", "row = '.'", "def rows(): return [row]", "row = '.#.'"],  # the first is not needed
        ["kept = ['.']", "kept[0] = '.#.'", "def rows(): return kept"],
        ["from beside import row", "def rows(): open('made', 'w'); return [row]"],
    ],
)
def test_the_explorer_is_as_the_notebook_made_it(tmp_path, monkeypatch, above):
    (tmp_path / "beside.py").write_text("row = '.#.'")
    (recording,) = recorded(tmp_path, monkeypatch, *above, SLIDER, stored=slider(".#.")).values()
    assert runs_of(recording)["2",][0]["description"] == draw.maze([".#."] * 2).description
    assert [path.name for path in tmp_path.iterdir()] == ["beside.py"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("above", "why"),
    [
        ("rows = 1 / 0", "Cell 1 raised ZeroDivisionError"),
        ("def rows(): return ['.']", "Cell 2 does not end with the explorer that is stored under it."),
        ("import os; rows = os._exit(0)", "Its Python was stopped."),
    ],
)
def test_a_notebook_that_cannot_be_recorded_is_named(tmp_path, monkeypatch, capsys, above, why):
    assert recorded(tmp_path, monkeypatch, above, SLIDER, stored=slider(".#.")) == {}
    assert f"mine.ipynb could not be recorded, so its page has still pictures. {why}" in capsys.readouterr().out


@pytest.mark.sweep(0.05)
@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_each_lesson_is_recorded(path, monkeypatch):
    monkeypatch.delenv(recorder.ONLY)
    notebook = read_notebook(path)
    found = recorder.recordings({path: notebook})[path]
    explorers = [i for i, cell in enumerate(notebook.cells) if recorder.shows_an_explorer(cell)]
    assert list(found) == [i for i in explorers if not notebook.cells[i].source.startswith("by_hand(")]
    for recording in found.values():
        runs = runs_of(recording)
        for i, control in enumerate(recording.index["controls"]):
            assert {words[i] for words in runs} == set(control["values"]), control["label"]


@pytest.mark.slow
def test_a_short_slider_keeps_every_value():
    controls = record(explore.shelf_by_shelf(["..", ".."])).index["controls"]
    assert {each["label"]: each["values"] for each in controls}["slots"] == [str(n) for n in range(1, 11)]


@pytest.mark.slow
def test_no_picture_shows_the_settings_that_were_recorded_before_it():
    def opened():
        explorer = explore.beam_widths(Wall.random(8, 4, holes=4, seed=1))
        explorer.controls["size"].max = 8
        explorer.controls["beam_width"].options = [1, 10, 20]
        explorer.set(beam_width=10)
        return explorer

    runs, fresh = runs_of(record(opened())), opened()
    fresh.set(spread_weight=5)
    (frame,) = next(run for words, run in runs.items() if words[-1] == "5")
    assert frame == json.loads(fresh._frame) | {"html": ["", ""]}
