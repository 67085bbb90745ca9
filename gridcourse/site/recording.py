"""A recording holds an explorer's pictures at many settings of its controls, for player.js to show with no Python.

A *run* is the frames of one setting, a frame for each step. A *setting* gives each control the number of a value.
"""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import ceil, prod
from typing import Any, TypeAlias

import ipywidgets as widgets

from gridcourse.explorers.explorer import Explorer
from gridcourse.explorers.frames import Frame, frame_of
from gridcourse.explorers.memory import Moment

Setting: TypeAlias = tuple[int, ...]

FOLDER = "recordings"
MOST_COMBINATIONS = 250  # of an explorer with no steps. With more, or with steps, one control moves at a time.
# About how many values a slider keeps: if each costs a slow search, if each costs a run of steps, and otherwise.
FEWEST_VALUES, FEW_VALUES, MANY_VALUES = 5, 8, 32
# Characters of JSON. A longer run leaves out steps at even gaps. The run that the lesson opens on may be longer.
RUN_SIZE, OPENING_RUN_SIZE = 1_500_000, 12_000_000
SHORT_SLIDER = 12  # values. One with no more keeps them all, since a lesson may ask the reader to go through them.
FILE_SIZE = 300_000  # a file takes no further run once it holds this much


@dataclass
class Recording:
    """`index` goes into the page. It lists the controls, and names the file that holds each setting's run."""

    index: dict[str, Any]
    files: dict[str, bytes] = field(default_factory=dict)


def record(explorer: Explorer) -> Recording:
    """It opens as the explorer now stands, and the explorer is left so, since later cells may read it."""
    step = explorer._step if explorer._step in explorer.controls.values() else None
    is_costly = bool(step) or explorer._slow
    controls = {name: each for name, each in explorer.controls.items() if each is not step and name != "brush"}
    most = FEWEST_VALUES if explorer._slow else FEW_VALUES if step else MANY_VALUES
    values = {name: _values(each, most) for name, each in controls.items()}
    opening = tuple([value for _, value in values[name]].index(each.value) for name, each in controls.items())
    index = {
        "controls": [
            {"label": each.description, "kind": _kind(each), "values": [words for words, _ in values[name]]}
            for name, each in controls.items()
        ],
        "opening": opening,
        "step": step and {"label": step.description, "opening": step.value, "reset": step.max * explorer._ends_at},
    }
    opening_step, as_opened = step.value if step else 0, explorer._moment()

    def runs() -> Iterator[tuple[Setting, list[Frame]]]:
        yield opening, _run(explorer, opening_step, OPENING_RUN_SIZE)
        for setting in _settings([len(each) for each in values.values()], opening, is_costly):
            _go_back(explorer, as_opened)  # or a picture might show settings that the reader has not tried
            if _move(explorer, {name: values[name][number][1] for name, number in zip(values, setting)}):
                yield setting, _run(explorer, opening_step, RUN_SIZE)

    recording = packed(index, runs())
    _go_back(explorer, as_opened)
    return recording


def packed(index: dict[str, Any], runs: Iterator[tuple[Setting, list[Frame]]]) -> Recording:
    """Frames have most of their shapes in common, so a file stores each once, in a pool, and frames give its number.

    A file is a script, because a page that is opened from a disk may load a script but may not fetch data.
    """
    recording = Recording(index | {"files": {}})
    while True:
        pool: dict[str, int] = {}
        held: dict[str, list[Frame]] = {}
        for setting, frames in runs:
            held[",".join(map(str, setting))] = [
                frame | {"items": [pool.setdefault(_json(item), len(pool)) for item in frame["items"]]}
                for frame in frames
            ]
            if sum(map(len, pool)) > FILE_SIZE:
                break
        if not held:
            return recording
        data = gzip.compress(f'{{"pool":[{",".join(pool)}],"runs":{_json(held)}}}'.encode(), 6, mtime=0)
        name = f"{FOLDER}/{hashlib.sha256(data).hexdigest()[:12]}.js"
        recording.files[name] = b'document.currentScript.recording = "%s";\n' % base64.b64encode(data)
        recording.index["files"] |= dict.fromkeys(held, name)


def _kind(control: widgets.Widget) -> str:
    return {widgets.Dropdown: "choice", widgets.Checkbox: "switch"}.get(type(control), "slider")


def _values(control: widgets.Widget, most: int) -> list[tuple[str, Any]]:
    """(words, value). A long slider keeps its ends, its present value and round numbers between."""
    if isinstance(control, widgets.Checkbox):
        return [("off", False), ("on", True)]
    if isinstance(control, widgets.IntSlider):
        whole = range(control.min, control.max + 1, control.step)
        kept = whole if len(whole) <= SHORT_SLIDER else _thinned(whole, control.value, most)
        return [(str(value), value) for value in kept]
    options = list(zip(control._options_labels, control._options_values))
    return [options[number] for number in _thinned(range(len(options)), control.index, MANY_VALUES)]


def _thinned(numbers: range, kept: int, most: int) -> list[int]:
    """
    >>> _thinned(range(3, 41), 17, most=8)
    [3, 5, 10, 15, 17, 20, 25, 30, 35, 40]
    """
    least = ceil((len(numbers) - 1) / most)
    gap = next(gap for power in range(20) for digit in (1, 2, 5) if (gap := digit * 10**power) >= least)
    return sorted({numbers[0], *numbers[-numbers[0] % gap :: gap], kept, numbers[-1]})


def _settings(counts: Sequence[int], opening: Setting, is_costly: bool) -> list[Setting]:
    """Those to record, besides the opening one."""
    if not is_costly and prod(counts) <= MOST_COMBINATIONS:
        settings = list(product(*map(range, counts)))
    else:
        settings = [
            (*opening[:i], value, *opening[i + 1 :]) for i, count in enumerate(counts) for value in range(count)
        ]
    return [setting for setting in settings if setting != opening]


def _go_back(explorer: Explorer, moment: Moment) -> None:
    explorer._undone = moment
    explorer._update(explorer._undo)


def _move(explorer: Explorer, values: dict[str, Any]) -> bool:
    """Whether the explorer took these values. The function behind a slider may fail at some of them."""
    try:
        explorer.set(**{name: value for name, value in values.items() if explorer.controls[name].value != value})
    except Exception:
        return False
    return not explorer.error and all(explorer.controls[name].value == value for name, value in values.items())


def _run(explorer: Explorer, kept: int, size: int) -> list[Frame]:
    last = explorer._step.max
    end = _frame(explorer, last)
    steps = _thinned(range(last + 1), min(kept, last), max(FEW_VALUES, size // len(_json(end))))
    return [*(_frame(explorer, step) for step in steps[:-1]), end]


def _frame(explorer: Explorer, step: int) -> Frame:
    """`html` is what stands above the picture and below it, such as the debugger's source with its marked line."""
    frame = frame_of(explorer._show(step), explorer._height)
    at = explorer.children.index(explorer._canvas)
    sides = explorer.children[:at], explorer.children[at:]
    html = ["".join(each.value for each in side if isinstance(each, widgets.HTML)) for side in sides]
    return frame | {"step": step, "html": html}


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), default=float, check_circular=False)
