"""Move every control of an explorer, and draw with every brush. `set` and `paint` raise any error."""

import json
from random import Random


def settings(control):
    """Every option of a short list, and the ends and the middle of a long one."""
    if hasattr(control, "options"):
        values = list(control.options)
    else:
        values = list(range(control.min, control.max + 1, control.step)) if hasattr(control, "min") else [False, True]
    return values if len(values) <= 4 else [values[0], values[len(values) // 2], values[-1]]


def sweep(explorer, check):
    """Call `check(explorer)` at the last step of each setting, and after each of some random strokes."""
    chance, seen = Random(0), set()

    def look():
        for step in settings(explorer.controls["step"]) if "step" in explorer.controls else [None]:
            if step is not None:
                explorer.set(step=step)
            frame = json.loads(explorer._canvas.frame)
            assert frame["description"] == explorer.scene.description and len(frame["description"]) > 15
            assert frame["height"] == explorer._height
            seen.add(explorer._canvas.frame)
        check(explorer)

    for name, control in explorer.controls.items():
        if name not in ("step", "brush"):
            opening = control.value
            for value in settings(control):
                explorer.set(**{name: value})
                look()
            explorer.set(**{name: opening})
    for brush in explorer._brushes * 3:
        board = explorer.scene.boards[0]
        explorer.paint([(chance.randrange(board.height), chance.randrange(board.width)) for _ in range(3)], brush)
        look()
    for button in explorer._buttons:
        explorer.press(button)
        look()
    assert len(seen) > 3
