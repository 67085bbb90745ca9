"""Charts: a Scene of lines through points."""

from collections.abc import Iterable, Mapping, Sequence

from gridlib.engine.pictures.parts import Plot
from gridlib.engine.pictures.scene import Scene
from gridlib.engine.pictures.words import short_number
from gridlib.errors import InputError

__all__ = ["chart"]


def chart(
    xs: Iterable[float],
    series: Mapping[str, Iterable[float]],
    x_label: str,
    y_label: str,
    title: str = "",
    log: str = "",
    levels: Mapping[str, float] | None = None,
) -> Scene:
    """One line for each series of y values. `log` names the logarithmic axes: "x", "y" or "xy"."""
    xs = list(xs)
    points: dict[str, Sequence[tuple[float, float]]] = {}
    for name, values in series.items():
        ys = list(values)
        if len(ys) != len(xs) or not ys:
            raise InputError(f"The series {name!r} has {len(ys)} values for {len(xs)} x values; give one each.")
        if ("x" in log and min(xs) <= 0) or ("y" in log and min(ys) <= 0):
            raise InputError(f"The series {name!r} has a value of 0 or less, which a log axis cannot show.")
        points[name] = list(zip(xs, ys))
    trends = "; ".join(f"{name} from {short_number(p[0][1])} to {short_number(p[-1][1])}" for name, p in points.items())
    span = f"As {x_label} goes from {short_number(xs[0])} to {short_number(xs[-1])}" if xs else x_label
    plot = Plot(title, points, x_label, y_label, "x" in log, "y" in log, dict(levels or {}))
    return Scene(f"{title or y_label}. {span}: {trends}.", panels=[plot])
